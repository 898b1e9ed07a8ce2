import { type RunState, reduceRunState } from '@reins/shared-types';
import type { Journal } from './journal.ts';
import { SNAPSHOT_EVENT_INTERVAL, saveSnapshot, saveSummary, updateHistoryProjection } from './projections.ts';
import type { Store } from './store.ts';
import type { Transcript } from './transcript.ts';

/**
 * Rebuilds the projections that SQL alone cannot, for the runs that a migration listed in `unindexed`. It uses one
 * transaction per run, so a crash loses no progress.
 */
export function reindexRuns(store: Store, journal: Journal, transcript: Transcript) {
  while (store.prepare('SELECT 1 FROM unindexed').get()) {
    store.write(() => {
      const pendingRow = store
        .prepare<{ run: string; state_only: number }>('DELETE FROM unindexed RETURNING * ORDER BY rowid LIMIT 1')
        .get();
      if (!pendingRow) return;
      let state: RunState | undefined;
      for (const event of journal.listEvents(pendingRow.run, 0)) {
        state = reduceRunState(state, event);
        if (!pendingRow.state_only) updateHistoryProjection(store, state, event);
      }
      if (!state) return;
      saveSummary(store, state);
      if (state.seq >= SNAPSHOT_EVENT_INTERVAL) saveSnapshot(store, state);
      if (pendingRow.state_only) return;
      store
        .prepare('UPDATE runs SET project = ?, workflow = ? WHERE id = ?')
        .run(state.spec.project, state.spec.plan.name, state.id);
      transcript.indexAll(state.id);
    });
  }
}
