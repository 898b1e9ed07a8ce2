import type { Usage as TokenUsage, UsageUpdate } from '@agentclientprotocol/sdk/unstable';
import { addUsage, DEFAULT_PRICE, type Price, type Usage, ZERO_USAGE } from '@reins/shared-types';
import type { Stopwatch } from '../../common/clock.ts';
import type { AgentDelegate } from '../driver.ts';

/**
 * Reports the usage of one process. The cost is the agent's own figure if it reports one, and otherwise its tokens at
 * the user's price, or at `DEFAULT_PRICE` as an estimate. Until one of these covers a reply in full, that reply counts
 * as unpriced.
 */
export class UsageReporter {
  readonly stopwatch: Stopwatch;
  readonly #delegate: AgentDelegate;
  #model: string;
  #price?: Price;
  #total: Usage;
  #reportedMs = 0;
  #context = { used: 0, size: 0 };
  /** The usage reported so far for this turn. */
  #turnUsage = ZERO_USAGE;
  /** How many of this process's replies have no cost yet. */
  #unpricedReplyCount = 0;
  #hasReportedCost = false;

  constructor(initialTotal: Usage, model: string, delegate: AgentDelegate) {
    this.stopwatch = delegate.clock.stopwatch();
    this.#total = initialTotal;
    this.#model = model;
    this.#delegate = delegate;
  }

  get unreportedMs(): number {
    return Math.max(0, this.stopwatch.ms - this.#delegate.getWaitedMs() - this.#reportedMs);
  }

  setModel(model: string, price?: Price) {
    this.#model = model;
    this.#price = price;
  }

  recordReplies(turnCount: number) {
    this.#report({ ...ZERO_USAGE, unpriced: turnCount }, turnCount);
  }

  /** Processes a usage update. One arrives after each model call if `isPerCall`, and otherwise only after a turn. */
  handleUpdate({ used, size, cost }: UsageUpdate, isPerCall: boolean) {
    const cachedTokens = Math.min(used, this.#context.used);
    this.#context = { used, size };
    // `cost.amount` is the session's total. An agent reports zero for a model with an unknown price.
    if (cost?.currency === 'USD' && cost.amount > 0) {
      this.#hasReportedCost = true;
      const increase = cost.amount - this.#total.costUsd;
      // The total cost never decreases, so any amount counted above the reported total remains an estimate.
      const { estimatedUsd = 0 } = this.#total;
      const confirmedUsd = Math.max(0, estimatedUsd - Math.max(0, -increase));
      if (increase > 0 || confirmedUsd > 0)
        this.#report({
          ...ZERO_USAGE,
          costUsd: Math.max(0, increase),
          estimatedUsd: -confirmedUsd,
          unpriced: -this.#unpricedReplyCount,
        });
    } else if (isPerCall && !this.#hasReportedCost) {
      // A lower bound for the call's cost. The remainder is reported at the end of the turn, unless that is aborted.
      const { cached, input } = this.#price ?? DEFAULT_PRICE;
      const costUsd = cachedTokens * cached + (used - cachedTokens) * input;
      this.#report({ ...ZERO_USAGE, inputTokens: used, ...this.#toCost(costUsd) });
    }
  }

  /**
   * Reports the difference between the turn's token counts and the updates so far. Unless `coversWholeTurn`, `tokens`
   * covers only the last reply, whose context is the largest, and every reply of the turn is estimated at its cost.
   */
  endTurn(tokens: TokenUsage | null | undefined, coversWholeTurn: boolean) {
    if (tokens?.totalTokens) {
      const inputTokens = countInputTokens(tokens);
      const outputTokens = Math.max(tokens.outputTokens ?? 0, tokens.totalTokens - inputTokens);
      const turnUsage = { ...ZERO_USAGE, inputTokens, outputTokens };
      const { costUsd: _, estimatedUsd: __, unpriced, ...tokenUsage } = addUsage(turnUsage, this.#turnUsage, -1);
      const replyCount = coversWholeTurn ? 1 : Math.max(1, this.#turnUsage.unpriced ?? 0);
      const turnUsd = replyCount * calculateCost(turnUsage, tokens.cachedReadTokens ?? 0, this.#price ?? DEFAULT_PRICE);
      const cost = this.#toCost(Math.max(0, turnUsd - this.#turnUsage.costUsd), !coversWholeTurn);
      this.#report(this.#hasReportedCost ? { ...tokenUsage, costUsd: 0 } : { ...tokenUsage, ...cost, unpriced });
    }
    this.#turnUsage = ZERO_USAGE;
  }

  close() {
    this.stopwatch.stop();
    this.#report(ZERO_USAGE);
  }

  #toCost(costUsd: number, isExtrapolated = false) {
    return { costUsd, estimatedUsd: isExtrapolated || !this.#price ? costUsd : 0 };
  }

  #report(increase: Usage, turnCount = 0) {
    const [usage, elapsedMs] = [addUsage(ZERO_USAGE, increase), this.unreportedMs];
    this.#reportedMs += elapsedMs;
    this.#unpricedReplyCount += usage.unpriced ?? 0;
    this.#total = addUsage(this.#total, usage);
    this.#turnUsage = addUsage(this.#turnUsage, usage);
    this.#delegate.reportUsage({
      usage,
      total: this.#total,
      turns: turnCount,
      ms: elapsedMs,
      model: this.#model,
      contextTokens: this.#context.used,
      contextWindow: this.#context.size || undefined,
      replied: turnCount > 0,
    });
  }
}

/** All input tokens, cached ones included. Some agents count those among the input, and some separately. */
function countInputTokens(tokens: TokenUsage): number {
  const { totalTokens, inputTokens, outputTokens, cachedReadTokens, cachedWriteTokens } = tokens;
  const maxInputTokens = totalTokens - (outputTokens ?? 0);
  if (typeof inputTokens !== 'number') return maxInputTokens;
  const totalInputTokens = inputTokens + (cachedReadTokens ?? 0) + (cachedWriteTokens ?? 0);
  return totalInputTokens <= maxInputTokens ? totalInputTokens : inputTokens;
}

const calculateCost = ({ inputTokens, outputTokens }: Usage, cachedTokens: number, price: Price) =>
  (inputTokens - cachedTokens) * price.input + cachedTokens * price.cached + outputTokens * price.output;
