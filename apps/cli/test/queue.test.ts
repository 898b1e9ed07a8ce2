/** @module-tag long */

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { QUEUE_CRASH_POINTS } from '../../../packages/orchestrator-core/src/common/crash-points.ts';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import { mockGitHub } from '../../../test/github.ts';
import { blockOnBarrier, callBash, replySequence, replyWithText, routeByLatestPrompt } from '../../../test/script.ts';

const NODE_OPTIONS = `--import=${pathToFileURL(join(REPOSITORY_ROOT, 'test/crash-at.js'))}`;

/** Restarts `reins serve` whenever it is killed, like a service manager. */
function superviseServer(fixture, env) {
  const service = { killCount: 0, shouldRestart: true, child: undefined };
  const restartLoop = (async () => {
    for (; service.shouldRestart; service.killCount++) {
      service.child = fixture.reins(['serve', '--port', '0', '--no-pair'], { env });
      const { signal, stderr } = await service.child;
      if (service.shouldRestart && signal !== 'SIGKILL') throw new Error(stderr);
    }
  })();
  service.stop = () => {
    service.shouldRestart = false;
    service.child.kill();
    return restartLoop;
  };
  return service;
}

test('an issue becomes a pull request that is fixed, reviewed and merged, with the host killed at each step and no step repeated', async () => {
  const script = routeByLatestPrompt({
    'Add a cart': [callBash('echo cart >> cart')],
    'fails on the pull request': [callBash('echo fix >> cart')],
    'Rename it': [callBash('echo renamed >> cart'), replyWithText('Renames it.\nREPLY 1: Renamed.')],
  });
  const fixture = await createEngineFixture({ script, settings: { pullRequestPoll: '300ms' } });
  const github = await mockGitHub(fixture, [{ number: 7, title: 'Add a cart', label: 'reins' }]);
  const setCrashPoints = (...crashPoints) =>
    writeFiles(fixture.base, {
      'crash-at.json': JSON.stringify(Object.fromEntries(crashPoints.map((name) => [name, 0]))),
    });
  const listUnreachedPoints = () => Object.keys(JSON.parse(fixture.read('crash-at.json', fixture.base)));
  const initialCrashPoints = [
    'issues read',
    'request claimed',
    'base held',
    'phase committed',
    'branch pushed',
    'pull request created',
  ];
  const getFollowState = async () => (await fixture.runs.list({}))[0]?.following;
  const pollValue = (getValue) => expect.poll(getValue, { timeout: 60_000 });

  // Backdates the schedule by two minutes, so that it is due.
  fixture.clock.skip({ minutes: -2 });
  await fixture.api.schedules.add({
    project: fixture.project,
    workflow: 'build',
    cron: '* * * * *',
    label: 'reins',
    pullRequest: 'follow',
    check: ['true'],
  });
  fixture.clock.skip({ minutes: 2 });
  setCrashPoints(...initialCrashPoints);
  const service = superviseServer(fixture, { NODE_OPTIONS });
  await pollValue(getFollowState).toMatchObject({ status: { checks: 'none' } });
  const [pullRequest] = github.pullRequests;
  const readCartFile = () => github.git('show', `${pullRequest.headRefName}:cart`);
  expect(listUnreachedPoints()).toEqual([]);

  setCrashPoints('round begun', 'phase committed', 'branch pushed');
  github.report(pullRequest, 'test', 'FAILURE', 'no total');
  await pollValue(readCartFile).toBe('cart\nfix');
  await pollValue(listUnreachedPoints).toEqual([]);

  setCrashPoints('round begun', 'branch pushed', 'reply posted');
  const thread = github.review(pullRequest, 'Rename it', 'maintainer');
  await pollValue(listUnreachedPoints).toEqual([]);
  github.report(pullRequest, 'test', 'SUCCESS');
  await pollValue(getFollowState).toMatchObject({ rounds: 2, status: { checks: 'passing', comments: 0 } });
  expect((await fixture.reins(['list'])).stdout).toContain('PR green');

  setCrashPoints('closed on GitHub', 'torn down');
  github.squash(pullRequest);
  await pollValue(async () => (await getFollowState()).mode).toBeUndefined();
  await service.stop();

  expect([...initialCrashPoints, 'round begun', 'reply posted', 'closed on GitHub']).toEqual(
    expect.arrayContaining([...QUEUE_CRASH_POINTS]),
  );
  expect([listUnreachedPoints(), service.killCount - 1]).toEqual([[], 14]);
  expect(await fixture.runs.list({})).toMatchObject([{ status: 'succeeded', outcome: 'merged' }]);
  expect([github.pullRequests.length, thread.comments.length, fixture.requests.length]).toEqual([1, 2, 6]);
  expect([
    github.git('show', 'main:cart'),
    fixture.git('branch', '--list', 'reins/*'),
    await fixture.api.worktrees.list(),
  ]).toEqual(['cart\nfix\nrenamed', '', []]);
}, 180_000);

