import { sep } from 'node:path';
import {
  type ListRunsInput,
  type NewEvent,
  type RunEvent,
  type RunState,
  type RunSummary,
  reduceRunState,
} from '@reins/shared-types';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import type { ChangeNotifier } from './change-notifier.ts';
import { buildRunsWhereClause } from './filter.ts';
import {
  recordAttachmentReferences,
  SNAPSHOT_EVENT_INTERVAL,
  saveSnapshot,
  saveSummary,
  updateHistoryProjection,
  updateLimitLedgers,
  updateQueueProjection,
} from './projections.ts';
import type { Store } from './store.ts';

/** The size is measured in events, so the cache fits many short runs or a few dozen long ones. */
const STATE_CACHE_OPTIONS = {
  maxSize: 150_000,
  sizeCalculation: ({ seq }: RunState) => Math.min(Math.max(seq, 100), 5000),
};

/** The conditions of the index `runs_to_review`. */
const TO_REVIEW_SQL =
  "AND summary ->> 'outcome' IS NULL AND summary ->> 'branch' IS NOT NULL AND (summary ->> '$.size.files' IS NOT 0 OR summary ->> 'flags' LIKE '%uncommitted-files%')";

export type CommitListener = (event: RunEvent, state: RunState, previousState?: RunState) => void;

/** Each run's events, the state that they reduce to, and the rows that are derived from them. */
export class Journal {
  readonly #store: Store;
  readonly #changes: ChangeNotifier;
  readonly #clock: Clock;
  readonly #stateCache = new LRUCache<string, RunState>(STATE_CACHE_OPTIONS);
  readonly #listeners = new Set<CommitListener>();
  #seenRollbackCount = 0;

  constructor(store: Store, changes: ChangeNotifier, clock: Clock) {
    this.#store = store;
    this.#changes = changes;
    this.#clock = clock;
  }

