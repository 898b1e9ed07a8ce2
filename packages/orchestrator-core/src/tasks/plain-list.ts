import { ReinsError } from '../common/errors.ts';

const LIST_MARKER_PATTERN = /^(?:[-*+•◦–]|\d+[.)])(?:\s+|$)/;
const CHECKBOX_PATTERN = /^\s*(?:[-*+]|\d+[.)])\s+\[.?\]/m;

export const hasCheckboxes = (text: string) => CHECKBOX_PATTERN.test(text);

/**
 * Parses a pasted list: one task per line, with or without bullets or numbers. A further indented line continues the
 * previous task. Headings are not tasks, and neither is a line that introduces bullets with a colon.
 */
export function parsePlainList(text: string): string[] {
  if (text.includes('\0')) throw new ReinsError('The list is not UTF-8 text. Save it as UTF-8.');
  const lines = text.split(/\r\n?|\n/).filter((line) => !/^\s*(#+ .*|[-*_=]{3,})?\s*$/.test(line));
  const getIndent = (line: string) => line.length - line.trimStart().length;
  const commonIndent = lines.reduce((indent, line) => Math.min(indent, getIndent(line)), Number.POSITIVE_INFINITY);
  const isBulleted = lines.some((line) => LIST_MARKER_PATTERN.test(line.slice(commonIndent)));
  const tasks: string[] = [];
  for (const rawLine of lines) {
    const line = rawLine
      .replace(/^\uFEFF/, '')
      .slice(commonIndent)
      .trimEnd();
    if (isBulleted && getIndent(line) === 0 && !LIST_MARKER_PATTERN.test(line)) {
      if (line.endsWith(':')) continue;
      throw new ReinsError(
        `"${line.slice(0, 60)}" has no bullet, while other lines do. Give every task a bullet, and indent what belongs to one.`,
      );
    }
    const isContinuation = tasks.length > 0 && getIndent(line) > 0;
    tasks.push(isContinuation ? `${tasks.pop()}\n${line}` : line.trim().replace(LIST_MARKER_PATTERN, ''));
  }
  return tasks.filter(Boolean);
}
