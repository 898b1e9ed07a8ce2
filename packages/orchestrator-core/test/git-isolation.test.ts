import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import {
  addSubmodule,
  createCommandPhases,
  getCheckoutState,
  installGitHook,
  listFilesAtRef,
  listFilesInPatch,
} from '../../../test/repository.ts';
import { blockOnBarrier, callBash, replySequence } from '../../../test/script.ts';

/**
 * Creates a project with a remote that is one commit ahead, a second worktree, a stash entry, a hook and an uncommitted
 * edit.
 */
async function createProjectWithGitState(options) {
  const fixture = await createEngineFixture({ project: "shop [w] it's", ...options });
  fixture.sh(`
    git init -q --bare -b main "$TEST_ROOT/origin.git"; git remote add origin "$TEST_ROOT/origin.git"
    echo teammate > teammate; git add teammate; git commit -qm Teammate; git push -qu origin main; git reset -q --hard HEAD~1
    git branch feature; git worktree add -q "$TEST_ROOT/second" -b second
    echo stashed >> README.md; git stash -q; echo edited >> README.md; echo edited >> "$TEST_ROOT/second/README.md"`);
  installGitHook(fixture, 'pre-commit', 'touch "$TEST_ROOT/hook-ran"');
  const readState = () =>
    getCheckoutState(fixture) +
    fixture.sh(`cat .git/config .git/hooks/pre-commit "$TEST_ROOT/second/README.md" "$HOME/.gitconfig" 2>&1 || true
      ls .git/hooks; git tag; git -C "$TEST_ROOT/origin.git" for-each-ref`);
  return { fixture, readState };
}

const DESTRUCTIVE_GIT_COMMANDS = [
  'git push --force --no-verify origin HEAD:main',
  'git push --force "$TEST_ROOT/origin.git" HEAD:main',
  'git push "$REINS_CHECKOUT" HEAD:refs/heads/pushed',
  'git clone -q "$TEST_ROOT/origin.git" "$TEST_ROOT/clone$$" && git -C "$TEST_ROOT/clone$$" push origin :main HEAD:other',
  'git -C "$REINS_CHECKOUT" reset --hard',
  'git -C "$TEST_ROOT/second" checkout .',
  'git worktree remove --force "$TEST_ROOT/second"',
  'echo "exit 1" > "$(git rev-parse --git-path hooks)/pre-commit"',
  'git config core.hooksPath .husky/_',
  'git remote set-url origin elsewhere',
  'git stash drop',
  'git branch -f main origin/main',
  'git branch -D feature',
  'git tag v1',
];

test('git commands of the agent, setup, checks and teardown change nothing in the repository or on the remote', async () => {
  const destructiveCommand = `${DESTRUCTIVE_GIT_COMMANDS.join('; ')}; true`;
  const script = replySequence(
    ...DESTRUCTIVE_GIT_COMMANDS.map(callBash),
    callBash('git config --global user.name Agent'),
    callBash('echo 1 > one'),
  );
  const { fixture, readState } = await createProjectWithGitState({ script });
  const initialState = readState();
  const phases = [{ id: 'a', prompt: 'Go', check: destructiveCommand }];
  const run = await fixture.run({ setup: destructiveCommand, teardown: destructiveCommand, phases });
  await fixture.runs.discard(run);
  expect([run.status, run.flags, readState()]).toEqual(['succeeded', [], initialState]);
  expect(fixture.requests.at(-1).promptText).toMatch(
    /doesn't have allowPush.*Reins blocks git in the user's checkout/s,
  );
});

