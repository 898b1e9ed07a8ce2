import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import { blockOnBarrier } from '../../../test/script.ts';
import { getNextTriggerTimes } from '../src/queue/cron.ts';

async function setupSchedule(workflow, overrides, prepareFixture = async () => {}) {
  const fixture = await createEngineFixture({
    settings: { notifyCommand: 'echo "$REINS_TITLE" >> "$TEST_ROOT/notices"' },
  });
  const setupResult = await prepareFixture(fixture);
  // Triggers 30 minutes from now, so the result does not depend on the wall clock.
  const cron = `${new Date(fixture.clock.now() + 1_800_000).getUTCMinutes()} * * * *`;
  const file = typeof workflow === 'string' ? workflow : fixture.writeWorkflow(workflow);
  const { id } = await fixture.api.schedules.add({
    project: fixture.project,
    workflow: file,
    cron,
    timeZone: 'UTC',
    ...overrides,
  });
  const getSchedule = async () => (await fixture.api.schedules.list())[0];
  const dispatcher = fixture.engine.dispatch();
  async function advanceHours(hours) {
    fixture.clock.skip({ minutes: hours * 60 });
    await expect
      .poll(async () => (await getSchedule()).nextAt ?? Number.POSITIVE_INFINITY)
      .toBeGreaterThan(fixture.clock.now());
  }
  return Object.assign(fixture, {
    id,
    setupResult,
    getSchedule,
    advanceHours,
    advanceAndDrain: (hours) => advanceHours(hours).then(() => dispatcher.idle()),
  });
}

test.each([
  ['America/New_York', '2031-03-07'],
  ['America/New_York', '2031-10-31'],
  ['Europe/Berlin', '2031-03-28'],
  ['Europe/Berlin', '2031-10-24'],
  ['Australia/Lord_Howe', '2031-10-02'],
  ['America/Santiago', '2031-09-04'],
])('daylight saving in %s after %s neither duplicates nor skips a daily trigger', (timeZone, day) => {
  for (const cron of ['0 0', '30 0', '0 1', '30 1', '0 2', '15 2', '30 2', '0 3', '30 23'].map(
    (time) => `${time} * * *`,
  )) {
    // Simulates a host, which triggers slightly late and then computes the next time.
    const times = getNextTriggerTimes({ cron, timeZone }, Date.parse(day));
    while (times.length < 6) times.push(...getNextTriggerTimes({ cron, timeZone }, times.at(-1) + 900));
    const intervalsInHours = times.slice(1).map((time, index) => (time - times[index]) / 3_600_000);
    expect(
      intervalsInHours.filter((interval) => interval < 23 || interval > 25),
      cron,
    ).toEqual([]);
  }
});

test.each([
  ['daily', 'UTC', 'five fields'],
  ['61 * * * *', 'UTC', 'minute: 61'],
  ['0 0 30 2 *', 'UTC', 'matches no date'],
  ['0 0 * * *', 'Mars/Base', 'not a time zone'],
])('rejects cron "%s" in time zone %s with the cause', (cron, timeZone, expectedMessage) => {
  expect(() => getNextTriggerTimes({ cron, timeZone }, 0)).toThrow(expectedMessage);
});

test('a schedule triggers once after system sleep, and never while its previous run is active', async () => {
  const fixture = await setupSchedule({
    phases: [{ id: 'a', run: `${blockOnBarrier('work')}; touch made`, check: 'true', timeout: '9h' }],
  });
  await fixture.advanceHours(5);
  await fixture.waitForBarrier('work');
  await fixture.advanceHours(1);
  fixture.releaseBarrier('work');
  await fixture.advanceAndDrain(0);
  const runs = await fixture.runs.list({});
  expect(runs).toMatchObject([{ status: 'succeeded' }]);
  expect((await fixture.getSchedule()).firings).toMatchObject([
    { outcome: 'skipped' },
    { outcome: 'succeeded', runs: [runs[0].id] },
  ]);
  await expect.poll(() => fixture.read('notices', fixture.base)).toMatch(/^Succeeded: .*\n$/);
});

test('a run that wrote only an ignored report is not discarded', async () => {
  const phases = [{ id: 'a', run: 'echo findings > report.md', check: 'true' }];
  const fixture = await setupSchedule({ phases }, {}, async (fixture) => fixture.commit({ '.gitignore': 'report.md' }));
  await fixture.advanceAndDrain(1);
  const [run] = await fixture.runs.list({});
  expect([run.outcome, fixture.read('report.md', run.workdir)]).toEqual([null, 'findings\n']);
});

