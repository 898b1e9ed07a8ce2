import { expect, onTestFinished, test, vi } from 'vitest';
import { createAdvanceableClock } from '../../../test/clock.ts';
import { getNextLocalTime, startTimeout, toLocalDateTime } from '../src/common/clock.ts';

function setTimeZone(timeZone) {
  vi.stubEnv('TZ', timeZone);
  onTestFinished(() => vi.unstubAllEnvs());
}

test.each([
  ['Europe/Berlin', '2030-03-30T12:00Z', 9 * 60, '2030-03-31T07:00Z'],
  ['Europe/Berlin', '2030-03-30T12:00Z', 2 * 60 + 30, '2030-03-31T01:30Z'],
  ['Europe/Berlin', '2030-03-30T23:00Z', 0, '2030-03-31T22:00Z'],
  ['CST-8', '2030-03-30T12:00Z', 21 * 60, '2030-03-30T13:00Z'],
])('in %s after %s, minute %i of the day is next at %s', (timeZone, now, minuteOfDay, expected) => {
  setTimeZone(timeZone);
  expect(getNextLocalTime(Date.parse(now), minuteOfDay)).toBe(Date.parse(expected));
});

test('a POSIX TZ gives the local date', () => {
  setTimeZone('CST-8');
  expect(toLocalDateTime(Date.parse('2030-03-30T17:00Z')).toPlainDate().toString()).toBe('2030-03-31');
});

test('a timeout follows the injected clock, unless it has been disposed', async () => {
  const clock = createAdvanceableClock();
  const disposed = startTimeout(clock, 60_000);
  using active = startTimeout(clock, 60_000);
  disposed[Symbol.dispose]();
  clock.skip({ minutes: 1 });
  await expect.poll(() => active.signal.aborted).toBe(true);
  expect(disposed.signal.aborted).toBe(false);
});
