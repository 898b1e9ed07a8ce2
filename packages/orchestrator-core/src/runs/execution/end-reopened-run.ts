import type { PhaseState } from '@reins/shared-types';
import { hasOnlyFollowUps, isReopened, listUnmergedPhases } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { getBranchTip } from '../../git/refs.ts';
import { getCommitTree } from '../../git/repository.ts';
import { tearDownAndRemoveWorktree } from '../remove-worktrees.ts';
import type { Services } from '../services.ts';
import type { TeardownDependencies } from '../teardown.ts';

export const isUnchangedSinceMerge = async ({ run, workspace }: Context) =>
  hasOnlyFollowUps(run) && (await workspace.writeTree()) === (await getCommitTree(workspace.repository, run.spec.base));

/**
 * Returns the status of a run whose phases have all ended. An update doesn't turn a failed or stopped run into a
 * success.
 */
export const getFinalStatus = ({ children }: PhaseState) =>
  children.map(({ status }) => status).find((status) => status === 'failed' || status === 'stopped') ?? 'succeeded';

/** Drops all phases since the run was reopened, after its worktree is removed. `ref` points to the dropped work. */
export function returnToMerged(
  { journal, transaction }: Pick<Services, 'journal' | 'transaction'>,
  id: string,
  ref: string,
) {
  transaction(() => {
    const run = journal.getState(id);
    const droppedPhaseIds = listUnmergedPhases(run).map((phase) => phase.id);
    const { root } = droppedPhaseIds[0]
      ? journal.append(id, { type: 'run.rewound', path: droppedPhaseIds[0], ref, dropped: droppedPhaseIds })
      : run;
    journal.append(id, {
      type: 'run.ended',
      path: '',
      status: getFinalStatus(root),
      commit: run.previousMerges.at(-1)?.finalCommit,
    });
    journal.append(id, { type: 'run.restored', path: '' });
  });
}

/** Removes a worktree that has no changes. Resolves to whether it was removed. */
async function removeUnchangedWorktree(services: TeardownDependencies, { run, workspace }: Context) {
  const failure = await tearDownAndRemoveWorktree(services, workspace, {
    retainedCommit: run.spec.base,
    shouldDeleteBranch: true,
  });
  if (failure) workspace.paths.warn(failure);
  return !failure;
}

/** Returns a stopped run to its merged state, if it has changed nothing since the merge. Resolves to whether it did. */
export async function stopAsMerged(services: TeardownDependencies & Pick<Services, 'transaction'>, context: Context) {
  const { run, workspace } = context;
  const { base, worktree } = run.spec;
  if (!isReopened(run) || !worktree) return false;
  if (workspace.exists && (await workspace.writeTree()) !== (await getCommitTree(workspace.repository, base)))
    return false;
  if (((await getBranchTip(workspace.repository, worktree.branch)) ?? base) !== base) return false;
  if (!(await removeUnchangedWorktree(services, context))) return false;
  returnToMerged(services, run.id, base);
  return true;
}

/**
 * Ends a run in its merged state if its follow-ups changed no files, so that a question leaves no branch to review.
 * Resolves to whether it did.
 */
export async function endAsMerged(
  services: TeardownDependencies,
  root: Context,
  status: 'succeeded' | 'failed' | 'stopped',
) {
  const { log, run } = root;
  if (!(await isUnchangedSinceMerge(root)) || !(await removeUnchangedWorktree(services, root))) return false;
  log.transaction(() => {
    root.record({ type: 'run.ended', status, commit: run.previousMerges.at(-1)?.finalCommit });
    root.record({ type: 'run.restored' });
  });
  return true;
}
