import type { TimelineSpan } from '@reins/shared-types';

const MAX_WAIT_RATIO = 0.12;

/**
 * Maps a timestamp to a percentage of the width. Long `waits` are compressed, because hours of waiting for the user
 * would otherwise fill the timeline.
 */
export function createTimeScale(startTime: number, endTime: number, waits: TimelineSpan[]) {
  const gaps = waits
    .map((wait) => ({
      start: Math.max(startTime, wait.from),
      length: Math.min(endTime, wait.to ?? endTime) - Math.max(startTime, wait.from),
    }))
    .filter(({ length }) => length > 0);
  const workedMs = gaps.reduce((remainingMs, { length }) => remainingMs - length, endTime - startTime);
  const maxGapMs = Math.max(1000, workedMs * MAX_WAIT_RATIO);
  const compressedGaps = gaps.filter(({ length }) => length > maxGapMs);
  const toCompressedTime = (timestamp: number) =>
    compressedGaps.reduce(
      (elapsedMs, { start, length }) =>
        elapsedMs - Math.min(Math.max(0, timestamp - start), length) * (1 - maxGapMs / length),
      timestamp - startTime,
    );
  return {
    toPercent: (timestamp: number) =>
      Math.min(100, Math.max(0, (toCompressedTime(timestamp) / (toCompressedTime(endTime) || 1)) * 100)),
    isCompressed: compressedGaps.length > 0,
  };
}
