import type { EachPlan } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { HaltError } from '../../context/halt.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { withFileGuards } from '../../guards/file-guards.ts';
import { redactDeep } from '../../secrets/redactor.ts';
import { findItems, getItemTitle, outlineItems } from '../../workflow/items.ts';
import { executeItem } from '../parallel/execute-item.ts';
import {
  finishItem,
  getItemOutcome,
  isItemMerged,
  removeWorktrees,
  startItem,
  withWorktree,
} from '../parallel/item.ts';
import { markItemTask } from '../parallel/mark-task.ts';
import { MergeQueue } from '../parallel/merge-queue.ts';
import { createOverlapDetector } from '../parallel/overlap.ts';
import { scheduleItems } from '../parallel/scheduler.ts';
import type { RunPhases } from '../phase.ts';

/** Runs an `each` phase: the same job for every item, in parallel, and merges the results. */
export async function runEach(context: Context, plan: EachPlan, runPhases: RunPhases): Promise<number> {
  const { log, path, variables, workspace } = context;
  // Read-only items share the run's worktree, which is guarded once for all of them.
  const isShared = plan.readOnly && !plan.workers;
  if (context.phase.children.length === 0) {
    const itemValues = findItems(plan, variables, workspace.workdir);
    // Events are sent to every device, so they contain only masked items.
    const outlines = outlineItems(redactDeep(itemValues, log.mask));
    const phases = isShared ? outlines : outlines.map((outline) => withWorktree(context, outline));
    log.transaction(() => {
      const items = log.saveResult(path, { text: '', output: itemValues }, { collected: true });
      context.record({ type: 'phases.added', phases, items });
    });
  }
  const values = log.readItemValues(context.phase);
  const shared = isShared && context.phase.checkpoint;
  const parent = shared ? context.with({ workspaceMode: { kind: 'shared', checkpoint: shared } }) : context;
  const mergeQueue = new MergeQueue(parent, plan);
  const recordChangedFiles = createOverlapDetector(parent);

  async function runItem(item: Context, releaseSlot: () => void) {
    await startItem(parent, item);
    const { id, checkpoint, skipRequest } = item.phase;
    const value = values[context.phase.children.findIndex((child) => child.id === id)];
    const itemWithValue = item.with({ variables: { ...item.variables, item: value } });
    if (skipRequest === 'phase') {
      if (await isItemMerged(parent, item)) {
        item.writeNote('This item had been merged before it was skipped.', 'warning');
        await markItemTask(parent, itemWithValue, plan);
        return finishItem(item, getItemOutcome(item.phase));
      }
      await item.workerPool.restoreSnapshot(item);
      return item.record({ type: 'phase.finished', skippedBy: 'person' });
    }
    const onEdit = (file: string) => recordChangedFiles(id, [file]);
    const finishedItem = await executeItem(itemWithValue.with({ onEdit }), plan, runPhases);
    if (!plan.readOnly && checkpoint && finishedItem) {
      recordChangedFiles(id, await listChangedPaths(workspace.repository, checkpoint.tree, finishedItem.commit));
      releaseSlot();
      await mergeQueue.merge(finishedItem);
    }
    await finishItem(finishedItem?.item ?? item, getItemOutcome(item.phase));
  }

  const runAllItems = () => scheduleItems(parent, plan.parallel, runItem);
  const [blockedItem] = isShared
    ? (await withFileGuards(context, { readOnly: true, protect: [], rules: [] }, runAllItems)).result
    : await runAllItems();
  if (blockedItem) throw new HaltError(blockedItem.block);
  await removeWorktrees(context);

  const output = context.phase.children.map((item, index) => ({
    id: item.id,
    title: getItemTitle(values[index]) || item.id,
    ...log.readPhaseResult(item),
  }));
  const text = output.map((item) => `## ${item.title}\n\n${item.text}`).join('\n\n');
  return log.saveResult(path, { text, output }, { collected: true });
}
