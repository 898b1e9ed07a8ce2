import { randomUUID } from 'node:crypto';
import type { Caller, EnqueueInput, QueuedRunOptions } from '@reins/shared-types';
import { flattenPhasePlans } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { getCurrentBranch } from '../git/refs.ts';
import { listRemotes } from '../git/remotes.ts';
import { isDeferredRun, type QueueEntryRow } from '../journal/tables/queue-entries.ts';
import { requireAgentPermission, requireWithinAgentRunLimit, resolveCallerProject } from '../runs/delegation.ts';
import type { Services } from '../runs/services.ts';
import type { DryRunDependencies } from '../runs/start/dry-run.ts';
import { dryRunStart, requireInputs } from '../runs/start/dry-run.ts';
import { deriveRunTitle, generateShortId } from '../runs/start/naming.ts';
import { createEntrySerializer } from './overview.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { resolvePredecessor } from './scheduler.ts';
import type { NewTask } from './tasks.ts';
import { requireQueueCapacity, resolveInputTasks } from './tasks.ts';

/**
 * Validates `options` at enqueue time, so that the run doesn't fail when it starts. Also pins `base` to the current
 * branch, so that a later branch switch by the user has no effect.
 */
export async function validateQueuedRunOptions(
  services: DryRunDependencies & Pick<Services, 'journal' | 'queueEntries'>,
  options: QueuedRunOptions,
  sampleTask: NewTask = {},
) {
  if (options.includeChanges)
    throw new ReinsError("A queued task can't include uncommitted changes. Commit them first.");
  const dryRunResult = await dryRunStart(services, { ...options, ...sampleTask });
  const { project, repository, head, shown } = dryRunResult;
  requireInputs(dryRunResult);
  for (const id of options.attachments ?? []) services.attachments.getMetadata(id);
  if (options.pullRequest && (await listRemotes(repository)).length === 0)
    throw new ReinsError(
      `${project} has no remote for a pull request. Add one with: git remote add origin <address>`,
      'conflict',
    );
  const base = options.base ?? (head ? ((await getCurrentBranch(repository)) ?? head) : undefined);
  const predecessorId = resolvePredecessor(services, options.after);
  const hasGate = !options.autoApprove && flattenPhasePlans(shown.plan.phases).some(({ kind }) => kind === 'approve');
  const warnings = [
    ...shown.warnings,
    ...(hasGate ? ['This workflow stops for your approval, so it will wait for you.'] : []),
  ];
  return { order: { ...options, project, base, after: predecessorId }, fallbackTitle: dryRunResult.title, warnings };
}

/** Resolves `idPrefix` to the id of a queue entry or run that an entry in `project` can be stacked on. */
export function resolveParentId(
  { queueEntries, journal }: Pick<Services, 'journal' | 'queueEntries'>,
  idPrefix: string,
  project: string,
): string {
  const entry = queueEntries.get(idPrefix.trim());
  if (entry?.status === 'removed') throw new ReinsError(`Queued task ${entry.id} has been removed.`);
  const spec = entry && !isDeferredRun(entry) ? undefined : journal.getState(journal.resolveRunId(idPrefix)).spec;
  if (spec && !spec.worktree) throw new ReinsError(`${idPrefix} works in place, so it has no branch to start from.`);
  const parentProject = entry ? queueEntries.getPayload(entry.id).runOptions.project : spec?.project;
  if (parentProject !== project) throw new ReinsError(`${idPrefix} is in another project, ${parentProject}.`);
  return entry?.id ?? journal.resolveRunId(idPrefix);
}

interface InsertOptions extends Pick<QueueEntryRow, 'batch' | 'schedule'> {
  order: QueuedRunOptions;
  origin: Caller;
  fallbackTitle: string;
  parent?: string;
}

/**
 * Must be called in a transaction. Returns each task's queue entry id, which is that of the existing entry if its key
 * is a duplicate.
 */
export function insertTasks(
  services: Pick<Services, 'env' | 'idempotencyKeys' | 'journal' | 'queueEntries'>,
  tasks: NewTask[],
  { order: options, origin, fallbackTitle, parent, ...grouping }: InsertOptions,
) {
  const { queueEntries, idempotencyKeys } = services;
  const ids: string[] = [];
  for (const { key, parentIndex, ...task } of tasks) {
    const id = generateShortId(services);
    const existingId = idempotencyKeys.claim('queue', key, id);
    const taskOptions = { ...options, ...task };
    const row = { id, run: null, parent: (parentIndex === undefined ? parent : ids[parentIndex]) ?? null, ...grouping };
    if (!existingId)
      queueEntries.add({ ...row, title: deriveRunTitle(services, taskOptions) || fallbackTitle }, taskOptions, origin);
    ids.push(existingId ?? id);
  }
  return ids;
}

export async function enqueueTasks(
  services: DryRunDependencies &
    SchedulerDependencies &
    Pick<Services, 'dryRunTransaction' | 'getGitHubClient' | 'idempotencyKeys' | 'projects' | 'transaction'>,
  input: EnqueueInput,
  origin: Caller,
) {
  const { queueEntries, projects } = services;
  const project = resolveCallerProject(services, input.project);
  const { key: _, on, list, from, issues, label, stack, dryRun, ...runOptions } = { ...input, project };
  await requireAgentPermission(services, runOptions, origin);
  const taskList = await resolveInputTasks(services, project, input);
  requireQueueCapacity(taskList.tasks);
  const tasks = stack
    ? taskList.tasks.map((task, index) => ({ ...task, parentIndex: index > 0 ? index - 1 : undefined }))
    : taskList.tasks;
  if (tasks.length === 0)
    return { requests: [], repeated: 0, warnings: [`No new issue has the label ${label}.`, ...taskList.warnings] };
  if (tasks.length > 1 && runOptions.branch)
    throw new ReinsError('Several tasks need several branches. Omit the branch name.');
  if (on && runOptions.base)
    throw new ReinsError(
      "A stacked task starts from its parent's work, so it can have no base of its own. Omit --on or --base.",
    );
  const parent = on && resolveParentId(services, on, project);
  const isDuplicate = ({ key }: NewTask) => services.idempotencyKeys.find('queue', key) !== undefined;
  // Skip validation if all tasks are duplicates: their options may have become invalid, e.g. because the branch now
  // exists.
  const validation = tasks.every(isDuplicate)
    ? { order: runOptions, fallbackTitle: '', warnings: [] }
    : await validateQueuedRunOptions(services, runOptions, tasks[0]);
  const warnings = [...taskList.warnings, ...validation.warnings];

  const insertEntries = () => {
    if (!dryRun) projects.requireTrusted(project);
    const duplicateCount = tasks.filter(isDuplicate).length;
    requireQueueCapacity(tasks.slice(duplicateCount), queueEntries.listWaiting().length);
    const latestBatch = queueEntries.getLatestBatch();
    const batch = latestBatch && !queueEntries.isReported(latestBatch) ? latestBatch : randomUUID();
    const ids = insertTasks(services, tasks, { ...validation, origin, parent, batch, schedule: null });
    if (duplicateCount < tasks.length) requireWithinAgentRunLimit(services, origin);
    return {
      requests: ids.flatMap((id) => queueEntries.get(id) ?? []).map(createEntrySerializer(services)),
      repeated: duplicateCount,
      warnings,
    };
  };
  return dryRun ? services.dryRunTransaction(insertEntries) : services.transaction(insertEntries);
}
