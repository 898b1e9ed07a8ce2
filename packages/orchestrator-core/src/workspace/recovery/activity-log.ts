import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, globSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemTime } from '../../common/clock.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import { walkToPath } from '../file-system.ts';
import { getRunDirectory, type WorkspacePaths } from '../workspace-paths.ts';

/**
 * An append-only log of the intervals in which a run's commands ran in a workspace. A file system records when a file
 * was written but not by which process, so writes are attributed by comparing file timestamps with these intervals.
 */

/** `agent` covers tool calls and `run` phases. `check` covers checks and setup commands. */
export type Actor = 'agent' | 'check';

interface ActivityEntry {
  id: string;
  actor?: Actor;
  pid?: number;
  startedAt?: number;
  endedAt?: number;
  files?: string[];
}

/** The kernel takes file timestamps from a coarse clock, which lags `getSystemTime()` by up to one timer tick. */
export const TIMESTAMP_LAG_MS = 10;

const getLogName = ({ worktree }: Pick<WorkspacePaths, 'worktree'>) =>
  worktree ? 'activity.jsonl' : 'checkout-activity.jsonl';

/** For an in-place run: the trace file in which git logs the run's git commands. */
export const getGitTraceFile = ({ repository, runId }: WorkspacePaths) =>
  join(getRunDirectory(repository, runId), 'git-trace.jsonl');

function appendEntry(paths: WorkspacePaths, entry: ActivityEntry) {
  mkdirSync(paths.metadataDirectory, { recursive: true });
  // The newline comes first, so that a line truncated by a crash can't corrupt the next one.
  appendFileSync(join(paths.metadataDirectory, getLogName(paths)), `\n${JSON.stringify(entry)}`);
}

/** Opens an interval, and returns the function that closes it. */
export function beginActivity(paths: WorkspacePaths, actor: Actor, startedAt = getSystemTime()): () => void {
  const id = randomUUID();
  appendEntry(paths, { id, actor, pid: process.pid, startedAt });
  return () => appendEntry(paths, { id, endedAt: getSystemTime() + 1 });
}

/** Records that the agent wrote `files` explicitly, regardless of their names and later timestamps. */
export function recordAuthoredFiles(paths: WorkspacePaths, files: string[]) {
  if (files.length > 0) appendEntry(paths, { id: randomUUID(), files });
}

function readLogs(logFiles: string[]) {
  const entries = new Map<string, ActivityEntry>();
  for (const line of logFiles.filter(existsSync).flatMap((file) => readFileSync(file, 'utf8').split('\n'))) {
    const entry = tryOrUndefined((): ActivityEntry => JSON.parse(line));
    if (entry) entries.set(entry.id, { ...entries.get(entry.id), ...entry });
  }
  const intervals = [...entries.values()].flatMap(({ actor, pid, startedAt, endedAt }) => {
    if (!actor || !pid || !startedAt) return [];
    // An interval that a crash left open has no known end, so it is ignored.
    const end = endedAt ?? (tryOrUndefined(() => process.kill(pid, 0)) ? Infinity : 0);
    return { actor, start: startedAt - (actor === 'agent' ? TIMESTAMP_LAG_MS : 0), end };
  });
  return {
    authoredFiles: new Set(entries.values().flatMap(({ files = [] }) => files)),
    /** Whether a command was running at `timestamp`. If `actor` is given, only its commands count. */
    wasActive: (timestamp: number, actor?: Actor) =>
      intervals.some(
        (interval) => (!actor || interval.actor === actor) && timestamp >= interval.start && timestamp <= interval.end,
      ),
  };
}

export const readActivity = (paths: WorkspacePaths) => readLogs([join(paths.metadataDirectory, getLogName(paths))]);

/**
 * Returns the entries of `files` that last changed while a command of the run was running. For a deleted file, the
 * parent directory's change time is used.
 */
export function filterWrittenByRun(paths: WorkspacePaths, files: string[]): string[] {
  const { wasActive, authoredFiles } = readActivity(paths);
  return files.filter((file) => {
    const { path, stats } = walkToPath(paths.root, file);
    const { ctimeMs } = stats ?? lstatSync(dirname(join(paths.root, path)));
    return (!stats && authoredFiles.has(file)) || wasActive(ctimeMs) || wasActive(ctimeMs + TIMESTAMP_LAG_MS);
  });
}

/** Reads the combined activity of all in-place runs in `repository`. */
export function readInPlaceActivity({ repository }: WorkspacePaths) {
  const directory = getRunDirectory(repository, '');
  const logFiles = globSync(`*/workspaces/*/${getLogName({})}`, { cwd: directory });
  return readLogs(logFiles.map((file) => join(directory, file)));
}
