const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const dayFormat = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const dayAndYearFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

const isToday = (timestamp: number) => new Date(timestamp).toDateString() === new Date().toDateString();

export const formatDay = (date: Date) =>
  (date.getFullYear() === new Date().getFullYear() ? dayFormat : dayAndYearFormat).format(date);

export const formatTime = (date: Date) => timeFormat.format(date);

/** The local date, such as 2030-01-31. */
export const toLocalIsoDate = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Formats `timestamp` as a time if it is today, and otherwise as a day. */
export const formatTimeOrDay = (timestamp: number) =>
  isToday(timestamp) ? timeFormat.format(timestamp) : formatDay(new Date(timestamp));

/** Formats `timestamp` as a time if it is today, and otherwise as a day and a time. */
export const formatDayAndTime = (timestamp: number) =>
  (isToday(timestamp) ? '' : `${formatDay(new Date(timestamp))}, `) + timeFormat.format(timestamp);

/** Returns local midnight `dayOffset` days after `isoDate`, such as 2030-01-31. */
export function getLocalMidnight(isoDate: string, dayOffset = 0): Date {
  const midnight = new Date(`${isoDate}T00:00`);
  midnight.setDate(midnight.getDate() + dayOffset);
  return midnight;
}