test('with several hosts that are killed at arbitrary times, each queue entry starts exactly once', async () => {
  const fixture = await createTestFixture();
  const workflow = fixture.writeWorkflow({
    inputs: { goal: {} },
    branch: 'task/{{ slug }}',
    phases: [{ id: 'a', run: 'touch made' }],
  });
  const tasks = Array.from({ length: 12 }, (_, index) => `Task ${index}`);
  const addResult = await fixture.reins(['queue', 'add', workflow, '--from', '-'], {
    stdin: undefined,
    input: tasks.join('\n'),
  });
  expect(addResult.stderr).toContain('Nothing is running that would start it');

  async function runHost(lifetimesMs) {
    for (const lifetimeMs of lifetimesMs)
      await fixture.reins(['queue', 'run'], { timeout: lifetimeMs, killSignal: 'SIGKILL' });
    return (await fixture.reins(['queue', 'run'])).exitCode;
  }
  expect(await Promise.all([runHost([900, 1300, 1100]), runHost([1000, 1200, 1500]), runHost([1400, 950])])).toEqual([
    0, 0, 0,
  ]);
  const [queueEntries, runs] = [await fixture.runJson('queue'), await fixture.runJson('list')];
  expect(queueEntries.map(({ id }) => id)).toEqual(addResult.stdout.split('\n'));
  expect(runs.map(({ id, status }) => [id, status]).sort()).toEqual(
    queueEntries.map(({ run }) => [run, 'succeeded']).sort(),
  );
  expect(fixture.git('branch', '--list', '--format=%(refname:short)', 'task/*').split('\n')).toEqual(
    tasks.map((_, index) => `task/task-${index}`).sort(),
  );
});

test('a queued run that was active when its host quit resumes in the next host', async () => {
  const fixture = await createTestFixture({
    script: replySequence(callBash(blockOnBarrier('go')), callBash('touch made')),
  });
  await fixture.reins(['queue', 'add', 'Make it']);
  const hostProcess = fixture.reins(['queue', 'run']);
  await expect.poll(() => fixture.requests.length).toBe(1);
  hostProcess.kill('SIGTERM');
  await hostProcess;
  expect(await fixture.runJson('list')).toMatchObject([{ status: 'paused', goesOn: true }]);
  fixture.releaseBarrier('go');
  expect(await fixture.reins(['queue', 'run'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Succeeded'),
  });
});

test.each(['SIGTERM', 'SIGKILL'])(
  'a scheduled run survives a %s, and starts from the commit that is current at its start time',
  async (signal) => {
    const fixture = await createEngineFixture();
    const child = fixture.reins([
      'run',
      fixture.writeWorkflow({ phases: [{ id: 'a', run: 'cp later copy' }] }),
      '--at',
      '1h',
      '--branch',
      'named',
    ]);
    await expect.poll(async () => (await fixture.runs.list({}))[0]?.reason).toBe('scheduled');
    child.kill(signal);
    expect((await child).stderr).not.toContain('reins:');
    const [run] = await fixture.runs.list({});
    expect(run).toMatchObject({ goesOn: true });
    fixture.commit({ later: '' });
    await fixture.engine.startBackgroundServices();
    await fixture.waitForStatus(run, 'queued');
    fixture.clock.skip({ minutes: 61 });
    expect(await fixture.waitUntilInactive(run)).toMatchObject({
      status: 'succeeded',
      branch: 'named',
      size: { files: 1 },
    });
  },
);

test('the queue listing has a NOTE column only if an entry has a note', async () => {
  const fixture = await createTestFixture();
  const { stdout: id } = await fixture.reins(['queue', 'add', 'Add coupons']);
  expect((await fixture.reins(['queue', 'edit', id, 'Add fixed coupons too'])).stdout).toMatch(
    /GOAL\n.*Add fixed coupons too/,
  );
  expect((await fixture.reins(['queue', 'edit', id, '--at', '90m'])).stdout).toMatch(/GOAL {19}NOTE\n/);
});
