import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import {
  blockOnBarrier,
  callBash,
  callStructuredOutput,
  callWrite,
  countOccurrences,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const getItemId = ({ promptText }) => /Item (\S+)!/.exec(promptText)?.[1];
const createEachPhases = (items, options = {}, phaseOverrides = {}) => [
  { id: 'fan', each: { items, prompt: 'Item {{ item.id | default: item }}!', ...options }, ...phaseOverrides },
];
const routeByItem = (createItemScript, resolverScript) => (modelRequest) =>
  modelRequest.system.includes('You resolve a merge')
    ? resolverScript(modelRequest)
    : createItemScript(getItemId(modelRequest))(modelRequest);
const writeItemFileScript = routeByItem((item) => replySequence(callWrite(item)));
const getItemStatuses = (run) => Object.fromEntries(run.phases[0].phases.map(({ id, status }) => [id, status]));
const listBranchFiles = (fixture, { branch }) => fixture.git('ls-tree', '-r', '--name-only', branch).split('\n');
const listWorktrees = (fixture) => readdirSync(join(fixture.env.REINS_HOME, 'worktrees'));

/** Repeats `command` until its output appears in the conversation, so a command interrupted by a crash runs again. */
const repeatUntilComplete = (command) => (modelRequest) =>
  modelRequest.promptText.includes('has:run') ? replyWithText('Done.') : callBash(`${command}; printf '%s:%s' has run`);

/** Items a and b conflict in one file. Items c and d each pass alone, but use the same port when merged. */
const EIGHT_ITEM_OPTIONS = {
  files: { 'list.txt': 'start\n' },
  script: routeByItem(
    (item) =>
      repeatUntilComplete(
        'ab'.includes(item)
          ? `printf 'start\\n${item}\\n' > list.txt`
          : 'cd'.includes(item)
            ? `echo 80 > ${item}.port`
            : `echo > ${item}`,
      ),
    (modelRequest) =>
      replySequence(
        callBash(
          modelRequest.promptText.includes('These files conflict') ? "sed -i '/^[<=>]/d' list.txt" : 'echo 81 > d.port',
        ),
      )(modelRequest),
  ),
};
const UNIQUE_PORTS_CHECK = 'test -z "$(cat *.port 2>/dev/null | sort | uniq -d)"';

function expectAllItemsMerged(fixture, run) {
  expect(run.status).toBe('succeeded');
  expect(listBranchFiles(fixture, run)).toEqual(['README.md', 'c.port', 'd.port', 'e', 'f', 'g', 'h', 'list.txt']);
  expect(fixture.git('show', `${run.branch}:list.txt`).split('\n').sort()).toEqual(['a', 'b', 'start']);
  expect([fixture.git('show', `${run.branch}:c.port`), fixture.git('show', `${run.branch}:d.port`)]).toEqual([
    '80',
    '81',
  ]);
  expect(fixture.git('log', '--all', '-m', '--format=%s', '-G^<<<<<<<')).toBe('');
  expect([
    listWorktrees(fixture),
    fixture.git('branch', '--list', 'reins/*--*'),
    fixture.git('fsck', '--no-dangling'),
  ]).toEqual([[run.id], '', '']);
}

test('merges 8 items into a passing branch when two conflict and two fail the checks only together', async () => {
  const fixture = await createEngineFixture(EIGHT_ITEM_OPTIONS);
  const check = `${blockOnBarrier('merge')}; ${UNIQUE_PORTS_CHECK}`;
  const startedRun = await fixture.start(createEachPhases([...'abcdefgh'], { parallel: 8, check: 'true' }, { check }));
  // The overlap warning covers only unfinished items, so no merge may finish before it appears.
  await expect
    .poll(async () => JSON.stringify(await fixture.getTranscript(startedRun)))
    .toMatch(/Items [ab] and [ab] both change list.txt/);
  fixture.releaseBarrier('merge');
  const run = await fixture.waitUntilInactive(startedRun);
  expectAllItemsMerged(fixture, run);
  expect(
    fixture.requests.filter(({ system, replies }) => system.includes('You resolve a merge') && replies === 0),
  ).toHaveLength(2);
}, 180_000);

test('merges all 8 items when the host is killed during a merge', { tags: 'long', timeout: 180_000 }, async () => {
  const fixture = await createEngineFixture(EIGHT_ITEM_OPTIONS);
  const check = `if grep -qx a list.txt && grep -qx b list.txt; then ${blockOnBarrier('merge')}; fi; ${UNIQUE_PORTS_CHECK}`;
  const hostProcess = fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: createEachPhases([...'abcdefgh'], { parallel: 8, check: 'true' }, { check }) }),
  ]);
  await fixture.waitForBarrier('merge');
  hostProcess.kill('SIGKILL');
  await hostProcess;
  fixture.releaseBarrier('merge');
  expectAllItemsMerged(fixture, await fixture.resume((await fixture.runs.list({}))[0]));
});

