import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { blockOnBarrier } from '../../../test/script.ts';
import { openEngine } from '../src/index.ts';

const HOUR_MS = 3_600_000;
const toPhases = (command) => [{ id: 'a', run: command }];

async function createFixture(options) {
  const fixture = await createEngineFixture(options);
  return Object.assign(fixture, {
    startInOneHour: (command, input) =>
      fixture.start(toPhases(command), { startAt: fixture.clock.now() + HOUR_MS, ...input }),
    listEntries: () => fixture.api.queue.list(),
    async openSecondEngine() {
      const engine = await openEngine({
        installation: REPOSITORY_ROOT,
        env: fixture.env,
        clock: fixture.clock,
        onStorageError: console.error,
      });
      onTestFinished(engine.close);
      return engine;
    },
  });
}

test('a run with startAt is in the queue until it starts, ignores its limits and has its own notification', async () => {
  const settings = { queueParallel: 0, notifyCommand: 'echo "$REINS_RUN_ID" >> "$TEST_ROOT/notices"' };
  const fixture = await createFixture({ settings });
  const startAt = fixture.clock.now() + HOUR_MS;
  const run = await fixture.start(toPhases('touch a'), { startAt });
  expect(run).toMatchObject({ status: 'queued', reason: 'scheduled', until: startAt });
  expect(await fixture.listEntries()).toMatchObject([
    { id: run.id, run: run.id, status: 'waiting', until: startAt, project: fixture.project },
  ]);

  fixture.clock.skip({ minutes: 60 });
  expect((await fixture.waitForStatus(run, 'succeeded')).updatedAt).toBeGreaterThanOrEqual(startAt);
  expect(await fixture.listEntries()).toEqual([]);
  await fixture.engine.close();
  expect(fixture.read('notices', fixture.base)).toBe(`${run.id}\n`);
});

test('the host of a deferred run starts no other queue entry', async () => {
  const fixture = await createFixture();
  await fixture.api.queue.add({
    project: fixture.project,
    workflow: fixture.writeWorkflow({ phases: toPhases('true') }),
  });
  await fixture.waitForStatus(await fixture.start(toPhases('true'), { startAt: 1 }), 'succeeded');
  expect(await fixture.listEntries()).toMatchObject([{ status: 'waiting', run: null }]);
  expect((await fixture.api.queue.status()).isServed).toBe(false);
});

test('a run with startAt and after waits for both, also if its predecessor fails', async () => {
  const fixture = await createFixture();
  const predecessor = await fixture.run(toPhases('false'));
  const run = await fixture.startInOneHour('true', { after: 'last' });
  fixture.clock.skip({ minutes: 60 });
  await fixture.waitForStatus(run, ({ reason }) => reason === 'predecessor');
  expect(await fixture.listEntries()).toMatchObject([{ message: `Waits for ${predecessor.id} to end.` }]);
  expect((await fixture.runs.stop(predecessor)).status).toBe('failed');
  await fixture.waitForStatus(run, 'succeeded');
});

test('a paused run stays in the queue, and starts on resume if its predecessor was deleted', async () => {
  const fixture = await createFixture();
  const predecessor = await fixture.start(toPhases(blockOnBarrier('never')));
  const run = await fixture.start(toPhases('true'), { after: predecessor.id });
  await fixture.waitForStatus(await fixture.runs.pause(run), 'paused');
  await fixture.runs.stop(predecessor);
  await fixture.runs.delete({ id: predecessor.id, discard: true });
  await fixture.engine.dispatch().idle();
  expect(await fixture.listEntries()).toMatchObject([{ runStatus: 'paused', message: 'The run is paused.' }]);
  expect((await fixture.resume(run)).status).toBe('succeeded');
});

test('resuming a paused run keeps its start time, and resuming a queued run starts it', async () => {
  const fixture = await createFixture();
  const run = await fixture.startInOneHour('true');
  await fixture.waitForStatus(await fixture.runs.pause(run), 'paused');
  await fixture.runs.resume({ id: run.id });
  expect((await fixture.waitForStatus(run, 'queued')).until).toBe(run.until);
  expect((await fixture.resume(run)).status).toBe('succeeded');
  expect(await fixture.listEntries()).toEqual([]);
});

