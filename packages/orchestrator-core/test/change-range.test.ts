/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { mockGitHub } from '../../../test/github.ts';
import { createCommandPhases, getCheckoutState, listFilesAtRef, listFilesInPatch } from '../../../test/repository.ts';

/** Runs two shell commands through the queue, the second stacked on the first. */
async function createStack(parentCommand, childCommand, check = 'true') {
  const fixture = await createEngineFixture();
  const phases = [{ id: 'a', run: 'eval "$GOAL"', env: { GOAL: '{{ inputs.goal }}' }, check }];
  const task = { project: fixture.project, workflow: fixture.writeWorkflow({ inputs: { goal: {} }, phases }) };
  const [parentEntry] = (await fixture.api.queue.add({ ...task, goal: parentCommand })).requests;
  await fixture.api.queue.add({ ...task, goal: childCommand, on: parentEntry.id });
  await fixture.engine.dispatch().idle();
  const [child, parent] = await fixture.runs.list({});
  return { fixture, parent, child };
}

/** Sends the same merge input as the app's Merge button. */
const mergeFromApp = (fixture, { id, target, tip }, options) =>
  fixture.runs.merge({ id, into: target, reviewedTip: tip, ...options });

const listFilesInHistory = (fixture, ref) => [
  ...new Set(fixture.git('log', '--format=', '--name-only', ref).split('\n')),
];

test("a stacked run can't merge before its parent, and merges alone after the parent is discarded", async () => {
  const { fixture, parent, child } = await createStack('echo 1 > parent', 'echo 2 > child');
  const initialState = getCheckoutState(fixture);
  await expect(mergeFromApp(fixture, child)).rejects.toThrow(`stacked on run ${parent.id}, so merge that first`);
  expect((await fixture.reins(['merge', child.id, '--into', 'main'])).exitCode).toBe(1);
  expect(getCheckoutState(fixture)).toBe(initialState);

  await fixture.runs.discard(parent);
  await mergeFromApp(fixture, child);
  expect(listFilesInHistory(fixture, 'main').sort()).toEqual(['README.md', 'child']);
  expect([fixture.read('parent'), fixture.git('branch', '--list', 'reins/*')]).toEqual([undefined, '']);
});

test('a replayed change is not merged if its checks needed the discarded parent', async () => {
  const { fixture, parent, child } = await createStack('echo 1 > parent', 'echo 2 > child', 'test -e parent');
  await fixture.runs.discard(parent);
  await expect(mergeFromApp(fixture, child)).rejects.toThrow('`test -e parent` failed');
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md']);
});

test.each(['by Reins', 'by hand'])(
  'a file that the child deletes is gone after the parent is squashed %s',
  async (squashMethod) => {
    const { fixture, parent, child } = await createStack('echo 1 | tee temporary kept', 'rm temporary');
    if (squashMethod === 'by Reins') await mergeFromApp(fixture, parent, { squash: true });
    else fixture.sh(`git merge -q --squash ${parent.branch}; git commit -qm Squashed`);
    expect(listFilesInPatch(await fixture.runs.diff(child))).toEqual(['temporary']);
    await mergeFromApp(fixture, child, { squash: true });
    expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'kept']);
  },
);

test("updating a stacked run merges its parent's fix, and the run stays stacked", async () => {
  const { fixture, parent, child } = await createStack('echo 1 > parent', 'echo 2 > child');
  await expect(fixture.runs.update(child)).rejects.toThrow(`up to date with run ${parent.id}`);
  fixture.sh('echo fixed > parent; git commit -qam Fix', parent.workdir);
  const updatedRun = await fixture.waitUntilInactive(await fixture.runs.update(child));
  expect([fixture.read('parent', child.workdir), updatedRun.stackedOn, updatedRun.size.files]).toEqual([
    'fixed\n',
    parent.id,
    1,
  ]);
  await expect(mergeFromApp(fixture, updatedRun)).rejects.toThrow('merge that first');
});

const HISTORY_REWRITES = {
  amended: 'git rm -q dropped; git commit -q --amend --allow-empty -m Amended',
  reset: 'git reset -q --hard HEAD~1',
};

