import { isDeepStrictEqual } from 'node:util';
import type { Caller, QueueEntry, QueueEntryEdit } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { isDeferredRun, type QueueEntryRow } from '../journal/tables/queue-entries.ts';
import { isHostAlive } from '../processes/host.ts';
import type { ControllerDependencies } from '../runs/control/run-controller.ts';
import { createRunController } from '../runs/control/run-controller.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { Services } from '../runs/services.ts';
import type { DryRunDependencies } from '../runs/start/dry-run.ts';
import { deriveRunTitle } from '../runs/start/naming.ts';
import { resolveParentId, validateQueuedRunOptions } from './add.ts';
import { createEntrySerializer } from './overview.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { cleanUpClaim } from './start.ts';

/** Edits, moves and removes queue entries that have not started. */

function requireUnstartedEntry(
  { queueEntries, dataDirectory }: Pick<Services, 'dataDirectory' | 'queueEntries'>,
  id: string,
): QueueEntryRow {
  // The entry of a deferred run has the run's full id, of which users type the first part.
  const entry =
    queueEntries.get(id.trim()) ?? queueEntries.listWaiting().find(({ run }) => run?.startsWith(`${id.trim()}-`));
  if (!entry || entry.status === 'removed')
    throw new ReinsError(`There is no queued task "${id}". List them with: reins queue`, 'not-found');
  const { status, host, run } = entry;
  if (
    status === 'waiting' ||
    status === 'failed' ||
    (status === 'starting' && host && !isHostAlive(dataDirectory, host))
  )
    return entry;
  throw new ReinsError(`Queued task ${id} has started, as run ${run}.`, 'conflict');
}

function rescheduleDeferredRun(
  services: SchedulerDependencies &
    Pick<Services, 'dataDirectory' | 'env' | 'idempotencyKeys' | 'projects' | 'transaction'>,
  { id, startAt, typed: _, ...otherChanges }: QueueEntryEdit,
) {
  const { queueEntries } = services;
  if (Object.values(otherChanges).some((value) => value !== undefined))
    throw new ReinsError(`Run ${id} already exists, so only its start time can be changed.`, 'conflict');
  return services.transaction(() => {
    const entry = requireUnstartedEntry(services, id);
    if (startAt !== undefined)
      queueEntries.update(
        entry,
        {},
        { ...queueEntries.getPayload(entry.id).runOptions, startAt: startAt ?? undefined },
      );
    return createEntrySerializer(services)(entry);
  });
}

export async function editQueueEntry(
  services: DryRunDependencies & SchedulerDependencies & Pick<Services, 'idempotencyKeys' | 'projects' | 'transaction'>,
  edit: QueueEntryEdit,
): Promise<QueueEntry> {
  const { queueEntries } = services;
  const { id, on, ...changes } = edit;
  const initialEntry = requireUnstartedEntry(services, id);
  if (isDeferredRun(initialEntry)) return rescheduleDeferredRun(services, edit);
  const { runOptions: previousOptions } = queueEntries.getPayload(initialEntry.id);
  const changedFields = Object.entries(changes).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value ?? undefined]],
  );
  const expandMentions = changes.goal === undefined ? previousOptions.typed : changes.typed;
  if (initialEntry.status === 'starting') {
    // Mark the entry as failed, so that no other host claims it.
    services.transaction(() =>
      queueEntries.update(requireUnstartedEntry(services, id), {
        status: 'failed',
        run: null,
        message: 'The start of the run was interrupted.',
      }),
    );
    await cleanUpClaim(services, initialEntry);
  }
  const { order, fallbackTitle } = await validateQueuedRunOptions(services, {
    ...previousOptions,
    ...Object.fromEntries(changedFields),
    typed: expandMentions,
  });

  return services.transaction(() => {
    const entry = requireUnstartedEntry(services, id);
    if (!isDeepStrictEqual(queueEntries.getPayload(entry.id).runOptions, previousOptions))
      throw new ReinsError(`Queued task ${id} was modified concurrently. Review it and try again.`, 'conflict');
    const parent = on === undefined ? entry.parent : on && resolveParentId(services, on, order.project);
    for (let ancestorId = parent; ancestorId; ancestorId = queueEntries.get(ancestorId)?.parent ?? null)
      if (ancestorId === entry.id) throw new ReinsError(`Queued task ${id} would then be stacked on itself.`);

    const entryUpdate = {
      status: 'waiting',
      parent,
      host: null,
      run: null,
      message: null,
      title: deriveRunTitle(services, order) || fallbackTitle,
    } as const;
    queueEntries.update(entry, entryUpdate, order);
    return createEntrySerializer(services)({ ...entry, ...entryUpdate });
  });
}

export function moveQueueEntry(
  services: Pick<Services, 'dataDirectory' | 'queueEntries' | 'transaction'>,
  id: string,
  position: number,
) {
  services.transaction(() => {
    const entry = requireUnstartedEntry(services, id);
    const otherIds = services.queueEntries
      .listWaiting()
      .flatMap((otherEntry) => (otherEntry.id === entry.id ? [] : otherEntry.id));
    services.queueEntries.reorder(otherIds.toSpliced(position - 1, 0, entry.id));
  });
}

/** Removes the entries `ids`. That of a deferred run is removed by stopping the run. */
export async function removeQueueEntries(
  services: ControllerDependencies & Pick<HostServices, 'owner' | 'queueEntries'>,
  ids: string[],
  caller: Caller,
) {
  const { queueEntries } = services;
  const removedEntries = services.transaction(() => {
    const entries = [...new Set(ids)].map((id) => requireUnstartedEntry(services, id));
    for (const entry of entries)
      if (!isDeferredRun(entry)) queueEntries.update(entry, { status: 'removed', run: null });
    const orphanedEntry = queueEntries
      .listVisible()
      .find(({ parent, run }) => !run && entries.some(({ id }) => id === parent));
    if (orphanedEntry)
      throw new ReinsError(
        `Queued task ${orphanedEntry.id} is stacked on ${orphanedEntry.parent}. Remove that too, or unstack it first.`,
        'conflict',
      );
    return entries;
  });
  for (const entry of removedEntries) if (entry.status === 'starting') await cleanUpClaim(services, entry);
  const { findRun, stopAndWait } = createRunController(services, services.owner);
  for (const id of new Set(removedEntries.filter(isDeferredRun).map((entry) => entry.id)))
    await stopAndWait(await findRun(id), caller);
}