test('an entry can change only its time, and removing it stops the run', async () => {
  const fixture = await createFixture();
  const { queue } = fixture.api;
  const [editedRun, removedRun] = [await fixture.startInOneHour('true'), await fixture.startInOneHour('true')];
  const id = editedRun.id.split('-')[0];
  await expect(queue.edit({ id, goal: 'Other' })).rejects.toThrow('only its start time');
  await queue.edit({ id, startAt: editedRun.until + HOUR_MS });
  await fixture.waitForStatus(editedRun, ({ until }) => until === editedRun.until + HOUR_MS);
  await queue.remove({ ids: [removedRun.id] });
  expect((await fixture.runs.show(removedRun)).status).toBe('stopped');
  await queue.edit({ id, startAt: null });
  await fixture.waitForStatus(editedRun, 'succeeded');
  expect(await fixture.listEntries()).toEqual([]);
});

test('queued tasks and deferred runs can wait for each other', async () => {
  const fixture = await createFixture();
  const firstRun = await fixture.startInOneHour('touch first');
  const workflow = fixture.writeWorkflow({ phases: toPhases('cp first "$TEST_ROOT/second"') });
  const { requests } = await fixture.api.queue.add({ project: fixture.project, workflow, on: firstRun.id });
  const lastRun = await fixture.start(toPhases('cp "$TEST_ROOT/second" third'), { after: requests[0].id });
  await fixture.engine.dispatch().idle();
  fixture.clock.skip({ minutes: 60 });
  expect((await fixture.waitUntilInactive(lastRun)).status).toBe('succeeded');
});

test('an unknown predecessor is refused before anything is created', async () => {
  const fixture = await createFixture();
  await expect(fixture.start(toPhases('true'), { after: 'none', branch: 'named' })).rejects.toThrow('There is no run');
  expect([await fixture.runs.list({}), await fixture.listEntries(), fixture.git('branch', '--list', 'named')]).toEqual([
    [],
    [],
    '',
  ]);
});

test('includeChanges takes the uncommitted changes of the start time', async () => {
  const fixture = await createFixture();
  const run = await fixture.startInOneHour('cp draft copy', { includeChanges: true });
  fixture.write({ draft: 'text' });
  fixture.clock.skip({ minutes: 60 });
  expect((await fixture.waitUntilInactive(run)).status).toBe('succeeded');
});

test('in-place runs that are due at the same time use the checkout one at a time', async () => {
  const fixture = await createFixture();
  const firstRun = await fixture.startInOneHour(blockOnBarrier('first'), { inPlace: true });
  const secondRun = await fixture.startInOneHour('true', { inPlace: true });
  fixture.clock.skip({ minutes: 60 });
  await fixture.waitForStatus(secondRun, ({ message }) => message?.includes(firstRun.id));
  await expect(fixture.runs.resume({ id: secondRun.id })).rejects.toThrow('already working in place');
  fixture.releaseBarrier('first');
  await fixture.waitForStatus(secondRun, 'succeeded');
});

test('a run starts once and in its own host while another host dispatches the queue', async () => {
  const fixture = await createFixture();
  const secondEngine = await fixture.openSecondEngine();
  await secondEngine.startBackgroundServices();
  const run = await fixture.startInOneHour(blockOnBarrier('run'));
  fixture.clock.skip({ minutes: 60 });
  await fixture.waitForBarrier('run');
  expect([fixture.engine.ownsRun(run.id), secondEngine.ownsRun(run.id)]).toEqual([true, false]);
  fixture.releaseBarrier('run');
  await fixture.waitForStatus(run, 'succeeded');
  const { value } = await (await fixture.runs.watch({ id: run.id })).next();
  expect(value.events.filter(({ type }) => type === 'run.dequeued')).toHaveLength(1);
});

test.each([{ includeChanges: true }, { inPlace: true }])(
  'a run that takes the files of the checkout blocks while that is on another branch: %j',
  async (input) => {
    const fixture = await createFixture();
    fixture.git('switch', '-qc', 'feature');
    fixture.commit({ feature: 'feature\n' });
    const run = await fixture.startInOneHour('cp feature copy || touch wrong-branch', input);
    fixture.git('switch', '-q', 'main');
    fixture.clock.skip({ minutes: 60 });
    expect(await fixture.waitUntilInactive(run)).toMatchObject({
      status: 'blocked',
      message: expect.stringContaining('Switch to feature'),
    });

    fixture.git('switch', '-q', 'feature');
    fixture.write({ feature: 'edited\n' });
    const { status, workdir } = await fixture.resume(run);
    expect([status, fixture.read('copy', workdir)]).toEqual(['succeeded', 'edited\n']);
  },
);
