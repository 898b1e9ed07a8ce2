import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { createCommandPhases, installGitHook } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, replySequence } from '../../../test/script.ts';

const SCRATCH_HOME_TEST = `(export HOME="$(mktemp -d "$TEST_ROOT/scratch.XXXXXX")"; test -z "$(git config user.name)" &&
  git config --global user.name Scratch && test "$(git config user.name)" = Scratch && grep -q Scratch "$HOME/.gitconfig")`;

test.each([false, true])("global config writes don't reach the user's file (inPlace: %s)", async (inPlace) => {
  const fixture = await createEngineFixture();
  const original = fixture.read('.gitconfig', fixture.env.HOME);
  installGitHook(fixture, 'post-commit', 'git config --global from.hook 1');
  const write = (key) => `git config --global from.${key} 1`;
  const run = `set -e; ${write('command')}; PATH=/usr/bin:/bin ${write('path')}; git commit -q --allow-empty -m Empty`;
  const check = `${write('check')} && git config from.command && git config from.path && git config --global from.hook`;
  const { status } = await fixture.run({ setup: write('setup'), phases: [{ id: 'a', run, check }] }, { inPlace });
  expect([status, fixture.read('.gitconfig', fixture.env.HOME)]).toEqual(['succeeded', original]);
});

test("a scratch HOME has its own global config, also when the phase's CLAUDE_ENV_FILE reorders PATH", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('sh "$OWN_SCRIPT" && echo 1 > one')) });
  writeFiles(fixture.base, {
    'test.sh': SCRATCH_HOME_TEST,
    'env.sh': 'PATH=/usr/bin:$PATH OWN_SCRIPT=$TEST_ROOT/test.sh',
  });
  const env = { CLAUDE_ENV_FILE: join(fixture.base, 'env.sh') };
  const run = await fixture.run([{ id: 'a', prompt: 'Go', env, check: `test -e one && ${SCRATCH_HOME_TEST}` }]);
  expect(run.status).toBe('succeeded');
});

test("a run reads the user's global config as it changes, with includes and the XDG file", async () => {
  const fixture = await createEngineFixture({ env: ({ TEST_ROOT }) => ({ XDG_CONFIG_HOME: join(TEST_ROOT, 'xdg') }) });
  writeFiles(fixture.base, { 'xdg/git/config': '[from]\nxdg = 1\n', 'home/work': '[from]\ninclude = 2\n' });
  fixture.git('config', '--global', `includeIf.gitdir:${fixture.project}/.path`, 'work');
  const run = await fixture.start(
    createCommandPhases(`git config --global from.run 0; mkdir "$TEST_ROOT/empty"; HOME="$TEST_ROOT/empty" git config --global from.xdg 1
      ${blockOnBarrier('edit')}
      { for key in xdg include user; do git config from.$key; done; git config --global user.name; } > "$TEST_ROOT/values"`),
  );
  await fixture.waitForBarrier('edit');
  fixture.git('config', '--global', 'from.user', '3');
  fixture.releaseBarrier('edit');
  await fixture.waitUntilInactive(run);
  expect(fixture.read('values', fixture.base)).toBe('1\n2\n3\nTest\n');
  expect([fixture.git('config', 'from.user'), fixture.read('../xdg/git/config')]).toEqual(['3', '[from]\nxdg = 1\n']);
});

test("the user's GIT_CONFIG_GLOBAL is read and not written, and a command's own is left alone", async () => {
  const fixture = await createEngineFixture({
    env: ({ TEST_ROOT }) => ({ GIT_CONFIG_GLOBAL: join(TEST_ROOT, 'home/.gitconfig') }),
  });
  const original = fixture.read('../home/.gitconfig');
  const run = await fixture.run(
    createCommandPhases(`set -e; HOME=/nonexistent git config --global from.run 1; test "$(git config user.name)" = Test
      GIT_CONFIG_GLOBAL="$TEST_ROOT/own" git config --global from.own 1; grep own "$TEST_ROOT/own"`),
  );
  expect([run.status, fixture.read('../home/.gitconfig')]).toEqual(['succeeded', original]);
});

test("a project's own wrapper around git doesn't recurse", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases(`set -e; mkdir spy linked; printf '#!/bin/sh\\necho >> calls; exec "%s" "$@"' "$(command -v git)" > spy/git
      chmod +x spy/git; PATH="$PWD/spy:$PATH" timeout 20 git status; test "$(wc -l < calls)" = 1
      ln -s "$(command -v git)" linked/git; timeout 20 env PATH="$PWD/linked" git status`),
  );
  expect(run.status).toBe('succeeded');
});

async function createPushFixture(options?) {
  const fixture = await createEngineFixture(options);
  fixture.sh(`git init -q --bare -b main "$TEST_ROOT/origin.git"; git remote add origin "$TEST_ROOT/origin.git"
    git push -qu origin main; echo .env >> .git/info/exclude`);
  fixture.write({ '.env': `PAYMENTS_KEY=${randomBytes(20).toString('hex')}` });
  const isLeaked = () => fixture.git('-C', '../origin.git', 'log', '--all', '-p').includes('PAYMENTS_KEY');
  return { fixture, isLeaked };
}

