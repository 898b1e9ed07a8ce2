/** @module-tag long */

import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import { addSubmodule, createCommandPhases, getCheckoutState, listFilesInPatch } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, countOccurrences, replySequence, replyWithText } from '../../../test/script.ts';

async function setupSubmodule(options) {
  const fixture = await createEngineFixture(options);
  addSubmodule(fixture);
  return fixture;
}

const INITIAL_CONTENT = 'one\ntwo\nthree\nfour\n';

test("a submodule is populated from the checkout's objects, and its edits are shown and merged", async () => {
  const fixture = await setupSubmodule();
  rmSync(join(fixture.base, 'library'), { recursive: true });
  const initialState = getCheckoutState(fixture);
  const run = await fixture.run({
    setup: 'git submodule update --init',
    phases: createCommandPhases(
      'echo five >> lib/code',
      'cd lib; echo > new; git add new; git commit -qm inner; echo six >> code',
    ),
  });
  expect([getCheckoutState(fixture), run.flags, fixture.git('-C', 'lib', 'status', '--porcelain')]).toEqual([
    initialState,
    [],
    '',
  ]);
  expect(listFilesInPatch(await fixture.runs.diff(run))).toEqual(['lib', 'lib/code', 'lib/new']);
  expect((await fixture.runs.diff({ id: run.id, phase: 'p1' })).patch).toMatch(/\+five\n$/);

  const { notes } = await fixture.runs.merge(run);
  expect([notes, existsSync(run.workdir)]).toEqual([[expect.stringContaining('Push them before you push')], false]);
  await fixture.runs.delete({ id: run.id });
  fixture.sh(
    'cd lib; git checkout -q main; git reflog expire --expire=now --all; git gc -q --prune=now; cd ..; git submodule update',
  );
  expect([fixture.read('lib/code'), fixture.git('status', '--porcelain')]).toEqual([
    `${INITIAL_CONTENT}five\nsix\n`,
    '',
  ]);
  expect(fixture.git('-C', 'lib', 'log', '--format=%s')).toContain('inner');
});

test('a nested submodule is also populated, shown and merged', async () => {
  const fixture = await setupSubmodule();
  fixture.sh(
    'cd lib; git submodule -q add "$TEST_ROOT/library" deep; git commit -qm deep; cd ..; git commit -qam deep',
  );
  const run = await fixture.run(createCommandPhases('echo five >> lib/deep/code'));
  expect(listFilesInPatch(await fixture.runs.diff(run))).toContain('lib/deep/code');
  await fixture.runs.merge(run);
  expect([fixture.read('lib/deep/code'), fixture.git('status', '--porcelain')]).toEqual([
    `${INITIAL_CONTENT}five\n`,
    '',
  ]);
});

test("a submodule missing from the checkout is fetched, and a merge that can't transfer its commits is rejected", async () => {
  const fixture = await setupSubmodule();
  fixture.sh(
    'git config -f .gitmodules submodule.lib.url ../library; git commit -qam relative; git submodule -q deinit lib; rm -rf .git/modules',
  );
  const run = await fixture.run(createCommandPhases('grep one lib/code; echo five >> lib/code'));
  const initialState = getCheckoutState(fixture);
  await expect(fixture.runs.merge(run)).rejects.toThrow(/only this run has commit.*git submodule update --init/);
  await fixture.api.worktrees.clean({ all: true });
  expect([getCheckoutState(fixture), existsSync(run.workdir)]).toEqual([initialState, false]);
  fixture.git('submodule', 'update', '--init');
  await fixture.runs.merge(run);
  expect(fixture.read('lib/code')).toBe(`${INITIAL_CONTENT}five\n`);
});

test('files in a submodule that could not be populated fail the attempt, and are never deleted', async () => {
  const fixture = await setupSubmodule();
  fixture.sh('git submodule -q deinit lib; rm -rf .git/modules "$TEST_ROOT/library"');
  const run = await fixture.run(createCommandPhases('echo > one; echo mine > lib/code'));
  expect(countOccurrences(JSON.stringify(await fixture.getTranscript(run)), 'lib could not be checked out')).toBe(1);
  expect(run.message).toContain('The submodule lib is not checked out');
  await fixture.runs.stop(run);
  expect((await fixture.runs.merge(run)).notes).toEqual([
    expect.stringContaining('the files in the empty submodule lib'),
  ]);
  expect(fixture.read('lib/code', run.workdir)).toBe('mine\n');
});

