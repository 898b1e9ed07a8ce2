import { createRouterClient } from '@orpc/server';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import { blockOnBarrier, callBash, replySequence, replyWithText, routeByLatestPrompt } from '../../../test/script.ts';
import { generateLinearToken, generateSecret } from '../../../test/secrets.ts';

const SECRET = generateSecret('scan');
const TOKEN = generateLinearToken('scan');
const REMOVAL_REQUEST = 'must not be committed';

async function setupProject({ files, ...options } = {}) {
  const fixture = await createEngineFixture({ files: { '.gitignore': '.env\n.mcp.json\n', ...files }, ...options });
  fixture.write({ '.env': `API_KEY=${SECRET}\nPOSTGRES_PASSWORD=postgres\n` });
  return Object.assign(fixture, {
    runPhases: (phases, overrides) => fixture.run({ copy: '.env', phases }, overrides),
    runCommand: (command, overrides) => fixture.run({ copy: '.env', phases: [{ id: 'a', run: command }] }, overrides),
    readHistory: (ref = 'main') => fixture.git('log', '-p', '-m', '--text', ref),
  });
}

const listFlagKinds = ({ flags }) => flags.map(({ kind }) => kind);

test('a development value that the run generated and copied to a dotenv file is not a secret', async () => {
  const fixture = await setupProject();
  const run = await fixture.runCommand('echo JWT_SECRET=super-secret-key > .env.example; cp .env.example .env.local');
  expect([run.status, run.flags]).toEqual(['succeeded', []]);
});

test('the agent is told to remove a secret, and its commit of it is not in the merged history', async () => {
  const fixture = await setupProject({
    script: routeByLatestPrompt({
      'Document it': [
        callBash(
          'touch a; git add a; git commit -m "Clean commit"; cp .env .env.example; git add -A; git commit -m Leak',
        ),
      ],
      [REMOVAL_REQUEST]: [callBash('echo API_KEY= > .env.example')],
    }),
  });
  const run = await fixture.runPhases([{ id: 'a', prompt: 'Document it', check: 'true' }]);
  expect(run.phases[0].history.map(({ failure }) => failure?.reason)).toEqual(['secret', undefined]);
  expect(run.phases[0].history[0].failure.message).toMatch(/\.env\.example.*API_KEY/);
  expect([run.checked, run.flags]).toEqual([true, []]);
  await fixture.runs.merge({ id: run.id });
  expect(fixture.readHistory()).not.toContain(SECRET);
  expect(fixture.readHistory()).toContain('Clean commit');
  expect(fixture.read('.env.example')).toBe('API_KEY=\n');
});

test.each([
  ['a later commit removes it', 'cp .env key; git add key; git commit -m Add; git rm key; git commit -m Remove'],
  ['it is in a commit message', 'git commit --allow-empty -m "Use $(cat .env)"'],
  ['it is in a known format', `echo ${TOKEN} > key; git add key; git commit -m Add; git rm key`],
  [
    'it is in a merge commit',
    'git merge --no-ff --no-commit $(git commit-tree -p HEAD -m Side HEAD^{tree}); cp .env key; git add key; git commit -m Merge; git rm key',
  ],
])("a secret that is only in the agent's commits is squashed out of the history when %s", async (_name, command) => {
  const fixture = await setupProject({
    script: replySequence(callBash(`${command}; touch cart`), replyWithText(`Adds a cart for ${TOKEN}.`)),
  });
  const run = await fixture.runPhases([{ id: 'a', prompt: 'Go' }]);
  await fixture.runs.merge({ id: run.id });
  expect([run.flags, fixture.read('cart')]).toEqual([[], '']);
  expect([SECRET, TOKEN].filter((secret) => fixture.readHistory().includes(secret))).toEqual([]);
});

test('a copied file that is staged in a merge commit is not in the merged history', async () => {
  const sideCommit = '$(git commit-tree -p HEAD -m Side HEAD^{tree})';
  const fixture = await setupProject({
    script: replySequence(
      callBash(`git merge --no-ff --no-commit ${sideCommit}; git add -f .mcp.json; git commit -m Merge; touch cart`),
    ),
  });
  fixture.write({ '.mcp.json': '{ "mcpServers": {} }' });
  await fixture.runs.merge({ id: (await fixture.runPhases([{ id: 'a', prompt: 'Go' }])).id });
  expect(fixture.read('cart')).toBe('');
  expect(fixture.readHistory()).not.toContain('mcpServers');
});

