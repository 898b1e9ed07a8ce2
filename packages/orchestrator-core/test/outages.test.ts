/** @module-tag long */

import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, countOccurrences, replySequence, replyWithText } from '../../../test/script.ts';

const BUILD_PHASES = [{ id: 'build', prompt: 'Build' }];
const OVERLOADED_RESPONSE = { status: 529, type: 'overloaded_error' };
const fastRetryOptions = {
  env: { CLAUDE_CODE_MAX_RETRIES: '0' },
  settings: { outageBackoff: '10ms', breakerCooldown: '20ms' },
};

async function listWaitReasons(fixture, { id }) {
  for await (const { events } of await fixture.runs.watch({ id, seq: 0, revision: 0 })) {
    return events.filter(({ type }) => type === 'wait.started').map(({ wait }) => wait.reason);
  }
}

test.each([
  ['overload', OVERLOADED_RESPONSE],
  ['a rate limit', { status: 429, type: 'rate_limit_error' }],
  ['a dropped stream', { text: 'I was about to', fault: 'drop' }],
])('retries after %s without consuming an attempt', async (_, failure) => {
  // Claude Code retries a dropped stream up to three times, so the failure persists until Reins has started a wait.
  const hasWaited = async () => (await listWaitReasons(fixture, (await fixture.runs.list({}))[0])).length > 0;
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    script: async () => ((await hasWaited()) ? replyWithText('Done.') : failure),
  });
  const run = await fixture.run(BUILD_PHASES);
  expect(run).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect(await listWaitReasons(fixture, run)).toContain('outage');
  expect(countOccurrences(fixture.requests.at(-1).promptText, '\nBuild')).toBe(1);
});

test('the circuit breaker opens after 3 failures, blocks after its trials and resets on resume', async () => {
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    settings: { ...fastRetryOptions.settings, breakerTrials: 2 },
    script: () => OVERLOADED_RESPONSE,
  });
  const blockedRun = await fixture.run(BUILD_PHASES);
  expect(blockedRun).toMatchObject({ reason: 'outage', phases: [{ attempts: 1 }] });
  expect([await listWaitReasons(fixture, blockedRun), fixture.requests.length]).toEqual([
    ['outage', 'outage', 'breaker', 'breaker'],
    5,
  ]);
  fixture.script = () => (fixture.requests.length === 6 ? OVERLOADED_RESPONSE : replyWithText('Done.'));
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
});

test('a success closes the circuit breaker', async () => {
  const script = () =>
    fixture.requests.length % 2 === 1
      ? OVERLOADED_RESPONSE
      : fixture.requests.length < 6
        ? callBash('true')
        : replyWithText('Done.');
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    settings: { ...fastRetryOptions.settings, breakerThreshold: 1, breakerTrials: 1 },
    script,
  });
  const run = await fixture.run(BUILD_PHASES);
  expect([run.status, await listWaitReasons(fixture, run)]).toEqual(['succeeded', ['breaker', 'breaker', 'breaker']]);
});

test('a model call is aborted and retried at `silenceTimeout`, which does not apply to a running tool', async () => {
  const script = ({ calls }) =>
    fixture.requests.length === 1
      ? { text: 'Well', fault: 'silence' }
      : calls.length === 0
        ? callBash('echo; sleep 7')
        : replyWithText('Done.');
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    settings: { ...fastRetryOptions.settings, silenceTimeout: '5s' },
    script,
  });
  const run = await fixture.run(BUILD_PHASES);
  expect([run.status, await listWaitReasons(fixture, run), fixture.requests.length]).toEqual([
    'succeeded',
    ['outage'],
    3,
  ]);
});

test('a long retry-after starts a wait that reports its end time and can be ended by a resume', async () => {
  const rateLimitResponse = { status: 429, type: 'rate_limit_error', headers: { 'retry-after': '50' } };
  const fixture = await createEngineFixture({
    settings: fastRetryOptions.settings,
    script: () => (fixture.requests.length === 1 ? rateLimitResponse : replyWithText('Done.')),
  });
  const waitingRun = await fixture.waitForStatus(await fixture.start(BUILD_PHASES), 'waiting');
  expect(waitingRun.until - fixture.requests[0].at).toBeGreaterThanOrEqual(50_000);
  expect(fixture.listRunProcesses()).toEqual([]);
  expect((await fixture.resume(waitingRun)).status).toBe('succeeded');
});

test('a run waits for a subscription usage limit to reset and resumes automatically', async () => {
  let resetTimeSeconds;
  const fixture = await createEngineFixture({
    env: { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'dummy' },
    script() {
      resetTimeSeconds ??= Math.ceil(fixture.clock.now() / 1000) + 3 * 3600;
      const rateLimitFields = {
        status: 'rejected',
        reset: String(resetTimeSeconds),
        'representative-claim': 'five_hour',
      };
      const headers = Object.fromEntries(
        Object.entries(rateLimitFields).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, value]),
      );
      return fixture.clock.now() < resetTimeSeconds * 1000
        ? { status: 429, type: 'rate_limit_error', headers }
        : replyWithText('Done.');
    },
  });
  const run = await fixture.start(BUILD_PHASES);
  expect(await fixture.waitForStatus(run, 'waiting')).toMatchObject({
    reason: 'usage-limit',
    until: resetTimeSeconds * 1000,
  });
  fixture.clock.skip({ minutes: 181 });
  expect(await fixture.waitUntilInactive(run)).toMatchObject({ status: 'succeeded', phases: [{ attempts: 1 }] });
  expect(fixture.requests).toHaveLength(2);
});

