import type { RunState } from '@reins/shared-types';
import { type Clock, HOUR_MS, toLocalDateTime } from '../../common/clock.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import { CHARGED_TO_BATCH_SQL } from '../projections.ts';
import type { Store } from '../store.ts';

/** Usage counters for the limits that apply across all runs and processes. */
export function createLedger(store: Store, changes: ChangeNotifier, clock: Clock) {
  const getStartOfDay = () => toLocalDateTime(clock.now()).startOfDay().epochMilliseconds;
  const deleteTickets = (column: 'id' | 'host', value: number | string) =>
    store.write(() => {
      store.prepare(`DELETE FROM tickets WHERE ${column} = ?`).run(value);
      changes.publish('slots');
    });

  return {
    getTodayCostUsd: ({ byAgents = false } = {}) =>
      store.selectNumber(
        'SELECT round(total(cost_usd), 9) FROM spending WHERE at >= ? AND delegated >= ?',
        getStartOfDay(),
        Number(byAgents),
      ),

    /** How many runs agents have started or queued today. */
    countAgentRunsToday: () =>
      store.selectNumber(
        `SELECT (SELECT count(*) FROM requests WHERE created_at >= :since AND origin ->> 'kind' = 'agent')
         + (SELECT count(*) FROM runs WHERE created_at >= :since AND summary ->> '$.origin.kind' = 'agent'
            AND id NOT IN (SELECT run FROM requests WHERE run IS NOT NULL))`,
        { since: getStartOfDay() },
      ),
    /** Returns the cost of the run's batch, or undefined if the run is not charged to a batch. */
    getBatchCostUsd: ({ id, unattended }: RunState): number | undefined =>
      store.selectValue<number>(
        `SELECT (SELECT round(total(cost_usd), 9) FROM requests WHERE batch = own.batch) FROM requests AS own WHERE ${CHARGED_TO_BATCH_SQL}`,
        { run: id, isRound: Number(unattended !== undefined) },
      ),

    listRecentSessionStarts: (agent: string) =>
      store.selectColumn<number>(
        'SELECT at FROM session_starts WHERE at > ? AND agent = ?',
        clock.now() - HOUR_MS,
        agent,
      ),
    /** Returns another run that is still blocked because `agent`'s credentials were rejected at or after `since`. */
    findCredentialBlockedRun: (agent: string, since: number, excludedRunId: string): string | undefined =>
      store.selectValue<string>(
        'SELECT run FROM refusals WHERE at >= ? AND run != ? AND agent = ?',
        since,
        excludedRunId,
        agent,
      ),

    acquireTicket: (kind: string, host: string) =>
      Number(store.change('INSERT INTO tickets VALUES (NULL, ?, ?)', kind, host).lastInsertRowid),
    countTicketsBefore: (kind: string, ticket: number) =>
      store
        .prepare<{ host: string; count: number }>(
          'SELECT host, count(*) AS count FROM tickets WHERE kind = ? AND id < ? GROUP BY host',
        )
        .all(kind, ticket),
    releaseTicket: (ticket: number) => deleteTickets('id', ticket),
    releaseHostTickets: (host: string) => deleteTickets('host', host),

    /** Allocates the lowest slot that no other unfinished worktree uses. Commands choose ports by it (`REINS_SLOT`). */
    allocateWorktreeSlot: (run: string, path: string) =>
      store.write(() => {
        const slotQuery = 'SELECT slot FROM worktree_slots WHERE run = ? AND path = ?';
        const existingSlot = store.selectValue<number>(slotQuery, run, path);
        if (existingSlot !== undefined) return existingSlot;
        const usedSlots = store.selectColumn<number>('SELECT slot FROM worktree_slots ORDER BY slot');
        const firstFreeIndex = usedSlots.findIndex((slot, index) => slot !== index);
        const slot = firstFreeIndex === -1 ? usedSlots.length : firstFreeIndex;
        store.prepare('INSERT INTO worktree_slots VALUES (?, ?, ?)').run(slot, run, path);
        return slot;
      }),
    releaseWorktreeSlots(run: string, path?: string) {
      store.change('DELETE FROM worktree_slots WHERE run = ? AND path = coalesce(?, path)', run, path);
    },
  };
}

export type Ledger = ReturnType<typeof createLedger>;