test.each(
  Object.keys(HISTORY_REWRITES).flatMap((rewrite) =>
    ['merge', 'update', 'squash'].map((operation) => [rewrite, operation]),
  ),
)('a base commit that was %s stays out of the target after a %s', async (rewrite, operation) => {
  const fixture = await createEngineFixture();
  fixture.commit({ dropped: 'mistake' });
  let run = await fixture.run(createCommandPhases('echo 1 > one', 'echo 2 > two'));
  fixture.sh(HISTORY_REWRITES[rewrite]);
  if (operation === 'update') run = await fixture.waitUntilInactive(await fixture.runs.update(run));
  expect([run.size.files, listFilesInPatch(await fixture.runs.diff(run))]).toEqual([2, ['one', 'two']]);
  await mergeFromApp(fixture, run, { squash: operation === 'squash' });
  expect(listFilesInHistory(fixture, 'main').sort()).toEqual(['README.md', 'one', 'two']);
  expect(fixture.git('log', '--format=%s', 'main').includes('p1: ')).toBe(operation !== 'squash');
});

test('rejects a change that conflicts without its base commit, and reports the cause', async () => {
  const fixture = await createEngineFixture();
  fixture.commit({ dropped: 'mistake\n' });
  const run = await fixture.run(createCommandPhases('echo more >> dropped'));
  fixture.sh(HISTORY_REWRITES.reset);
  await expect(mergeFromApp(fixture, run)).rejects.toThrow(
    /conflict with main in dropped.*commit that the run started/,
  );
});

test('a pull request contains no dropped commit, even with an explicit base branch', async () => {
  const fixture = await createEngineFixture();
  await mockGitHub(fixture, []);
  fixture.commit({ dropped: 'mistake' });
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.sh(HISTORY_REWRITES.reset);
  await expect(fixture.runs.pullRequest({ id: run.id, into: 'main' })).rejects.toThrow(
    'Bring the run up to date first',
  );
  await fixture.waitUntilInactive(await fixture.runs.update(run));
  await fixture.runs.pullRequest({ id: run.id, into: 'main' });
  expect(listFilesInHistory(fixture, `origin/${run.branch}`).sort()).toEqual(['README.md', 'one']);
});

test("a later push doesn't publish the target's unpushed commits", async () => {
  const fixture = await createEngineFixture();
  await mockGitHub(fixture, []);
  const { id } = await fixture.run(createCommandPhases('echo 1 > one'));
  await fixture.runs.pullRequest({ id });
  fixture.commit({ private: '' });
  await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  await expect(fixture.runs.pullRequest({ id })).rejects.toThrow('Push main first');
  fixture.git('push', '-q', 'origin', 'main');
  await fixture.runs.pullRequest({ id });
});

test('a commit that an update merged and the user then dropped is not pushed', async () => {
  const fixture = await createEngineFixture();
  await mockGitHub(fixture, []);
  const { id, branch } = await fixture.run(createCommandPhases('echo 1 > one'));
  await fixture.runs.pullRequest({ id });
  fixture.commit({ private: '' });
  await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  fixture.sh(HISTORY_REWRITES.reset);
  await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  await fixture.runs.pullRequest({ id });
  expect(listFilesInHistory(fixture, `origin/${branch}`).sort()).toEqual(['README.md', 'one']);
});

test('manually merged target commits are not audited, and stay dropped', async () => {
  const fixture = await createEngineFixture({ files: { 'test/old.test.js': 'assert(true)\n' } });
  const run = await fixture.run([
    { id: 'a', run: 'echo 1 > one', check: 'test ! -e test/old.test.js || test ! -e dropped' },
  ]);
  fixture.sh('git rm -q test/old.test.js; echo > dropped; git add dropped; git commit -qm Theirs');
  await fixture.runs.show(run);
  fixture.sh('git merge -q --no-edit main', run.workdir);
  expect(await fixture.waitUntilInactive(await fixture.runs.recheck(run))).toMatchObject({ checked: true, flags: [] });
  fixture.sh(HISTORY_REWRITES.amended);
  await mergeFromApp(fixture, await fixture.waitUntilInactive(await fixture.runs.update(run)));
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'one']);
});

