import {
  type Caller,
  type ControlResult,
  type FollowUpMessage,
  findEnclosingItem,
  getOutcome,
  isFinalStatus,
  isWithinPhase,
  type NewEvent,
  type RunState,
  summarizeRun,
} from '@reins/shared-types';
import { isSelfOrAlive } from '../../processes/host.ts';
import { terminateProcesses } from '../../processes/terminate.ts';
import type { Mask } from '../../secrets/redactor.ts';
import { requireCheckoutFree } from '../checkout.ts';
import { requireControlPermission } from '../delegation.ts';
import { createRunBusyError, needsOwner, type Owner } from '../execution/owner.ts';
import type { MaskDependencies } from '../redactors.ts';
import { loadRunMask } from '../redactors.ts';
import type { Services } from '../services.ts';
import { requireRepository } from '../workspace.ts';
import { decideFollowUp } from './append-phase.ts';
import { recordCommandEvents } from './command-transcript.ts';
import { createRunConflictError, decideStop } from './commands.ts';
import { claimMessage } from './message-input.ts';
import { reopenMergedRun } from './reopen.ts';

/** The services needed to apply commands to runs. */
export type ControllerDependencies = MaskDependencies &
  Pick<Services, 'changes' | 'hostId' | 'idempotencyKeys' | 'owners' | 'transaction' | 'transcript'>;

const usesWorkspace = (run: RunState) => needsOwner(run) && run.deferral !== 'queued';

/** Applies user commands to runs, from any process. */
export function createRunController(services: ControllerDependencies, owner: Owner) {
  const { journal, changes, owners } = services;

  /** Returns the run's current state, after recovering it if its owner has crashed. */
  async function findRun(idPrefix: string): Promise<RunState> {
    await owner.recover();
    const id = journal.resolveRunId(idPrefix);
    const { delivery, rewindRequest } = journal.getState(id);
    if (delivery.landing || rewindRequest) await owner.finishInterrupted(id);
    const run = journal.getState(id);
    const { attachedSession } = run;
    if (!attachedSession || isSelfOrAlive(services, attachedSession.host)) return run;
    // The attached session's cost is counted when the session is next resumed.
    await terminateProcesses(attachedSession.host);
    return journal.append(run.id, { type: 'session.returned', path: attachedSession.path });
  }

  /** Like `findRun`, for commands that resume the run and therefore need its repository. */
  async function findRunWithRepository(idPrefix: string): Promise<RunState> {
    const run = await findRun(idPrefix);
    if (!getOutcome(run)) await requireRepository(run);
    return run;
  }

  const getCommandResult = (id: string): ControlResult => ({
    ...summarizeRun(journal.getState(id)),
    drivenHere: owner.getOwnedLog(id) !== undefined,
  });

  async function applyCommand(
    initialRun: RunState,
    caller: Caller,
    decideEvents: (run: RunState) => NewEvent[],
  ): Promise<ControlResult> {
    const { id } = initialRun;
    const mask = await loadRunMask(services, initialRun);
    owner.applyChange(id, () => {
      const previousRun = journal.getState(id);
      if (previousRun.delivery.status === 'merging') throw createRunBusyError(id);
      recordEvents(previousRun, caller, mask, decideEvents(previousRun));
      const { spec, endRequest } = journal.getState(id);
      const isResuming = !usesWorkspace(previousRun) && usesWorkspace(journal.getState(id)) && !endRequest;
      if (isResuming && !spec.worktree) requireCheckoutFree(services, spec.repository, id);
    });
    return getCommandResult(id);
  }

  function recordEvents(previousRun: RunState, caller: Caller, mask: Mask, events: NewEvent[]) {
    for (const event of events) {
      requireNotAttached(previousRun, event);
      requireControlPermission(previousRun, caller, { isGuidance: event.type === 'guidance.queued' });
    }
    recordCommandEvents(services, previousRun, caller, mask, events);
  }

  /** Appends a follow-up to an ended run. A merged run is first reopened at the current tip of its target branch. */
  async function addFollowUp(initialRun: RunState, caller: Caller, message: FollowUpMessage): Promise<ControlResult> {
    const { id } = initialRun;
    if (initialRun.delivery.status !== 'merged' || services.idempotencyKeys.find(`message ${id}`, message.key))
      return applyCommand(initialRun, caller, (run) =>
        claimMessage(services, id, message) ? decideFollowUp(run, message) : [],
      );
    if (initialRun.delivery.landing) throw createRunBusyError(id);
    const mask = await loadRunMask(services, initialRun);
    await owner.withExclusiveOwnership(id, async () => {
      if (journal.getState(id).seq !== initialRun.seq) throw createRunBusyError(id);
      const reopenEvent = await reopenMergedRun(initialRun);
      services.transaction(() => {
        if (!claimMessage(services, id, message)) return;
        recordEvents(initialRun, caller, mask, [reopenEvent]);
        recordEvents(journal.getState(id), caller, mask, decideFollowUp(journal.getState(id), message));
      });
    });
    return getCommandResult(id);
  }

  /** Resolves once the agent has stopped, the work is committed and the owner has released the run. */
  async function stopAndWait(run: RunState, caller: Caller): Promise<ControlResult> {
    await applyCommand(run, caller, decideStop);
    using _recovery = owner.startPeriodicRecovery();
    await changes.waitUntil([`run ${run.id}`], () => !owners.isOwned(run.id));
    // Retry if the owner crashed before the run ended.
    return isFinalStatus(journal.getState(run.id).status) ? getCommandResult(run.id) : stopAndWait(run, caller);
  }

  return { findRun, findRunWithRepository, getCommandResult, applyCommand, addFollowUp, stopAndWait };
}

/**
 * Throws if the event would resume a session that the user is attached to, because two processes on one session would
 * diverge. Other parallel items still accept commands.
 */
function requireNotAttached(run: RunState, { type, path }: NewEvent) {
  if (
    !run.attachedSession ||
    ['guidance.queued', 'pause.requested', 'stop.requested', 'pull-request.followed'].includes(type)
  )
    return;
  const attachedPath = findEnclosingItem(run.root, run.attachedSession.path)?.path ?? '';
  if (type !== 'rewind.requested' && !isWithinPhase(attachedPath, path) && !isWithinPhase(path, attachedPath)) return;
  throw createRunConflictError(run, 'is open in Claude Code. Hand it back in the app first, or leave that terminal.');
}
