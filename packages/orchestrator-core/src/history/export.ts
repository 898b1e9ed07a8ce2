import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { buildRunReport, type Entry, type RunState } from '@reins/shared-types';
import { getSearchableGoal } from '../journal/search/searchable-text.ts';
import type { Transcript } from '../journal/transcript.ts';
import { type Mask, redactDeep } from '../secrets/redactor.ts';
import { formatEntryMarkdown, formatSummaryMarkdown } from './markdown.ts';

const PAGE_SIZE = 500;

/** The transcript is redacted again, because a secret may have been registered after its row was written. */
export async function exportRun(
  transcript: Transcript,
  mask: Mask,
  state: RunState,
  format: 'markdown' | 'json' | 'summary',
) {
  const run = redactDeep(buildRunReport(state), mask);

  async function formatEntries(formatEntry: (entry: Entry) => string | undefined): Promise<string[]> {
    const formattedEntries: string[] = [];
    for (let offset = 0; ; offset += PAGE_SIZE) {
      const page = transcript.getPage(state.id, { from: offset, limit: PAGE_SIZE });
      formattedEntries.push(...redactDeep(page, mask).flatMap((entry) => formatEntry(entry) ?? []));
      if (page.length < PAGE_SIZE) return formattedEntries;
      await yieldToEventLoop();
    }
  }

  if (format === 'json') {
    const jsonPrefix = JSON.stringify({ ...run, inputs: redactDeep(state.spec.inputs, mask) }, null, 2).slice(0, -2);
    return `${jsonPrefix},\n  "entries": [\n${(await formatEntries((entry) => `    ${JSON.stringify(entry)}`)).join(',\n')}\n  ]\n}\n`;
  }
  const evidence = transcript.getBody(state.id, run.block?.evidence);
  const summary = formatSummaryMarkdown(
    { ...run, goal: mask(getSearchableGoal(state.spec)) },
    evidence && redactDeep(evidence, mask),
  );
  return `${[summary, ...(format === 'markdown' ? await formatEntries(({ body }) => formatEntryMarkdown(body)) : [])].join('\n\n')}\n`;
}
