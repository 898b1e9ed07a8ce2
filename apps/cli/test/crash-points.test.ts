/** @module-tag long */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CRASH_POINTS } from '../../../packages/orchestrator-core/src/common/crash-points.ts';
import { createTestFixture } from '../../../test/engine.ts';
import { CRASH_ENV, writeFiles } from '../../../test/fixture.ts';
import { mockGitHub } from '../../../test/github.ts';
import { addSubmodule, createCommandPhases, getCheckoutState, listFilesAtRef } from '../../../test/repository.ts';
import { callBash, replyWithText } from '../../../test/script.ts';

/** Creates a fixture whose commands are killed at each of `crashPoints`, after passing that point `skipCount` times. */
async function createCrashFixture(crashPoints, skipCount, options) {
  const fixture = await createTestFixture(options);
  writeFiles(fixture.base, {
    'crash-at.json': JSON.stringify(Object.fromEntries(crashPoints.map((name) => [name, skipCount]))),
  });
  const runCli = (args) => fixture.reins(args, { env: CRASH_ENV });

  /**
   * Runs the command `args`. After each crash, resumes the run or repeats the command, unless `isDone` returns true.
   */
  async function runWithRecovery(args, isDone = () => false, afterCrash = () => {}) {
    for (let nextArgs = args; ;) {
      const { signal, stderr, exitCode } = await runCli(nextArgs);
      if (!signal) return expect([0, 3], stderr).toContain(exitCode);
      const run = await fixture.getNewestRun();
      await afterCrash(run);
      if (isDone(run)) return undefined;
      nextArgs = run?.status === 'interrupted' && args[0] !== 'stop' ? ['resume', run.id] : args;
    }
  }
  const listUnreachedPoints = () => Object.keys(JSON.parse(fixture.read('crash-at.json', fixture.base)));
  return Object.assign(fixture, { runWithRecovery, listUnreachedPoints });
}

const parallelPhase = {
  id: 'fan',
  check: 'true',
  each: { items: ['a', 'b'], phases: [{ id: 'work', run: 'echo $ITEM > $ITEM', env: { ITEM: '{{ item }}' } }] },
};

const WORKFLOW = {
  copy: '.env',
  setup: 'ln -sfn "$TEST_ROOT" made',
  teardown: 'touch "$TEST_ROOT/torn-down"',
  phases: [
    ...createCommandPhases('echo 1 > one', 'git stash clear; git checkout -q --detach main; echo 2 > two'),
    { id: 'leak', run: 'echo $API_TOKEN > leaked', env: { API_TOKEN: 'tr0ub4dor' } },
    { id: 'unleak', run: 'rm -f leaked' },
    {
      id: 'stray',
      run: 'echo report > report.out; test ! -f "$TEST_ROOT/shop/old.out" || rm "$TEST_ROOT/shop/old.out"',
    },
    { id: 'audited', run: 'echo test -f README.md > check.sh', check: 'sh check.sh' },
    { id: 'guarded', prompt: 'Go', protect: 'one' },
    parallelPhase,
    {
      id: 'race',
      compete: {
        candidates: ['true', 'false'],
        phases: [{ id: 'work', run: 'echo $WINS > won; $WINS', env: { WINS: '{{ candidate }}' } }],
      },
    },
    { id: 'gate', approve: { file: 'README.md' } },
    {
      id: 'last',
      allowPush: true,
      run: 'ls "$TEST_ROOT/rewinding" > last || true; echo new > lib/new; git -C lib push -qf origin HEAD:refs/heads/x',
    },
  ],
};

