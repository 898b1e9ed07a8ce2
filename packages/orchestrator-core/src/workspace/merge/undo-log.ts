import { addAbortListener } from 'node:events';
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { mkdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { formatTruncatedList, getErrorMessage } from '@reins/shared-types';
import { sleep } from '../../common/clock.ts';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { defer } from '../../common/disposable.ts';
import { ReinsError } from '../../common/errors.ts';
import { hasInvalidUtf8 } from '../../git/add.ts';
import { type FileChange, readRawDiff } from '../../git/diff.ts';
import { type Checkout, type GitEnv, runGit, runGitOnFiles } from '../../git/git.ts';
import { getOperationInProgress, listGitLockFiles } from '../../git/git-directory.ts';
import { getEmptyTree, resolveCommit } from '../../git/repository.ts';
import { terminateProcesses } from '../../processes/terminate.ts';
import {
  copyPath,
  getFileStats,
  hashFiles,
  listPathPrefixes,
  movePath,
  removeDirectory,
  walkToPath,
} from '../file-system.ts';
import { findConflictingNonUtf8Paths, revertNonUtf8Files, type TreeRange } from '../non-utf8-paths.ts';
import { generatePreservedFilesPath, readJsonFile, type WorkspacePaths, writeJsonFile } from '../workspace-paths.ts';

/**
 * Makes a change to a checkout atomic. Every file that it may modify is first copied into the git directory, with the
 * index and git's merge state. The change is committed once HEAD has moved or the log is deleted. A rollback only
 * renames and deletes files, so it also works on a full disk.
 */

/** Stored on disk, and read after a crash by any later version, so its keys must not change. */
interface UndoLog {
  /** The process marker of the change's git commands. */
  mark: string;
  head?: string;
  branch?: string;
  /** The commit that is being merged. */
  merging?: string;
  /** Set only if a file name is not valid UTF-8. Such a file has no backup, and is restored from `trees.from`. */
  trees?: TreeRange;
  /** Each path, whether it was backed up, and the object id of its content after the change. */
  files: { file: string; saved: boolean; id?: string }[];
  newFolders: string[];
  /** The entries of `GIT_STATE_FILES` that existed. */
  state: string[];
  keepIn: string;
}

export interface CheckoutChange {
  changes: FileChange[];
  /** Existing files that are in no commit, and that the change overwrites or deletes. */
  replacedFiles: string[];
  /** The trees before and after the change. */
  trees: TreeRange;
  head?: string;
  branch?: string;
  merging?: string;
  /** Aborting it terminates the change's commands, which triggers a rollback. */
  signal?: AbortSignal;
}

const MERGE_STATE_FILES = ['MERGE_HEAD', 'MERGE_MSG', 'MERGE_MODE', 'MERGE_RR', 'SQUASH_MSG', 'AUTO_MERGE'];
const GIT_STATE_FILES = [...MERGE_STATE_FILES, 'ORIG_HEAD'];
const LOCK_RELEASE_TIMEOUT_MS = 2000;
const MAX_LOCK_CREATION_DELAY_MS = 60_000;

type RollbackTiming = 'at once' | 'later';

const getUndoDirectory = ({ gitDir }: Checkout) => join(gitDir, 'reins-undo');
const getUndoLogPath = (checkout: Checkout) => join(getUndoDirectory(checkout), 'log.json');

/** Thrown when a change failed and its rollback failed too. The undo log is preserved. */
export class RollbackError extends ReinsError {}

/** Runs `applyChange`, whose git commands must receive `env`. A failure before HEAD has moved is rolled back. */
export async function applyAtomically(
  paths: WorkspacePaths,
  checkout: Checkout,
  { changes: treeChanges, replacedFiles, trees, signal, ...headState }: CheckoutChange,
  applyChange: (env: GitEnv) => Promise<void>,
) {
  const allChanges: FileChange[] = [...replacedFiles.map((file) => ({ file })), ...treeChanges];
  const changes = [...new Map(allChanges.map((change) => [change.file, change])).values()];
  const hasNonUtf8Paths = changes.some(({ file }) => hasInvalidUtf8(file));
  const obstructingFiles = hasNonUtf8Paths ? await findConflictingNonUtf8Paths(checkout, trees) : [];
  if (obstructingFiles.length > 0)
    throw new ReinsError(
      `${formatTruncatedList(obstructingFiles)} would be overwritten. Move it away first.`,
      'conflict',
    );
  const supervisedChange = paths.supervisor.beginCheckoutOperation(
    checkout.root === paths.worktree?.path ? undefined : checkout.root,
  );
  using _change = defer(supervisedChange.end);
  using _onAbort = signal && addAbortListener(signal, supervisedChange.stop);
  try {
    await writeUndoLog(checkout, changes, {
      ...headState,
      trees: hasNonUtf8Paths ? trees : undefined,
      mark: supervisedChange.id,
      keepIn: generatePreservedFilesPath(paths),
    });
    publishCrashPoint('undo log written');
    await applyChange(supervisedChange.markerEnv);
    await deleteUndoLog(checkout);
  } catch (error) {
    await supervisedChange.stop();
    const rollbackWarning = await rollBackChange(checkout, 'at once').catch((rollbackError: unknown) => {
      throw new RollbackError(
        `${getErrorMessage(error)}\nThe files in ${checkout.root} could not be restored yet: ${getErrorMessage(rollbackError)}\nReins retries at the next command for this run.`,
        'internal',
      );
    });
    throw rollbackWarning ? new ReinsError(`${getErrorMessage(error)}\n${rollbackWarning}`, 'internal') : error;
  }
}

async function writeUndoLog(
  checkout: Checkout,
  changes: FileChange[],
  logFields: Omit<UndoLog, 'files' | 'newFolders' | 'state'>,
) {
  const { root, gitDir } = checkout;
  const directory = getUndoDirectory(checkout);
  await removeDirectory(directory);
  await mkdir(directory);
  const files: UndoLog['files'] = [];
  for (const { file, after } of changes) {
    const hasBackup = getFileStats(root, file)?.isDirectory() === false;
    if (hasBackup) await copyPath(join(root, file), join(directory, String(files.length)));
    files.push({ file, saved: hasBackup, id: after?.id });
  }
  const stateFiles = [...GIT_STATE_FILES, 'index'].filter((name) => existsSync(join(gitDir, name)));
  for (const name of stateFiles) await copyPath(join(gitDir, name), join(directory, name));
  const pathPrefixes = new Set(files.flatMap(({ file }) => listPathPrefixes(file)));
  const newDirectories = [...pathPrefixes].filter((path) => !getFileStats(root, path)?.isDirectory());
  const log: UndoLog = { ...logFields, files, newFolders: newDirectories, state: stateFiles };
  writeJsonFile(getUndoLogPath(checkout), log);
}

async function deleteUndoLog(checkout: Checkout) {
  await rm(getUndoLogPath(checkout), { force: true });
  await removeDirectory(getUndoDirectory(checkout));
}

/**
 * Rolls back the incomplete change of a crashed host, if any. Unless `timing` is `at once`, the user may have edited
 * files since, so content that the change did not write is preserved.
 */
export async function rollBackAbandonedChange(checkout: Checkout, timing: RollbackTiming): Promise<string | undefined> {
  const log = readJsonFile<UndoLog>(getUndoLogPath(checkout));
  if (!log) return undefined;
  await terminateProcesses(log.mark);
  await clearStaleLocks(checkout, log.branch, timing);
  return rollBackChange(checkout, timing);
}

/** Deletes the log afterwards. Resolves to a warning about the files that it had to preserve, if any. */
async function rollBackChange(checkout: Checkout, timing: RollbackTiming): Promise<string | undefined> {
  const log = readJsonFile<UndoLog>(getUndoLogPath(checkout));
  let rollbackWarning: string | undefined;
  if (log) {
    const isLoggedMerge = log.merging !== undefined && (await resolveCommit(checkout, 'MERGE_HEAD')) === log.merging;
    const hasHeadMoved = (await resolveCommit(checkout, 'HEAD')) !== log.head;
    const isUserOperationInProgress =
      timing === 'later' && !isLoggedMerge && getOperationInProgress(checkout) !== undefined;
    if (!hasHeadMoved && !isUserOperationInProgress) {
      if (log.trees) await revertNonUtf8Files(checkout, log.trees);
      rollbackWarning = await rollBackFiles(checkout, log, timing);
      await rollBackIndex(checkout, log, timing);
      if (log.merging) await rollBackStateFiles(checkout, log, GIT_STATE_FILES);
    } else if (isLoggedMerge) await rollBackStateFiles(checkout, log, MERGE_STATE_FILES);
    if (hasHeadMoved && log.merging && timing === 'at once')
      rollbackWarning = `HEAD moved during the merge, so Reins left the files as they are. Look at: git status`;
  }
  await deleteUndoLog(checkout);
  return rollbackWarning;
}

async function rollBackFiles(checkout: Checkout, log: UndoLog, timing: RollbackTiming): Promise<string | undefined> {
  const { root } = checkout;
  const allEntries = log.files.map((entry, index) => ({
    ...entry,
    backupPath: join(getUndoDirectory(checkout), String(index)),
  }));
  // A missing backup was already restored by an earlier attempt.
  const pendingEntries = allEntries.filter(
    ({ file, saved, backupPath }) => !saved || (pathExists(backupPath) && !matchesBackup(root, file, backupPath)),
  );
  const existingEntries = pendingEntries.filter(({ file }) => getFileStats(root, file)?.isDirectory() === false);
  const externallyModifiedFiles = await findExternallyModifiedFiles(checkout, existingEntries);

  for (const { file } of existingEntries) if (!externallyModifiedFiles.has(file)) await rm(join(root, file));
  if (timing === 'at once')
    for (const file of externallyModifiedFiles) await movePath(join(root, file), join(log.keepIn, file));
  for (const directory of log.newFolders.toSorted().reverse())
    if (getFileStats(root, directory)?.isDirectory()) await rmdir(join(root, directory)).catch(() => {});

  const preservedFiles = timing === 'at once' ? [...externallyModifiedFiles] : [];
  for (const { file, backupPath } of pendingEntries.filter(({ saved }) => saved)) {
    const isPathAvailable = !walkToPath(root, file).stats;
    await movePath(backupPath, join(isPathAvailable ? root : log.keepIn, file));
    if (!isPathAvailable) preservedFiles.push(file);
  }
  if (preservedFiles.length === 0) return undefined;
  return `Something else changed ${formatTruncatedList(preservedFiles)} meanwhile. The version that is not in your files is kept in ${log.keepIn}.`;
}

const pathExists = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function matchesBackup(root: string, file: string, backup: string): boolean {
  const [currentStats, backupStats] = [getFileStats(root, file), lstatSync(backup)];
  if (currentStats?.mode !== backupStats.mode || currentStats.size !== backupStats.size) return false;
  if (currentStats.isSymbolicLink()) return readlinkSync(join(root, file)) === readlinkSync(backup);
  return readFileSync(join(root, file)).equals(readFileSync(backup));
}

/** Finds the files with neither the change's content nor a prefix of it, as a full disk or a killed process leaves. */
async function findExternallyModifiedFiles(checkout: Checkout, existingEntries: UndoLog['files']) {
  const regularFiles = existingEntries.filter(({ file }) => getFileStats(checkout.root, file)?.isFile());
  const fileNames = regularFiles.map(({ file }) => file);
  const objectIds = await hashFiles(checkout, fileNames);
  const externallyModifiedFiles = new Set<string>();
  for (const { file, id } of regularFiles.filter((entry) => objectIds.get(entry.file) !== entry.id)) {
    const expectedContent = id
      ? await runGit(checkout, ['cat-file', 'blob', id], { expectedExitCodes: [128, -1] })
      : '';
    // Drops a final replacement character, which results from a truncated multi-byte sequence.
    const actualContent = expectedContent && readFileSync(join(checkout.root, file), 'utf8').replace(/\uFFFD$/, '');
    if (expectedContent === '' || !expectedContent.startsWith(actualContent)) externallyModifiedFiles.add(file);
  }
  return externallyModifiedFiles;
}

async function rollBackIndex(checkout: Checkout, { head, branch, files, state }: UndoLog, timing: RollbackTiming) {
  const backup = join(getUndoDirectory(checkout), 'index');
  if (state.includes('index') && !existsSync(backup)) return;
  const base = head ?? (await getEmptyTree(checkout));
  const listStagedChanges = (env?: GitEnv) => readRawDiff(checkout, ['diff-index', '--cached', base], env);
  const previousChanges = await listStagedChanges({ GIT_INDEX_FILE: backup });
  const currentChanges = await listStagedChanges();
  const serializeChanges = (changes: FileChange[]) => new Set(changes.map((change) => JSON.stringify(change)));
  const differingFiles = [
    ...serializeChanges(previousChanges).symmetricDifference(serializeChanges(currentChanges)),
  ].map((text): string => JSON.parse(text).file);
  if (differingFiles.length === 0) return;

  await clearStaleLocks(checkout, branch, timing);
  const loggedPaths = new Set(files.flatMap(({ file }) => listPathPrefixes(file)));
  const index = join(checkout.gitDir, 'index');
  const loggedFiles = differingFiles.filter((file) => loggedPaths.has(file));
  // Files that another process has staged in the meantime stay staged.
  if (loggedFiles.length < differingFiles.length) await runGitOnFiles(checkout, ['reset', '--quiet'], loggedFiles);
  else await (existsSync(backup) ? movePath(backup, index) : rm(index, { force: true }));
}

async function rollBackStateFiles(checkout: Checkout, { state }: UndoLog, fileNames: string[]) {
  for (const name of fileNames) {
    const [file, backup] = [join(checkout.gitDir, name), join(getUndoDirectory(checkout), name)];
    if (existsSync(backup)) await movePath(backup, file);
    else if (!state.includes(name)) await rm(file, { force: true });
  }
}

/**
 * Removes the lock files of the change's killed git process. Throws if a lock was created before the change started or,
 * if `timing` is `later`, more than `MAX_LOCK_CREATION_DELAY_MS` after.
 */
async function clearStaleLocks(checkout: Checkout, branch: string | undefined, timing: RollbackTiming) {
  const listLocks = () => listGitLockFiles(checkout, branch);
  for (let waitedMs = 0; listLocks().length > 0 && waitedMs < LOCK_RELEASE_TIMEOUT_MS; waitedMs += 50) await sleep(50);
  for (const file of listLocks()) {
    const creationDelayMs = lstatSync(file).mtimeMs - lstatSync(getUndoLogPath(checkout)).mtimeMs;
    if (creationDelayMs < 0 || (timing === 'later' && creationDelayMs > MAX_LOCK_CREATION_DELAY_MS))
      throw new ReinsError(
        `${file} exists. Let the git command that is running end. If none is, delete that file.`,
        'conflict',
      );
    await rm(file, { force: true });
  }
}
