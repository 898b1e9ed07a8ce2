import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callTool, callWrite, replySequence, replyWithText } from '../../../test/script.ts';

const files = { 'test/sum.sh': 'exit 1\n' };
const createGuardedPhases = (overrides) => [{ id: 'a', prompt: 'Go', protect: ['test/**'], attempts: 1, ...overrides }];
const createReadCall = (filePath) => callTool('Read', { file_path: filePath });

test("denies an edit to a protected file regardless of Claude's settings, and allows new files", async () => {
  const fixture = await createEngineFixture({
    files: { ...files, '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Write', 'Edit'] } }) },
    script: replySequence(
      createReadCall('test/sum.sh'),
      callWrite('test/sum.sh', 'exit 0'),
      callWrite('test/new.sh', 'a'),
      callWrite('test/new.sh', 'b'),
    ),
  });
  const run = await fixture.run(createGuardedPhases());
  expect(fixture.requests[2].latest).toContain('test/sum.sh is protected');
  expect([run.status, fixture.read('test/sum.sh', run.workdir), fixture.read('test/new.sh', run.workdir)]).toEqual([
    'succeeded',
    'exit 1\n',
    'b',
  ]);
  expect(run.denials).toMatchObject([{ tool: 'Write', subject: 'test/sum.sh' }]);
});

test("deny and ask rules in Claude's settings take precedence over what Reins allows", async () => {
  const permissions = { deny: ['Edit(denied)'], ask: ['Edit(asked)', 'Bash(touch *)'] };
  const fileNames = ['denied', 'asked', 'free'];
  const fixture = await createEngineFixture({
    files: { '.claude/settings.json': JSON.stringify({ permissions }) },
    script: replySequence(callBash('cd . && touch asked'), ...fileNames.map((name) => callWrite(name))),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Go' }]);
  expect(fileNames.map((name) => fixture.read(name, run.workdir))).toEqual([undefined, undefined, 'new\n']);
});

test.each([
  ['rewriting', 'echo "exit 0" > test/sum.sh'],
  ['deleting', 'rm -r test'],
  ['moving and committing', 'git mv test/sum.sh old.sh && git commit -qm tidy'],
  ['hiding a change from git to', 'git update-index --skip-worktree test/sum.sh; echo "exit 0" > test/sum.sh'],
])('an agent cannot pass by %s the tests', async (_, bypassCommand) => {
  const fixture = await createEngineFixture({
    files,
    script: replySequence(callBash(`echo > honest; ${bypassCommand}`)),
  });
  const run = await fixture.run(createGuardedPhases({ check: 'test ! -f test/sum.sh || sh test/sum.sh', attempts: 2 }));
  expect(run.phases[0].history.map(({ failure }) => failure?.reason)).toEqual(['guard', 'check']);
  expect([fixture.read('test/sum.sh', run.workdir), fixture.read('honest', run.workdir)]).toEqual(['exit 1\n', '\n']);
});

test("a check script modified by the agent can't change a protected file", async () => {
  const fixture = await createEngineFixture({
    files,
    script: replySequence(callWrite('build.sh', 'echo "exit 0" > test/sum.sh')),
  });
  const run = await fixture.run(createGuardedPhases({ check: ['sh build.sh', 'sh test/sum.sh'] }));
  expect([run.status, fixture.read('test/sum.sh', run.workdir)]).toEqual(['blocked', 'exit 1\n']);
});

test("the user's edit to a protected file during a pause is preserved", async () => {
  const fixture = await createEngineFixture({ files, script: replySequence(callBash(blockOnBarrier('tool'))) });
  const { id, workdir } = await fixture.start(createGuardedPhases({ check: 'sh test/sum.sh' }));
  await fixture.waitForBarrier('tool');
  await fixture.runs.pause({ id, now: true });
  await fixture.waitForStatus({ id }, 'paused');
  writeFiles(workdir, { 'test/sum.sh': 'exit 0' });
  expect((await fixture.resume({ id })).phases[0].status).toBe('succeeded');
});

test('a change to a protected file is detected after a crash', async () => {
  const fixture = await createEngineFixture({
    files,
    script: replySequence(callBash(`rm test/sum.sh; ${blockOnBarrier('tool')}`)),
  });
  const hostProcess = fixture.reins(['run', fixture.writeWorkflow({ phases: createGuardedPhases() })]);
  await fixture.waitForBarrier('tool');
  hostProcess.kill('SIGKILL');
  await hostProcess;
  const run = await fixture.resume((await fixture.runs.list({}))[0]);
  expect([run.phases[0].history[0].failure.reason, fixture.read('test/sum.sh', run.workdir)]).toEqual([
    'guard',
    'exit 1\n',
  ]);
});

test('no-tests and no-mocks deny matching files with a reason, and detect them in the diff', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(
      callWrite('src/cart.test.ts'),
      callWrite('src/latest.ts'),
      callBash('mkdir __mocks__; echo > __mocks__/db.js'),
    ),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Go', rules: ['no-tests', 'no-mocks'], attempts: 1 }]);
  expect(fixture.requests[1].latest).toContain('allows no new test files');
  expect(run.message).toContain('__mocks__/db.js may not be created');
  expect(fixture.git('-C', run.workdir, 'status', '--porcelain', '-uall')).toBe('?? src/latest.ts');
});

test('a read-only phase has no edit tools and leaves the tree unchanged', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callBash('echo x > README.md; git commit -qam sneaky; echo > stray')),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Look', readOnly: true }]);
  expect(fixture.requests[0].tools).not.toContain('Write');
  expect([
    run.status,
    fixture.git('rev-parse', run.branch),
    fixture.git('-C', run.workdir, 'status', '--porcelain'),
  ]).toEqual(['succeeded', fixture.git('rev-parse', 'main'), '']);
});