const LEAK = 'cp "$REINS_CHECKOUT/.env" settings; git add settings; git commit -qm Leak';

test.each([false, true])('no push carries a secret that its own command commits (inPlace: %s)', async (inPlace) => {
  const { fixture, isLeaked } = await createPushFixture();
  const run = `git config alias.publish '!git push origin HEAD:refs/heads/alias'; git switch -q main; ${LEAK}
    git push origin main; git -C . push --no-verify origin HEAD:refs/heads/unverified; git publish
    git tag -am Tag v1; git reset -q --hard HEAD~1; git push --tags origin
    git clone -q "$TEST_ROOT/origin.git" "$TEST_ROOT/clone"; cd "$TEST_ROOT/clone"; ${LEAK}; git push 2> "$TEST_ROOT/error"`;
  await fixture.run([{ id: 'a', run, allowPush: true }], { inPlace });
  expect(isLeaked()).toBe(false);
  expect(fixture.read('../error')).toMatch(/it would carry a secret\. settings in commit \w+ matches PAYMENTS_KEY/);
});

test('a refused push goes through once the user has accepted the secret', async () => {
  const { fixture, isLeaked } = await createPushFixture();
  const command = `cd "$(mktemp -d "$TEST_ROOT/site.XXXXXX")"; git init -q; ${LEAK}; git push "$TEST_ROOT/origin.git" HEAD:refs/heads/site`;
  const run = await fixture.run([{ id: 'a', run: command, allowPush: true }]);
  expect([run.reason, isLeaked()]).toEqual(['secret', false]);
  const { status } = await fixture.waitUntilInactive(await fixture.runs.approve(run));
  expect([status, isLeaked()]).toEqual(['succeeded', true]);
});

test("an agent's single command can't commit a secret and push it", async () => {
  const script = replySequence(callBash(`${LEAK}; git push -q origin HEAD:refs/heads/leaked`));
  const { fixture, isLeaked } = await createPushFixture({ script });
  await fixture.run([{ id: 'a', prompt: 'Go', allowPush: true, attempts: 1 }]);
  expect([isLeaked(), fixture.requests.at(-1).promptText]).toEqual([false, expect.stringContaining('carry a secret')]);
});

test("a permitted push runs the project's hooks, and a test's temporary repositories aren't scanned", async () => {
  const { fixture } = await createPushFixture();
  installGitHook(
    fixture,
    'pre-push',
    'read -r ref id remote_ref rest; echo "$1 $remote_ref" >> "$TEST_ROOT/hooks"; test $remote_ref != refs/heads/vetoed',
  );
  installGitHook(fixture, 'pre-commit', 'echo commit >> "$TEST_ROOT/hooks"');
  const run = `set -e; git -c alias.save='commit -q --allow-empty -m Save' save; git push -q origin HEAD:refs/heads/one
    git push -q origin HEAD:refs/heads/vetoed || true; git push -q --no-verify origin HEAD:refs/heads/two :one
    git init -q --bare "$TEST_ROOT/test.git"; git init -q "$TEST_ROOT/test"; cd "$TEST_ROOT/test"; ${LEAK}; git push -q ../test.git HEAD`;
  const { status } = await fixture.run([{ id: 'a', run, allowPush: true }]);
  const branches = fixture.git('-C', '../origin.git', 'branch', '--format=%(refname:short)');
  expect([status, branches]).toEqual(['succeeded', 'main\ntwo']);
  expect(fixture.read('../hooks')).toBe('commit\norigin refs/heads/one\norigin refs/heads/vetoed\n');
});

test('the error of a blocked push names the cause and allowPush', async () => {
  const { fixture } = await createPushFixture();
  await fixture.run(createCommandPhases('! git push origin HEAD:refs/heads/blocked 2> "$TEST_ROOT/error"'));
  expect(fixture.read('../error')).toMatch(/^Reins blocked this push, because the phase doesn't have allowPush: true/);
});

test("a push from a project's hook is scanned too", async () => {
  const { fixture, isLeaked } = await createPushFixture();
  installGitHook(fixture, 'post-commit', 'git push -q origin HEAD:refs/heads/hook 2> "$TEST_ROOT/error"');
  await fixture.run([{ id: 'a', run: LEAK, allowPush: true }]);
  expect([isLeaked(), fixture.read('../error')]).toEqual([false, expect.stringContaining('carry a secret')]);
});

test('a push is refused if the hooks that scan it are gone', async () => {
  const { fixture, isLeaked } = await createPushFixture();
  const run = `rm -r "$REINS_PUSH_GUARD"; ${LEAK}; git push origin HEAD:refs/heads/a 2> "$TEST_ROOT/error"`;
  await fixture.run([{ id: 'a', run, allowPush: true }]);
  expect([isLeaked(), fixture.read('../error')]).toEqual([false, expect.stringContaining('scan for secrets')]);
});
