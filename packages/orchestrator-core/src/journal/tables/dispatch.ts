import type { Notice, QueueStatus } from '@reins/shared-types';
import type { Clock } from '../../common/clock.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

const MAX_NOTICES = 10;

/** State shared by the hosts that process the queue: their ids, pull request poll times, and the notices sent. */
export function createDispatchStore(store: Store, changes: ChangeNotifier, clock: Clock) {
  const writeAndPublish = (sql: string, ...values: unknown[]) =>
    store.write(() => {
      store.prepare(sql).run(...values);
      changes.publish('queue');
    });
  return {
    /** Lists the hosts registered as dispatchers, including hosts that have crashed. */
    listHosts: () => store.selectColumn<string>('SELECT host FROM dispatchers'),
    registerHost: (host: string) => writeAndPublish('REPLACE INTO dispatchers VALUES (?)', host),
    unregisterHost: (host: string) => writeAndPublish('DELETE FROM dispatchers WHERE host = ?', host),

    /** Lists the runs whose pull requests are followed, ordered by next poll time. */
    listFollowedRuns: () =>
      store.prepare<{ run: string; dueAt: number }>('SELECT run, due_at AS dueAt FROM followed ORDER BY due_at').all(),
    /** Claims the due poll of `run`, and schedules the next at `nextAt`. Returns true for only one host. */
    claimPoll: (run: string, nextAt: number) =>
      store.change('UPDATE followed SET due_at = ? WHERE run = ? AND due_at <= ?', nextAt, run, clock.now()).changes >
      0,
    requestPoll: (run: string) => void store.change('UPDATE followed SET due_at = 0 WHERE run = ?', run),
    /** Postpones all polls until `resumeAt`, because GitHub's rate limit applies to all pull requests. */
    postponePolls: (resumeAt: number) => writeAndPublish('UPDATE followed SET due_at = max(due_at, ?)', resumeAt),

    listNotices: () => store.prepare<QueueStatus['notices'][number]>('SELECT * FROM notices ORDER BY id DESC').all(),
    addNotice({ title, body }: Notice, run?: string) {
      writeAndPublish('INSERT INTO notices VALUES (NULL, ?, ?, ?, ?)', clock.now(), title, body, run ?? null);
      writeAndPublish('DELETE FROM notices WHERE id <= (SELECT max(id) FROM notices) - ?', MAX_NOTICES);
    },
  };
}
