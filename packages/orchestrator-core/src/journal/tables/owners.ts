import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

/** Stores which host owns each run. Call `claim` and `release` inside a transaction. */
export const createOwnerStore = (store: Store, changes: ChangeNotifier) => ({
  claim: (run: string, host: string) =>
    store.prepare('UPDATE runs SET owner = ? WHERE id = ? AND owner IS NULL').run(host, run).changes > 0,
  release(run: string) {
    store.prepare('UPDATE runs SET owner = NULL WHERE id = ?').run(run);
    changes.publish(`run ${run}`);
  },
  isOwned: (run: string) =>
    store.prepare('SELECT 1 FROM runs WHERE id = ? AND owner IS NOT NULL').get(run) !== undefined,
  listHosts: () => store.selectColumn<string>('SELECT DISTINCT owner FROM runs WHERE owner IS NOT NULL'),
  listRunsByHost: (host: string) => store.selectColumn<string>('SELECT id FROM runs WHERE owner = ?', host),
});
