import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { blockOnBarrier, callBash, replySequence, replyWithText, withTenCentCost } from '../script.ts';
import { createFleetFixtureFactory, createWorkerPhases, indexItemsById } from './fleet-fixture.ts';

const createFixture = createFleetFixtureFactory();

test('a partitioned worker stops spending, its item resumes on another worker from its checkpoint, and its late result is rejected', async () => {
  const modelCalls = [];
  const fixture = await createFixture({
    async script({ promptText }) {
      modelCalls.push({ at: Date.now(), isOld: !promptText.includes('on:two') });
      await sleep(300);
      return withTenCentCost(
        promptText.includes('on:two')
          ? replyWithText('Done.')
          : callBash(`echo "$WORKER" > second; printf 'on:%s' "$WORKER"`),
      );
    },
  });
  const firstWorker = await fixture.startWorker('one');
  const phases = [
    { id: 'first', run: 'echo "$WORKER" >> first' },
    { id: 'second', prompt: 'Go on' },
  ];
  const startedRun = await fixture.start(createWorkerPhases(['a'], { prompt: undefined, phases }), { budget: 100 });
  await fixture.waitForStatus(startedRun, ({ costUsd }) => costUsd >= 0.2);
  firstWorker.partition();
  const partitionedAt = Date.now();
  await expect.poll(() => firstWorker.log).toContain('Lost fan/a');
  expect(fixture.listRunProcesses()).toEqual([]);
  expect(modelCalls.at(-1).at - partitionedAt).toBeLessThan(10_000);
  await fixture.startWorker('two');
  const run = await fixture.waitForStatus(startedRun, 'succeeded');
  expect([fixture.git('show', `${run.branch}:first`), fixture.git('show', `${run.branch}:second`)]).toEqual([
    'one',
    'two',
  ]);
  expect(run.costUsd).toBeLessThan(modelCalls.length / 10);
  firstWorker.reconnect();
  await fixture.waitForStatus(run, ({ costUsd }) => Math.round(costUsd * 10) === modelCalls.length);
  expect(fixture.git('rev-parse', run.branch)).toBe(run.phases[0].commit);
});

test("work that exists only on a worker is preserved and reported, and the owner's ignore rules apply there", async () => {
  const fixture = await createFixture({ files: { '.gitignore': '.env\n' } });
  fixture.sh('git config user.name Tester; git config user.email tester@example.com');
  fixture.sh('echo A=1 > .env; mkdir -p .git/info; echo "*.local" >> .git/info/exclude');
  await fixture.startWorker('one');
  const run = [
    'echo B=2 >> .env; echo secret > my.local',
    'git checkout -qb side; echo side > side; git add side; git commit -qm side; git checkout -q -',
    'echo stashed > README.md; git stash -q; echo a > a',
  ].join('; ');
  const phases = createWorkerPhases(['a'], {
    prompt: undefined,
    phases: [{ id: 'work', run }],
    workers: { copy: true },
  });
  const endedRun = await fixture.waitForStatus(await fixture.start({ copy: ['.env'], phases }), 'succeeded');
  expect(fixture.git('ls-tree', '--name-only', endedRun.branch)).toBe('.gitignore\nREADME.md\na');
  const [branchRef, stashRef] = endedRun.kept.map(({ ref }) => ref);
  expect([fixture.git('show', `${branchRef}:side`), fixture.git('show', `${stashRef}:README.md`)]).toEqual([
    'side',
    'stashed',
  ]);
  const notes = (await fixture.getTranscript(endedRun)).map(({ text }) => text).join('\n');
  expect(fixture.read('.env', /A copy of its files is in (.*) on the worker/.exec(notes)[1])).toBe('A=1\nB=2\n');
});

test('edits on the owner are merged while an item waits to merge, and are preserved if a worker has continued without them', {
  tags: 'long',
}, async () => {
  const fixture = await createFixture();
  await fixture.startWorker('one');
  const createPhase = (id, run) => ({ id, run, env: { N: '{{ item }}' } });
  const steps = [
    createPhase('one', 'test $N = a || test -f fixed'),
    createPhase('two', `test $N = a || { ${blockOnBarrier('b')}; }; touch $N`),
  ];
  const phases = createWorkerPhases(
    ['a', 'b'],
    { prompt: undefined, phases: steps, check: 'true' },
    { check: blockOnBarrier('merge') },
  );
  const startedRun = await fixture.start({ baseline: false, phases });
  const itemSelector = { id: startedRun.id, item: 'b' };
  const waitForItemStatus = (status) =>
    fixture.waitForStatus(startedRun, (run) => indexItemsById(run).b?.status === status);
  await Promise.all([waitForItemStatus('blocked'), fixture.waitForBarrier('merge')]);
  const directory = await fixture.engine.getWorkingDirectory(startedRun.id, 'fan/b');
  fixture.sh('touch fixed', directory);
  await fixture.runs.resume(itemSelector);
  await fixture.waitForBarrier('b');
  fixture.sh('echo late > late', directory);
  fixture.releaseBarrier('b');
  await fixture.waitForStatus(startedRun, (run) => indexItemsById(run).b.status === 'queued' && run.kept.length > 0);
  await fixture.runs.pause(itemSelector);
  await waitForItemStatus('paused');
  fixture.sh('echo corrected > b', directory);
  await fixture.runs.resume(itemSelector);
  await waitForItemStatus('queued');
  fixture.releaseBarrier('merge');
  const run = await fixture.waitForStatus(startedRun, 'succeeded');
  expect([fixture.git('show', `${run.branch}:b`), fixture.git('show', `${run.kept[0].ref}:late`)]).toEqual([
    'corrected',
    'late',
  ]);
});

test('files are saved even while a command produces no output', { tags: 'long' }, async () => {
  const fixture = await createFixture({
    script: replySequence(callBash(`echo half > half; ${blockOnBarrier('rest')}`)),
  });
  await fixture.startWorker('one');
  await fixture.start(createWorkerPhases(['a']));
  await fixture.waitForBarrier('rest');
  await expect
    .poll(() => fixture.git('rev-list', '--all', '--objects'), { timeout: 60_000, interval: 1000 })
    .toContain('half');
});
