import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { createCommandPhases, installGitHook, listFilesAtRef } from '../../../test/repository.ts';
import { blockOnBarrier } from '../../../test/script.ts';

const captureGitState = (fixture) => [
  fixture.git('for-each-ref', 'refs/heads', 'refs/stash'),
  fixture.git('status', '--porcelain'),
  fixture.git('diff'),
  fixture.git('diff', '--cached'),
];

test("each phase is a commit, without the user's hooks or signing, and the checkout is untouched", async () => {
  const fixture = await createEngineFixture();
  for (const name of ['pre-commit', 'post-checkout', 'reference-transaction']) installGitHook(fixture, name, 'exit 1');
  fixture.git('config', 'commit.gpgSign', 'true');
  const run = await fixture.run(createCommandPhases('echo 1 > one', 'true', 'echo 2 > "two ü"; rm README.md'));
  expect(fixture.git('log', '--format=%s', `main..${run.branch}`)).toMatch(/^p3: .*\np1: .*$/);
  expect(fixture.git('status', '--porcelain')).toBe('');
  expect(fixture.git('-C', run.workdir, 'status', '--porcelain')).toBe('');
  expect((await fixture.runs.diff(run)).patch).toMatch(/deleted file.*\+1.*two ü/s);
  expect((await fixture.runs.diff({ id: run.id, phase: 'p1' })).patch).not.toContain('two');
});

test('copied files and node_modules are excluded from commits, even when the agent commits them', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ '.env': 'A=1\n', 'api/.env.local': 'B=2\n' });
  const run = await fixture.run({
    copy: '**/.env*',
    setup: 'mkdir -p node_modules/x && echo > node_modules/x/i.js',
    phases: createCommandPhases(
      'cat .env api/.env.local > seen',
      'echo > more; git add -A; git commit -qm mine',
      'echo > last; git add last; git commit -qm kept',
    ),
  });
  expect(fixture.git('show', `${run.branch}:seen`)).toBe('A=1\nB=2');
  expect(fixture.git('log', '--name-only', '--format=', `main..${run.branch}`).split('\n')).toEqual([
    'last',
    'more',
    'seen',
  ]);
  expect(fixture.git('log', '-1', '--format=%s', run.branch)).toBe('kept');
});

test('commits made on a detached HEAD end up on the run branch', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases('git checkout -q --detach; echo > a; git add a; git commit -qm a; echo > b'),
  );
  expect(listFilesAtRef(fixture, run.branch)).toEqual(['README.md', 'a', 'b']);
});

test("a merge runs the user's hooks, preserves unrelated uncommitted changes, and removes the worktree and branch", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.commit({ moved: 'on' });
  fixture.write({ 'README.md': 'mine' });
  installGitHook(fixture, 'post-merge', 'touch "$(git rev-parse --git-dir)/hooked"');
  expect(await fixture.runs.merge(run)).toMatchObject({ into: 'main' });
  expect([fixture.read('one'), fixture.read('README.md'), fixture.read('.git/hooked')]).toEqual(['1\n', 'mine', '']);
  expect([existsSync(run.workdir), fixture.git('branch', '--list', 'reins/*')]).toEqual([false, '']);
  expect((await fixture.runs.diff(run)).patch).toContain('+1');
  await expect(fixture.runs.merge(run)).rejects.toThrow(/already been merged/);
});

test.each([
  ['a conflict', (fixture) => fixture.commit({ 'README.md': 'theirs' }), /would conflict with main in README.md/],
  [
    'an uncommitted edit',
    (fixture) => fixture.write({ 'README.md': 'mine' }),
    /overwrite uncommitted work in README.md/,
  ],
  ['an untracked file', (fixture) => fixture.write({ added: 'mine' }), /overwrite uncommitted work in added/],
  [
    'an ignored file',
    (fixture) => fixture.write({ added: 'mine', '.git/info/exclude': 'added' }),
    /overwrite uncommitted work in added/,
  ],
  ['staged work', (fixture) => [fixture.write({ other: 'mine' }), fixture.git('add', 'other')], /other is staged/],
  [
    'a failing hook',
    (fixture) => installGitHook(fixture, 'pre-merge-commit', 'echo not today >&2; exit 1'),
    /not today/,
  ],
  ['a detached HEAD', (fixture) => fixture.git('checkout', '-q', '--detach'), /not on a branch/],
])('a merge blocked by %s changes nothing and reports the cause', async (_, prepareCheckout, message) => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo ours > README.md; echo ours > added'));
  prepareCheckout(fixture);
  const initialState = [...captureGitState(fixture), fixture.read('added')];
  await expect(fixture.runs.merge(run)).rejects.toThrow(message);
  expect([...captureGitState(fixture), fixture.read('added')]).toEqual(initialState);
  expect(fixture.read('.git/MERGE_HEAD')).toBeUndefined();
});

