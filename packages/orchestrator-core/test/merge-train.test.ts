import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, replySequence } from '../../../test/script.ts';
import { TrainSelector } from '../src/phases/parallel/train-selector.ts';

/**
 * Simulates merging `itemCount` items and returns the number of check runs. A failing item is checked again after its
 * fix.
 */
function countRequiredChecks(itemCount, isTrainFailing) {
  const trainPlanner = new TrainSelector();
  let pendingIds = Array.from({ length: itemCount }, (_, index) => String(index));
  let [checkCount, mergedIds] = [0, []];
  while (pendingIds.length > 0) {
    const train = trainPlanner.selectNext(pendingIds);
    const hasFailed = isTrainFailing(train, mergedIds);
    checkCount += hasFailed && train.length === 1 ? 2 : 1;
    if (hasFailed && train.length > 1) trainPlanner.recordFailure(train);
    else {
      trainPlanner.recordMerge(train, hasFailed);
      [mergedIds, pendingIds] = [[...mergedIds, ...train], pendingIds.filter((id) => !train.includes(id))];
    }
  }
  return checkCount;
}

test('finds any two conflicting items among 32 in at most 14 checks', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(31).map(String), { minLength: 2, maxLength: 2 }), (conflictingIds) => {
      const hasConflict = (train, mergedIds) =>
        conflictingIds.some((id) => train.includes(id)) &&
        conflictingIds.every((id) => [...train, ...mergedIds].includes(id));
      expect(countRequiredChecks(32, hasConflict)).toBeLessThanOrEqual(14);
    }),
    { numRuns: 500 },
  );
});

test('the check overhead is bounded when every item or every train fails', () => {
  expect(countRequiredChecks(32, () => true)).toBeLessThanOrEqual(32 * 2 + 5);
  expect(countRequiredChecks(32, (train) => train.length > 1)).toBeLessThanOrEqual(32 * 1.5 + 5);
});

const UNIQUE_PORTS_CHECK = 'test -z "$(cat *.port | sort | uniq -d)"';
const readCheckCount = (fixture) => readFileSync(join(fixture.base, 'checks'), 'utf8').length;

/** Starts a run and blocks the first item's check until all other items are queued behind it. */
async function startWithQueuedItems(fixture, ports, check = UNIQUE_PORTS_CHECK, { once, ...overrides } = {}) {
  const items = ports.map((port, index) => ({ id: `i${index}`, port }));
  const run = 'echo $PORT > $NAME.port; until [ $NAME = i0 ] || [ -e "$TEST_ROOT/first.waiting" ]; do sleep 0.05; done';
  const phases = [{ id: 'work', env: { NAME: '{{ item.id }}', PORT: '{{ item.port }}' }, run }];
  const eachPhase = {
    ...overrides,
    id: 'fan',
    check: { run: `printf . >> "$TEST_ROOT/checks"; ${blockOnBarrier('first')}; ${check}`, once },
    each: { items, phases, check: 'true' },
  };
  const startedRun = await fixture.start({ baseline: false, phases: [eachPhase] });
  await fixture.waitForStatus(
    startedRun,
    (run) => run.phases[0].phases.filter((item) => item.phases[0]?.status === 'succeeded').length === ports.length,
  );
  await fixture.waitForStatus(
    startedRun,
    (run) => run.phases[0].phases.filter(({ status }) => status === 'queued').length === ports.length - 1,
  );
  fixture.releaseBarrier('first');
  return startedRun;
}

