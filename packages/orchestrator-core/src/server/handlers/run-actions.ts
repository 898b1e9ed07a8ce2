import {
  type Caller,
  DEFAULT_AGENT,
  getOutcome,
  isHaltedStatus,
  isReopened,
  type RunState,
  type StartInput,
  summarizeRun,
} from '@reins/shared-types';
import { deleteRun, type Retention } from '../../delivery/delete.ts';
import { discardRun, discardSinceMerge } from '../../delivery/discard.ts';
import { cleanScratchDirectories, removeStorageEntries } from '../../delivery/disk-usage.ts';
import { mergeRun } from '../../delivery/merge.ts';
import { decideUpdate, findUpdateSource } from '../../delivery/update.ts';
import { cleanWorktrees } from '../../delivery/worktrees.ts';
import { createDemoProject } from '../../demo/project.ts';
import { openPullRequest } from '../../pull-requests/open.ts';
import * as commands from '../../runs/control/commands.ts';
import type { KeyedMessage } from '../../runs/control/message-input.ts';
import { claimMessage, type MessageInput, resolveMessage } from '../../runs/control/message-input.ts';
import type { ControllerDependencies } from '../../runs/control/run-controller.ts';
import { createRunController } from '../../runs/control/run-controller.ts';
import { requireAgentPermission, resolveCallerProject } from '../../runs/delegation.ts';
import { requireMergeable } from '../../runs/ended-run.ts';
import type { Owner } from '../../runs/execution/owner.ts';
import { requireRewindConfirmation } from '../../runs/execution/rewind.ts';
import type { ContextDependencies } from '../../runs/execution/root-context.ts';
import type { Services } from '../../runs/services.ts';
import { type Correction, prepareCorrection } from '../../runs/start/correction.ts';
import type { StartDependencies } from '../../runs/start/start.ts';
import { type StartHooks, startRun, startRunOnce } from '../../runs/start/start.ts';

/** The input of a command that may include guidance. */
type GuidanceInput = Omit<MessageInput, 'text'> & { guidance?: string };

/**
 * Creates the run commands that need more than one step. Each takes the run's id or id prefix as the user entered it.
 */
