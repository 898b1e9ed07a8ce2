import { execFile } from 'node:child_process';
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { defer } from '../common/disposable.ts';

export interface ProcessRow {
  pid: number;
  parentPid: number;
  groupId: number;
  hasMarker: boolean;
}

/** Excludes processes before their environments are read, which is most of the cost of `listProcesses`. */
export interface ProcessFilter {
  /** Excludes processes that started before this `getProcessStartTime` value. */
  since?: number;
  /** Excludes processes that are known to belong to another scope. */
  isForeign?(pid: number): boolean;
}

/** Lists the running processes, and whether each one's environment contains `marker`. The list is empty on Windows. */
export async function listProcesses(marker: string, filter: ProcessFilter): Promise<ProcessRow[]> {
  if (process.platform === 'win32') return [];
  return process.platform === 'linux' ? listFromProcfs(marker, filter) : listFromPs(marker);
}

/** Returns the start time of `pid` in clock ticks since boot, or 0 if it is unknown. */
export const getProcessStartTime = (pid: number) =>
  (process.platform === 'linux' && readProcessStat(pid)?.startTime) || 0;

const buffer = Buffer.alloc(4096);

/** Uses a shared buffer. Procfs files report no size, so `readFileSync` would allocate 64 kB for each. */
function readProcFile(pid: number, file: string): string {
  let text = '';
  try {
    const fileDescriptor = openSync(`/proc/${pid}/${file}`, 'r');
    using _file = defer(() => closeSync(fileDescriptor));
    for (let bytesRead = buffer.length; bytesRead === buffer.length; text += buffer.toString('latin1', 0, bytesRead))
      bytesRead = readSync(fileDescriptor, buffer);
  } catch {
    // The process has exited since the listing, or belongs to another user.
  }
  return text;
}

function readProcessStat(pid: number) {
  const stat = readProcFile(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 20);
  if (!stat) return undefined;
  const [state, parentPid, groupId] = fields;
  return { state, parentPid: Number(parentPid), groupId: Number(groupId), startTime: Number(fields[19]) };
}

function listFromProcfs(marker: string, { since = 0, isForeign }: ProcessFilter): ProcessRow[] {
  return readdirSync('/proc')
    .map(Number)
    .flatMap((pid) => {
      const stat = pid > 0 && !isForeign?.(pid) ? readProcessStat(pid) : undefined;
      if (!stat || stat.state === 'Z' || stat.startTime < since) return [];
      const hasMarker = `\0${readProcFile(pid, 'environ')}`.includes(`\0${marker}`);
      return [{ pid, parentPid: stat.parentPid, groupId: stat.groupId, hasMarker }];
    });
}

async function listFromPs(marker: string): Promise<ProcessRow[]> {
  const columns = 'pid=,ppid=,pgid=,command=';
  const { stdout } = await promisify(execFile)('ps', ['-axEww', '-o', columns], { maxBuffer: 2 ** 28 });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)$/gm)].map(
    ([, pid, parentPid, groupId, commandAndEnv = '']) => ({
      pid: Number(pid),
      parentPid: Number(parentPid),
      groupId: Number(groupId),
      hasMarker: commandAndEnv.includes(` ${marker}`),
    }),
  );
}
