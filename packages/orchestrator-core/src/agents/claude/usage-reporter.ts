import type { Query, SDKResultMessage } from '@anthropic-ai/claude-agent-sdk';
import { type Usage, ZERO_USAGE } from '@reins/shared-types';
import type { Stopwatch } from '../../common/clock.ts';
import type { AgentDelegate, ProcessRequest } from '../driver.ts';
import { UsageMeter } from '../meter.ts';
import type { TranscriptWriter } from './transcript/transcript-writer.ts';
import { fetchRoundedCost, fetchRunningTotal, sumModelUsage } from './usage.ts';

const ROUNDING_TOLERANCE_USD = 0.01;

/** Reports the cost, turn count and working time of one Claude Code process after each reply. */
export class UsageReporter {
  readonly stopwatch: Stopwatch;
  readonly #meter: UsageMeter;
  readonly #writer: TranscriptWriter;
  readonly #model: string;
  readonly #delegate: AgentDelegate;
  #reportedTurnCount = 0;
  #reportedMs = 0;
  #contextWindow?: number;
  #hasSubscription = false;
  #isClosed = false;

  constructor({ recordedTotal, model }: ProcessRequest, writer: TranscriptWriter, delegate: AgentDelegate) {
    this.stopwatch = delegate.clock.stopwatch();
    this.#meter = new UsageMeter(recordedTotal);
    this.#writer = writer;
    this.#model = model;
    this.#delegate = delegate;
  }

  get unreportedMs(): number {
    return Math.max(0, this.stopwatch.ms - this.#delegate.getWaitedMs() - this.#reportedMs);
  }

  /** Resolves to whether this Claude Code executable reports a running total. */
  async open(query: Query, hasSubscription: boolean): Promise<boolean> {
    this.#hasSubscription = hasSubscription;
    const total = await this.#fetchTotal(query);
    const recordedTotal = this.#meter.total;
    const matchesRecordedTotal =
      hasSubscription && total && Math.abs(total.costUsd - recordedTotal.costUsd) <= ROUNDING_TOLERANCE_USD;
    this.#reportIfChanged(this.#meter.open(matchesRecordedTotal ? recordedTotal : total));
    return total !== undefined;
  }

  /** Reports the usage since the last read. Resolves to whether Claude Code still reports a running total. */
  async read(query: Query): Promise<boolean> {
    const total = await this.#fetchTotal(query);
    if (!this.#isClosed) this.#reportIfChanged(this.#meter.read(total));
    return total !== undefined;
  }

  /**
   * Fetches the session's running total. Under a subscription login it is only a rounded cost: the token counts and the
   * exact cost arrive with the result.
   */
  async #fetchTotal(query: Query): Promise<Usage | undefined> {
    if (!this.#hasSubscription) return fetchRunningTotal(query);
    const costUsd = await fetchRoundedCost(query);
    return costUsd === undefined ? undefined : { ...this.#meter.total, costUsd };
  }

  handleResult({ total_cost_usd, modelUsage }: SDKResultMessage) {
    this.#contextWindow = modelUsage[this.#writer.model]?.contextWindow ?? this.#contextWindow;
    this.#reportIfChanged(this.#meter.read(sumModelUsage(total_cost_usd, modelUsage)));
  }

  close() {
    this.#isClosed = true;
    this.stopwatch.stop();
    this.#report(ZERO_USAGE);
  }

  #reportIfChanged(usage: Usage) {
    if (usage.inputTokens > 0 || usage.costUsd > 0 || this.#writer.turnCount > this.#reportedTurnCount)
      this.#report(usage);
  }

  #report(usage: Usage) {
    const { turnCount, contextTokens, hasCompletedReply } = this.#writer;
    const [turns, ms] = [turnCount - this.#reportedTurnCount, this.unreportedMs];
    this.#reportedTurnCount = turnCount;
    this.#reportedMs += ms;
    this.#writer.hasCompletedReply = false;
    this.#delegate.reportUsage({
      usage,
      total: this.#meter.total,
      turns,
      ms,
      model: this.#model,
      contextTokens,
      contextWindow: this.#contextWindow,
      replied: hasCompletedReply,
    });
  }
}
