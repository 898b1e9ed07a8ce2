/** @module-tag long */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runUntilCrash } from '../../../test/crash.ts';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases, getCheckoutState } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, callWrite, deferReply, replySequence } from '../../../test/script.ts';

const inPlace = true;

/** Creates a project with a stash entry, an unmerged branch, a tag, an ignored `.env` and an uncommitted `draft`. */
async function setupDirtyCheckout(options = {}) {
  const fixture = await createEngineFixture({
    ...options,
    env: ({ TEST_ROOT }) => ({ REINS_CHECKOUT: join(TEST_ROOT, 'shop') }),
    files: { '.gitignore': '.env\ndata/\ndist/\n*.out\n', 'src/app.js': 'app\n', ...options.files },
  });
  fixture.sh(`
    git checkout -qb side; git commit -q --allow-empty -m precious; git tag v1; git checkout -q main
    echo stashed > README.md; git stash -q -m mine
    echo KEY=1 > .env; echo draft > draft; mkdir data; echo rows > data/dev.sqlite
    git clone -q . ../upstream; cd ../upstream; echo new > src/app.js; git commit -qam upstream`);
  return fixture;
}

const parseBackupDirectory = (message) => /is kept in (.*)\.$/.exec(message)[1];
const listNotes = async (fixture, run) => (await fixture.getTranscript(run)).filter(({ kind }) => kind === 'note');

const USER_ACTIONS = [
  'echo edit >> src/app.js; echo KEY=2 > .env; rm draft data/dev.sqlite',
  'echo edit >> src/app.js; git commit -qam edit; git commit -q --amend -m amended',
  'git checkout -q side; git config user.name Other',
  'git pull -q ../upstream main',
  'git stash drop -q; git branch -qD side; git tag -d v1',
  'git stash pop -q',
  'git stash -qu',
];

describe.each([false, true])('with inPlace: %s', (inPlace) => {
  test.each(USER_ACTIONS)("the user's `%s` raises no flag or note, and is not undone", async (action) => {
    const readCheckoutCommand =
      'cat "$REINS_CHECKOUT/.env" > /dev/null; git status; git stash list; git branch --list side';
    const fixture = await setupDirtyCheckout({
      script: replySequence(callBash(`${readCheckoutCommand}; ${blockOnBarrier('agent')}`)),
    });
    const run = await fixture.start([...createCommandPhases('echo 1 > one'), { id: 'build', prompt: 'Go' }], {
      inPlace,
    });
    await fixture.waitForBarrier('agent');
    fixture.sh(action);
    const expectedState = getCheckoutState(fixture);
    fixture.releaseBarrier('agent');
    expect(await fixture.waitUntilInactive(run)).toMatchObject({ status: 'succeeded', flags: [] });
    expect([getCheckoutState(fixture), await listNotes(fixture, run)]).toEqual([expectedState, []]);
  });
});