test.each([false, true])(
  "the target's commits that were merged into a stacked run stay reverted (squash: %s)",
  async (squash) => {
    const { fixture, parent, child } = await createStack('echo 1 > parent', 'echo 2 > child');
    fixture.commit({ reverted: 'mistake' });
    await fixture.runs.show(child);
    fixture.sh('git merge -q --no-edit main', child.workdir);
    expect(listFilesInPatch(await fixture.runs.diff(child))).toEqual(['child']);
    fixture.git('revert', '--no-edit', 'HEAD');
    for (const { id } of [parent, child]) await fixture.runs.merge({ id, squash });
    expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'child', 'parent']);
  },
);

test('the base of a displayed diff is retained after the target is amended', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.commit({ dropped: 'mistake' });
  await fixture.runs.show(run);
  fixture.sh('git rebase -q main', run.workdir);
  expect(listFilesInPatch(await fixture.runs.diff(run))).toEqual(['one']);
  fixture.sh(HISTORY_REWRITES.amended);
  await fixture.runs.merge({ id: run.id });
  expect(listFilesInHistory(fixture, 'main').sort()).toEqual(['README.md', 'one']);
});

test("an update waits for the user's unfinished rebase in the worktree", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo run > README.md'));
  fixture.commit({ 'README.md': 'main\n' });
  await fixture.runs.show(run);
  fixture.sh('git rebase -q main || echo resolved > README.md', run.workdir);
  expect((await fixture.waitUntilInactive(await fixture.runs.update(run))).message).toContain('an unfinished rebase');
  fixture.sh('git add README.md; GIT_EDITOR=true git rebase --continue', run.workdir);
  await fixture.runs.merge(await fixture.resume(run));
  expect(fixture.read('README.md')).toBe('resolved\n');
});

test('a base on the remote that is ahead of the target does not count as dropped', async () => {
  const fixture = await createEngineFixture();
  await mockGitHub(fixture, []);
  fixture.commit({ upstream: '' });
  fixture.sh(`git push -q origin main; ${HISTORY_REWRITES.reset}`);
  const run = await fixture.run(createCommandPhases('echo 1 > one'), { base: 'origin/main' });
  await expect(fixture.runs.update(run)).rejects.toThrow('already up to date');
  await expect(mergeFromApp(fixture, run)).rejects.toThrow('Pull main first');
  fixture.git('pull', '-q', 'origin', 'main');
  await mergeFromApp(fixture, run);
});

test('several runs are checked and merged after their worktrees were cleaned', async () => {
  const fixture = await createEngineFixture();
  const runCreatingFile = (name) => fixture.run([{ id: 'a', run: `echo 1 > ${name}`, check: `test -e ${name}` }]);
  const [firstRun, secondRun] = [await runCreatingFile('one'), await runCreatingFile('two')];
  await fixture.api.worktrees.clean({ all: true });
  const { exitCode, stderr } = await fixture.reins(['merge', firstRun.id, secondRun.id]);
  expect(exitCode, stderr).toBe(0);
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'one', 'two']);
});

test('rejects a merge if the files changed after `reviewedTip`', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  writeFiles(run.workdir, { unseen: '' });
  await expect(mergeFromApp(fixture, run)).rejects.toThrow('changed since the version that was reviewed');
  expect((await fixture.reins(['merge', run.id, '--tip', run.phases[0].commit])).exitCode).toBe(1);
  await mergeFromApp(fixture, await fixture.runs.show(run));
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'one', 'unseen']);
});

test('the run summary and the diff report the same size with uncommitted changes included and the target merged manually', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ draft: 'mine\n' });
  const run = await fixture.run(createCommandPhases('echo 1 > one'), { includeChanges: true });
  expect([run.size.files, listFilesInPatch(await fixture.runs.diff(run))]).toEqual([2, ['draft', 'one']]);
  fixture.sh('echo > theirs; git add theirs; git commit -qm Theirs');
  await fixture.runs.show(run);
  fixture.sh('git merge -q --no-edit main', run.workdir);
  expect([(await fixture.runs.show(run)).size.files, listFilesInPatch(await fixture.runs.diff(run))]).toEqual([
    2,
    ['draft', 'one'],
  ]);
  expect(fixture.read('theirs', run.workdir)).toBe('\n');
});
