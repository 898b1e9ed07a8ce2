import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, callWrite, replySequence, replyWithText } from '../../../test/script.ts';

const SINGLE_PHASE_WORKFLOW = { phases: [{ id: 'build', prompt: 'Build' }] };

test('a 12-phase run whose phase 7 never passes stops after 3 attempts, and resumes without repeating 1 to 6', {
  tags: 'long',
  timeout: 180_000,
}, async () => {
  const getPhaseNumber = ({ promptText }) => Number(/Do step (\d+)/.exec(promptText)[1]);
  const fixture = await createTestFixture({
    script: (conversation) =>
      conversation.replies === 0 ? callWrite(`step-${getPhaseNumber(conversation)}`) : replyWithText('All tests pass.'),
  });
  const phases = Array.from({ length: 12 }, (_, index) => index + 1).map((phaseNumber) => ({
    id: `p${phaseNumber}`,
    prompt: `Do step ${phaseNumber}`,
    check: phaseNumber === 7 ? 'echo "7 is broken"; test -f "$TEST_ROOT/fixed"' : `test -f step-${phaseNumber}`,
  }));

  const firstResult = await fixture.reins(['run', fixture.writeWorkflow({ phases })]);
  expect(firstResult.exitCode).toBe(3);
  expect(firstResult.stdout).toMatch(/7 is broken.*Out of attempts.*reins resume/s);
  const blockedRun = await fixture.runJson('show', (await fixture.getNewestRun()).id);
  expect(blockedRun).toMatchObject({ status: 'blocked', reason: 'attempts' });
  expect(blockedRun.phases.map(({ attempts }) => attempts)).toEqual([1, 1, 1, 1, 1, 1, 3, 0, 0, 0, 0, 0]);

  const previousRequestCount = fixture.requests.length;
  fixture.releaseBarrier('fixed');
  expect((await fixture.reins(['resume', blockedRun.id.slice(0, 4)])).exitCode).toBe(0);
  expect([...new Set(fixture.requests.slice(previousRequestCount).map(getPhaseNumber))]).toEqual([7, 8, 9, 10, 11, 12]);
  expect(fixture.git('rev-list', '--count', `main..${blockedRun.branch}`)).toBe('12');

  expect((await fixture.reins(['diff', blockedRun.id])).stdout).toContain('+++ b/step-12');
  expect((await fixture.reins(['merge', blockedRun.id])).stdout).toContain('Merged into main');
  expect(fixture.read('step-12')).toBe('new\n');
});

test('--json prints only one event per line, and list and show have the documented fields', async () => {
  const fixture = await createTestFixture({ script: replySequence(callWrite('ok')) });
  const { stdout, stderr, exitCode } = await fixture.reins(
    ['run', 'build', 'Make ok', '--check', 'test -f ok', '--budget', '$3', '--json', '-C', fixture.project],
    { cwd: fixture.base },
  );
  const events = stdout.split('\n').map((line) => JSON.parse(line));
  const [run] = await fixture.runJson('list');
  expect([exitCode, events[0].type, events.at(-1).type]).toEqual([0, 'run.created', 'run.ended']);
  expect(new Set(events.map(({ runId }) => runId))).toEqual(new Set([run.id]));
  expect(stderr).toMatch(/^Run .* billed to the API key from ANTHROPIC_API_KEY.*Write ok.*Succeeded/s);
  const expectedFields = {
    id: run.id,
    status: 'succeeded',
    reason: null,
    costUsd: 0.006,
    branch: `reins/${run.id}`,
    workdir: expect.any(String),
    phases: [{ id: 'build', status: 'succeeded', attempts: 1, costUsd: 0.006 }],
  };
  expect([run, await fixture.runJson('show', run.id)]).toMatchObject([expectedFields, expectedFields]);
});

test('a run is watched, paused, guided and resumed from other processes', async () => {
  const fixture = await createTestFixture({
    script: replySequence(callBash(blockOnBarrier('tool')), replyWithText('As \x1b]0;owned\x07you wish.')),
  });
  const host = fixture.reins(['run', fixture.writeWorkflow(SINGLE_PHASE_WORKFLOW)]);
  await fixture.waitForBarrier('tool');
  const { id } = await fixture.getNewestRun();
  const logsProcess = fixture.reins(['logs', id, '-f']);
  await fixture.reins(['pause', id, '--now']);
  await expect.poll(async () => (await fixture.getNewestRun()).status).toBe('paused');
  await fixture.reins(['guide', id, 'use', 'tabs']);
  expect((await fixture.reins(['resume', id])).stdout).toContain('resumes in the Reins process that owns it');
  expect((await host).exitCode).toBe(0);
  expect(fixture.requests[1].latest).toContain('use tabs');
  expect((await logsProcess).stdout).toMatch(/▸ Bash.*You: use tabs.*As you wish\./s);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s pauses the run and exits %i', async (signal, expectedExitCode) => {
  const fixture = await createTestFixture({ script: replySequence(callBash(blockOnBarrier('tool'))) });
  const host = fixture.reins(['run', fixture.writeWorkflow(SINGLE_PHASE_WORKFLOW)], { forceKillAfterDelay: false });
  await fixture.waitForBarrier('tool');
  host.kill(signal);
  expect([(await host).exitCode, (await fixture.getNewestRun()).status, fixture.listRunProcesses()]).toEqual([
    expectedExitCode,
    'paused',
    [],
  ]);
  expect((await fixture.reins(['resume', (await fixture.getNewestRun()).id])).exitCode).toBe(0);
});

