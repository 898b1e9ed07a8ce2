/** @module-tag long */

import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases, getCheckoutState, listFilesAtRef, listFilesInPatch } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, replySequence, replyWithText } from '../../../test/script.ts';

test.each([
  ['starts a branch from main', 'git checkout -q -b x main'],
  ['resets', 'git reset -q --hard HEAD~1'],
  ['amends', 'echo more >> one; git commit -qa --amend -m amended'],
  ['squashes', 'git reset -q --soft main; git commit -qm all'],
  ['switches to an orphan branch', 'git switch -q --orphan new'],
  [
    "deletes the run's branch",
    'branch=$(git branch --show-current); git checkout -q --detach main; git branch -qD $branch',
  ],
  ['leaves a rebase in progress', 'git rebase -q --exec false main || true'],
  [
    'leaves index.lock and corrupts the index',
    'd=$(git rev-parse --git-dir); echo > "$d/index"; touch "$d/index.lock"',
  ],
  ['deletes .git', 'rm .git'],
  [
    'deletes .git and prunes the worktree',
    'd=$(git rev-parse --git-common-dir); rm .git; git --git-dir="$d" worktree prune',
  ],
  ['deletes its whole repository', 'rm -rf "$(git rev-parse --git-common-dir)"'],
  ['initializes a new repository', 'rm .git; git init -q; git add .; git commit -qm anew'],
])('completed work is preserved and visible to the checks when the agent %s', async (_, destructiveCommand) => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([
    { id: 'first', run: 'echo 1 > one' },
    { id: 'second', run: `${destructiveCommand}; echo 2 > two`, check: 'test -f one -a -f two && git status' },
  ]);
  expect([run.status, listFilesAtRef(fixture, run.branch)]).toEqual(['succeeded', ['README.md', 'one', 'two']]);
  expect(fixture.git('rev-list', run.branch)).toContain(run.phases[0].commit);
  expect(fixture.git('-C', run.workdir, 'status')).toBe(
    `On branch ${run.branch}\nnothing to commit, working tree clean`,
  );
});

test('fails the attempt and tells Claude why when its changes conflict with completed work that it moved HEAD away from', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(
      callBash('git checkout -q -b x main; echo theirs > one; echo 2 > two'),
      replyWithText('Done.'),
      callBash('echo again >> one'),
    ),
  });
  const run = await fixture.run([...createCommandPhases('echo 1 > one'), { id: 'build', prompt: 'Go' }]);
  expect(run.phases[1].history.map(({ failure }) => failure?.reason)).toEqual(['history', undefined]);
  const [, preservedCommit] = /moved HEAD away from finished work.*commit (\w{40})/s.exec(fixture.requests[2].latest);
  fixture.git('gc', '--prune=now');
  expect(
    [`${run.branch}:one`, `${run.branch}:two`, `${preservedCommit}:one`].map((file) => fixture.git('show', file)),
  ).toEqual(['1\nagain', '2', 'theirs']);
});

test('a check that passes on a tree other than the completed one does not count', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([
    ...createCommandPhases('echo > broken'),
    { id: 'b', run: 'true', check: 'git checkout -q --detach main; test ! -f broken' },
  ]);
  expect([run.status, fixture.read('broken', run.workdir)]).toEqual(['blocked', '\n']);
});

test('conflict markers from a git command are not committed as completed work', async () => {
  const fixture = await createEngineFixture();
  const conflictCommand =
    'echo a > README.md; git stash -q; echo b > README.md; git commit -qam b; git stash pop || true';
  expect((await fixture.run(createCommandPhases(conflictCommand))).message).toContain(
    'left conflict markers in README.md',
  );
});