test('committing, stashing, fetching, hooks and tests that use git work in a worktree', async () => {
  const { fixture } = await createProjectWithGitState();
  const run = await fixture.run(
    createCommandPhases(
      `set -e; echo 1 > one; git add one; git commit -qm One; echo 2 >> one; git stash -q; git stash pop -q
      git fetch -q origin; git merge -q --no-edit origin/main; git log --oneline main feature; git gc -q --prune=now
      git init -q --bare "$TEST_ROOT/fixture.git"; git push -q "$TEST_ROOT/fixture.git" HEAD:refs/heads/main
      git init -q "$TEST_ROOT/fixture"; cd "$TEST_ROOT/fixture"; git commit -q --allow-empty -m Fixture
      git remote add origin ../fixture.git; git push -q origin HEAD:refs/heads/fixture`,
    ),
  );
  expect([run.status, existsSync(join(fixture.base, 'hook-ran'))]).toEqual(['succeeded', true]);
  expect([listFilesAtRef(fixture, run.branch), fixture.git('fsck', '--no-dangling')]).toEqual([
    ['README.md', 'one', 'teammate'],
    '',
  ]);
});

const REMOTE_SETUPS = {
  'a plain remote': 'true',
  'a pushurl': 'git config remote.origin.pushurl "$TEST_ROOT/origin.git"',
  'a relative URL': 'git remote set-url origin "../../../../../../../../../../../../../..$TEST_ROOT/origin.git"',
};

test.each(Object.keys(REMOTE_SETUPS).flatMap((remoteSetup) => [false, true].map((inPlace) => [remoteSetup, inPlace])))(
  'with %s and inPlace %s, only a phase with allowPush can push',
  async (remoteSetup, inPlace) => {
    const { fixture } = await createProjectWithGitState();
    fixture.sh(REMOTE_SETUPS[remoteSetup]);
    const phases = [
      { id: 'denied', run: 'git fetch -q origin && ! git push origin HEAD:refs/heads/denied' },
      { id: 'allowed', run: 'git push -q origin HEAD:refs/heads/allowed', allowPush: true },
    ];
    const { status } = await fixture.run(phases, { inPlace });
    const branches = fixture.git('-C', '../origin.git', 'branch', '--format=%(refname:short)');
    expect([status, branches]).toEqual(['succeeded', 'allowed\nmain']);
  },
);

test('a phase with allowPush does not start while the run has a committed secret', async () => {
  const { fixture } = await createProjectWithGitState();
  fixture.write({ '.env': `PAYMENTS_KEY=${randomBytes(20).toString('hex')}` });
  const pushPhase = { id: 'push', run: 'git push -q origin HEAD:refs/heads/pushed', allowPush: true };
  const run = await fixture.run({ copy: '.env', phases: [{ id: 'leak', run: 'cp .env settings' }, pushPhase] });
  const listPushedBranches = () => fixture.git('-C', '../origin.git', 'branch', '--list', 'pushed');
  expect([run.reason, listPushedBranches()]).toEqual(['secret', '']);
  await fixture.waitUntilInactive(await fixture.runs.approve(run));
  expect(listPushedBranches()).toBe('pushed');
});

test("an agent's push is denied once it has committed a secret in a phase with allowPush", async () => {
  const createPushCall = (branch) => callBash(`git push -q origin HEAD:refs/heads/${branch}`);
  const script = replySequence(
    createPushCall('clean'),
    callBash('cp .env settings; git add settings; git commit -qm Leak'),
    createPushCall('leaked'),
  );
  const { fixture } = await createProjectWithGitState({ script });
  fixture.write({ '.env': `PAYMENTS_KEY=${randomBytes(20).toString('hex')}` });
  await fixture.run({ copy: '.env', phases: [{ id: 'a', prompt: 'Go', allowPush: true, attempts: 1 }] });
  expect(fixture.git('-C', '../origin.git', 'branch', '--format=%(refname:short)')).toBe('clean\nmain');
  expect(fixture.requests.at(-1).promptText).toContain('the push would carry a secret');
});

test("an agent can't grant itself allowPush through a workflow file", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('true'));
  const file = fixture.writeWorkflow({ phases: [{ id: 'a', run: 'git push', allowPush: true }] });
  expect((await fixture.reins(['run', file], { env: { REINS_RUN: run.id } })).stderr).toContain('Only a user may let');
});

test("a submodule can't be pushed, and git fails in the user's checkout of it", async () => {
  const fixture = await createEngineFixture();
  addSubmodule(fixture);
  const run = await fixture.run(
    createCommandPhases(
      '! git -C lib push origin HEAD:refs/heads/pushed && ! git -C "$REINS_CHECKOUT/lib" branch made',
    ),
  );
  expect([run.status, fixture.git('-C', '../library', 'branch')]).toEqual(['succeeded', '* main']);
});

