import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkpoint } from '@reins/shared-types';
import {
  isSubmoduleChange,
  listChangedEntries,
  listChangedFiles,
  readRawDiff,
  type TreeEntry,
} from '../../git/diff.ts';
import { type Checkout, readGitLines } from '../../git/git.ts';
import { getCommonDir } from '../../git/git-directory.ts';
import { readReflog } from '../../git/refs.ts';
import { isAncestor, type Repository, resolveCommit } from '../../git/repository.ts';
import { getIndexVersion, type IndexSnapshot, readCheckoutIndex, withScratchIndex } from '../../git/scratch-index.ts';
import { type GitCommand, getTraceOffset, readGitCommands } from '../../git/trace.ts';
import { getChangeTime } from '../file-system.ts';
import type { Workspace } from '../workspace.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { getGitTraceFile, readActivity, TIMESTAMP_LAG_MS } from './activity-log.ts';

/**
 * In an in-place run, both finished work and the user's work are uncommitted, so the history can't show whether they
 * were reverted. A file counts as reverted if its content indicates that, git's state shows a command that reverts
 * files, and the run executed that command.
 */

const getHeadMoveTime = ({ gitDir }: Checkout) =>
  statSync(join(gitDir, 'logs', 'HEAD'), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function readGitState(paths: WorkspacePaths) {
  const checkout = paths.repository;
  const traceOffset = getTraceOffset(getGitTraceFile(paths));
  const [reflogEntries, stash] = await Promise.all([
    readReflog(checkout, 'HEAD'),
    resolveCommit(checkout, 'refs/stash'),
  ]);
  // A stash that is created and dropped again changes only this directory's modification time.
  const stashedAt = statSync(join(getCommonDir(checkout), 'logs', 'refs'), { throwIfNoEntry: false })?.mtimeMs;
  return {
    traceOffset,
    headMovedAt: getHeadMoveTime(checkout),
    reflogEntries,
    stash,
    stashedAt,
    indexVersion: getIndexVersion(checkout),
    index: readCheckoutIndex(checkout),
  };
}

interface RevertBaseline {
  gitState: Awaited<ReturnType<typeof readGitState>>;
  startCheckpoint: Checkpoint;
  /** The tree with the work of the finished phases. */
  finishedTree: string;
  /**
   * Whether the agent was already warned about a revert, so that another one is treated as intentional unless git's
   * state indicates a reset.
   */
  wasWarned: boolean;
}

const FILE_WRITE_COMMANDS = [
  'reset',
  'stash',
  'checkout',
  'switch',
  'restore',
  'rebase',
  'merge',
  'pull',
  'read-tree',
  'checkout-index',
  'bisect',
];

const canWriteFiles = ({ name, args }: GitCommand) =>
  FILE_WRITE_COMMANDS.includes(name) && !(name === 'stash' && /^(list|show|drop|clear)$/.test(args[0] ?? ''));

/** Finds the files in which one of the run's git commands reverted finished or uncommitted work. */
export async function findRevertedFiles(workspace: Workspace, baseline: RevertBaseline): Promise<string[]> {
  const { repository, paths, root } = workspace;
  if (getIndexVersion(repository) === baseline.gitState.indexVersion) return [];
  const allCommands = await readGitCommands(getGitTraceFile(paths), baseline.gitState.traceOffset, root);
  const writeCommands = allCommands.filter(canWriteFiles);
  if (writeCommands.length === 0) return [];
  const isDuringCommands = (commands: GitCommand[], timestamp: number) =>
    commands.some(({ startedAt, endedAt }) => timestamp >= startedAt - TIMESTAMP_LAG_MS && timestamp <= endedAt);
  const headMovedAt = getHeadMoveTime(repository);
  const hasUserMovedHead = headMovedAt !== baseline.gitState.headMovedAt && !isDuringCommands(allCommands, headMovedAt);
  const { wasActive } = readActivity(paths);
  // After its git command, the run may have written the file again.
  const isCausedByRun = (timestamp: number) =>
    isDuringCommands(writeCommands, timestamp) || (!hasUserMovedHead && wasActive(timestamp));
  return (await findRevertCandidates(workspace, baseline)).filter((file) => isCausedByRun(getChangeTime(root, file)));
}

async function findRevertCandidates(
  workspace: Workspace,
  { gitState: previousGitState, startCheckpoint, finishedTree, wasWarned }: RevertBaseline,
) {
  const { repository, paths } = workspace;
  const [currentGitState, snapshot] = await Promise.all([readGitState(paths), workspace.takeSnapshot()]);
  const { reflogEntries } = currentGitState;
  const resets = reflogEntries
    .slice(0, Math.max(0, reflogEntries.length - previousGitState.reflogEntries.length))
    .map((reflogEntry, index) => ({ ...reflogEntry, previousCommit: reflogEntries[index + 1]?.commit }))
    .filter(({ subject }) => !subject.startsWith('commit'));

  const hasDiverged =
    startCheckpoint.head && snapshot.head && !(await isAncestor(repository, startCheckpoint.head, snapshot.head));
  const baseCommits = [paths.base, startCheckpoint.head, hasDiverged ? snapshot.head : undefined].filter(
    (commit) => commit !== undefined,
  );
  const revertedFiles = await findFilesMissingFinishedWork(repository, baseCommits, {
    finished: finishedTree,
    previous: startCheckpoint.tree,
    current: snapshot.tree,
  });
  const hasStashOrHeadMoved =
    currentGitState.stash !== previousGitState.stash ||
    resets.some(({ commit, previousCommit }) => commit !== previousCommit);
  if (revertedFiles.size === 0 || hasStashOrHeadMoved) return [...revertedFiles.keys()];

  // Unstaging, or a stash that was popped again, leaves the same git state as `git reset --hard`, which reverts every
  // edit.
  const editedFiles = startCheckpoint.head
    ? await listTrackedEdits(repository, startCheckpoint.head, finishedTree, previousGitState.index)
    : [];
  const mayHaveReset =
    resets.some(({ subject }) => subject.startsWith('reset')) ||
    currentGitState.stashedAt !== previousGitState.stashedAt;
  const isBulkRevert = mayHaveReset
    ? editedFiles.filter((file) => revertedFiles.has(file)).length * 2 >= editedFiles.length
    : !wasWarned && editedFiles.every((file) => revertedFiles.get(file) === 'exactly');
  return editedFiles.length > 0 && isBulkRevert ? [...revertedFiles.keys()] : [];
}

/** Lists the uncommitted files of the finished work that a hard reset would revert: those in HEAD or in the index. */
async function listTrackedEdits(checkout: Checkout, head: string, finishedTree: string, index?: IndexSnapshot) {
  const stagedChanges = await withScratchIndex(index, (env) =>
    readRawDiff(checkout, ['diff-index', '--cached', head], env),
  );
  const stagedFiles = new Set(stagedChanges.map(({ file }) => file));
  const editedFiles = await listChangedEntries(checkout, head, finishedTree);
  return editedFiles
    .filter((change) => !isSubmoduleChange(change) && (change.before || stagedFiles.has(change.file)))
    .map(({ file }) => file);
}

/**
 * Finds the files that changed since `trees.previous`, and either equal their version in one of `baseCommits` or contain
 * none of the lines that the finished work added to it.
 */
async function findFilesMissingFinishedWork(
  repository: Repository,
  baseCommits: string[],
  trees: Record<'finished' | 'previous' | 'current', string>,
) {
  const changes = await listChangedFiles(repository, trees.previous, trees.current);
  const changedEntriesByFile = new Map(changes.map(({ file, after }) => [file, after]));
  const readLines = async (entry?: TreeEntry) =>
    new Set(entry ? await readGitLines(repository, ['cat-file', 'blob', entry.id], { expectedExitCodes: [128] }) : []);
  const revertedFiles = new Map<string, 'exactly' | 'by its lines'>();
  for (const baseCommit of changedEntriesByFile.size > 0 ? new Set(baseCommits) : []) {
    for (const { file, before, after } of await listChangedFiles(repository, baseCommit, trees.finished)) {
      if (!changedEntriesByFile.has(file) || revertedFiles.get(file) === 'exactly') continue;
      const currentEntry = changedEntriesByFile.get(file);
      const addedLines = (await readLines(after)).difference(await readLines(before));
      if (currentEntry?.id === before?.id) revertedFiles.set(file, 'exactly');
      else if (addedLines.size > 0 && addedLines.isDisjointFrom(await readLines(currentEntry)))
        revertedFiles.set(file, 'by its lines');
    }
  }
  return revertedFiles;
}
