/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, replySequence, replyWithText, routeByPrompt } from '../../../test/script.ts';

const PHASES = [{ id: 'a', prompt: 'Go' }];

/**
 * Simulates a subscription with usage credits. Until `resetAt`, replies are billed to the credits if
 * `isLimited(conversation)`.
 */
async function setupSubscription({
  script = replySequence(callBash('echo 1 >> calls'), callBash('echo 2 >> calls')),
  claim = 'five_hour',
  isLimited = () => true,
  ...options
} = {}) {
  const resetAt = (Math.ceil(Date.now() / 1000) + 3 * 3600) * 1000;
  const paidRequests = [];
  const fixture = await createEngineFixture({
    ...options,
    env: { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'dummy' },
    script(conversation) {
      const isPaid = fixture.clock.now() < resetAt && isLimited(conversation);
      if (isPaid) paidRequests.push(conversation);
      const rateLimitFields = {
        status: isPaid ? 'rejected' : 'allowed',
        reset: String(resetAt / 1000),
        'representative-claim': claim,
        'overage-status': 'allowed',
      };
      const headers = Object.entries(rateLimitFields).map(([name, value]) => [
        `anthropic-ratelimit-unified-${name}`,
        value,
      ]);
      return { ...script(conversation), headers: Object.fromEntries(headers) };
    },
  });
  const waitForLimit = (run) => fixture.waitForStatus(run, ({ reason }) => reason === 'usage-limit');
  return Object.assign(fixture, { resetAt, paidRequests, waitForLimit });
}

test('after one paid reply, the run, later runs and the queue wait for the reset', async () => {
  const fixture = await setupSubscription();
  const firstRun = await fixture.start(PHASES);
  expect(await fixture.waitForLimit(firstRun)).toMatchObject({
    until: fixture.resetAt,
    message: expect.stringContaining('allowOverage'),
  });
  const secondRun = await fixture.start(PHASES);
  await fixture.api.queue.add({ project: fixture.project, workflow: fixture.writeWorkflow({ phases: PHASES }) });
  fixture.engine.dispatch();
  await expect.poll(() => fixture.runs.list({})).toHaveLength(3);
  const runs = [firstRun, secondRun, await fixture.runs.show({ id: 'last' })];
  for (const run of runs) await fixture.waitForLimit(run);
  expect(fixture.paidRequests).toHaveLength(1);

  fixture.clock.skip({ minutes: 181 });
  for (const run of runs)
    expect(await fixture.waitUntilInactive(run)).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect([fixture.paidRequests.length, fixture.read('calls', firstRun.workdir)]).toEqual([1, '1\n2\n']);
});

test('a session that is already running stops before its next model call', async () => {
  let isLimited = false;
  const fixture = await setupSubscription({
    script: routeByPrompt({
      Slow: replySequence(callBash(blockOnBarrier('slow'))),
      Quick: replySequence(replyWithText('Done.')),
    }),
    isLimited: () => isLimited,
  });
  const slowRun = await fixture.start([{ id: 'a', prompt: 'Slow' }]);
  await fixture.waitForBarrier('slow');
  isLimited = true;
  // A final reply that was already billed is not discarded.
  expect((await fixture.run([{ id: 'a', prompt: 'Quick' }])).status).toBe('succeeded');
  fixture.releaseBarrier('slow');
  await fixture.waitForLimit(slowRun);
  expect(fixture.paidRequests).toHaveLength(1);
});

test('allowOverage ends the wait, and the transcript notes the use of credits', async () => {
  const fixture = await setupSubscription();
  const run = await fixture.waitForLimit(await fixture.start(PHASES));
  await fixture.api.settings.set({ key: 'allowOverage', value: true });
  await fixture.waitForStatus(run, 'succeeded');
  expect(fixture.paidRequests).toHaveLength(3);
  const notes = (await fixture.getTranscript(run)).filter(({ text }) => text?.includes('is using paid credits'));
  expect(notes).toHaveLength(1);
});

test('resuming probes the limit with one reply, for example after a subscription upgrade', async () => {
  let isLimited = true;
  const fixture = await setupSubscription({ isLimited: () => isLimited });
  const run = await fixture.waitForLimit(await fixture.start(PHASES));
  await fixture.runs.resume({ id: run.id });
  await expect.poll(() => fixture.paidRequests.length).toBe(2);
  await fixture.waitForLimit(run);
  isLimited = false;
  expect((await fixture.resume(run)).status).toBe('succeeded');
  expect(fixture.paidRequests).toHaveLength(2);
});

test("one model's limit does not block the sessions of another model", async () => {
  const fixture = await setupSubscription({
    claim: 'seven_day_opus',
    isLimited: ({ model }) => model.includes('opus'),
  });
  await fixture.waitForLimit(await fixture.start(PHASES, { model: 'opus' }));
  await fixture.waitForLimit(await fixture.start(PHASES, { model: 'opus' }));
  expect((await fixture.run(PHASES, { model: 'sonnet' })).status).toBe('succeeded');
  expect(fixture.paidRequests).toHaveLength(1);
});
