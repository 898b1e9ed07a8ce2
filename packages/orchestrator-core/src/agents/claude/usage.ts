import type { ModelUsage, Query } from '@anthropic-ai/claude-agent-sdk';
import { addUsage, type Usage, ZERO_USAGE } from '@reins/shared-types';
import { z } from 'zod';

export function sumModelUsage(costUsd: number, models: Record<string, ModelUsage>): Usage {
  return Object.values(models).reduce(
    (sum, model) =>
      addUsage(sum, {
        costUsd: 0,
        inputTokens: model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens,
        outputTokens: model.outputTokens,
      }),
    { ...ZERO_USAGE, costUsd },
  );
}

/** Fetches the session's total between results. Resolves to undefined if the experimental SDK method fails. */
export async function fetchRunningTotal(query: Query): Promise<Usage | undefined> {
  try {
    const { session } = await query.usage_EXPERIMENTAL_MAY_CHANGE_DO_NOT_RELY_ON_THIS_API_YET({ skipBehaviors: true });
    return sumModelUsage(session.total_cost_usd, session.model_usage);
  } catch {
    return undefined;
  }
}

const costReplySchema = z.object({ response: z.object({ text: z.string() }) });

/**
 * Fetches a lower bound of the session's cost, from a summary that rounds it to a cent. Under a subscription login,
 * `fetchRunningTotal` also waits for a strictly rate-limited endpoint, while this makes no network request. The SDK has
 * no method for it.
 */
export async function fetchRoundedCost(query: Query): Promise<number | undefined> {
  if (!('request' in query) || typeof query.request !== 'function') return undefined;
  const reply = costReplySchema.safeParse(await query.request({ subtype: 'get_session_cost' }).catch(() => {}));
  const [, amount, decimals = ''] = /\$(\d+\.(\d+))/.exec(reply.data?.response.text ?? '') ?? [];
  return amount ? Math.max(0, Number(amount) - 0.5 * 10 ** -decimals.length) : undefined;
}