test('blocks without committing markers when the resolver leaves a conflict or drops changes', async () => {
  const invalidResolverScript = replySequence(
    callBash('git commit -qam markers'),
    replyWithText('Done.'),
    callBash('git reset -q --hard HEAD~1'),
  );
  const fixture = await createEngineFixture({
    ...EIGHT_ITEM_OPTIONS,
    script: routeByItem((item) => replySequence(callBash(`echo ${item} >> list.txt`)), invalidResolverScript),
  });
  const blockedRun = await fixture.run(createEachPhases(['a', 'b']));
  const blockedItem = blockedRun.phases[0].phases.find(({ status }) => status === 'blocked');
  expect(blockedRun.reason).toBe('conflict');
  expect(
    blockedItem.phases[1].history.map(({ failure }) => /markers remain|were dropped/.exec(failure.message)[0]),
  ).toEqual(['markers remain', 'were dropped', 'markers remain']);
  expect(fixture.git('log', '--branches', '-m', '--format=%s', '-G^<<<<<<<')).toBe('');

  rmSync(`${blockedRun.workdir}--fan-${blockedItem.id}`, { recursive: true });
  fixture.script = ({ latest }) =>
    latest.includes('keep both') ? callBash("sed -i '/^[<=>]/d' list.txt") : replyWithText('Done.');
  const run = await fixture.resume(blockedRun, { guidance: 'keep both' });
  expect(fixture.git('show', `${run.branch}:list.txt`).split('\n').sort()).toEqual(['a', 'b', 'start']);
});

test('a failed item blocks only its dependents, and a retry reruns only the failed item', async () => {
  const fixture = await createEngineFixture({ script: routeByItem((item) => replySequence(callBash(`ls > ${item}`))) });
  const items = [{ id: 'base' }, { id: 'child', dependsOn: 'base' }, { id: 'other' }];
  const blockedRun = await fixture.run(
    createEachPhases(items, { check: 'test ! -f base -o -f "$TEST_ROOT/fixed"' }, { attempts: 1 }),
  );
  expect([blockedRun.reason, getItemStatuses(blockedRun)]).toEqual([
    'attempts',
    { base: 'blocked', child: 'pending', other: 'succeeded' },
  ]);
  fixture.releaseBarrier('fixed');
  const requestCount = fixture.requests.length;
  const run = await fixture.resume(blockedRun);
  expect(fixture.requests.slice(requestCount).map(getItemId)).toEqual(['base', 'child', 'child']);
  expect(fixture.git('show', `${run.branch}:child`)).toContain('base');
});

