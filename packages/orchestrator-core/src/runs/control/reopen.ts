import { existsSync } from 'node:fs';
import { isMergedOnGitHub, type NewEvent, type RunState } from '@reins/shared-types';
import { getBranchTip, pinObjects, setRefs } from '../../git/refs.ts';
import { getPushedRef } from '../../git/remotes.ts';
import { isInHistory, resolveCommit } from '../../git/repository.ts';
import { requireRepository } from '../workspace.ts';
import { createRunConflictError } from './commands.ts';

/** Reopens a merged run. Its worktree is recreated at the same path, so that the builder's session can be resumed. */

/** Moves the run's base to the tip of the branch that it was merged into. Requires exclusive ownership of the run. */
export async function reopenMergedRun(run: RunState): Promise<NewEvent> {
  const { id, spec, delivery } = run;
  const repository = await requireRepository(run);
  if (spec.worktree && existsSync(spec.worktree.path))
    throw createRunConflictError(
      run,
      `still has its directory ${spec.worktree.path} from before the merge. Take what you need from it, and delete it.`,
    );
  const targetBranch = delivery.into ?? spec.target;
  const base = targetBranch ? await getBranchTip(repository, targetBranch) : await resolveCommit(repository, 'HEAD');
  if (!base)
    throw createRunConflictError(run, `was merged into ${targetBranch}, which is no longer there. Start a new run.`);

  if (isMergedOnGitHub(run) && !(delivery.commit && (await isInHistory(repository, base, delivery.commit))))
    throw createRunConflictError(
      run,
      `was merged on GitHub, and your ${targetBranch} doesn't have that yet. Pull it first.`,
    );
  // Use a new branch name, because the old branch may have been pushed or reused by the user.
  let suffix = run.previousMerges.length + 2;
  const getBranchName = () => `${spec.branchPrefix ?? 'reins/'}${id}-${suffix}`;
  while (await getBranchTip(repository, getBranchName())) suffix++;

  const finishedRef = `${repository.refPrefix}/finished`;
  await pinObjects(repository, base, (await resolveCommit(repository, finishedRef)) ?? base);
  await setRefs(repository, { [finishedRef]: base, [getPushedRef(repository)]: undefined });
  return { type: 'run.reopened', path: '', base, branch: getBranchName() };
}
