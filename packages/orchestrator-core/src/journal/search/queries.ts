import {
  buildTimeline,
  type EntryBody,
  formatOutline,
  type RunEvent,
  type RunFilter,
  type SearchHit,
} from '@reins/shared-types';
import type Sqlite from 'better-sqlite3';
import { buildRunsWhereClause } from '../filter.ts';
import { buildPrefixQuery } from './completions.ts';
import { collectMatches, type SearchMatch } from './per-run-limit.ts';
import { buildSnippet, parsePhrases, toMatchExpression } from './query-text.ts';
import { getSearchableText } from './searchable-text.ts';

const MAX_GOAL_HITS = 10;
const MAX_FIND_RESULTS = 5000;

type HitRow = SearchHit['run'] & Pick<SearchHit, 'position' | 'path' | 'at'> & { text: string };

/** Includes the snippet's full source `text`, which the caller needs for redaction. */
type UnredactedHit = SearchHit & { text: string };

type SearchInput = RunFilter & { text: string; limit: number; perRun?: number };

const RUN_COLUMNS = "runs.id, runs.summary ->> 'title' AS title, runs.project, runs.status";

/** A searchable table, its full-text index, and the SQL expressions for a hit's fields. */
type SearchSource = Record<'table' | 'indexTable' | 'position' | 'columns', string>;

const GOAL_SOURCE: SearchSource = {
  table: 'goals',
  indexTable: 'goal_words',
  position: 'NULL',
  columns: "goals.text, '' AS path, created_at AS at",
};
const ENTRY_SOURCE: SearchSource = {
  table: 'entries',
  indexTable: 'entry_words',
  position: 'position',
  columns: 'body AS text, path, at',
};

/** Returns all the text that a transcript row displays. */
function getDisplayedTexts(body: EntryBody) {
  if (body.kind === 'tool') return [body.name, body.subject, body.detail, body.result?.text];
  if (body.kind === 'check') return [body.label, body.result?.text];
  if (body.kind === 'result') return body.collected ? [] : [formatOutline(body.output)];
  return [body.text];
}

/** Queries whose duration grows with the history. They run in a worker thread. */
export const createHistoryQueries = (db: Sqlite.Database) => ({
  search({ text, limit, perRun = limit, ...filter }: SearchInput): UnredactedHit[] {
    const phrases = parsePhrases(text);
    if (phrases.length === 0) return [];
    const { where, values } = buildRunsWhereClause(filter);
    const exactQuery = toMatchExpression(phrases);

    /** Matches the last word as a prefix too, unless there are already `maxMatches` exact matches. */
    function findMatches({ table, indexTable, position, columns }: SearchSource, maxMatches: number): HitRow[] {
      const matchStatement = db.prepare<object, SearchMatch>(
        `SELECT run AS id, ${indexTable}.rowid AS row, ${position} AS position
         FROM ${indexTable} CROSS JOIN ${table} ON ${table}.id = ${indexTable}.rowid CROSS JOIN runs ON runs.id = run
         WHERE ${indexTable} MATCH :match AND ${indexTable}.rowid < :below AND ${where} ORDER BY ${indexTable}.rowid DESC`,
      );
      const findNewestMatches = (ftsQuery: string) =>
        collectMatches(db, { limit: maxMatches, perRunLimit: perRun }, (cursor) =>
          matchStatement.iterate({ ...values, match: ftsQuery, below: cursor }),
        );
      const exactMatches = findNewestMatches(exactQuery);
      const detailStatement = db.prepare<[number], HitRow>(
        `SELECT ${RUN_COLUMNS}, ${columns}, ${position} AS position FROM ${table} JOIN runs ON runs.id = run WHERE ${table}.id = ?`,
      );
      const isFull = exactMatches.length === maxMatches;
      const matches = isFull ? exactMatches : findNewestMatches(buildPrefixQuery(db, indexTable, phrases));
      return matches.flatMap(({ row }) => detailStatement.all(row));
    }

    function toHit({ position, path, at, text: _text, ...run }: HitRow, kind: SearchHit['kind'], text: string) {
      return { run, kind, position, path, at, snippet: buildSnippet(text, phrases), text };
    }
    const goals = findMatches(GOAL_SOURCE, Math.max(Math.min(limit, MAX_GOAL_HITS), Math.floor(limit / 5)));
    const rows = findMatches(ENTRY_SOURCE, limit - goals.length);
    return [
      ...goals.map((goal) => toHit(goal, 'goal', goal.text)),
      ...rows.flatMap((row) => {
        const searchableText = getSearchableText(JSON.parse(row.text));
        return searchableText ? toHit(row, searchableText.kind, searchableText.text) : [];
      }),
    ];
  },

  /** Unlike `search`, matches any substring, including in prompts and all output. */
  findRows({ id, text }: { id: string; text: string }): number[] {
    const needle = text.normalize().toLowerCase();
    if (needle.trim() === '') return [];
    const rows = db.prepare<[string], { position: number; body: string }>(
      'SELECT position, body FROM entries WHERE run = ? ORDER BY position',
    );
    const positions = [];
    for (const { position, body } of rows.iterate(id)) {
      const displayedText = getDisplayedTexts(JSON.parse(body)).join('\n').normalize().toLowerCase();
      if (displayedText.includes(needle) && positions.push(position) === MAX_FIND_RESULTS) break;
    }
    return positions;
  },

  getTimeline({ id }: { id: string }) {
    function* iterateEvents(): Generator<RunEvent> {
      const rows = db.prepare<[string], { seq: number; at: number; body: string }>(
        'SELECT seq, at, body FROM events WHERE run = ? ORDER BY seq',
      );
      for (const { body, ...metadata } of rows.iterate(id)) yield { runId: id, ...metadata, ...JSON.parse(body) };
    }
    return buildTimeline(iterateEvents());
  },
});

export type HistoryQueries = ReturnType<typeof createHistoryQueries>;
