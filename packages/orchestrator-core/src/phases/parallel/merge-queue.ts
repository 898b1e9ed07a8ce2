import { join, resolve } from 'node:path';
import { type EachPlan, formatTruncatedList, type Wait } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { waitWhile } from '../../context/waits.ts';
import { listChangedPaths } from '../../git/diff.ts';
import type { FinishedItem } from './execute-item.ts';
import { commitWorkInProgress } from './item.ts';
import { markItemTask } from './mark-task.ts';
import { mergeSingleItem } from './merge-item.ts';
import { assembleTrain, checkTrain, mergeTrain, type Train } from './train.ts';
import { TrainSelector } from './train-selector.ts';

const MERGE_QUEUE_WAIT: Wait = { reason: 'slot', message: 'Finished, and waiting for its turn to merge.' };

/** Merges finished items into the run's branch, which only ever moves to a commit that has passed the checks. */
export class MergeQueue {
  readonly #parent: Context;
  readonly #plan: EachPlan;
  readonly #trainSelector = new TrainSelector();
  /** In arrival order. The head item performs the merge for all items in its train. */
  readonly #queue = new Map<string, FinishedItem>();
  /** Settles when the train merge in progress, if any, has finished. */
  #pendingMerge: Promise<unknown> = Promise.resolve();
  /** The tip of the run's branch after the queue's last update. */
  #tip?: string;
  /** Set when the run's files changed during a train merge. The next item is then merged alone, with a retry limit. */
  #hadConcurrentChange = false;

  constructor(parent: Context, plan: EachPlan) {
    this.#parent = parent;
    this.#plan = plan;
  }

  async merge(finishedItem: FinishedItem) {
    const { item } = finishedItem;
    const queue = this.#queue;
    const isMerged = () => !queue.has(item.path);
    queue.set(item.path, finishedItem);
    try {
      while (!isMerged()) {
        await waitWhile(item, () =>
          isMerged() || queue.keys().next().value === item.path ? undefined : MERGE_QUEUE_WAIT,
        );
        if (!isMerged()) await this.#processHead(finishedItem);
      }
    } catch (error) {
      // An item that is paused or skipped during its merge still counts as merged.
      await this.#pendingMerge;
      if (!isMerged()) throw error;
    } finally {
      queue.delete(item.path);
      this.#parent.log.notify();
    }
  }

  async #processHead(head: FinishedItem) {
    const [parent, plan] = [this.#parent, this.#plan];
    head.item.throwIfInterrupted();
    const hasChecks = plan.checks.length > 0;
    const baseCommit = await this.#commitCurrentTip();
    const selectedItems = hasNoMergePhase(head) && !this.#hadConcurrentChange ? this.#selectTrainItems() : [];
    this.#hadConcurrentChange = false;
    // A single item is checked in its own worktree, which is already set up.
    const train =
      selectedItems.length > (hasChecks ? 1 : 0) ? await assembleTrain(parent, baseCommit, selectedItems) : undefined;
    const paths = train?.members.map(({ item }) => item.path) ?? [];
    if (!train || paths[0] !== head.item.path || (hasChecks && paths.length === 1)) {
      const wasFixed = await mergeSingleItem(parent, head, plan, () => this.#commitCurrentTip());
      this.#trainSelector.recordMerge([head.item.path], wasFixed);
      this.#tip = await parent.workspace.getFinishedCommit();
      this.#queue.delete(head.item.path);
      return;
    }
    const checkResult = hasChecks ? await checkTrain(parent, train, plan) : train;
    if (checkResult === 'failed') return this.#trainSelector.recordFailure(paths);
    // The remaining items have not been checked without an item that was paused or skipped meanwhile.
    const isDequeued = (item: Context) => item.getInterruption() || this.#queue.get(item.path)?.item !== item;
    if (checkResult === 'interrupted' || train.members.some(({ item }) => isDequeued(item))) return;
    const pendingMerge = this.#mergeTrain(checkResult, paths);
    this.#pendingMerge = pendingMerge.catch(() => {});
    await pendingMerge;
  }

  /** Also commits the user's changes in the run's worktree, with a warning, because they may break the next merge. */
  async #commitCurrentTip(): Promise<string> {
    const tip = await commitWorkInProgress(this.#parent);
    const { workspace, writeNote } = this.#parent;
    const { items } = this.#plan;
    const taskFile = 'file' in items && resolve(workspace.workdir, items.file);
    const previousTip = (workspace.worktree && this.#tip) || tip;
    const changedPaths = previousTip === tip ? [] : await listChangedPaths(workspace.repository, previousTip, tip);
    const editedPaths = changedPaths.filter((file) => join(workspace.root, file) !== taskFile);
    this.#tip = tip;
    if (editedPaths.length === 0) return tip;
    const summary = `${formatTruncatedList(editedPaths)} changed in the run's own worktree, and no item did that.`;
    writeNote(`${summary} The change is committed unchecked, and is part of the next merge's checks.`, 'warning');
    return tip;
  }

  #selectTrainItems(): FinishedItem[] {
    const waitingItems = [...this.#queue.values()].filter(
      (entry) => hasNoMergePhase(entry) && !entry.item.getInterruption(),
    );
    return this.#trainSelector
      .selectNext(waitingItems.map(({ item }) => item.path))
      .flatMap((path) => this.#queue.get(path) ?? []);
  }

  async #mergeTrain(train: Train, paths: string[]) {
    this.#hadConcurrentChange = !(await mergeTrain(this.#parent, train));
    if (this.#hadConcurrentChange) return;
    this.#tip = await this.#parent.workspace.getFinishedCommit();
    for (const { item } of train.members) await markItemTask(this.#parent, item, this.#plan);
    for (const path of paths) this.#queue.delete(path);
    this.#trainSelector.recordMerge(paths);
    this.#parent.log.notify();
  }
}

const hasNoMergePhase = ({ item }: FinishedItem) => item.phase.children.every(({ kind }) => kind !== 'merge');
