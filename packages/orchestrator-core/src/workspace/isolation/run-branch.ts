import { formatTruncatedList } from '@reins/shared-types';
import { runGit } from '../../git/git.ts';
import { isRebasingOrBisecting } from '../../git/git-directory.ts';
import { listWorktreesOnBranch, readRef } from '../../git/refs.ts';
import { applyRange, replayRange } from '../../git/replay.ts';
import { commitAsUser, commitTree, getCommitTree, isAncestor, type Repository } from '../../git/repository.ts';
import type { Snapshot } from '../snapshot.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { hasPrivateRepository, importObjects, replaceShallowCommit } from './private-repository.ts';

/**
 * A worktree's branch exists twice: in its private repository, and as a visible copy in the user's repository, where
 * the user may commit to it. The ref `published` points to their last common commit, which is the base for combining
 * them.
 */

export const getPublishedRef = ({ refs }: WorkspacePaths) => `${refs}/published`;

const getBranchRef = ({ worktree }: WorkspacePaths) => `refs/heads/${worktree?.branch}`;

/** The tip of the private branch, whose objects are then in the user's repository too. */
export async function readPrivateTip(paths: WorkspacePaths): Promise<string | undefined> {
  const tip = hasPrivateRepository(paths) ? await readRef(paths.privateRepository, getBranchRef(paths)) : undefined;
  if (!tip || tip === (await readRef(paths.repository, getPublishedRef(paths)))) return tip;
  importObjects(paths);
  return replaceShallowCommit(paths, tip);
}

export interface BranchState {
  /** The run's work together with the user's commits, or only the run's work if there are `conflicts`. */
  tip?: string;
  /** The run's work without the user's commits on the visible branch. */
  privateTip?: string;
  visibleTip?: string;
  conflicts: string[];
}

/** Combines the two copies of the branch. No ref or file changes. */
export async function readBranch(paths: WorkspacePaths): Promise<BranchState> {
  const { repository, refs } = paths;
  const visibleTip = await readRef(repository, getBranchRef(paths));
  const privateTip = (await readPrivateTip(paths)) ?? (await readRef(repository, `${refs}/finished`)) ?? visibleTip;
  const publishedCommit = (await readRef(repository, getPublishedRef(paths))) ?? privateTip;
  const state = { tip: privateTip, privateTip, visibleTip, conflicts: [] };
  if (!visibleTip || !privateTip || !publishedCommit || visibleTip === publishedCommit) return state;
  if (privateTip === publishedCommit) return { ...state, tip: visibleTip };
  if (await isAncestor(repository, visibleTip, privateTip)) return state;

  // A rewind or an update may have removed `publishedCommit` from the run's history, and a merge would reintroduce it.
  const isFastForward = await isAncestor(repository, publishedCommit, privateTip);
  const isAmended = !(await isAncestor(repository, publishedCommit, visibleTip));
  const message = `Merge the commits on ${paths.worktree?.branch}: ${paths.message}`;
  if (await isAncestor(repository, privateTip, visibleTip)) {
    if (isFastForward || isAmended) return { ...state, tip: visibleTip };
    // The user has merged the run's work manually, on top of commits that the run no longer has.
    if (!(await isAncestor(repository, privateTip, publishedCommit))) {
      const visibleTree = await getCommitTree(repository, visibleTip);
      return { ...state, tip: await commitAsUser(repository, visibleTree, [privateTip], message) };
    }
  }
  const range = { base: publishedCommit, tip: isAmended ? privateTip : visibleTip };
  const ontoCommit = isAmended ? visibleTip : privateTip;
  const { tree, conflicts } = await applyRange(repository, range, ontoCommit);
  if (conflicts.length > 0) return { ...state, conflicts };
  const tip =
    isFastForward && !isAmended
      ? await commitAsUser(repository, tree, [privateTip, visibleTip], message)
      : await replayRange(repository, range, { onto: ontoCommit, tree, message });
  return { ...state, tip };
}

/** Applies the changes from `privateTip` to `snapshot` on top of `tip`. */
export async function rebaseSnapshot(repository: Repository, snapshot: Snapshot, privateTip: string, tip: string) {
  const snapshotCommit = await commitTree(repository, snapshot.tree, [privateTip], 'Uncommitted files');
  return applyRange(repository, { base: privateTip, tip: snapshotCommit }, tip);
}

export const describeBranchConflict = ({ worktree, refs, root }: WorkspacePaths, conflicts: string[]) =>
  `Your commits on ${worktree?.branch} conflict with the run's work in ${formatTruncatedList(conflicts)}. Commit any edits in ${root}, switch to that branch in your checkout, and run: git merge ${refs}/finished`;

/**
 * Sets `refs` in the user's repository, and in the same transaction moves the visible branch to `commit`. The branch is
 * not moved if the user has it checked out, or has made changes to it that `commit` doesn't contain.
 */
export async function publishBranch(
  paths: WorkspacePaths,
  commit: string,
  refs: Record<string, string> = {},
  retryCount = 2,
) {
  const { repository, worktree } = paths;
  const [branchRef, publishedRef] = [getBranchRef(paths), getPublishedRef(paths)];
  const [visibleTip, publishedCommit] = [await readRef(repository, branchRef), await readRef(repository, publishedRef)];
  const isInUse = async (branch = '') =>
    isRebasingOrBisecting(repository, branch) || (await listWorktreesOnBranch(repository, branch)).length > 0;
  const isContained = async (tip: string) =>
    tip === publishedCommit ||
    (publishedCommit &&
      (await isAncestor(repository, publishedCommit, tip)) &&
      (await isAncestor(repository, tip, commit)));
  const shouldMove =
    visibleTip !== commit && (!visibleTip || ((await isContained(visibleTip)) && !(await isInUse(worktree?.branch))));

  const updates = {
    ...refs,
    ...((shouldMove || visibleTip === commit) && publishedCommit !== commit && { [publishedRef]: commit }),
  };
  const lines = Object.entries(updates).map(([ref, id]) => `update ${ref} ${id}\n`);
  if (shouldMove)
    lines.push(visibleTip ? `update ${branchRef} ${commit} ${visibleTip}\n` : `create ${branchRef} ${commit}\n`);
  if (lines.length === 0) return;
  try {
    await runGit(repository, ['update-ref', '--stdin'], { input: lines.join('') });
  } catch (error) {
    // The user may have moved the branch since it was read.
    if (retryCount === 0) throw error;
    await publishBranch(paths, commit, refs, retryCount - 1);
  }
}