/** Starts, merges and cleans up one run, then stops and discards a second. Resolves to the unreached crash points. */
async function runWorktreeScenario(crashPoints, skipCount) {
  const script = ({ promptText }) =>
    promptText.includes('has:run') ? replyWithText('Done.') : callBash("echo 0 > one; printf '%s:%s' has run");
  const fixture = await createCrashFixture(crashPoints, skipCount, {
    script,
    files: { '.gitignore': '.env\n*.out', 'check.sh': 'true' },
  });
  addSubmodule(fixture);
  const github = await mockGitHub(fixture, []);
  fixture.sh('echo mine > README.md; git stash -q; echo mine > draft; echo secret > .env');
  const initialState = getCheckoutState(fixture);
  fixture.write({ 'old.out': 'mine' });

  await fixture.runWithRecovery(['run', fixture.writeWorkflow(WORKFLOW)]);
  const { id, workdir, branch, reason } = await fixture.getNewestRun();
  expect([reason, getCheckoutState(fixture)]).toEqual(['approval', initialState]);
  writeFiles(fixture.base, { edited: 'Edited\n' });
  await fixture.runWithRecovery(['approve', id, '--edited', join(fixture.base, 'edited')]);
  fixture.releaseBarrier('rewinding');
  await fixture.runWithRecovery(['rewind', id, 'last']);
  fixture.sh(`git switch -q ${branch}; echo mine > by-hand; git add by-hand; git commit -qm Mine; git switch -q main`);
  fixture.sh('echo > theirs; git add theirs; git commit -qm theirs; git push -q origin main');
  await fixture.runWithRecovery(['update', id]);
  fixture.sh('git push -qf origin HEAD:refs/heads/x', join(workdir, 'lib'));
  fixture.sh('echo stashed >> one; git stash -q', workdir);
  await fixture.runWithRecovery(['pr', id]);
  const { rewound, ...run } = await fixture.runJson('show', id);
  expect([run.status, github.pullRequests.length, fixture.git('show', `${rewound[0].ref}:last`)]).toEqual([
    'succeeded',
    1,
    '',
  ]);
  expect(fixture.git('log', '--format=', '--name-only', branch)).not.toMatch(/\.env|made|leaked/);

  const stateBeforeMerge = getCheckoutState(fixture);
  await fixture.runWithRecovery(
    ['merge', id],
    ({ outcome }) => outcome === 'merged',
    ({ outcome }) => outcome === 'merged' || expect(getCheckoutState(fixture)).toBe(stateBeforeMerge),
  );
  const fileContents = ['README.md', 'one', 'two', 'a', 'b', 'won', 'lib/new', 'draft', 'by-hand'].map((file) =>
    fixture.read(file)?.trim(),
  );
  expect(fileContents).toEqual(['Edited', '1', '2', 'a', 'b', 'true', 'new', 'mine', 'mine']);
  expect(fixture.git('log', '--glob=refs/reins-kept', '--format=%s')).toContain('WIP on');
  expect([fixture.read('last'), fixture.git('status', '--porcelain')]).toEqual([
    expect.stringContaining('rewinding'),
    '?? draft',
  ]);
  await fixture.runWithRecovery(['clean', '--all']);
  expect(fixture.sh('cat .git/reins/kept/*/*/old.out "$REINS_HOME"/retained/*/*/report.out')).toBe('minereport');

  await fixture.runWithRecovery(
    ['run', fixture.writeWorkflow({ phases: createCommandPhases('echo > unfinished; false') })],
    (newestRun) => newestRun.reason === 'command',
  );
  const secondRun = await fixture.getNewestRun();
  await fixture.runWithRecovery(['stop', secondRun.id]);
  expect(listFilesAtRef(fixture, secondRun.branch)).toContain('unfinished');
  await fixture.runWithRecovery(['discard', secondRun.id], ({ outcome }) => outcome === 'discarded');
  await fixture.runWithRecovery(['clean', '--all']);

  expect([readdirSync(join(fixture.env.REINS_HOME, 'worktrees')), fixture.read('torn-down', fixture.base)]).toEqual([
    [],
    '',
  ]);
  expect([
    fixture.git('branch'),
    fixture.git('stash', 'list').split('\n').length,
    fixture.git('fsck', '--no-dangling'),
  ]).toEqual(['* main', 1, '']);
  return fixture.listUnreachedPoints();
}

