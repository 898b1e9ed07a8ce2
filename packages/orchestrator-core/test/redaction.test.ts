import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createRouterClient, getEventMeta } from '@orpc/server';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { callBash, replySequence, replyWithText } from '../../../test/script.ts';
import { generateSecret } from '../../../test/secrets.ts';

const SECRET = generateSecret('redaction');
const IGNORE_RULES = { '.gitignore': '.env\n.env.local\n.mcp.json\nsettings.local.json\nlocal.yml\n' };
const VIEW_ONLY_CONTEXT = { device: { name: 'phone', access: 'view' } };

const createClient = (fixture, context) => createRouterClient(fixture.engine.router, { context });
const exportRun = async (fixture, { id }) => (await fixture.runs.export({ id, format: 'json' })).text;

test.each([false, true])('values of dotenv, copied and agent files are redacted (inPlace: %s)', async (inPlace) => {
  const secrets = ['root', 'nested', 'mcp', 'header', 'local', 'copied'].map((seed) => generateSecret(seed, 18));
  const [slashPrefixedSecret, shortSecret] = [`/${generateSecret('slash')}`, 'tr0ub4dor'];
  const fixture = await createEngineFixture({ files: IGNORE_RULES, env: { MYSQL_PWD: shortSecret } });
  fixture.write({
    '.env': `API_KEY=${secrets[0]}\nAWS_SECRET_ACCESS_KEY=${slashPrefixedSecret}\n`,
    'services/api/.env.local': `export SESSION_SECRET='${secrets[1]}'\n`,
    '.mcp.json': JSON.stringify({
      mcpServers: {},
      unused: { args: ['--api-key', secrets[2]], headers: { Authorization: `Bearer ${secrets[3]}` } },
    }),
    '.claude/settings.local.json': JSON.stringify({ permissions: { allow: [`Bash(DB_PASS=${secrets[4]} make)`] } }),
    'local.yml': `smtp:\n  password: ${secrets[5]}\n`,
  });
  const files = '.env services/api/.env.local .mcp.json .claude/settings.local.json local.yml';
  const phases = [{ id: 'a', run: `cd "$TEST_ROOT/shop"; cat ${files}; echo "$MYSQL_PWD"` }];
  const run = await fixture.run({ copy: 'local.yml', phases }, { inPlace });
  const text = (await exportRun(fixture, run)) + JSON.stringify(await fixture.getTranscript(run));
  expect(text).toContain('AWS_SECRET_ACCESS_KEY=[secret]');
  expect([...secrets, slashPrefixedSecret, shortSecret].filter((secret) => text.includes(secret))).toEqual([]);
});

test('values of a dotenv file symlinked by setup stay redacted after the worktree and the file are deleted', async () => {
  const fixture = await createEngineFixture({ files: IGNORE_RULES });
  writeFiles(fixture.base, { vault: `API_KEY=${SECRET}\n` });
  const run = await fixture.run({
    setup: 'ln -s "$TEST_ROOT/vault" .env; cat .env',
    phases: [{ id: 'a', run: 'cut -d= -f2 .env > notes.txt' }],
  });
  expect(JSON.stringify(await fixture.getTranscript(run))).not.toContain(SECRET);
  await fixture.api.worktrees.clean({ all: true });
  rmSync(join(fixture.base, 'vault'));
  expect(fixture.read('.env', run.workdir)).toBeUndefined();

  const { stdout } = await fixture.reins(['diff', run.id], { env: { REINS_CLIENT: 'editor' } });
  expect(stdout).toContain('+[secret]');
  const storedFingerprints = readFileSync(
    join(fixture.env.REINS_HOME, 'artifacts', run.id, 'secret-fingerprints.jsonl'),
    'utf8',
  );
  expect(storedFingerprints).not.toContain(SECRET.slice(0, 8));
});

test('view-only devices and MCP clients get redacted diffs, state and streams, and the user gets the raw diff', async () => {
  const fixture = await createEngineFixture({ files: IGNORE_RULES });
  fixture.write({ '.env': `API_KEY=${SECRET}\n` });
  const keyLines = ['BEGIN', 'END'].map((marker) => `-----${marker} PRIVATE KEY-----`);
  const pem = [keyLines[0], generateSecret('pem 1', 64), generateSecret('pem 2', 64), keyLines[1], 'after'].join('\n');
  const phases = [{ id: 'a', run: 'cp .env .env.example; echo "$TEXT" > pem', env: { TEXT: pem } }];
  const { id } = await fixture.run({ copy: '.env', phases }, { goal: `Rotate ${SECRET} today` });
  const { patch } = await fixture.runs.diff({ id });
  const objectId = /^index \w+\.\.(\w+)/m.exec(patch)[1];
  expect(patch).toContain(SECRET);

  for (const context of [VIEW_ONLY_CONTEXT, { client: 'editor' }]) {
    const client = createClient(fixture, context);
    const redactedPatch = (await client.runs.diff({ id })).patch;
    expect(redactedPatch).toContain('+API_KEY=[secret]\n');
    expect(redactedPatch.match(/^./gm)).toEqual(patch.match(/^./gm));
    expect(redactedPatch).not.toContain(generateSecret('pem 2', 64));
    const stream = await client.runs.watch({ id });
    const { value: update } = await stream.next();
    await stream.return();
    expect(getEventMeta(update)?.id).toMatch(/^\d+\.\d+$/);
    const outputs = [update, await client.runs.open({ id }), await client.runs.fileVersion({ id, object: objectId })];
    expect(outputs.map((output) => JSON.stringify(output).includes(SECRET))).toEqual([false, false, false]);
  }
});

