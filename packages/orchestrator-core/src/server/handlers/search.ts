import type { SearchHit } from '@reins/shared-types';
import type { HistoryQueries } from '../../journal/search/queries.ts';
import { buildSnippet, parsePhrases } from '../../journal/search/query-text.ts';
import { getRunMask } from '../../runs/redactors.ts';
import type { Services } from '../../runs/services.ts';

/**
 * Searches the history, and redacts each hit with its run's redactor. The whole text is redacted, because a snippet may
 * hold only a part of a secret. A hit that matches only inside a secret is dropped.
 */
export async function searchHistory(
  services: Pick<Services, 'dataDirectory' | 'env' | 'journal' | 'reader'>,
  query: Parameters<HistoryQueries['search']>[0],
  signal?: AbortSignal,
) {
  const { reader, journal } = services;
  const hits = (await reader.query('search', query, signal)).filter(({ run }) => journal.has(run.id));
  const runIds = new Set(hits.map(({ run }) => run.id));
  const masksByRunId = new Map([...runIds].map((id) => [id, getRunMask(services, journal.getState(id))]));
  return hits.flatMap(({ text, ...hit }): SearchHit[] => {
    const mask = masksByRunId.get(hit.run.id);
    if (!mask) return [];
    const run = { ...hit.run, title: mask(hit.run.title) };
    const redactedText = mask(text);
    const snippet = redactedText === text ? hit.snippet : buildSnippet(redactedText, parsePhrases(query.text));
    return redactedText === text || snippet.length > 1 ? [{ ...hit, run, snippet }] : [];
  });
}
