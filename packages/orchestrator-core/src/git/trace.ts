import { createReadStream, existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { tryOrUndefined } from '../common/try-or-undefined.ts';

/** Reads git's trace2 event log, to which every git process with `GIT_TRACE2_EVENT` in its environment appends. */

export interface GitCommand {
  name: string;
  /** The arguments after the command's name. */
  args: string[];
  startedAt: number;
  /** Infinite for a process that was killed or is still running. */
  endedAt: number;
}

const eventSchema = z.object({
  event: z.string(),
  sid: z.string(),
  time: z.string(),
  argv: z.array(z.string()).optional(),
  name: z.string().optional(),
  worktree: z.string().optional(),
});

export const getTraceOffset = (traceFile: string) => statSync(traceFile, { throwIfNoEntry: false })?.size ?? 0;

/** Returns the commands that `traceFile` records after the byte `offset` and that ran in the working tree `root`. */
export async function readGitCommands(traceFile: string, offset: number, root: string): Promise<GitCommand[]> {
  if (!existsSync(traceFile)) return [];
  const processes = new Map<string, GitCommand & { worktree?: string }>();
  for await (const line of createInterface({ input: createReadStream(traceFile, { start: offset }) })) {
    if (!/^\{"event":"(start|def_repo|cmd_name|atexit|signal)"/.test(line)) continue;
    const traceEvent = tryOrUndefined(() => eventSchema.parse(JSON.parse(line)));
    if (!traceEvent) continue;
    const { event, sid, time, argv = [], name = '', worktree } = traceEvent;
    const command = processes.get(sid);
    if (event === 'start') processes.set(sid, { name, args: argv, startedAt: Date.parse(time), endedAt: Infinity });
    else if (!command) continue;
    else if (event === 'def_repo') command.worktree ??= worktree;
    else if (event === 'cmd_name') command.name = name;
    else command.endedAt = Date.parse(time) + 1;
  }
  return [...processes.values()]
    .filter(({ worktree }) => worktree && resolve(worktree) === root)
    .map((command) => ({ ...command, args: command.args.slice(Math.max(command.args.indexOf(command.name), 1) + 1) }));
}
