import { formatPreservedWork, formatRetainedFiles, type RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { setRefs } from '../git/refs.ts';
import { getCommitTree, resolveObject } from '../git/repository.ts';
import { hasNoChanges, readWorkState } from '../runs/changes.ts';
import { requireMergeable } from '../runs/ended-run.ts';
import { describeBranchConflict } from '../workspace/isolation/run-branch.ts';
import { acceptBranchAsFinished } from '../workspace/isolation/user-commits.ts';
import { describeUnfinishedGitOperation } from '../workspace/snapshot.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Commits the user's latest edits in the worktree, and returns the commit that contains all of the run's work. */
export async function commitUserEdits(workspace: Workspace, run: RunState): Promise<string> {
  requireMergeable(run);
  const { repository } = workspace;
  const { files } = await readWorkState(workspace);
  const unfinishedOperation = files && describeUnfinishedGitOperation(files);
  if (unfinishedOperation)
    throw new ReinsError(`There is ${unfinishedOperation} in ${workspace.root}. Finish or abort it first.`, 'conflict');
  const conflicts = await acceptBranchAsFinished(workspace);
  if (conflicts.length > 0) throw new ReinsError(describeBranchConflict(workspace.paths, conflicts), 'conflict');
  const message = `Edits after the run: ${workspace.paths.message}`;
  const commit = await (files ? workspace.commit(message) : workspace.getFinishedCommit());
  // After a squash, no other ref keeps the phases' commits reachable.
  await setRefs(repository, { [`${repository.refPrefix}/work`]: commit });
  return commit;
}

/**
 * Like `commitUserEdits`, for work that is about to be merged or pushed. Throws if the tree differs from that of
 * `reviewedTip`.
 */
export async function createFinalCommit(workspace: Workspace, run: RunState, reviewedTip?: string): Promise<string> {
  const { repository } = workspace;
  const commit = await commitUserEdits(workspace, run);
  if (
    reviewedTip &&
    (await resolveObject(repository, `${reviewedTip}^{tree}`)) !== (await getCommitTree(repository, commit))
  )
    throw new ReinsError(
      `The files of run ${run.id} have changed since the version that was reviewed. Look at its changes, and try again.`,
      'conflict',
    );
  if (!(await hasNoChanges(repository, run, commit))) return commit;
  const uncommittedFilesFlag = run.change.assessment?.flags.find(({ kind }) => kind === 'uncommitted-files');
  const locationHint = run.retained?.map(formatRetainedFiles).join(' ') || uncommittedFilesFlag?.message;
  if (locationHint) throw new ReinsError(`Run ${run.id} has no commits to merge. ${locationHint}`, 'conflict');
  const advice = run.preservedWork.map(formatPreservedWork).join(' ') || 'Discard it.';
  throw new ReinsError(`Run ${run.id} changed nothing, so there is nothing to merge. ${advice}`, 'conflict');
}
