import { findPhase, type RunEvent, type RunState, summarizeRun, type UserMessage } from '@reins/shared-types';
import { getSearchableGoal, segmentText } from './search/searchable-text.ts';
import type { Store } from './store.ts';

/** Projections: rows derived from events, written in the same transaction as the event. */

export function saveSummary(store: Store, state: RunState) {
  const summary = summarizeRun(state);
  const { id, createdAt, status, project, workflow, endedAt } = summary;
  store
    .prepare(
      `INSERT INTO runs (id, created_at, status, summary, project, workflow, ended_at) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET status = excluded.status, summary = excluded.summary, ended_at = excluded.ended_at`,
    )
    .run(id, createdAt, status, JSON.stringify(summary), project, workflow, endedAt);
}

/** The number of events between two snapshots of a run's state. */
export const SNAPSHOT_EVENT_INTERVAL = 500;

export const saveSnapshot = (store: Store, state: RunState) =>
  store.prepare('REPLACE INTO snapshots VALUES (?, ?)').run(state.id, JSON.stringify(state));

/** Updates the ledgers for the limits across all runs. Demo runs are free and are not counted. */
export function updateLimitLedgers(store: Store, { id, spec, isDelegated }: RunState, event: RunEvent) {
  if (spec.demo) return;
  if (event.type === 'session.spent' && event.usage.costUsd > 0) {
    store
      .prepare('INSERT INTO spending VALUES (?, ?, ?, ?, ?)')
      .run(event.at, id, event.model, event.usage.costUsd, isDelegated ? 1 : 0);
  }
  if (event.type === 'credentials.refused')
    store.prepare('REPLACE INTO refusals VALUES (?, ?, ?)').run(id, event.at, event.agent);
  if (event.type === 'run.resumed' || event.type === 'run.ended')
    store.prepare('DELETE FROM refusals WHERE run = ?').run(id);
  if (event.type === 'session.started' && event.counted)
    store.prepare('INSERT INTO session_starts VALUES (?, ?)').run(event.at, event.session.agent);
}

/** A run is charged to its batch until it ends, and in pull request rounds if it was queued with `follow`. */
export const CHARGED_TO_BATCH_SQL =
  "run = :run AND (status = 'started' OR (:isRound AND body ->> 'pullRequest' = 'follow'))";

const POLL_TRIGGER_EVENTS: RunEvent['type'][] = ['pull-request.followed', 'run.ended', 'run.settled', 'run.reopened'];

/**
 * Updates the cost and status of the run's queue entry, and the next poll time of its pull request. Returns whether to
 * notify the queue's subscribers.
 */
export function updateQueueProjection(store: Store, { id, spec, delivery, unattended }: RunState, event: RunEvent) {
  if (spec.queued && event.type === 'session.spent')
    store
      .prepare(`UPDATE requests SET cost_usd = cost_usd + :usd WHERE ${CHARGED_TO_BATCH_SQL}`)
      .run({ usd: event.usage.costUsd, run: id, isRound: Number(unattended !== undefined) });
  if (spec.queued && event.type === 'run.ended')
    store.prepare("UPDATE requests SET status = 'ended' WHERE run = ? AND status = 'started'").run(id);
  if (spec.isDeferred && (event.type === 'run.dequeued' || event.type === 'run.ended'))
    if (store.prepare('DELETE FROM requests WHERE id = ?').run(id).changes > 0) return true;
  if (!POLL_TRIGGER_EVENTS.includes(event.type)) return false;
  const sql = delivery.pullRequest?.mode ? 'REPLACE INTO followed VALUES (?, 0)' : 'DELETE FROM followed WHERE run = ?';
  return store.prepare(sql).run(id).changes > 0 || event.type === 'run.settled';
}

function getUserMessage(event: RunEvent): UserMessage | undefined {
  if (event.type === 'run.created') return event.spec.said;
  if (event.type === 'phase.appended' && event.plan.kind === 'prompt') return event.plan.exchange;
  return event.type === 'guidance.queued' ? event : undefined;
}

/** Records the attachments that `event` references. An attachment is retained while any run references it. */
export function recordAttachmentReferences(store: Store, event: RunEvent) {
  for (const { id } of getUserMessage(event)?.attachments ?? [])
    store.prepare('INSERT OR IGNORE INTO attachments VALUES (?, ?)').run(id, event.runId);
}

const LOCAL_DATE_SQL = "date(? / 1000, 'unixepoch', 'localtime')";

/** Indexes the goal for search and updates the daily totals, so chart queries do not slow down as the history grows. */
export function updateHistoryProjection(store: Store, { id, spec, root }: RunState, event: RunEvent) {
  if (event.type === 'run.created') {
    const goal = getSearchableGoal(spec);
    const { lastInsertRowid } = store.prepare('INSERT INTO goals VALUES (NULL, ?, ?)').run(id, goal);
    store.prepare('INSERT INTO goal_words (rowid, text) VALUES (?, ?)').run(lastInsertRowid, segmentText(goal));
  }
  if (spec.demo || (event.type !== 'session.spent' && event.type !== 'attempt.ended')) return;

  const costUsd = event.type === 'session.spent' ? event.usage.costUsd : 0;
  if (event.type === 'session.spent' && costUsd > 0) {
    store
      .prepare(
        `INSERT INTO daily_spend VALUES (${LOCAL_DATE_SQL}, ?, ?, ?) ON CONFLICT DO UPDATE SET cost_usd = cost_usd + excluded.cost_usd`,
      )
      .run(event.at, spec.project, event.model, costUsd);
  }

  const phase = findPhase(root, event.path);
  if (phase?.kind !== 'prompt') return;
  const isFirstAttempt = phase.attempts.length === 1;
  const isFirstAttemptEnd = isFirstAttempt && event.type === 'attempt.ended';
  if (!isFirstAttemptEnd && (isFirstAttempt || costUsd === 0)) return;
  // Omits iteration and item ids, which are every second segment of a path.
  const phaseName = event.path
    .split('/')
    .filter((_, index) => index % 2 === 0)
    .join('/');
  const hasPassed = isFirstAttemptEnd && !event.failure;
  store
    .prepare(
      `INSERT INTO daily_attempts VALUES (${LOCAL_DATE_SQL}, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET tried = tried + excluded.tried, passed = passed + excluded.passed, retry_usd = retry_usd + excluded.retry_usd`,
    )
    .run(event.at, spec.plan.name, phaseName, Number(isFirstAttemptEnd), Number(hasPassed), costUsd);
}