test("with the data directory inside the project, git in a worktree never resolves to the user's checkout", async () => {
  const fixture = await createEngineFixture({ data: 'shop/.data' });
  const initialState = [fixture.git('rev-parse', '--symbolic-full-name', 'HEAD'), fixture.git('ls-files', '--stage')];
  const blockedRun = await fixture.run(
    createCommandPhases('echo 1 > one; rm -f .git; git checkout -qb x; git add -A; test -f "$TEST_ROOT/fixed"'),
  );
  rmSync(join(blockedRun.workdir, '.git'));
  expect(listFilesInPatch(await fixture.runs.diff(blockedRun))).toEqual(['one']);
  fixture.releaseBarrier('fixed');
  const run = await fixture.resume(blockedRun);
  expect([run.status, run.flags, listFilesAtRef(fixture, run.branch)]).toEqual(['succeeded', [], ['README.md', 'one']]);
  expect([fixture.git('rev-parse', '--symbolic-full-name', 'HEAD'), fixture.git('ls-files', '--stage')]).toEqual(
    initialState,
  );
  expect(
    listFilesInPatch(await fixture.runs.diff(await fixture.run(createCommandPhases('echo > two'), { inPlace: true }))),
  ).toEqual(['two']);
});

test('a directory replaced by a symlink, and a file replaced by a directory, are committed and merged', async () => {
  const fixture = await createEngineFixture({ files: { 'lib/a.js': 'a', config: 'c' } });
  const run = await fixture.run(
    createCommandPhases(
      'mkdir packages; mv lib packages/lib; ln -s packages/lib lib',
      'rm config; mkdir config; echo > config/dev',
    ),
  );
  await fixture.runs.merge(run);
  expect([listFilesAtRef(fixture, 'main'), fixture.read('lib/a.js'), fixture.git('status', '--porcelain')]).toEqual([
    ['README.md', 'config/dev', 'lib', 'packages/lib/a.js'],
    'a',
    '',
  ]);
});

test('an edit to an assume-unchanged file is committed', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases('git update-index --assume-unchanged README.md; echo hidden > README.md'),
  );
  expect(fixture.git('show', `${run.branch}:README.md`)).toBe('hidden');
});

test('a nested repository is merged as files even if the agent committed a gitlink, and its commits are preserved', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases(
      'git init -q app; (cd app; echo 1 > main; git add .; git commit -qm inner); git add -A; git commit -qm outer',
    ),
  );
  const { notes } = await fixture.runs.merge(run);
  expect([fixture.read('app/main'), notes]).toEqual([
    '1\n',
    [expect.stringContaining('the commits of the repository in app')],
  ]);
  expect(await fixture.runJson('clean', '--all')).toMatchObject({
    removed: [],
    kept: [{ reason: expect.stringContaining('in app') }],
  });
  await expect(fixture.runs.delete({ id: run.id })).rejects.toThrow('--discard');
  expect(fixture.git('-C', join(run.workdir, 'app'), 'log', '--format=%s')).toBe('inner');
  await fixture.runs.delete({ id: run.id, discard: true });
  expect([existsSync(run.workdir), fixture.git('for-each-ref', '--format=%(refname)')]).toEqual([
    false,
    'refs/heads/main',
  ]);
});

test('a worktree with an unreferenced commit is preserved', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases(
      'git checkout -q --detach; echo > a; git add a; git commit -qm left; git checkout -q -; echo > b',
    ),
  );
  expect((await fixture.runs.merge(run)).notes).toEqual([
    expect.stringContaining('commits that were made there on no branch'),
  ]);
  expect(fixture.git('-C', run.workdir, 'reflog')).toContain('left');
});

test('setup output is not committed until the agent modifies it, even if the ignore rules change', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': 'dist/\n.venv/\n', lockfile: 'old\n' } });
  const run = await fixture.run({
    setup: 'ln -s "$TEST_ROOT/shop/.venv" .venv; mkdir dist; echo > dist/built; echo new > lockfile; echo > generated',
    phases: createCommandPhases(
      'echo > .gitignore; echo > work; git add -A; git commit -qm all',
      'echo mine > generated',
    ),
  });
  expect(fixture.git('log', '--name-only', '--format=', `main..${run.branch}`).split('\n')).toEqual([
    'generated',
    '.gitignore',
    'work',
  ]);
  expect((await fixture.runs.merge(run)).notes).toEqual([]);
});

const createStashEntry = (fixture) => {
  fixture.sh('echo precious > README.md; git stash -q -m mine');
  return fixture.git('stash', 'list', '--format=%H %gs');
};

