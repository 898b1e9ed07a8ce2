import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, withTenCentCost } from '../../../test/script.ts';
import { getNextWindowStart } from '../src/queue/scheduler.ts';
import { parsePlainList } from '../src/tasks/plain-list.ts';

/** Creates a fixture with a queue that runs each task's goal as a shell command. */
async function setupShellQueue(options) {
  const fixture = await createEngineFixture(options);
  const phases = [{ id: 'a', run: 'eval "$GOAL"', env: { GOAL: '{{ inputs.goal }}' }, check: 'true' }];
  const workflow = fixture.writeWorkflow({ inputs: { goal: {} }, phases });
  const enqueueTasks = async (overrides) =>
    (await fixture.api.queue.add({ project: fixture.project, workflow, ...overrides })).requests;
  const findEntry = async ({ id }) => (await fixture.api.queue.list()).find((queueEntry) => queueEntry.id === id);
  return Object.assign(fixture, {
    enqueueTasks,
    findEntry,
    enqueueTask: async (goal, overrides) => (await enqueueTasks({ goal, ...overrides }))[0],
    drainQueue: () => fixture.engine.dispatch().idle(),
    getEntryRun: async (queueEntry) => fixture.runs.show({ id: (await findEntry(queueEntry)).run }),
  });
}

test('a blocked task delays only the tasks stacked on it, and one notification summarizes the batch', async () => {
  const fixture = await setupShellQueue({
    settings: { notifyCommand: 'echo "$REINS_TITLE" >> "$TEST_ROOT/notices"', queueParallel: 1 },
  });
  const blockedEntry = await fixture.enqueueTask('test -e "$TEST_ROOT/mended" && touch one');
  const stackedEntry = await fixture.enqueueTask('cp one two', { on: blockedEntry.id });
  const independentEntry = await fixture.enqueueTask('touch other');
  await fixture.drainQueue();
  expect(await fixture.api.queue.list()).toMatchObject([
    { runStatus: 'blocked' },
    { status: 'waiting', run: null, message: `Stacked on ${blockedEntry.id}, which needs you.` },
    { runStatus: 'succeeded' },
  ]);
  await expect
    .poll(() => fixture.read('notices', fixture.base))
    .toBe('The queue has stopped: 1 ready to merge, 1 waiting for you, 1 not started\n');

  fixture.releaseBarrier('mended');
  await fixture.resume(await fixture.getEntryRun(blockedEntry));
  await fixture.drainQueue();
  const [parentRun, childRun] = [await fixture.getEntryRun(blockedEntry), await fixture.getEntryRun(stackedEntry)];
  expect(childRun).toMatchObject({ checked: true, stackedOn: parentRun.id, target: 'main', size: { files: 1 } });
  expect((await fixture.runs.diff(childRun)).patch).not.toContain('b/one');
  await expect(fixture.runs.merge(childRun)).rejects.toThrow(`stacked on run ${parentRun.id}, so merge that first`);
  await fixture.runs.merge({ id: parentRun.id, squash: true });
  for (const run of [childRun, await fixture.getEntryRun(independentEntry)]) await fixture.runs.merge(run);
  expect(fixture.git('ls-files')).toBe('README.md\none\nother\ntwo');
});

test('the plan and the base are resolved at start time from the branch on which the task was queued', async () => {
  const fixture = await createEngineFixture({
    files: { '.reins/workflows/job.yaml': 'phases: [{ id: a, run: touch old }]' },
  });
  await fixture.api.queue.add({ project: fixture.project, workflow: 'job' });
  fixture.commit({ later: '', '.reins/workflows/job.yaml': 'phases: [{ id: a, run: cp later new }]' });
  fixture.git('switch', '--quiet', '-c', 'elsewhere');
  fixture.commit({ unrelated: '' });
  await fixture.engine.dispatch().idle();
  const [run] = await fixture.runs.list({});
  expect([run.target, fixture.git('ls-tree', '--name-only', run.branch)]).toEqual([
    'main',
    '.reins\nREADME.md\nlater\nnew',
  ]);
});

