import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { runChaosTest } from '../../../test/chaos/runner.ts';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import {
  blockOnBarrier,
  callBash,
  countOccurrences,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const SINGLE_PHASE_WORKFLOW = { phases: [{ id: 'build', prompt: 'Build' }] };

async function killAtBarrier(fixture, args, barrierName) {
  const host = fixture.reins(args);
  await fixture.waitForBarrier(barrierName);
  host.kill('SIGKILL');
  await host;
  await expect.poll(fixture.listRunProcesses).toEqual([]);
  return fixture.getNewestRun();
}

test('a run with random kills and outages ends with the same result as a run without faults', {
  tags: 'long',
  timeout: 420_000,
}, async () => {
  const { errorMessages, hostKills, claudeKills } = await runChaosTest({ seed: 1, kills: 8 });
  expect(errorMessages).toEqual([]);
  expect(hostKills + claudeKills).toBeGreaterThanOrEqual(8);
});

test('after kill -9, the watchdog terminates Claude and its descendants, but no unrelated process', async () => {
  const startServersCommand =
    'nohup sleep 600 >/dev/null 2>&1 & setsid sh -c \'trap "" TERM; sleep 600\' >/dev/null 2>&1 &';
  const fixture = await createTestFixture({
    script: ({ replies }) => callBash(replies === 0 ? startServersCommand : 'touch "$TEST_ROOT/busy.waiting"'),
  });
  const unrelatedProcess = spawn('sleep', ['600'], { cwd: fixture.project, env: fixture.env });
  onTestFinished(() => void unrelatedProcess.kill());
  const host = fixture.reins(['run', fixture.writeWorkflow(SINGLE_PHASE_WORKFLOW)]);
  await fixture.waitForBarrier('busy');
  host.kill('SIGKILL');
  await expect.poll(fixture.listRunProcesses).toEqual([]);
  expect([unrelatedProcess.exitCode, unrelatedProcess.signalCode]).toEqual([null, null]);
  expect((await fixture.runJson('list'))[0].status).toBe('interrupted');
});

test('two crashes and two resumes: each finished phase ran once, in its own session, with cost and guidance intact', async () => {
  const fixture = await createTestFixture({
    script: routeByPrompt({
      Second: replySequence(withTenCentCost(callBash(blockOnBarrier('tool'))), withTenCentCost(replyWithText('Done.'))),
    }),
  });
  const workflow = fixture.writeWorkflow({
    phases: [
      { id: 'first', run: 'echo ran >> "$TEST_ROOT/first"' },
      { id: 'second', prompt: 'Second', check: blockOnBarrier('check') },
    ],
  });
  const { id, status, costUsd } = await killAtBarrier(fixture, ['run', workflow], 'tool');
  expect([status, costUsd]).toEqual(['interrupted', 0.1]);
  await fixture.reins(['guide', id, 'mind the gap']);
  expect((await killAtBarrier(fixture, ['resume', id], 'check')).status).toBe('interrupted');
  fixture.releaseBarrier('check');
  expect((await fixture.reins(['resume', id])).exitCode).toBe(0);

  expect(fixture.read('first', fixture.base)).toBe('ran\n');
  expect(
    fixture.requests.map(({ calls, promptText }) => [calls.length, countOccurrences(promptText, 'mind the gap')]),
  ).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect((await fixture.runJson('show', id)).phases[1]).toMatchObject({
    attempts: 1,
    costUsd: 0.2,
    history: [{ turns: 2 }],
  });
  expect((await fixture.reins(['logs', id, '--json'])).stdout).toContain('cut short');
});

test('a lost session falls back to a new one that receives the task, the state and the guidance', async () => {
  const fixture = await createTestFixture({
    script: ({ promptText, replies }) =>
      promptText.includes('An earlier session') ? replyWithText('Done.') : callBash(blockOnBarrier(`tool${replies}`)),
  });
  const host = fixture.reins(['run', fixture.writeWorkflow(SINGLE_PHASE_WORKFLOW)]);
  await fixture.waitForBarrier('tool0');
  const { id } = await fixture.getNewestRun();
  await fixture.reins(['guide', id, 'mind the gap']);
  fixture.releaseBarrier('tool0');
  await fixture.waitForBarrier('tool1');
  host.kill('SIGKILL');
  await expect.poll(fixture.listRunProcesses).toEqual([]);
  rmSync(join(fixture.env.CLAUDE_CONFIG_DIR, 'projects'), { recursive: true });
  expect((await fixture.reins(['resume', id])).exitCode).toBe(0);
  expect(fixture.requests.at(-1)).toMatchObject({
    replies: 0,
    promptText: expect.stringMatching(/Build.*git diff.*mind the gap/s),
  });
});

test('of several processes that resume a run at once, exactly one owns it', async () => {
  const fixture = await createTestFixture();
  const { id } = await killAtBarrier(
    fixture,
    [
      'run',
      fixture.writeWorkflow({ phases: [{ id: 'a', run: `echo >> "$TEST_ROOT/starts"; ${blockOnBarrier('a')}` }] }),
    ],
    'a',
  );
  let exitedCount = 0;
  const resumeProcesses = [1, 2, 3, 4].map(() => fixture.reins(['resume', id]).finally(() => exitedCount++));
  await expect.poll(() => exitedCount).toBe(3);
  fixture.releaseBarrier('a');
  const results = await Promise.all(resumeProcesses);
  expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  expect(results.filter(({ stdout }) => stdout.includes('Succeeded'))).toHaveLength(1);
  expect(fixture.read('starts', fixture.base)).toBe('\n\n');
});

test('a suspended host is not treated as dead or timed out', async () => {
  const fixture = await createTestFixture();
  const host = fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', run: blockOnBarrier('a'), timeout: '8s' }] }),
  ]);
  await fixture.waitForBarrier('a');
  process.kill(host.pid, 'SIGSTOP');
  const suspendedAt = Date.now();
  await expect.poll(() => Date.now() - suspendedAt).toBeGreaterThan(9000);
  const suspendedRun = await fixture.getNewestRun();
  process.kill(host.pid, 'SIGCONT');
  expect([suspendedRun.status, (await fixture.getNewestRun()).status]).toEqual(['running', 'running']);
  fixture.releaseBarrier('a');
  expect((await host).exitCode).toBe(0);
});

