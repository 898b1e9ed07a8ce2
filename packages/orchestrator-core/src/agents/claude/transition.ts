import { formatDuration } from '@reins/shared-types';
import type { ControlState, ProcessOutcome } from '../driver.ts';

/**
 * The state machine of one Claude Code process, as a pure function. Every stop works the same way: the turn ends and
 * the process exits. Guidance is sent only between the main agent's tool calls or when idle, and never while stopping,
 * because a message queued inside Claude Code would override a pause.
 */

export const INTERRUPT_GRACE_MS = 1500;
/** Reins handles longer retry delays itself, instead of Claude Code, so that the user can see and cancel them. */
const MAX_INTERNAL_RETRY_DELAY_MS = 5000;

export interface ProcessState {
  silenceTimeoutMs: number;
  stage: 'starting' | 'in a turn' | 'between turns';
  lastActivityAt: number;
  /** Whether the next model call has been allowed, by a message from Reins or at a safe point. */
  isCallAllowed: boolean;
  /** Never reset: a stopped subagent counts as finished, so its parent must stop too. */
  isStopping: boolean;
  interruptedAt?: number;
  /** The outcome of the last turn. */
  result?: ProcessOutcome;
  /** Set when Reins terminates the process. Takes precedence over `result`. */
  forcedOutcome?: ProcessOutcome;
}

export type ProcessInput =
  | { type: 'ready'; control: ControlState }
  | { type: 'activity' }
  /** Time has passed, or the control state may have changed. */
  | { type: 'tick'; control: ControlState; isToolRunning: boolean }
  | { type: 'model call' }
  /** The response to the effect `read cost`. */
  | { type: 'cost read'; control: ControlState }
  /** After a batch of tool calls, or at a subagent's start. Claude Code waits for the response. */
  | { type: 'safe point'; control: ControlState; isInSubagent: boolean }
  | { type: 'retry'; outcome: ProcessOutcome; delayMs: number }
  | { type: 'result'; outcome: ProcessOutcome; isOverBudget: boolean }
  | { type: 'idle'; control: ControlState }
  | { type: 'exited'; message: string; wasKilled: boolean }
  | { type: 'end'; forcedOutcome: ProcessOutcome };

/** `stop here` is the response to a safe point. `finish` lets the process exit by itself. */
export type ProcessEffect =
  'send initial message' | 'send guidance' | 'read cost' | 'stop here' | 'interrupt' | 'kill' | 'finish';

type TransitionResult = [ProcessState, ProcessEffect?];

export const createInitialProcessState = (silenceTimeoutMs: number): ProcessState => ({
  silenceTimeoutMs,
  stage: 'starting',
  lastActivityAt: 0,
  isCallAllowed: false,
  isStopping: false,
});

export const getProcessOutcome = ({ forcedOutcome, result }: ProcessState): ProcessOutcome =>
  forcedOutcome ?? result ?? { kind: 'yielded' };

/** Returns the next state and effect. `now` is the process's elapsed time in milliseconds, excluding system sleep. */
export function transitionProcess(previousState: ProcessState, input: ProcessInput, now: number): TransitionResult {
  const state = 'control' in input && shouldStop(input) ? { ...previousState, isStopping: true } : previousState;
  switch (input.type) {
    case 'ready':
      return state.isStopping ? [state, 'finish'] : [{ ...state, isCallAllowed: true }, 'send initial message'];
    case 'activity':
      return [{ ...state, lastActivityAt: now }];
    case 'tick':
      return superviseProcess(input.isToolRunning ? { ...state, lastActivityAt: now } : state, input.control, now);
    case 'model call': {
      const callingState: ProcessState = { ...state, stage: 'in a turn', result: undefined, isCallAllowed: false };
      // Some model calls have no preceding safe point, such as one that a user's Stop hook triggers.
      return state.isCallAllowed ? [callingState] : [callingState, 'read cost'];
    }
    case 'cost read':
      return state.isStopping ? requestInterrupt(state, now) : [state];
    case 'safe point': {
      if (state.isStopping) return [state, 'stop here'];
      if (input.isInSubagent) return [state];
      // End the turn, so that the guidance opens a new one. In mid-turn, Claude Code expands no @-mention and defers a
      // slash command.
      if (input.control.needsNewTurn) return [state, 'stop here'];
      const allowedState = { ...state, isCallAllowed: true };
      const shouldSendGuidance = input.control.guidance && state.interruptedAt === undefined;
      return shouldSendGuidance ? [allowedState, 'send guidance'] : [allowedState];
    }
    case 'retry': {
      const { outcome, delayMs } = input;
      if (outcome.kind === 'usage-limit') return requestKill(state, outcome);
      const isLongDelay = outcome.kind === 'outage' && delayMs > MAX_INTERNAL_RETRY_DELAY_MS;
      return isLongDelay ? requestKill(state, { ...outcome, retryAfterMs: delayMs }) : [state];
    }
    case 'result': {
      const { outcome: result, isOverBudget } = input;
      const isStopping = state.isStopping || isOverBudget;
      const endedState: ProcessState = { ...state, stage: 'between turns', result, isStopping };
      return result.kind === 'answered' || result.kind === 'yielded' ? [endedState] : [endedState, 'finish'];
    }
    case 'idle':
      if (!state.result) return [state];
      if (state.isStopping || !input.control.guidance) return [state, 'finish'];
      return [{ ...state, result: undefined, interruptedAt: undefined, isCallAllowed: true }, 'send guidance'];
    case 'exited': {
      const { message, wasKilled } = input;
      const crashOutcome: ProcessOutcome =
        state.stage === 'starting' && !wasKilled
          ? { kind: 'unstarted', message }
          : { kind: 'outage', message: `Claude Code ended unexpectedly: ${message}` };
      return [{ ...state, result: state.result ?? crashOutcome }, 'finish'];
    }
    case 'end':
      return requestKill(state, input.forcedOutcome);
  }
}

/** A tick commits the process to stopping only for `now`. A stop at a safe point can be cancelled until that point. */
const shouldStop = ({ type, control }: Extract<ProcessInput, { control: ControlState }>) =>
  type === 'tick' ? control.stop === 'now' : control.stop !== undefined;

/** Handles the conditions that can't wait for a safe point: timeouts, and immediate stops or guidance. */
function superviseProcess(state: ProcessState, control: ControlState, now: number): TransitionResult {
  const { stage, interruptedAt = now, lastActivityAt, silenceTimeoutMs } = state;
  const ignoresInterrupt = stage === 'in a turn' && now - interruptedAt > INTERRUPT_GRACE_MS;
  if (ignoresInterrupt || (control.stop === 'now' && stage === 'starting'))
    return requestKill(state, { kind: 'yielded' });
  if (now - lastActivityAt > silenceTimeoutMs)
    return requestKill(state, {
      kind: 'outage',
      message: `Claude was silent for ${formatDuration(silenceTimeoutMs)}.`,
    });
  return (control.stop ?? control.guidance) === 'now' ? requestInterrupt(state, now) : [state];
}

const requestInterrupt = (state: ProcessState, now: number): TransitionResult =>
  state.stage === 'in a turn' && state.interruptedAt === undefined
    ? [{ ...state, interruptedAt: now }, 'interrupt']
    : [state];

const requestKill = (state: ProcessState, forcedOutcome: ProcessOutcome): TransitionResult =>
  state.forcedOutcome ? [state] : [{ ...state, forcedOutcome, isStopping: true }, 'kill'];
