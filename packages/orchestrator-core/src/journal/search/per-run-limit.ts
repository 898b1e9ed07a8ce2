import type Sqlite from 'better-sqlite3';

/** Reading this many rows takes about as long as restarting the query after them. */
const MIN_SKIP_ROWS = 1000;

/** A search match: the run `id`, the table `row` id, and for a transcript entry its `position` in the run. */
export interface SearchMatch {
  id: string;
  row: number;
  position: number | null;
}

/**
 * Returns the first row id of the contiguous range of one run's entries that ends at `row`. Row ids and positions both
 * increase, so two entries with equal differences in both have no other run's row between them.
 */
function findContiguousRangeStart(db: Sqlite.Database, { id, row, position }: SearchMatch): number {
  const entryStatement = db.prepare('SELECT 1 FROM entries WHERE id = ? AND run = ? AND position = ?');
  const lastPosition = position ?? 0;
  let offset = 0;
  for (let step = 2 ** Math.floor(Math.log2(lastPosition)); step >= 1; step /= 2)
    if (entryStatement.get(row - offset - step, id, lastPosition - offset - step)) offset += step;
  return row - offset;
}

/**
 * Returns the first `limit` matches, at most `perRunLimit` per run. `iterateMatchesBelow` yields the matches below a
 * row id, newest first.
 */
export function collectMatches(
  db: Sqlite.Database,
  { limit, perRunLimit }: { limit: number; perRunLimit: number },
  iterateMatchesBelow: (row: number) => Iterable<SearchMatch>,
): SearchMatch[] {
  const matches: SearchMatch[] = [];
  const matchCountsByRun = new Map<string, number>();

  /** Returns the row id to resume from when a long run reaches `perRunLimit`. This can skip 100,000 matches. */
  function scanBelow(row: number): number | undefined {
    for (const match of iterateMatchesBelow(row)) {
      const matchCount = (matchCountsByRun.get(match.id) ?? 0) + 1;
      matchCountsByRun.set(match.id, matchCount);
      if (matchCount <= perRunLimit && matches.push(match) === limit) break;
      if (matchCount < perRunLimit || (matchCount - perRunLimit) % MIN_SKIP_ROWS !== 0) continue;
      const rangeStart = findContiguousRangeStart(db, match);
      if (match.row - rangeStart > MIN_SKIP_ROWS) return rangeStart;
    }
    return undefined;
  }

  let cursor: number | undefined = Number.MAX_SAFE_INTEGER;
  while (cursor && limit > 0) cursor = scanBelow(cursor);
  return matches;
}
