import { stripVTControlCharacters } from 'node:util';

export interface MarkdownLine {
  number: number;
  offset: number;
  raw: string;
  /** The line without ANSI colour codes, non-standard spaces or the line ending. */
  text: string;
  indent: number;
  /** Whether the line is inside a code fence or an HTML comment. */
  isHidden: boolean;
}

const FENCE_PATTERN = /^[\s>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
const CHECKBOX_PATTERN = /^[\s>]*(?:[-*+]|\d+[.)]|#+) \[.\]/;

/**
 * Yields the lines of a Markdown file in one pass. Markdown parsers take minutes on long or deeply nested lists, and
 * they end a code block at the first fence nested inside it.
 */
export function* scanMarkdownLines(
  source: string,
  addWarning: (lineNumber: number, text: string, hidesTasks?: true) => void,
): Generator<MarkdownLine> {
  let openFences: { delimiter: string; line: MarkdownLine }[] = [];
  let commentStartLine: MarkdownLine | undefined;
  let hasHiddenCheckbox = false;
  let lineNumber = 0;

  for (const { 0: raw, index: offset } of source.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    const text = stripVTControlCharacters(raw)
      .replace(/\p{Zs}/gu, ' ')
      .trimEnd();
    const indent = (/^\s*/.exec(text)?.[0] ?? '').replaceAll('\t', '    ').length;
    const line = { number: ++lineNumber, offset, raw, text, indent, isHidden: true };
    // A block inside a list item ends with that item.
    if (openFences[0] && indent < openFences[0].line.indent && CHECKBOX_PATTERN.test(text)) openFences = [];
    const innermostFence = openFences.at(-1);
    if (!innermostFence && !commentStartLine) hasHiddenCheckbox = false;
    const [, delimiter, infoString] = (!commentStartLine && FENCE_PATTERN.exec(text)) || [];

    if (delimiter && !innermostFence) openFences.push({ delimiter, line });
    else if (innermostFence && delimiter?.startsWith(innermostFence.delimiter)) {
      if (!infoString) openFences.pop();
      else if (openFences.push({ delimiter, line }) === 2)
        addWarning(
          lineNumber,
          `this code fence is read as one inside that of line ${innermostFence.line.number}. ${LONGER_FENCE_HINT}`,
        );
    } else if (!innermostFence && (commentStartLine || /^[\s>]*<!--/.test(text)))
      commentStartLine = text.includes('-->') ? undefined : (commentStartLine ?? line);
    else line.isHidden = innermostFence !== undefined;
    hasHiddenCheckbox ||= line.isHidden && CHECKBOX_PATTERN.test(text);
    yield line;
  }
  const unclosedLine = commentStartLine ?? openFences[0]?.line;
  if (unclosedLine && hasHiddenCheckbox) {
    const blockType = commentStartLine ? 'comment' : 'code fence';
    const warning = `this ${blockType} is never closed, so the checkboxes below it are not read as tasks.`;
    addWarning(unclosedLine.number, warning, true);
  }
}

const LONGER_FENCE_HINT = 'Make the outer fence longer, so that no task can be parsed as code.';