test("rejects a merge that would overwrite the user's submodule edit, and a pull request that references an unpushed submodule commit", async () => {
  const fixture = await setupSubmodule();
  await mockGitHub(fixture, []);
  const run = await fixture.run(createCommandPhases('echo five >> lib/code'));
  fixture.write({ 'lib/code': 'mine' });
  await expect(fixture.runs.merge(run)).rejects.toThrow('overwrite uncommitted work in lib/code');
  const { message } = await fixture.runs.pullRequest({ id: run.id }).catch((error) => error);
  const [, directory, pushCommand] = /no remote has commit.* In (.*), run: (.*)$/.exec(message);
  fixture.sh(pushCommand, directory);
  expect([(await fixture.runs.pullRequest({ id: run.id })).url, fixture.read('lib/code')]).toEqual([
    expect.stringContaining('/pull/1'),
    'mine',
  ]);
});

test.each([false, true])('a rewind and a guard apply inside a submodule (in place: %s)', async (inPlace) => {
  const fixture = await setupSubmodule({ script: replySequence(callBash('echo > lib/code; echo > lib/fine')) });
  const firstCommand = `if [ -f "$TEST_ROOT/second" ]; then ${blockOnBarrier('a')}; fi; echo five >> lib/code`;
  const run = await fixture.run(
    [...createCommandPhases(firstCommand), { id: 'b', prompt: 'Go', protect: 'lib/code', attempts: 1 }],
    {
      inPlace,
    },
  );
  const readSubmoduleFiles = () => ['lib/code', 'lib/fine'].map((file) => fixture.read(file, run.workdir));
  expect([run.message, ...readSubmoduleFiles()]).toEqual([
    expect.stringContaining('lib/code is protected'),
    `${INITIAL_CONTENT}five\n`,
    '\n',
  ]);
  fixture.releaseBarrier('second');
  await fixture.runs.rewind({ id: run.id, phase: 'p1' });
  await fixture.waitForBarrier('a');
  expect([...readSubmoduleFiles(), fixture.git('-C', run.workdir, 'status', '--porcelain')]).toEqual([
    INITIAL_CONTENT,
    undefined,
    '',
  ]);
});

test.each(['git -C lib checkout -q main', 'rm lib/.git; echo six >> lib/code'])(
  'completed work in a submodule is preserved after `%s`',
  async (destructiveCommand) => {
    const fixture = await setupSubmodule();
    const run = await fixture.run(createCommandPhases('echo five >> lib/code', destructiveCommand));
    expect((await fixture.runs.diff(run)).patch).toContain('+five');
    expect(run.status).toBe(destructiveCommand.includes('checkout') ? 'blocked' : 'succeeded');
  },
);

const createEachPhases = (edits) => [
  {
    id: 'fan',
    each: {
      items: edits.map((edit, index) => ({ id: `i${index}`, edit })),
      phases: [{ id: 'a', run: 'sed -i "$EDIT" lib/code', env: { EDIT: '{{ item.edit }}' } }],
    },
  },
];

test.each([false, true])(
  'parallel items that edit one submodule are merged inside it (in place: %s)',
  async (inPlace) => {
    const fixture = await setupSubmodule();
    const run = await fixture.run(createEachPhases(['s/one/1/', 's/four/4/']), { inPlace });
    if (!inPlace) await fixture.runs.merge(run);
    expect([run.status, fixture.read('lib/code'), fixture.requests]).toEqual(['succeeded', '1\ntwo\nthree\n4\n', []]);
  },
);