test('a journal that can no longer be written stops Claude with a clear message, and the run can be resumed', async () => {
  let isDiskFull = true;
  const fixture = await createTestFixture({
    script: () => (isDiskFull ? callBash('touch "$TEST_ROOT/busy.waiting"') : replyWithText('Done.')),
  });
  const host = fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ ...SINGLE_PHASE_WORKFLOW.phases[0], maxTurns: 1000 }] }),
  ]);
  await fixture.waitForBarrier('busy');
  // Simulates a full disk: no file of this process can grow.
  await execa('prlimit', ['--pid', String(host.pid), '--fsize=1']);
  const { exitCode, stderr } = await host;
  expect(stderr).toMatch(/can't write its journal.*limit on the size of files.*agent has been stopped/);
  expect([exitCode, fixture.listRunProcesses()]).toEqual([3, []]);
  isDiskFull = false;
  const resumeResult = await fixture.reins(['resume', (await fixture.getNewestRun()).id]);
  expect(resumeResult.exitCode, resumeResult.stdout).toBe(0);
  expect(fixture.requests.at(-1).replies).toBeGreaterThan(0);
});

test("reins, called from inside a run, cannot raise that run's limits", async () => {
  const fixture = await createTestFixture();
  const cliCommand = `"${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}"`;
  const forbiddenCommands = ['resume $REINS_RUN --budget 999', 'skip $REINS_RUN', 'config set budget 999'].map(
    (subcommand) => `${cliCommand} ${subcommand}`,
  );
  const { stdout } = await fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', run: forbiddenCommands.join('; ') }] }),
  ]);
  expect(countOccurrences(stdout, 'Only a user may')).toBe(3);
  expect([(await fixture.getNewestRun()).budgetUsd, await fixture.runJson('config', 'get', 'budget')]).toEqual([
    20, 20,
  ]);
});
