import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import {
  blockOnBarrier,
  callBash,
  callTool,
  countOccurrences,
  deferReply,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const BUILD_PHASES = [{ id: 'build', prompt: 'Build' }];

test('a pause lets the running tool finish, leaves no process and consumes no attempt', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(
      withTenCentCost(callBash(`${blockOnBarrier('tool')}; echo finished`)),
      withTenCentCost(replyWithText('Done.')),
    ),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  await fixture.runs.pause({ id });
  fixture.releaseBarrier('tool');
  expect(await fixture.waitForStatus({ id }, 'paused')).toMatchObject({ costUsd: 0.1, phases: [{ status: 'paused' }] });
  expect([fixture.requests.length, fixture.listRunProcesses()]).toEqual([1, []]);

  const guidedRun = await fixture.runs.guide({ id, text: 'Use tabs' }).then(fixture.runs.show);
  expect(guidedRun).toMatchObject({ status: 'paused', guidance: [{ status: 'queued' }] });
  const run = await fixture.resume({ id });
  expect(run).toMatchObject({
    status: 'succeeded',
    costUsd: 0.2,
    outputTokens: 20_000,
    guidance: [{ status: 'delivered' }],
  });
  expect(run.phases[0]).toMatchObject({ attempts: 1, costUsd: 0.2, history: [{ turns: 2, costUsd: 0.2 }] });
  expect(fixture.requests[1].promptText).toMatch(/finished.*Use tabs/s);
});

test.each([
  ['a running command', callBash('echo; sleep 600')],
  ['a streaming reply', { text: 'Let me think', fault: 'silence' }],
])('an immediate pause interrupts %s without failing the attempt', async (_, firstReply) => {
  const fixture = await createEngineFixture({
    script: () => (fixture.requests.length === 1 ? firstReply : replyWithText('Done.')),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await expect
    .poll(async () =>
      firstReply.calls
        ? (await fixture.getTranscript({ id })).some(({ kind }) => kind === 'tool')
        : fixture.requests.length === 1,
    )
    .toBe(true);
  await fixture.runs.pause({ id, now: true });
  await fixture.waitForStatus({ id }, 'paused');
  expect([fixture.requests.length, fixture.listRunProcesses()]).toEqual([1, []]);
  expect(await fixture.resume({ id })).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect(countOccurrences(fixture.requests[1].promptText, '\nBuild')).toBe(1);
});

test('a pause inside a subagent stops its parent too', async () => {
  const subagentCall = callTool('Agent', { description: 'Look', prompt: 'SUBTASK', subagent_type: 'general-purpose' });
  const fixture = await createEngineFixture({
    script: routeByPrompt({
      '\nBuild': replySequence(subagentCall),
      SUBTASK: replySequence(callBash(blockOnBarrier('tool'))),
    }),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  await fixture.runs.pause({ id });
  fixture.releaseBarrier('tool');
  await fixture.waitForStatus({ id }, 'paused');
  expect(fixture.requests).toHaveLength(2);
});

test('guidance is delivered exactly once with the next model call, also after a pause', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callBash(blockOnBarrier('one')), callBash(blockOnBarrier('two')), callBash('true')),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('one');
  await fixture.runs.guide({ id, text: 'first advice' });
  await fixture.runs.guide({ id, text: 'second advice' });
  fixture.releaseBarrier('one');
  await fixture.waitForBarrier('two');
  expect(fixture.requests[1].latest).toMatch(/first advice.*second advice/s);
  await fixture.runs.pause({ id });
  fixture.releaseBarrier('two');
  await fixture.waitForStatus({ id }, 'paused');
  const run = await fixture.resume({ id });
  expect(run.guidance.map(({ status }) => status)).toEqual(['delivered', 'delivered']);
  expect(countOccurrences(fixture.requests.at(-1).promptText, 'first advice')).toBe(1);
  expect((await fixture.getTranscript(run)).filter(({ kind }) => kind === 'guidance')).toHaveLength(2);
});

test('guidance during the final reply starts another turn before the phase ends', async () => {
  const finalReply = deferReply(replyWithText('Finished.'));
  const fixture = await createEngineFixture({ script: replySequence(finalReply, replyWithText('Also did that.')) });
  const { id } = await fixture.start([
    ...BUILD_PHASES,
    { id: 'after', run: 'echo "$T" > said', env: { T: '{{ phases.build.text }}' } },
  ]);
  await finalReply.requested;
  await fixture.runs.guide({ id, text: 'one more thing' });
  finalReply.release();
  const run = await fixture.waitUntilInactive({ id });
  expect(fixture.requests[1].latest).toContain('one more thing');
  expect(fixture.read('said', run.workdir)).toBe('Also did that.\n');
});

test('guidance with `now` interrupts the reply', async () => {
  const fixture = await createEngineFixture({
    script: ({ promptText }) =>
      promptText.includes('stop that') ? replyWithText('Stopped.') : { text: 'Rambling', fault: 'silence' },
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await expect.poll(() => fixture.requests.length).toBe(1);
  await fixture.runs.guide({ id, text: 'stop that', now: true });
  expect(await fixture.waitUntilInactive({ id })).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect(fixture.requests.map(({ promptText }) => countOccurrences(promptText, 'stop that'))).toEqual([0, 1]);
});

test('queued guidance does not cancel a pending pause', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash(blockOnBarrier('tool'))) });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  await fixture.runs.guide({ id, text: 'later' });
  await fixture.runs.pause({ id });
  fixture.releaseBarrier('tool');
  expect(await fixture.waitForStatus({ id }, 'paused')).toMatchObject({ guidance: [{ status: 'queued' }] });
  expect(fixture.requests).toHaveLength(1);
});

