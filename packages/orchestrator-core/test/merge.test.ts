import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import {
  createCommandPhases,
  getCheckoutState,
  installGitHook,
  listFilesAtRef,
  listFilesInPatch,
} from '../../../test/repository.ts';
import { blockOnBarrier } from '../../../test/script.ts';

/** Creates a run on `develop`, which is one commit ahead of `hotfix`, and then checks out `hotfix`. */
async function createDevelopRun(fixture) {
  fixture.sh('git branch hotfix; git checkout -qb develop');
  fixture.commit({ unreleased: '' });
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.git('checkout', '-q', 'hotfix');
  return run;
}

test('merging into a branch other than the target requires --into, and merges only the displayed diff', async () => {
  const fixture = await createEngineFixture();
  const { id, target } = await createDevelopRun(fixture);
  const initialState = getCheckoutState(fixture);
  expect([target, listFilesInPatch(await fixture.runs.diff({ id }))]).toEqual(['develop', ['one']]);
  expect(await fixture.reins(['merge', id])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/the run is for develop.*--into develop.*--into hotfix/),
  });
  expect((await fixture.reins(['merge', id, '--into', 'hotfx'])).stderr).toContain('Did you mean "hotfix"?');
  expect(getCheckoutState(fixture)).toBe(initialState);
  await fixture.reins(['merge', id, '--into', 'hotfix', '-m', '--Ship $(it)\n\n#12']);
  expect([listFilesAtRef(fixture, 'hotfix'), fixture.git('log', '-1', '--format=%B')]).toEqual([
    ['README.md', 'one'],
    '--Ship $(it)\n\n#12',
  ]);
  expect(listFilesInPatch(await fixture.runs.diff({ id }))).toEqual(['one']);
});

test('merges into a branch that is not checked out without changing the working tree', async () => {
  const fixture = await createEngineFixture();
  const { id } = await createDevelopRun(fixture);
  installGitHook(fixture, 'commit-msg', 'echo "Reviewed" >> "$1"');
  installGitHook(fixture, 'pre-merge-commit', 'true');
  await expect(fixture.runs.merge({ id, into: 'develop' })).rejects.toThrow(
    'hook needs the merged files. Switch to develop',
  );
  await fixture.runs.merge({ id, into: 'develop', squash: true, commitMessage: 'Add one' });
  expect(fixture.git('log', '-1', '--format=%B', 'develop')).toBe('Add one\nReviewed');
  expect([
    listFilesAtRef(fixture, 'develop').includes('one'),
    fixture.read('one'),
    fixture.git('status', '-sb'),
  ]).toEqual([true, undefined, '## hotfix']);
});

test('a branch in another worktree of the user is merged there', async () => {
  const fixture = await createEngineFixture();
  const { id } = await createDevelopRun(fixture);
  fixture.git('worktree', 'add', '-q', '../second', 'develop');
  await fixture.runs.merge({ id, into: 'develop' });
  expect([fixture.read('second/one', fixture.base), fixture.git('-C', '../second', 'status', '--porcelain')]).toEqual([
    '1\n',
    '',
  ]);
});

test("a pull request's base is the run's target, and it contains only the displayed diff", async () => {
  const fixture = await createEngineFixture();
  const github = await mockGitHub(fixture, []);
  const { id, branch } = await createDevelopRun(fixture);
  await expect(fixture.runs.pullRequest({ id })).rejects.toThrow(
    /Nothing was pushed.*into main would also contain commits.*Push develop first/,
  );
  expect(fixture.git('-C', '../remote.git', 'branch', '--list', branch)).toBe('');
  fixture.git('push', '-q', 'origin', 'develop');
  await fixture.runs.pullRequest({ id });
  const otherRun = await fixture.run(createCommandPhases('echo > two'), { base: 'origin/develop' });
  expect((await fixture.reins(['pr', otherRun.id, '--into', 'main'])).stderr).toContain(
    'Merge develop into main first',
  );
  fixture.git('push', '-q', 'origin', 'develop:main');
  await fixture.reins(['pr', otherRun.id, '--into', 'main']);
  expect([otherRun.target, ...github.pullRequests.map(({ baseRefName }) => baseRefName)]).toEqual([
    'develop',
    'develop',
    'main',
  ]);
});

test('the diff matches the merge result after an update and a rewind, with uncommitted changes included', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ draft: 'mine' });
  const run = await fixture.run(createCommandPhases('echo 1 > one; test ! -f "$TEST_ROOT/broken"'), {
    includeChanges: true,
  });
  fixture.sh('echo > theirs; git add theirs; git commit -qm theirs; git checkout -qb elsewhere HEAD~1');
  await fixture.waitUntilInactive(await fixture.runs.update(run));
  expect([
    listFilesAtRef(fixture, run.branch).includes('theirs'),
    listFilesInPatch(await fixture.runs.diff(run)),
  ]).toEqual([true, ['draft', 'one']]);
  fixture.releaseBarrier('broken');
  await fixture.runs.rewind({ id: run.id, phase: 'p1' });
  await fixture.waitForStatus(run, 'blocked');
  expect(listFilesInPatch(await fixture.runs.diff(run))).toEqual(['draft', 'one']);
});

