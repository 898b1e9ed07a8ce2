/**
 * Selects the waiting items that are checked together as a train. A failing train is bisected until the failing item is
 * isolated. After that, trains grow only with the number of consecutive passing items, so that checks are not wasted
 * when most items fail.
 */
export class TrainSelector {
  /** The items that have failed together. */
  #suspectIds: string[] = [];
  #maxTrainSize = Number.POSITIVE_INFINITY;
  #consecutivePassCount = 0;

  selectNext(waitingIds: string[]): string[] {
    this.#suspectIds = this.#suspectIds.filter((id) => waitingIds.includes(id));
    const { length } = this.#suspectIds;
    return length > 0 ? this.#suspectIds.slice(0, Math.ceil(length / 2)) : waitingIds.slice(0, this.#maxTrainSize);
  }

  recordFailure(trainIds: string[]) {
    this.#suspectIds = trainIds;
  }

  /** `wasFixed` means that an item failed alone, and passed only after the resolver fixed it. */
  recordMerge(trainIds: string[], wasFixed = false) {
    const wasSuspect = trainIds.some((id) => this.#suspectIds.includes(id));
    this.#suspectIds = wasFixed ? [] : this.#suspectIds.filter((id) => !trainIds.includes(id));
    // A failure that bisection attributes to no item also resets the train size.
    if (wasFixed || (wasSuspect && this.#suspectIds.length === 0)) {
      this.#maxTrainSize = Math.max(1, this.#consecutivePassCount * 2);
      this.#consecutivePassCount = 0;
    } else {
      this.#consecutivePassCount += trainIds.length;
      this.#maxTrainSize = Math.max(this.#maxTrainSize, this.#consecutivePassCount * 2);
    }
  }
}
