/** @module-tag long */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { FINISHED_REPLY } from '../../../test/loop.ts';
import {
  blockOnBarrier,
  callBash,
  callStructuredOutput,
  replySequence,
  replyWithText,
  routeByLatestPrompt,
  withTenCentCost,
} from '../../../test/script.ts';
import { LOCK_TIMEOUT_MS } from '../src/journal/storage-errors.ts';

/** Tests combinations of features. */

const isJudgeRequest = ({ system }) => system.includes('You are the judge');
const withJudgeScript = (defaultScript) => (modelRequest) =>
  (isJudgeRequest(modelRequest)
    ? replySequence(callStructuredOutput({ ranking: [...'AB'].map((candidate) => ({ candidate, reason: 'Fine.' })) }))
    : defaultScript)(modelRequest);
const getModelFamily = ({ model }) => /haiku|sonnet|opus/.exec(model)[0];
const getRunState = async (fixture, { id }) => (await fixture.runs.open({ id })).state;

test("a conflict resolver has only its phase's tools, and a conflict in a protected file blocks the run", async () => {
  const fixture = await createEngineFixture({
    files: { a: '0\n', b: '0\n' },
    script: replySequence(callBash('date +%N > a')),
  });
  const { id } = await fixture.run([
    { id: 'make', run: 'echo 1 > b' },
    { id: 'build', prompt: 'Go', tools: ['Read', 'Bash'], protect: 'b' },
  ]);
  fixture.commit({ a: '2\n' });
  expect(await fixture.waitUntilInactive(await fixture.runs.update({ id }))).toMatchObject({
    status: 'succeeded',
    message: null,
  });
  expect(fixture.requests.at(-1)).toMatchObject({ system: expect.stringContaining('resolve a merge') });
  expect(fixture.requests.at(-1).tools).not.toContain('Write');

  const requestCount = fixture.requests.length;
  fixture.commit({ b: '2\n' });
  const blockedRun = await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  expect([blockedRun.reason, blockedRun.message, fixture.requests.length]).toEqual([
    'conflict',
    expect.stringContaining('protects'),
    requestCount,
  ]);
});

test('a follow-up of a stopped run must pass the failed check, and leaves a consistent status', async () => {
  const fixture = await createEngineFixture({
    script: routeByLatestPrompt({ 'Look at it': [callBash('touch looked')], 'Mend it': [callBash('touch mended')] }),
  });
  const { id } = await fixture.run([
    { id: 'a', run: 'touch made', check: 'test -e mended' },
    { id: 'b', run: 'true', check: 'test -e made' },
  ]);
  await fixture.runs.stop({ id });
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Look at it' }))).reason).toBe(
    'attempts',
  );
  await fixture.runs.stop({ id });
  const run = await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Mend it' }));
  expect(run).toMatchObject({ status: 'succeeded', block: null, reason: null });
  expect(run.phases.map(({ status, block }) => block ?? status)).toEqual([
    'skipped',
    'skipped',
    'skipped',
    'succeeded',
  ]);
});

test("the baseline runs a check with its phase's env", async () => {
  const fixture = await createEngineFixture();
  const phase = { id: 'a', run: 'true', env: { MODE: 'ci' }, check: 'test "$MODE" = ci' };
  const transcript = await fixture.getTranscript(await fixture.run({ baseline: true, phases: [phase] }));
  expect(transcript.find(({ purpose }) => purpose === 'baseline').result.failed).toBe(false);
});

test("a candidate's model runs inside a loop, and is recorded", async () => {
  const fixture = await createEngineFixture({
    script: withJudgeScript(replySequence(callBash('date +%N > work'), replyWithText(FINISHED_REPLY))),
  });
  const candidates = ['one', 'two'].map((id) => ({ id, model: 'haiku' }));
  const phases = [{ id: 'work', loop: { prompt: 'Go' } }];
  const run = await fixture.run([{ id: 'a', compete: { criteria: 'Any', candidates, phases } }]);
  expect(fixture.requests.filter((request) => !isJudgeRequest(request)).map(getModelFamily)).toEqual(
    Array(4).fill('haiku'),
  );
  expect(run.phases[0].phases[0].phases[0].phases[0].history).toMatchObject([{ model: 'haiku' }]);
});

test('a model selected mid-attempt is recorded for that attempt', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash(blockOnBarrier('tool'))) });
  const { id } = await fixture.start([{ id: 'a', prompt: 'Go' }]);
  await fixture.waitForBarrier('tool');
  await fixture.waitUntilInactive(await fixture.runs.pause({ id, now: true }));
  const run = await fixture.resume({ id }, { model: 'opus' });
  expect([getModelFamily(fixture.requests.at(-1)), run.phases[0].history]).toMatchObject(['opus', [{ model: 'opus' }]]);
});

