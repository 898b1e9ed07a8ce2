import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import {
  createChecklist,
  createCompleteTaskCommand,
  createIterationScript,
  createTaskLoopScript,
  FINISHED_REPLY,
  getIterationNumber,
} from '../../../test/loop.ts';
import {
  blockOnBarrier,
  callBash,
  callWrite,
  countOccurrences,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const createLoopPhases = (options = {}, overrides = {}) => [
  { id: 'work', loop: { prompt: 'Work', tasks: 'TODO.md', ...options }, ...overrides },
];
const setupTaskLoop = (taskCount, script, overrides) =>
  createEngineFixture({ files: { 'TODO.md': createChecklist(taskCount) }, script, ...overrides });
const getIterations = (run) => run.phases[0].phases;
const findFirstRequest = (fixture, iteration) =>
  fixture.requests.find((request) => getIterationNumber(request) === iteration);

test('five tasks take five iterations, each in a new session with notes, and finishing at `maxIterations` succeeds', async () => {
  const fixture = await createEngineFixture({
    files: { 'TODO.md': `${createChecklist(5)}\n## Optional\n- [ ] Polish\n` },
    script: createTaskLoopScript('TODO.md'),
  });
  const run = await fixture.run(createLoopPhases({ maxIterations: 5 }, { check: 'true' }));
  expect([run.status, getIterations(run).length, fixture.git('rev-list', '--count', `main..${run.branch}`)]).toEqual([
    'succeeded',
    5,
    '5',
  ]);
  expect(getIterations(run)[1]).toMatchObject({ costUsd: 0.006, size: { files: 2, added: 2, removed: 1 } });
  expect(findFirstRequest(fixture, 3).replies).toBe(0);
  expect(findFirstRequest(fixture, 3).promptText).toMatch(
    /Note from 2.*- Task 3\n- Task 4\n- Task 5\n- Polish \(optional\).*The checks passed.*EXIT_SIGNAL: true only if/s,
  );
});

test('an agent that only claims completion gets the reason, is retried once on the escalation model and is then blocked', async () => {
  const fixture = await setupTaskLoop(2, () => replyWithText(FINISHED_REPLY));
  const run = await fixture.run(createLoopPhases({}, { escalate: 'opus' }));
  expect(run).toMatchObject({ status: 'blocked', reason: 'stuck' });
  expect(fixture.requests.map(({ model }) => model.split('-')[1])).toEqual(['sonnet', 'sonnet', 'sonnet', 'opus']);
  expect(fixture.requests[1].promptText).toContain('because required tasks are not done');
  expect(fixture.requests[3].promptText).toContain('The loop is stuck. There has been no progress in 3 iterations');

  fixture.script = createTaskLoopScript('TODO.md');
  expect((await fixture.resume(run, { guidance: 'really do it' })).status).toBe('succeeded');
  expect(findFirstRequest(fixture, 5).promptText).toContain('really do it');
});

test('success requires completed tasks, the exit signal and passing checks', async () => {
  const commands = [createCompleteTaskCommand('TODO.md'), 'echo > more', 'echo > ok'];
  const fixture = await setupTaskLoop(
    1,
    createIterationScript(
      (iteration) => `${commands[iteration - 1]}; echo "EXIT_SIGNAL: true"`,
      (iteration) => (iteration === 1 ? 'STATUS: COMPLETE\nEXIT_SIGNAL: false' : FINISHED_REPLY),
    ),
  );
  const run = await fixture.run(createLoopPhases({}, { check: 'echo not ok yet; test -f ok' }));
  expect([run.status, getIterations(run).length]).toEqual(['succeeded', 3]);
  expect(findFirstRequest(fixture, 2).promptText).toContain('did not give the exit signal');
  expect(findFirstRequest(fixture, 3).promptText).toMatch(/because the checks did not pass.*not ok yet/s);
});

test('without a task file, the completion promise alone does not end the loop', async () => {
  const fixture = await createEngineFixture({
    script: createIterationScript(
      (iteration) => `echo > ${iteration}.txt`,
      (iteration) => `${iteration > 1 ? 'STATUS: COMPLETE\n' : ''}<promise>COMPLETE</promise>`,
    ),
  });
  const run = await fixture.run(createLoopPhases({ tasks: undefined }));
  expect([run.status, getIterations(run).length]).toEqual(['succeeded', 2]);
});

test.each([
  ['toggles a file between two states', (iteration) => `echo ${iteration % 2} > flip`, 6],
  ['only appends to its notes', 'echo more >> progress.txt; echo "Tried again." >> TODO.md', 4],
])('an agent that %s is stopped', async (_, command, expectedIterationCount) => {
  const fixture = await setupTaskLoop(1, createIterationScript(command, 'Going well.'));
  const run = await fixture.run(createLoopPhases());
  expect([run.reason, getIterations(run).length]).toEqual(['stuck', expectedIterationCount]);
});

test('an in-place agent that commits all its changes is not considered stuck', async () => {
  const fixture = await createEngineFixture({
    script: createIterationScript(
      (iteration) => `echo > ${iteration}.js; git add -A; git commit -qm ${iteration}`,
      (iteration) => (iteration === 3 ? FINISHED_REPLY : 'More.'),
    ),
  });
  const run = await fixture.run(createLoopPhases({ tasks: undefined, stuckAfter: { noProgress: 1 } }), {
    inPlace: true,
  });
  expect([
    run.status,
    getIterations(run).map(({ review }) => review.progress),
    fixture.git('log', '--format=%s'),
  ]).toEqual(['succeeded', [true, true, true], '3\n2\n1\nBy hand']);
});

test('a repeated check failure marks the loop as stuck despite file changes and differing timings', async () => {
  const fixture = await setupTaskLoop(
    1,
    createIterationScript((iteration) => `echo > ${iteration}.js`, 'Trying.'),
  );
  const run = await fixture.run(
    createLoopPhases({ stuckAfter: { sameFailure: 2 } }, { check: 'echo "1 failed in 0.$(date +%N)s"; false' }),
  );
  expect([run.message, getIterations(run).length]).toEqual([expect.stringContaining('failed the same way 3 times'), 3]);
});

test('repeated denials without progress block the run, as does STATUS: BLOCKED', async () => {
  const fixture = await setupTaskLoop(1, replySequence(callWrite('/nowhere/x')));
  const deniedRun = await fixture.run(createLoopPhases());
  expect([deniedRun.message, getIterations(deniedRun).length]).toEqual([expect.stringContaining('refused tools'), 2]);
  fixture.script = () => replyWithText('I need the API key.\nSTATUS: BLOCKED');
  expect((await fixture.resume(deniedRun)).reason).toBe('asked');
});

test('removed tasks are reported and do not count as done, while a reworded task does', async () => {
  const commands = [`echo '- [x] Task 1 (in cart.js)' > TODO.md`, `echo '- [x] Task 2' >> TODO.md`];
  const fixture = await setupTaskLoop(
    2,
    createIterationScript((iteration) => commands[iteration - 1], FINISHED_REPLY),
  );
  const run = await fixture.run(createLoopPhases());
  expect([run.status, getIterations(run).length]).toEqual(['succeeded', 2]);
  expect(findFirstRequest(fixture, 2).promptText).toMatch(/vanished from the file without being done.*:\n- Task 2\n\n/);
});

test('a deleted task file blocks the run and reports the checkpoint to rewind to', async () => {
  const fixture = await setupTaskLoop(2, (modelRequest) =>
    (getIterationNumber(modelRequest) === 1
      ? createTaskLoopScript('TODO.md')
      : createIterationScript('rm TODO.md', FINISHED_REPLY))(modelRequest),
  );
  const blockedRun = await fixture.run(createLoopPhases({ session: 'continue' }));
  expect([blockedRun.reason, blockedRun.message]).toEqual([
    'tasks',
    expect.stringContaining('before iteration work/2'),
  ]);
  fixture.script = createTaskLoopScript('TODO.md');
  await fixture.runs.rewind({ id: blockedRun.id, phase: 'work/2' });
  expect(await fixture.waitForStatus(blockedRun, 'succeeded')).toMatchObject({ costUsd: 0.018 });
  expect(fixture.requests.at(-2).replies).toBe(0);
});

test('a task that the user adds mid-run is executed, and a crash repeats no iteration', async () => {
  const fixture = await setupTaskLoop(2, createTaskLoopScript('TODO.md'));
  const hostProcess = fixture.reins([
    'run',
    fixture.writeWorkflow({
      phases: createLoopPhases({}, { check: `test ! -f work-2 || { ${blockOnBarrier('check')}; }` }),
    }),
    '--in-place',
  ]);
  await fixture.waitForBarrier('check');
  hostProcess.kill('SIGKILL');
  await hostProcess;
  fixture.write({ 'TODO.md': `${fixture.read('TODO.md')}- [ ] Task 3\n` });
  fixture.releaseBarrier('check');
  expect((await fixture.resume((await fixture.runs.list({}))[0])).status).toBe('succeeded');
  expect(fixture.requests.map(getIterationNumber)).toEqual([1, 1, 2, 2, 3, 3]);
});

test.each([
  ['24h', [0, 2]],
  ['1ms', [0, 0]],
])('applies `sessionExpiry` %s to a continued session', async (sessionExpiry, expectedReplyCounts) => {
  const fixture = await setupTaskLoop(2, createTaskLoopScript('TODO.md'));
  const run = await fixture.run(createLoopPhases({ session: 'continue', sessionExpiry }));
  expect([run.costUsd, [1, 2].map((iteration) => findFirstRequest(fixture, iteration).replies)]).toEqual([
    0.012,
    expectedReplyCounts,
  ]);
});

test('a timed-out iteration retains its progress and cost, and the loop continues', async () => {
  const fixture = await setupTaskLoop(
    1,
    createIterationScript(
      (iteration) =>
        iteration === 1
          ? `${createCompleteTaskCommand('TODO.md')}; git commit -qam mine; ${blockOnBarrier('tool')}`
          : 'true',
      FINISHED_REPLY,
    ),
  );
  const startedRun = await fixture.start(createLoopPhases({}, { timeout: '5m' }));
  await fixture.waitForBarrier('tool');
  fixture.clock.skip({ minutes: 5 });
  const run = await fixture.waitUntilInactive(startedRun);
  expect([run.status, getIterations(run)[0]]).toMatchObject([
    'succeeded',
    { costUsd: 0.003, review: { progress: true, signal: false } },
  ]);
  expect(findFirstRequest(fixture, 2).promptText).toContain('The last iteration ended early');
});

test('the budget and `maxIterations` each block a loop, and resuming continues it', async () => {
  const fixture = await setupTaskLoop(3, (modelRequest) =>
    withTenCentCost(createTaskLoopScript('TODO.md')(modelRequest)),
  );
  const overBudgetRun = await fixture.run(createLoopPhases({ maxIterations: 2 }), { budget: 0.3 });
  expect(overBudgetRun).toMatchObject({ reason: 'budget', costUsd: 0.3 });
  expect((await fixture.resume(overBudgetRun, { budget: 5 })).reason).toBe('iterations');
  expect(await fixture.resume(overBudgetRun)).toMatchObject({ status: 'succeeded', costUsd: 0.6 });
});

test('a multi-phase loop reads the exit signal from the reply to its last prompt', async () => {
  const fixture = await setupTaskLoop(
    2,
    routeByPrompt({
      'Build it': replySequence(callBash(createCompleteTaskCommand('TODO.md')), replyWithText(FINISHED_REPLY)),
      'Judge it': (modelRequest) => replyWithText(getIterationNumber(modelRequest) === 3 ? FINISHED_REPLY : 'Not yet.'),
    }),
  );
  const phases = [
    { id: 'build', prompt: 'Build it, round {{ iteration }}' },
    { id: 'nextStep', prompt: 'Judge it' },
  ];
  const run = await fixture.run(createLoopPhases({ prompt: undefined, phases }));
  expect([
    run.status,
    getIterations(run).length,
    countOccurrences(findFirstRequest(fixture, 2).promptText, 'round 2'),
  ]).toEqual(['succeeded', 3, 1]);
});
