import type { Worker } from '@reins/shared-types';
import { getSystemTime, HOUR_MS } from '../../common/clock.ts';
import type { Store } from '../store.ts';
import { LEASE_TIMEOUT_MS } from './jobs.ts';

const WORKER_RETENTION_MS = HOUR_MS;

type WorkerHeartbeat = Pick<Worker, 'id' | 'name' | 'labels' | 'slots' | 'version'>;

/** Stores the workers that sent a heartbeat within `WORKER_RETENTION_MS`. */
export const createWorkerStore = (store: Store) => ({
  /** Returns the id that distinguishes this data directory's queues from others in the same Temporal namespace. */
  getOwnerId: () => `reins-${store.selectValue<string>('SELECT id FROM identity')}`,

  /** Records that a worker is alive. A restarted worker replaces its earlier entry. */
  recordHeartbeat: (device: string, heartbeat: WorkerHeartbeat) =>
    store.write(() => {
      const now = getSystemTime();
      store
        .prepare("DELETE FROM workers WHERE seen_at < ? OR (device = ? AND body ->> 'name' = ? AND seen_at < ?)")
        .run(now - WORKER_RETENTION_MS, device, heartbeat.name, now - LEASE_TIMEOUT_MS);
      store
        .prepare(
          'INSERT INTO workers VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at WHERE device = excluded.device',
        )
        .run(heartbeat.id, device, now, JSON.stringify(heartbeat));
    }),

  unregister: (device: string, id: string) =>
    void store.change('DELETE FROM workers WHERE id = ? AND device = ?', id, device),

  list: (): (WorkerHeartbeat & { device: string; seenAt: number })[] =>
    store
      .prepare<{ device: string; seenAt: number; body: string }>(
        "SELECT device, seen_at AS seenAt, body FROM workers WHERE seen_at >= ? ORDER BY body ->> 'name'",
      )
      .all(getSystemTime() - WORKER_RETENTION_MS)
      .map(({ body, ...row }) => ({ ...JSON.parse(body), ...row })),
});
