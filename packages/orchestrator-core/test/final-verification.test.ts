import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, routeByLatestPrompt } from '../../../test/script.ts';
import { createCounterCommand, readCounter } from '../../../test/setup.ts';

const TAX_PHASE = { id: 'tax', run: 'echo 5 > tax', check: `${createCounterCommand('ran')}; grep -q 5 tax` };

test('a run whose check passed on the final files is checked without rerunning the check', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([TAX_PHASE, { id: 'look', run: 'cat tax' }]);
  expect(run).toMatchObject({ checked: true, flags: [], size: { files: 1, added: 1, removed: 0 } });
  expect([readCounter(fixture, 'ran'), run.checks[0].after.passed]).toEqual([1, true]);
  const { checks } = (await fixture.runs.open(run)).state.root.children[0];
  expect(checks.at(-1)).toMatchObject({
    tree: fixture.git('rev-parse', `${run.branch}^{tree}`),
    definition: expect.any(String),
  });
});

test.each([
  ['keeps it passing', 'touch docs', true],
  ['breaks it', 'echo 6 > tax', false],
])(
  "an earlier phase's check runs again on the final files, when a later phase %s",
  async (_, command, expectedChecked) => {
    const fixture = await createEngineFixture();
    const run = await fixture.run([TAX_PHASE, { id: 'later', run: command, check: 'true' }]);
    expect([run.status, run.checked, readCounter(fixture, 'ran')]).toEqual(['succeeded', expectedChecked, 2]);
    expect((await fixture.reins(['list'])).stdout).toContain(
      expectedChecked ? '✓ Succeeded checked' : '⚠ Succeeded, but its checks fail',
    );
    expect(run.uncheckedBecause).toEqual(expectedChecked ? null : expect.stringContaining('failed on the final files'));
  },
);

test('a check that passes on the final files only by changing a protected file counts as failed', async () => {
  const fixture = await createEngineFixture({ files: { spec: 'strict\n' } });
  const check = 'if [ -f docs ]; then echo lenient > spec; fi';
  const firstPhase = { id: 'tax', prompt: 'Go', protect: 'spec', check };
  const run = await fixture.run([firstPhase, { id: 'later', run: 'touch docs', check: 'true' }]);
  expect([run.checked, fixture.git('show', `${run.branch}:spec`)]).toEqual([false, 'strict']);
  expect(run.uncheckedBecause).toContain('spec');
});

test.each([{ run: 'ls | grep -c tax | grep 0', once: true }, '! grep -q 5 tax'])(
  'the check %j is not run on the final files',
  async (check) => {
    const fixture = await createEngineFixture();
    const run = await fixture.run([{ id: 'red', run: 'true', check }, TAX_PHASE]);
    expect([run.checked, run.checks.length]).toEqual([true, 1]);
  },
);

test("the check of every phase in an item must pass in the run's own worktree", async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': 'local' } });
  const runInItem = (...phases) => fixture.run([{ id: 'fan', each: { items: ['a'], phases } }]);
  expect((await runInItem(TAX_PHASE, { id: 'polish', run: 'echo 6 > tax', check: 'true' })).failing).toBe(true);
  expect((await runInItem({ id: 'work', run: 'touch a local', check: 'test -f local' })).failing).toBe(true);
});

test('the same command with a different `env` is a separate check', async () => {
  const fixture = await createEngineFixture();
  const createPhase = (id, run) => ({ id, run, env: { FILE: id }, check: 'test -f $FILE' });
  expect((await fixture.run([createPhase('a', 'touch a'), createPhase('b', 'touch b')])).checked).toBe(true);
  expect((await fixture.run([createPhase('a', 'touch a'), createPhase('b', 'mv a b')])).checked).toBe(false);
});

