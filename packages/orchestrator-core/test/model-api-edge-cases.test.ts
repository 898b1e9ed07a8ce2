/** @module-tag long */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer as createSecureServer } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { callBash, callTool, callWrite, replySequence, replyWithText, withTenCentCost } from '../../../test/script.ts';
import { resolveBundledClaudePath } from '../src/agents/claude/executable.ts';

/** Simulates behavior of real models, real accounts and user-level Claude Code settings. */

const BUILD_PHASES = [{ id: 'build', prompt: 'Build' }];
const FORWARD_TEXT_PHASES = [
  ...BUILD_PHASES,
  { id: 'use', run: 'printf %s "$SAID" > said', env: { SAID: '{{ phases.build.text }}' } },
];
const PROMPT_TOO_LONG_RESPONSE = {
  status: 400,
  type: 'invalid_request_error',
  message: 'prompt is too long: 250000 tokens > 200000 maximum',
};
const subagentCall = callTool('Agent', { description: 'Look', prompt: 'Look around' });
const listNotes = async (fixture, run) =>
  (await fixture.getTranscript(run)).flatMap(({ kind, text }) => (kind === 'note' ? text : []));

async function listenOnLoopback(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

const STOP_HOOK_SETTINGS = {
  hooks: {
    Stop: [
      {
        hooks: [
          {
            type: 'command',
            command: 'test -e "$TEST_ROOT/seen" || { touch "$TEST_ROOT/seen"; echo Lint >&2; exit 2; }',
          },
        ],
      },
    ],
  },
};

test.each([
  [
    'a Stop hook',
    [replyWithText('The plan.'), { text: 'Linting.', ...callBash('true') }, replyWithText('Nothing to lint.')],
    'The plan.\n\nNothing to lint.',
    STOP_HOOK_SETTINGS,
  ],
  ['the output token limit', [{ text: 'The pl', stop: 'max_tokens' }, replyWithText('an.')], 'The plan.'],
  ['a mid-stream error', [{ text: 'Step 1.', fault: 'error' }, replyWithText('Step 2.')], 'Step 1.\n\nStep 2.'],
])('a reply split by %s is passed to the next phase in full', async (_, replies, expectedText, settings = {}) => {
  const fixture = await createEngineFixture({
    script: replySequence(...replies),
    files: { '.claude/settings.json': JSON.stringify(settings) },
  });
  expect(fixture.read('said', (await fixture.run(FORWARD_TEXT_PHASES)).workdir)).toBe(expectedText);
});

test('notes between tool calls are shown, searched and exported, and several tools in one reply all run', async () => {
  const calls = [...callWrite('a').calls, ...callBash('touch b').calls];
  const fixture = await createEngineFixture({ script: replySequence({ text: 'Two files at once.', calls }) });
  const run = await fixture.run(FORWARD_TEXT_PHASES);
  expect([fixture.requests[0].thinking, ...['a', 'b', 'said'].map((file) => fixture.read(file, run.workdir))]).toEqual([
    'updates',
    'new\n',
    '',
    'Done.',
  ]);
  expect(await fixture.runJson('search', 'files at once')).toMatchObject([{ kind: 'reply' }]);
  expect((await fixture.runs.export({ id: run.id, format: 'markdown' })).text).toContain('Two files at once.');
});

test('after file changes, an empty final reply leaves the result to the checks', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('tax'), {}, {}, {}) });
  expect(await fixture.run([{ ...BUILD_PHASES[0], check: 'test -f tax' }])).toMatchObject({
    status: 'succeeded',
    phases: [{ attempts: 1 }],
  });
});

test('an attempt with only empty replies fails', async () => {
  const fixture = await createEngineFixture({ script: () => ({}) });
  expect(await fixture.run([{ ...BUILD_PHASES[0], readOnly: true, attempts: 1 }])).toMatchObject({
    reason: 'attempts',
    message: expect.stringContaining('empty'),
  });
});

test.each([
  ['too long', PROMPT_TOO_LONG_RESPONSE],
  ['declined', { text: 'No', stop: 'refusal' }],
])('a session that is %s is replaced by a new one that receives the current state', async (cause, finalResponse) => {
  const firstSessionScript = replySequence(callWrite('half'), finalResponse, finalResponse, finalResponse);
  const fixture = await createEngineFixture({
    script: (modelRequest) =>
      modelRequest.promptText.includes('An earlier session')
        ? replyWithText('Done.')
        : firstSessionScript(modelRequest),
  });
  const run = await fixture.run(BUILD_PHASES);
  expect(run).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect(fixture.requests.at(-1)).toMatchObject({
    replies: 0,
    promptText: expect.stringMatching(new RegExp(`Build.*${cause}`, 's')),
  });
});

