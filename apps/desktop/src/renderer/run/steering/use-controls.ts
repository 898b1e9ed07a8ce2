import { type Api, findPhase, getGuidanceStatus, isFinalStatus, type RunState } from '@reins/shared-types';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo } from 'react';
import { createActor } from 'xstate';
import { dismissError, showError } from '../../app/view-store.ts';
import { api } from '../../connection/api.ts';
import { sendMessage } from '../../message/draft.ts';
import { useFeed, useRun } from '../feed.ts';
import { type PhaseCommands, type PhaseSnapshot, phaseMachine } from './phase-machine.ts';

/** `item` is the path of the controlled parallel item, or empty for the whole run. */
function getPhaseSnapshot(run: RunState, item: string): PhaseSnapshot {
  const { status, pauseRequest } = findPhase(run.root, item) ?? run.root;
  const latestGuidance = run.guidance.findLast(({ path }) => path === item);
  return {
    status,
    pauseRequested: pauseRequest !== undefined,
    guidance: latestGuidance && getGuidanceStatus(run, latestGuidance),
  };
}

/** Resumes the run, and sends the draft at `draftKey` as guidance. */
export const resumeWithGuidance = (draftKey: string, options: Parameters<Api['runs']['resume']>[0]) =>
  sendMessage(draftKey, ({ text, ...rest }) => api.runs.resume({ ...options, guidance: text, ...rest }));

function createCommands(id: string, item: string, draftKey: string): PhaseCommands {
  const target = { id, item: item || undefined };
  function reportErrors(command: Promise<unknown>) {
    dismissError();
    command.catch(showError);
    return command;
  }
  return {
    pause: (isImmediate) => reportErrors(api.runs.pause({ ...target, now: isImmediate })),
    resume: (options) => reportErrors(resumeWithGuidance(draftKey, { ...target, ...options })),
  };
}

/** Runs a `phaseMachine` actor for the active phase in `item`. Each phase gets a new actor. */
export function useRunControls(item: string) {
  const { store } = useFeed();
  const { id, root } = useRun();
  const draftKey = `guidance ${id} ${item}`;
  const activePhasePath = findPhase(root, item)?.children.find(({ status }) => !isFinalStatus(status))?.path ?? item;
  const actor = useMemo(() => {
    const snapshot = getPhaseSnapshot(store.getState().state, item);
    const commands = createCommands(id, item, draftKey);
    return createActor(phaseMachine, { id: activePhasePath, input: { snapshot, commands } });
  }, [store, id, item, draftKey, activePhasePath]);

  useEffect(() => {
    const sendSnapshot = () =>
      actor.send({ type: 'journal', snapshot: getPhaseSnapshot(store.getState().state, item) });
    actor.start();
    sendSnapshot();
    const unsubscribe = store.subscribe((current, previous) => current.state !== previous.state && sendSnapshot());
    return () => {
      unsubscribe();
      actor.stop();
    };
  }, [actor, store, item]);

  const { phase, guidance } = useSelector(actor, ({ value }) => value);
  return { phase, guidance, send: actor.send, item, draftKey };
}

export type RunControls = ReturnType<typeof useRunControls>;
