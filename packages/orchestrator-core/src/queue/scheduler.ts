import type { RunSummary } from '@reins/shared-types';
import {
  formatBudget,
  isActiveStatus,
  isFinalStatus,
  isHaltedStatus,
  parseTimeRange,
  requiresUserAction,
  shouldAutoResume,
} from '@reins/shared-types';
import { getNextLocalTime, toLocalDateTime } from '../common/clock.ts';
import { isDeferredRun, type QueueEntryRow } from '../journal/tables/queue-entries.ts';
import { findRunUsingCheckout } from '../runs/checkout.ts';
import type { Services } from '../runs/services.ts';

/** The services needed to decide which queue entries start. */
export type SchedulerDependencies = Pick<Services, 'clock' | 'journal' | 'ledger' | 'queueEntries' | 'settings'>;

/** The reason why a queue entry can't start yet. */
export interface WaitReason {
  message: string;
  until?: number;
  /** The entry starts as soon as a concurrency slot is free. */
  isNext?: true;
}

/** Returns the next start of the `hours` window in the host's time zone, or undefined if `now` is inside the window. */
export function getNextWindowStart(hours: string, now: number): number | undefined {
  const { from, to } = parseTimeRange(hours) ?? {};
  if (from === undefined || to === undefined) return undefined;
  const local = toLocalDateTime(now);
  const minuteOfDay = local.hour * 60 + local.minute;
  if (from < to ? minuteOfDay >= from && minuteOfDay < to : minuteOfDay >= from || minuteOfDay < to) return undefined;
  return getNextLocalTime(now, from);
}

/** Whether the entry counts towards `queueParallel`. A run that waits for the user doesn't. */
function isEntryActive({ journal }: Pick<Services, 'journal'>, { status, run }: QueueEntryRow): boolean {
  const summary = status === 'started' && run ? journal.getSummary(run) : undefined;
  return (
    status === 'starting' || (summary !== undefined && (isActiveStatus(summary.status) || summary.goesOn === true))
  );
}

/** Returns the run that `parentId` refers to, or undefined if it does not exist yet. */
export function findParentEntryRun(
  { queueEntries, journal }: Pick<Services, 'journal' | 'queueEntries'>,
  parentId: string,
): RunSummary | undefined {
  const entry = queueEntries.get(parentId);
  return entry?.status === 'waiting' && !entry.run ? undefined : journal.getSummary(entry?.run ?? parentId);
}

function getParentWaitReason(
  services: Pick<Services, 'journal' | 'queueEntries'>,
  parentId: string,
): WaitReason | undefined {
  const entry = services.queueEntries.get(parentId);
  const run = findParentEntryRun(services, parentId);
  const createWaitReason = (parentState = '') => ({
    message: `Stacked on ${parentId}${parentState && `, which ${parentState}`}.`,
  });
  if (entry?.status === 'failed') return createWaitReason('could not start');
  if (!run) return entry && entry.status !== 'removed' ? createWaitReason() : createWaitReason('has been deleted');
  if (run.outcome) return run.outcome === 'merged' ? undefined : createWaitReason('was discarded');
  if (run.status === 'succeeded') return run.failing ? createWaitReason('fails its checks') : undefined;
  if (isFinalStatus(run.status)) return createWaitReason(run.status === 'failed' ? 'failed' : 'was stopped');
  if (requiresUserAction(run)) return createWaitReason('needs you');
  return createWaitReason(run.status === 'paused' && !run.goesOn ? 'is paused' : '');
}

function hasEnded(services: Pick<Services, 'journal' | 'queueEntries'>, entryOrRunId: string): boolean {
  const status = services.queueEntries.get(entryOrRunId)?.status;
  return (
    status !== 'waiting' &&
    status !== 'starting' &&
    isFinalStatus(findParentEntryRun(services, entryOrRunId)?.status ?? 'stopped')
  );
}

/** The id of the queue entry or run that `after` names. */
export const resolvePredecessor = (
  { queueEntries, journal }: Pick<Services, 'queueEntries' | 'journal'>,
  after?: string,
) => (after ? (queueEntries.get(after)?.id ?? journal.resolveRunId(after)) : undefined);

type StartCondition = Pick<QueueEntryRow, 'id' | 'startAt' | 'after'>;

function getConditionHold(
  services: Pick<Services, 'clock' | 'journal' | 'queueEntries'>,
  { startAt, after }: StartCondition,
): WaitReason | undefined {
  if (startAt && startAt > services.clock.now()) return { message: 'Waits for its time.', until: startAt };
  return after && !hasEnded(services, after) ? { message: `Waits for ${after} to end.` } : undefined;
}

/** The queue's limits don't apply to a deferred run, as they don't apply to a run that starts immediately. */
export function getDeferredRunHold(
  services: Pick<Services, 'clock' | 'journal' | 'queueEntries'>,
  entry: StartCondition,
): WaitReason | undefined {
  const run = services.journal.getState(entry.id);
  if (isHaltedStatus(run.status) && !shouldAutoResume(run)) return { message: `The run is ${run.status}.` };
  const hold = getConditionHold(services, entry);
  if (hold || run.spec.worktree) return hold;
  const holder = findRunUsingCheckout(services, run.spec.repository, run.id);
  return holder ? { message: `Waits for ${holder}, which works in the same files.` } : undefined;
}

/** Makes all scheduling decisions for the queue. Entries without a `waitReason` are due, in order. */
export function planQueue(services: SchedulerDependencies) {
  const { queueEntries, ledger, clock } = services;
  const { queueParallel, queueHours, queueBudget, dailyBudget } = services.settings.read();
  const now = clock.now();
  const windowStart = getNextWindowStart(queueHours, now);
  const isDailyBudgetExhausted = dailyBudget > 0 && ledger.getTodayCostUsd() >= dailyBudget;
  const spendByBatch = new Map<string, number>();
  const activeEntries = queueEntries.listInProgress().filter((entry) => isEntryActive(services, entry));
  let freeSlotCount = queueParallel - activeEntries.length;

  function getWaitReason(entry: QueueEntryRow): WaitReason | undefined {
    if (isDeferredRun(entry)) return getDeferredRunHold(services, entry);
    const { parent, schedule, batch } = entry;
    if (queueParallel === 0) return { message: 'The queue is held, because none may run at once.' };
    if (queueBudget > 0 && !spendByBatch.has(batch)) spendByBatch.set(batch, queueEntries.getBatchCostUsd(batch));
    if (queueBudget > 0 && (spendByBatch.get(batch) ?? 0) >= queueBudget)
      return { message: `The batch has spent its ${formatBudget(queueBudget)}. Raise the budget to resume.` };
    const hold = (parent && getParentWaitReason(services, parent)) || getConditionHold(services, entry);
    if (hold) return hold;
    if (isDailyBudgetExhausted) return { message: "Today's budget is spent.", until: getNextLocalTime(now, 0) };
    // Scheduled entries are exempt from `queueHours`.
    if (windowStart && !schedule) return { message: "Waits for the queue's hours.", until: windowStart };
    return freeSlotCount-- > 0 ? undefined : { message: 'Waits its turn.', isNext: true };
  }
  return {
    activeEntries,
    waitingEntries: queueEntries.listWaiting().map((entry) => ({ entry, waitReason: getWaitReason(entry) })),
  };
}
