import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  blockOnBarrier,
  callBash,
  callStructuredOutput,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../script.ts';
import {
  createFleetFixtureFactory,
  createWorkerPhases,
  getItemName,
  indexItemsById,
  waitForRunMessage,
} from './fleet-fixture.ts';

const createFixture = createFleetFixtureFactory();

test('an item waits for a server and a worker with its labels, and gets copied files only if the workflow enables `copy`', async () => {
  const createEnvDumpReply = (item) =>
    callBash(`{ cat .env; echo "$WORKER $GREETING$ONLY_HERE$REINS_TOKEN"; } > ${item} 2>/dev/null`);
  const fixture = await createFixture({
    shouldServe: false,
    env: { ONLY_HERE: 'owner' },
    files: { '.gitignore': '.env\n' },
    script: (conversation) =>
      withTenCentCost(
        replySequence(
          createEnvDumpReply(getItemName(conversation)),
          replyWithText('Wrote down the plans.'),
        )(conversation),
      ),
  });
  fixture.write({ '.env': 'COLOUR=teal\n' });
  const [plainPhase] = createWorkerPhases(
    ['plain'],
    { workers: 'gpu' },
    { env: { GREETING: 'hello' }, check: 'test -s plain' },
  );
  const [copyPhase] = createWorkerPhases(['copied'], { workers: { labels: 'gpu', copy: true } });
  const startedRun = await fixture.start({
    copy: ['.env'],
    baseline: false,
    phases: [{ ...copyPhase, id: 'sent' }, plainPhase],
  });
  await waitForRunMessage(fixture, startedRun, 'nothing is serving it');
  await fixture.serve();
  await fixture.startWorker('small');
  await waitForRunMessage(fixture, startedRun, 'No worker with gpu is connected');
  const gpuWorker = await fixture.startWorker('big', { flags: ['--label', 'gpu'] });
  const run = await fixture.waitForStatus(startedRun, 'succeeded');
  expect([fixture.git('show', `${run.branch}:plain`), fixture.git('show', `${run.branch}:copied`)]).toEqual([
    'big hello',
    'COLOUR=teal\nbig',
  ]);
  expect(run).toMatchObject({ costUsd: 0.4, checked: true });
  expect(indexItemsById(run).copied.worker).toBe('big');
  expect((await fixture.getTranscript(run)).filter(({ kind }) => kind === 'tool')).toMatchObject([
    { result: {} },
    { result: {} },
  ]);
  expect(await fixture.runJson('workers')).toMatchObject([
    { name: 'big', state: 'connected', labels: ['gpu', 'os=linux'], jobs: [] },
    { name: 'small' },
  ]);

  const workflowIds = JSON.parse((await fixture.temporal.runCommand('workflow', 'list', '-o', 'json')).stdout).map(
    ({ execution }) => execution.workflowId,
  );
  const histories = await Promise.all(
    workflowIds.map((id) => fixture.temporal.runCommand('workflow', 'show', '--workflow-id', id, '-o', 'json')),
  );
  const payloads = histories.flatMap(({ stdout }) =>
    [...stdout.matchAll(/"data":\s*"(.*?)"/g)].map(([, base64]) => atob(base64)),
  );
  expect(payloads.length).toBeGreaterThan(0);
  for (const payload of payloads)
    expect(payload).toMatch(/^("[\da-f-]+"|\{"id":"[\da-f-]+","queue":"reins-\w+\/jobs\/gpu"\})$/);

  await gpuWorker.kill('SIGTERM');
  expect(existsSync(join(gpuWorker.home, 'data/jobs'))).toBe(false);
  expect(await fixture.runJson('workers')).toMatchObject([{ name: 'small' }]);
});

test('candidates compete on workers with their guards enforced, even when a worker quits', {
  tags: 'long',
}, async () => {
  const fixture = await createFixture({
    files: { 'spec.txt': 'keep\n' },
    script: routeByPrompt({
      'Rank these': replySequence(callStructuredOutput({ ranking: [{ candidate: 'B', reason: 'Faster' }] })),
      'Aim for speed': (conversation) =>
        conversation.promptText.includes('has:run')
          ? replyWithText('Done.')
          : callBash(`echo speed > cache; ${blockOnBarrier('speed')}; printf '%s:%s' has run`),
      'Aim for size': replySequence(callBash('echo size > cache; echo lost > spec.txt')),
    }),
  });
  const firstWorker = await fixture.startWorker('one');
  const competeConfig = { prompt: 'Aim for {{ candidate }}', candidates: ['size', 'speed'], workers: true };
  const startedRun = await fixture.start([{ id: 'design', protect: 'spec.txt', compete: competeConfig }]);
  await fixture.waitForBarrier('speed');
  await firstWorker.kill('SIGTERM');
  fixture.releaseBarrier('speed');
  await fixture.startWorker('two');
  const run = await fixture.waitForStatus(startedRun, 'succeeded');
  expect([indexItemsById(run).b.worker, fixture.git('show', `${run.branch}:cache`)]).toEqual(['two', 'speed']);
  expect((await fixture.runs.diff({ id: run.id, phase: 'design/a' })).patch).not.toContain('spec.txt');
});

test('a run reports an unreachable Temporal server, and a project whose git filter stores files outside its commits', {
  tags: 'long',
}, async () => {
  const fixture = await createFixture({ env: { TEMPORAL_ADDRESS: '127.0.0.1:1' } });
  await waitForRunMessage(fixture, await fixture.start(createWorkerPhases(['a'])), "Can't use Temporal at 127.0.0.1:1");
  fixture.commit({ '.gitattributes': '*.psd filter=big\n' });
  expect(await fixture.waitForStatus(await fixture.start(createWorkerPhases(['a'])), 'blocked')).toMatchObject({
    message: expect.stringContaining('a filter such as'),
  });
});
