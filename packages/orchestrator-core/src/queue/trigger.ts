import type { ScheduleExecution } from '@reins/shared-types';
import { getErrorMessage, needsDecision, requiresUserAction } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { GitHubAuthError, GitHubUnavailableError } from '../github/types.ts';
import type { StoredSchedule } from '../journal/tables/schedules.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { Services } from '../runs/services.ts';
import { createEnvMask } from '../secrets/redactor.ts';
import { insertTasks } from './add.ts';
import { getNextTriggerTimes } from './cron.ts';
import type { TaskResult } from './results.ts';
import { getTaskFailureMessage } from './results.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { planQueue } from './scheduler.ts';
import { fetchLabelledTasks } from './tasks.ts';

/** Triggers due schedules and records their results. */

const MAX_CONSECUTIVE_FAILURES = 3;
const MAX_RETAINED_EXECUTIONS = 10;
/** Prevents a label with hundreds of issues from starting them all at once. */
const MAX_ISSUES_PER_DAY = 20;
/** The retry delay when GitHub is unreachable. The network may be down briefly after system sleep. */
const RETRY_DELAY_MS = 300_000;

function withExecution(schedule: StoredSchedule, execution: StoredSchedule['firings'][number]): StoredSchedule {
  const [lastExecution, ...earlierExecutions] = schedule.firings;
  // Collapse repeated outcomes, so that frequent issue polling doesn't evict the relevant executions.
  const isRepeat =
    lastExecution &&
    !lastExecution.batch &&
    !execution.batch &&
    lastExecution.outcome === execution.outcome &&
    lastExecution.outcome !== 'failed';
  return {
    ...schedule,
    firings: [execution, ...(isRepeat ? earlierExecutions : schedule.firings)].slice(0, MAX_RETAINED_EXECUTIONS),
  };
}

/** Saves `schedule`, and pauses it if `pauseReason` is set and it is still active. */
function saveSchedule(
  services: Pick<HostServices, 'notify' | 'schedules'>,
  schedule: StoredSchedule,
  pauseReason?: string,
) {
  const shouldPause = pauseReason !== undefined && schedule.nextAt !== undefined;
  services.schedules.save(shouldPause ? { ...schedule, nextAt: undefined, message: pauseReason } : schedule);
  if (shouldPause) services.notify({ title: `Schedule paused: ${schedule.title}`, body: pauseReason });
}

const getPauseReason = (failureCount: number, lastMessage: string) =>
  failureCount >= MAX_CONSECUTIVE_FAILURES
    ? `${MAX_CONSECUTIVE_FAILURES} failures in a row. The last: ${lastMessage}`
    : undefined;

/**
 * Whether the schedule's last execution is unfinished. A blocked run counts as a failure and does not delay the next
 * execution. A run that is paused or awaits a decision is still in progress.
 */
function isExecutionInProgress(
  { queueEntries, journal }: Pick<Services, 'journal' | 'queueEntries'>,
  id: string,
): boolean {
  return [...queueEntries.listWaiting(), ...queueEntries.listInProgress()].some(({ schedule, run }) => {
    const state = schedule === id && run && journal.has(run) ? journal.getState(run) : undefined;
    return schedule === id && (state?.status !== 'blocked' || needsDecision(state.root.block));
  });
}

/**
 * Triggers a due schedule once, however many trigger times have passed. If several hosts race, the first to write wins.
 */
