import { randomUUID } from 'node:crypto';
import {
  type Caller,
  findActiveSessionPhase,
  findPhase,
  findTerminalFollowUp,
  isActiveStatus,
  isFinalStatus,
  listPhasesWithSession,
  type PhaseState,
  type RunState,
  ZERO_USAGE,
} from '@reins/shared-types';
import { getWithheldCredentials } from '../../agents/credentials.ts';
import { chooseModel } from '../../agents/model.ts';
import { buildConversationRecap, findBuilderPhase } from '../../sessions/conversation.ts';
import { getCaller, requireUser } from '../callers.ts';
import { getCommandEnvironment, getHostEnvironment } from '../command-environment.ts';
import { createRunConflictError, requireActivePhase } from '../control/commands.ts';
import type { ControllerDependencies } from '../control/run-controller.ts';
import { createRunController } from '../control/run-controller.ts';
import type { Owner } from '../execution/owner.ts';
import type { Services } from '../services.ts';
import { createLaunchOptions, getClaudeCredential } from '../start/start.ts';
import { getRunWorkspace } from '../workspace.ts';
import { finishAttachedFollowUp, recordAttachedSession } from './detach.ts';
import { getRunWorkdir, type TerminalSpec } from './terminal.ts';

const USER_CALLER: Caller = { kind: 'person' };

/** Returns the phase that an attached session is charged to, and the session to resume, if any. */
function findAttachTarget(run: RunState, item: PhaseState): Pick<PhaseState, 'path' | 'session'> {
  const currentPhase = findActiveSessionPhase(run, item.path);
  if (currentPhase) return currentPhase;
  const followUpPhase = findTerminalFollowUp(run);
  const builder = findBuilderPhase(run, item.path);
  if (followUpPhase?.attempts.length) return { path: followUpPhase.path, session: builder?.session };
  return builder ?? listPhasesWithSession(run, item.path).at(-1) ?? item;
}

/**
 * Resolves once no agent is active in the run or `item`. An ended run gets a follow-up phase that pauses for the user.
 */
async function pauseForAttach(
  services: ControllerDependencies,
  owner: Owner,
  id: string,
  item?: string,
): Promise<PhaseState> {
  const { journal, changes } = services;
  const hasEnded = isFinalStatus(journal.getState(id).status);
  if (hasEnded)
    await createRunController(services, owner).addFollowUp(journal.getState(id), USER_CALLER, {
      text: 'Continued in Claude Code.',
      inTerminal: true,
    });
  const { path, status } = requireActivePhase(journal.getState(id), hasEnded ? undefined : item);
  const phase = () => findPhase(journal.getState(id).root, path);
  if (!hasEnded && isActiveStatus(status)) journal.append(id, { type: 'pause.requested', path, now: true });
  await changes.waitUntil(
    [`run ${id}`],
    () => !isActiveStatus(phase()?.status ?? 'stopped') || (!hasEnded && !phase()?.pauseRequest),
  );
  return requireActivePhase(journal.getState(id), path);
}

/**
 * Attaches the user to the run's session, or to a new one with a recap of the conversation. No command can resume the
 * run until the user detaches.
 */
export async function attachSession(
  services: Services,
  owner: Owner,
  id: string,
  item?: string,
): Promise<TerminalSpec> {
  const run = () => services.journal.getState(id);
  requireUser(getCaller(services), 'open its session');
  if (run().spec.demo)
    throw createRunConflictError(run(), 'is the demo, whose scripted model does not support interactive sessions.');
  const [confirmedCredential, credential] = [run().credential, await getClaudeCredential(services, run().spec.project)];
  if (confirmedCredential && credential !== confirmedCredential)
    throw createRunConflictError(
      run(),
      `has been billed to ${confirmedCredential}, and resuming here would bill ${credential}.`,
    );

  const haltedPhase = await pauseForAttach(services, owner, id, item);
  return openInteractiveSession(services, owner, id, haltedPhase).catch((error: unknown) => {
    finishAttachedFollowUp(services, owner, id);
    throw error;
  });
}

async function openInteractiveSession(
  services: Services,
  owner: Owner,
  id: string,
  haltedPhase: PhaseState,
): Promise<TerminalSpec> {
  const { journal, changes, ledger, results, attachments, transaction } = services;
  // Always use Claude Code. It can't resume another agent's session, so in that case it starts a new one with a recap.
  const driver = services.agents.claude;
  const run = () => journal.getState(id);
  const { path, session: existingSession } = findAttachTarget(run(), haltedPhase);
  const isSaved =
    existingSession &&
    !existingSession.deadEnd &&
    (await driver.readSavedMessageIds(services.env, existingSession.id)).size > 0;
  const session = isSaved
    ? existingSession
    : { id: randomUUID(), agent: driver.name, startedAt: services.clock.now(), total: ZERO_USAGE };
  const cwd = getRunWorkdir(run(), path);
  const initialCheckpoint = await getRunWorkspace(services, run(), path).createCheckpoint('before a take-over');
  const sessionPhase = listPhasesWithSession(run(), haltedPhase.path).findLast(
    (phase) => phase.session?.id === existingSession?.id,
  );
  const { agent: name, model: lastModel = services.settings.read().model } = sessionPhase?.attempts.at(-1) ?? {};
  const model = chooseModel({ run: run() }, { name, model: lastModel }, driver.name);
  const { plan } = run().spec;
  const env = {
    ...getCommandEnvironment(services, plan),
    REINS_SLOT: String(ledger.allocateWorktreeSlot(id, haltedPhase.path)),
  };
  const withheldCredentials = getWithheldCredentials(getHostEnvironment(services, plan), env);
  const launch = { ...createLaunchOptions(services, cwd), env, withheldCredentials };
  const recapSource = {
    run: run(),
    attachments,
    log: { readResult: (entry?: number) => results.read(id, entry) ?? { text: '' } },
  };
  const recap = isSaved ? undefined : buildConversationRecap(recapSource, run().root.children);
  const command = driver.getInteractiveCommand(launch, { id: session.id, model, briefing: recap });

  transaction(() => {
    const phase = findPhase(run().root, path);
    if (
      run().attachedSession ||
      run().endRequest ||
      findPhase(run().root, haltedPhase.path)?.status !== haltedPhase.status ||
      isActiveStatus(haltedPhase.status)
    )
      throw createRunConflictError(run(), 'was modified concurrently. Try again.');
    if (phase?.attempts.length === 0) journal.append(id, { type: 'attempt.started', path, model });
    if (phase?.session?.id !== session.id)
      journal.append(id, { type: 'session.started', path, session, model, fresh: !isSaved, counted: false });
    journal.append(id, { type: 'session.taken', path, host: services.hostId });
    // Changes from here on are the user's, so no guard may revert them.
    journal.append(id, { type: 'guard.set', path });
  });

  const { scope } = launch;
  // End the interactive session if another process stops the run, so that it incurs no more cost.
  changes
    .waitUntil([`run ${id}`], () => !run().attachedSession || run().endRequest || isFinalStatus(run().status))
    .then(scope.end, () => {});

  async function detachSession() {
    await scope
      .end()
      .then(() => recordAttachedSession(services, { id, path, session, model, cwd, tree: initialCheckpoint.tree }))
      .finally(() => journal.append(id, { type: 'session.returned', path }));
    finishAttachedFollowUp(services, owner, id);
  }

  return { ...command, cwd, adopt: scope.adopt, close: detachSession };
}