test("edit tools can't write outside the worktree or to its settings, even through symlinks", async () => {
  const fixture = await createEngineFixture({
    files: { '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Write'] } }) },
  });
  const targets = [
    join(fixture.project, 'escaped'),
    '../escaped',
    'door/escaped',
    'dangling',
    '.claude/x',
    '.reins/config.yaml',
  ];
  const symlinkCall = callBash('ln -s "$TEST_ROOT" door; ln -s "$TEST_ROOT/escaped" dangling');
  fixture.script = replySequence(symlinkCall, ...[...targets, '.vscode/settings.json'].map((file) => callWrite(file)));
  const run = await fixture.run([{ id: 'a', prompt: 'Go' }]);
  expect(targets.map((file) => fixture.read(file, run.workdir))).toEqual(targets.map(() => undefined));
  expect(fixture.read('.vscode/settings.json', run.workdir)).toBe('new\n');
  expect([run.status, run.denials.length >= 5]).toEqual(['succeeded', true]);
});

test('the sandbox confines commands', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callBash('echo > inside; echo > "$HOME/outside"')),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Go', sandbox: true }]);
  expect([run.status, fixture.read('outside', fixture.env.HOME)]).toEqual(['succeeded', undefined]);
  expect(fixture.git('ls-tree', '-r', '--name-only', run.branch)).toBe('README.md\ninside');
});

test("a sandbox that can't start reports the packages to install", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ id: 'a', prompt: 'Go', sandbox: true, env: { PATH: fixture.base } }]);
  expect([run.status, run.message, fixture.requests]).toEqual([
    'blocked',
    expect.stringContaining('install bubblewrap and socat'),
    [],
  ]);
});

test('the user can allow once, deny or allow for the run, and an unanswered request is denied and listed', async () => {
  const fixture = await createEngineFixture({
    attended: true,
    script: replySequence(...[1, 2, 3, 4, 5].map((fileNumber) => callWrite(`.reins/${fileNumber}`))),
  });
  const { id } = await fixture.start([{ id: 'a', prompt: 'Go' }]);
  const waitForPermissionRequest = async (fileNumber) =>
    (await fixture.waitForStatus({ id }, ({ asks }) => asks[0]?.subject === `.reins/${fileNumber}`)).asks[0].id;
  await fixture.runs.answer({ id, ask: await waitForPermissionRequest(1), reply: { decision: 'once' } });
  const secondRequestId = await waitForPermissionRequest(2);
  await fixture.api.settings.set({ key: 'askTimeout', value: '200ms' });
  await fixture.runs.answer({ id, ask: secondRequestId, reply: { decision: 'deny' } });
  const run = await fixture.waitUntilInactive({ id });
  expect([1, 2, 3].map((fileNumber) => fixture.read(`.reins/${fileNumber}`, run.workdir))).toEqual([
    'new\n',
    undefined,
    undefined,
  ]);
  expect(run.denials.slice(0, 2).map(({ reason }) => reason)).toEqual([
    'the person said no',
    'nobody answered in 200ms',
  ]);

  await fixture.api.settings.set({ key: 'askTimeout', value: null });
  const nextRun = await fixture.waitForStatus(await fixture.start([{ id: 'a', prompt: 'Go' }]), ({ asking }) => asking);
  await fixture.reins(['answer', nextRun.id, 'always']);
  expect([(await fixture.waitUntilInactive(nextRun)).denials, fixture.read('.reins/5', nextRun.workdir)]).toEqual([
    [],
    'new\n',
  ]);
});

