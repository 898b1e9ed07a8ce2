import type { QueuedRunOptions, ScheduleExecution } from '@reins/shared-types';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

export interface StoredSchedule {
  id: string;
  cron: string;
  timeZone: string;
  title: string;
  label?: string;
  order: QueuedRunOptions;
  /** Undefined while the schedule is paused. */
  nextAt?: number;
  /** The reason why Reins paused the schedule. */
  message?: string;
  /** The number of consecutive failures. */
  failures: number;
  /** Newest first. `batch` is the batch of the queue entries that the execution created. */
  firings: (ScheduleExecution & { batch?: string })[];
}

/** The stored schedules. Call `save` and `remove` inside a transaction. */
export function createScheduleStore(store: Store, changes: ChangeNotifier) {
  const list = (): StoredSchedule[] =>
    store.selectColumn<string>('SELECT body FROM schedules ORDER BY rowid').map((body) => JSON.parse(body));
  return {
    list,
    get: (id: string) => list().find((schedule) => schedule.id === id),
    save(schedule: StoredSchedule) {
      store
        .prepare('INSERT INTO schedules VALUES (?, ?) ON CONFLICT DO UPDATE SET body = excluded.body')
        .run(schedule.id, JSON.stringify(schedule));
      changes.publish('queue');
    },
    remove(id: string) {
      store.prepare('DELETE FROM schedules WHERE id = ?').run(id);
      changes.publish('queue');
    },
  };
}
