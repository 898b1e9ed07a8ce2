import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import {
  blockOnBarrier,
  callBash,
  callTool,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const createRepeatingToolCall = () => withTenCentCost(callBash('echo again >> log'));

test('an agent that never stops calling tools fails at `maxTurns`', async () => {
  const fixture = await createEngineFixture({ script: createRepeatingToolCall });
  const run = await fixture.run([{ id: 'a', prompt: 'Go', maxTurns: 3, attempts: 2, check: 'true' }]);
  expect(run).toMatchObject({ status: 'blocked', reason: 'attempts' });
  expect(run.phases[0].history.map(({ turns, failure }) => [turns, failure.reason])).toEqual([
    [3, 'turns'],
    [3, 'turns'],
  ]);
  expect(fixture.requests.map(({ replies }) => replies)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('neither guidance nor a resume resets the turn count, which includes subagent turns', async () => {
  const subagentCall = callTool('Agent', { description: 'Look', prompt: 'SUBTASK', subagent_type: 'general-purpose' });
  const fixture = await createEngineFixture({
    script: routeByPrompt({
      '\nGo': replySequence(callBash(blockOnBarrier('tool')), subagentCall),
      SUBTASK: createRepeatingToolCall,
    }),
  });
  const { id } = await fixture.start([{ id: 'a', prompt: 'Go', maxTurns: 5, attempts: 1 }]);
  await fixture.waitForBarrier('tool');
  await fixture.runs.pause({ id });
  fixture.releaseBarrier('tool');
  await fixture.waitForStatus({ id }, 'paused');
  expect(await fixture.resume({ id }, { guidance: 'hurry' })).toMatchObject({ status: 'blocked', costUsd: 0.306 });
  expect(fixture.requests).toHaveLength(5);
});

test('the budget is enforced mid-phase, and raising it resumes the same session', async () => {
  const fixture = await createEngineFixture({
    script: ({ replies }) => (replies < 5 ? createRepeatingToolCall() : withTenCentCost(replyWithText('Done.'))),
  });
  const blockedRun = await fixture.run([{ id: 'a', prompt: 'Go' }], { budget: 0.25 });
  expect(blockedRun).toMatchObject({ status: 'blocked', reason: 'budget', costUsd: 0.3 });
  expect(fixture.requests).toHaveLength(3);
  await expect(fixture.runs.resume({ id: blockedRun.id })).rejects.toThrow(/leaves nothing/);

  const run = await fixture.resume(blockedRun, { budget: 5 });
  expect(run).toMatchObject({ status: 'succeeded', costUsd: 0.6, budgetUsd: 5, phases: [{ attempts: 1 }] });
  expect(fixture.requests.map(({ replies }) => replies)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(fixture.read('log', run.workdir)).toBe('again\n'.repeat(5));
});

test('the budget is enforced inside a subagent', async () => {
  const subagentCall = withTenCentCost(
    callTool('Agent', { description: 'Look', prompt: 'SUBTASK', subagent_type: 'general-purpose' }),
  );
  const fixture = await createEngineFixture({
    script: routeByPrompt({ '\nGo': replySequence(subagentCall), SUBTASK: createRepeatingToolCall }),
  });
  expect(await fixture.run([{ id: 'a', prompt: 'Go' }], { budget: 0.25 })).toMatchObject({
    reason: 'budget',
    costUsd: 0.3,
  });
  expect(fixture.requests).toHaveLength(3);
});

test('a final reply that exceeds the budget completes its phase, and the next phase does not start', async () => {
  const fixture = await createEngineFixture({ script: () => withTenCentCost(replyWithText('Done.')) });
  const run = await fixture.run(
    [
      { id: 'a', prompt: 'Go' },
      { id: 'b', prompt: 'Go' },
    ],
    { budget: 0.05 },
  );
  expect(run).toMatchObject({
    reason: 'budget',
    costUsd: 0.1,
    phases: [{ status: 'succeeded' }, { status: 'blocked', costUsd: 0 }],
  });
});

test('a phase budget blocks the phase, and resuming grants the same amount again', async () => {
  const fixture = await createEngineFixture({ script: createRepeatingToolCall });
  const blockedRun = await fixture.run([{ id: 'a', prompt: 'Go', budget: 0.2 }]);
  expect(blockedRun).toMatchObject({ reason: 'phase-budget', costUsd: 0.2 });
  expect(await fixture.resume(blockedRun)).toMatchObject({ reason: 'phase-budget', costUsd: 0.4 });
});

test('the daily budget counts every run', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(
      createRepeatingToolCall(),
      createRepeatingToolCall(),
      withTenCentCost(replyWithText('Done.')),
    ),
    settings: { dailyBudget: 0.4 },
  });
  expect((await fixture.run([{ id: 'a', prompt: 'Go' }])).status).toBe('succeeded');
  const blockedRun = await fixture.run([{ id: 'a', prompt: 'Go' }]);
  expect(blockedRun).toMatchObject({ reason: 'daily-budget', costUsd: 0.1 });
  await fixture.api.settings.set({ key: 'dailyBudget', value: 0 });
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
});

test('an attempt timeout terminates the command and consumes the attempt', async () => {
  const fixture = await createEngineFixture({ script: () => callBash(blockOnBarrier('tool')) });
  const startedRun = await fixture.start([{ id: 'a', prompt: 'Go', timeout: '5m', attempts: 1 }]);
  await fixture.waitForBarrier('tool');
  fixture.clock.skip({ minutes: 5 });
  const run = await fixture.waitUntilInactive(startedRun);
  expect(run.phases[0].history).toMatchObject([{ failure: { reason: 'timeout' } }]);
  expect(fixture.listRunProcesses()).toEqual([]);
});

test('the run timeout blocks the run, and resuming extends it', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start({ limits: { timeout: '5m' }, phases: [{ id: 'a', run: blockOnBarrier('command') }] });
  await fixture.waitForBarrier('command');
  fixture.clock.skip({ minutes: 5 });
  const blockedRun = await fixture.waitUntilInactive(run);
  expect([blockedRun.reason, fixture.listRunProcesses()]).toEqual(['timeout', []]);
  fixture.releaseBarrier('command');
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
});