  /** Calls `listener` for each event that this process appends, after it is committed. `listener` must not throw. */
  onCommit(listener: CommitListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  listEvents(runId: string, afterSeq: number, limit = -1): RunEvent[] {
    return this.#store
      .prepare<{ seq: number; at: number; body: string }>(
        'SELECT seq, at, body FROM events WHERE run = ? AND seq > ? ORDER BY seq LIMIT ?',
      )
      .all(runId, afterSeq, limit)
      .map(({ seq, at, body }) => ({ runId, seq, at, ...JSON.parse(body) }));
  }

  /** Initializes a worker's replica of a run from `state` instead of from events. */
  seed(state: RunState) {
    saveSummary(this.#store, state);
    saveSnapshot(this.#store, state);
  }

  /** Returns the current state, including events appended by other processes. */
  getState(runId: string): RunState {
    const state = (this.#store.wasRecentlyRead(runId) && this.#getCachedState(runId)) || this.#loadLatestState(runId);
    if (!state) throw createUnknownRunError(runId);
    return state;
  }

  append(runId: string, body: NewEvent): RunState {
    return this.#store.write(() => {
      const previousState = this.#loadLatestState(runId);
      const event = { ...body, runId, seq: (previousState?.seq ?? 0) + 1, at: this.#clock.now() };
      const state = reduceRunState(previousState, event);
      this.#store
        .prepare('INSERT INTO events VALUES (?, ?, ?, ?)')
        .run(runId, event.seq, event.at, JSON.stringify(body));
      saveSummary(this.#store, state);
      updateLimitLedgers(this.#store, state, event);
      updateHistoryProjection(this.#store, state, event);
      recordAttachmentReferences(this.#store, event);
      if (updateQueueProjection(this.#store, state, event)) this.#changes.publish('queue');
      if (event.seq % SNAPSHOT_EVENT_INTERVAL === 0) saveSnapshot(this.#store, state);
      this.#stateCache.set(runId, state);
      this.#changes.publish(`run ${runId}`);
      if (state.status !== previousState?.status) this.#changes.publish('statuses');
      for (const listener of this.#listeners) this.#store.afterCommit(() => listener(event, state, previousState));
      if (event.type === 'session.spent' && state.isDelegated) this.#chargeAncestors(state, event.usage.costUsd);
      return state;
    });
  }

  #chargeAncestors({ spec: { ancestors = [] } }: RunState, costUsd: number) {
    for (const id of ancestors)
      if (costUsd > 0 && this.has(id)) this.append(id, { type: 'budget.drawn', path: '', usd: costUsd });
  }

  /** Newest first. */
  list({ ended, toReview, limit = -1, offset = 0, ...filter }: ListRunsInput): RunSummary[] {
    const { where, values } = buildRunsWhereClause(filter);
    const endedClause = `AND ended_at IS NOT NULL ${toReview ? TO_REVIEW_SQL : ''} ORDER BY ended_at DESC`;
    const orderClause = ended || toReview ? endedClause : 'ORDER BY created_at DESC, rowid DESC';
    // Selects row ids first, so the sort does not load the summaries.
    const rowIdQuery = `SELECT rowid FROM runs WHERE ${where} ${orderClause} LIMIT :limit OFFSET :offset`;
    const query = `SELECT summary FROM runs WHERE rowid IN (${rowIdQuery}) ${orderClause}`;
    return this.#store.selectColumn<string>(query, { ...values, limit, offset }).map((json) => JSON.parse(json));
  }

  /** Deletes the run. Its cost stays in the totals, so deletion does not free any daily budget. */
  delete(runId: string) {
    const store = this.#store;
    store.write(() => {
      store.prepare('DELETE FROM goal_words WHERE rowid IN (SELECT id FROM goals WHERE run = ?)').run(runId);
      for (const table of ['goals', 'events', 'snapshots', 'results', 'attachments', 'followed', 'jobs', 'leases'])
        store.prepare(`DELETE FROM ${table} WHERE run = ?`).run(runId);
      store.prepare('DELETE FROM runs WHERE id = ?').run(runId);
      store
        .prepare("DELETE FROM idempotency_keys WHERE result_id = :runId AND scope IN ('start', 'message ' || :runId)")
        .run({ runId });
      // The queue entry is retained only for its idempotency key.
      store.prepare("UPDATE requests SET status = 'removed', title = '', body = '{}' WHERE run = ?").run(runId);
      this.#changes.publish('queue');
      this.#changes.publish(`run ${runId}`);
    });
    this.#stateCache.delete(runId);
  }

  /** Lists the runs that ended before `timestamp` and that ran in place or were merged or discarded. */
  listFinalizedBefore(timestamp: number): string[] {
    const finalizedCondition = "summary ->> 'outcome' IS NOT NULL OR summary ->> 'branch' IS NULL";
    return this.#store.selectColumn(`SELECT id FROM runs WHERE ended_at < ? AND (${finalizedCondition})`, timestamp);
  }

  /** Lists the sessions of `runId`, or of all runs if it is undefined. */
  listSessions(runId?: string): { run: string; id: string }[] {
    const query =
      "SELECT DISTINCT run, body ->> '$.session.id' AS id FROM events WHERE body ->> 'type' = 'session.started'";
    const statement = this.#store.prepare<{ run: string; id: string }>(runId ? `${query} AND run = ?` : query);
    return runId ? statement.all(runId) : statement.all();
  }

  /** Lists the attachment ids of `runId`, or by default those of all runs, pending queue entries and schedules. */
  listAttachmentIds(runId?: string): string[] {
    if (runId) return this.#store.selectColumn('SELECT id FROM attachments WHERE run = ?', runId);
    return this.#store.selectColumn(
      `SELECT id FROM attachments
       UNION SELECT value FROM requests, json_each(body, '$.attachments') WHERE status IN ('waiting', 'starting', 'failed')
       UNION SELECT value FROM schedules, json_each(body, '$.order.attachments')`,
    );
  }

  /** Changes the project path from `oldPath` to `newPath` in runs, queue entries, schedules and daily costs. */
  renameProject(runIds: string[], oldPath: string, newPath: string) {
    const store = this.#store;
    for (const id of runIds) store.prepare('UPDATE runs SET project = ? WHERE id = ?').run(newPath, id);
    store
      .prepare(
        `INSERT INTO daily_spend SELECT day, :to, model, cost_usd FROM daily_spend WHERE project = :from
         ON CONFLICT DO UPDATE SET cost_usd = cost_usd + excluded.cost_usd`,
      )
      .run({ from: oldPath, to: newPath });
    store.prepare('DELETE FROM daily_spend WHERE project = ?').run(oldPath);
    for (const [table, path] of Object.entries({ requests: '$.project', schedules: '$.order.project' }))
      store
        .prepare(`UPDATE ${table} SET body = json_set(body, :path, :to) WHERE body ->> :path = :from`)
        .run({ path, from: oldPath, to: newPath });
  }

  getSummary(runId: string): RunSummary | undefined {
    return this.#store.selectJson('SELECT summary FROM runs WHERE id = ?', runId);
  }

  has(runId: string): boolean {
    return this.#store.prepare('SELECT 1 FROM runs WHERE id = ?').get(runId) !== undefined;
  }

  /**
   * Resolves `reference`, which is a run id, an id prefix, a run's branch, or `last` for the newest run.
   * `last@<directory>` prefers runs whose project or worktree contains the directory.
   */
  resolveRunId(reference: string): string {
    const [lastMatch, directory = ''] = /^last(?:@(.*))?$/s.exec(reference.trim()) ?? [];
    if (lastMatch) {
      const proximityCondition = 'instr(:directory, project || :sep) = 1 OR instr(:directory, id)';
      const query = `SELECT id FROM runs ORDER BY (${proximityCondition}) DESC, created_at DESC, rowid DESC LIMIT 1`;
      const latestId = this.#store.selectValue<string>(query, { directory: directory + sep, sep });
      if (latestId) return latestId;
      throw new ReinsError('There is no run yet.', 'not-found');
    }
    const prefix = reference.trim().replace(/^reins[/-]/, '');
    if (this.has(prefix)) return prefix;
    const [firstId, secondId] = this.#findByIdPrefix(prefix);
    if (!firstId || !prefix) throw createUnknownRunError(reference);
    if (secondId) throw new ReinsError(`"${reference}" could be ${firstId} or ${secondId}. Give more of the id.`);
    return firstId;
  }

  hasIdStartingWith(prefix: string): boolean {
    return this.#findByIdPrefix(prefix).length > 0;
  }

  #findByIdPrefix(prefix: string) {
    const query = 'SELECT id FROM runs WHERE id >= ? AND id < ? || char(0x10ffff) LIMIT 2';
    return this.#store.selectColumn<string>(query, prefix, prefix);
  }

  #loadLatestState(runId: string): RunState | undefined {
    const baseState =
      this.#getCachedState(runId) ??
      this.#store.selectJson<RunState>('SELECT state FROM snapshots WHERE run = ?', runId);
    const state = this.listEvents(runId, baseState?.seq ?? 0).reduce<RunState | undefined>(reduceRunState, baseState);
    this.#stateCache.set(runId, state);
    return state;
  }

  #getCachedState(runId: string): RunState | undefined {
    if (this.#seenRollbackCount !== this.#store.rollbackCount) this.#stateCache.clear();
    this.#seenRollbackCount = this.#store.rollbackCount;
    return this.#stateCache.get(runId);
  }
}

const createUnknownRunError = (id: string) =>
  new ReinsError(`There is no run "${id}". See the runs with: reins list`, 'not-found');