test("a skipped item's worktree is retained until `clean --all`", async () => {
  const fixture = await createEngineFixture({ script: writeItemFileScript });
  const blockedRun = await fixture.run(createEachPhases(['good', 'bad'], { check: 'test ! -f bad' }, { attempts: 1 }));
  const run = await fixture.waitUntilInactive(await fixture.runs.skip(blockedRun));
  expect([getItemStatuses(run), listBranchFiles(fixture, run)]).toEqual([
    { good: 'succeeded', bad: 'skipped' },
    ['README.md', 'good'],
  ]);
  await fixture.runs.merge(run);
  expect(await fixture.runJson('clean')).toMatchObject({
    removed: [],
    kept: [{ state: 'unmerged', bytes: expect.any(Number) }],
  });
  await fixture.reins(['clean', '--all']);
  expect([listWorktrees(fixture), fixture.git('show', `${run.branch}--fan-bad:bad`)]).toEqual([[], 'new']);
});

test('rejects a dependency cycle before any item starts', async () => {
  const items = [
    { id: 'a', dependsOn: ['b'] },
    { id: 'b', dependsOn: ['a'] },
  ];
  const fixture = await createEngineFixture({ script: replySequence(callStructuredOutput({ items })) });
  await expect(fixture.start(createEachPhases(items))).rejects.toThrow('cycle: a → b → a');
  const run = await fixture.run([
    { id: 'plan', prompt: 'Go', output: { type: 'object' } },
    ...createEachPhases('{{ phases.plan.output.items }}'),
  ]);
  expect([run.message, listWorktrees(fixture)]).toEqual([expect.stringContaining('cycle'), [run.id]]);
});

test('reads items from a task file in spec-kit order and marks them done, also in place', async () => {
  const tasks = '- [x] T001 Done\r\n- [ ] T002 [P] Left\r\n- [ ] T003 [P] Right\r\n- [ ] T004 Both\r\n';
  const fixture = await createEngineFixture({
    files: { 'tasks.md': tasks },
    script: routeByItem((item) => replySequence(callBash(`ls > ${item}`))),
  });
  const head = fixture.git('rev-parse', 'HEAD');
  expect((await fixture.run(createEachPhases('tasks.md'), { inPlace: true })).status).toBe('succeeded');
  expect([fixture.read('tasks.md'), fixture.read('T004')]).toEqual([
    tasks.replaceAll('[ ]', '[x]'),
    expect.stringMatching(/T002\nT003/),
  ]);
  expect([fixture.git('rev-parse', 'HEAD'), fixture.git('diff', '--cached'), listWorktrees(fixture)]).toEqual([
    head,
    '',
    [],
  ]);
});

test('read-only items use no worktree, leave no files, and their results are collected', async () => {
  const fixture = await createEngineFixture({
    script: routeByPrompt({
      'Sum up': replySequence(),
      Item: (modelRequest) =>
        replySequence(callBash('echo > stray; pwd'), replyWithText(`Saw ${getItemId(modelRequest)}`))(modelRequest),
    }),
  });
  const run = await fixture.run([
    ...createEachPhases(['x', 'y'], {}, { hat: 'explorer' }),
    { id: 'sum', prompt: 'Sum up {{ phases.fan.output | map: "text" | join }}' },
  ]);
  expect(fixture.requests.find(({ replies }) => replies === 1).latest).toContain(`${run.workdir}`);
  expect([fixture.requests.at(-1).promptText, listBranchFiles(fixture, run)]).toEqual([
    expect.stringContaining('Sum up Saw x Saw y'),
    ['README.md'],
  ]);
});

test('parallel sessions exceed the budget by at most one reply each, and unused reservations are released', async () => {
  const fixture = await createEngineFixture({
    script: routeByItem((item) => () => withTenCentCost(item === 'quick' ? replyWithText('Done.') : callBash('true'))),
  });
  const run = await fixture.run(createEachPhases(['quick', 'b', 'c', 'd']), { budget: 2 });
  expect(run.reason).toBe('budget');
  expect(run.costUsd).toBeGreaterThanOrEqual(2);
  expect(run.costUsd).toBeLessThanOrEqual(2.3);
  expect(run.costUsd * 10).toBeCloseTo(fixture.requests.length);
});

