import { z } from 'zod';

const MS_PER_UNIT: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION_PART_PATTERN =
  /(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?|rs?)?|d(?:ays?)?) ?/gi;
const INVALID_DURATION_MESSAGE = 'needs a length of time with its unit, such as 90s, 10m or 1h30m';

/** Parses a duration such as `1h30m` to milliseconds. Returns NaN if `text` is invalid. */
export function parseDuration(text: string): number {
  if (text.trim().replace(DURATION_PART_PATTERN, '') !== '') return Number.NaN;
  let totalMs = 0;
  for (const [, amount, unit = ''] of text.toLowerCase().matchAll(DURATION_PART_PATTERN)) {
    totalMs += Number(amount) * (MS_PER_UNIT[unit] ?? MS_PER_UNIT[unit.charAt(0)] ?? Number.NaN);
  }
  return totalMs;
}

/**
 * A duration, stored as text so that it is displayed as entered. A number without a unit is ambiguous and is rejected.
 */
export const durationSchema = z
  .string(INVALID_DURATION_MESSAGE)
  .refine((text) => parseDuration(text) > 0, INVALID_DURATION_MESSAGE);

const coerceNumber = (value: unknown) =>
  typeof value === 'string' && /^\s*\$?\d*\.?\d+\s*$/.test(value) ? Number(value.replace('$', '')) : value;

const INVALID_DOLLARS_MESSAGE = 'needs an amount of dollars above zero, such as 20 or 0.50';
export const dollarsSchema = z.preprocess(
  coerceNumber,
  z.number(INVALID_DOLLARS_MESSAGE).positive(INVALID_DOLLARS_MESSAGE),
);
export const dollarsOrZeroSchema = z.preprocess(
  coerceNumber,
  z.number('needs an amount of dollars, or 0 for none').min(0),
);

export function createIntegerSchema(min: number, max: number) {
  const message = `needs a whole number from ${min} to ${max}`;
  return z.preprocess(coerceNumber, z.int(message).min(min, message).max(max, message));
}

const TIME_RANGE_PATTERN = /^([01]?\d|2[0-4])(?::([0-5]\d))? ?[-–] ?([01]?\d|2[0-4])(?::([0-5]\d))?$/;

/** Parses a range such as `22:00-06:00` to minutes since midnight. */
export function parseTimeRange(text: string): { from: number; to: number } | undefined {
  const [, fromHour, fromMinute = 0, toHour, toMinute = 0] = TIME_RANGE_PATTERN.exec(text) ?? [];
  const toMinutes = (hour?: string, minute?: string | number) => (Number(hour) * 60 + Number(minute)) % 1440;
  const [startMinute, endMinute] = [toMinutes(fromHour, fromMinute), toMinutes(toHour, toMinute)];
  return fromHour && startMinute !== endMinute ? { from: startMinute, to: endMinute } : undefined;
}
