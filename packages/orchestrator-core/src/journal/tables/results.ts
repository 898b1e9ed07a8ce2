import type { Store } from '../store.ts';

export interface PhaseResult {
  text: string;
  output?: unknown;
}

/**
 * Stores complete, unredacted phase results for later phases and for files. No API procedure exposes them. Each is
 * keyed by the `position` of its transcript row, which events use to reference it.
 */
export const createResultStore = (store: Store) => ({
  save(run: string, position: number, result: PhaseResult) {
    store.change('REPLACE INTO results VALUES (?, ?, ?)', run, position, JSON.stringify(result));
  },
  read: (run: string, position: number | undefined) =>
    store.selectJson<PhaseResult>('SELECT body FROM results WHERE run = ? AND entry = ?', run, position),
});
