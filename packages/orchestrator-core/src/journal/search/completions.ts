import type Sqlite from 'better-sqlite3';
import { removeDiacritics, toMatchExpression } from './query-text.ts';

const MAX_COMPLETIONS = 20;

/**
 * Builds an FTS5 query whose last word also matches as a prefix. For `prefix*`, FTS5 reads all rows of all matching
 * terms before it returns the first. Up to `MAX_COMPLETIONS` terms are therefore listed explicitly, which FTS5 reads
 * lazily.
 */
export function buildPrefixQuery(db: Sqlite.Database, indexTable: string, phrases: string[][]): string {
  db.exec(`CREATE VIRTUAL TABLE IF NOT EXISTS temp.${indexTable}_terms USING fts5vocab(main, ${indexTable}, instance)`);
  const nextTerm = db.prepare<[string], { term: string }>(
    `SELECT term FROM temp.${indexTable}_terms WHERE term >= ? LIMIT 1`,
  );
  const lastPhrase = phrases.at(-1) ?? [];
  const prefix = removeDiacritics(lastPhrase.at(-1) ?? '').toLowerCase();
  const terms: string[] = [];
  for (let row = nextTerm.get(prefix); row?.term.startsWith(prefix); row = nextTerm.get(`${row.term} `)) {
    if (terms.push(row.term) > MAX_COMPLETIONS) break;
  }
  if (terms.length === 0 || terms.length > MAX_COMPLETIONS) return `${toMatchExpression(phrases)}*`;
  const alternatives = terms.map((term) => toMatchExpression([lastPhrase.with(-1, term)])).join(' OR ');
  return [toMatchExpression(phrases.slice(0, -1)), `(${alternatives})`].filter(Boolean).join(' AND ');
}