test('a run whose only session is the judge reports its credential', async () => {
  const fixture = await createEngineFixture({ script: withJudgeScript(replySequence()) });
  const compete = { criteria: 'Any', candidates: ['One', 'Two'], phases: [{ id: 'make', run: 'date +%N > work' }] };
  const run = await fixture.start([{ id: 'a', compete }], { credential: undefined });
  expect((await getRunState(fixture, run)).spec.credential).toBe('the API key from ANTHROPIC_API_KEY');
  expect((await fixture.waitUntilInactive(run)).status).toBe('succeeded');
});

test('waits for a journal locked by another process, and doctor reports the lock', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start([{ id: 'a', run: `${blockOnBarrier('command')}; echo done > file` }]);
  await fixture.waitForBarrier('command');
  // Holds the lock for longer than `LOCK_TIMEOUT_MS`. It uses another process because a waiting write blocks this one.
  const lockScript = `new (require('better-sqlite3'))(process.argv[1]).exec('BEGIN IMMEDIATE'); console.log(); setInterval(() => {}, 1000)`;
  const lockProcess = spawn(process.execPath, ['-e', lockScript, join(fixture.env.REINS_HOME, 'reins.db')], {
    cwd: REPOSITORY_ROOT,
  });
  onTestFinished(() => void lockProcess.kill());
  await once(lockProcess.stdout, 'data');
  expect((await fixture.api.doctor()).find(({ name }) => name === 'Journal')).toMatchObject({
    ok: false,
    detail: expect.stringContaining('Another program holds reins.db'),
  });
  fixture.releaseBarrier('command');
  const startTime = Date.now();
  await expect.poll(() => Date.now() - startTime).toBeGreaterThan(LOCK_TIMEOUT_MS + 1000);
  lockProcess.kill();
  const endedRun = await fixture.waitUntilInactive(run);
  expect([endedRun.status, fixture.read('file', endedRun.workdir), fixture.engineErrors]).toEqual([
    'succeeded',
    'done\n',
    [],
  ]);
});

test('a run stores its start input, and each command records its caller', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    [
      { id: 'a', run: 'true' },
      { id: 'b', approve: 'Sure?' },
    ],
    { check: ['true'], budget: 3 },
  );
  expect((await getRunState(fixture, run)).spec).toMatchObject({
    request: { check: ['true'], budget: 3 },
    origin: { kind: 'person' },
  });
  await fixture.reins(['guide', run.id, 'Hurry']);
  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'), { readonly: true });
  const callerJson = db
    .prepare("SELECT body -> 'by' FROM events WHERE body ->> 'type' = 'guidance.queued'")
    .pluck()
    .get();
  db.close();
  expect(JSON.parse(callerJson)).toEqual({ kind: 'person' });
});

test('a rewind drops a later follow-up, and the cost breakdown still sums to the total', async () => {
  const fixture = await createEngineFixture({ script: () => withTenCentCost(replyWithText('Done.')) });
  const { id } = await fixture.run([{ id: 'a', prompt: 'Go' }]);
  await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'More' }));
  expect((await fixture.runs.previewRewind({ id, phase: 'a' })).dropped).toEqual(['follow-up']);
  expect(await fixture.rewind({ id }, 'a')).toMatchObject({
    costUsd: 0.3,
    undone: { costUsd: 0.1 },
    phases: [{ id: 'a', costUsd: 0.2, undone: { costUsd: 0.1 }, history: [{ costUsd: 0.1 }] }],
  });
  const followUpRun = await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Other' }));
  expect(followUpRun.phases.map(({ id }) => id)).toEqual(['a', 'follow-up-2']);
});

test('a rewind past an update restores the previous base commit', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'a', run: 'touch made' }]);
  const base = fixture.git('rev-parse', 'HEAD');
  fixture.commit({ other: '' });
  const getBaseCommit = async (run) => (await getRunState(fixture, run)).spec.base;
  expect(await getBaseCommit(await fixture.waitUntilInactive(await fixture.runs.update({ id })))).toBe(
    fixture.git('rev-parse', 'HEAD'),
  );
  expect(await getBaseCommit(await fixture.rewind({ id }, 'a'))).toBe(base);
});

test("guidance that is sent during a phase's last check goes to that phase", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start([
    { id: 'build', prompt: 'Build it', check: blockOnBarrier('check') },
    { id: 'review', prompt: 'Review it', readOnly: true },
  ]);
  await fixture.waitForBarrier('check');
  await fixture.runs.guide({ id: run.id, text: 'Use tabs' });
  fixture.releaseBarrier('check');
  expect((await fixture.waitUntilInactive(run)).phases[0].attempts).toBe(1);
  expect(fixture.requests.filter(({ promptText }) => promptText.includes('Use tabs'))).toMatchObject([
    { promptText: expect.stringContaining('Build it') },
  ]);
});

