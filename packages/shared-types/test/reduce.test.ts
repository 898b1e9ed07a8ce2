/** @module-tag unit */

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildRunReport,
  eventSchema,
  flattenPhases,
  getPhaseLineage,
  getUndoneUsage,
  isActiveStatus,
  isFinalStatus,
  reduceRunState,
  runReportSchema,
} from '../src/index.ts';
import { createRunSpec, generateNextEvent } from './event-generator.ts';

const REOPENING_EVENT_TYPES = ['run.rewound', 'gate.rejected'];

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * Calls `assertTransition` for every step of many random, valid event sequences. States are frozen, so a reducer that
 * mutates throws.
 */
function checkEveryTransition(assertTransition, options) {
  const kinds = fc.array(fc.constantFrom('prompt', 'run', 'approve', 'loop', 'each', 'compete'), {
    minLength: 1,
    maxLength: 3,
  });
  const randomValue = fc.noBias(fc.nat(9999));
  const randomTuples = fc.array(fc.tuple(randomValue, randomValue, randomValue), {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  });
  return fc.assert(
    fc.property(kinds, randomTuples, (kinds, randomTuples) => {
      let run = reduceRunState(undefined, {
        type: 'run.created',
        path: '',
        spec: createRunSpec(kinds),
        runId: 'r',
        seq: 1,
        at: 1,
      });
      for (const randomTuple of randomTuples) {
        const event = deepFreeze({
          ...generateNextEvent(run, randomTuple),
          runId: 'r',
          seq: run.seq + 1,
          at: run.seq + 1,
        });
        const previous = deepFreeze(run);
        run = reduceRunState(previous, event);
        assertTransition(previous, event, run);
      }
    }),
    options,
  );
}

test('the generated sequences cover every event type, and reach phases inside a loop inside an item', async () => {
  const [eventTypes, depths] = [new Set(['run.created']), new Set()];
  await checkEveryTransition((_, { type, path }) => void (eventTypes.add(type) && depths.add(path.split('/').length)), {
    seed: 1,
    numRuns: 1000,
  });
  expect(eventSchema.options.map(({ shape }) => shape.type.value).filter((type) => !eventTypes.has(type))).toEqual([]);
  expect(Math.max(...depths)).toBe(4);
});

test("a run's cost increases by exactly each event's usage, and only a rewind or a rejection leaves cost without a phase", async () => {
  await checkEveryTransition((previous, event, { root }) => {
    expect(root.usage.costUsd).toBeCloseTo(previous.root.usage.costUsd + (event.usage?.costUsd ?? 0), 9);
    const sumUndoneCost = (rootPhase) =>
      flattenPhases(rootPhase).reduce((sum, phase) => sum + getUndoneUsage(phase).costUsd, 0);
    if (REOPENING_EVENT_TYPES.includes(event.type))
      expect(sumUndoneCost(root)).toBeGreaterThan(sumUndoneCost(previous.root) - 1e-9);
    else expect(sumUndoneCost(root)).toBeCloseTo(sumUndoneCost(previous.root), 9);
  });
});

test('only a rewind or a rejection reopens a finished phase, and no halt or resume uses an attempt or loses guidance', async () => {
  await checkEveryTransition((previous, { type }, current) => {
    expect(current.guidance.length).toBe(previous.guidance.length + (type === 'guidance.queued' ? 1 : 0));
    if (REOPENING_EVENT_TYPES.includes(type)) return;
    const changedPhases = flattenPhases(previous.root)
      .slice(1)
      .filter(({ path, status, attempts }) => {
        const currentPhase = getPhaseLineage(current.root, path).at(-1);
        return (
          (isFinalStatus(status) &&
            currentPhase.status !== status &&
            !(type === 'phase.appended' && currentPhase.replaced?.status === status)) ||
          (type !== 'attempt.started' && currentPhase.attempts.length !== attempts.length)
        );
      });
    expect(changedPhases).toEqual([]);
  });
});

/** Invariants of every phase in every state. */
const INVARIANTS = {
  'an inactive phase has no live child': ({ status, children }) =>
    isActiveStatus(status) || !children.some((child) => isActiveStatus(child.status)),
  'an inactive phase has no running check': ({ status, checks }) =>
    isActiveStatus(status) || checks.every(({ passed }) => passed !== undefined),
  '`block` is set exactly when the phase is blocked, unless it failed or was stopped': ({ status, block }) =>
    status === 'failed' || status === 'stopped' || (status === 'blocked') === (block !== undefined),
  'a waiting or queued phase has `wait`': ({ status, wait }) =>
    (status !== 'waiting' && status !== 'queued') || wait !== undefined,
  '`endedAt` is set exactly when the phase has ended': ({ status, endedAt }) =>
    isFinalStatus(status) === (endedAt !== undefined),
  'only a live phase has `pauseRequest`': ({ status, pauseRequest }) => isActiveStatus(status) || !pauseRequest,
};

test("a phase's fields are always consistent with its status, and the run's report matches its schema", async () => {
  await checkEveryTransition((_previous, _event, run) => {
    const violations = Object.keys(INVARIANTS).filter(
      (invariant) => !flattenPhases(run.root).every(INVARIANTS[invariant]),
    );
    expect(violations).toEqual([]);
    if (run.status === 'blocked' || run.status === 'waiting')
      expect(runReportSchema.parse(buildRunReport(run)).reason).not.toBeNull();
  });
});

test('a state that is serialized to JSON, as for the renderer, reduces to the same result', async () => {
  const cloneViaJson = (value) => JSON.parse(JSON.stringify(value));
  await checkEveryTransition((previous, event, current) =>
    expect(cloneViaJson(reduceRunState(cloneViaJson(previous), cloneViaJson(event)))).toEqual(cloneViaJson(current)),
  );
});
