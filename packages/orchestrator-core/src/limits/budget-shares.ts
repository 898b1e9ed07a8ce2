import { findEnclosingItem, findPhase, isWithinPhase } from '@reins/shared-types';
import type { BudgetConsumer } from './budget.ts';

export const MIN_SHARE_USD = 1e-6;

/**
 * Allocates a run's budget before it is spent. A session reserves an equal share of the unallocated amount, reserves
 * another when that is exhausted, and releases the remainder when it ends.
 */
export class BudgetShares {
  /** For each active session, the phase cost at which its share is exhausted. */
  readonly #costLimitByPath = new Map<string, number>();
  readonly #getBudgetUsd: (consumer: BudgetConsumer) => number;

  constructor(getBudgetUsd: (consumer: BudgetConsumer) => number) {
    this.#getBudgetUsd = getBudgetUsd;
  }

  /** Zero means that the session must stop, permanently or until another share is released. */
  getRemainingUsd(consumer: BudgetConsumer): number {
    const { run, path, budgets, concurrency } = consumer;
    const getSpentUsd = (phasePath: string) => findPhase(run.root, phasePath)?.usage.costUsd ?? 0;
    const getUnspentUsd = (phasePath: string) => (this.#costLimitByPath.get(phasePath) ?? 0) - getSpentUsd(phasePath);
    const maxUsd = this.#getBudgetUsd(consumer);
    if (getUnspentUsd(path) >= MIN_SHARE_USD) return Math.min(getUnspentUsd(path), maxUsd);

    // A budget inside this item limits it, but is not part of the pool shared with other items.
    const itemPath = findEnclosingItem(run.root, path)?.path ?? path;
    const sharedBudgets = budgets.filter((budget) => !isWithinPhase(budget.path, itemPath));
    const poolUsd = this.#getBudgetUsd({ run, path, concurrency, budgets: sharedBudgets });
    const otherShares = [...this.#costLimitByPath.keys()].map(getUnspentUsd).filter((usd) => usd >= MIN_SHARE_USD);
    const unallocatedUsd = otherShares.reduce((remainingUsd, usd) => remainingUsd - usd, poolUsd);
    if (unallocatedUsd < MIN_SHARE_USD) return otherShares.length === 0 ? maxUsd : 0;
    const shareUsd = Math.max(MIN_SHARE_USD * 2, unallocatedUsd / Math.max(1, concurrency - otherShares.length));
    this.#costLimitByPath.set(path, getSpentUsd(path) + shareUsd);
    return Math.min(shareUsd, maxUsd);
  }

  release(path: string) {
    this.#costLimitByPath.delete(path);
  }
}
