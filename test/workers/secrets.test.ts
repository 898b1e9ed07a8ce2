import { expect, test } from 'vitest';
import { createOwnerClient } from '../../packages/orchestrator-core/src/workers/owner-client.ts';
import { writeFiles } from '../fixture.ts';
import { replyWithText } from '../script.ts';
import { createFleetFixtureFactory, createWorkerPhases, waitForRunMessage } from './fleet-fixture.ts';

const createFixture = createFleetFixtureFactory();

test("neither machine's secrets are shown, and a failing worker's item is reassigned to a healthy worker", {
  tags: 'long',
}, async () => {
  const [ownerSecret, workerSecret] = ['owner-0123456789abcdef', 'worker-0123456789abcdef'];
  const fixture = await createFixture({
    env: { DEPLOY_TOKEN: ownerSecret },
    script: ({ promptText }) => replyWithText(`${/owner-\w+/.exec(promptText)} ${workerSecret}`),
  });
  const brokenWorker = await fixture.startWorker('broken');
  writeFiles(brokenWorker.home, { 'data/jobs': 'in the way' });
  const startedRun = await fixture.start([
    { id: 'token', run: 'echo $DEPLOY_TOKEN' },
    ...createWorkerPhases(['a'], { prompt: 'Use {{ phases.token.text }}' }),
  ]);
  await expect.poll(() => brokenWorker.log).toContain('Gave fan/a');
  await fixture.startWorker('sound', { env: { WORKER_TOKEN: workerSecret } });
  const displayedText = JSON.stringify([
    await fixture.waitForStatus(startedRun, 'succeeded'),
    await fixture.getTranscript(startedRun),
  ]);
  expect(fixture.requests[0].promptText).toContain(ownerSecret);
  expect(displayedText).toContain('On worker broken: The item could not be started');
  expect(displayedText).not.toContain('0123456789abcdef');
});

test("a worker's token grants access only to its own jobs, and a worker with another version is rejected", async () => {
  const fixture = await createFixture();
  const { url, token } = fixture.fleet;
  const otherClient = createOwnerClient(url, await fixture.api.devices.add({ name: 'Other', access: 'worker' }));
  const workerClient = createOwnerClient(url, token);
  const heartbeat = { id: 'mine', name: 'mine', labels: [], slots: 1, version: '0.0.1' };
  const { message } = await workerClient.greet(heartbeat).catch((error) => error);
  const startedRun = await fixture.start([
    { id: 'before', run: 'echo private' },
    ...createWorkerPhases(['a', 'b'], { parallel: 1 }),
  ]);
  await waitForRunMessage(fixture, startedRun, 'Worker mine runs Reins 0.0.1');
  await workerClient.greet({ ...heartbeat, id: 'newer', version: /its server runs (.*)\. Install/.exec(message)[1] });
  expect((await fetch(`${url}/api/runs`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(403);
  const controlClient = createOwnerClient(url, await fixture.api.devices.add({ name: 'Phone', access: 'control' }));
  await expect(controlClient.greet(heartbeat)).rejects.toThrow("needs a worker's token");

  const { owner } = await otherClient.greet({
    ...heartbeat,
    id: 'theirs',
    version: (await fixture.api.workers.list()).find(({ id }) => id === 'newer').version,
  });
  const listQueuedJobs = async () =>
    JSON.parse(
      (await fixture.temporal.runCommand('workflow', 'list', '-q', `TaskQueue="${owner}"`, '-o', 'json')).stdout,
    );
  await expect.poll(listQueuedJobs).toHaveLength(1);
  const jobId = (await listQueuedJobs())[0].execution.workflowId;
  const { lease, state } = await workerClient.lease({ job: jobId, worker: 'newer' });
  expect(await otherClient.lease({ job: jobId, worker: 'theirs' })).toBe('held');
  expect(state.root.children).toMatchObject([{ id: 'fan', children: [{ id: 'a' }] }]);
  await expect(otherClient.commits({ lease, known: [] })).rejects.toThrow('has no lease');
  const sendReport = (event, overrides) =>
    workerClient.report({ lease, rows: [], events: event ? [{ seq: state.seq + 1, event }] : [], ...overrides });
  for (const event of [
    { type: 'phase.finished', path: 'fan/b' },
    { type: 'phase.finished', path: 'fan/a' },
    { type: 'run.ended', path: '', status: 'succeeded' },
    { type: 'attempt.answered', path: 'fan/a/work', answer: 1 },
    { type: 'phase.finished', path: 'fan/a/work', commit: '--output=x' },
  ])
    await expect(sendReport(event)).rejects.toMatchObject({ status: 400 });
  await expect(sendReport(undefined, { ending: { isDone: true } })).rejects.toThrow('not done');

  const phasesAddedEvent = { type: 'phases.added', path: 'fan/a', phases: [{ id: 'work', kind: 'prompt' }] };
  await sendReport(phasesAddedEvent);
  await sendReport(phasesAddedEvent);
  expect((await fixture.runs.show(startedRun)).phases[1].phases[0].phases).toHaveLength(1);

  const revokedWorker = await fixture.startWorker('revoked', { env: { REINS_TOKEN: 'reins_unknown' } });
  expect(await revokedWorker.ended).toMatchObject({
    failed: true,
    all: expect.stringMatching(/token is unknown.*--worker/),
  });
});