test('--wait blocks until another process answers, and a stopped run exits 1', async () => {
  const fixture = await createTestFixture();
  const host = fixture.reins([
    'run',
    fixture.writeWorkflow({
      phases: [
        { id: 'a', run: 'false' },
        { id: 'b', run: blockOnBarrier('b') },
      ],
    }),
    '--wait',
  ]);
  await expect.poll(async () => (await fixture.getNewestRun())?.status).toBe('blocked');
  const { id } = await fixture.getNewestRun();
  await fixture.reins(['skip', id]);
  await fixture.waitForBarrier('b');
  expect((await fixture.reins(['stop', id])).exitCode).toBe(0);
  expect((await host).exitCode).toBe(1);
  await fixture.reins(['discard', id]);
  expect(fixture.git('branch', '--list', 'reins/*')).toBe('');
});

test('--detach prints the id and returns while the run continues', async () => {
  const fixture = await createTestFixture();
  const { stdout: id, exitCode } = await fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', run: blockOnBarrier('a') }] }),
    '--detach',
  ]);
  expect([exitCode, (await fixture.runJson('show', id)).status]).toEqual([0, 'running']);
  fixture.releaseBarrier('a');
  await expect.poll(async () => (await fixture.runJson('show', id)).status).toBe('succeeded');
  expect(await fixture.reins(['run', 'nope', '--detach'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no workflow "nope"'),
  });
});

test('--dry-run shows the plan and starts nothing', async () => {
  const fixture = await createTestFixture();
  const { stdout, exitCode } = await fixture.reins([
    'run',
    'build',
    'Goal',
    '--check',
    'npm test',
    '--model',
    'opus',
    '--dry-run',
  ]);
  expect(stdout).toMatch(/build {2}builder, opus, 3 attempts\s+check: npm test.*It stops and asks you when/s);
  expect([
    exitCode,
    await fixture.runJson('list'),
    fixture.requests,
    fixture.git('branch', '--list', 'reins/*'),
  ]).toEqual([0, [], [], '']);
});

function createEnvWithoutGit(fixture) {
  mkdirSync(join(fixture.base, 'bin'));
  symlinkSync(process.execPath, join(fixture.base, 'bin', 'node'));
  return { PATH: join(fixture.base, 'bin') };
}

test.each([
  [
    'a broken workflow',
    (fixture) => [['run', fixture.writeWorkflow('phases: [{ id: a, promt: x }]')]],
    /:1: unknown key "promt"/,
  ],
  ['an unknown workflow', () => [['run', 'biuld', 'x']], /Did you mean "build"/],
  ['a missing goal', () => [['run', 'build']], /needs its input "goal"/],
  ['a missing directory', () => [['run', 'build', 'x', '-C', 'nowhere']], /nowhere doesn't exist/],
  ['a plain directory', (fixture) => [['run', 'build', 'x', '-C', fixture.base]], /not a git repository.*git init/],
  ['no git', (fixture) => [['run', 'build', 'x'], { env: createEnvWithoutGit(fixture) }], /git is not installed/],
  [
    'no credentials',
    () => [['run', 'build', 'x'], { env: { ANTHROPIC_API_KEY: undefined } }],
    /no credentials. Set ANTHROPIC_API_KEY/,
  ],
  ['a bad budget', () => [['run', 'build', 'x', '--budget', 'lots']], /needs an amount of dollars/],
  ['an unknown run', () => [['resume', 'zzzz']], /no run "zzzz".*reins list/],
  ['an unknown setting', () => [['config', 'set', 'maxSession', '2']], /Did you mean "maxSessions"/],
  ['a bad setting', () => [['config', 'set', 'timeout', '8']], /needs a length of time/],
  ['an unknown command', () => [['rnu']], /Did you mean run/],
])(
  '%s gives one error message and exit code 2, and creates no partial state',
  async (_, getCliArgs, expectedMessage) => {
    const fixture = await createTestFixture();
    const { stderr, exitCode } = await fixture.reins(...getCliArgs(fixture));
    expect(stderr).toMatch(expectedMessage);
    expect(stderr).not.toMatch(/\n\s+at |Warning/);
    expect([
      exitCode,
      await fixture.getNewestRun(),
      fixture.requests,
      fixture.git('for-each-ref', '--format=%(refname)'),
    ]).toEqual([2, undefined, [], 'refs/heads/main']);
    expect(existsSync(join(fixture.env.REINS_HOME, 'worktrees'))).toBe(false);
  },
);

test('settings are persisted, and doctor reports invalid ones', async () => {
  const fixture = await createTestFixture();
  expect((await fixture.reins(['doctor'])).exitCode).toBe(0);
  await fixture.reins(['config', 'set', 'claudePath', '/no/such/claude']);
  expect((await fixture.reins(['config', 'get', 'claudePath'])).stdout).toBe('/no/such/claude');
  expect(await fixture.reins(['doctor'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/✗ +Claude Code.*Check the claudePath setting/),
  });
  await fixture.reins(['config', 'unset', 'claudePath']);
  await fixture.reins(['config', 'set', 'ignoreApiKey', 'yes']);
  expect((await fixture.reins(['doctor'])).stdout).toContain('no credentials');
});
