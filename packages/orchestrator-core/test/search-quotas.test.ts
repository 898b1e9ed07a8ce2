/** @module-tag unit */

import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectMatches } from '../src/journal/search/per-run-limit.ts';

/** Inserts `segments` (pairs of run id and row count) in order and searches them. Every second row matches. */
function searchRuns(segments, limits) {
  const db = new Sqlite(':memory:');
  db.exec('CREATE TABLE entries (id INTEGER PRIMARY KEY, run TEXT, position INTEGER)');
  const insertEntry = db.prepare('INSERT INTO entries VALUES (NULL, ?, ?)');
  const entryCounts = { a: 0, b: 0, c: 0 };
  db.transaction(() => {
    for (const [run, rowCount] of segments)
      for (let index = 0; index < rowCount; index++) insertEntry.run(run, entryCounts[run]++);
  })();
  const allMatches = db
    .prepare('SELECT run AS id, id AS row, position FROM entries WHERE id % 2 ORDER BY row DESC')
    .all();
  const cursors = [];
  const results = collectMatches(db, limits, (cursor) => {
    cursors.push(cursor);
    return allMatches.filter(({ row }) => row < cursor);
  });
  db.close();
  return { allMatches, results, cursors };
}

test('returns up to `perRunLimit` of the newest matches of each run, however their rows interleave', () => {
  const segments = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.oneof(fc.nat(40), fc.nat(3000))));
  const limits = fc.record({ limit: fc.integer({ min: 0, max: 12 }), perRunLimit: fc.integer({ min: 1, max: 5 }) });
  fc.assert(
    fc.property(segments, limits, (writtenSegments, { limit: maxResults, perRunLimit }) => {
      const { allMatches, results } = searchRuns(writtenSegments, { limit: maxResults, perRunLimit });
      const expectedMatches = [...Map.groupBy(allMatches, ({ id }) => id).values()].flatMap((rows) =>
        rows.slice(0, perRunLimit),
      );
      expect(results).toEqual(expectedMatches.sort((left, right) => right.row - left.row).slice(0, maxResults));
    }),
    { numRuns: 200 },
  );
});

test('skips the remaining rows of a run that has reached its quota', () => {
  const { cursors } = searchRuns(Object.entries({ a: 10, b: 5000, c: 300 }), { limit: 5, perRunLimit: 2 });
  expect(cursors.slice(1)).toEqual([11]);
});