test('a task that exceeds the context window fails, and resuming reuses none of its sessions', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('true'), PROMPT_TOO_LONG_RESPONSE) });
  const blockedRun = await fixture.run([{ ...BUILD_PHASES[0], attempts: 1 }]);
  expect([blockedRun.reason, blockedRun.message]).toEqual(['attempts', expect.stringContaining('too long')]);
  fixture.script = replySequence();
  expect([(await fixture.resume(blockedRun)).status, fixture.requests.at(-1).replies]).toEqual(['succeeded', 0]);
});

test.each([
  ['credit', { status: 402, type: 'billing_error', message: 'Payment is required' }],
  [
    'credit',
    { status: 400, type: 'invalid_request_error', message: 'You have reached your specified API usage limits' },
  ],
  ['credentials', { status: 403, type: 'permission_error', message: 'No access to this model' }],
  ['error', { status: 400, type: 'invalid_request_error', message: 'The gateway needs a header' }],
])('blocks immediately with reason %s and the API error message: %j', async (reason, errorResponse) => {
  const fixture = await createEngineFixture({ script: () => errorResponse });
  expect(await fixture.run(BUILD_PHASES)).toMatchObject({
    reason,
    message: expect.stringContaining(errorResponse.message),
    phases: [{ history: [{ failure: null }] }],
  });
});

test("a proxy's self-signed certificate blocks immediately with Claude Code's diagnostic", async () => {
  const opensslArguments =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=localhost';
  const pem = execFileSync('openssl', opensslArguments.split(' '), { stdio: 'pipe' });
  const address = await listenOnLoopback(createSecureServer({ key: pem, cert: pem }));
  const fixture = await createEngineFixture({ env: { ANTHROPIC_BASE_URL: `https://${address}` } });
  expect(await fixture.run(BUILD_PHASES)).toMatchObject({
    status: 'blocked',
    message: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
  });
});

test('a subagent recovers from two seconds of overload', async () => {
  let overloadEndTime;
  function getSubagentReply() {
    overloadEndTime ??= Date.now() + 2000;
    return Date.now() < overloadEndTime ? { status: 529, type: 'overloaded_error' } : replyWithText('Found it.');
  }
  const fixture = await createEngineFixture({
    script: (modelRequest) => (modelRequest.subagent ? getSubagentReply() : replySequence(subagentCall)(modelRequest)),
  });
  await fixture.run(BUILD_PHASES);
  expect(fixture.requests.at(-1)).toMatchObject({ subagent: false, latest: expect.stringContaining('Found it.') });
});

test('a subagent terminated by an error produces a note', async () => {
  const script = (modelRequest) =>
    modelRequest.subagent ? { status: 529, type: 'overloaded_error' } : replySequence(subagentCall)(modelRequest);
  const fixture = await createEngineFixture({ script, env: { CLAUDE_CODE_MAX_RETRIES: '0' } });
  expect(await listNotes(fixture, await fixture.run(BUILD_PHASES))).toEqual([
    expect.stringContaining('A subagent was ended'),
  ]);
});

test("pings and a subagent's long reply do not trigger `silenceTimeout`", async () => {
  // Claude Code forwards a ping only every ten seconds.
  async function* streamSlowReply() {
    for (let pingCount = 0; pingCount < 14; pingCount++) yield sleep(1000, '');
    yield 'Done.';
  }
  const script = ({ subagent, replies }) => (subagent || replies > 0 ? { words: streamSlowReply() } : subagentCall);
  const fixture = await createEngineFixture({ script, settings: { silenceTimeout: '13s' } });
  const run = await fixture.run(BUILD_PHASES);
  expect([run.status, await listNotes(fixture, run), fixture.requests.length]).toEqual(['succeeded', [], 3]);
});

test('the prompt states the actual budget, and a memory file write is denied without prompting', async () => {
  const fixture = await createEngineFixture({ attended: true });
  fixture.script = replySequence(callWrite(join(fixture.env.CLAUDE_CONFIG_DIR, 'projects/shop/memory/MEMORY.md')));
  const run = await fixture.run(BUILD_PHASES, { budget: 1 });
  expect([run.status, run.denials.length, fixture.requests[0].promptText.match(/\$\d[\d.]*/g)]).toEqual([
    'succeeded',
    1,
    ['$1.00'],
  ]);
  expect(fixture.requests[0].system).not.toContain('MEMORY.md');
});

