import { publishCrashPoint } from '../../common/crash-points.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { pinObjects, setRefs } from '../../git/refs.ts';
import { isAncestor } from '../../git/repository.ts';
import { recordUserCommits } from '../recovery/manual-edits.ts';
import { describeUnfinishedGitOperation } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { hasPrivateRepository } from './private-repository.ts';
import { readBranch, rebaseSnapshot } from './run-branch.ts';

/** Applies the user's commits on a run's visible branch to its worktree. */

/**
 * Records the branch's current state, including the user's commits on either copy, as the finished work. Call it only
 * between phases. Resolves to the conflicting files if the user's commits on the visible branch could not be applied.
 */
export async function acceptBranchAsFinished(workspace: Workspace): Promise<string[]> {
  const { paths, repository, worktree, checkpoints } = workspace;
  if (!worktree) return [];
  await workspace.migrate();
  const branchState = await readBranch(paths);
  const { tip, privateTip, conflicts } = branchState;
  if (!tip || !privateTip) return [];
  const fileConflicts = tip === privateTip ? [] : await applyUserCommits(workspace, privateTip, tip);
  if (fileConflicts.length > 0) return fileConflicts;

  const finishedCommit = await workspace.getFinishedCommit();
  if (tip === finishedCommit && tip === branchState.visibleTip && tip === privateTip) return [];
  await pinObjects(repository, finishedCommit, privateTip);
  await checkpoints.markAccepted(branchState);
  await checkpoints.setFinishedCommit(tip);
  return conflicts;
}

/**
 * For a resumed phase: applies the commits that the user added to the visible branch. They are not marked as accepted,
 * so they are applied again after the phase if its agent removes them with a reset.
 */
export async function applyAddedCommits(workspace: Workspace) {
  const { paths, repository, worktree } = workspace;
  if (!worktree || !workspace.exists) return;
  const { tip, privateTip } = await readBranch(paths);
  if (!tip || !privateTip || tip === privateTip || !(await isAncestor(repository, privateTip, tip))) return;
  await applyUserCommits(workspace, privateTip, tip);
}

/** Moves the private branch from `privateTip` to `tip`, and updates the files. Resolves to any conflicting paths. */
async function applyUserCommits(workspace: Workspace, privateTip: string, tip: string): Promise<string[]> {
  const { paths, repository, worktree, root } = workspace;
  const snapshot = workspace.exists ? await workspace.takeSnapshot() : undefined;
  const isRebasable = snapshot?.head && (await isAncestor(repository, privateTip, snapshot.head));
  if (isRebasable && describeUnfinishedGitOperation(snapshot)) return [root];
  const rebaseResult = isRebasable ? await rebaseSnapshot(repository, snapshot, privateTip, tip) : undefined;
  if (rebaseResult?.conflicts.length) return rebaseResult.conflicts;

  recordUserCommits(paths, await listChangedPaths(repository, privateTip, tip));
  if (rebaseResult) await workspace.moveTo({ tree: rebaseResult.tree, head: tip });
  else if (hasPrivateRepository(paths))
    await setRefs(paths.privateRepository, { [`refs/heads/${worktree?.branch}`]: tip });
  publishCrashPoint('user commits applied');
  return [];
}
