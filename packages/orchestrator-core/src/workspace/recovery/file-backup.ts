import type { Stats } from 'node:fs';
import { link, mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pMap from 'p-map';
import { listChangedPaths } from '../../git/diff.ts';
import { readGitFields } from '../../git/git.ts';
import { resolveCommit } from '../../git/repository.ts';
import { listStashedFiles } from '../../git/stash.ts';
import { getRecursiveStatus } from '../../git/status.ts';
import { createPathMatcher } from '../../git/untracked.ts';
import { Exclusions } from '../exclusions.ts';
import {
  cloneFile,
  getChangeTime,
  getFileStats,
  getFileVersion,
  hasSameContent,
  listPathPrefixes,
  walkFiles,
} from '../file-system.ts';
import { isReproducible } from '../reproducible-paths.ts';
import { isInternalPath, type WorkspacePaths } from '../workspace-paths.ts';
import { readActivity, readInPlaceActivity } from './activity-log.ts';

/** Backs up the files in the user's checkout that a command may write, and finds those that it changed. */

export interface WriteTarget {
  /** A file or a directory. In this module it is relative to the checkout, and empty for the whole of it. */
  path: string;
  /** A glob that selects files under `path`. */
  pattern?: string;
  /** False if a program only received the path, and may merely read it. */
  isCertain: boolean;
}

/** The location of a file's previous content. A hard link survives deletion or replacement, but no in-place write. */
type BackupSource = 'commit' | 'copy' | 'hard link' | 'none';

export interface FileSnapshot {
  head?: string;
  stash?: string;
  files: [file: string, { version: string; source: BackupSource }][];
}

export interface ChangedFile {
  file: string;
  kind: 'created' | 'modified' | 'deleted';
  source: 'commit' | 'backup' | 'none';
}

/** Matches the parts of `.git` that the user edits. Git and Reins write to the rest continually. */
const isGitSetting = createPathMatcher(['.git/{config,hooks,info}']);

function createTargetMatcher(targets: WriteTarget[]): (file: string) => boolean {
  const matchers = targets.map(({ path, pattern }) => {
    const prefix = path && `${path}/`;
    const matches = pattern ? createPathMatcher([pattern]) : () => true;
    return (file: string) => (file === path ? !pattern : file.startsWith(prefix) && matches(file.slice(prefix.length)));
  });
  return (file) => matchers.some((matches) => matches(file));
}

/** Lists the files under `targets` with their git status. A directory of dependencies or build output is one entry. */
async function scanTargets(paths: WorkspacePaths, targets: WriteTarget[]) {
  const { repository } = paths;
  const { root } = repository;
  const [status, index, stash] = await Promise.all([
    getRecursiveStatus(repository),
    readGitFields(repository, ['ls-files', '-z', '-v']),
    resolveCommit(repository, 'refs/stash'),
  ]);
  const uncommittedFiles = new Set(status.uncommitted);
  // Any other tag than H marks a file whose changes `git status` doesn't report.
  const trackedFiles = new Set(index.filter((line) => line.startsWith('H ')).map((line) => line.slice(2)));
  const ignoredPaths = new Set(status.ignored.map((path) => path.replace(/\/$/, '')));
  const isIgnored = (file: string) => listPathPrefixes(file).some((path) => ignoredPaths.has(path));
  const isPruned = (directory: string) =>
    basename(directory) === '.git' ||
    isInternalPath(paths, root, directory) ||
    (isIgnored(directory) && isReproducible(root, directory, true));
  const targetPaths = targets
    .map(({ path }) => path)
    .filter((path) => !isInternalPath(paths, root, path) && (!/^\.git(\/|$)/.test(path) || isGitSetting(path)));
  const isTarget = createTargetMatcher(targets);
  const files = new Map([...(await walkFiles(root, targetPaths, isPruned))].filter(([file]) => isTarget(file)));
  const isClean = (file: string) => trackedFiles.has(file) && !uncommittedFiles.has(file);
  return { head: status.head, stash, files, uncommittedFiles, isTarget, isIgnored, isClean };
}

/** An in-place run may change every file except the user's own ignored files. */
function createInPlaceFilter(paths: WorkspacePaths, isIgnored: (file: string) => boolean) {
  const [exclusions, { wasActive }] = [new Exclusions(paths), readActivity(paths)];
  return (file: string, stats: Stats) =>
    (isIgnored(file) || exclusions.has(file)) &&
    !isReproducible(paths.root, file, stats.isDirectory()) &&
    (exclusions.isListed(file) || !wasActive(stats.birthtimeMs || stats.mtimeMs));
}

export interface BackupOptions {
  /** The snapshot that the backup directory already contains. */
  previous?: FileSnapshot;
  /** The earliest time at which the command may have started. Later changes don't replace the entries of `previous`. */
  notAfter?: number;
  maxCopiedBytes: number;
  /** Whether files beyond `maxCopiedBytes` get a hard link. */
  useHardLinks: boolean;
}

/** Copies the files under `targets` whose content is in no commit to `directory`, smallest first. */
export async function backUpFiles(
  paths: WorkspacePaths,
  directory: string,
  targets: WriteTarget[],
  { previous, notAfter = Infinity, maxCopiedBytes, useHardLinks }: BackupOptions,
): Promise<FileSnapshot> {
  const { root } = paths.repository;
  const { head, stash, files, isTarget, isIgnored, isClean } = await scanTargets(paths, targets);
  const isProtected = paths.worktree ? () => true : createInPlaceFilter(paths, isIgnored);
  const entries = new Map(
    previous?.files.filter(([file]) => !isTarget(file) || files.has(file) || getChangeTime(root, file) > notAfter),
  );
  const outdatedFiles = [...files]
    .filter(([file, stats]) => entries.get(file)?.version !== getFileVersion(stats) && stats.ctimeMs <= notAfter)
    .filter(([file, stats]) => isProtected(file, stats))
    .sort(([, leftStats], [, rightStats]) => leftStats.size - rightStats.size);

  let copiedBytes = 0;
  async function saveFile(file: string, stats: Stats): Promise<BackupSource> {
    if (stats.isDirectory()) return 'none';
    if (isClean(file)) return 'commit';
    const [sourcePath, backupPath] = [join(root, file), join(directory, file)];
    copiedBytes += stats.size;
    const isCopied = copiedBytes <= maxCopiedBytes;
    await rm(backupPath, { force: true, recursive: true });
    if (isCopied) return cloneFile(sourcePath, backupPath).then(() => 'copy');
    if (!useHardLinks) return 'none';
    await mkdir(dirname(backupPath), { recursive: true });
    return link(sourcePath, backupPath).then(() => 'hard link');
  }
  await pMap(
    outdatedFiles,
    async ([file, stats]) => {
      // The file may be unreadable, or deleted since the scan. The flag then reports that it has no backup.
      const source = await saveFile(file, stats).catch(() => 'none' as const);
      entries.set(file, { version: getFileVersion(stats), source });
    },
    { concurrency: 16 },
  );
  return { head, stash, files: [...entries] };
}

/** Lists the files under `targets` that differ from `previousSnapshot`, unless git or an in-place run changed them. */
export async function findChangedFiles(
  paths: WorkspacePaths,
  directory: string,
  targets: WriteTarget[],
  previousSnapshot: FileSnapshot,
): Promise<ChangedFile[]> {
  const { root } = paths.repository;
  const currentScan = await scanTargets(paths, targets);
  const entries = new Map(previousSnapshot.files.filter(([file]) => currentScan.isTarget(file)));
  const isChangedByOthers = paths.worktree
    ? await createOtherWriterFilter(paths, targets, previousSnapshot, currentScan)
    : () => false;
  const changes: ChangedFile[] = [];
  for (const file of [...new Set([...entries.keys(), ...(paths.worktree ? currentScan.files.keys() : [])])].sort()) {
    const [entry, stats] = [entries.get(file), getFileStats(root, file)];
    if ((stats && entry?.version === getFileVersion(stats)) || isChangedByOthers(file)) continue;
    const kind = stats ? 'modified' : 'deleted';
    const backupStats = getFileStats(directory, file);
    if (!entry) changes.push({ file, kind: 'created', source: 'none' });
    else if (entry.source === 'commit') {
      if (currentScan.uncommittedFiles.has(file)) changes.push({ file, kind, source: 'commit' });
    } else if (backupStats && (entry.source === 'copy' || getFileVersion(backupStats) === entry.version)) {
      const isUnchanged = stats?.mode === backupStats.mode && hasSameContent(join(root, file), join(directory, file));
      if (!isUnchanged) changes.push({ file, kind, source: 'backup' });
    } else changes.push({ file, kind, source: 'none' });
  }
  return changes;
}

/**
 * A worktree run can't use git in the checkout, so a change that results from a move of HEAD or the stash is attributed
 * to the user or a merge.
 */
async function createOtherWriterFilter(
  paths: WorkspacePaths,
  targets: WriteTarget[],
  previousSnapshot: FileSnapshot,
  currentScan: Awaited<ReturnType<typeof scanTargets>>,
) {
  const { repository } = paths;
  const { head, stash } = previousSnapshot;
  const checkedOutFiles = new Set(
    head && currentScan.head ? await listChangedPaths(repository, head, currentScan.head) : [],
  );
  const stashes = stash === currentScan.stash ? [] : [stash, currentScan.stash].filter((id) => id !== undefined);
  const stashedFiles = new Set((await Promise.all(stashes.map((id) => listStashedFiles(repository, id)))).flat());
  const isCertainTarget = createTargetMatcher(targets.filter(({ isCertain }) => isCertain));
  const { wasActive } = readInPlaceActivity(paths);
  return (file: string) =>
    (checkedOutFiles.has(file) && !currentScan.uncommittedFiles.has(file)) ||
    (!isCertainTarget(file) && (stashedFiles.has(file) || wasActive(getChangeTime(repository.root, file))));
}
