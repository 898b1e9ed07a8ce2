import type { QueueEntry, QueueOverview, QueueStatus, Schedule } from '@reins/shared-types';
import type { QueueEntryRow } from '../journal/tables/queue-entries.ts';
import type { StoredSchedule } from '../journal/tables/schedules.ts';
import { isSelfOrAlive } from '../processes/host.ts';
import { getProjectMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { planQueue } from './scheduler.ts';

/** Read-only views of the queue for the API. */

const hasLiveDispatcher = (services: Pick<Services, 'dataDirectory' | 'dispatch' | 'hostId'>) =>
  services.dispatch.listHosts().some((host) => isSelfOrAlive(services, host));

export function createEntrySerializer(
  services: SchedulerDependencies & Pick<Services, 'env' | 'idempotencyKeys' | 'projects'>,
): (entry: QueueEntryRow) => QueueEntry {
  const { queueEntries, journal, projects } = services;
  const waitReasons = new Map(
    planQueue(services).waitingEntries.map(({ entry, waitReason }) => [entry.id, waitReason]),
  );
  const mask = getProjectMask(services, projects.list());
  return ({ id, status, run, message, title, parent, schedule, createdAt }) => {
    const { runOptions, origin } = queueEntries.getPayload(id);
    const runSummary = run ? journal.getSummary(run) : undefined;
    const waitReason = waitReasons.get(id);
    return {
      id,
      status: status === 'starting' ? 'waiting' : status,
      run: runSummary?.id ?? null,
      runStatus: runSummary?.status ?? null,
      message: waitReason?.message ?? (message && mask(message)),
      until: waitReason?.until ?? null,
      title,
      goal: mask(runOptions.goal ?? ''),
      typed: runOptions.typed === true,
      // The entry of a deleted run retains only its key.
      project: runOptions.project ?? '',
      workflow: runOptions.workflow ?? '',
      on: parent,
      key: services.idempotencyKeys.findKey('queue', id) ?? null,
      budgetUsd: runOptions.budget ?? null,
      agent: runOptions.agent ?? null,
      model: runOptions.model ?? null,
      schedule,
      origin,
      createdAt,
    };
  };
}

export const listQueueEntries = (
  services: SchedulerDependencies & Pick<Services, 'env' | 'idempotencyKeys' | 'projects' | 'readTransaction'>,
) => services.readTransaction(() => services.queueEntries.listVisible().map(createEntrySerializer(services)));

export function getQueueStatus(
  services: SchedulerDependencies & Pick<Services, 'dataDirectory' | 'dispatch' | 'hostId' | 'schedules'>,
): QueueStatus {
  const { queueEntries, schedules, dispatch } = services;
  const { queueParallel, queueHours, queueBudget } = services.settings.read();
  const { activeEntries, waitingEntries } = planQueue(services);
  const hasActiveSchedule = schedules.list().some(({ nextAt }) => nextAt !== undefined);
  return {
    waiting: waitingEntries.length,
    running: activeEntries.length,
    spentUsd: queueEntries.getBatchCostUsd(queueEntries.getLatestBatch() ?? ''),
    unpriced: queueEntries.sumUsageField(queueEntries.getLatestBatch() ?? '', 'unpriced'),
    estimatedUsd: queueEntries.sumUsageField(queueEntries.getLatestBatch() ?? '', 'estimatedUsd'),
    parallel: queueParallel,
    hours: queueHours,
    budgetUsd: queueBudget,
    isServed: hasLiveDispatcher(services),
    hasWork: waitingEntries.length + activeEntries.length + dispatch.listFollowedRuns().length > 0 || hasActiveSchedule,
    notices: dispatch.listNotices(),
  };
}

export const getQueueOverview = (services: Services, statusOnly = false): QueueOverview => ({
  status: getQueueStatus(services),
  requests: statusOnly ? [] : listQueueEntries(services),
  schedules: statusOnly ? [] : services.schedules.list().map(toScheduleView),
});

export function toScheduleView({
  id,
  cron,
  timeZone,
  title,
  label,
  order,
  nextAt,
  message,
  firings,
}: StoredSchedule): Schedule {
  return {
    id,
    cron,
    timeZone,
    project: order.project,
    workflow: order.workflow,
    title,
    label: label ?? null,
    pullRequest: order.pullRequest,
    status: nextAt === undefined ? 'paused' : 'active',
    message: message ?? null,
    nextAt: nextAt ?? null,
    firings: firings.map(({ batch: _, ...execution }) => execution),
  };
}
