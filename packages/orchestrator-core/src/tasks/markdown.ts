import type { Task } from '@reins/shared-types';
import { type MarkdownLine, scanMarkdownLines } from './markdown-lines.ts';
import { type ParsedTask, requireTaskCountWithinLimit, type TaskFile, type TextEdit } from './task.ts';

const OPTIONAL_SECTIONS = ['Optional', 'Future', 'Future Enhancements', 'Nice to Have'];

/**
 * Matches a bullet or a heading followed by a checkbox, including variants such as `-[x]`, `- []` and `1. **[ ]`. Links
 * and link definitions don't match.
 */
const TASK_LINE_PATTERN =
  /^(?<lead>[\s>]*(?:#{1,6} +(?:[-*+]|\d+[.)])|#{1,6}|[-*+•]|\d+[.)])\s*(?:\*\*)?\[)(?<mark>[^[\]]{0,9})\](?![(:[])(?<star>\\?\*(?=\s))?(?<title>.*)$/su;
/** A heading's checkbox may also appear later in the line. */
const INLINE_CHECKBOX_PATTERN = /(?<= )\[[ xX]\](?= |$)/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a bracket after an escape character starts an ANSI colour code
const FIRST_CHECKBOX_PATTERN = /(?<!\x1b)\[(?:\x1b\[|[^[\]])*\]/;

const STATUS_PATTERNS: [RegExp, Task['status']][] = [
  [/^[-~/]?$/, 'open'],
  [/^[xх✓✔✅]\uFE0F?$/iu, 'done'],
  [/^(!|skip(ped)?)$/i, 'skipped'],
];

const normalizeHeading = (heading: string) =>
  heading
    .replace(/\([^()]*\)/g, '')
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.join(' ');

function parseHeading({ text }: MarkdownLine, previousLine?: MarkdownLine) {
  const [, hashes, title = ''] = /^ {0,3}(#{1,6})(?:\s|$)(.*)/s.exec(text) ?? [];
  if (hashes) return { depth: hashes.length, title: title.trim() };
  const isUnderlined =
    /^ {0,3}(=+|-+)$/.test(text) && previousLine && !previousLine.isHidden && /^[^\s#>+•-]/.test(previousLine.text);
  if (!isUnderlined || /^(\*|\d+[.)])\s/.test(previousLine.text)) return undefined;
  return { depth: text.includes('=') ? 1 : 2, title: previousLine.text };
}

function parseCheckbox({ text, raw, offset }: MarkdownLine, isHeading: boolean) {
  const { lead = '', mark = '', star, title = '' } = TASK_LINE_PATTERN.exec(text)?.groups ?? {};
  const status = STATUS_PATTERNS.find(([pattern]) => pattern.test(mark.trim()))?.[1];
  const findRange = (pattern: RegExp) => {
    const match = pattern.exec(raw);
    return { offset: offset + (match?.index ?? 0), length: match?.[0].length ?? 0 };
  };
  if (lead && title.trim() && (status || /^[^\dA-Z]$/u.test(mark.trim()))) {
    const plainTitle = lead.includes('**')
      ? title.trim().replace('**', '')
      : title.trim().replace(/^(\*\*|~~)(.*?)\1/, '$2');
    return { title: plainTitle, status, mark, star, range: findRange(FIRST_CHECKBOX_PATTERN) };
  }
  const [inlineCheckbox] = (isHeading && INLINE_CHECKBOX_PATTERN.exec(text)) || [];
  const headingTitle =
    inlineCheckbox && text.replace(INLINE_CHECKBOX_PATTERN, '').replace(/^ *#+/, '').replace('  ', ' ').trim();
  if (!headingTitle) return undefined;
  return {
    title: headingTitle,
    status: inlineCheckbox === '[ ]' ? 'open' : 'done',
    mark,
    range: findRange(/(?<=\s)\[[\sxX]\](?!\S)/),
  } as const;
}

export function parseMarkdownTasks(source: string, file: string, optionalSections = OPTIONAL_SECTIONS): TaskFile {
  const optionalNames = new Set(optionalSections.map(normalizeHeading));
  const checkboxRanges = new Map<ParsedTask, Omit<TextEdit, 'content'>>();
  const warnings: string[] = [];
  let hidesTasks = false;
  function addWarning(lineNumber: number, text: string, isHidingTasks = false) {
    warnings.push(`line ${lineNumber}: ${text}`);
    hidesTasks ||= isHidingTasks;
  }
  let sections: { depth: number; title: string; optional: boolean }[] = [];
  let parents: { indent: number; task: ParsedTask }[] = [];
  let previousLine: MarkdownLine | undefined;

  for (const line of scanMarkdownLines(source, addWarning)) {
    const heading = line.isHidden ? undefined : parseHeading(line, previousLine);
    previousLine = line;
    // A negative indent makes a heading the ancestor of any bullet.
    const indent = heading ? heading.depth - 7 : line.indent;
    if (heading) {
      const outerSections = sections.filter(({ depth }) => depth < heading.depth);
      sections = [...outerSections, { ...heading, optional: optionalNames.has(normalizeHeading(heading.title)) }];
      parents = parents.filter((parent) => parent.indent < indent);
    }
    const checkbox = line.isHidden ? undefined : parseCheckbox(line, heading !== undefined);
    if (!checkbox) {
      const parent = parents.at(-1);
      if (parent && line.text && indent > parent.indent) parent.task.details += `${line.text.trim()}\n`;
      continue;
    }
    const { title, status, mark, star } = checkbox;
    if (!status)
      addWarning(line.number, `[${mark}] is not a known mark, so the task counts as open. Use [ ], [x] or [SKIP].`);

    const id = /^(T\d+[a-z]?|[A-Z]{2,5}-\d+|\d+(?:\.\d+)+|\d+(?=\.))[.:]?\s/.exec(title.slice(0, 100))?.[1];
    // Kiro numbers its sub-tasks, and doesn't always indent them.
    parents = parents.filter(
      (parent) => parent.indent < indent || (parent.task.id && id?.startsWith(`${parent.task.id}.`)),
    );
    const task: ParsedTask = {
      title,
      status: status ?? 'open',
      optional: Boolean(star || parents.at(-1)?.task.optional) || sections.some(({ optional }) => optional),
      id,
      line: line.number,
      depth: parents.length,
      section: sections.at(-1)?.title,
      parallel: /^\S+ \[P\]/.test(title) || undefined,
      story: /\[(US\d+)\]/.exec(title)?.[1],
      details: '',
      dependsOn: [],
    };
    requireTaskCountWithinLimit(file, checkboxRanges.set(task, checkbox.range).size);
    parents.push({ indent, task });
  }
  return {
    tasks: [...checkboxRanges.keys()],
    warnings,
    hidesTasks,
    getMarkEdits(task, isDone) {
      const range = checkboxRanges.get(task);
      return range ? [{ ...range, content: isDone ? '[x]' : '[ ]' }] : [];
    },
  };
}
