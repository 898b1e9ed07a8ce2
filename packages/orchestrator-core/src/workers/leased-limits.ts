import { findPhase } from '@reins/shared-types';
import type { Allowance, BudgetConsumer } from '../limits/budget.ts';
import { MIN_SHARE_USD } from '../limits/budget-shares.ts';
import type { Limits } from '../limits/limits.ts';
import type { JobReporter } from './job-reporter.ts';
import type { WorkerLease } from './worker-lease.ts';
/** Creates a worker's limits from the budgets inside its item and the owner's grant. */
export function createLeasedLimits(
  localLimits: Limits,
  lease: WorkerLease,
  itemPath: string,
  reporter: JobReporter,
): Limits {
  const getRemainingUsd = (limitUsd = 0, { run }: BudgetConsumer) =>
    limitUsd - (findPhase(run.root, itemPath)?.usage.costUsd ?? 0);

  function getAllowance(spender: BudgetConsumer): Allowance {
    const localAllowance = localLimits.getAllowance(spender);
    const { block, budgetUntil } = lease.grant ?? {};
    if (block) return { ...block, usd: 0 };
    // Only the owner can declare one of its budgets exhausted.
    return {
      ...localAllowance,
      usd: Math.min(localAllowance.usd, Math.max(getRemainingUsd(budgetUntil, spender), MIN_SHARE_USD)),
    };
  }

  function getRemainingShare(spender: BudgetConsumer): number {
    const grantedUsd = getRemainingUsd(lease.grant?.shareUntil, spender);
    return reporter.hasOverdueCosts || grantedUsd < MIN_SHARE_USD ? 0 : Math.min(grantedUsd, getAllowance(spender).usd);
  }

  return { ...localLimits, getAllowance, shares: { getRemainingUsd: getRemainingShare, release() {} } };
}
