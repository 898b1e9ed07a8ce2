import { getErrorMessage } from '@reins/shared-types';
import { Cron } from 'croner';
import { ReinsError } from '../common/errors.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';

export const getHostTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Returns the next `count` trigger times. A time skipped by daylight saving triggers at the transition, and a repeated
 * time triggers once.
 */
export function getNextTriggerTimes(
  { cron, timeZone = getHostTimeZone() }: { cron: string; timeZone?: string },
  afterTimestamp: number,
  count = 1,
): number[] {
  if (!tryOrUndefined(() => new Intl.DateTimeFormat('en', { timeZone })))
    throw new ReinsError(`"${timeZone}" is not a time zone. Give one such as Europe/Berlin.`);
  const createCronError = (reason: string) =>
    new ReinsError(
      `"${cron}" is not a schedule: ${reason}. Give minute, hour, day, month and weekday, such as "30 2 * * 1-5".`,
    );
  if (!cron.startsWith('@') && (cron.split(/\s+/).length !== 5 || cron.includes(':')))
    throw createCronError('it needs five fields');
  let times: Date[];
  try {
    times = new Cron(cron, { timezone: timeZone, mode: '5-part' }).nextRuns(count, new Date(afterTimestamp));
  } catch (error) {
    throw createCronError(getErrorMessage(error).replace(/^\w+: |\.$/g, ''));
  }
  if (times.length === 0) throw createCronError('it matches no date');
  return times.map(Number);
}
