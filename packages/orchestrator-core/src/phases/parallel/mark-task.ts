import { join, resolve } from 'node:path';
import type { EachPlan } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { createItemTaskSelector, markTasks, taskItemSchema } from '../../tasks/mark-tasks.ts';
import { isOwnedByBeads } from '../../tasks/task-file.ts';
import { getItemOutcome } from './item.ts';

/**
 * Updates the task file after `item` is merged. If the item changed only that file, its task stays open, regardless of
 * the status written there.
 */
export async function markItemTask({ workspace }: Context, item: Context, { items }: EachPlan) {
  if (!('file' in items)) return;
  const file = resolve(workspace.workdir, items.file);
  const [baseTree, resultCommit] = [item.phase.checkpoint?.tree, getItemOutcome(item.phase).commit];
  const changedPaths =
    baseTree && resultCommit ? await listChangedPaths(workspace.repository, baseTree, resultCommit) : [];
  const isDone = changedPaths.some((changedPath) => join(workspace.root, changedPath) !== file);
  markTasks(file, isDone, createItemTaskSelector(taskItemSchema.parse(item.variables.item)));
  if (!isDone) item.writeNote('This item changed no file, so its task stays open.', 'warning');
  else if (isOwnedByBeads(items.file))
    item.writeNote(`Close this issue with bd once the run is merged. Reins doesn't edit ${items.file}.`);
}
