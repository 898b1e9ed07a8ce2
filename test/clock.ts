import { systemClock } from '../packages/orchestrator-core/src/common/clock.ts';

/** Creates a system clock that a test can advance. The engine detects the change within a second. */
export function createAdvanceableClock() {
  let offsetMs = 0;
  return {
    now: () => Date.now() + offsetMs,
    stopwatch() {
      const [systemStopwatch, startOffsetMs] = [systemClock.stopwatch(), offsetMs];
      let stopOffsetMs;
      return {
        get ms() {
          return systemStopwatch.ms + (stopOffsetMs ?? offsetMs) - startOffsetMs;
        },
        stop() {
          systemStopwatch.stop();
          stopOffsetMs ??= offsetMs;
        },
      };
    },
    skip({ minutes }) {
      offsetMs += minutes * 60_000;
    },
  };
}
