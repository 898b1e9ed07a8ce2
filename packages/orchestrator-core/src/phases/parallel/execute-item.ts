import { type CompetePlan, type EachPlan, isFinalStatus } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { buildPhaseCommitMessage } from '../commit-message.ts';
import type { RunPhases } from '../phase.ts';
import { enterWorktree, getItemOutcome } from './item.ts';
import { createItemJob, runJob } from './job.ts';

/** An item whose own phases are done. */
export interface FinishedItem {
  item: Context;
  commit: string;
  /** Resolves to the item's context inside its worktree on this machine. */
  enter(): Promise<Context>;
}

/** Executes the item's job, locally or on a worker. Resolves to undefined if all of its phases were skipped. */
export async function executeItem(
  item: Context,
  { phases, workers }: EachPlan | CompetePlan,
  runPhases: RunPhases,
): Promise<FinishedItem | undefined> {
  const ownPhases = item.phase.children.filter(({ kind }) => kind !== 'merge');
  const wasDone = ownPhases.length > 0 && ownPhases.every(({ status }) => isFinalStatus(status));
  let worktreeContext = workers ? undefined : await enterWorktree(item);
  if (worktreeContext) await runJob(worktreeContext, createItemJob(item, phases), runPhases);
  else if (workers && !wasDone) await item.workerPool.runItem(item, phases, workers);

  async function getWorktreeContext() {
    if (!worktreeContext) await item.workerPool.restoreSnapshot(item);
    worktreeContext ??= await enterWorktree(item);
    return worktreeContext;
  }
  // A local worktree that was created while the item was blocked must be updated to the worker's result.
  const workspace = worktreeContext?.workspace ?? item.worktrees.workspace(item.path);
  if (workers && workspace.exists) await item.workerPool.restoreSnapshot(item);
  const { commit } = getItemOutcome(item.phase);
  if (!commit) return undefined;
  // The user may have edited the worktree during a pause. The files of a merge in progress stay uncommitted.
  const mayHaveEdits =
    wasDone &&
    workspace.exists &&
    item.workspaceMode.kind !== 'shared' &&
    ownPhases.length === item.phase.children.length;
  return {
    item: worktreeContext ?? item,
    commit: mayHaveEdits ? await workspace.commit(buildPhaseCommitMessage(item, ' (before merging)')) : commit,
    enter: getWorktreeContext,
  };
}
