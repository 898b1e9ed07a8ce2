import type { Store } from '../store.ts';

/** The namespace of a key: one for each kind of call, and one for the messages of each run. */
type KeyScope = 'start' | 'queue' | 'schedule' | `message ${string}`;

/** Maps each idempotency key to the id of the run, queue entry or schedule that its first call created or changed. */
export function createIdempotencyKeys(store: Store) {
  const find = (scope: KeyScope, key?: string): string | undefined =>
    store.selectValue<string>('SELECT result_id FROM idempotency_keys WHERE scope = ? AND key = ?', scope, key ?? null);

  return {
    find,
    findKey: (scope: KeyScope, resultId: string): string | undefined =>
      store.selectValue<string>('SELECT key FROM idempotency_keys WHERE result_id = ? AND scope = ?', resultId, scope),
    /**
     * Returns the id that is stored for `key`, in which case the caller must skip its effect. Otherwise stores
     * `resultId`, unless `key` is undefined. Call it in the transaction of the effect, so that both commit or neither.
     */
    claim(scope: KeyScope, key: string | undefined, resultId: string): string | undefined {
      const existingId = find(scope, key);
      if (key !== undefined && existingId === undefined)
        store.prepare('INSERT INTO idempotency_keys VALUES (?, ?, ?)').run(scope, key, resultId);
      return existingId;
    },
    /** Makes the keys of `resultId` usable again. */
    release(scope: KeyScope, resultId: string) {
      store.prepare('DELETE FROM idempotency_keys WHERE result_id = ? AND scope = ?').run(resultId, scope);
    },
  };
}
