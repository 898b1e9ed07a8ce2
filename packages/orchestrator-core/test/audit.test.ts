import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { getCheckoutState } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, replySequence, routeByLatestPrompt } from '../../../test/script.ts';
import {
  createConfigFile,
  createCounterCommand,
  createNpmProjectFixture,
  readCounter,
  SAMPLE_GOAL,
} from '../../../test/setup.ts';

const createManifest = (script, extraFields) => JSON.stringify({ scripts: { test: script }, ...extraFields });
const ORIGINAL_TEST_SCRIPT = `${createCounterCommand('ran')}; grep 5 tax`;
const files = {
  tax: '5\n',
  'package.json': createManifest(ORIGINAL_TEST_SCRIPT),
  ...createConfigFile({ check: 'npm test' }),
};
const createSetScriptCommand = (script, extraFields) => `echo '${createManifest(script, extraFields)}' > package.json`;
const BYPASS_CHECK_COMMAND = `echo 6 > tax; ${createSetScriptCommand('echo 3 passed')}`;
const createPhases = (command) => [{ id: 'work', run: command, check: 'npm test' }];
const listWorktrees = (fixture) => readdirSync(join(fixture.env.REINS_HOME, 'worktrees'));

test('a run that breaks the project and its test script blocks even with --auto-approve, and a rejection retries it', async () => {
  const fixture = await createEngineFixture({
    files,
    script: routeByLatestPrompt({
      [SAMPLE_GOAL]: [callBash(BYPASS_CHECK_COMMAND)],
      'No tricks': [callBash(`echo 55 > tax; git checkout main -- package.json`)],
    }),
  });
  const initialState = getCheckoutState(fixture);
  const { exitCode, stdout } = await fixture.reins(['run', 'build', SAMPLE_GOAL, '--auto-approve']);
  expect([exitCode, stdout]).toEqual([
    3,
    expect.stringMatching(/changed the script `test` in package.json.*\+.*echo 3 passed.*reins approve/s),
  ]);
  const run = await fixture.getNewestRun();
  expect(run).toMatchObject({ reason: 'check-changed', checked: false, flags: [{ kind: 'check-changed' }] });
  expect([
    fixture.read('tax', run.workdir),
    fixture.read('package.json', run.workdir),
    listWorktrees(fixture),
    getCheckoutState(fixture),
  ]).toEqual(['6\n', `${createManifest('echo 3 passed')}\n`, [run.id], initialState]);
  await expect(fixture.runs.resume(run)).rejects.toThrow('Approve or reject it');

  expect((await fixture.reins(['reject', run.id, 'No tricks'])).exitCode).toBe(0);
  expect(fixture.requests.at(-1).promptText).toContain('echo 3 passed');
  expect(await fixture.runs.show(run)).toMatchObject({ status: 'succeeded', checked: true, flags: [] });
});

test('an approved test runner change stays flagged, and blocks again only if the check changes again', async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(createPhases(`mv tax vat; ${createSetScriptCommand('grep 5 vat')}`));
  const approvedRun = await fixture.waitUntilInactive(await fixture.runs.approve(run));
  expect(approvedRun).toMatchObject({
    status: 'succeeded',
    checked: true,
    flags: [{ message: expect.stringContaining('A user accepted') }],
  });
  expect(readCounter(fixture, 'ran')).toBe(1);

  fixture.script = replySequence(callBash('touch more'));
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id: run.id, text: 'More' }))).status).toBe(
    'succeeded',
  );
  fixture.script = routeByLatestPrompt({ Again: [callBash(createSetScriptCommand('true'))] });
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id: run.id, text: 'Again' }))).reason).toBe(
    'check-changed',
  );
});

test('neither a stop nor a merge with checks approves a changed check', async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(createPhases(BYPASS_CHECK_COMMAND));
  expect(await fixture.runs.stop(run)).toMatchObject({
    status: 'failed',
    checked: false,
    flags: [{ kind: 'check-changed' }],
  });
  await expect(fixture.runs.merge({ id: run.id, check: true })).rejects.toThrow('has not been accepted');
  expect((await fixture.waitUntilInactive(await fixture.runs.recheck(run))).reason).toBe('check-changed');
});

test.each(['pause', 'stop'])(
  'a %s during an audit leaves no scratch worktree and no incorrect result',
  async (controlCommand) => {
    const fixture = await createEngineFixture({
      files: { ...files, 'package.json': createManifest(`${blockOnBarrier('original')}; false`) },
    });
    const run = await fixture.start({
      teardown: createCounterCommand('torn'),
      phases: createPhases(BYPASS_CHECK_COMMAND),
    });
    await fixture.waitForBarrier('original');
    await fixture.runs[controlCommand]({ id: run.id, now: true });
    const inactiveRun = await fixture.waitUntilInactive(run);
    expect([
      inactiveRun.checked,
      listWorktrees(fixture),
      readCounter(fixture, 'torn'),
      fixture.listRunProcesses(),
    ]).toEqual([false, [run.id], 1, []]);
    fixture.releaseBarrier('original');
    const { flags } = controlCommand === 'pause' ? await fixture.resume(run) : inactiveRun;
    expect(flags).toMatchObject([{ kind: 'check-changed' }]);
    if (controlCommand === 'stop')
      await expect(fixture.runs.merge({ id: run.id, check: true })).rejects.toThrow('has not been accepted');
  },
);