test('a manually merged run is recorded as merged without another commit', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.git('merge', '-q', run.branch);
  const head = fixture.git('rev-parse', 'HEAD');
  expect(await fixture.runs.merge(run)).toEqual({
    into: 'main',
    commit: head,
    notes: ['main already contained all of the changes.'],
  });
});

test('concurrent merges from several processes all succeed', async () => {
  const fixture = await createEngineFixture();
  const runs = await Promise.all([...'abcdef'].map((name) => fixture.run(createCommandPhases(`echo > ${name}`))));
  const runIds = runs.map(({ id }) => id);
  const [firstResult, secondResult] = await Promise.all([
    fixture.reins(['merge', runIds[0], runIds[1]]),
    fixture.reins(['merge', runIds[2], '--squash']),
    ...runIds.slice(3).map((id) => fixture.runs.merge({ id })),
  ]);
  expect([firstResult.exitCode, secondResult.exitCode, fixture.git('status', '--porcelain')]).toEqual([0, 0, '']);
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', ...'abcdef']);
});

test('a merge and an in-place run are mutually exclusive', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run(createCommandPhases('echo 1 > one'));
  const inPlaceRun = await fixture.start(createCommandPhases(blockOnBarrier('a')), { inPlace: true });
  await expect(fixture.runs.merge({ id })).rejects.toThrow(`run ${inPlaceRun.id} is working in place`);
  fixture.releaseBarrier('a');
  await fixture.waitUntilInactive(inPlaceRun);

  installGitHook(fixture, 'pre-merge-commit', `${blockOnBarrier('hook')}; exit 1`);
  const mergeProcess = fixture.reins(['merge', id]);
  await fixture.waitForBarrier('hook');
  const nextRun = fixture.run(createCommandPhases('test ! -f one'), { inPlace: true });
  fixture.releaseBarrier('hook');
  expect([(await mergeProcess).exitCode, (await nextRun).status]).toEqual([1, 'succeeded']);
});

/** Creates a run that includes the user's staged and unstaged changes and modifies all of those files. */
async function runWithIncludedChanges(fixture) {
  fixture.commit({ staged: 'old\n', gone: 'old\n', 'lib/a': 'a\n' });
  fixture.sh('echo draft > README.md; echo new > staged; git add staged; echo new > untracked; chmod +x untracked');
  const editCommand =
    'for f in README.md staged untracked; do echo more >> $f; done; rm gone; mkdir -p a/b; echo > a/b/c; mv lib moved; ln -s moved lib';
  return fixture.run(createCommandPhases(editCommand), { includeChanges: true });
}

const CHERRY_PICK_COMMAND = `git stash -qu; git checkout -qb side; echo a > clash; git add clash; git commit -qm a
  git checkout -q main; echo b > clash; git add clash; git commit -qm b; git cherry-pick side || git checkout -q HEAD -- clash`;

test.each([
  ['a stale lock', (fixture) => fixture.write({ '.git/index.lock': '' }), /index.lock exists/],
  ['a cherry-pick', (fixture) => fixture.sh(CHERRY_PICK_COMMAND), /a cherry-pick of yours is under way/],
  ['a failing hook', (fixture) => installGitHook(fixture, 'commit-msg', 'echo no >&2; exit 1'), /git declined.\nno/],
  [
    'a key that cannot sign',
    (fixture) => fixture.sh('git config commit.gpgSign true; git config gpg.program false'),
    /sign/,
  ],
  [
    'a file that was edited again after it was staged',
    (fixture) => fixture.sh('echo x > staged; git add staged; echo new > staged'),
    /in staged/,
  ],
  [
    'an ignored file in a removed directory',
    (fixture) => fixture.write({ 'lib/cache': 'mine', '.git/info/exclude': 'cache' }),
    /lib\/cache/,
  ],
])(
  'a merge blocked by %s leaves the files, the index and the git state unchanged',
  async (_, prepareCheckout, message) => {
    const fixture = await createEngineFixture();
    const { id } = await runWithIncludedChanges(fixture);
    prepareCheckout(fixture);
    const initialState = getCheckoutState(fixture);
    for (const squash of [false, true]) {
      await expect(fixture.runs.merge({ id, squash })).rejects.toThrow(message);
      expect(getCheckoutState(fixture)).toBe(initialState);
    }
  },
);