test('a secret in the goal appears in no title, branch, commit, description, search result or notification', async () => {
  const fixture = await createEngineFixture({
    files: IGNORE_RULES,
    script: replySequence(callBash('touch cart'), replyWithText(`Replaces the key ${SECRET} everywhere.`)),
    settings: { notifyCommand: 'cat > "$TEST_ROOT/notice"' },
  });
  fixture.write({ '.env': `API_KEY=${SECRET}\n` });
  const goal = `${SECRET} must be rotated`;
  const run = await fixture.run('build', { goal });
  await expect.poll(() => fixture.read('notice', fixture.base)).toContain('[secret] must be rotated');
  const hits = await fixture.api.history.search({ text: 'rotated' });
  expect(hits.map(({ snippet }) => snippet.join(''))).toEqual(['[secret] must be rotated']);
  expect(await fixture.api.history.search({ text: SECRET.slice(0, 12) })).toEqual([]);
  await fixture.api.queue.add({ project: fixture.project, workflow: 'build', goal });
  const queueEntries = await createClient(fixture, VIEW_ONLY_CONTEXT).queue.list();
  const description = await fixture.runs.describe({ id: run.id });
  await fixture.runs.merge({ id: run.id, commitMessage: `Drop ${SECRET}` });

  const outputs = [run, queueEntries, description, fixture.git('log', 'main'), fixture.read('notice', fixture.base)];
  const prefix = SECRET.slice(0, 12).toLowerCase();
  expect(outputs.filter((output) => JSON.stringify(output).toLowerCase().includes(prefix))).toEqual([]);
});

test("ordinary words are not redacted, and the agent gets a check's output and its tasks unredacted", async () => {
  const fixture = await createEngineFixture({
    files: { ...IGNORE_RULES, 'tasks.md': `- [ ] Revoke ${SECRET}\n` },
    script: replySequence(
      callBash('touch cart'),
      replyWithText('Move sessions to postgres.'),
      callBash('touch fixed'),
      replyWithText('Moves to postgres.'),
    ),
  });
  fixture.write({ '.env': `POSTGRES_PASSWORD=postgres\nAPI_KEY=${SECRET}\n` });
  const check = 'test -e fixed || { echo src/postgres/pool.ts; cat .env; false; }';
  const run = await fixture.run({ copy: '.env', phases: [{ id: 'a', prompt: 'Go', check }] });
  expect(fixture.requests.map(({ latest }) => latest).join()).toMatch(
    new RegExp(`src/postgres/pool.ts.*${SECRET}`, 's'),
  );
  expect(fixture.git('log', '-1', '--format=%s', run.branch)).toBe('Moves to postgres');
  expect(await exportRun(fixture, run)).not.toContain(SECRET);

  fixture.script = replySequence();
  const loopRun = await fixture.run([{ id: 'a', loop: { prompt: 'Go', tasks: 'tasks.md', maxIterations: 1 } }]);
  expect(fixture.requests.at(-1).latest).toContain(`Revoke ${SECRET}`);
  expect(await exportRun(fixture, loopRun)).not.toContain(SECRET);
});

test("a copied file's secret is redacted in a queued task's title and branch, and a workflow's env in its listing", async () => {
  const literalSecret = generateSecret('workflow');
  const workflow = { copy: 'local.yml', phases: [{ id: 'a', run: 'touch cart', env: { API_TOKEN: literalSecret } }] };
  const fixture = await createEngineFixture({
    files: { ...IGNORE_RULES, '.reins/workflows/own.yaml': JSON.stringify(workflow) },
  });
  fixture.write({ 'local.yml': `password: ${SECRET}\n` });
  await fixture.api.queue.add({ project: fixture.project, workflow: 'own', goal: `${SECRET} expired` });
  await fixture.engine.dispatch().idle();
  const [run] = await fixture.runs.list({});
  expect([run.title, run.branch]).toEqual(['[secret] expired', expect.stringMatching(/-secret-expired$/)]);
  const listing = JSON.stringify(
    await createClient(fixture, VIEW_ONLY_CONTEXT).projects.workflows({ project: fixture.project }),
  );
  expect([listing.includes('"API_TOKEN":"[secret]"'), listing.includes(literalSecret)]).toEqual([true, false]);
});
