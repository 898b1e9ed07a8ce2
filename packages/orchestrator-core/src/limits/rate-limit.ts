import { HOUR_MS } from '../common/clock.ts';

/**
 * Returns the earliest time at which a session may start, so that no sliding one-hour window contains more than
 * `maxPerHour` starts.
 */
export function getNextStartTime(startTimes: number[], maxPerHour: number, now: number): number {
  const limitingStartTime = maxPerHour === 0 ? undefined : startTimes.toSorted((a, b) => b - a)[maxPerHour - 1];
  return limitingStartTime === undefined ? now : Math.max(now, limitingStartTime + HOUR_MS);
}
