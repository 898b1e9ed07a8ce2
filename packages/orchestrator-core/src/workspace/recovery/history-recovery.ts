import { formatTruncatedList } from '@reins/shared-types';
import { listChangedPaths } from '../../git/diff.ts';
import type { Checkout } from '../../git/git.ts';
import { mergeWithSubmodules } from '../../git/merge.ts';
import { readReflog } from '../../git/refs.ts';
import {
  commitTree,
  getEmptyTree,
  getMergeBase,
  hasExclusiveCommits,
  isAncestor,
  resolveCommit,
  resolveObject,
} from '../../git/repository.ts';
import { copyFilesToTree } from '../../git/trees.ts';
import type { Snapshot } from '../snapshot.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';

/** Restores finished work that HEAD no longer contains after a checkout, a reset, a rebase or an amend. */
export interface RecoveryPlan {
  tree: string;
  head: string;
  /** The files that the recovery changes. */
  restoredFiles: string[];
  /** Whether the recovery overwrites changes made by the agent. */
  isLossy: boolean;
}

/** Returns undefined if HEAD, and the HEAD of each submodule, still has `finishedCommit` in its history. */
export async function planHistoryRecovery(
  paths: WorkspacePaths,
  snapshot: Snapshot,
  finishedCommit: string,
): Promise<RecoveryPlan | undefined> {
  const { repository } = paths;
  const head =
    snapshot.head && (await isAncestor(repository, finishedCommit, snapshot.head)) ? snapshot.head : undefined;
  const divergedSubmodules = await findDivergedSubmodules(paths, snapshot, finishedCommit);
  if (head && divergedSubmodules.length === 0) return undefined;

  const mergeResult =
    head || (await hasMovedOnlyByCommits(snapshot.checkout, finishedCommit))
      ? undefined
      : await mergeWithFinishedCommit(paths, snapshot, finishedCommit);
  const conflicts = mergeResult?.conflicts ?? divergedSubmodules;
  const tree = await copyFilesToTree(repository, mergeResult?.tree ?? snapshot.tree, finishedCommit, conflicts);
  const restoredFiles = await listChangedPaths(repository, snapshot.tree, tree);
  const isLossy = conflicts.length > 0 && restoredFiles.length > 0;
  return { tree, head: head ?? finishedCommit, restoredFiles, isLossy };
}

/**
 * Merges the current files with `finishedCommit`. On any conflict, every file of the finished work is taken from that
 * commit, because git may report a conflict on a renamed file under a path that the commit lacks.
 */
async function mergeWithFinishedCommit({ repository }: WorkspacePaths, snapshot: Snapshot, finishedCommit: string) {
  const snapshotCommit = await commitTree(repository, snapshot.tree, [snapshot.head], 'Work on another branch');
  const { tree, conflicts } = await mergeWithSubmodules(repository, finishedCommit, snapshotCommit);
  if (conflicts.length === 0) return { tree, conflicts };
  const forkPoint =
    (await getMergeBase(repository, finishedCommit, snapshotCommit)) ?? (await getEmptyTree(repository));
  return { tree, conflicts: [...conflicts, ...(await listChangedPaths(repository, forkPoint, finishedCommit))] };
}

/**
 * Whether HEAD has moved only by commits since `finishedCommit`, as after an amend. The history then differs, but git
 * has changed no file.
 */
async function hasMovedOnlyByCommits(checkout: Checkout, finishedCommit: string): Promise<boolean> {
  const reflogEntries = await readReflog(checkout, 'HEAD');
  const finishedIndex = reflogEntries.findIndex(({ commit }) => commit === finishedCommit);
  return (
    finishedIndex > 0 &&
    reflogEntries.slice(0, finishedIndex).every(({ subject }) => /^commit( \(amend\))?:/.test(subject))
  );
}

/** Finds the submodules whose HEAD no longer contains a commit that the run made. */
async function findDivergedSubmodules(
  { repository, base }: WorkspacePaths,
  snapshot: Snapshot,
  finishedCommit: string,
) {
  const submodulePaths: string[] = [];
  for (const [path, { checkout, commit }] of snapshot.submodules) {
    const submoduleCommit = await resolveObject(repository, `${finishedCommit}:${path}`);
    if (!submoduleCommit || submoduleCommit === commit) continue;
    if (submoduleCommit === (await resolveObject(repository, `${base}:${path}`))) continue;
    const isUnpushed =
      (await resolveCommit(checkout, submoduleCommit)) &&
      (await hasExclusiveCommits(checkout, [submoduleCommit], ['--remotes']));
    if (isUnpushed && !(await isAncestor(checkout, submoduleCommit, commit))) submodulePaths.push(path);
  }
  return submodulePaths;
}

export const describeHistoryRecovery = ({ restoredFiles }: RecoveryPlan, backupCommit: string) =>
  `A git command had taken finished work out of the files. ${formatTruncatedList(restoredFiles)} now hold${restoredFiles.length === 1 ? 's' : ''} it again. The files as they were are in commit ${backupCommit.slice(0, 10)}.`;
