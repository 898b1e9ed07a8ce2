import { stripVTControlCharacters, styleText } from 'node:util';
import { type PhaseStatus, STATUS_LABELS } from '@reins/shared-types';
import measure from 'fast-string-truncated-width';

/** Removes escape codes and control characters, so that text from agents and files can't control the terminal. */
export const sanitizeForTerminal = (text: string) => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');

export const applyStyle = (style: Parameters<typeof styleText>[0], text: string) => styleText(style, text);
export const dimText = (text: string) => applyStyle('dim', text);
export const formatWarning = (text: string) => applyStyle('yellow', sanitizeForTerminal(text));
export const formatCheckMark = (hasPassed: boolean) => (hasPassed ? applyStyle('green', '✓') : applyStyle('red', '✗'));

/** Joins the lines that are not empty. */
export const joinLines = (...lines: (string | false | null | undefined)[]) => lines.filter(Boolean).join('\n');

export const indentText = (text: string, prefix = '  ') => text.replace(/^(?=.)/gm, prefix);

/** Collapses `text` to one line, truncated to `maxWidth` columns. CJK characters and emoji occupy two columns. */
export function toSingleLine(text: string, maxWidth = 100): string {
  const line = sanitizeForTerminal(text).replace(/\s+/g, ' ').trim();
  const { truncated, index } = measure(line, { limit: maxWidth, ellipsis: '…' });
  return truncated ? `${line.slice(0, index)}…` : line;
}

/** Returns the prefix of a run's `id`, which is enough to identify the run in a command. */
export const toShortId = (id: string) => id.split('-')[0] ?? '';

export const getLastLines = (text: string, lineCount: number) =>
  sanitizeForTerminal(text).trimEnd().split('\n').slice(-lineCount).join('\n');

const STATUS_STYLES = {
  pending: ['○', 'dim'],
  queued: ['◌', 'dim'],
  running: ['●', 'blue'],
  waiting: ['◔', 'yellow'],
  paused: ['‖', 'yellow'],
  interrupted: ['↯', 'yellow'],
  blocked: ['!', 'yellow'],
  succeeded: ['✓', 'green'],
  failed: ['✗', 'red'],
  stopped: ['■', 'dim'],
  skipped: ['–', 'dim'],
} as const;

export function formatStatusLabel(status: PhaseStatus): string {
  const [symbol, color] = STATUS_STYLES[status];
  return applyStyle(color, `${symbol} ${STATUS_LABELS[status]}`);
}

export function formatTable(rows: string[][]): string {
  const getCellWidth = (cell = '') => measure(cell).width;
  const columnWidths = (rows[0] ?? []).map((_, columnIndex) =>
    rows.reduce(
      (maxWidth, row) =>
        row.slice(columnIndex + 1).some(Boolean) ? Math.max(maxWidth, getCellWidth(row[columnIndex])) : maxWidth,
      0,
    ),
  );
  const padCell = (cell: string, columnIndex: number) =>
    cell + ' '.repeat(Math.max(0, (columnWidths[columnIndex] ?? 0) - getCellWidth(cell)));
  return rows.map((row) => row.map(padCell).join('  ').trimEnd()).join('\n');
}

export const printStdout = (text: string) => void process.stdout.write(`${text}\n`);
export const printJson = (value: unknown) => printStdout(JSON.stringify(value, null, 2));
export const printStderr = (text: string) => void process.stderr.write(`${text}\n`);
export const printWarning = (text: string) => printStderr(formatWarning(text));
