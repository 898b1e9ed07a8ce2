import type { Notice } from '@reins/shared-types';
import { formatCostLabel, formatTruncatedList, getTransitionNotice, pluralize, sumUsage } from '@reins/shared-types';
import { discardRun } from '../delivery/discard.ts';
import { getWorktreeState } from '../delivery/worktrees.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import type { TaskResult } from './results.ts';
import { classifyTaskResult, getTaskFailureMessage, VERDICT_LABELS } from './results.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { planQueue } from './scheduler.ts';
import { recordScheduleResults } from './trigger.ts';

/** Reports a batch once none of its tasks can make progress without the user. */

const MAX_LISTED_FAILURES = 5;

function listFinishedBatches(services: SchedulerDependencies): TaskResult[][] {
  const unreportedEntries = services.queueEntries.listUnreported();
  if (unreportedEntries.length === 0) return [];
  const { activeEntries, waitingEntries } = planQueue(services);
  const activeBatches = new Set(
    [
      ...activeEntries,
      ...waitingEntries.flatMap(({ entry, waitReason }) => (!waitReason || waitReason.isNext ? entry : [])),
    ].map(({ batch }) => batch),
  );
  const results = unreportedEntries
    .filter(({ batch }) => !activeBatches.has(batch))
    .map((entry) => {
      const run = entry.run ? services.journal.getSummary(entry.run) : undefined;
      return { entry, run, verdict: classifyTaskResult(run) };
    });
  return [...Map.groupBy(results, ({ entry }) => entry.batch).values()];
}

function createBatchNotification(results: TaskResult[], waitingCount: number): Notice | undefined {
  const [firstResult] = results;
  if (results.every(({ entry, verdict }) => entry.schedule && verdict === 'nothing')) return undefined;
  // If the user intervened in a run, they have already received that run's notifications.
  if (waitingCount === 0 && results.every(({ run }) => run && !run.unattended)) return undefined;
  if (results.length === 1 && waitingCount === 0 && firstResult?.run)
    return getTransitionNotice(undefined, { ...firstResult.run, unattended: undefined });

  const counts = Object.entries(VERDICT_LABELS).flatMap(([verdict, label]) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count > 0 ? `${count} ${label}` : [];
  });
  const failureMessages = results.flatMap(({ entry, run, verdict }) =>
    verdict === 'failed' || verdict === 'halted'
      ? `${entry.title}: ${getTaskFailureMessage({ entry, run, verdict })}`
      : [],
  );
  const cost = sumUsage(results.flatMap(({ run }) => run ?? []));
  const summaryParts = [...counts, waitingCount > 0 && `${waitingCount} not started`].filter(Boolean);
  return {
    title: `The queue has ${waitingCount > 0 ? 'stopped' : 'finished'}: ${summaryParts.join(', ')}`,
    body: [
      `${pluralize(results.length, 'task')} · ${formatCostLabel(cost)}`,
      formatTruncatedList(failureMessages, MAX_LISTED_FAILURES, '\n'),
    ]
      .filter(Boolean)
      .join('\n'),
  };
}

/**
 * Discards scheduled runs that changed nothing, so that they leave no branch. Resolves to false if one of them still
 * has an owner.
 */
async function discardEmptyRuns(
  services: TeardownDependencies & Pick<HostServices, 'owner' | 'owners'>,
  results: TaskResult[],
): Promise<boolean> {
  for (const { entry, run, verdict } of results) {
    if (!run?.unattended || run.outcome || !entry.schedule || verdict !== 'nothing') continue;
    if (services.owners.isOwned(run.id)) return false;
    await services.owner.withExclusiveOwnership(run.id, () => discardRunIfEmpty(services, run.id)).catch(() => {});
  }
  return true;
}

async function discardRunIfEmpty(services: TeardownDependencies, id: string) {
  const run = services.journal.getState(id);
  const { worktree } = run.spec;
  if (worktree && run.preservedWork.length === 0 && (await getWorktreeState(services, run, worktree)).state === 'spare')
    await discardRun(services, id);
}

/**
 * Sends a notification for each finished batch and records its results. Resolves to true if a batch was not ready and
 * needs a retry.
 */
export async function reportFinishedBatches(
  services: TeardownDependencies &
    SchedulerDependencies &
    Pick<HostServices, 'notify' | 'owner' | 'owners' | 'schedules' | 'transaction'>,
): Promise<boolean> {
  const { queueEntries } = services;
  const finishedBatches = listFinishedBatches(services);
  const readyBatches = new Set<string | undefined>();
  for (const results of finishedBatches)
    if (await discardEmptyRuns(services, results)) readyBatches.add(results[0]?.entry.batch);
  if (readyBatches.size === 0) return finishedBatches.length > 0;

  services.transaction(() => {
    for (const results of listFinishedBatches(services)) {
      const batch = results[0]?.entry.batch;
      if (!readyBatches.has(batch)) continue;
      for (const { entry } of results) queueEntries.markReported(entry.id);
      const notification = createBatchNotification(
        results,
        queueEntries.listWaiting().filter((entry) => entry.batch === batch).length,
      );
      if (notification)
        services.notify(
          notification,
          results.flatMap(({ run }) => run ?? []),
        );
      recordScheduleResults(services, results);
    }
  });
  return readyBatches.size < finishedBatches.length;
}
