import { type Entry, type EntryBody, markEntryAborted } from '@reins/shared-types';
import type { Clock } from '../common/clock.ts';
import type { ChangeNotifier } from './change-notifier.ts';
import { getSearchableText, segmentText } from './search/searchable-text.ts';
import type { Store } from './store.ts';

type EntryRow = Omit<Entry, 'body'> & { body: string };
const SELECT_ENTRIES = 'SELECT position, phase_position AS phasePosition, revision, path, at, body FROM entries';
/** Matches `:path` and its descendants by a range, so that SQLite uses the index: `0` is the character after `/`. */
const WITHIN_PATH_SQL = "path >= :path AND path < :path || '0' AND (path = :path OR path >= :path || '/')";
/** Stores a run's text, tool calls and output, redacted for display and read in pages. */
export class Transcript {
  readonly #store: Store;
  readonly #changes: ChangeNotifier;
  readonly #clock: Clock;

  constructor(store: Store, changes: ChangeNotifier, clock: Clock) {
    this.#store = store;
    this.#changes = changes;
    this.#clock = clock;
  }

  /** Returns the new row's position. */
  append(run: string, path: string, body: EntryBody): number {
    return this.#store.write(() => {
      const { rows: position, phaseRows } = this.getRowCounts(run, [path]);
      const { lastInsertRowid } = this.#store
        .prepare('INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)')
        .run(run, position, path, phaseRows[path], this.getRevision(run) + 1, this.#clock.now(), JSON.stringify(body));
      this.#indexEntry(lastInsertRowid, body);
      this.#changes.publish(`transcript ${run}`);
      return position;
    });
  }

  replace(run: string, position: number, body: EntryBody) {
    this.#store.write(() => {
      const sql = 'UPDATE entries SET body = ?, revision = ? WHERE run = ? AND position = ? RETURNING id';
      const id = this.#store.selectValue<number>(sql, JSON.stringify(body), this.getRevision(run) + 1, run, position);
      if (id !== undefined) this.#indexEntry(id, body);
      this.#changes.publish(`transcript ${run}`);
    });
  }

  indexAll(run: string) {
    const rows = this.#store.prepare<{ id: number; body: string }>(
      'SELECT id, body FROM entries WHERE run = ? ORDER BY position',
    );
    for (const { id, body } of rows.all(run)) this.#indexEntry(id, JSON.parse(body));
  }

  /** Deletes up to `limit` rows from the end, and returns whether any were deleted. */
  deleteChunk(run: string, limit: number): boolean {
    return this.#store.write(() => {
      const statement = 'DELETE FROM entries WHERE run = ? RETURNING id ORDER BY position DESC LIMIT ?';
      const deletedIds = this.#store.selectColumn<number>(statement, run, limit);
      for (const id of deletedIds.sort((a, b) => a - b))
        this.#store.prepare('DELETE FROM entry_words WHERE rowid = ?').run(id);
      return deletedIds.length > 0;
    });
  }

  /** Inserts a row into a worker's replica of a run, at the same `position` as in the owner's transcript. */
  seed(run: string, { position, path, phasePosition, at, body }: Entry) {
    this.#store
      .prepare('INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)')
      .run(run, position, path, phasePosition, this.getRevision(run) + 1, at, JSON.stringify(body));
  }

  /** Lists the result and check rows under `path`, which events can reference. */
  listEvidenceWithin(run: string, path: string): Entry[] {
    const condition = `run = :run AND ${WITHIN_PATH_SQL} AND body ->> 'kind' IN ('result', 'check')`;
    return this.#selectEntries(condition, { run, path });
  }

  /** Marks the tool calls and checks that a crash left without a result as aborted, under `path` if it is set. */
  abortUnfinished(run: string, path?: string) {
    const unfinishedCondition = "body ->> 'kind' IN ('tool', 'check') AND body -> 'result' IS NULL";
    const condition = `run = :run AND ${unfinishedCondition} ${path ? `AND ${WITHIN_PATH_SQL}` : ''}`;
    for (const { position, body } of this.#selectEntries(condition, { run, path }))
      this.replace(run, position, markEntryAborted(body));
  }

  getBody(run: string, position: number | undefined): EntryBody | undefined {
    return position === undefined ? undefined : this.getPage(run, { from: position, limit: 1 })[0]?.body;
  }

  getPage(run: string, { path, from, limit }: { path?: string; from: number; limit: number }): Entry[] {
    const condition =
      path === undefined
        ? 'position >= :from ORDER BY position'
        : 'path = :path AND phase_position >= :from ORDER BY phase_position';
    return this.#selectEntries(`run = :run AND ${condition} LIMIT :limit`, { run, path, from, limit });
  }

  listChangedSince(run: string, revision: number, limit: number): Entry[] {
    return this.#selectEntries('run = ? AND revision > ? ORDER BY revision LIMIT ?', run, revision, limit);
  }

  getRevision(run: string): number {
    return this.#store.selectNumber('SELECT max(revision) FROM entries WHERE run = ?', run);
  }

  getLastRowTime(run: string): number {
    return this.#store.selectNumber('SELECT at FROM entries WHERE run = ? ORDER BY position DESC LIMIT 1', run);
  }

  /** Returns the row count of the run and of each phase in `paths`. */
  getRowCounts(run: string, paths: string[]) {
    const phaseQuery = 'SELECT max(phase_position) + 1 FROM entries WHERE run = ? AND path = ?';
    return {
      rows: this.#store.selectNumber('SELECT max(position) + 1 FROM entries WHERE run = ?', run),
      phaseRows: Object.fromEntries(paths.map((path) => [path, this.#store.selectNumber(phaseQuery, run, path)])),
    };
  }

  #indexEntry(id: number | bigint, body: EntryBody) {
    const searchableText = getSearchableText(body);
    if (searchableText)
      this.#store
        .prepare('REPLACE INTO entry_words (rowid, text) VALUES (?, ?)')
        .run(id, segmentText(searchableText.text));
  }

  #selectEntries(condition: string, ...parameters: unknown[]): Entry[] {
    const statement = this.#store.prepare<EntryRow>(`${SELECT_ENTRIES} WHERE ${condition}`);
    return statement.all(...parameters).map((row) => ({ ...row, body: JSON.parse(row.body) }));
  }
}