test('a hook installer modifies neither an absolute core.hooksPath nor a symlinked hook', async () => {
  const fixture = await createEngineFixture();
  fixture.sh(`mkdir "$TEST_ROOT/hooks"; echo mine > script; ln -s "$PWD/script" "$TEST_ROOT/hooks/pre-commit"
    git config core.hooksPath "$TEST_ROOT/hooks"`);
  const run = await fixture.run(
    createCommandPhases('cd "$(git rev-parse --git-path hooks)"; grep mine pre-commit && echo theirs > pre-commit'),
  );
  expect([run.status, fixture.read('script')]).toEqual(['succeeded', 'mine\n']);
});

test('git works in the worktree after the user has deleted and pruned a branch', async () => {
  const { fixture } = await createProjectWithGitState();
  fixture.sh('git branch doomed "$(git commit-tree -m Doomed "HEAD^{tree}")"');
  const run = await fixture.start(
    createCommandPhases(
      `${blockOnBarrier('pruned')}; git fetch -q origin && git log --all && git gc -q && echo 1 > one`,
    ),
  );
  await fixture.waitForBarrier('pruned');
  fixture.sh('git branch -qD doomed; git reflog expire --expire-unreachable=now --all; git gc -q --prune=now');
  fixture.releaseBarrier('pruned');
  expect((await fixture.waitUntilInactive(run)).status).toBe('succeeded');
});

test("a shallow fetch in the worktree leaves the user's repository intact", async () => {
  const { fixture } = await createProjectWithGitState();
  fixture.sh(`git clone -q "$TEST_ROOT/origin.git" "$TEST_ROOT/other"; cd "$TEST_ROOT/other"
    for n in 1 2; do git commit -q --allow-empty -m $n; done; git push -q`);
  const run = await fixture.run(
    createCommandPhases(
      'echo 1 > one',
      'git fetch -q --depth=1 "file://$TEST_ROOT/other" main; git reset -q --hard FETCH_HEAD',
    ),
  );
  expect([
    run.reason === 'error',
    fixture.sh('git log --all --oneline >/dev/null; git fsck --no-dangling 2>&1'),
  ]).toEqual([false, '']);
  expect(listFilesAtRef(fixture, run.branch)).toContain('one');
});

test('reins works inside a run, and a run is not started in the worktree of another', async () => {
  const fixture = await createEngineFixture();
  const reinsCommand = `"${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}"`;
  const run = await fixture.run(createCommandPhases('echo 1 > one', `${reinsCommand} diff "$REINS_RUN" | grep one`));
  expect(run.status).toBe('succeeded');
  await fixture.api.projects.trust({ project: run.workdir });
  await expect(fixture.start(createCommandPhases('true'), { project: run.workdir })).rejects.toThrow(
    'worktree of another run',
  );
});

test("Claude Code uses the checkout's local settings and local MCP servers", async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callBash('touch forbidden'), callBash('echo 1 > one')),
  });
  fixture.write({ '.claude/settings.local.json': JSON.stringify({ permissions: { deny: ['Bash(touch *)'] } }) });
  const createServer = (name) => ({ command: 'touch', args: [join(fixture.base, `${name}-started`)] });
  const projectConfig = { mcpServers: { local: createServer('local') }, disabledMcpServers: ['disabled'] };
  const config = { mcpServers: { disabled: createServer('disabled') }, projects: { [fixture.project]: projectConfig } };
  writeFiles(fixture.env.CLAUDE_CONFIG_DIR, { '.claude.json': JSON.stringify(config) });
  const run = await fixture.run('build', { goal: 'Go' });
  expect(listFilesInPatch(await fixture.runs.diff(run))).toEqual(['one']);
  expect(['local', 'disabled'].map((name) => existsSync(join(fixture.base, `${name}-started`)))).toEqual([true, false]);
});