export function createRunActions(
  services: ContextDependencies &
    StartDependencies &
    ControllerDependencies &
    Pick<Services, 'getGitHubClient' | 'results'>,
  owner: Owner,
  retention: Retention,
) {
  const { findRun, findRunWithRepository, getCommandResult, applyCommand, addFollowUp, stopAndWait } =
    createRunController(services, owner);

  async function requestRewind(
    initialRun: RunState,
    input: Parameters<typeof commands.decideRewind>[1],
    caller: Caller,
    message?: KeyedMessage,
  ) {
    // Called only for validation, so that its errors come before the confirmation prompt.
    commands.decideRewind(initialRun, input);
    await requireRewindConfirmation(services, initialRun, { ...input, path: input.phase });
    return applyCommand(initialRun, caller, (run) => commands.decideRewind(run, input, message));
  }

  const resolveGuidance = ({ guidance: text = '', ...messageOptions }: GuidanceInput, caller: Caller) =>
    text.trim() || messageOptions.attachments?.length
      ? resolveMessage(services, { ...messageOptions, text }, caller)
      : undefined;

  /** Runs `operation` with exclusive ownership of an ended run that has a branch. */
  async function withEndedRun<Result>(name: string, operation: (id: string) => Promise<Result>) {
    const run = await findRun(name);
    requireMergeable(run);
    return owner.withExclusiveOwnership(run.id, () => operation(run.id));
  }

  return {
    async start(input: StartInput, origin: Caller, hooks: StartHooks) {
      await owner.recover();
      const startInput =
        origin.kind === 'agent' ? { ...input, project: resolveCallerProject(services, input.project) } : input;
      await requireAgentPermission(services, startInput, origin);
      const id = await startRunOnce(services, owner, startInput, { ...hooks, origin });
      void retention.apply();
      return getCommandResult(id);
    },
    startDemo: async (origin: Caller) =>
      getCommandResult(
        await startRun(
          services,
          owner,
          { ...(await createDemoProject(services)), agent: DEFAULT_AGENT },
          { origin, startDemo: true },
        ),
      ),
    rewind: async (name: string, input: Parameters<typeof commands.decideRewind>[1] & GuidanceInput, caller: Caller) =>
      requestRewind(await findRunWithRepository(name), input, caller, resolveGuidance(input, caller)),
    async undo(name: string, { phase, overwrite }: { phase?: string; overwrite?: string[] }, caller: Caller) {
      const initialRun = await findRunWithRepository(name);
      return requestRewind(
        initialRun,
        { phase: commands.resolveFollowUpToUndo(initialRun, phase), overwrite, undo: true },
        caller,
      );
    },
    async guide(name: string, input: MessageInput & { item?: string; now: boolean }, caller: Caller) {
      const message = resolveMessage(services, input, caller);
      return applyCommand(await findRun(name), caller, (run) =>
        claimMessage(services, run.id, message) ? commands.decideGuidance(run, input, message) : [],
      );
    },
    sendFollowUp: async (name: string, input: MessageInput, caller: Caller) =>
      addFollowUp(await findRunWithRepository(name), caller, resolveMessage(services, input, caller)),
    async resume(
      name: string,
      input: Parameters<typeof commands.decideResume>[1] & Correction & GuidanceInput,
      caller: Caller,
    ) {
      const message = resolveGuidance(input, caller);
      const initialRun = await findRunWithRepository(name);
      const decideCorrection = await prepareCorrection(services, initialRun, input);
      return applyCommand(initialRun, caller, (run) => {
        const resumeEvents = commands.decideResume(
          run,
          input,
          claimMessage(services, run.id, message) ? message : undefined,
        );
        return [...decideCorrection(run), ...resumeEvents];
      });
    },
    async update(name: string, caller: Caller) {
      const initialRun = await findRun(name);
      const source = await findUpdateSource(services, initialRun);
      return applyCommand(initialRun, caller, (run) => decideUpdate(run, source));
    },
    merge: (name: string, input: Parameters<typeof mergeRun>[2]) =>
      withEndedRun(name, (id) => mergeRun(services, id, input)),
    openPullRequest: (name: string, input: Parameters<typeof openPullRequest>[2]) =>
      withEndedRun(name, (id) => openPullRequest(services, id, input)),
    async discard(name: string, caller: Caller) {
      const run = await findRunWithRepository(name);
      if (isHaltedStatus(run.status) && run.spec.worktree) await stopAndWait(run, caller);
      const currentRun = services.journal.getState(run.id);
      // The stop may have left nothing to discard.
      if (isReopened(run) && !getOutcome(run) && getOutcome(currentRun))
        return { ...summarizeRun(currentRun), notes: [] };
      const notes = await withEndedRun(run.id, (id) =>
        isReopened(currentRun) ? discardSinceMerge(services, services.journal.getState(id)) : discardRun(services, id),
      );
      return { ...summarizeRun(services.journal.getState(run.id)), notes };
    },
    delete: async (name: string, shouldDiscardWork?: boolean) =>
      deleteRun(services, owner, (await findRun(name)).id, shouldDiscardWork),
    async clean({ all, cache }: { all: boolean; cache?: boolean }) {
      if (cache) await services.cache.evict(0);
      await retention.apply();
      await owner.recover();
      const removedWorktrees = await cleanWorktrees(services, owner, all);
      if (all) await removeStorageEntries(services, owner);
      await cleanScratchDirectories(services);
      await services.attachments.prune(services.journal.listAttachmentIds());
      return removedWorktrees;
    },
  };
}

export type RunActions = ReturnType<typeof createRunActions>;
