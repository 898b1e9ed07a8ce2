/** @module-tag unit */

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createInitialProcessState,
  getProcessOutcome,
  INTERRUPT_GRACE_MS,
  transitionProcess,
} from '../src/agents/claude/transition.ts';

const SILENCE_TIMEOUT_MS = 20_000;
const urgencyArbitrary = fc.constantFrom(undefined, undefined, undefined, 'safe', 'now');
const controlSignalArbitrary = fc.record({ stop: urgencyArbitrary, guidance: urgencyArbitrary });
const outcomeArbitrary = fc.constantFrom(
  { kind: 'answered', text: 'Done.' },
  { kind: 'yielded' },
  { kind: 'outage', message: '529' },
  { kind: 'usage-limit', until: 1 },
);
const refusalArbitrary = fc.constant({ kind: 'refused', reason: 'credit' });
const createInputArbitrary = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const inputArbitrary = fc.oneof(
  createInputArbitrary('ready', { control: controlSignalArbitrary }),
  createInputArbitrary('activity'),
  createInputArbitrary('tick', { control: controlSignalArbitrary, isToolRunning: fc.boolean() }),
  createInputArbitrary('model call'),
  createInputArbitrary('cost read', { control: controlSignalArbitrary }),
  createInputArbitrary('safe point', { control: controlSignalArbitrary, isInSubagent: fc.boolean() }),
  createInputArbitrary('retry', {
    outcome: outcomeArbitrary.filter(({ kind }) => kind !== 'answered'),
    delayMs: fc.nat(8000),
  }),
  createInputArbitrary('result', { outcome: outcomeArbitrary, isOverBudget: fc.boolean() }),
  createInputArbitrary('idle', { control: controlSignalArbitrary }),
  createInputArbitrary('exited', { message: fc.constant('gone'), wasKilled: fc.boolean() }),
  createInputArbitrary('end', { forcedOutcome: refusalArbitrary }),
);

/** Applies random input sequences, and calls `checkStep` with each step and all previous steps. */
function assertEveryStep(checkStep) {
  return fc.assert(
    fc.property(fc.array(fc.tuple(inputArbitrary, fc.nat(4000)), { maxLength: 25, size: 'max' }), (inputs) => {
      const steps = [];
      let [state, now] = [createInitialProcessState(SILENCE_TIMEOUT_MS), 0];
      for (const [input, elapsedMs] of inputs) {
        now += elapsedMs;
        const [nextState, effect] = transitionProcess(Object.freeze(state), input, now);
        const step = { before: state, input, effect, after: nextState, now };
        checkStep(step, steps);
        steps.push(step);
        state = nextState;
      }
    }),
    { numRuns: 1000 },
  );
}

test('after a stop signal, nothing is sent to the process and it stops at the next safe point', async () => {
  await assertEveryStep(({ input, effect }, previousSteps) => {
    if (!input.control?.stop && !previousSteps.some((step) => step.effect === 'stop here' || step.effect === 'kill'))
      return;
    expect(effect ?? '').not.toMatch(/^send/);
    if (input.type === 'safe point') expect(effect).toBe('stop here');
  });
});

test('guidance is sent only when pending, and only to the main agent between calls', async () => {
  await assertEveryStep(({ input, effect }) => {
    if (effect !== 'send guidance') return;
    expect([Boolean(input.control.guidance), input.isInSubagent ?? false]).toEqual([true, false]);
    expect(['safe point', 'idle']).toContain(input.type);
  });
});

test('a process is killed at most once, and its outcome does not change afterward', async () => {
  await assertEveryStep(({ effect, after: nextState }, previousSteps) => {
    const killStep = previousSteps.find((step) => step.effect === 'kill');
    if (killStep)
      expect([effect === 'kill', getProcessOutcome(nextState)]).toEqual([false, getProcessOutcome(killStep.after)]);
  });
});

test('an answer is reported only if it came after the last model call and the last guidance at idle', async () => {
  await assertEveryStep((step, previousSteps) => {
    if (getProcessOutcome(step.after).kind !== 'answered') return;
    const lastStep = [...previousSteps, step].findLast(
      ({ input: { type }, effect }) =>
        type === 'result' || type === 'model call' || (type === 'idle' && effect === 'send guidance'),
    );
    expect(lastStep.input.outcome?.kind).toBe('answered');
  });
});

test('an immediate stop interrupts the turn, and kills the process after `INTERRUPT_GRACE_MS`', async () => {
  await assertEveryStep(({ before: previousState, input, after: nextState, now }) => {
    if (input.type !== 'tick' || input.control.stop !== 'now' || previousState.stage === 'between turns') return;
    if (nextState.forcedOutcome) expect(nextState.isStopping).toBe(true);
    else expect(now - nextState.interruptedAt).toBeLessThanOrEqual(INTERRUPT_GRACE_MS);
  });
});

test('the silence timeout terminates a process unless a tool is running', async () => {
  await assertEveryStep(({ before: previousState, input, after: nextState, now }, previousSteps) => {
    if (input.type !== 'tick' || previousState.forcedOutcome || nextState.forcedOutcome?.kind === 'yielded') return;
    const lastActivityAt =
      previousSteps.findLast((step) => step.input.type === 'activity' || step.input.isToolRunning)?.now ?? 0;
    expect(nextState.forcedOutcome?.kind === 'outage').toBe(
      !input.isToolRunning && now - lastActivityAt > SILENCE_TIMEOUT_MS,
    );
  });
});