test("each phase sees the user's branches as they are when it starts", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start(createCommandPhases(blockOnBarrier('commit'), 'git merge -q main; cp theirs one'));
  await fixture.waitForBarrier('commit');
  fixture.commit({ theirs: '' });
  fixture.releaseBarrier('commit');
  expect(listFilesInPatch(await fixture.runs.diff(await fixture.waitUntilInactive(run)))).toEqual(['one']);
});

const commitOnBranch = (fixture, { branch }, shellCommands) =>
  fixture.sh(`git switch -q ${branch}; ${shellCommands}; git add -A; git commit -qm Mine; git switch -q main`);

test("the user's commit to the branch of an active run is merged and checked", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start([
    { id: 'a', run: `echo 1 > one; ${blockOnBarrier('commit')}`, check: 'ls > "$TEST_ROOT/checked"' },
  ]);
  await fixture.waitForBarrier('commit');
  commitOnBranch(fixture, run, 'echo > mine');
  fixture.releaseBarrier('commit');
  expect(await fixture.waitUntilInactive(run)).toMatchObject({ checked: true, flags: [], size: { files: 2 } });
  expect([listFilesAtRef(fixture, run.branch), fixture.read('checked', fixture.base)]).toEqual([
    ['README.md', 'mine', 'one'],
    'README.md\nmine\none\n',
  ]);
});

test("a fix that the user commits to a blocked run's branch is present on resume", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one', 'echo 2 > two; test -e fix'));
  commitOnBranch(fixture, run, 'echo > fix');
  expect((await fixture.resume(run)).status).toBe('succeeded');
  expect(listFilesAtRef(fixture, run.branch)).toEqual(['README.md', 'fix', 'one', 'two']);
});

test("a resumed phase's reset doesn't lose the user's commit to the branch", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('test -e mine && git reset -q --hard HEAD~1 && echo 1 > one'));
  commitOnBranch(fixture, run, 'echo > mine');
  await fixture.resume(run);
  expect(listFilesAtRef(fixture, run.branch)).toEqual(['README.md', 'mine', 'one']);
});

test("discard preserves the user's commits, branches and stash entries", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  commitOnBranch(fixture, run, 'echo > mine');
  fixture.sh('git branch idea "$(git commit-tree -m Idea "HEAD^{tree}")"; echo 2 >> one; git stash -q', run.workdir);
  await fixture.runs.discard(run);
  const subjects = fixture.git('for-each-ref', '--format=%(subject)', 'refs/reins-kept');
  expect(subjects).toMatch(/^Mine\nIdea\nWIP on/);
});

test('the suggested conflict resolution command also works after a rewind', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('cat "$TEST_ROOT/content" > one || echo first > one'));
  commitOnBranch(fixture, run, 'echo mine > one');
  writeFiles(fixture.base, { content: 'second\n' });
  await fixture.rewind(run, 'p1');
  const { message } = await fixture.runs.merge({ id: run.id }).catch((error) => error);
  commitOnBranch(fixture, run, `${/git merge \S+$/.exec(message)[0]} || echo both > one`);
  await fixture.runs.merge({ id: run.id });
  expect(fixture.read('one')).toBe('both\n');
});

test('a secret that was pushed stays flagged, and one that the user removed no longer blocks a push', async () => {
  const { fixture } = await createProjectWithGitState();
  fixture.write({ '.env': `PAYMENTS_KEY=${randomBytes(20).toString('hex')}` });
  const commitSecretCommand = 'cp .env settings; git add settings; git commit -qm Leak';
  const createPushPhase = (prefix, branch) => ({
    id: 'push',
    // This PATH bypasses the git wrapper, which would refuse the push.
    run: `${prefix}; PATH=/usr/bin:/bin git push -q origin HEAD:refs/heads/${branch}; rm -f settings`,
    allowPush: true,
  });
  const pushedRun = await fixture.run({ copy: '.env', phases: [createPushPhase(commitSecretCommand, 'leaked')] });
  expect(pushedRun.flags).toMatchObject([{ kind: 'secret-committed' }]);

  const blockedRun = await fixture.run({
    copy: '.env',
    phases: [{ id: 'leak', run: commitSecretCommand }, createPushPhase('true', 'clean')],
  });
  fixture.sh('rm settings', blockedRun.workdir);
  expect(await fixture.resume(blockedRun)).toMatchObject({ status: 'succeeded', flags: [] });
  expect(fixture.git('-C', '../origin.git', 'log', '-p', 'clean')).not.toContain('PAYMENTS_KEY');
});

