import { type Caller, isActiveStatus, type RunState, type StartInput, type Wait } from '@reins/shared-types';
import type { QueueEntryRow } from '../journal/tables/queue-entries.ts';
import { DEQUEUE_EVENTS } from '../runs/control/commands.ts';
import type { Services } from '../runs/services.ts';
import type { StartHooks } from '../runs/start/start.ts';
import { getDeferredRunHold, resolvePredecessor, type WaitReason } from './scheduler.ts';

/**
 * A start with `startAt` or `after` creates its run at once, and a queue entry with the same id. The run's owner
 * executes nothing until `run.dequeued`, which also deletes the entry.
 */

/** The options that make `startRun` add the run to the queue. Empty if `input` is to start now. */
export function prepareDeferral(
  services: Pick<Services, 'clock' | 'journal' | 'queueEntries'>,
  input: StartInput,
  origin: Caller,
): StartHooks {
  const { startAt } = input;
  const after = resolvePredecessor(services, input.after);
  if (!startAt && !after) return {};
  return {
    spec: { isDeferred: true },
    onCreated({ id, spec: { request = input, project, title } }) {
      const row = { id, run: id, title, batch: '', schedule: null, parent: null };
      services.queueEntries.add(row, { ...request, project, after }, origin);
      const hold = getDeferredRunHold(services, { id, startAt: startAt ?? null, after: after ?? null });
      if (hold) recordHold(services, services.journal.getState(id), hold);
    },
  };
}

/** Dequeues the run of `entryId` if it is due, and otherwise records why it waits. Any host may call it. */
export function advanceDeferredRun(
  services: Pick<Services, 'clock' | 'journal' | 'queueEntries' | 'readTransaction' | 'transaction'>,
  entryId: string,
) {
  const { queueEntries, journal } = services;
  function findStep(entry?: QueueEntryRow) {
    const run = entry && journal.getState(entry.id);
    if (!entry || !run || !isActiveStatus(run.status) || run.endRequest || run.root.pauseRequest) return undefined;
    const hold = getDeferredRunHold(services, entry);
    const { wait } = run.root;
    return hold && hold.message === wait?.message && hold.until === wait.until ? undefined : { run, hold };
  }
  // The first read takes no write lock.
  if (!services.readTransaction(() => findStep(queueEntries.get(entryId)))) return;
  services.transaction(() => {
    const step = findStep(queueEntries.get(entryId));
    if (step?.hold) recordHold(services, step.run, step.hold);
    else if (step) for (const event of DEQUEUE_EVENTS) journal.append(entryId, event);
  });
}

function recordHold({ journal }: Pick<Services, 'journal'>, run: RunState, { message, until }: WaitReason) {
  const wait: Wait = { reason: until ? 'scheduled' : 'predecessor', message, until };
  journal.append(run.id, { type: 'wait.started', path: '', wait });
}