test.each([
  ['Ctrl-C', (hostProcess) => process.kill(-hostProcess.pid, 'SIGINT')],
  ['SIGTERM to Reins only', (hostProcess) => hostProcess.kill('SIGTERM')],
  ['SIGKILL to Reins only', (hostProcess) => hostProcess.kill('SIGKILL')],
  ['SIGKILL to Reins and git', (hostProcess) => process.kill(-hostProcess.pid, 'SIGKILL')],
])(
  'after %s in a merge hook, the checkout is restored automatically and the merge can be retried',
  async (_, killHost) => {
    const fixture = await createEngineFixture();
    const { id } = await runWithIncludedChanges(fixture);
    const initialState = getCheckoutState(fixture);
    installGitHook(fixture, 'commit-msg', blockOnBarrier('hook'));
    const hostProcess = fixture.reins(['merge', id], { detached: true });
    await fixture.waitForBarrier('hook');
    killHost(hostProcess);
    await hostProcess;
    await expect.poll(() => getCheckoutState(fixture)).toBe(initialState);
    fixture.releaseBarrier('hook');
    expect((await fixture.reins(['merge', id])).exitCode).toBe(0);
    expect([fixture.read('untracked'), fixture.git('status', '--porcelain')]).toEqual(['new\nmore\n', '']);
  },
);

test.each([
  ['a squash', 'post-commit', ['--squash']],
  ['a merge', 'post-merge', []],
])('%s that is killed after its commit is finished by the next command', async (_, name, cliOptions) => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  installGitHook(fixture, name, blockOnBarrier('hook'));
  const hostProcess = fixture.reins(['merge', run.id, ...cliOptions], { detached: true });
  await fixture.waitForBarrier('hook');
  process.kill(-hostProcess.pid, 'SIGKILL');
  await hostProcess;
  expect((await fixture.runJson('list'))[0].outcome).toBe('merged');
  expect([fixture.git('status'), existsSync(run.workdir)]).toEqual([
    'On branch main\nnothing to commit, working tree clean',
    false,
  ]);
});

test('an edit that the user makes during a failing hook is backed up and reported', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo run > README.md'));
  installGitHook(fixture, 'pre-merge-commit', 'echo typed >> README.md; exit 1');
  const { message } = await fixture.runs.merge(run).catch((error) => error);
  expect([fixture.read('README.md'), fixture.read('README.md', /kept in (.*)\.$/.exec(message)[1])]).toEqual([
    '# Shop\n',
    'run\ntyped\n',
  ]);
});

test('a run branch that the user has checked out is not moved', async () => {
  const fixture = await createEngineFixture();
  const blockedRun = await fixture.run(createCommandPhases('echo > one', 'echo > two; test -f "$TEST_ROOT/fixed"'));
  rmSync(blockedRun.workdir, { recursive: true });
  fixture.sh(`git worktree prune; git checkout -q ${blockedRun.branch}`);
  const initialState = [getCheckoutState(fixture), fixture.git('rev-parse', 'HEAD')];
  fixture.releaseBarrier('fixed');
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
  expect([getCheckoutState(fixture), fixture.git('rev-parse', 'HEAD')]).toEqual(initialState);
});

test("the user's unresolved conflict in the worktree is neither merged nor committed", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo run > README.md'));
  fixture.commit({ 'README.md': 'main\n' });
  await fixture.runs.show(run);
  fixture.sh('git merge main || true', run.workdir);
  await expect(fixture.runs.merge(run)).rejects.toThrow('There is an unfinished merge');
  expect(await fixture.api.worktrees.clean({ all: true })).toEqual([]);
  expect(fixture.git('-C', run.workdir, 'status')).toContain('You have unmerged paths');
});

test('a branch that is being rebased in another worktree is not moved', async () => {
  const fixture = await createEngineFixture();
  const { id } = await createDevelopRun(fixture);
  fixture.sh('git worktree add -q ../second develop; git -C ../second rebase --exec false HEAD~1 || true');
  await expect(fixture.runs.merge({ id, into: 'develop' })).rejects.toThrow('under way in another worktree');
});

test('a failed merge is rolled back even if the user has created a branch meanwhile, and a merge strategy in the git config is ignored', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.commit({ other: '' });
  fixture.git('config', 'branch.main.mergeOptions', '-s ours');
  installGitHook(fixture, 'pre-merge-commit', 'git checkout -qb side; rm "$0"; exit 1');
  await expect(fixture.runs.merge(run)).rejects.toThrow('Nothing was merged');
  expect(fixture.git('status', '-sb')).toBe('## side');
  fixture.git('checkout', '-q', 'main');
  await fixture.runs.merge(run);
  expect(fixture.read('one')).toBe('1\n');
});