test('a question retains its descriptions and accepts multiple answers, and the wait is excluded from `workedMs`', async () => {
  const options = ['Card', 'Cash'].map((label) => ({ label, description: `Pay by ${label}` }));
  const questionCall = callTool('AskUserQuestion', {
    questions: [{ question: 'Which?', header: 'Pay', options, multiSelect: true }],
  });
  const fixture = await createEngineFixture({
    attended: true,
    script: replySequence(questionCall),
    settings: { askTimeout: '3h' },
  });
  const run = await fixture.start({ limits: { timeout: '1h' }, phases: BUILD_PHASES });
  const [{ id, questions }] = (await fixture.waitForStatus(run, ({ asking }) => asking)).asks;
  expect(questions).toMatchObject([{ multiple: true, descriptions: ['Pay by Card', 'Pay by Cash'] }]);
  fixture.clock.skip({ minutes: 120 });
  await fixture.runs.answer({ id: run.id, ask: id, reply: { decision: 'once', answers: ['Card, Cash'] } });
  const finishedRun = await fixture.waitUntilInactive(run);
  expect([finishedRun.status, finishedRun.phases[0].attempts, finishedRun.workedMs < 3_600_000]).toEqual([
    'succeeded',
    1,
    true,
  ]);
  expect(fixture.requests.at(-1).latest).toContain('Card, Cash');
});

test("Claude's task list is reported as the phase's steps", async () => {
  const createTaskCall = (subject) => callTool('TaskCreate', { subject, description: subject });
  const createTaskUpdateCall = (taskId, status) => callTool('TaskUpdate', { taskId, status });
  const fixture = await createEngineFixture({
    script: replySequence(
      createTaskCall('Read'),
      createTaskCall('Write'),
      createTaskUpdateCall('1', 'completed'),
      createTaskUpdateCall('2', 'in_progress'),
    ),
  });
  expect((await fixture.run(BUILD_PHASES)).phases[0].steps).toEqual([
    { id: '1', title: 'Read', status: 'completed' },
    { id: '2', title: 'Write', status: 'in_progress' },
  ]);
});

/** Sets `claudePath` to a wrapper that pipes Claude Code's stdin through `filterCommand`. */
async function installInputFilter(fixture, filterCommand) {
  const file = join(fixture.base, 'claude');
  writeFiles(fixture.base, {
    claude: `#!/bin/bash\nexec "${resolveBundledClaudePath()}" "$@" < <(${filterCommand})\n`,
  });
  chmodSync(file, 0o755);
  await fixture.api.settings.set({ key: 'claudePath', value: file });
}

test('the budget is enforced when Claude Code reports no running total', async () => {
  const fixture = await createEngineFixture({ script: () => withTenCentCost(callBash('true')) });
  await installInputFilter(fixture, 'sed -u s/get_usage/get_nothing/');
  const blockedRun = await fixture.run(BUILD_PHASES, { budget: 0.3 });
  expect([blockedRun.reason, blockedRun.costUsd, fixture.requests.length]).toEqual(['budget', 0.3, 3]);
  fixture.script = () => withTenCentCost(replyWithText('Done.'));
  expect(await fixture.resume(blockedRun, { budget: 1 })).toMatchObject({ status: 'succeeded', costUsd: 0.4 });
});

test('with a login, the budget is enforced, the cost is exact and the usage endpoint is never called', async () => {
  // With a login, Claude Code calls Anthropic's servers. This loopback proxy intercepts and rejects those requests.
  const proxyAddress = await listenOnLoopback(
    createServer((socket) => socket.on('error', () => {}).end('HTTP/1.1 502 No\r\n\r\n')),
  );
  const env = { ANTHROPIC_API_KEY: undefined, HTTPS_PROXY: `http://${proxyAddress}`, NO_PROXY: '127.0.0.1' };
  const fixture = await createEngineFixture({ env, script: () => withTenCentCost(callBash('true')) });
  const login = {
    accessToken: 'dummy',
    expiresAt: Date.now() + 86_400_000,
    scopes: ['user:inference', 'user:profile'],
    subscriptionType: 'max',
  };
  writeFiles(fixture.env.CLAUDE_CONFIG_DIR, { '.credentials.json': JSON.stringify({ claudeAiOauth: login }) });
  await installInputFilter(fixture, 'tee -a "$TEST_ROOT/asked"');
  const blockedRun = await fixture.run(BUILD_PHASES, { budget: 0.65 });
  expect([blockedRun.reason, blockedRun.costUsd, fixture.requests.length]).toEqual(['budget', 0.7, 7]);
  fixture.script = () => withTenCentCost(replyWithText('Done.'));
  expect(await fixture.resume(blockedRun, { budget: 1 })).toMatchObject({ status: 'succeeded', costUsd: 0.8 });
  expect(new Set(readFileSync(join(fixture.base, 'asked'), 'utf8').match(/get_usage|get_session_cost/g))).toEqual(
    new Set(['get_session_cost']),
  );
});