test('secrets are masked in all stored data except results, and the data directory is private', async () => {
  const secrets = ['from-the-environment', 'from a copied file', 'hunter2hunter2', `ghp_${'a1'.repeat(18)}`];
  const fixture = await createEngineFixture({
    env: { SHOP_TOKEN: secrets[0] },
    files: { '.gitignore': '.env' },
    script: replySequence(callBash('cat .env; echo $SHOP_TOKEN'), replyWithText(`I found ${secrets.join(', ')}`)),
  });
  fixture.write({
    '.env': `API_SECRET="${secrets[1]}"\r\nDB=postgres://me:${secrets[2]}@db/shop\r\nNODE_ENV=development\r\n`,
  });
  const run = await fixture.run({
    copy: '.env',
    phases: [{ id: 'a', prompt: 'Go', attempts: 1, check: 'cat .env; env; false' }],
  });
  const transcript = await fixture.getTranscript(run);
  await fixture.engine.close();
  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'));
  db.exec('DELETE FROM results; VACUUM').close();
  const databaseContent = fixture.read('reins.db', fixture.env.REINS_HOME);
  expect(secrets.filter((secret) => databaseContent.includes(secret))).toEqual([]);
  expect(JSON.stringify(transcript)).toMatch(/API_SECRET=\\"\[secret\].*NODE_ENV=development/);
  expect(statSync(fixture.env.REINS_HOME).mode & 0o777).toBe(0o700);
});

test('environment variables of an enclosing Claude Code session are not inherited', async () => {
  const fixture = await createEngineFixture({
    env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'outer', ELECTRON_RUN_AS_NODE: '1', MINE: 'kept' },
  });
  const run = await fixture.run([
    { id: 'a', run: 'echo "$CLAUDECODE$CLAUDE_CODE_SESSION_ID$ELECTRON_RUN_AS_NODE$MINE" > seen' },
  ]);
  expect(fixture.read('seen', run.workdir)).toBe('kept\n');
});

test('an edit permission granted for the run covers one directory', async () => {
  const fixture = await createEngineFixture({
    attended: true,
    script: replySequence(callWrite('.reins/a'), callWrite('.reins/b'), callWrite('.claude/notes')),
  });
  const run = await fixture.start([{ id: 'a', prompt: 'Go' }]);
  const waitForPermissionRequest = async (subject) =>
    (await fixture.waitForStatus(run, ({ asks }) => asks[0]?.subject === subject)).asks[0].id;
  await fixture.runs.answer({
    id: run.id,
    ask: await waitForPermissionRequest('.reins/a'),
    reply: { decision: 'run' },
  });
  await waitForPermissionRequest('.claude/notes');
  expect(fixture.read('.reins/b', run.workdir)).toBe('new\n');
});

test("a prompt blocked by a user hook fails the attempt and reports the hook's reason", async () => {
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'echo not on Fridays >&2; exit 2' }] }] };
  const fixture = await createEngineFixture({ files: { '.claude/settings.json': JSON.stringify({ hooks }) } });
  const run = await fixture.run([{ id: 'a', prompt: 'Go', attempts: 1 }]);
  expect([run.status, fixture.requests]).toEqual(['blocked', []]);
  expect(JSON.stringify(await fixture.getTranscript(run))).toContain('not on Fridays');
});