test('32 items with one conflict take at most 20 check runs, and the branch advances only to passing commits', {
  tags: 'long',
}, async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('echo 99 > i20.port')) });
  const ports = Array.from({ length: 32 }, (_, index) => (index === 20 ? 7 : index));
  const run = await fixture.waitUntilInactive(await startWithQueuedItems(fixture, ports));
  expect(run).toMatchObject({ status: 'succeeded', checked: true });
  expect(readCheckCount(fixture)).toBeLessThanOrEqual(20);
  expect(fixture.requests.filter(({ replies }) => replies === 0)).toHaveLength(1);
  expect(fixture.git('ls-tree', '--name-only', run.branch).split('\n')).toHaveLength(33);
  for (const commit of new Set(fixture.git('reflog', '--format=%H', run.branch).split('\n'))) {
    const usedPorts = fixture.sh(`git grep -h . ${commit} -- '*.port' || true`).split('\n');
    expect(new Set(usedPorts).size).toBe(usedPorts.length);
  }
});

test('a train whose check changes a protected file is not merged', { tags: 'long' }, async () => {
  const fixture = await createEngineFixture({ files: { spec: 'strict\n' } });
  const check = 'if [ "$(ls *.port | wc -l)" = 3 ]; then echo lenient > spec; fi';
  const run = await fixture.waitUntilInactive(
    await startWithQueuedItems(fixture, [1, 2, 3], check, { protect: 'spec' }),
  );
  expect([run.reason, fixture.git('ls-tree', '--name-only', run.branch).match(/\.port/g).length]).toEqual([
    'conflict',
    2,
  ]);
});

test("files written by a train's check are merged with it, as for a single item", async () => {
  const fixture = await createEngineFixture();
  const startedRun = await startWithQueuedItems(fixture, [1, 2, 3], 'ls *.port > index', { once: true });
  const run = await fixture.waitUntilInactive(startedRun);
  expect([run.status, fixture.git('show', `${run.branch}:index`)]).toEqual(['succeeded', 'i0.port\ni1.port\ni2.port']);
});

test.for([
  ['a train', [1, 2, 3]],
  ['one item', [1, 2]],
])("the user's change to the run's files while %s merges is committed and reported as unchecked", async ([, ports]) => {
  const fixture = await createEngineFixture();
  const check = `if [ "$(ls *.port | wc -l)" = ${ports.length} ]; then ${blockOnBarrier('train')}; fi`;
  const startedRun = await startWithQueuedItems(fixture, ports, check);
  await fixture.waitForBarrier('train');
  fixture.sh('echo mine > README.md', startedRun.workdir);
  fixture.releaseBarrier('train');
  const run = await fixture.waitUntilInactive(startedRun);
  expect([run.checked, fixture.git('show', `${run.branch}:README.md`)]).toEqual([true, 'mine']);
  expect(JSON.stringify(await fixture.getTranscript(run))).toMatch(/README\.md changed in the run's own worktree/);
});

test("skipping an item during its train's check aborts the check and excludes the item from the branch", async () => {
  const fixture = await createEngineFixture();
  const startedRun = await startWithQueuedItems(
    fixture,
    [1, 2, 3, 4],
    `if [ "$(ls *.port | wc -l)" = 4 ]; then ${blockOnBarrier('train')}; fi`,
  );
  await fixture.waitForBarrier('train');
  const { id } = (await fixture.runs.show(startedRun)).phases[0].phases.findLast(({ status }) => status === 'queued');
  await fixture.runs.skip({ id: startedRun.id, item: id });
  const run = await fixture.waitUntilInactive(startedRun);
  const files = fixture.git('ls-tree', '--name-only', run.branch).split('\n');
  expect([run.status, files.length, files.includes(`${id}.port`)]).toEqual(['succeeded', 4, false]);
});

test('a merge into continuously changing files blocks instead of retrying indefinitely', { tags: 'long' }, async () => {
  const fixture = await createEngineFixture();
  const eachConfig = {
    items: ['a', 'b'],
    phases: [{ id: 'work', env: { N: '{{ item }}' }, run: 'touch $N' }],
    check: 'true',
  };
  const check = `date +%N >> "${fixture.project}/server.log"`;
  const run = await fixture.run([{ id: 'fan', check, each: eachConfig }], { inPlace: true });
  expect([run.status, run.message]).toEqual(['blocked', expect.stringContaining('keep changing')]);
});
