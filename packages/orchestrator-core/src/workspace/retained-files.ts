import { existsSync, type Stats } from 'node:fs';
import { mkdir, readdir, rmdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { formatBytes, formatTruncatedList, pluralize, type RetainedFiles } from '@reins/shared-types';
import pMap from 'p-map';
import { DAY_MS } from '../common/clock.ts';
import { computeJsonDigest } from '../common/digest.ts';
import type { Checkout } from '../git/git.ts';
import { getRecursiveStatus } from '../git/status.ts';
import {
  cloneFile,
  getFileStats,
  getFileVersion,
  hasSameContent,
  removeDirectory,
  touchPath,
  walkFiles,
} from './file-system.ts';
import { readActivity } from './recovery/activity-log.ts';
import { isReproducible } from './reproducible-paths.ts';
import type { Workspace } from './workspace.ts';
import { isInternalPath } from './workspace-paths.ts';

/** The ignored files that a run wrote. No commit has them, so they are copied out before their worktree is removed. */

const MAX_RETAINED_BYTES = 256_000_000;
const MAX_RETAINED_FILES = 10_000;
const RETENTION_MS = 30 * DAY_MS;
const MAX_LISTED_FILES = 20;

/**
 * The ignored files that were written in `workspace`, except dependencies, build output, the output of checks, and
 * files of which the user's checkout has an identical copy.
 */
export async function listIgnoredWork(workspace: Workspace, checkout?: Checkout): Promise<Map<string, Stats>> {
  const { root, paths, exclusions, worktree } = workspace;
  const { ignored, uncommitted } = await getRecursiveStatus(checkout ?? (await workspace.takeSnapshot()).checkout);
  const { authoredFiles, wasActive } = readActivity(paths);
  // A nested repository is handled separately, as a unit, when its worktree is removed.
  const isPruned = (directory: string) =>
    isReproducible(root, directory, true) ||
    isInternalPath(paths, root, directory) ||
    existsSync(join(root, directory, '.git'));
  const listedPaths = [...ignored, ...uncommitted.filter(exclusions.isCopied)];
  const candidatePaths = listedPaths.map((path) => path.replace(/\/$/, ''));
  const files = await walkFiles(root, candidatePaths, isPruned);

  const isDuringCheck = (timestamp: number) => wasActive(timestamp, 'check') && !wasActive(timestamp, 'agent');
  function isWork(file: string, { mtimeMs, ctimeMs, birthtimeMs }: Stats) {
    if (isReproducible(root, file, false)) return false;
    if (!worktree) return wasActive(ctimeMs, 'agent');
    if (exclusions.isWrittenBySetup(file, ctimeMs)) return false;
    // A file that the agent created still counts as its work if a check writes to it later.
    const createdAt = birthtimeMs || mtimeMs;
    return !(isDuringCheck(ctimeMs) && (isDuringCheck(createdAt) || exclusions.isWrittenBySetup(file, createdAt)));
  }
  const workFiles = new Map(files.entries().filter(([file, stats]) => stats.isFile() && isWork(file, stats)));
  for (const file of authoredFiles) {
    const isCandidate = candidatePaths.some((path) => `${file}/`.startsWith(`${path}/`));
    const stats = isCandidate && !exclusions.isCopied(file) ? getFileStats(root, file) : undefined;
    if (stats?.isFile()) workFiles.set(file, stats);
  }
  // Edited copied files get a permanent copy and a separate flag.
  for (const file of exclusions.listEditedCopies()) workFiles.delete(file);
  for (const file of worktree ? workFiles.keys() : [])
    if (hasSameContent(join(root, file), join(paths.repository.root, file))) workFiles.delete(file);
  return workFiles;
}

/**
 * Lists the ignored files that count as results and were written at or after `sinceTimestamp`. Log and temporary files
 * count only if the agent wrote them explicitly.
 */
export async function listIgnoredResults(workspace: Workspace, sinceTimestamp = 0): Promise<string[]> {
  const { authoredFiles } = readActivity(workspace.paths);
  return [...(await listIgnoredWork(workspace))]
    .filter(([, { ctimeMs }]) => ctimeMs >= sinceTimestamp)
    .map(([file]) => file)
    .filter((file) => authoredFiles.has(file) || !/\.(log|tmp)$/.test(file))
    .sort();
}

/** Describes `files` if they exceed the retention limits. */
export function describeRetentionExcess(files: Map<string, Stats>): string | undefined {
  const totalBytes = files.values().reduce((total, { size }) => total + size, 0);
  if (totalBytes <= MAX_RETAINED_BYTES && files.size <= MAX_RETAINED_FILES) return undefined;
  const filesBySize = [...files].sort(([, left], [, right]) => right.size - left.size).map(([file]) => file);
  const limitDescription = `${formatBytes(MAX_RETAINED_BYTES)} or ${pluralize(MAX_RETAINED_FILES, 'file')}`;
  return `its ignored files (${formatTruncatedList(filesBySize, 3)}; ${formatBytes(totalBytes)}), which exceed the retention limit of ${limitDescription}`;
}

const getRetainedRoot = (dataDirectory: string) => join(dataDirectory, 'retained');

/** Copies `files` out of `workspace`. Repeating it after a crash overwrites the same directory. */
export async function retainFiles(
  { root, paths }: Workspace,
  files: Map<string, Stats>,
): Promise<RetainedFiles | undefined> {
  if (files.size === 0) return undefined;
  const fileNames = [...files.keys()].sort();
  const key = computeJsonDigest([...files].map(([file, stats]) => `${file} ${getFileVersion(stats)}`).sort());
  const directory = join(getRetainedRoot(paths.dataDirectory), paths.runId, `${basename(root)}-${key.slice(0, 8)}`);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await pMap(fileNames, (file) => cloneFile(join(root, file), join(directory, file)), { concurrency: 16 });
  const expiresAt = touchPath(directory) + RETENTION_MS;
  return { directory, files: fileNames.slice(0, MAX_LISTED_FILES), fileCount: fileNames.length, expiresAt };
}

export async function listRetainedDirectories(dataDirectory: string) {
  const listNames = (directory: string) => readdir(directory).catch(() => []);
  const directories: { run: string; path: string; expiresAt: number }[] = [];
  for (const run of await listNames(getRetainedRoot(dataDirectory))) {
    for (const name of await listNames(join(getRetainedRoot(dataDirectory), run))) {
      const path = join(getRetainedRoot(dataDirectory), run, name);
      const stats = await stat(path).catch(() => undefined);
      if (stats) directories.push({ run, path, expiresAt: stats.mtimeMs + RETENTION_MS });
    }
  }
  return directories;
}

export async function deleteExpiredFiles(dataDirectory: string, now: number) {
  for (const { run, path, expiresAt } of await listRetainedDirectories(dataDirectory)) {
    if (expiresAt > now) continue;
    await removeDirectory(path);
    // This fails while the run has other retained directories.
    await rmdir(join(getRetainedRoot(dataDirectory), run)).catch(() => {});
  }
}
