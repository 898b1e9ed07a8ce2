import { addUsage, type Usage, ZERO_USAGE } from '@reins/shared-types';

/** Converts an agent's running totals, which must never be summed, into increments. */
export class UsageMeter {
  total: Usage;

  /** `recordedTotal` is the session's total as last recorded in the journal. */
  constructor(recordedTotal: Usage) {
    this.total = recordedTotal;
  }

  /**
   * Accepts a process's first `total`, and returns the increase. It exceeds the recorded total if the last reply before
   * a crash was never journaled, and that reply is then counted. It is lower if the agent was killed before it saved.
   */
  open(total: Usage | undefined): Usage {
    const increase = this.read(total);
    this.total = total ?? this.total;
    return increase;
  }

  /**
   * Takes a new total, and returns the increase. A lower one is ignored, because error results may report zero and
   * readings may arrive out of order.
   */
  read(total: Usage | undefined): Usage {
    const increase = total && addUsage(total, this.total, -1);
    if (!total || !increase || increase.costUsd < 0 || increase.inputTokens < 0 || increase.outputTokens < 0)
      return ZERO_USAGE;
    this.total = total;
    return increase;
  }
}