test('ignores usage limit error text in a file or a reply', async () => {
  const errorText = 'Claude AI usage limit reached|1999999999. API Error: 529 overloaded. Credit balance is too low';
  const fixture = await createEngineFixture({
    files: { log: errorText },
    script: replySequence(callBash('cat log'), replyWithText(errorText)),
  });
  const run = await fixture.run(BUILD_PHASES);
  expect([run.status, await listWaitReasons(fixture, run)]).toEqual(['succeeded', []]);
});

test.each([
  ['credentials', { status: 401, type: 'authentication_error' }, /Claude Code says: .*401/],
  [
    'credit',
    {
      status: 400,
      type: 'invalid_request_error',
      message: 'Your credit balance is too low to access the Anthropic API.',
    },
    /Add credit/,
  ],
  ['model', { status: 404, type: 'not_found_error', message: 'model: claude-sonnet' }, /Resume with another model/],
])('a %s error blocks immediately with a suggested fix', async (reason, errorResponse, expectedMessage) => {
  const fixture = await createEngineFixture({ script: () => errorResponse });
  const blockedRun = await fixture.run(BUILD_PHASES);
  expect(blockedRun).toMatchObject({
    status: 'blocked',
    reason,
    message: expect.stringMatching(expectedMessage),
    costUsd: 0,
  });
  expect(await listWaitReasons(fixture, blockedRun)).toEqual([]);
  fixture.script = () => replyWithText('Done.');
  expect(await fixture.resume(blockedRun, { model: 'opus' })).toMatchObject({
    status: 'succeeded',
    phases: [{ attempts: 1 }],
  });
  expect(fixture.requests.at(-1).model).toContain('opus');
});

test('when credentials expire, the first run blocks and the others stay queued', async () => {
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    settings: { maxSessions: 1 },
    script: replySequence(callBash(blockOnBarrier('tool')), { status: 401, type: 'authentication_error' }),
  });
  const firstRun = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  const queuedRuns = [];
  for (const _ of [1, 2]) queuedRuns.push(await fixture.waitForStatus(await fixture.start(BUILD_PHASES), 'queued'));
  fixture.releaseBarrier('tool');
  for (const run of queuedRuns)
    await fixture.waitForStatus(run, ({ status, reason }) => status === 'queued' && reason === 'credentials');
  expect(fixture.requests).toHaveLength(2);
  fixture.script = () => replyWithText('Done.');
  await fixture.resume(firstRun);
  for (const run of queuedRuns) expect((await fixture.waitUntilInactive(run)).status).toBe('succeeded');
});

test('a start blocks if the credential differs from the one shown to the user', async () => {
  const fixture = await createEngineFixture();
  const billingBlockedRun = await fixture.run(BUILD_PHASES, { credential: 'the cloud provider bedrock' });
  expect([billingBlockedRun.reason, fixture.requests]).toEqual(['billing-changed', []]);
});

test('a resume blocks for confirmation if the credential has changed', async () => {
  const fixture = await createEngineFixture({ env: { CLAUDE_CODE_OAUTH_TOKEN: 'dummy' } });
  const blockedRun = await fixture.run([{ id: 'a', run: 'test -f "$TEST_ROOT/fixed"' }, ...BUILD_PHASES]);
  fixture.releaseBarrier('fixed');
  await fixture.api.settings.set({ key: 'ignoreApiKey', value: true });
  const billingBlockedRun = await fixture.resume(blockedRun);
  expect([billingBlockedRun.reason, billingBlockedRun.message, fixture.requests]).toEqual([
    'billing-changed',
    expect.stringMatching(/ANTHROPIC_API_KEY.*CLAUDE_CODE_OAUTH_TOKEN/),
    [],
  ]);
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
});

test('a Claude Code startup failure is retried once in a new session, and then counts toward the circuit breaker', async () => {
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    settings: { ...fastRetryOptions.settings, breakerThreshold: 1, breakerTrials: 1 },
  });
  const blockedRun = await fixture.run([{ ...BUILD_PHASES[0], check: 'false', attempts: 1 }]);
  writeFiles(fixture.base, {
    claude:
      '#!/bin/sh\necho "$*" | grep -oE -- "--(resume|session-id)" >> "$TEST_ROOT/starts"\necho corrupt >&2\nexit 1\n',
  });
  chmodSync(join(fixture.base, 'claude'), 0o755);
  await fixture.api.settings.set({ key: 'claudePath', value: join(fixture.base, 'claude') });
  expect(await fixture.resume(blockedRun)).toMatchObject({
    reason: 'outage',
    message: expect.stringContaining('corrupt'),
  });
  expect(fixture.read('starts', fixture.base)).toBe('--resume\n--session-id\n--session-id\n');
});

test('a killed Claude Code process is resumed in the same session, and its command is terminated', async () => {
  const fixture = await createEngineFixture({
    ...fastRetryOptions,
    script: replySequence(callBash('true'), callBash(`echo $PPID > "$TEST_ROOT/claude"; ${blockOnBarrier('tool')}`)),
  });
  const run = await fixture.start(BUILD_PHASES);
  await fixture.waitForBarrier('tool');
  process.kill(Number(readFileSync(join(fixture.base, 'claude'), 'utf8')), 'SIGKILL');
  expect(await fixture.waitUntilInactive(run)).toMatchObject({
    status: 'succeeded',
    costUsd: 0.009,
    phases: [{ attempts: 1 }],
  });
  expect(fixture.listRunProcesses()).toEqual([]);
});