test('a secret blocks merge and push until the user accepts it, and a new finding requires a new acceptance', async () => {
  const fixture = await setupProject();
  await mockGitHub(fixture, []);
  const run = await fixture.runCommand('cp .env .env.example');
  const { id } = run;
  expect(listFlagKinds(run)).toEqual(['secret-committed']);
  expect(run.flags[0].message).toMatch(new RegExp(`\\.env\\.example.*${run.phases[0].commit.slice(0, 10)}`));
  expect(JSON.stringify(run)).not.toContain(SECRET);
  await expect(fixture.runs.merge({ id })).rejects.toThrow(/Nothing was merged.*\.env\.example/);
  await expect(fixture.runs.merge({ id, squash: true, into: 'main' })).rejects.toThrow('.env.example');
  await expect(fixture.runs.pullRequest({ id })).rejects.toThrow(/Nothing was pushed.*\.env\.example/);
  expect(fixture.git('-C', '../remote.git', 'log', '--all', '-p')).not.toContain(SECRET);

  const agentClient = createRouterClient(fixture.engine.router, { context: { client: 'editor' } });
  await expect(agentClient.runs.approve({ id })).rejects.toThrow('Only a user');
  await expect(fixture.runs.approve({ id, secrets: ['outdated'] })).rejects.toThrow('have changed');
  expect(await fixture.reins(['approve', id])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Accepted'),
  });
  expect((await fixture.runs.show({ id })).flags).toEqual([]);

  fixture.sh('echo more >> .env.example; cp .env second', run.workdir);
  await expect(fixture.runs.merge({ id })).rejects.toThrow(/^(?!.*example).*second/);
  await fixture.runs.approve({ id });
  await fixture.runs.merge({ id });
  expect(fixture.read('second')).toContain(SECRET);
});

test("the user's own commit of a secret blocks a merge, and a squash of clean files is allowed", async () => {
  const fixture = await setupProject();
  const { id, workdir } = await fixture.runCommand('touch cart');
  fixture.sh('cp .env key; git add key; git commit -m Add; git rm key; git commit -m Remove', workdir);
  await expect(fixture.runs.merge({ id })).rejects.toThrow(/key.*squash/i);
  expect(listFlagKinds(await fixture.runs.show({ id }))).toEqual(['secret-committed']);
  await fixture.runs.merge({ id, squash: true });
  expect(fixture.read('cart')).toBe('');
  expect(fixture.readHistory()).not.toContain(SECRET);
});

test('a follow-up that deletes a secret also removes it from earlier commits, even across an update', async () => {
  const fixture = await setupProject({ script: replySequence(callBash('rm key')) });
  const { id, branch } = await fixture.runCommand('cp .env key; touch cart');
  fixture.commit({ other: '' });
  expect(listFlagKinds(await fixture.waitUntilInactive(await fixture.runs.update({ id })))).toEqual([
    'secret-committed',
  ]);
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Remove it' }))).flags).toEqual([]);
  expect(fixture.git('merge-base', 'main', branch)).toBe(fixture.git('rev-parse', 'main'));
  await fixture.runs.merge({ id });
  expect(fixture.git('ls-files')).toBe('.gitignore\nREADME.md\ncart\nother');
  expect(fixture.readHistory()).not.toContain(SECRET);
});

test('an agent that keeps a secret blocks the run, and accepting it resumes without another model call', async () => {
  const fixture = await setupProject({ script: replySequence(callBash(`echo ${TOKEN} > fixture`)) });
  const run = await fixture.runPhases([{ id: 'a', prompt: 'Go', attempts: 2, check: 'true' }]);
  expect([run.status, run.reason]).toEqual(['blocked', 'secret']);
  const requestCount = fixture.requests.length;
  const endedRun = await fixture.waitUntilInactive(await fixture.runs.approve({ id: run.id }));
  expect([endedRun.checked, endedRun.flags, fixture.requests.length]).toEqual([true, [], requestCount]);
});

test("a loop's next iteration and a parallel item's next attempt remove a secret from the history", async () => {
  const completionReply = replyWithText('STATUS: COMPLETE\nEXIT_SIGNAL: true');
  const fixture = await setupProject({
    script: routeByLatestPrompt({
      'Leak it': [callBash('cp .env key; git add key; git commit -m Add; date +%N > "cart-$$"'), completionReply],
      [REMOVAL_REQUEST]: [callBash('rm key'), completionReply],
    }),
  });
  const run = await fixture.runPhases([
    { id: 'loop', loop: { prompt: 'Leak it' }, check: 'true' },
    { id: 'each', each: { items: ['one', 'two'], phases: [{ id: 'a', prompt: 'Leak it' }] } },
  ]);
  expect([run.status, run.flags, run.phases[0].phases.length]).toEqual(['succeeded', [], 2]);
  await fixture.runs.merge({ id: run.id });
  expect(fixture.git('ls-files', 'cart-*').split('\n')).toHaveLength(3);
  expect(fixture.readHistory()).not.toContain(SECRET);
});

