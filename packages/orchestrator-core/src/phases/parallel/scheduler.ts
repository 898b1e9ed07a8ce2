import {
  BLOCK_RULES,
  isActiveStatus,
  isFinalStatus,
  isHaltedStatus,
  isParallelItem,
  isWithinPhase,
  type PhaseState,
} from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { HaltError, toHaltError } from '../../context/halt.ts';

/** How many finished items may wait for their merge, unless `concurrency` is higher. */
const MAX_MERGE_QUEUE_LENGTH = 32;

/** Whether the item has a block that doesn't affect the other items. */
const hasLocalBlock = ({ path, block }: PhaseState) =>
  block !== undefined && !BLOCK_RULES[block.reason].blocksAllItems && isWithinPhase(block.path, path);

/**
 * Runs the items under `parent`, `concurrency` at a time, each once its dependencies have finished. A halted item
 * blocks only its dependants. Resolves to the blocked items when no more progress is possible. `runItem` calls
 * `releaseSlot` once it only waits for other items.
 */
export async function scheduleItems(
  parent: Context,
  concurrency: number,
  runItem: (item: Context, releaseSlot: () => void) => Promise<void>,
): Promise<PhaseState[]> {
  const runningItems = new Map<string, Promise<void>>();
  /** The IDs of the running items that count toward `concurrency`. */
  const activeIds = new Set<string>();
  let fatalError: unknown;

  const getItems = () => parent.phase.children.filter(isParallelItem);

  function getReadyItems(): PhaseState[] {
    const children = getItems();
    if (fatalError || parent.getInterruption()) return [];
    const finishedIds = new Set(children.filter(({ status }) => isFinalStatus(status)).map(({ id }) => id));
    const hasSharedBlock = children.some((item) => item.status === 'blocked' && !hasLocalBlock(item));
    // Each waiting item still occupies a worktree, so their number is bounded.
    const freeSlotCount = Math.min(
      concurrency - activeIds.size,
      concurrency + Math.max(concurrency, MAX_MERGE_QUEUE_LENGTH) - runningItems.size,
    );
    const canStart = ({ status, skipRequest, dependsOn = [] }: PhaseState) =>
      isActiveStatus(status) ||
      (status === 'pending' && (skipRequest || (!hasSharedBlock && dependsOn.every((id) => finishedIds.has(id)))));
    return children.filter((item) => !runningItems.has(item.id) && canStart(item)).slice(0, Math.max(0, freeSlotCount));
  }

  function launchItem({ id }: PhaseState) {
    const unfinishedCount = getItems().filter(({ status }) => !isFinalStatus(status)).length;
    const item = parent.createChild(id).with({ concurrency: Math.min(concurrency, unfinishedCount) });
    const releaseSlot = () => {
      activeIds.delete(id);
      parent.log.notify();
    };
    activeIds.add(id);
    const completion = runItem(item, releaseSlot)
      .catch((error: unknown) => {
        // An error that prevents an item from starting is a run-level error.
        if (item.phase.status === 'pending') throw error;
        item.log.recordHalt(item.path, toHaltError(error, item.path));
      })
      .catch((error: unknown) => {
        fatalError ??= error;
      })
      .finally(() => {
        runningItems.delete(id);
        releaseSlot();
      });
    runningItems.set(id, completion);
  }

  try {
    for (;;) {
      getReadyItems().forEach(launchItem);
      if (runningItems.size === 0) break;
      await parent.log.waitUntil(() => runningItems.size === 0 || getReadyItems().length > 0);
    }
  } finally {
    // No item may still be running when the run is reported as halted.
    await Promise.all(runningItems.values());
  }
  if (fatalError) throw fatalError;
  parent.throwIfInterrupted();
  // A pause was cancelled at the last moment, so the workflow traversal restarts.
  if (getReadyItems().length > 0) throw new HaltError();

  const haltedItems = getItems().filter(({ status }) => isHaltedStatus(status));
  const sharedBlockItem = haltedItems.find((item) => item.block && !hasLocalBlock(item));
  if (sharedBlockItem) throw new HaltError(sharedBlockItem.block);
  if (haltedItems.every(({ block }) => block)) return haltedItems;
  // Only paused items are left to work on, so the run is paused.
  parent.log.record({ type: 'pause.requested', path: '', now: false });
  throw new HaltError();
}