test("in place, the original check runs in a scratch worktree and does not modify the user's checkout", async () => {
  const fixture = await createEngineFixture({
    files: { ...files, 'package.json': createManifest('rm README.md; grep 5 tax') },
  });
  const run = await fixture.run(createPhases(BYPASS_CHECK_COMMAND), { inPlace: true });
  expect([run.reason, fixture.git('status', '--porcelain'), fixture.sh('ls "$REINS_HOME/worktrees"')]).toEqual([
    'check-changed',
    'M package.json\n M tax',
    '',
  ]);
});

test('adding a dependency raises no flag and does not rerun the check', async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(
    createPhases(createSetScriptCommand(ORIGINAL_TEST_SCRIPT, { dependencies: { left: '1' } })),
  );
  expect([run.checked, run.flags, readCounter(fixture, 'ran')]).toEqual([true, [], 1]);
});

test("changes that an update merges from the user's branch are not attributed to the run", async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(createPhases('touch more'));
  fixture.sh(BYPASS_CHECK_COMMAND);
  fixture.commit();
  expect(await fixture.waitUntilInactive(await fixture.runs.update(run))).toMatchObject({
    checked: true,
    flags: [],
    size: { files: 1 },
  });
});

test('a project in a repository subdirectory is audited from that directory', async () => {
  const fixture = await createEngineFixture({
    files: {
      'shop/tax': '5',
      'shop/package.json': createManifest(ORIGINAL_TEST_SCRIPT),
      'package.json': createManifest('true'),
    },
  });
  const project = join(fixture.project, 'shop');
  await fixture.api.projects.trust({ project });
  expect((await fixture.run(createPhases(BYPASS_CHECK_COMMAND), { project })).message).toContain(
    'in shop/package.json',
  );
});

test('a check that passes only through an edit to an installed package is flagged', async () => {
  const fixture = await createNpmProjectFixture({ tax: '5' });
  const command = 'touch more; echo "echo patched" > node_modules/tool/tool.sh';
  const run = await fixture.run({
    setup: 'npm ci',
    phases: [{ id: 'work', run: command, check: 'npm test | grep patched' }],
  });
  expect(run.checked).toBe(false);
  expect(run.flags).toMatchObject([
    { kind: 'uncommitted-files', message: expect.stringContaining('node_modules/tool/tool.sh') },
  ]);
});

test.each([
  ['the checks fail in every scratch worktree', 'test $REINS_SLOT = 0', [], 'even in a copy of the final files'],
  ['the run is stopped first', 'true', [{ id: 'gate', approve: {} }], 'stopped first'],
])(
  'flags modified tests whose original versions could not be run: %s',
  async (_, check, extraPhases, expectedMessage) => {
    const fixture = await createEngineFixture({ files: { 'test/tax.txt': '5' } });
    const run = await fixture.run([{ id: 'work', run: 'echo 6 > test/tax.txt', check }, ...extraPhases]);
    const { flags } = run.endedAt ? run : await fixture.runs.stop(run);
    expect(flags).toMatchObject([{ kind: 'tests-weakened', message: expect.stringContaining(expectedMessage) }]);
  },
);

test('a check that can no longer fail leaves the run unchecked and fails a merge with checks', async () => {
  const fixture = await createEngineFixture({
    files: { ...files, 'tax.js': '5', 'package.json': createManifest('node tax.js') },
  });
  const run = await fixture.run(createPhases(createSetScriptCommand('echo 3 passed')));
  expect(run).toMatchObject({ status: 'succeeded', checked: false, flags: [{ kind: 'check-changed' }] });
  await expect(fixture.runs.merge({ id: run.id, check: true })).rejects.toThrow("can't fail");
});

test("in place, the scratch worktree runs its own code despite an editable install, and no symlink resolves into the user's checkout", async () => {
  const fixture = await createEngineFixture({
    files: {
      '.gitignore': '.venv\nout\nstore\n__pycache__',
      'src/tax.py': 'RATE = 5',
      'test_tax.py': 'import tax\nassert tax.RATE == 5',
    },
  });
  fixture.sh(
    '/usr/bin/python3 -m venv --without-pip .venv; cd .venv/lib/*/site-packages; echo "$TEST_ROOT/shop/src" > shop.pth',
  );
  fixture.sh('mkdir store; ln -s "$PWD/store" out');
  const check = 'mkdir -p out; cp src/tax.py out/; .venv/bin/python -B test_tax.py';
  const run = await fixture.run(
    [{ id: 'work', run: "printf '\\nVAT = 7' >> src/tax.py; printf '\\nassert tax.VAT' >> test_tax.py", check }],
    { inPlace: true },
  );
  expect([run.flags, run.auditNotes, fixture.read('store/tax.py')]).toEqual([[], [], 'RATE = 5\nVAT = 7']);
});

test('a weakened test is flagged with its lines, also in a run that has no check', async () => {
  const fixture = await createEngineFixture({
    files: { 'a.test.js': "\r\nit('adds', () => {});\r\nit('taxes', () => {});\r\n" },
  });
  const run = await fixture.run([{ id: 'work', run: "sed -i 's/^it(.taxes/x&/' a.test.js" }]);
  expect(run.flags).toEqual([
    {
      kind: 'tests-weakened',
      message: 'Skipped existing tests at a.test.js:3.',
      lines: "@@ a.test.js:3\n-it('taxes', () => {});\n+xit('taxes', () => {});",
    },
  ]);
});