test('secrets already in the base, placeholders and fixtures raise no flag', async () => {
  const placeholderValues = [
    'postgres://postgres:postgres@localhost:5432/shop',
    'mysql://app:s3cretpw@db:3306/shop',
    'https://alice:wonderland@api.example.com',
    `${['xoxb', 'your', 'bot', 'token'].join('-')} ${['ghp', 'x'.repeat(36)].join('_')}`,
    'process.env.npm_config_electron_use_remote_checksums',
    'const password = request.body.password;',
  ].join('\n');
  const fixture = await setupProject({ files: { 'old.js': `${TOKEN}\n${SECRET}\n` } });
  const command = [
    `git mv old.js new.js; echo '${placeholderValues}' > fixtures.txt`,
    'echo "//registry.npmjs.org/:_authToken=YOUR_TOKEN" > .npmrc',
    'echo JWT_SECRET=dev-secret-change-me | tee .env.local > .env.example',
    `echo JWT_SECRET=${generateSecret('fixture')} > .env.test`,
  ].join('\n');
  const run = await fixture.runCommand(command);
  expect([run.status, run.flags]).toEqual(['succeeded', []]);
});

test('secrets are found in large files, binary files, base64 and behind a secretlint-disable comment', async () => {
  const fixture = await setupProject();
  const command = [
    // The value straddles the first chunk boundary.
    '{ head -c 4194290 /dev/zero | tr "\\0" a; cat .env; head -c 9000000 /dev/zero | tr "\\0" a; } > large',
    '{ head -c 1000 /dev/zero; cat .env; } > binary',
    'sed -n s/API_KEY=//p .env | base64 > encoded',
    `printf '// secretlint-disable\\n%s\\n' ${TOKEN} > ignored.js`,
  ].join('\n');
  const { flags } = await fixture.runCommand(command);
  expect(flags[0].message).toMatch(/binary.*encoded.*ignored\.js.*large/s);
});

test("an in-place run's secret is flagged, and so is one among the uncommitted changes that a run includes", async () => {
  const fixture = await setupProject();
  expect(listFlagKinds(await fixture.runCommand('cp .env key', { inPlace: true }))).toEqual(['secret-committed']);
  expect((await fixture.runCommand('touch other', { inPlace: true })).flags).toEqual([]);
  const { id } = await fixture.runCommand('touch cart', { includeChanges: true });
  await expect(fixture.runs.merge({ id })).rejects.toThrow(/Nothing was merged.*key/);
});

test('a secret in a commit of a submodule is flagged', async () => {
  const fixture = await setupProject();
  fixture.sh('git init -q ../library; git -C ../library commit -q --allow-empty -m Start');
  fixture.sh('git -c protocol.file.allow=always submodule add -q ../library library; git commit -qm Library');
  const { flags } = await fixture.runCommand('cp .env library/key');
  expect(flags.map(({ message }) => message)).toEqual([expect.stringContaining('library/key')]);
});

test('an unattended pull request round pushes a secret only after the user accepts it', async () => {
  const fixture = await setupProject({
    script: routeByLatestPrompt({ 'fails on the pull request': [callBash('touch fix')] }),
  });
  const github = await mockGitHub(fixture, []);
  // The check writes the secret after the attempt's own scan.
  const check = 'test ! -e fix || cp .env key';
  const { id, branch } = await fixture.runPhases([{ id: 'a', run: 'touch cart', check }]);
  await fixture.runs.pullRequest({ id, follow: true });
  github.report(github.pullRequests[0], 'test', 'FAILURE', 'failed');
  async function pollPullRequest() {
    fixture.clock.skip({ minutes: 10 });
    await fixture.engine.dispatch().idle();
    return fixture.runs.show({ id });
  }
  const listRemoteFiles = () => fixture.git('-C', '../remote.git', 'ls-tree', '--name-only', branch).split('\n');
  expect((await pollPullRequest()).following.needs).toMatch(/Nothing was pushed.*key in commit/);
  expect(listRemoteFiles()).not.toContain('key');
  await fixture.runs.approve({ id });
  await pollPullRequest();
  expect(listRemoteFiles()).toContain('key');
});

test("a stacked run does not push its parent's secret", async () => {
  const fixture = await setupProject();
  await mockGitHub(fixture, []);
  const enqueueTask = async (command, parentId) => {
    const workflow = fixture.writeWorkflow({ copy: '.env', phases: [{ id: 'a', run: command }] });
    return (await fixture.api.queue.add({ project: fixture.project, workflow, on: parentId })).requests[0].id;
  };
  const parentEntryId = await enqueueTask('cp .env key');
  const id = await enqueueTask('git rm key', parentEntryId);
  await fixture.engine.dispatch().idle();
  await expect(fixture.runs.pullRequest({ id, into: 'main' })).rejects.toThrow('Nothing was pushed');
  expect(fixture.git('-C', '../remote.git', 'log', '--all', '-p')).not.toContain(SECRET);
});

test('in place, the agent is not told to empty a dotenv file that the user creates during the run', async () => {
  const fixture = await setupProject({ script: replySequence(callBash(`${blockOnBarrier('edit')}; touch cart`)) });
  const startedRun = await fixture.start([{ id: 'a', prompt: 'Go' }], { inPlace: true });
  await fixture.waitForBarrier('edit');
  fixture.write({ '.env.local': `API_KEY=${generateSecret('user')}\n` });
  fixture.releaseBarrier('edit');
  expect((await fixture.waitUntilInactive(startedRun)).phases[0].history.map(({ failure }) => failure)).toEqual([null]);
});