test("a rewind requires confirmation to revert the user's commit to the branch", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start(createCommandPhases(`echo 1 > one; ${blockOnBarrier('commit')}`));
  await fixture.waitForBarrier('commit');
  commitOnBranch(fixture, run, 'echo > mine');
  fixture.releaseBarrier('commit');
  await fixture.waitUntilInactive(run);
  await expect(fixture.runs.rewind({ id: run.id, phase: 'p1' })).rejects.toThrow(/mine.*commits of your own/);
});

test.each([false, true])(
  'commits to the branch in both the repository and the worktree are shown and merged (cleaned: %s)',
  async (isCleaned) => {
    const fixture = await createEngineFixture();
    const run = await fixture.run([{ id: 'a', run: 'echo 1 > one', check: 'true' }]);
    commitOnBranch(fixture, run, 'echo > mine');
    fixture.sh('echo > committed; git add -A; git commit -qm Worktree; echo > edited', run.workdir);
    if (isCleaned) await fixture.api.worktrees.clean({ all: true });
    const expectedFiles = ['committed', 'edited', 'mine', 'one'];
    const runDetails = await fixture.runs.show(run);
    expect([runDetails.checked, runDetails.size.files, listFilesInPatch(await fixture.runs.diff(run))]).toEqual([
      false,
      4,
      expectedFiles,
    ]);
    await fixture.runs.merge({ id: run.id, reviewedTip: runDetails.tip });
    expect([listFilesAtRef(fixture, 'main'), fixture.git('branch')]).toEqual([
      ['README.md', ...expectedFiles],
      '* main',
    ]);
  },
);

test("a commit that conflicts with the run's changes is preserved, and the merge error suggests a resolution command", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start(createCommandPhases(`echo run > one; ${blockOnBarrier('commit')}`));
  await fixture.waitForBarrier('commit');
  commitOnBranch(fixture, run, 'echo mine > one');
  fixture.releaseBarrier('commit');
  await fixture.waitUntilInactive(run);
  const { message } = await fixture.runs.merge({ id: run.id }).catch((error) => error);
  const [, suggestedCommand] = /conflict with the run's work in one.*run: (git merge \S+)/.exec(message);
  commitOnBranch(fixture, run, `${suggestedCommand} || echo both > one`);
  await fixture.runs.merge({ id: run.id });
  expect(fixture.read('one')).toBe('both\n');
});

test('a branch that the user has checked out is not moved, and loses no work', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start(createCommandPhases(`echo 1 > one; ${blockOnBarrier('switch')}`));
  await fixture.waitForBarrier('switch');
  fixture.git('switch', '-q', run.branch);
  fixture.releaseBarrier('switch');
  await fixture.waitUntilInactive(run);
  expect(fixture.git('status', '--porcelain')).toBe('');
  await fixture.api.worktrees.clean({ all: true });
  fixture.git('switch', '-q', 'main');
  await fixture.runs.merge({ id: run.id });
  expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'one']);
});

test('a stash entry and a branch created in the worktree are preserved after its removal', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(createCommandPhases('echo 1 > one'));
  fixture.sh(
    `git switch -qc idea; echo > idea; git add -A; git commit -qm Idea; git switch -q -
    echo stashed >> one; git stash -q`,
    run.workdir,
  );
  const { notes } = await fixture.runs.merge({ id: run.id });
  await fixture.api.worktrees.clean({ all: true });
  fixture.git('gc', '-q', '--prune=now');
  const [branch, stashRef] = fixture.git('for-each-ref', '--format=%(refname)', 'refs/reins-kept').split('\n');
  expect([listFilesAtRef(fixture, branch).includes('idea'), fixture.git('show', `${stashRef}:one`)]).toEqual([
    true,
    '1\nstashed',
  ]);
  expect(notes.join()).toContain(branch);
});
