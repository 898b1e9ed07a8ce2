/** @module-tag unit */

import { getModelPrice, sumUsage, ZERO_USAGE } from '@reins/shared-types';
import { expect, test } from 'vitest';
import { UsageReporter } from '../src/agents/acp/usage-reporter.ts';
import { systemClock } from '../src/common/clock.ts';

/** Calls `reportUsage` with a `UsageReporter` and returns the usage increases that it records. */
function recordIncreases(reportUsage, price) {
  const increases = [];
  const delegate = { clock: systemClock, getWaitedMs: () => 0, reportUsage: ({ usage }) => increases.push(usage) };
  const reporter = new UsageReporter(ZERO_USAGE, 'model', delegate);
  reporter.setModel('model', getModelPrice({ price }));
  reportUsage(reporter);
  reporter.close();
  return increases;
}

const TOKENS = { inputTokens: 100_000, outputTokens: 10_000, totalTokens: 110_000 };

test.each([
  [undefined, { costUsd: 1, estimatedUsd: 1 }],
  ['1/10', { costUsd: 0.2 }],
  ['0/0', { costUsd: 0 }],
])("computes the cost of a turn's tokens at price %s", (price, expectedCost) => {
  const increases = recordIncreases((reporter) => {
    reporter.recordReplies(1);
    reporter.handleUpdate({ used: 100_000, size: 1e6 }, true);
    reporter.endTurn(TOKENS, true);
  }, price);
  expect(sumUsage(increases)).toEqual({ ...expectedCost, inputTokens: 100_000, outputTokens: 10_000 });
});

test("estimates every reply at the last reply's cost when the agent reports only that reply's tokens and no cost", () => {
  const increases = recordIncreases((reporter) => {
    reporter.recordReplies(3);
    reporter.handleUpdate({ used: 100_000, size: 1e6, cost: { amount: 0, currency: 'USD' } }, false);
    reporter.endTurn(TOKENS, false);
  });
  expect(sumUsage(increases)).toMatchObject({ costUsd: 3, estimatedUsd: 3 });
});

test.each([
  [2, [2, undefined]],
  [0.2, [0.5, 0.3]],
])('reconciles an estimate of $0.50 with a reported total of $%d without decreasing the cost', (amount, expected) => {
  const increases = recordIncreases((reporter) => {
    reporter.handleUpdate({ used: 100_000, size: 1e6 }, true);
    reporter.handleUpdate({ used: 100_000, size: 1e6, cost: { amount, currency: 'USD' } }, true);
  });
  const { costUsd, estimatedUsd } = sumUsage(increases);
  expect([costUsd, estimatedUsd]).toEqual(expected);
  expect(increases.filter((usage) => usage.costUsd < 0)).toEqual([]);
});
