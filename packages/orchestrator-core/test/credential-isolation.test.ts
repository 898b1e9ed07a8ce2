import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import { callBash, replySequence, routeByPrompt } from '../../../test/script.ts';

const API_KEY = 'dummy-api-key';
const CREDENTIALS = {
  ANTHROPIC_API_KEY: API_KEY,
  ANTHROPIC_FOUNDRY_API_KEY: 'dummy-foundry',
  AWS_BEARER_TOKEN_BEDROCK: 'dummy-bedrock',
  TEMPORAL_API_KEY: 'dummy-temporal',
  TEMPORAL_TLS_CLIENT_KEY_DATA: 'dummy-tls',
  REINS_TOKEN: 'dummy-reins',
};
const REINS_COMMAND = `"${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}"`;

const dumpEnvironment = (name) => `env > "$TEST_ROOT/${name}.env"`;
/** Returns the names of the dummy credentials in the environment that `dumpEnvironment(name)` wrote. */
const readCredentialNames = (fixture, name) =>
  [...fixture.read(`${name}.env`, fixture.base).matchAll(/^(\w+)=dummy/gm)].map(([, variable]) => variable).sort();

test('no command of a run inherits a credential, and other variables are inherited', async () => {
  const hooks = { PostToolUse: [{ hooks: [{ type: 'command', command: dumpEnvironment('hook') }] }] };
  const serveCommand = `${dumpEnvironment('preview')}; node -e "http.createServer((_, r) => r.end()).listen(process.env.PORT)"`;
  const fixture = await createEngineFixture({
    env: { ...CREDENTIALS, NPM_TOKEN: 'dummy-npm', OPENAI_API_KEY: 'dummy-unused' },
    files: {
      '.claude/settings.json': JSON.stringify({ hooks }),
      '.reins/config.yaml': JSON.stringify({
        setup: [dumpEnvironment('setup')],
        teardown: [dumpEnvironment('teardown')],
        preview: serveCommand,
      }),
    },
    script: replySequence(callBash(dumpEnvironment('agent'))),
  });
  const run = await fixture.run([
    { id: 'build', prompt: 'Go', check: dumpEnvironment('check') },
    { id: 'each', each: { items: ['one'], phases: [{ id: 'run', run: dumpEnvironment('item') }] } },
  ]);
  expect(run.status).toBe('succeeded');
  for await (const _ of await fixture.runs.serve(run)) break;
  await fixture.runs.discard({ id: run.id });

  for (const name of ['setup', 'agent', 'check', 'item', 'preview', 'teardown'])
    expect([name, readCredentialNames(fixture, name)]).toEqual([name, ['NPM_TOKEN', 'OPENAI_API_KEY']]);
  expect(readCredentialNames(fixture, 'hook')).not.toContain('ANTHROPIC_API_KEY');
  expect(new Set(fixture.requests.map(({ credential }) => credential))).toEqual(new Set([API_KEY]));
  expect(fixture.sh(`grep -rl ${API_KEY} . || true`, fixture.base)).toBe('');
});

test.each(['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'])(
  "%s authenticates Claude Code and is hidden from its commands, even if the shell's startup files export it",
  async (name) => {
    const fixture = await createEngineFixture({
      env: { ANTHROPIC_API_KEY: undefined, [name]: 'dummy-value', SHELL: '/bin/bash' },
      script: replySequence(callBash(dumpEnvironment('agent'))),
    });
    const profile = `export ${name}=dummy-value\n`;
    writeFiles(fixture.env.HOME, { '.bashrc': profile, '.bash_profile': profile });
    expect((await fixture.run([{ id: 'a', prompt: 'Go' }])).status).toBe('succeeded');
    expect(readCredentialNames(fixture, 'agent')).toEqual([]);
    expect(fixture.requests.map(({ credential }) => credential)).toEqual(['dummy-value', 'dummy-value']);
  },
);

