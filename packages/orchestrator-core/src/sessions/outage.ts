import { pluralize } from '@reins/shared-types';
import { type Context, getActiveAgentLabel } from '../context/context.ts';
import { performWait } from '../context/waits.ts';
import { getBreakerStep } from '../limits/circuit-breaker.ts';

/** Waits for the circuit breaker's delay, and at least `minDelayMs`. It doesn't consume an attempt. */
export async function waitAfterOutage(context: Context, cause: string, minDelayMs = 0) {
  const message = context.log.mask(cause);
  context.record({ type: 'session.failed', message });
  context.writeNote(message, 'warning');
  const { outageCount } = context.phase;
  const settings = context.getSettings();
  const breakerStep = getBreakerStep(outageCount, settings);
  if (breakerStep.state === 'exhausted') {
    throw context.createBlockError(
      'outage',
      `${message} It has failed ${pluralize(outageCount, 'time')} in a row. Check the network and ${getActiveAgentLabel(context)}'s status, then resume.`,
    );
  }
  const retryAt = context.clock.now() + Math.max(breakerStep.waitMs, minDelayMs);
  if (breakerStep.state === 'closed') await performWait(context, { reason: 'outage', message, until: retryAt });
  else {
    const breakerMessage = `The circuit breaker is open: trial ${breakerStep.trial} of ${settings.breakerTrials} is next.`;
    await performWait(context, { reason: 'breaker', message: `${message} ${breakerMessage}`, until: retryAt });
  }
}

export async function waitForUsageLimitReset(
  context: Context,
  resetsAt = 0,
  message = "The plan's usage limit is reached.",
) {
  // An unknown or past reset time would otherwise cause an endless loop of immediate retries.
  if (resetsAt <= context.clock.now()) return waitAfterOutage(context, message);
  context.writeNote(message, 'warning');
  await performWait(context, { reason: 'usage-limit', message, until: resetsAt });
}
