import { Argument, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { getNextLocalTime } from '@reins/orchestrator-core';
import { createIntegerSchema, dollarsSchema, parseDuration } from '@reins/shared-types';

export function createArgumentParser<Value>(schema: {
  safeParse(text: string): { data?: Value; error?: { issues: { message: string }[] } };
}) {
  return (text: string): Value => {
    const { data, error } = schema.safeParse(text);
    if (data === undefined) throw new InvalidArgumentError(`It ${error?.issues[0]?.message}.`);
    return data;
  };
}

export const parseDollars = createArgumentParser(dollarsSchema);
export const parseCount = createArgumentParser(createIntegerSchema(1, 1_000_000));

export const parseIssueNumber = (text: string) => parseCount(text.replace('#', ''));

export const collectValues = (value: string, previous: string[] = []) => [...previous, value];

export function collectInput(pair: string, previous: Record<string, string> = {}) {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name || value === undefined) throw new InvalidArgumentError('Expected the form name=value.');
  return { ...previous, [name]: value };
}

/** Parses `text` as a delay, the next occurrence of hh:mm, or an ISO date and time. Returns a future timestamp. */
export function parseFutureTime(text: string): number {
  const now = Date.now();
  const delayedDate = new Date(now + parseDuration(text)).getTime();
  if (delayedDate > now) return delayedDate;
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (hours) return getNextLocalTime(now, Number(hours) * 60 + Number(minutes));
  const timestamp = /^\d{4}-\d\d-\d\d[T ]\d/.test(text) ? Date.parse(text) : Number.NaN;
  if (timestamp > now) return timestamp;
  throw new InvalidArgumentError('Expected a future time, such as 90m, 22:30 or 2030-01-31T22:30.');
}

/** Expands `last` to a reference to the latest run of the project in the current directory. */
export const parseRunId = (idPrefix: string) => (idPrefix === 'last' ? `last@${process.cwd()}` : idPrefix);

export const createRunArgument = () =>
  new Argument('<run>', "the run's id, an id prefix, or last").argParser(parseRunId);
export const createJsonOption = () => new Option('--json', 'print JSON');
export const createItemOption = () => new Option('--item <id>', 'apply to one parallel item instead of the whole run');