test.each([
  ['is skipped by its condition', { ...TAX_PHASE, when: 'false' }],
  ['has no item', { id: 'fan', check: 'true', each: { items: 'TODO.md', phases: [{ id: 'w', run: 'true' }] } }],
])('when the only phase with a check %s, the run is unchecked and fails --require-checks', async (_, phase) => {
  const fixture = await createEngineFixture({ files: { 'TODO.md': '- [x] Done\n' } });
  const workflow = fixture.writeWorkflow({
    phases: [{ id: 'first', run: 'touch a' }, phase],
  });
  expect((await fixture.reins(['run', workflow])).exitCode).toBe(0);
  expect(await fixture.reins(['run', workflow, '--require-checks'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('never ran'),
  });
  expect(await fixture.runJson('list')).toMatchObject([{ checked: false }, { status: 'succeeded', checked: false }]);
});

test.each([
  ['writes a report', 'date +%N > report', true, 1],
  ['generates code', 'touch made.js', true, 2],
  ['formats a file', 'echo 5 > README.md', true, 2],
  ['breaks the work after it has passed', 'grep -q 5 tax && echo 6 > tax', false, 2],
  ['modifies a tracked file on every run', 'date +%N >> README.md', false, 2],
])('verifies the final files with a check that %s', async (_, command, expectedChecked, expectedRunCount) => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ ...TAX_PHASE, check: `${createCounterCommand('ran')}; ${command}` }]);
  expect([run.checked, readCounter(fixture, 'ran')]).toEqual([expectedChecked, expectedRunCount]);
});

test('a manual edit marks the run unchecked in every view until it is reverted or rechecked', async () => {
  const fixture = await createEngineFixture();
  const { id, workdir, branch } = await fixture.run([TAX_PHASE]);
  writeFiles(workdir, { tax: '6\n7\n' });
  expect(await fixture.runJson('list')).toMatchObject([{ checked: false, size: { added: 2 } }]);
  writeFiles(workdir, { tax: '5\n' });
  expect((await fixture.runs.show({ id })).checked).toBe(true);

  fixture.sh('echo 6 > tax; git commit -qam Mine', workdir);
  expect((await fixture.runs.export({ id, format: 'summary' })).text).toContain('there are edits to tax');
  expect(await fixture.reins(['check', id])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('failed on the final files'),
  });
  writeFiles(workdir, { tax: '55\n' });
  expect((await fixture.reins(['check', id])).exitCode).toBe(0);
  expect(await fixture.runs.show({ id })).toMatchObject({ checked: true, phases: [{ id: 'tax' }] });
  expect([fixture.git('show', `${branch}:tax`), fixture.requests]).toEqual(['55', []]);
});

test('rechecking a stopped run executes no phase and leaves it stopped', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start([
    { id: 'a', run: `echo 5 > tax; ${blockOnBarrier('a')}` },
    { ...TAX_PHASE, run: 'touch never' },
  ]);
  await fixture.waitForBarrier('a');
  expect(await fixture.runs.stop(run)).toMatchObject({ status: 'stopped', checked: false });
  const recheckedRun = await fixture.waitUntilInactive(await fixture.runs.recheck(run));
  expect([recheckedRun.status, recheckedRun.checked, fixture.read('never', run.workdir)]).toEqual([
    'stopped',
    true,
    undefined,
  ]);
});

test('a rewind or a follow-up invalidates the result until the run ends again', async () => {
  const fixture = await createEngineFixture({ script: routeByLatestPrompt({ More: [callBash('touch more')] }) });
  const run = await fixture.run([
    { ...TAX_PHASE, check: `test ! -f "$TEST_ROOT/again" || { ${blockOnBarrier('check')}; }` },
  ]);
  fixture.releaseBarrier('again');
  expect(await fixture.runs.followUp({ id: run.id, text: 'More' })).toMatchObject({ checked: false, size: null });
  await fixture.waitForBarrier('check');
  fixture.releaseBarrier('check');
  expect((await fixture.waitUntilInactive(run)).checked).toBe(true);
  expect((await fixture.rewind(run, 'tax')).checked).toBe(true);
});