test('guidance during a check goes to the session whose work is being checked', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.start([
    { id: 'a', prompt: 'First', check: blockOnBarrier('a') },
    { id: 'b', prompt: 'Second', check: blockOnBarrier('b') },
  ]);
  for (const phase of ['a', 'b']) {
    await fixture.waitForBarrier(phase);
    await fixture.runs.guide({ id, text: `during ${phase}` });
    fixture.releaseBarrier(phase);
  }
  expect(await fixture.waitUntilInactive({ id })).toMatchObject({
    status: 'succeeded',
    phases: [{ attempts: 1 }, { attempts: 1 }],
  });
  expect(fixture.requests[1].promptText).toMatch(/First.*during a/s);
  expect(fixture.requests[3].promptText).toMatch(/Second.*during b/s);
});

test('a check interrupted by an immediate pause reruns without another model call', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.start([{ ...BUILD_PHASES[0], check: blockOnBarrier('check') }]);
  await fixture.waitForBarrier('check');
  await fixture.runs.pause({ id, now: true });
  await fixture.waitForStatus({ id }, 'paused');
  expect(fixture.listRunProcesses()).toEqual([]);
  fixture.releaseBarrier('check');
  expect(await fixture.resume({ id })).toMatchObject({
    status: 'succeeded',
    phases: [{ attempts: 1, checks: [{ passed: true }] }],
  });
  expect(fixture.requests).toHaveLength(1);
});

test("stopping terminates the agent's background processes", async () => {
  const backgroundCommand = 'nohup sleep 600 >/dev/null 2>&1 & setsid sleep 600 >/dev/null 2>&1 &';
  const fixture = await createEngineFixture({
    script: replySequence(callBash(backgroundCommand), callBash(blockOnBarrier('tool'))),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  expect(fixture.listRunProcesses().length).toBeGreaterThan(3);
  expect(await fixture.runs.stop({ id })).toMatchObject({ status: 'stopped', phases: [{ status: 'stopped' }] });
  expect(fixture.listRunProcesses()).toEqual([]);
});

test('closing the engine pauses its runs', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash(blockOnBarrier('tool'))) });
  const { id } = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  await fixture.engine.close();
  expect([(await fixture.runJson('show', id)).status, fixture.listRunProcesses()]).toEqual(['paused', []]);
});

test('the stream includes partial text, and resumes from a sequence number without gaps or duplicates', async () => {
  const fixture = await createEngineFixture({
    script: replySequence({ text: 'one two three four five six', wordDelayMs: 60 }),
  });
  const { id } = await fixture.start(BUILD_PHASES);
  const cursor = { id, seq: 0, revision: 0 };
  const streamState = { sequenceNumbers: [], drafts: new Set(), hasEnded: false };
  while (!streamState.hasEnded) {
    for await (const { events, entries, drafts } of await fixture.runs.watch(cursor)) {
      streamState.sequenceNumbers.push(...events.map(({ seq }) => seq));
      streamState.drafts.add(drafts.build);
      streamState.hasEnded = events.some(({ type }) => type === 'run.ended');
      Object.assign(cursor, {
        seq: events.at(-1)?.seq ?? cursor.seq,
        revision: entries.at(-1)?.revision ?? cursor.revision,
      });
      if (events.length > 0) break;
    }
  }
  expect(streamState.sequenceNumbers).toEqual(streamState.sequenceNumbers.map((_, index) => index + 1));
  expect([...streamState.drafts].some((text) => text?.startsWith('one ') && !text.includes('six'))).toBe(true);
});