test('one of two concurrent updates succeeds and the other is rejected', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([
    { id: 'a', run: 'touch made', check: `test ! -e other || { ${blockOnBarrier('check')}; }` },
  ]);
  fixture.commit({ other: '' });
  const results = await Promise.allSettled([fixture.runs.update({ id }), fixture.runs.update({ id })]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  fixture.releaseBarrier('check');
  expect((await fixture.waitUntilInactive({ id })).phases.map(({ id }) => id)).toEqual(['a', 'update']);
});

test('a stopped run can be updated and merged, and keeps its status', async () => {
  const fixture = await createEngineFixture({ files: { a: '0\n' }, script: replySequence(callBash('echo both > a')) });
  const { id } = await fixture.run([
    { id: 'a', run: 'echo 1 > a', check: 'false' },
    { id: 'b', run: 'touch never' },
  ]);
  await fixture.runs.stop({ id });
  fixture.commit({ a: '2\n' });
  await expect(fixture.runs.merge({ id })).rejects.toThrow('update');
  expect(await fixture.waitUntilInactive(await fixture.runs.update({ id }))).toMatchObject({
    status: 'failed',
    block: { path: 'a' },
  });
  await fixture.runs.merge({ id });
  expect([fixture.read('a'), fixture.read('never')]).toEqual(['both\n', undefined]);
});

test('secret masking does not alter the input of a later phase', async () => {
  const fixture = await createEngineFixture({ env: { SHOP_TOKEN: 'from-the-environment' } });
  const run = await fixture.run([
    { id: 'a', run: 'echo "key $SHOP_TOKEN"' },
    { id: 'b', run: 'echo "$SAID" > file', env: { SAID: '{{ phases.a.text }}' } },
  ]);
  expect(fixture.read('file', run.workdir)).toBe('key from-the-environment\n');
  expect((await fixture.runs.export({ id: run.id, format: 'json' })).text).not.toContain('from-the-environment');
});

test('a rewind that drops a follow-up restores the failure that it superseded', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('touch mended')) });
  const { id } = await fixture.run([{ id: 'a', run: 'touch made', check: 'test -e mended' }]);
  await fixture.runs.stop({ id });
  fixture.commit({ other: '' });
  await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Mend it' }))).status).toBe(
    'succeeded',
  );
  expect(await fixture.rewind({ id }, 'update')).toMatchObject({ status: 'failed', block: { path: 'a' } });
});

test('a follow-up must pass the command that failed', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'test', run: 'test -e mended' }]);
  await fixture.runs.stop({ id });
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Look' }))).message).toContain(
    'test -e mended',
  );
});

test('a check whose `env` references the item runs for each item in a follow-up', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('rm two')) });
  const eachConfig = {
    items: ['one', 'two'],
    phases: [{ id: 'make', run: 'touch "$NAME"', env: { NAME: '{{ item }}' }, check: 'test -e "$NAME"' }],
  };
  const { id, status } = await fixture.run([{ id: 'a', each: eachConfig }]);
  expect([status, (await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Tidy' }))).reason]).toEqual(
    ['succeeded', 'attempts'],
  );
});

test("a follow-up may edit the union of the phases' editable paths", async () => {
  const fixture = await createEngineFixture();
  const createPhase = (id, ...tools) => ({ id, prompt: 'Go', tools: ['Read', ...tools] });
  const { id } = await fixture.run([createPhase('a', 'Edit(src/**)', 'Bash'), createPhase('b', 'Edit(test/**)')]);
  const { spec } = await getRunState(fixture, await fixture.runs.followUp({ id, text: 'More' }));
  expect(spec.plan.phases.at(-1).agent.tools).toEqual(['Read', 'Edit(src/**)', 'Edit(test/**)']);
});

test('a follow-up runs the checks of the last phase that ran, and not those of one that was skipped', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('rm made')) });
  const { id } = await fixture.run([
    { id: 'early', run: 'true', check: 'true' },
    { id: 'a', each: { items: ['one'], check: 'test -e made', phases: [{ id: 'make', run: 'touch made' }] } },
    { id: 'deploy', when: 'false', run: 'true', check: 'test -e deployed' },
  ]);
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Tidy' }))).message).toContain(
    'test -e made',
  );
});

test("a secret from a phase's env or a copied file is masked in the output and in guidance", async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': '.env' } });
  fixture.write({ '.env': 'DB_PASSWORD=from-the-file' });
  const phases = [{ id: 'a', run: 'echo "$API_TOKEN"; false', env: { API_TOKEN: 'from-the-phase' } }];
  const { id } = await fixture.run({ copy: '.env', phases });
  await fixture.reins(['guide', id, 'Use from-the-file']);
  const { text } = await fixture.runs.export({ id, format: 'json' });
  expect([text.includes('Use [secret]'), text.match(/from-the-\w+/)]).toEqual([true, null]);
});
