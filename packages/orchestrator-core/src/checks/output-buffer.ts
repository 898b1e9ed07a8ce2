import { stripVTControlCharacters } from 'node:util';
import { type EntryBody, formatCount } from '@reins/shared-types';

const MAX_HEAD_AND_TAIL_LENGTH = 100_000;
const MAX_ERROR_LINES = 50;
const EXCERPT_LENGTHS = { head: 1000, middle: 3000, tail: 4000 };
const ERROR_PATTERN = /\b(\w*error|fail(ed|ure|s|ing)?|fatal|panic(ked)?|\w*exception|traceback|not ok)\b|[✗✖×●]/i;
/** Matches a superset of `ERROR_PATTERN`, and rejects output without errors many times faster. */
const ERROR_PREFILTER_PATTERN = /error|fail|fatal|panic|exception|traceback|not ok|[✗✖×●]/i;

const dropPartialFirstLine = (text: string) =>
  text.slice(text.indexOf('\n') + 1 < text.length ? text.indexOf('\n') + 1 : 0);
const dropPartialLastLine = (text: string) => text.slice(0, text.lastIndexOf('\n') + 1 || text.length);

/** Buffers a command's output in bounded memory: the head, the tail, and the first error lines in between. */
export class OutputBuffer {
  #head = '';
  #tail = '';
  #droppedLength = 0;
  readonly #errorLines: string[] = [];

  append(chunk: string) {
    const headCapacity = MAX_HEAD_AND_TAIL_LENGTH - this.#head.length;
    this.#head += chunk.slice(0, headCapacity);
    this.#tail += chunk.slice(headCapacity);
    if (this.#tail.length > MAX_HEAD_AND_TAIL_LENGTH * 2) this.#trim();
  }

  /** Returns the last few lines, for live display. */
  getLatestText(): string {
    return stripTerminalControls((this.#head.slice(-2000) + this.#tail.slice(-2000)).slice(-2000));
  }

  getText(): string {
    if (this.#tail.length > MAX_HEAD_AND_TAIL_LENGTH) this.#trim();
    if (this.#droppedLength === 0) return stripTerminalControls(this.#head + this.#tail);
    const omissionNotice = `[… ${formatCount(this.#droppedLength)} characters left out${this.#errorLines.length > 0 ? ', but for:' : ''}]`;
    const [head, tail] = [dropPartialLastLine(this.#head), dropPartialFirstLine(this.#tail)];
    return stripTerminalControls([head, omissionNotice, ...this.#errorLines, '[…]', tail].join('\n'));
  }

  #trim() {
    const droppedText = this.#tail.slice(0, -MAX_HEAD_AND_TAIL_LENGTH);
    this.#tail = this.#tail.slice(-MAX_HEAD_AND_TAIL_LENGTH);
    this.#droppedLength += droppedText.length;
    const errorLineCapacity = MAX_ERROR_LINES - this.#errorLines.length;
    if (errorLineCapacity > 0 && ERROR_PREFILTER_PATTERN.test(droppedText))
      this.#errorLines.push(
        ...droppedText.split('\n').map(truncateLine).filter(isErrorLine).slice(0, errorLineCapacity),
      );
  }
}

const truncateLine = (line: string) => line.slice(0, 400);
const isErrorLine = (line: string) => ERROR_PATTERN.test(line);

/** Removes ANSI sequences, and keeps only the final state of a line that a progress bar redrew. */
const stripTerminalControls = (text: string) =>
  stripVTControlCharacters(text)
    .split(/\r*\n/)
    .map((line) => line.slice(line.trimEnd().lastIndexOf('\r') + 1))
    .join('\n');

/** Shortens a failed check's output for the agent to its head, the lines around errors, and its tail. */
export function getOutputExcerpt(text: string): string {
  const { head, middle, tail } = EXCERPT_LENGTHS;
  if (text.length <= head + middle + tail) return text.trim();
  const lines = text.slice(head, -tail).split('\n').map(truncateLine);
  const errorContextLines = lines.filter((_, index) =>
    lines.slice(Math.max(0, index - 4), index + 2).some(isErrorLine),
  );
  return [
    dropPartialLastLine(text.slice(0, head)),
    dropPartialLastLine(`${errorContextLines.join('\n')}\n`.slice(0, middle)),
    dropPartialFirstLine(text.slice(-tail)),
  ]
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n[…]\n');
}

/** Returns a check's output from its transcript row, or an empty string for any other row. */
export const getCheckOutput = (row?: EntryBody) => (row?.kind === 'check' && row.result?.text) || '';