test('run guidance reaches current and future items once, and a single item can be paused and guided', async () => {
  const fixture = await createEngineFixture({
    script: routeByItem((item) => replySequence(callBash(item === 'c' ? 'true' : blockOnBarrier(item)))),
  });
  const { id } = await fixture.start(createEachPhases(['a', 'b', 'c'], { parallel: 2 }));
  await Promise.all([fixture.waitForBarrier('a'), fixture.waitForBarrier('b')]);
  await fixture.runs.guide({ id, text: 'for everyone' });
  await fixture.reins(['guide', id, 'just for b', '--item', 'b']);
  expect((await fixture.reins(['pause', id, '--item', 'b', '--now'])).stdout).toBe(`Item b of run ${id} pauses now.`);
  fixture.releaseBarrier('a');
  expect(getItemStatuses(await fixture.waitForStatus({ id }, 'paused'))).toEqual({
    a: 'succeeded',
    b: 'paused',
    c: 'succeeded',
  });
  expect((await fixture.resume({ id }, { item: 'b' })).status).toBe('succeeded');
  const countInPrompt = (item, text) =>
    countOccurrences(fixture.requests.findLast((request) => getItemId(request) === item).promptText, text);
  expect([...'abc'].map((item) => [countInPrompt(item, 'for everyone'), countInPrompt(item, 'just for b')])).toEqual([
    [1, 0],
    [1, 1],
    [1, 0],
  ]);
});

test('resuming after a pause grants a blocked item no new attempts', async () => {
  const fixture = await createEngineFixture({
    script: routeByItem((item) => replySequence(callBash(item === 'bad' ? 'echo > bad' : blockOnBarrier(item)))),
  });
  const run = await fixture.start(createEachPhases(['bad', 'slow'], { check: 'test ! -f bad' }, { attempts: 1 }));
  await fixture.waitForStatus(run, ({ blockedItems }) => blockedItems === 1);
  await fixture.runs.pause({ id: run.id, now: true });
  await fixture.waitForStatus(run, 'paused');
  fixture.releaseBarrier('slow');
  expect((await fixture.resume(run)).phases[0].phases).toMatchObject([
    { status: 'blocked', phases: [{ attempts: 1 }] },
    { status: 'succeeded' },
  ]);
});

test('the conflict resolver also updates a finished run', async () => {
  const fixture = await createEngineFixture(EIGHT_ITEM_OPTIONS);
  const succeededRun = await fixture.run([{ id: 'a', run: 'echo a >> list.txt', check: 'grep -q a list.txt' }]);
  await expect(fixture.runs.update(succeededRun)).rejects.toThrow('already up to date');
  fixture.commit({ 'list.txt': 'start\nb\n', theirs: '' });
  await expect(fixture.runs.merge(succeededRun)).rejects.toThrow(/would conflict.*reins update/);
  expect((await fixture.reins(['update', succeededRun.id])).exitCode).toBe(0);
  expect((await fixture.runs.diff(succeededRun)).patch).not.toContain('theirs');
  await fixture.runs.merge(succeededRun);
  expect(fixture.read('list.txt')).toBe('start\na\nb\n');
});

test('a running or pending item can be skipped while the others continue', async () => {
  const fixture = await createEngineFixture({
    script: routeByItem((item) => replySequence(item === 'slow' ? callBash(blockOnBarrier('slow')) : callWrite(item))),
  });
  const run = await fixture.start(
    createEachPhases([{ id: 'slow' }, { id: 'after', dependsOn: 'slow' }, { id: 'other' }]),
  );
  await fixture.waitForBarrier('slow');
  await fixture.reins(['skip', run.id, '--item', 'after']);
  await fixture.reins(['stop', run.id, '--item', 'slow']);
  expect([getItemStatuses(await fixture.waitUntilInactive(run)), fixture.listRunProcesses()]).toEqual([
    { slow: 'skipped', after: 'skipped', other: 'succeeded' },
    [],
  ]);
});