test("`NAME: $NAME` in a phase's env passes the host's value to that phase only, and it is not stored", async () => {
  const fixture = await createEngineFixture({
    env: CREDENTIALS,
    script: replySequence(callBash(dumpEnvironment('agent'))),
  });
  const env = { ANTHROPIC_API_KEY: '$ANTHROPIC_API_KEY', TEMPORAL_API_KEY: '{{ inputs.goal }}' };
  const check = `${dumpEnvironment('check')}; test "$(echo "$ANTHROPIC_API_KEY" | cut -c1-5)" = dummy`;
  const item = { id: 'run', run: dumpEnvironment('item') };
  const phases = [
    { id: 'build', prompt: 'Go', env, check },
    { id: 'each', env, each: { items: ['one'], phases: [item] } },
    { id: 'other', run: `touch changed; ${dumpEnvironment('other')}` },
  ];
  // An input value is never expanded as a variable reference.
  const run = await fixture.run({ inputs: { goal: {} }, phases }, { goal: '$TEMPORAL_API_KEY' });
  expect(run).toMatchObject({ status: 'succeeded', checked: true });
  expect(['agent', 'check', 'item', 'other'].map((name) => readCredentialNames(fixture, name))).toEqual([
    ['ANTHROPIC_API_KEY'],
    ['ANTHROPIC_API_KEY'],
    ['ANTHROPIC_API_KEY'],
    [],
  ]);
  expect(fixture.sh(`grep -rl ${API_KEY} . || true`, fixture.env.REINS_HOME)).toBe('');
});

test('`reins run` inside a run gets the credential, unless it uses another data directory, where it is not counted', async () => {
  const nestedCommand = `${REINS_COMMAND} run Inner; REINS_HOME="$TEST_ROOT/other" ${REINS_COMMAND} run Uncounted > "$TEST_ROOT/other.log" 2>&1`;
  const fixture = await createEngineFixture({
    env: CREDENTIALS,
    script: routeByPrompt({
      Outer: replySequence(callBash(`${nestedCommand}; touch outer`)),
      Inner: replySequence(callBash(dumpEnvironment('inner'))),
    }),
  });
  const outerRun = await fixture.run('build', { goal: 'Outer' });
  const innerRun = await fixture.runs.show({ id: 'last' });
  expect(innerRun).toMatchObject({ title: 'Inner', origin: { kind: 'agent', name: outerRun.id } });
  expect([outerRun.drawnUsd, readCredentialNames(fixture, 'inner')]).toEqual([innerRun.costUsd, []]);
  expect(innerRun.costUsd).toBeGreaterThan(0);
  expect(fixture.read('other.log', fixture.base)).toContain('Claude Code has no credentials');
});

test('in an attached session, Claude Code has the credential and its commands do not', async () => {
  const fixture = await createEngineFixture({ env: CREDENTIALS });
  const run = await fixture.run([{ id: 'a', prompt: 'Go', attempts: 1, check: 'false' }]);
  const { file, cwd, env, close } = await fixture.engine.openTerminal('claude', run.id);
  fixture.script = replySequence(callBash(dumpEnvironment('agent')));
  await execa(file, ['--print', 'Go', '--allowedTools', 'Bash'], { cwd, env, extendEnv: false, stdin: 'ignore' });
  await close();
  expect([readCredentialNames(fixture, 'agent'), fixture.requests.at(-1).credential]).toEqual([[], API_KEY]);
});

test("a workflow file submitted by an agent can't reference the host's credential", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ id: 'a', run: 'true' }]);
  const file = fixture.writeWorkflow({
    phases: [{ id: 'a', run: 'env', env: { ANTHROPIC_API_KEY: '$ANTHROPIC_API_KEY' } }],
  });
  const { stderr } = await fixture.reins(['run', file], { env: { REINS_RUN: run.id } });
  expect(stderr).toContain("Only a user may pass the host's variables");
});

test('a nested run gets the credential even if the data directory path is too long for a socket', async () => {
  const fixture = await createEngineFixture({ data: 'd'.repeat(100) });
  const outerRun = await fixture.run([
    {
      id: 'a',
      run: `${REINS_COMMAND} run ${JSON.stringify(fixture.writeWorkflow({ phases: [{ id: 'b', prompt: 'Go' }] }))}`,
    },
  ]);
  expect([outerRun.status, fixture.requests[0].credential]).toEqual(['succeeded', 'dummy']);
});
