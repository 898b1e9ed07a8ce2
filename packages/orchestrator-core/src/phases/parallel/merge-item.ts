import { type EachPlan, isFinalStatus } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { getCommitTree, isAncestor } from '../../git/repository.ts';
import { getItemTitle } from '../../workflow/items.ts';
import { runMerge } from '../merging.ts';
import { executePhase } from '../phase.ts';
import type { FinishedItem } from './execute-item.ts';
import { formatConcurrentChangeError } from './item.ts';
import { markItemTask } from './mark-task.ts';

/** Each merge takes two steps: one to create and check it, and one to advance the run's branch. */
const MAX_MERGE_STEPS = 10;

/**
 * Merges and checks one item in its own worktree, where the resolver can fix it, and advances the run's branch. If that
 * branch has moved meanwhile, as when the item was blocked, it merges again. Resolves to whether it needed a fix to
 * pass the checks.
 */
export async function mergeSingleItem(
  parent: Context,
  { item, enter }: FinishedItem,
  plan: EachPlan,
  getCurrentTip: () => Promise<string>,
): Promise<boolean> {
  const { workspace } = parent;
  const { repository } = workspace;

  for (let step = 0; step < MAX_MERGE_STEPS; step++) {
    const merges = item.phase.children.filter(({ kind }) => kind === 'merge');
    const lastMerge = merges.at(-1);
    const tip = await getCurrentTip();
    const isCurrent =
      lastMerge?.merge &&
      (await getCommitTree(repository, lastMerge.merge.theirs)) === (await getCommitTree(repository, tip));
    if (lastMerge?.commit && (isCurrent || (await isAncestor(repository, lastMerge.commit, tip)))) {
      // The user may have changed the files concurrently.
      if (isCurrent && !(await workspace.advance(tip, lastMerge.commit))) continue;
      publishCrashPoint('item landed');
      await markItemTask(parent, item, plan);
      return lastMerge.checks.some(({ passed }) => !passed);
    }

    const worktreeContext = await enter();
    const id =
      lastMerge && !isFinalStatus(lastMerge.status)
        ? lastMerge.id
        : `merge${merges.length > 0 ? `-${merges.length + 1}` : ''}`;
    if (id !== lastMerge?.id) item.record({ type: 'phases.added', phases: [{ id, kind: 'merge' }] });
    const description = `This item's job was: ${getItemTitle(item.variables.item)}\n\nOther items did other jobs at the same time, and their work is being merged in.`;
    await executePhase(worktreeContext.createChild(id), {}, (context) =>
      runMerge(context, { theirs: tip, checks: plan.checks, description, guardedPhases: [plan] }),
    );
  }
  throw item.createBlockError('error', formatConcurrentChangeError(workspace.root));
}
