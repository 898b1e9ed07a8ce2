import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, replySequence, routeByPrompt } from '../../../test/script.ts';

const createPromptPhases = (text) => [{ id: 'a', prompt: text }];

test("sessions acquire slots in order across processes, and a dead host's slot is released", async () => {
  const fixture = await createEngineFixture({
    settings: { maxSessions: 1 },
    script: routeByPrompt({ 'Job 0': replySequence(callBash(blockOnBarrier('tool'))) }),
  });
  const hostProcess = fixture.reins(['run', fixture.writeWorkflow({ phases: createPromptPhases('Job 0') })]);
  await fixture.waitForBarrier('tool');
  const runs = [];
  for (const jobNumber of [1, 2, 3])
    runs.push(await fixture.waitForStatus(await fixture.start(createPromptPhases(`Job ${jobNumber}`)), 'queued'));
  expect([runs[0].reason, fixture.requests.length]).toEqual(['slot', 1]);
  hostProcess.kill('SIGKILL');
  await Promise.all(runs.map(fixture.waitUntilInactive));
  expect(fixture.requests.map(({ promptText }) => /Job (\d)/.exec(promptText)[1])).toEqual([...'0123']);
});

test('a paused run releases its slot', async () => {
  const fixture = await createEngineFixture({
    settings: { maxSessions: 1 },
    script: routeByPrompt({ 'Job one': replySequence(callBash(blockOnBarrier('tool'))) }),
  });
  const firstRun = await fixture.start(createPromptPhases('Job one'));
  await fixture.waitForBarrier('tool');
  const secondRun = await fixture.waitForStatus(await fixture.start(createPromptPhases('Job two')), 'queued');
  await fixture.runs.pause({ id: firstRun.id, now: true });
  expect((await fixture.waitUntilInactive(secondRun)).status).toBe('succeeded');
});

test('checks wait for a slot, and the wait is excluded from `workedMs`', async () => {
  const fixture = await createEngineFixture({ settings: { maxChecks: 1 } });
  await fixture.start([{ id: 'a', run: 'true', check: blockOnBarrier('check') }]);
  await fixture.waitForBarrier('check');
  const secondRun = await fixture.waitForStatus(
    await fixture.start([{ id: 'a', run: 'true', check: 'true' }]),
    'queued',
  );
  fixture.clock.skip({ minutes: 5 });
  fixture.releaseBarrier('check');
  const { workedMs, createdAt, updatedAt } = await fixture.waitUntilInactive(secondRun);
  expect(updatedAt - createdAt - workedMs).toBeGreaterThanOrEqual(299_000);
});

test('callsPerHour applies across processes, excludes resumed sessions, and its wait can be ended by a resume', async () => {
  const fixture = await createEngineFixture({ settings: { callsPerHour: 1 } });
  const testStartTime = Date.now();
  await fixture.reins(['run', fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Go', check: 'false' }] })]);
  expect(fixture.requests).toHaveLength(3);
  const waitingRun = await fixture.waitForStatus(await fixture.start(createPromptPhases('Go')), 'waiting');
  expect(waitingRun.reason).toBe('rate-limit');
  expect(waitingRun.until - 3_600_000).toSatisfy(
    (windowStart) => windowStart >= testStartTime && windowStart <= fixture.requests[0].at,
  );
  expect((await fixture.resume(waitingRun)).status).toBe('succeeded');
});
