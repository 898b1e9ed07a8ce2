import type { Caller, QueuedRunOptions, QueueEntry } from '@reins/shared-types';
import { type Clock, DAY_MS } from '../../common/clock.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

/**
 * A queue entry. The status `starting` means that `host` has claimed it and chosen the id `run`, but has not yet
 * created the run.
 */
export interface QueueEntryRow {
  id: string;
  status: QueueEntry['status'] | 'starting';
  batch: string;
  schedule: string | null;
  /** The id of the queue entry or run that this entry is stacked on. */
  parent: string | null;
  host: string | null;
  run: string | null;
  /** The error message if the entry failed to start. */
  message: string | null;
  title: string;
  createdAt: number;
  startAt: number | null;
  after: string | null;
}

/** Whether `entry` defers a run that already exists and has the same id. Such an entry is in no batch. */
export const isDeferredRun = ({ status, run }: QueueEntryRow) => status === 'waiting' && run !== null;

type MutableFields = Pick<QueueEntryRow, 'status' | 'parent' | 'host' | 'run' | 'message' | 'title'>;

const SELECT_QUEUE_ENTRIES = `SELECT id, status, batch, schedule, parent, host, run, message, title, created_at AS createdAt,
  body ->> 'startAt' AS startAt, body ->> 'after' AS after FROM requests`;

/** The queue. A row outlives its run, because its idempotency key refers to it. Write only inside a transaction. */
export function createQueueEntryStore(store: Store, changes: ChangeNotifier, clock: Clock) {
  const selectEntries = (condition: string, ...values: unknown[]) =>
    store.prepare<QueueEntryRow>(`${SELECT_QUEUE_ENTRIES} WHERE ${condition} ORDER BY position`).all(...values);
  function writeAndPublish(sql: string, ...values: unknown[]) {
    store.prepare(sql).run(...values);
    changes.publish('queue');
  }
  const getLatestBatch = () =>
    store.selectValue<string>(
      'SELECT batch FROM requests WHERE schedule IS NULL AND length(batch) > 0 ORDER BY rowid DESC LIMIT 1',
    );

  return {
    get: (id: string): QueueEntryRow | undefined => selectEntries('id = ?', id)[0],
    hasIssue: (url: string) =>
      selectEntries("status NOT IN ('removed', 'failed') AND body ->> '$.issue.url' = ?", url).length > 0,
    countCreatedInLastDay: (schedule: string) =>
      selectEntries('schedule = ? AND created_at > ?', schedule, clock.now() - DAY_MS).length,
    listWaiting: () => selectEntries("status = 'waiting'"),
    /** Lists the entries that are claimed or whose run has not ended. */
    listInProgress: () => selectEntries("status IN ('starting', 'started')"),
    /** Lists the started or failed entries that no batch summary has reported. */
    listUnreported: () => selectEntries("status IN ('started', 'ended', 'failed') AND reported = 0"),
    /** Lists unfinished entries, the rest of the latest batch, and scheduled entries of the last 24 hours. */
    listVisible: () =>
      selectEntries(
        `status IN ('waiting', 'starting', 'started', 'failed')
         OR (status = 'ended' AND (batch = ? OR (schedule IS NOT NULL AND created_at > ?)))`,
        getLatestBatch() ?? '',
        clock.now() - DAY_MS,
      ),

    getPayload(id: string): { runOptions: QueuedRunOptions; origin: Caller } {
      const row = store
        .prepare<{ body: string; origin: string }>('SELECT body, origin FROM requests WHERE id = ?')
        .get(id);
      if (!row) throw new Error(`Request ${id} does not exist`);
      return { runOptions: JSON.parse(row.body), origin: JSON.parse(row.origin) };
    },

    getLatestBatch,
    isReported: (batch: string) =>
      store.prepare('SELECT 1 FROM requests WHERE batch = ? AND reported').get(batch) !== undefined,
    getBatchCostUsd: (batch: string) =>
      store.selectNumber('SELECT round(total(cost_usd), 9) FROM requests WHERE batch = ?', batch),

    sumUsageField: (batch: string, field: 'unpriced' | 'estimatedUsd') =>
      store.selectValue<number>(
        'SELECT round(total(summary ->> ?), 9) FROM requests JOIN runs ON runs.id = run WHERE batch = ?',
        field,
        batch,
      ) || undefined,

    add(
      entry: Pick<QueueEntryRow, 'id' | 'run' | 'batch' | 'schedule' | 'parent' | 'title'>,
      runOptions: QueuedRunOptions,
      origin: Caller,
    ) {
      writeAndPublish(
        `INSERT INTO requests (id, run, position, status, batch, schedule, parent, title, created_at, origin, body)
         VALUES (:id, :run, (SELECT coalesce(max(rowid), 0) + 1 FROM requests), 'waiting', :batch, :schedule, :parent, :title, :now, :origin, :body)`,
        { ...entry, now: clock.now(), origin: JSON.stringify(origin), body: JSON.stringify(runOptions) },
      );
    },
    update(entry: QueueEntryRow, updates: Partial<MutableFields>, runOptions?: QueuedRunOptions) {
      writeAndPublish(
        `UPDATE requests SET status = :status, parent = :parent, host = :host, run = :run, message = :message, title = :title,
         reported = 0, body = coalesce(:body, body) WHERE id = :id`,
        { ...entry, ...updates, body: runOptions ? JSON.stringify(runOptions) : null },
      );
    },
    /** Reassigns the positions that the entries `ids` occupy, in the order of `ids`. */
    reorder(ids: string[]) {
      const positions = store.selectColumn<number>(
        'SELECT position FROM requests WHERE id IN (SELECT value FROM json_each(?)) ORDER BY position',
        JSON.stringify(ids),
      );
      for (const [index, id] of ids.entries())
        store.prepare('UPDATE requests SET position = ? WHERE id = ?').run(positions[index], id);
      changes.publish('queue');
    },
    markReported: (id: string) => writeAndPublish('UPDATE requests SET reported = 1 WHERE id = ?', id),
  };
}
