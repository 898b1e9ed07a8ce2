import { spawnSync } from 'node:child_process';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import { listProcesses, type ProcessFilter, type ProcessRow } from './process-table.ts';

const GRACE_PERIOD_MS = 3000;
const TERMINATE_TIMEOUT_MS = 8000;

/** Every process that a host spawns has this environment variable, with its scope name as the value. */
export const getMarkerVariableName = (hostId: string) => `REINS_MARK_${hostId}`;

/**
 * Terminates `pids`, processes with the host's random marker variable, their descendants, and the members of their
 * process groups. Windows exposes no process environments, and macOS hides those of system shells and of programs that
 * change their title.
 */
export async function terminateProcesses(
  hostId: string,
  scope = '',
  pids: Iterable<number> = [],
  filter: ProcessFilter = {},
): Promise<void> {
  if (process.platform === 'win32') {
    for (const pid of pids) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  const startedAt = getMonotonicTime();
  let [knownPids, signalledPids] = [new Set(pids), new Set<number>()];
  while (getMonotonicTime() - startedAt < TERMINATE_TIMEOUT_MS) {
    const table = await listProcesses(`${getMarkerVariableName(hostId)}=${scope}`, filter);
    const ownedPids = findOwnedPids(table, knownPids);
    if (ownedPids.size === 0) return;
    const isPastGracePeriod = getMonotonicTime() - startedAt > GRACE_PERIOD_MS;
    for (const pid of ownedPids)
      if (isPastGracePeriod || !signalledPids.has(pid)) sendSignal(pid, isPastGracePeriod ? 'SIGKILL' : 'SIGTERM');
    [knownPids, signalledPids] = [ownedPids, ownedPids];
    await sleep(25);
  }
}

/**
 * Returns the marked processes and `knownPids`, with their descendants and group members. `knownPids` retains an
 * unmarked child whose marked parent was just terminated.
 */
function findOwnedPids(table: ProcessRow[], knownPids: Set<number>): Set<number> {
  const ownedPids = new Set(
    table.filter(({ pid, hasMarker }) => hasMarker || knownPids.has(pid)).map(({ pid }) => pid),
  );
  // A `Set` iterator also visits elements added during iteration.
  for (const pid of ownedPids) {
    for (const row of table) if (row.parentPid === pid || row.groupId === pid) ownedPids.add(row.pid);
  }
  ownedPids.delete(process.pid);
  return ownedPids;
}

export function sendSignal(pid: number, signalName: NodeJS.Signals) {
  try {
    process.kill(pid, signalName);
  } catch {
    // The process has already exited.
  }
}
