import { parseDuration, type Settings } from '@reins/shared-types';

type BreakerSettings = Pick<Settings, 'outageBackoff' | 'breakerThreshold' | 'breakerCooldown' | 'breakerTrials'>;

export type BreakerStep =
  { state: 'closed'; waitMs: number } | { state: 'open'; waitMs: number; trial: number } | { state: 'exhausted' };

/**
 * Returns the circuit breaker's step after `failureCount` consecutive outage failures. The count is the breaker's
 * entire state: the reducer increments it on each failure and resets it on the first complete reply.
 */
export function getBreakerStep(failureCount: number, settings: BreakerSettings): BreakerStep {
  const cooldownMs = parseDuration(settings.breakerCooldown);
  const failedTrialCount = failureCount - settings.breakerThreshold;
  if (failedTrialCount >= settings.breakerTrials) return { state: 'exhausted' };
  if (failedTrialCount >= 0)
    return { state: 'open', waitMs: cooldownMs * 2 ** failedTrialCount, trial: failedTrialCount + 1 };
  const backoffMs = parseDuration(settings.outageBackoff) * 2 ** (failureCount - 1);
  return { state: 'closed', waitMs: Math.min(cooldownMs, backoffMs) };
}
