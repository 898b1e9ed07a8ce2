import { isFinalStatus, listActivePhases, listOpenAgentRequests, type RunState } from '@reins/shared-types';

/** Counts a run's idle time against `--max-wait`: while it is queued, or waits for a timer or a user. */
export class WaitBudget {
  #remainingMs: number;
  #idleSince?: number;

  constructor(budgetMs = Number.POSITIVE_INFINITY) {
    this.#remainingMs = budgetMs;
  }

  /** Whether the budget is exhausted, or will be before the current wait ends. Call it on changes and on a timer. */
  isExhausted(run: RunState, now: number): boolean {
    this.#remainingMs -= now - (this.#idleSince ?? now);
    const isIdle = run.status === 'running' ? listOpenAgentRequests(run).length > 0 : !isFinalStatus(run.status);
    this.#idleSince = isIdle ? now : undefined;
    return isIdle && Math.max(0, getEarliestWaitEnd(run) - now) >= this.#remainingMs;
  }
}

/** Returns the timestamp at which the first waiting phase or parallel item resumes, or 0 if unknown. */
function getEarliestWaitEnd({ root }: RunState): number {
  const waitEndTimes = listActivePhases(root).map(({ wait }) => wait?.until ?? 0);
  return waitEndTimes.length > 0 ? Math.min(...waitEndTimes) : 0;
}