/** A repository without submodules commits through a different, shorter code path. */
async function runNoSubmoduleScenario(crashPoints) {
  const fixture = await createCrashFixture(crashPoints, 0);
  await fixture.runWithRecovery([
    'run',
    fixture.writeWorkflow({ phases: createCommandPhases('echo 1 >> one', 'echo 2 >> two') }),
  ]);
  const { status, branch, workdir } = await fixture.getNewestRun();
  const committedContents = ['one', 'two'].map((file) => fixture.git('show', `${branch}:${file}`));
  expect([status, committedContents, fixture.git('-C', workdir, 'status', '--porcelain')]).toEqual([
    'succeeded',
    ['1', '2'],
    '',
  ]);
  return fixture.listUnreachedPoints();
}

test('a crash at each point between a git effect and its event loses no work and leaks no resources', async () => {
  // Recovery from one crash can bypass other crash points, so the scenario is repeated for the unreached ones.
  let remainingPoints = [...CRASH_POINTS];
  for (
    let previousCount = Number.POSITIVE_INFINITY;
    remainingPoints.length > 0 && remainingPoints.length < previousCount;
  ) {
    previousCount = remainingPoints.length;
    remainingPoints = await runWorktreeScenario(remainingPoints, 0);
  }
  expect(await runNoSubmoduleScenario(remainingPoints)).toEqual([]);
}, 600_000);

test.each([[[]], [['--in-place']]])(
  'an item that was merged before a crash can no longer be skipped: %j',
  async (options) => {
    const fixture = await createCrashFixture(['item landed'], 0);
    const singleItemPhase = { ...parallelPhase, each: { ...parallelPhase.each, items: ['a'] } };
    await fixture.runWithRecovery(
      ['run', ...options, fixture.writeWorkflow({ phases: [singleItemPhase] })],
      () => true,
    );
    const { id } = await fixture.getNewestRun();
    await fixture.reins(['skip', id, '--item', 'a']);
    await fixture.reins(['resume', id]);
    const { status, phases, workdir } = await fixture.runJson('show', id);
    expect([status, phases[0].phases[0].status, fixture.read('a', workdir)]).toEqual(['succeeded', 'succeeded', 'a\n']);
  },
);

test.each([1, 3])(
  'a crash at a point that has been passed %i times loses no work',
  { timeout: 300_000 },
  async (skipCount) => {
    expect((await runWorktreeScenario(CRASH_POINTS, skipCount)).length).toBeLessThan(CRASH_POINTS.length);
  },
);

test.each([0, 1])(
  'in place, a crash at a point that has been passed %i times leaves no partial change',
  async (skipCount) => {
    const fixture = await createCrashFixture(CRASH_POINTS, skipCount);
    fixture.write({ 'README.md': 'mine' });
    const index = fixture.git('ls-files', '--stage');
    const rewindCommand = 'test ! -f "$TEST_ROOT/rewinding"';
    await fixture.runWithRecovery([
      'run',
      '--in-place',
      fixture.writeWorkflow({ phases: [...createCommandPhases(rewindCommand), parallelPhase] }),
    ]);
    const { id, status } = await fixture.getNewestRun();
    expect([status, fixture.read('a'), fixture.read('b')]).toEqual(['succeeded', 'a\n', 'b\n']);

    fixture.write({ later: 'mine' });
    fixture.releaseBarrier('rewinding');
    await fixture.runWithRecovery(['rewind', id, 'p1', '--yes'], undefined, () =>
      expect.poll(() => fixture.read('a') === undefined).toBe(fixture.read('b') === undefined),
    );
    expect([fixture.git('status', '--porcelain'), fixture.git('ls-files', '--stage')]).toEqual([
      'M README.md\n?? later',
      index,
    ]);
    expect(fixture.listUnreachedPoints()).not.toContain('files written');
  },
  300_000,
);