test('waiting entries can be reordered, edited and removed, and are deduplicated by key', async () => {
  const fixture = await setupShellQueue({ settings: { queueParallel: 1 } });
  const createLogCommand = (label) => `echo ${label} >> "$TEST_ROOT/order"`;
  const [entryA, entryB, entryC] = await fixture.enqueueTasks({
    list: `- ${createLogCommand('a')}\n- ${createLogCommand('b')}\n- ${createLogCommand('c')}`,
    key: 'k',
  });
  const [entryD, duplicateEntry] = await Promise.all(
    [1, 2].map(() => fixture.enqueueTask(createLogCommand('d'), { key: 'd', on: entryB.id })),
  );
  expect(duplicateEntry.id).toBe(entryD.id);
  await expect(fixture.api.queue.remove({ ids: [entryB.id] })).rejects.toThrow(
    `${entryD.id} is stacked on ${entryB.id}`,
  );
  await expect(fixture.api.queue.edit({ id: entryB.id, on: entryD.id })).rejects.toThrow('stacked on itself');
  await fixture.api.queue.edit({ id: entryD.id, on: null, goal: createLogCommand('D') });
  await fixture.api.queue.remove({ ids: [entryB.id] });
  await fixture.api.queue.move({ id: entryC.id, to: 1 });
  await fixture.drainQueue();
  expect(fixture.read('order', fixture.base)).toBe('c\na\nD\n');
  expect(await fixture.enqueueTask(createLogCommand('d'), { key: 'd' })).toMatchObject({
    id: entryD.id,
    status: 'ended',
  });
  await expect(fixture.api.queue.remove({ ids: [entryA.id] })).rejects.toThrow('has started');
});

test('respects `queueParallel`, and starts no task outside the queue hours', async () => {
  const fixture = await setupShellQueue();
  const getHourAfter = (offsetHours) => (new Date(fixture.clock.now()).getHours() + offsetHours) % 24;
  await fixture.api.queue.limit({ hours: `${getHourAfter(2)}-${getHourAfter(5)}` });
  await fixture.enqueueTasks({ list: ['one', 'two', 'three'].map(blockOnBarrier).join('\n') });
  await fixture.drainQueue();
  expect((await fixture.api.queue.list())[0]).toMatchObject({
    message: "Waits for the queue's hours.",
    until: expect.any(Number),
  });
  fixture.clock.skip({ minutes: 121 });
  await Promise.all([fixture.waitForBarrier('one'), fixture.waitForBarrier('two')]);
  expect((await fixture.api.queue.list())[2]).toMatchObject({ run: null, message: 'Waits its turn.' });
  fixture.releaseBarrier('one');
  await fixture.waitForBarrier('three');

  const toTimestamp = (day, time) => new Date(`2030-01-0${day}T${time}`).getTime();
  expect(
    ['21:59', '22:00', '05:59', '06:00'].map((time) => getNextWindowStart('22:00-06:00', toTimestamp(1, time))),
  ).toEqual([toTimestamp(1, '22:00'), undefined, undefined, toTimestamp(1, '22:00')]);
  expect(getNextWindowStart('9-17', toTimestamp(1, '18:00'))).toBe(toTimestamp(2, '09:00'));
});

test('a batch budget is enforced across concurrent runs', async () => {
  const fixture = await createEngineFixture({
    script: () => withTenCentCost(callBash('date +%N > made')),
    settings: { queueBudget: 0.6 },
  });
  await fixture.api.queue.add({ project: fixture.project, workflow: 'build', list: 'One\nTwo\nThree' });
  await fixture.engine.dispatch().idle();
  expect((await fixture.runs.list({})).map(({ reason }) => reason)).toEqual(['batch-budget', 'batch-budget']);
  expect((await fixture.api.queue.list())[2].message).toContain('has spent its $0.60');
  expect((await fixture.api.queue.status()).spentUsd).toBeLessThan(0.85);
});

