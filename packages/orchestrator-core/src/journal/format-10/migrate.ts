import type { RunEvent } from '@reins/shared-types';
import type Sqlite from 'better-sqlite3';
import { ENQUEUE_DEFERRED_RUNS } from './deferred-runs.ts';
import { upgradeFollowUps } from './follow-ups.ts';
import { MOVE_IDEMPOTENCY_KEYS } from './idempotency-keys.ts';
import { ADD_TOOL_ACTIONS, addMissingFields } from './missing-fields.ts';
import { upgradeRunSpec } from './run-spec.ts';

/**
 * Each function receives all events of one run, in order, and returns them in the current shape. It must keep their
 * number and order, and return the same object for an event that needs no change.
 */
const eventUpgrades: ((events: RunEvent[], database: Sqlite.Database) => RunEvent[])[] = [
  upgradeRunSpec,
  upgradeFollowUps,
  addMissingFields,
];

/**
 * Rewrites the data of formats 1 to 9 into the current shape, so that no other code reads an old one. It lists every
 * run in `unindexed`, and `reindex` then rebuilds the snapshots and summaries with the current reducer.
 */
export function migrateToFormat10(database: Sqlite.Database) {
  for (const runId of database.prepare<[], string>('SELECT id FROM runs').pluck().all()) rewriteEvents(database, runId);
  database.exec(MOVE_IDEMPOTENCY_KEYS);
  database.exec(ENQUEUE_DEFERRED_RUNS);
  database.exec(ADD_TOOL_ACTIONS);
  database.exec('INSERT OR IGNORE INTO unindexed SELECT id, 1 FROM runs; DELETE FROM snapshots');
}

function rewriteEvents(database: Sqlite.Database, runId: string) {
  const storedEvents = database
    .prepare<[string], { seq: number; at: number; body: string }>(
      'SELECT seq, at, body FROM events WHERE run = ? ORDER BY seq',
    )
    .all(runId)
    .map(({ seq, at, body }): RunEvent => ({ runId, seq, at, ...JSON.parse(body) }));
  const update = database.prepare('UPDATE events SET body = ? WHERE run = ? AND seq = ?');
  const upgradedEvents = eventUpgrades.reduce((events, upgrade) => upgrade(events, database), storedEvents);
  for (const [index, event] of upgradedEvents.entries()) {
    if (event === storedEvents[index]) continue;
    update.run(JSON.stringify({ ...event, runId: undefined, seq: undefined, at: undefined }), runId, event.seq);
  }
}
