/** @module-tag long */

import { copyFileSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createJobRunner, documentedCodeBlocks } from '../../../test/ci-job.ts';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callWrite, replySequence, routeByPrompt } from '../../../test/script.ts';

const getOnlyRun = async (fixture) => (await fixture.runJson('list'))[0];
const FAILING_PROJECT_FILES = {
  'package.json': JSON.stringify({ scripts: { test: 'echo the cart is empty; exit 1' } }),
};

/** Creates the job in docs/ci.md, using this checkout's `reins` command instead of an installed one. */
function createJob(fixture, goal) {
  const binDirectory = join(fixture.base, 'bin');
  mkdirSync(binDirectory);
  symlinkSync(join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'), join(binDirectory, 'reins'));
  const env = { ...fixture.env, ANTHROPIC_API_KEY: undefined, PATH: binDirectory + delimiter + fixture.env.PATH };
  env.npm_config_update_notifier = 'false';
  const runner = createJobRunner(fixture, { 'inputs.goal': goal });
  return {
    ...runner,
    build: () => runner.runStep('Build', env),
    async finish() {
      for (const name of runner.alwaysStepNames) expect(await runner.runStep(name, env)).toMatchObject({ exitCode: 0 });
    },
    /** Imports the bundle into a fresh clone, and resolves to a function that runs git there. */
    async importBundle() {
      const clonePath = join(fixture.base, 'clone');
      fixture.git('clone', '--quiet', '--no-local', '--single-branch', fixture.project, clonePath);
      copyFileSync(runner.artifactPath, join(clonePath, 'reins.bundle'));
      await execa('sh', ['-e', '-c', documentedCodeBlocks.sh], { cwd: clonePath, env, extendEnv: false });
      return (...args) => fixture.git('-C', clonePath, ...args);
    },
  };
}

test('the documented job saves the work of a blocked run as a bundle, and reports the reason', async () => {
  const goal = '--fix "the cart" $(touch "$TEST_ROOT/ran") <img src=x>';
  const fixture = await createTestFixture({
    files: FAILING_PROJECT_FILES,
    script: replySequence(callWrite('cart.js', 'paid for\n')),
  });
  const job = createJob(fixture, goal);
  expect((await job.build()).exitCode).toBe(3);
  const { status, branch } = await getOnlyRun(fixture);
  expect([status, fixture.read('ran', fixture.base)]).toEqual(['blocked', undefined]);
  expect(fixture.requests[0].promptText).toContain(goal);

  await job.finish();
  expect(job.summary()).toMatch(
    /^# --fix .*\*\*Needs you\*\* · \$0\.\d+ of \$10.*the cart is empty.*\| build \| Needs you \| 3 \| ✗ npm test \|/s,
  );
  expect(job.summary()).not.toMatch(/(?<!\\)<img/);
  expect((await job.importBundle())('show', `${branch}:cart.js`)).toBe('paid for');
});

test('the documented job saves the partial work of parallel items when it is cancelled', async () => {
  const eachConfig = { items: ['tax'], prompt: 'Do {{ item }}' };
  const fixture = await createTestFixture({
    files: {
      '.reins/workflows/build.yaml': JSON.stringify({
        inputs: { goal: {} },
        phases: [{ id: 'fan', each: eachConfig }],
      }),
    },
    script: routeByPrompt({
      'Do tax': replySequence(callWrite('tax.js', 'half done\n'), callBash(blockOnBarrier('tool'))),
    }),
  });
  const job = createJob(fixture, 'Goal');
  const buildProcess = job.build();
  await fixture.waitForBarrier('tool');
  buildProcess.kill('SIGINT');
  expect((await buildProcess).exitCode).toBe(130);
  await job.finish();
  const runGit = await job.importBundle();
  const itemRef = runGit('branch', '--list', '--format=%(refname)', 'reins/*--*');
  expect(runGit('show', `${itemRef}:tax.js`)).toBe('half done');
});

test('the documented job produces no artifact and no second error when no run was started', async () => {
  const fixture = await createTestFixture();
  const job = createJob(fixture, '');
  expect((await job.build()).exitCode).toBe(2);
  await job.finish();
  expect([job.summary(), existsSync(job.artifactPath)]).toEqual(['', false]);
});

test('--max-wait pauses a run whose backoff exceeds it, and allows a shorter backoff', async () => {
  const fixture = await createTestFixture({
    env: { CLAUDE_CODE_MAX_RETRIES: '0' },
    script: () => (fixture.requests.length <= 2 ? { status: 529, type: 'overloaded_error' } : { text: 'Done.' }),
  });
  await fixture.reins(['config', 'set', 'outageBackoff', '4m']);
  const timedOutResult = await fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Go' }] }),
    '--max-wait',
    '3m',
  ]);
  expect(timedOutResult).toMatchObject({ exitCode: 3, stdout: expect.stringMatching(/--max-wait.*reins resume/s) });
  const { id, status } = await getOnlyRun(fixture);
  expect([status, fixture.requests.length, fixture.listRunProcesses()]).toEqual(['paused', 1, []]);

  await fixture.reins(['config', 'set', 'outageBackoff', '50ms']);
  expect([(await fixture.reins(['resume', id, '--max-wait', '3m'])).exitCode, fixture.requests.length]).toEqual([0, 3]);
});

test.each([
  ['at a gate', { approve: 'Ship it?' }, 'blocked'],
  ['for a permission', { prompt: 'Go' }, 'paused'],
])('--max-wait ends a wait for the user %s', async (_, phase, status) => {
  const fixture = await createTestFixture({ script: replySequence(callWrite('.reins/notes')) });
  const workflow = fixture.writeWorkflow({ phases: [{ id: 'a', ...phase }] });
  const { exitCode, stdout } = await fixture.reins(['run', workflow, '--wait', '--max-wait', '100ms']);
  expect([exitCode, (await getOnlyRun(fixture)).status]).toEqual([3, status]);
  expect(stdout).toContain('--max-wait');
});

test('`queue run` fails if a run queued with --require-checks ends unchecked', async () => {
  const fixture = await createTestFixture();
  const phases = [
    { id: 'one', run: 'touch one', check: 'ls one' },
    { id: 'two', run: 'rm one; touch two' },
  ];
  await fixture.reins(['queue', 'add', fixture.writeWorkflow({ phases }), 'Goal', '--require-checks']);
  expect(await fixture.reins(['queue', 'run'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('not checked'),
  });
});

test('--require-checks refuses to start or resume a run or a loop that has no checks', async () => {
  const fixture = await createTestFixture({ files: { 'TODO.md': '- [ ] Task\n' } });
  const expectedRejection = { exitCode: 2, stderr: expect.stringMatching(/No command .*--check/) };
  for (const command of [['run', 'build', 'Goal'], ['loop']]) {
    expect(await fixture.reins([...command, '--require-checks'])).toMatchObject(expectedRejection);
    expect((await fixture.reins([...command, '--require-checks', '--check', 'true', '--dry-run'])).exitCode).toBe(0);
  }
  expect([await fixture.runJson('list'), fixture.requests]).toEqual([[], []]);

  expect((await fixture.reins(['loop', '--max-iterations', '1'])).exitCode).toBe(3);
  expect(await fixture.reins(['loop', '--resume', '--require-checks'])).toMatchObject(expectedRejection);
  expect(await fixture.reins(['resume', (await getOnlyRun(fixture)).id, '--require-checks'])).toMatchObject(
    expectedRejection,
  );
  expect(fixture.requests).toHaveLength(1);
});
