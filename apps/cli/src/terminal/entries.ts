import { type Entry, type EntryBody, formatCaller, formatOutline } from '@reins/shared-types';
import { applyStyle, dimText, getLastLines, indentText, joinLines, sanitizeForTerminal, toSingleLine } from './text.ts';

const MAX_FAILURE_LINES = { check: 20, tool: 3 };

/** Returns a formatter of transcript rows. For a row that is repeated with its result, it formats only the result. */
export function createEntryFormatter(verbose: boolean): (entry: Entry) => string | undefined {
  const pendingPositions = new Set<number>();
  let previousPath = '';
  return ({ position, body, path }) => {
    const isPending = (body.kind === 'tool' || body.kind === 'check') && !body.result;
    const isRepeated = pendingPositions.delete(position);
    if (isPending) pendingPositions.add(position);
    const text = joinLines(!isRepeated && formatEntryStart(body, verbose), formatEntryResult(body, verbose));
    if (!text) return undefined;
    // The rows of parallel items are interleaved, so the path is printed whenever it changes.
    const hasPathChanged = path !== previousPath && path.includes('/') && body.kind !== 'heading';
    previousPath = path;
    return hasPathChanged ? `${dimText(`[${sanitizeForTerminal(path)}]`)}\n${text}` : text;
  };
}

function formatEntryStart(body: EntryBody, verbose: boolean): string | undefined {
  switch (body.kind) {
    case 'heading':
      return `\n${applyStyle('bold', `▶ ${sanitizeForTerminal(body.text)}`)}`;
    case 'prompt':
      return dimText(verbose ? indentText(sanitizeForTerminal(body.text), '  > ') : `  > ${toSingleLine(body.text)}`);
    case 'guidance':
    case 'message': {
      const attachmentLines = body.attachments?.map(({ name }) => `\n  Attached: ${name}`).join('') ?? '';
      const text = `${formatCaller(body.by)}: ${body.text}${attachmentLines}`;
      return applyStyle('cyan', indentText(sanitizeForTerminal(text)));
    }
    case 'reply':
      return indentText(sanitizeForTerminal(body.text).trim(), body.subagent ? '    │ ' : '  ');
    case 'tool': {
      const diffStat = body.lines ? ` +${body.lines.added} −${body.lines.removed}` : '';
      return dimText(
        `${body.subagent ? '    │ ' : '  '}▸ ${sanitizeForTerminal(body.name)} ${toSingleLine(body.subject)}${diffStat}`,
      );
    }
    case 'check':
      return dimText(
        `  $ ${toSingleLine(body.label)}${body.purpose === 'baseline' ? '  (before any change)' : ''}${body.on ? `  (in a copy with ${sanitizeForTerminal(body.on)})` : ''}`,
      );
    case 'result':
      return body.output === undefined || body.collected
        ? undefined
        : indentText(sanitizeForTerminal(formatOutline(body.output)));
    case 'note':
      return applyStyle(body.tone === 'warning' ? 'yellow' : 'dim', indentText(sanitizeForTerminal(body.text)));
  }
}

function formatEntryResult(body: EntryBody, verbose: boolean): string | undefined {
  if ((body.kind !== 'tool' && body.kind !== 'check') || !body.result) return undefined;
  const { text, failed } = body.result;
  // Print an audit's check without a pass or fail mark. Some are expected to fail, and the flags report the conclusion.
  if (body.kind === 'check' && body.on && !verbose) return dimText(`    ${sanitizeForTerminal(body.result.summary)}`);
  const maxLines = verbose ? Infinity : MAX_FAILURE_LINES[body.kind];
  const output =
    (verbose || failed) && text.trim() ? dimText(indentText(getLastLines(text, maxLines), '    ')) : undefined;
  if (body.kind === 'tool') return output;
  const resultLine = `  ${failed ? '✗' : '✓'} ${toSingleLine(body.label)} (${sanitizeForTerminal(body.result.summary)})`;
  return joinLines(output, applyStyle(failed ? 'red' : 'green', resultLine));
}
