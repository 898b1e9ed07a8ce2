import type { AgentPlan, Wait } from '@reins/shared-types';
import type { Overage } from '../agents/driver.ts';
import { chooseModel } from '../agents/model.ts';
import type { Context } from '../context/context.ts';
import { performWait } from '../context/waits.ts';
import type { Billing } from '../limits/overage.ts';

export const OVERAGE_MESSAGE =
  "The plan's usage limit is reached, and further replies would use paid credits. The setting allowOverage permits that.";

export const getBilling = (context: Context, agent: AgentPlan, name: string): Billing => ({
  agent: name,
  credential: context.run.credential,
  model: chooseModel(context, agent, name),
});

/** Returns the time until which a model call for `billing` would use paid credits, unless those are allowed. */
export function getOverageResetTime({ limits, getSettings }: Context, billing: Billing): number | undefined {
  const resetsAt = limits.overage.getResetTime(billing);
  return resetsAt && !getSettings().allowOverage ? resetsAt : undefined;
}

/** The overage handling of one process of the agent `name`. */
export function trackOverage(context: Context, agent: AgentPlan, name: string) {
  let isAnnounced = false;
  return {
    isBlocked: () => getOverageResetTime(context, getBilling(context, agent, name)) !== undefined,
    report(overage: Overage) {
      context.limits.overage.record(getBilling(context, agent, name), overage);
      if (isAnnounced || !context.getSettings().allowOverage) return;
      isAnnounced = true;
      context.writeNote(
        "The plan's usage limit is reached, so this session is using paid credits (allowOverage).",
        'warning',
      );
    },
  };
}

/** Waits for the reset, or until `allowOverage` is set. Resuming clears the limit, because the plan may have changed. */
export async function waitForOverageReset(context: Context, billing: Billing, resetsAt?: number) {
  const wait: Wait = { reason: 'usage-limit', message: OVERAGE_MESSAGE, until: resetsAt };
  context.writeNote(OVERAGE_MESSAGE, 'warning');
  const wasResumed = await performWait(context, wait, () => context.getSettings().allowOverage);
  if (wasResumed) context.limits.overage.clear(billing);
}