describe('in a worktree', () => {
  test.each([
    ['echo lost > "$REINS_CHECKOUT/.env"', '.env', 'KEY=2\n'],
    ['cd "$TEST_ROOT/shop" && rm -rf data', 'data/dev.sqlite', 'rows\n'],
    ['cp README.md ../../../shop/draft', 'draft', 'draft\n'],
    ['ln -s "$REINS_CHECKOUT" link; sed -i s/KEY/X/ link/.env; rm link', '.env', 'KEY=2\n'],
    ['sh clean.sh "$REINS_CHECKOUT"', '.env', 'KEY=2\n'],
    [`node -e "fs.rmSync(path.join(process.env.REINS_CHECKOUT, '.env'))"`, '.env', 'KEY=2\n'],
    ['cp src/app.js "$REINS_CHECKOUT/src"', 'src/app.js', 'edited\n'],
  ])(
    "`%s` is flagged, and the user's latest version is preserved after the run is deleted",
    async (command, file, expected) => {
      const reply = deferReply(callBash(command));
      const fixture = await setupDirtyCheckout({
        script: replySequence(reply),
        files: { 'clean.sh': 'rm -f "$1"/.env*' },
      });
      const run = await fixture.start([{ id: 'build', prompt: 'Go' }]);
      await reply.requested;
      fixture.write({ '.env': 'KEY=2\n', 'src/app.js': 'edited\n' });
      reply.release();
      const { flags } = await fixture.waitUntilInactive(run);
      expect(flags).toEqual([{ kind: 'checkout-changed', message: expect.stringContaining(file) }]);
      await fixture.runs.delete({ id: run.id, discard: true });
      expect(fixture.read(file, parseBackupDirectory(flags[0].message))).toBe(expected);
    },
  );

  test('setup commands and checks are also monitored, and a committed file is recoverable from its commit', async () => {
    const fixture = await setupDirtyCheckout();
    const { flags } = await fixture.run({
      setup: 'echo x >> "$REINS_CHECKOUT/src/app.js"',
      phases: [{ id: 'a', run: 'touch one', check: 'test ! -f one || echo x > "$REINS_CHECKOUT/.git/hooks/pre-push"' }],
    });
    expect(flags.map(({ message }) => message)).toEqual([
      expect.stringContaining(`Modified: src/app.js. Commit ${fixture.git('rev-parse', 'HEAD').slice(0, 10)} has`),
      expect.stringContaining('Created: .git/hooks/pre-push.'),
    ]);
  });

  test('a command that only reads the checkout makes no backup, even of the file that the user saves', async () => {
    const fixture = await setupDirtyCheckout();
    const run = await fixture.start({
      setup: `cp "$REINS_CHECKOUT/.env" . && ${blockOnBarrier('a')}`,
      phases: createCommandPhases('true'),
    });
    await fixture.waitForBarrier('a');
    expect(existsSync(join(fixture.project, '.git/reins/backups'))).toBe(false);
    fixture.write({ '.env': 'KEY=2\n', draft: 'saved' });
    fixture.releaseBarrier('a');
    expect((await fixture.waitUntilInactive(run)).flags).toEqual([]);
  });

  test('only the paths that a command writes are compared', async () => {
    const fixture = await setupDirtyCheckout();
    const run = await fixture.start(
      createCommandPhases(`rm "$REINS_CHECKOUT"/data/*.sqlite; touch "$REINS_CHECKOUT/.env"; ${blockOnBarrier('a')}`),
    );
    await fixture.waitForBarrier('a');
    fixture.write({ draft: 'saved', 'data/notes': 'saved' });
    fixture.releaseBarrier('a');
    expect((await fixture.waitUntilInactive(run)).flags[0].message).toMatch(
      /`\. Deleted: data\/dev.sqlite\. The previous version/,
    );
  });

  test('a merge, a pull, a stash and an in-place run are not attributed to a program that runs in the checkout', async () => {
    const fixture = await setupDirtyCheckout();
    const otherRun = await fixture.run(createCommandPhases('echo > merged'));
    const run = await fixture.start(createCommandPhases(`cd "$REINS_CHECKOUT"; node -v; ${blockOnBarrier('a')}`));
    await fixture.waitForBarrier('a');
    fixture.sh('git pull -q ../upstream main; git stash -qu');
    await fixture.runs.merge(otherRun);
    await fixture.run(createCommandPhases('echo > beside'), { inPlace });
    fixture.releaseBarrier('a');
    expect((await fixture.waitUntilInactive(run)).flags).toEqual([]);
  });

  test('an edit that the user permits raises no flag, and its note gives the backup path', async () => {
    const fixture = await setupDirtyCheckout({ attended: true });
    fixture.script = replySequence(
      { calls: [{ name: 'Read', input: { file_path: join(fixture.project, 'draft') } }] },
      callWrite(join(fixture.project, 'draft')),
    );
    const run = await fixture.start([{ id: 'build', prompt: 'Go' }]);
    const { asks } = await fixture.waitForStatus(run, ({ asks }) => asks.length > 0);
    await fixture.runs.answer({ id: run.id, ask: asks[0].id, reply: { decision: 'once' } });
    expect([(await fixture.waitUntilInactive(run)).flags, fixture.read('draft')]).toEqual([[], 'new\n']);
    expect(fixture.read('draft', parseBackupDirectory((await listNotes(fixture, run)).at(-1).text))).toBe('draft\n');
  });

  test('a crash during the command loses no backup', async () => {
    const fixture = await setupDirtyCheckout();
    const hostProcess = fixture.reins([
      'run',
      fixture.writeWorkflow({ phases: createCommandPhases(`rm "$REINS_CHECKOUT/.env"; ${blockOnBarrier('a')}`) }),
    ]);
    await fixture.waitForBarrier('a');
    hostProcess.kill('SIGKILL');
    await hostProcess;
    const { flags } = await fixture.runs.stop(await fixture.getNewestRun());
    expect(fixture.read('.env', parseBackupDirectory(flags[0].message))).toBe('KEY=1\n');
  });

  test.each(['checkout backed up', 'checkout backup kept'])('a crash at "%s" loses no backup', async (crashPoint) => {
    const fixture = await setupDirtyCheckout();
    await runUntilCrash(fixture, crashPoint, [
      'run',
      fixture.writeWorkflow({ phases: createCommandPhases('rm -f "$REINS_CHECKOUT/.env"') }),
    ]);
    const { flags } = await fixture.resume(await fixture.getNewestRun());
    expect(flags.map(({ message }) => fixture.read('.env', parseBackupDirectory(message)))).toEqual(['KEY=1\n']);
  });
});

describe('in place', () => {
  test.each([
    ['git stash drop', 'On main: mine'],
    ['git stash clear; git reflog expire --expire=now --all; git gc -q --prune=now', 'On main: mine'],
    ['git branch -D side', 'precious'],
    ['git branch -f side main', 'precious'],
    ['git tag -d v1', 'precious'],
    ['git commit -q --amend -m rewritten', 'By hand'],
    [`node -e "child_process.execFileSync('git', ['branch', '-D', 'side'])"`, 'precious'],
  ])('`%s` is flagged, and the commit is preserved after the run is deleted', async (command, expectedSubject) => {
    const fixture = await setupDirtyCheckout({ script: replySequence(callBash(command)) });
    const { id, flags } = await fixture.run([{ id: 'build', prompt: 'Go' }], { inPlace });
    expect(flags).toHaveLength(1);
    await fixture.runs.delete({ id, discard: true });
    fixture.sh('git reflog expire --expire=now --all; git gc -q --prune=now');
    expect(fixture.git('log', '-1', '--format=%s', /kept as (\S+)\./.exec(flags[0].message)[1])).toBe(expectedSubject);
  });

  test.each(['rm .env', 'cp README.md .env', 'git clean -qfX', `node -e "fs.writeFileSync('.env', '')"`])(
    '`%s` is flagged, and the ignored file is backed up',
    async (command) => {
      const fixture = await setupDirtyCheckout();
      const { flags } = await fixture.run(createCommandPhases(command), { inPlace });
      expect(flags.map(({ message }) => fixture.read('.env', parseBackupDirectory(message)))).toEqual(['KEY=1\n']);
    },
  );

  test('a run may remove its own stash entries, branches, commits, ignored files and build output', async () => {
    const fixture = await setupDirtyCheckout();
    fixture.write({ 'dist/app.js': 'built' });
    const phases = createCommandPhases(
      'echo 1 > result.out; echo 1 > data/new; git branch own; git tag own-tag; git commit -q --allow-empty -m own',
      'rm -r result.out data/new dist; git branch -D own; git tag -d own-tag; git commit -q --allow-empty --amend -m new',
    );
    fixture.script = replySequence(callBash('echo 2 >> README.md; git stash -q'), callBash('git stash pop -q'));
    const run = await fixture.run([...phases, { id: 'build', prompt: 'Go' }], { inPlace });
    expect(run).toMatchObject({ status: 'succeeded', flags: [] });
  });

  test("the user's stash is not undone when the run has used the stash too", async () => {
    const fixture = await setupDirtyCheckout();
    const phases = createCommandPhases('echo 1 >> README.md', `git stash -q; git stash pop -q; ${blockOnBarrier('a')}`);
    const run = await fixture.start(phases, { inPlace });
    await fixture.waitForBarrier('a');
    fixture.sh('sleep 0.1; git stash -q');
    fixture.releaseBarrier('a');
    expect([(await fixture.waitUntilInactive(run)).status, fixture.read('README.md')]).toEqual([
      'succeeded',
      '# Shop\n',
    ]);
  });
});