test('a run without changes ends without a notification and leaves no branch', async () => {
  const fixture = await setupSchedule('build', { goal: 'Update what is outdated', check: ['true'] });
  await fixture.advanceAndDrain(1);
  expect(await fixture.runs.list({})).toMatchObject([{ status: 'succeeded', outcome: 'discarded' }]);
  expect([(await fixture.getSchedule()).firings[0].outcome, (await fixture.api.queue.status()).notices]).toEqual([
    'nothing',
    [],
  ]);
  expect([
    fixture.git('for-each-ref', '--format=%(refname)'),
    await fixture.api.worktrees.list(),
    fixture.read('notices', fixture.base),
  ]).toEqual(['refs/heads/main', [], undefined]);
});

test('three consecutive failures pause a schedule with a notification, and a success resets the count', async () => {
  const fixture = await setupSchedule({ phases: [{ id: 'a', run: 'rm "$TEST_ROOT/works" && touch made' }] });
  await fixture.advanceAndDrain(1);
  fixture.releaseBarrier('works');
  for (const _ of [1, 2, 3]) await fixture.advanceAndDrain(1);
  expect((await fixture.getSchedule()).status).toBe('active');
  await fixture.advanceAndDrain(1);
  expect(await fixture.getSchedule()).toMatchObject({
    status: 'paused',
    message: expect.stringContaining('3 failures in a row'),
  });
  await expect.poll(() => fixture.read('notices', fixture.base)).toContain('Schedule paused');
  await fixture.advanceAndDrain(3);
  expect((await fixture.api.schedules.resume(fixture)).nextAt).toBeGreaterThan(fixture.clock.now());
  expect(await fixture.runs.list({})).toHaveLength(5);
});

test('each labeled issue from a user with write access becomes one pull request, despite pagination, outages and an expired login', async () => {
  const createIssue = (number, login, label = 'reins') => ({ number, title: `Issue ${number}`, login, label });
  const workflow = { inputs: { goal: {} }, phases: [{ id: 'a', run: 'date +%N > made', check: 'true' }] };
  const fixture = await setupSchedule(workflow, { label: 'reins' }, (fixture) =>
    mockGitHub(fixture, [createIssue(1, 'stranger'), createIssue(2, 'maintainer'), createIssue(3, 'example', 'bug')]),
  );
  const github = Object.assign(fixture.setupResult, { pageSize: 1 });
  await fixture.advanceAndDrain(1);
  expect((await fixture.getSchedule()).firings[0].message).toContain('#1 by stranger');

  github.issues[2].label = 'reins';
  github.push('main', 'touch upstream');
  github.refusal = 'down';
  for (const _ of [1, 2, 3]) await fixture.advanceAndDrain(1);
  github.refusal = undefined;
  for (const _ of [1, 2]) await fixture.advanceAndDrain(1);
  expect(github.pullRequests.map(({ title, body }) => [title, body.split('\n')[0]])).toEqual(
    [2, 3].map((number) => [`Issue ${number}`, `Closes https://github.com/example/shop/issues/${number}`]),
  );
  const [latestRun] = await fixture.runs.list({});
  expect([
    github.git('ls-tree', '--name-only', latestRun.branch),
    (await fixture.runs.diff(latestRun)).patch.includes('upstream'),
  ]).toEqual(['README.md\nmade\nupstream', false]);

  github.refusal = 'expired';
  await fixture.advanceAndDrain(1);
  expect(await fixture.getSchedule()).toMatchObject({
    status: 'paused',
    message: expect.stringContaining('gh auth login'),
  });
});

test("a repository's own files can't create a schedule", async () => {
  const fixture = await createEngineFixture();
  const reinsCommand = `"${process.execPath}" "${import.meta.dirname}/../../../apps/cli/bin/reins.js"`;
  const run = await fixture.run([
    { id: 'a', run: `${reinsCommand} schedule add '* * * * *' build Again -C "${fixture.project}"` },
  ]);
  expect(JSON.stringify(await fixture.getTranscript(run))).toContain('Only a user may');
  fixture.write({ '.reins/config.yaml': 'schedule: "* * * * *"' });
  await expect(fixture.preview('build', { goal: 'x' })).rejects.toThrow('schedule');
  expect(await fixture.api.schedules.list()).toEqual([]);
});