test("task file dependencies become stacks, and an entry that can't start reports the cause and can be retried", async () => {
  const fixture = await setupShellQueue();
  const createStory = (id, dependsOn = [], passes = false) => ({ id, title: `touch ${id}`, passes, dependsOn });
  fixture.write({
    'prd.json': JSON.stringify({
      userStories: [
        createStory('z', [], true),
        createStory('a', ['z']),
        createStory('b'),
        createStory('c', ['a', 'b']),
        createStory('d'),
      ],
    }),
  });
  expect([
    (await fixture.enqueueTasks({ from: 'prd.json', dryRun: true })).length,
    await fixture.api.queue.list(),
  ]).toEqual([4, []]);
  const [entryA, entryB, entryC, entryD] = await fixture.enqueueTasks({ from: 'prd.json' });
  expect([entryA.on, entryB.on, entryC.on, entryD.on]).toEqual([null, entryA.id, entryB.id, null]);
  await fixture.api.queue.remove({ ids: [entryA, entryB, entryC, entryD].map(({ id }) => id) });

  const queueEntry = await fixture.enqueueTask('touch x', { branch: 'taken' });
  fixture.git('branch', 'taken');
  await fixture.drainQueue();
  expect(await fixture.findEntry(queueEntry)).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('taken exists already'),
  });
  expect(fixture.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main\nrefs/heads/taken');
  fixture.git('branch', '--delete', 'taken');
  await fixture.api.queue.edit({ id: queueEntry.id });
  await fixture.drainQueue();
  expect(await fixture.getEntryRun(queueEntry)).toMatchObject({ status: 'succeeded', branch: 'taken' });
  await expect(fixture.enqueueTasks({ list: 'true\n'.repeat(5001) })).rejects.toThrow('5,000 waiting tasks');
});

test("keyed tasks are deduplicated by text, an entry can wait for a predecessor, and a stack's parent can't be deleted", async () => {
  const fixture = await setupShellQueue();
  const [entryA, entryB] = await fixture.enqueueTasks({ list: 'touch a\ntouch b', key: 'todo' });
  const [entryC, duplicateEntry] = await fixture.enqueueTasks({
    list: 'touch c\ntouch b',
    key: 'todo',
    after: entryA.id,
  });
  expect([duplicateEntry.id, entryC.title, entryC.message]).toEqual([
    entryB.id,
    'touch c',
    `Waits for ${entryA.id} to end.`,
  ]);
  await expect(fixture.enqueueTask('touch d', { includeChanges: true })).rejects.toThrow('Commit them first');
  await fixture.drainQueue();
  const run = await fixture.getEntryRun(entryC);
  const stackedEntry = await fixture.enqueueTask('cp c d', { on: entryC.id, startAt: Date.now() + 3_600_000 });
  await fixture.runs.merge(run);
  await expect(fixture.runs.delete(run)).rejects.toThrow(`Queued task ${stackedEntry.id} is stacked on`);
});

test.each([
  ['Fix login\nAdd cart\n- with coupons', '"Fix login" has no bullet'],
  [Buffer.from('One\nTwo', 'utf16le').toString(), 'not UTF-8'],
])('rejects the ambiguous list %j', (text, expectedMessage) => {
  expect(() => parsePlainList(text)).toThrow(expectedMessage);
});

test.each([
  'One\nTwo\n  with more',
  '\uFEFF# Tonight\r\n\r\nPlease do:\r\n1. One\r\n\r\n2) Two\r\n  with more\r\n',
  '    • One\n    * Two\n      with more\n    ---',
])('parses the tasks of the pasted list %j', (text) => {
  expect(parsePlainList(text)).toEqual(['One', 'Two\n  with more']);
});