test('uncommitted changes are excluded with a warning, or included and merged back', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ 'README.md': 'draft\n', notes: 'new\n' });
  const phases = createCommandPhases('echo more >> README.md; echo more >> notes');
  expect((await fixture.preview(phases)).warnings.join()).toContain('2 uncommitted changes');
  const uploadedAttachments = await Promise.all(
    ['notes', 'README.md'].map((name) => fixture.api.attachments.add({ file: new File(['new\n'], name) })),
  );
  const { warnings } = await fixture.preview(phases, { attachments: uploadedAttachments.map(({ id }) => id) });
  expect(warnings.join()).toContain('1 uncommitted change (README.md)');
  expect(fixture.read('notes', (await fixture.run(phases)).workdir)).toBe('more\n');

  const run = await fixture.run(phases, { includeChanges: true });
  fixture.write({ notes: 'edited since\n' });
  await expect(fixture.runs.merge(run)).rejects.toThrow(/uncommitted work in notes\./);
  fixture.write({ notes: 'new\n' });
  await fixture.runs.merge(run);
  expect([fixture.read('README.md'), fixture.read('notes'), fixture.git('status', '--porcelain')]).toEqual([
    'draft\nmore\n',
    'new\nmore\n',
    '',
  ]);
});

test.each([false, true])('a repository with no commit works (changes included: %s)', async (includeChanges) => {
  const fixture = await createEngineFixture({ commit: false });
  await fixture.runs.merge(await fixture.run(createCommandPhases('echo 1 > one'), { includeChanges }));
  expect([listFilesAtRef(fixture, 'main').includes('one'), fixture.read('README.md')]).toEqual([true, '# Shop\n']);
});

test('a run can start from another commit, in a directory inside the repository', async () => {
  const fixture = await createEngineFixture({ files: { 'web/old': '' } });
  fixture.commit({ 'web/new': '' });
  const project = await fixture.api.projects.trust({ project: join(fixture.project, 'web') });
  const run = await fixture.run(createCommandPhases('ls > ../seen'), { project, base: 'HEAD~1' });
  expect(fixture.git('show', `${run.branch}:seen`)).toBe('old');
  await expect(fixture.start(createCommandPhases('true'), { base: 'nowhere' })).rejects.toThrow(
    /"nowhere" is not a branch/,
  );
});

test('an in-place run does not modify the branch, the index or the stash', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ staged: 'x' });
  fixture.git('add', 'staged');
  const [refs] = captureGitState(fixture);
  const run = await fixture.run(createCommandPhases('echo 1 > one'), { inPlace: true });
  expect([run.branch, ...captureGitState(fixture).slice(0, 2)]).toEqual([null, refs, 'A  staged\n?? one']);
  expect((await fixture.runs.diff(run)).patch.match(/^diff.*/gm)).toEqual(['diff --git a/one b/one']);
  await expect(fixture.runs.discard(run)).rejects.toThrow(/worked in place/);
});

test('two runs cannot use one checkout concurrently', async () => {
  const fixture = await createEngineFixture();
  await fixture.start(createCommandPhases(blockOnBarrier('first')), { inPlace: true });
  await expect(fixture.start(createCommandPhases('true'), { inPlace: true })).rejects.toThrow(
    /already working in place/,
  );
  const scheduledRun = await fixture.start(createCommandPhases('true'), { inPlace: true, startAt: Date.now() + 100 });
  await fixture.waitForStatus(scheduledRun, ({ message }) => message?.includes('works in the same files'));
  fixture.releaseBarrier('first');
  expect((await fixture.waitUntilInactive(scheduledRun)).status).toBe('succeeded');
});

test('eight concurrent runs each get a worktree and a slot, and discarding one affects no other', async () => {
  const fixture = await createEngineFixture();
  const startedRuns = await Promise.all(
    Array.from({ length: 8 }, () => fixture.start(createCommandPhases('echo $REINS_SLOT > slot', 'false'))),
  );
  const runs = await Promise.all(startedRuns.map(fixture.waitUntilInactive));
  expect(runs.map(({ workdir }) => fixture.read('slot', workdir).trim()).sort()).toEqual([...'01234567']);

  const [discardedRun, retainedRun] = runs;
  writeFiles(fixture.base, { 'precious/file': 'keep' });
  symlinkSync(join(fixture.base, 'precious'), join(discardedRun.workdir, 'link'));
  expect(await fixture.runs.discard(discardedRun)).toMatchObject({ outcome: 'discarded' });
  expect([
    existsSync(discardedRun.workdir),
    fixture.read('precious/file', fixture.base),
    existsSync(retainedRun.workdir),
  ]).toEqual([false, 'keep', true]);
  expect(fixture.git('for-each-ref')).not.toContain(discardedRun.id);
  expect(readdirSync(join(fixture.project, '.git/reins/runs'))).toHaveLength(7);
  expect(fixture.git('fsck', '--no-dangling')).toBe('');
});

test('a manually deleted worktree is recreated from its branch', async () => {
  const fixture = await createEngineFixture();
  const blockedRun = await fixture.run({
    setup: 'echo >> "$TEST_ROOT/setups"',
    phases: createCommandPhases('echo 1 > one', 'test -f one -a -f "$TEST_ROOT/fixed"'),
  });
  rmSync(blockedRun.workdir, { recursive: true });
  fixture.releaseBarrier('fixed');
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
  expect(fixture.read('setups', fixture.base)).toBe('\n\n');
});
