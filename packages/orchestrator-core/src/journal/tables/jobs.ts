import { randomUUID } from 'node:crypto';
import type { Block } from '@reins/shared-types';
import { getSystemTime } from '../../common/clock.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';
/** A lease expires permanently if it is not renewed within this time. */
export const LEASE_TIMEOUT_MS = 10_000;

/**
 * The limits that the run's owner sets for a worker. `shareUntil` and `budgetUntil` are the item's total costs at which
 * its share and the budget are exhausted.
 */
export interface WorkerGrant {
  shareUntil: number;
  budgetUntil: number;
  /** Set once a budget is exhausted. */
  block?: Block;
  stop?: 'safe' | 'now';
}

/** The assignment of a job to one worker. The row is retained after it ends, so costs reported late can be counted. */
export interface Lease {
  id: string;
  run: string;
  path: string;
  device: string;
  worker: string;
  /** The sequence number, in the worker's journal, of the last event received. */
  seq: number;
  isLive: boolean;
  /** The host that owns the run. Undefined once this is no longer the job's current lease. */
  host?: string;
  grant?: WorkerGrant;
  drafts?: Record<string, string>;
  /** After a worker-side `failure`, another worker may retry. An empty object means that the job was paused. */
  ending?: { isDone?: boolean; block?: Block; failure?: string };
}

type Job = Record<'run' | 'path' | 'host' | 'body', string>;

type LeaseRow = Omit<Lease, 'isLive' | 'host' | 'grant' | 'drafts' | 'ending'> & {
  seenAt: number;
} & Record<'host' | 'granted' | 'drafts' | 'ending', string | null>;

const SELECT_LEASES = `SELECT leases.id, leases.run, leases.path, device, worker, seen_at AS seenAt, seq, granted, drafts, ending, host
  FROM leases LEFT JOIN jobs ON jobs.run = leases.run AND jobs.path = leases.path AND jobs.lease = leases.id`;

const parseNullableJson = (text: string | null) => (text === null ? undefined : JSON.parse(text));

const toLease = ({ seenAt, host, granted, drafts, ending, ...row }: LeaseRow): Lease => ({
  ...row,
  host: host ?? undefined,
  isLive: host !== null && ending === null && getSystemTime() - seenAt < LEASE_TIMEOUT_MS,
  grant: parseNullableJson(granted),
  drafts: parseNullableJson(drafts),
  ending: parseNullableJson(ending),
});

/** The jobs posted for workers, and their leases. It is the only channel between a run's owner and the server. */
export function createJobStore(store: Store, changes: ChangeNotifier) {
  const selectLeases = (condition: string, ...values: string[]) =>
    store
      .prepare<LeaseRow>(`${SELECT_LEASES} WHERE ${condition}`)
      .all(...values)
      .map(toLease);
  const writeAndPublish = (sql: string, ...values: unknown[]) =>
    store.write(() => {
      for (const run of store.selectColumn<string>(`${sql} RETURNING run`, ...values)) changes.publish(`run ${run}`);
    });

  return {
    post(job: Job): string {
      const id = randomUUID();
      store.change('REPLACE INTO jobs VALUES (:id, :run, :path, :host, NULL, :body)', { ...job, id });
      return id;
    },

    find: (id: string) => store.prepare<Job>('SELECT run, path, host, body FROM jobs WHERE id = ?').get(id),

    getJobBody: ({ run, path }: Lease) =>
      store.selectValue<string>('SELECT body FROM jobs WHERE run = ? AND path = ?', run, path),

    withdraw: (id: string) => writeAndPublish('DELETE FROM jobs WHERE id = ?', id),

    /** Returns the new lease's id. `positions` identifies the transcript rows sent to the worker. */
    createLease(jobId: string, lease: Pick<Lease, 'run' | 'path' | 'device' | 'worker' | 'seq'>, positions: number[]) {
      const id = randomUUID();
      const positionMap = JSON.stringify(positions.map((position) => [position, position]));
      store.change(
        'INSERT INTO leases VALUES (:id, :run, :path, :device, :worker, :now, :seq, NULL, NULL, NULL, :positionMap)',
        { ...lease, id, now: getSystemTime(), positionMap },
      );
      writeAndPublish('UPDATE jobs SET lease = ? WHERE id = ?', id, jobId);
      return id;
    },

    findLease: (id: string): Lease | undefined => selectLeases('leases.id = ?', id)[0],
    findLeaseByJob: (jobId: string): Lease | undefined =>
      selectLeases('leases.id = (SELECT lease FROM jobs WHERE id = ?)', jobId)[0],
    findLastLease: (run: string, path: string): Lease | undefined =>
      selectLeases('leases.run = ? AND leases.path = ? ORDER BY leases.rowid DESC LIMIT 1', run, path)[0],
    listActiveLeases: () => selectLeases('leases.id IN (SELECT lease FROM jobs)').filter(({ isLive }) => isLive),

    getLastRenewalTime: () =>
      store.selectNumber('SELECT max(seen_at) FROM (SELECT seen_at FROM leases ORDER BY rowid DESC LIMIT 100)'),

    renewLease: (id: string) => store.change('UPDATE leases SET seen_at = ? WHERE id = ?', getSystemTime(), id),
    grant: (id: string, grant: WorkerGrant) =>
      writeAndPublish('UPDATE leases SET granted = ? WHERE id = ?', JSON.stringify(grant), id),
    endLease: (id: string, outcome: Lease['ending']) =>
      writeAndPublish(
        "UPDATE leases SET ending = ?, drafts = NULL, positions = '[]' WHERE id = ?",
        JSON.stringify(outcome),
        id,
      ),

    /** Maps row positions in the worker's transcript to positions in the owner's transcript. */
    getPositionMap: (id: string) =>
      new Map(store.selectJson<[number, number][]>('SELECT positions FROM leases WHERE id = ?', id)),

    saveProgress: (id: string, seq: number, positions: Map<number, number>, drafts?: Lease['drafts']) =>
      store.change(
        'UPDATE leases SET seq = max(seq, ?), positions = ?, drafts = ? WHERE id = ?',
        seq,
        JSON.stringify([...positions]),
        JSON.stringify(drafts ?? {}),
        id,
      ),
  };
}

export type JobStore = ReturnType<typeof createJobStore>;
