import * as fc from 'fast-check';
import { AGENT_ACTIONS, AGENT_WORKTREE_ACTIONS, createWorkToken, REPOSITORY_KINDS, USER_ACTIONS } from './actions.ts';
import { openSafetyScenario, PHASE_COUNT } from './scenario.ts';
import {
  actOnParent,
  agentWorks,
  assertInvariants,
  commitToRunBranch,
  finishedTokens,
  forgetAgent,
  isOpen,
  isOver,
  leavingCheckout,
  mergeRun,
  PARENT_ACTIONS,
  personWorks,
  rewindRun,
  unlessRefused,
} from './steps.ts';

/** Generates random sequences of the safety test's steps, and executes them. */

const defineStep = (name, isApplicable, operation) => (input) => ({
  check: (model) => isApplicable(model.scene, input),
  async run(model, scenario) {
    model.stepLog.push(`${name} ${JSON.stringify(input)}`);
    await operation(model, scenario, input);
    model.played[name] = (model.played[name] ?? 0) + 1;
    await assertInvariants(model, scenario);
  },
  toString: () => `${name} ${JSON.stringify(input)}`,
});

const isWaitingForAgent = ({ run }) => run.status === 'blocked' && run.reason === 'command';
const canMerge = (scenario) => isOver(scenario) && isOpen(scenario) && !scenario.inPlace;
const hasPhaseStarted = ({ run }, { phase }) => run.phases[phase - 1].status !== 'pending';
const createKeyArbitrary = (table) => fc.constantFrom(...Object.keys(table));
const rareBoolean = fc.integer({ min: 0, max: 7 }).map((value) => value === 7);

const agentStep = fc
  .record({
    first: fc.constantFrom('write', 'append', 'writeDeep'),
    actions: fc.array(createKeyArbitrary({ ...AGENT_ACTIONS, ...AGENT_WORKTREE_ACTIONS }), { maxLength: 4 }),
    concurrentAction: fc.option(createKeyArbitrary(USER_ACTIONS), { freq: 2, nil: undefined }),
    at: fc.nat(4),
    breaksLink: rareBoolean,
  })
  .map(({ first, actions, at, ...options }) => ({ actions: actions.toSpliced(at, 0, first), ...options }))
  .map(defineStep('agent', isWaitingForAgent, (model, scenario, input) => agentWorks(model, scenario, input)));

const userStep = createKeyArbitrary(USER_ACTIONS).map(
  defineStep(
    'person',
    () => true,
    (model, scenario, action) => {
      personWorks(model, scenario, action);
      model.own.add(createWorkToken('P', model.count - 1));
    },
  ),
);

const branchStep = fc
  .constant({})
  .map(defineStep('commit to branch', (scenario) => isOpen(scenario) && !scenario.inPlace, commitToRunBranch));

const parentStep = createKeyArbitrary(PARENT_ACTIONS).map(
  defineStep('parent', (scenario) => scenario.parent, actOnParent),
);

const stopStep = fc.constant({}).map(
  defineStep(
    'stop',
    (scenario) => !isOver(scenario),
    (_, scenario) => leavingCheckout(scenario, () => scenario.api.runs.stop({ id: scenario.id })),
  ),
);

const mergeStep = fc
  .record({ squash: fc.boolean(), into: fc.constantFrom(undefined, 'target', 'target', 'other') })
  .map(defineStep('merge', canMerge, mergeRun));

const updateStep = fc.constant({}).map(
  defineStep(
    'update',
    (scenario) => canMerge(scenario) && scenario.run.status === 'succeeded',
    (_, scenario) => leavingCheckout(scenario, () => unlessRefused(scenario.api.runs.update({ id: scenario.id }))),
  ),
);

const rewindStep = fc
  .record({ phase: fc.integer({ min: 1, max: PHASE_COUNT }), agree: fc.boolean() })
  .map(defineStep('rewind', (scenario, input) => isOpen(scenario) && hasPhaseStarted(scenario, input), rewindRun));

const cleanStep = fc.record({ all: fc.boolean() }).map(
  defineStep('clean', isOver, async (model, scenario, { all }) => {
    await leavingCheckout(scenario, () => scenario.api.worktrees.clean({ all }));
    if (all && scenario.run.outcome)
      forgetAgent(model, scenario.run.outcome === 'merged' ? finishedTokens(model) : undefined);
  }),
);

const discardStep = fc.constant({}).map(
  defineStep('discard', canMerge, async (model, scenario) => {
    await leavingCheckout(scenario, () => scenario.api.runs.discard({ id: scenario.id }));
    forgetAgent(model);
    model.written = model.written.difference(model.onRunBranch);
  }),
);

const createWeightedArbitrary = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Steps during the run, followed by steps after it ends. A step whose precondition fails is skipped. */
const sequenceArbitrary = fc
  .tuple(
    fc.array(createWeightedArbitrary([7, agentStep], [3, userStep], [1, rewindStep], [1, branchStep]), {
      minLength: 3,
      maxLength: 9,
    }),
    fc.array(parentStep, { minLength: 1, maxLength: 2 }),
    fc.array(createWeightedArbitrary([4, stopStep], [3, userStep], [3, updateStep]), { minLength: 1, maxLength: 3 }),
    fc.array(
      createWeightedArbitrary(
        [7, mergeStep],
        [3, userStep],
        [2, cleanStep],
        [2, rewindStep],
        [1, agentStep],
        [1, stopStep],
        [1, discardStep],
        [1, branchStep],
      ),
      { minLength: 1, maxLength: 4 },
    ),
  )
  .map((segments) => segments.flat());

const optionsArbitrary = fc.record({
  repository: createKeyArbitrary(REPOSITORY_KINDS),
  mode: fc.constantFrom('worktree', 'worktree', 'stacked', 'with changes', 'in place'),
  dirty: fc.boolean(),
});

/**
 * Runs random sequences, and rejects with the first that violates an invariant. Resolves to the execution count of each
 * step.
 */
export async function runSafetySequences({ seed, sequences, shrink }) {
  const stepCounts = {};
  const property = fc.asyncProperty(optionsArbitrary, sequenceArbitrary, async (scenarioOptions, steps) => {
    const scenario = await openSafetyScenario(scenarioOptions);
    const initialTokens = scenarioOptions.dirty ? ['P0-work', 'P1-work', 'P2-work'] : [];
    const model = {
      scene: scenario,
      played: stepCounts,
      stepLog: [JSON.stringify(scenarioOptions)],
      onRunBranch: new Set(),
      count: 3,
      written: new Set(initialTokens),
      own: new Set(),
      finished: new Map(),
    };
    try {
      await fc.asyncModelRun(() => ({ model, real: scenario }), steps);
    } catch (error) {
      const rows = await scenario.api.runs.entries({ id: scenario.id, limit: 1000 });
      const notes = rows.flatMap(({ path, body }) =>
        body.kind === 'note' && !body.text.includes('$TEST_ROOT/next') ? `${path}: ${body.text}` : [],
      );
      throw new Error([error.message, 'After:', ...model.stepLog, 'Transcript notes:', ...notes].join('\n'), {
        cause: error,
      });
    } finally {
      await scenario.close();
    }
  });
  await fc.assert(property, { seed, numRuns: sequences, endOnFailure: !shrink });
  return stepCounts;
}
