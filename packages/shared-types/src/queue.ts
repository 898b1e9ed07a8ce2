import type { QueueEntry, ScheduleExecution } from './contract/queue.ts';

/** Parsing and formatting for the queue and schedules. */

export const isUnstarted = ({ status }: QueueEntry) => status === 'waiting' || status === 'failed';

export const NO_DISPATCHER_MESSAGE = 'Nothing is running that would start it. Open the app, or run: reins serve';

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Describes a common `cron` expression in English, and returns any other unchanged. */
export function describeCron(cron: string): string {
  const [, intervalMinutes] = /^\*\/(5|10|15|20|30) \* \* \* \*$/.exec(cron) ?? [];
  if (intervalMinutes) return `Every ${intervalMinutes} minutes`;
  if (cron === '0 * * * *') return 'Every hour';
  const [, minute, hour = '', days] = /^(\d+) (\d+) \* \* (\*|1-5|[0-6])$/.exec(cron) ?? [];
  if (!minute) return cron;
  const dayLabel = WEEKDAYS[Number(days)] ?? (days === '*' ? 'day' : 'weekday');
  const time = new Date(2030, 0, 1, Number(hour), Number(minute)).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return `Every ${dayLabel} at ${time}`;
}

const EXECUTION_OUTCOME_LABELS = {
  started: 'Started',
  succeeded: 'Succeeded',
  nothing: 'Nothing to do',
  skipped: 'Skipped',
  failed: 'Failed',
};

export const formatScheduleExecution = ({ outcome, message }: ScheduleExecution) =>
  [EXECUTION_OUTCOME_LABELS[outcome], message].filter(Boolean).join(': ');