test('a submodule conflict is unresolved until the submodule contains both commits', async () => {
  const resolveConflict = ({ promptText }) =>
    callBash(
      `cd lib; git merge ${/lacks commit (\w+)/.exec(promptText)[1]}; sed -i '/^[<=>]/d' code; git commit -qam both`,
    );
  const fixture = await setupSubmodule({ script: replySequence(replyWithText('Nothing to do.'), resolveConflict) });
  const run = await fixture.run(createEachPhases(['s/one/a/', 's/one/b/']));
  expect(fixture.requests[1].latest).toContain('merge that inside it');
  await fixture.runs.merge(run);
  expect(fixture.read('lib/code').split('\n').slice(0, 2).sort()).toEqual(['a', 'b']);
});

test('a submodule that the agent adds is merged as a submodule', async () => {
  const fixture = await setupSubmodule();
  const run = await fixture.run(createCommandPhases('git submodule -q add "$TEST_ROOT/library" vendor'));
  expect((await fixture.runs.merge(run)).notes).toEqual([expect.stringContaining('git submodule update --init')]);
  fixture.git('submodule', 'update', '--init');
  expect(fixture.read('vendor/code')).toBe(INITIAL_CONTENT);
});

test.each([
  ['merge', (fixture, { id }) => fixture.runs.merge({ id })],
  ['delete', (fixture, { id }) => fixture.runs.delete({ id })],
  ['discard', (fixture, { id }) => fixture.runs.discard({ id })],
])("after a manual merge, %s preserves the submodule commit in the user's repository", async (_, finishRun) => {
  const fixture = await setupSubmodule();
  const run = await fixture.run(createCommandPhases('echo five >> lib/code'));
  fixture.git('merge', '-q', run.branch);
  await finishRun(fixture, run);
  await fixture.api.worktrees.clean({ all: true });
  fixture.sh('git -C lib gc -q --prune=now; git submodule update');
  expect(fixture.read('lib/code')).toBe(`${INITIAL_CONTENT}five\n`);
});

test.each(['git stash -q', 'git checkout -qb side; git commit -qam side; git checkout -q --detach HEAD~'])(
  'work saved by `%s` in a submodule is preserved and reported',
  async (gitCommand) => {
    const fixture = await setupSubmodule();
    const run = await fixture.run(createCommandPhases(`echo > one; cd lib; echo precious >> code; ${gitCommand}`));
    expect((await fixture.runs.merge(run)).notes).toEqual([
      expect.stringContaining('a branch or a stash in the submodule lib'),
    ]);
    await fixture.api.worktrees.clean({ all: true });
    expect(fixture.git('-C', join(run.workdir, 'lib'), 'log', '--all', '-p', '-m')).toContain('+precious');
  },
);

test('uncommitted changes in a submodule are included and merged back', async () => {
  const fixture = await setupSubmodule();
  fixture.sh('git -C lib branch unpushed $(git -C lib commit-tree -m own HEAD^{tree}); echo five >> lib/code');
  const run = await fixture.run(createCommandPhases('echo six >> lib/code'), { includeChanges: true });
  await fixture.runs.merge(run);
  expect([fixture.read('lib/code'), fixture.git('status', '--porcelain'), existsSync(run.workdir)]).toEqual([
    `${INITIAL_CONTENT}five\nsix\n`,
    '',
    false,
  ]);
});

test("a squash does not commit the user's staged submodule update", async () => {
  const fixture = await setupSubmodule();
  const { id } = await fixture.run(createCommandPhases('echo > one'));
  fixture.sh('git -C lib commit -q --allow-empty -m newer; git add lib');
  await expect(fixture.runs.merge({ id, squash: true })).rejects.toThrow('lib is staged');
});

test('a merge that replaces a submodule with plain files suggests `git submodule deinit`', async () => {
  const fixture = await setupSubmodule();
  const { id } = await fixture.run(
    createCommandPhases('git rm -q --cached lib; git rm -q .gitmodules; rm lib/.git; git add lib/code'),
  );
  await expect(fixture.runs.merge({ id })).rejects.toThrow('git submodule deinit');
  fixture.git('submodule', 'deinit', 'lib');
  await fixture.runs.merge({ id });
  expect(fixture.git('ls-files')).toBe('README.md\nlib/code');
});
