/** The only module of the engine that reads the time. `no-direct-time.grit` enforces that. */

import { setTimeout as delay } from 'node:timers/promises';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export interface Stopwatch {
  readonly ms: number;
  stop(): void;
}

/** The time for limits, schedules, expiry and the journal. It is injected, so that a test can advance it. */
export interface Clock {
  now(): number;
  /** Measures elapsed time, excluding system sleep. */
  stopwatch(): Stopwatch;
}

const TICK_INTERVAL_MS = 500;
/** A longer gap between ticks is attributed to system sleep, and is capped at this value. */
const MAX_TICK_MS = 2000;

function startStopwatch(): Stopwatch {
  let totalMs = 0;
  let lastTickTime: number | undefined = performance.now();
  function updateElapsed() {
    if (lastTickTime === undefined) return;
    const now = performance.now();
    totalMs += Math.min(now - lastTickTime, MAX_TICK_MS);
    lastTickTime = now;
  }
  const timer = setInterval(updateElapsed, TICK_INTERVAL_MS).unref();
  return {
    get ms() {
      updateElapsed();
      return Math.round(totalMs);
    },
    stop() {
      updateElapsed();
      clearInterval(timer);
      lastTickTime = undefined;
    },
  };
}

export const systemClock: Clock = { now: Date.now, stopwatch: startStopwatch };

/** Real time, only for comparison with file timestamps and with timestamps that other processes wrote. */
export const getSystemTime = () => Date.now();

/** Real milliseconds since this process started, for pacing polls and for deadlines that another process also counts. */
export const getMonotonicTime = () => performance.now();

/** Waits in real time, between polls or retries. It resolves early, and does not reject, when `signal` aborts. */
export const sleep = (ms: number, options?: { signal?: AbortSignal; ref?: boolean }) =>
  delay(ms, undefined, options).catch(() => {});

/** Resolves like `promise`, or to undefined after `ms` of real time. */
export const waitAtMost = <Value>(promise: Promise<Value>, ms: number) =>
  Promise.race([promise, delay(ms, undefined, { ref: false })]);

const TIMEOUT_POLL_INTERVAL_MS = 250;

/** Aborts `signal` once `clock` has counted `ms` of awake time, unless it is disposed first. */
export function startTimeout(clock: Clock, ms: number) {
  const [elapsed, controller] = [clock.stopwatch(), new AbortController()];
  const timer = setInterval(() => elapsed.ms >= ms && controller.abort(), TIMEOUT_POLL_INTERVAL_MS);
  return {
    signal: controller.signal,
    elapsed,
    [Symbol.dispose]() {
      clearInterval(timer);
      elapsed.stop();
    },
  };
}

/** Calls `callback` each time that `clock` has advanced by a day. It polls, because timers pause while the system sleeps. */
export function repeatDaily(clock: Clock, callback: () => void): Disposable {
  let previousCallAt = clock.now();
  return setInterval(() => {
    if (clock.now() - previousCallAt < DAY_MS) return;
    previousCallAt = clock.now();
    callback();
  }, 60_000).unref();
}

/** `timestamp` in this computer's time zone. */
export function toLocalDateTime(timestamp: number): Temporal.ZonedDateTime {
  const local = Temporal.Instant.fromEpochMilliseconds(timestamp).toZonedDateTimeISO(Temporal.Now.timeZoneId());
  // Temporal reads a POSIX `TZ` such as CST-8 as UTC, whereas `Date` applies its offset.
  const offset = new Date(timestamp).toTimeString().slice(12, 17);
  return local.offset.replace(':', '') === offset ? local : local.withTimeZone(offset);
}

/** The first timestamp after `now` at which the local time is `minuteOfDay` minutes past 00:00. */
export function getNextLocalTime(now: number, minuteOfDay: number): number {
  const [today, time] = [toLocalDateTime(now), new Temporal.PlainTime().add({ minutes: minuteOfDay })];
  const addDays = (days: number) => today.add({ days }).withPlainTime(time).epochMilliseconds;
  return addDays(0) > now ? addDays(0) : addDays(1);
}