test.each([
  'git tag -d v1',
  'git checkout -q side; git commit -q --allow-empty -m x',
  'echo x > README.md; git stash -q -m parked',
  'git commit -q --allow-empty -m x; git update-ref refs/heads/main HEAD',
])("`%s` in a worktree leaves the user's refs as they were, and raises no flag", async (command) => {
  const fixture = await createEngineFixture();
  fixture.sh('git branch side; git tag v1');
  const initialState = getCheckoutState(fixture);
  const run = await fixture.run(createCommandPhases(command));
  expect([run.status, run.flags, getCheckoutState(fixture), fixture.git('tag')]).toEqual([
    'succeeded',
    [],
    initialState,
    'v1',
  ]);
});

test("a normal run raises no flag despite the user's earlier changes and another run's merge", async () => {
  const fixture = await createEngineFixture();
  fixture.write({ draft: 'mine' });
  createStashEntry(fixture);
  const otherRun = await fixture.run(createCommandPhases('echo > other'));
  const run = await fixture.start(
    createCommandPhases(`echo x > README.md; git stash -q; ${blockOnBarrier('a')}; git stash pop -q`),
  );
  await fixture.waitForBarrier('a');
  await fixture.runs.merge(otherRun);
  fixture.releaseBarrier('a');
  expect(await fixture.waitUntilInactive(run)).toMatchObject({ status: 'succeeded', flags: [] });
});

test('every commit and tree referenced by an event survives garbage collection', async () => {
  const resolveCommand = 'git reflog expire --expire=now --all; git gc -q --prune=now; sed -i "/^[<=>]/d" list';
  const fixture = await createEngineFixture({
    files: { list: 'start\n' },
    script: replySequence(callBash(resolveCommand)),
  });
  const phases = [
    { id: 'work', run: 'echo $ITEM >> list; test -f again || ! touch again', attempts: 2, env: { ITEM: '{{ item }}' } },
  ];
  const initialState = getCheckoutState(fixture);
  const run = await fixture.run([{ id: 'fan', each: { items: ['a', 'b'], phases } }]);
  expect([run.status, getCheckoutState(fixture)]).toEqual(['succeeded', initialState]);
  await fixture.runs.merge({ id: run.id, squash: true });
  fixture.sh('git reflog expire --expire=now --all; git gc -q --prune=now');

  const { value } = await (await fixture.runs.watch({ id: run.id })).next();
  const objectIds = [...new Set(JSON.stringify(value.events).match(/\b[\da-f]{40}\b/g))];
  expect(objectIds.length).toBeGreaterThan(10);
  expect(fixture.sh(`printf '%s\\n' ${objectIds.join(' ')} | git cat-file --batch-check`)).not.toContain('missing');
});

test('a tracked node_modules is committed like other files, even when an update adds it', async () => {
  const fixture = await createEngineFixture({ files: { 'old/node_modules/a.js': '' } });
  const run = await fixture.run(
    createCommandPhases('mv old/node_modules/a.js old/node_modules/b.js; mkdir node_modules; touch node_modules/c.js'),
  );
  fixture.commit({ 'new/node_modules/d.js': '' });
  await fixture.waitUntilInactive(await fixture.runs.update(run));
  await fixture.runs.merge(run);
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'new/node_modules/d.js', 'old/node_modules/b.js']);
});

test('a copied file that the user has since committed is not deleted when the agent merges their branch', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ 'CLAUDE.md': 'Rules\n' });
  const run = await fixture.start(
    createCommandPhases(blockOnBarrier('a'), 'rm CLAUDE.md; git merge -q main; echo > one'),
  );
  await fixture.waitForBarrier('a');
  fixture.commit();
  fixture.releaseBarrier('a');
  expect(listFilesInPatch(await fixture.runs.diff(await fixture.waitUntilInactive(run)))).toEqual(['one']);
});

test('an edit to a copied file is preserved and reported when the worktree is removed', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ 'CLAUDE.md': 'Rules\n' });
  const { notes } = await fixture.runs.merge(
    await fixture.run(createCommandPhases('echo More >> CLAUDE.md; echo > one')),
  );
  expect([fixture.read('CLAUDE.md'), fixture.read('CLAUDE.md', /kept in (.*)\.$/.exec(notes[0])[1])]).toEqual([
    'Rules\n',
    'Rules\nMore\n',
  ]);
});
