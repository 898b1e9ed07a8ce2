/** @module-tag unit */

import { ZERO_USAGE } from '@reins/shared-types';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageMeter } from '../src/agents/meter.ts';
import { getBreakerStep } from '../src/limits/circuit-breaker.ts';
import { getNextStartTime } from '../src/limits/rate-limit.ts';

const HOUR_MS = 3_600_000;

test('no sliding one-hour window exceeds the start limit, and no start is delayed longer than necessary', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.array(fc.nat(HOUR_MS), { maxLength: 60 }), (limit, gapsMs) => {
      const startTimes = [];
      const countStartsInWindow = (windowEnd) =>
        startTimes.filter((startTime) => startTime > windowEnd - HOUR_MS).length;
      for (const gapMs of gapsMs) {
        const requestedTime = (startTimes.at(-1) ?? 0) + gapMs;
        const grantedTime = getNextStartTime(startTimes, limit, requestedTime);
        expect(grantedTime).toBeGreaterThanOrEqual(requestedTime);
        expect(countStartsInWindow(grantedTime)).toBeLessThan(limit);
        if (grantedTime > requestedTime) expect(countStartsInWindow(grantedTime - 1)).toBe(limit);
        startTimes.push(grantedTime);
      }
      expect(getNextStartTime(startTimes, 0, 5)).toBe(5);
    }),
  );
});

test('the circuit breaker delay never decreases, and it is exhausted after exactly `breakerTrials` trials', async () => {
  const durationArbitrary = fc.integer({ min: 1, max: 600 }).map((seconds) => `${seconds}s`);
  const countArbitrary = fc.integer({ min: 1, max: 20 });
  await fc.assert(
    fc.property(
      fc.record({
        outageBackoff: durationArbitrary,
        breakerCooldown: durationArbitrary,
        breakerThreshold: countArbitrary,
        breakerTrials: countArbitrary,
      }),
      (settings) => {
        const { breakerThreshold, breakerTrials } = settings;
        const steps = Array.from({ length: breakerThreshold + breakerTrials }, (_, index) =>
          getBreakerStep(index + 1, settings),
        );
        expect(steps.map(({ state }) => state)).toEqual([
          ...Array(breakerThreshold - 1).fill('closed'),
          ...Array(breakerTrials).fill('open'),
          'exhausted',
        ]);
        const delaysMs = steps.slice(0, -1).map(({ waitMs }) => waitMs);
        expect(delaysMs).toEqual(delaysMs.toSorted((left, right) => left - right));
      },
    ),
  );
});

test('the default circuit breaker cooldown is 5 minutes and then doubles', () => {
  const defaults = { outageBackoff: '10s', breakerCooldown: '5m', breakerThreshold: 3, breakerTrials: 5 };
  expect([1, 2, 3, 4, 5, 6, 7].map((failureCount) => getBreakerStep(failureCount, defaults).waitMs / 1000)).toEqual([
    10, 20, 300, 600, 1200, 2400, 4800,
  ]);
});

test('running totals are never summed, and neither a zero reading nor a killed process lowers the cost', () => {
  const createUsage = (costUsd) => ({ ...ZERO_USAGE, costUsd });
  const initialMeter = new UsageMeter(ZERO_USAGE);
  expect([0.1, 0.25, 0, 0.25].map((total) => initialMeter.read(createUsage(total)).costUsd)).toEqual([0.1, 0.15, 0, 0]);
  const resumedMeter = new UsageMeter(initialMeter.total);
  expect(
    [resumedMeter.open(createUsage(0.1)), resumedMeter.read(createUsage(0.3))].map(({ costUsd }) => costUsd),
  ).toEqual([0, 0.2]);
  expect(new UsageMeter(createUsage(0.3)).open(createUsage(0.4)).costUsd).toBe(0.1);
  const meterWithoutReadings = new UsageMeter(createUsage(0.3));
  expect(
    [meterWithoutReadings.open(undefined), meterWithoutReadings.read(createUsage(0.5))].map(({ costUsd }) => costUsd),
  ).toEqual([0, 0.2]);
});