export async function triggerSchedule(
  services: SchedulerDependencies &
    Pick<
      HostServices,
      'env' | 'getGitHubClient' | 'idempotencyKeys' | 'notify' | 'schedules' | 'shutdownSignal' | 'transaction'
    >,
  dueSchedule: StoredSchedule,
) {
  const { schedules, clock } = services;
  const { id, label, order } = dueSchedule;
  const taskList = label
    ? await fetchLabelledTasks(services, order.project, label).catch((error: unknown) => ({ error }))
    : { tasks: [{ key: `schedule ${id} ${dueSchedule.nextAt}` }], warnings: [] };
  publishCrashPoint('issues read');
  if (services.shutdownSignal.aborted) return;

  services.transaction(() => {
    const currentSchedule = schedules.get(id);
    if (!currentSchedule || currentSchedule.nextAt !== dueSchedule.nextAt) return;
    const timestamp = clock.now();
    const schedule = { ...currentSchedule, nextAt: getNextTriggerTimes(currentSchedule, timestamp)[0] };
    const recordExecution = (execution: Omit<StoredSchedule['firings'][number], 'at'>) =>
      withExecution(schedule, { at: timestamp, ...execution });

    if ('error' in taskList) {
      const message = createEnvMask(services.env)(getErrorMessage(taskList.error));
      if (taskList.error instanceof GitHubUnavailableError) {
        const nextAt = Math.min(schedule.nextAt ?? timestamp, taskList.error.retryAt ?? timestamp + RETRY_DELAY_MS);
        return saveSchedule(services, { ...recordExecution({ outcome: 'skipped', message }), nextAt });
      }
      const failureCount = schedule.failures + 1;
      const pauseReason = taskList.error instanceof GitHubAuthError ? message : getPauseReason(failureCount, message);
      return saveSchedule(
        services,
        { ...recordExecution({ outcome: 'failed', message }), failures: failureCount },
        pauseReason,
      );
    }
    // Each issue is a separate task, deduplicated by its key.
    if (label ? hasPendingEntries(services, id) : isExecutionInProgress(services, id))
      return saveSchedule(
        services,
        recordExecution({ outcome: 'skipped', message: 'The previous execution is still in progress.' }),
      );
    const message = taskList.warnings.join(' ') || undefined;
    if (taskList.tasks.length === 0) return saveSchedule(services, recordExecution({ outcome: 'nothing', message }));

    const remainingQuota = label ? MAX_ISSUES_PER_DAY - services.queueEntries.countCreatedInLastDay(id) : 1;
    if (remainingQuota <= 0)
      return saveSchedule(
        services,
        recordExecution({ outcome: 'skipped', message: `It has taken ${MAX_ISSUES_PER_DAY} issues in the last day.` }),
      );

    const batch = `${id} ${timestamp}`;
    const origin = { kind: 'trigger', name: 'schedule' } as const;
    insertTasks(services, taskList.tasks.slice(0, remainingQuota), {
      order,
      origin,
      fallbackTitle: schedule.title,
      batch,
      schedule: id,
    });
    saveSchedule(services, recordExecution({ outcome: 'started', message, batch }));
  });
}

function hasPendingEntries(services: SchedulerDependencies, id: string): boolean {
  const { activeEntries, waitingEntries } = planQueue(services);
  return [...activeEntries, ...waitingEntries.map(({ entry }) => entry)].some(({ schedule }) => schedule === id);
}

/**
 * Records a batch's `results` in its schedule, and pauses the schedule after `MAX_CONSECUTIVE_FAILURES`. Call it in the
 * transaction that reports the batch.
 */
export function recordScheduleResults(
  services: Pick<HostServices, 'env' | 'journal' | 'notify' | 'schedules'>,
  results: TaskResult[],
) {
  const { schedule: id, batch } = results[0]?.entry ?? {};
  const schedule = id && services.schedules.get(id);
  if (!schedule) return;
  const isFailure = ({ verdict, run }: TaskResult) =>
    verdict === 'failed' ||
    (run &&
      verdict === 'halted' &&
      requiresUserAction(run) &&
      !needsDecision(services.journal.getState(run.id).root.block));
  let { failures: failureCount } = schedule;
  for (const result of results) {
    if (isFailure(result)) failureCount++;
    else if (result.verdict !== 'halted') failureCount = 0;
  }

  const lastFailure = results.findLast(isFailure);
  const lastHaltedResult = results.findLast(({ verdict }) => verdict === 'halted');
  const reportedResult = lastFailure ?? lastHaltedResult;
  const message = reportedResult && createEnvMask(services.env)(getTaskFailureMessage(reportedResult));
  const isUnfinished = lastHaltedResult || results.some(({ run }) => run?.status === 'stopped');
  const finishedOutcome = results.every(({ verdict }) => verdict === 'nothing') ? 'nothing' : 'succeeded';
  const nonFailureOutcome = isUnfinished ? 'started' : finishedOutcome;
  const outcome: ScheduleExecution['outcome'] = lastFailure ? 'failed' : nonFailureOutcome;
  const runIds = results.flatMap(({ run }) => run?.id ?? []);
  const executions = schedule.firings.map((execution) =>
    execution.batch === batch
      ? { ...execution, outcome, message: message ?? execution.message, runs: [...(execution.runs ?? []), ...runIds] }
      : execution,
  );
  saveSchedule(
    services,
    { ...schedule, failures: failureCount, firings: executions },
    getPauseReason(failureCount, message ?? ''),
  );
}
