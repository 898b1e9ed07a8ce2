import { expect } from '@playwright/test';
import { createFixture } from '../../../test/fixture.ts';
import { mockGitHub } from '../../../test/github.ts';
import { callBash, routeByLatestPrompt } from '../../../test/script.ts';
import { startCliServer } from '../../../test/serve.ts';
import { findAccessibilityIssues } from './app.ts';
import { test } from './phone.ts';

const script = routeByLatestPrompt({
  'Add coupons': [callBash('echo 1 > coupons')],
  'Add receipts': [callBash('cp coupons receipts')],
  'Add tax': [callBash('echo 1 > tax')],
  'Rename it': [callBash('echo 2 > coupons')],
});
const files = { '.reins/config.yaml': 'check: "true"' };

test('tasks are queued, reordered and executed after a restart, and a pull request is followed until it is merged', {
  tag: '@long',
}, async ({ open }) => {
  let github;
  const firstLaunch = await open({ script, files }, async (fixture) => {
    github = await mockGitHub(fixture);
    await fixture.reins(['trust']);
    await fixture.reins(['config', 'set', 'pullRequestPoll', '300ms']);
  });
  {
    const { page, getButton, getRegion, chooseMenuItem, app } = firstLaunch;
    const rows = getRegion('Waiting').getByRole('listitem');
    await getButton('Queue', page.getByRole('navigation')).click();
    await getButton(/2 at once/).click();
    await page.getByLabel('At once').selectOption('0');
    await page.getByLabel('Batch budget').fill('5');
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Save').click();

    await page.getByLabel('Goal').fill('Add the wrong thing');
    await getButton('Queue', page.getByRole('form')).dblclick();
    await getButton('Add several…').click();
    await page.getByLabel(/^Tasks/).fill('- Add coupons\n- Add receipts');
    await page.getByLabel('Start each from the work').check();
    await expect(getButton('Queue 2 tasks')).toBeEnabled();
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Queue 2 tasks').dblclick();
    await expect(rows).toHaveCount(3);
    await chooseMenuItem('Edit', 'More for Add the wrong thing');
    await page.getByRole('dialog').getByLabel('Goal').fill('Add tax');
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Save').click();
    await getButton('Move Add coupons up').click();
    await expect(rows).toHaveText([/Add coupons/, /Add tax/, /Add receipts/]);

    await getButton('New schedule…').click();
    await page.getByRole('dialog').getByLabel(/^Goal/).fill('Update the packages');
    await page.getByLabel('How often').selectOption({ label: 'By a cron expression' });
    await page.getByLabel('Cron expression', { exact: true }).fill('0 25 * * *');
    await expect(page.getByRole('dialog')).toContainText('Invalid value for hour');
    await page.getByLabel('How often').selectOption({ label: 'Every Monday' });
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Add').click();
    await expect(getRegion('Schedules')).toContainText(/Every Monday at 0?3:00.* · next/);
    await getButton('Pause').click();
    await expect(getButton('Resume')).toBeVisible();
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await app.close();
  }

  const { page, getButton, getRegion, fixture, app } = await open.relaunch();
  await app.evaluate(({ Notification }) => {
    globalThis.shown = [];
    Notification.prototype.show = function show() {
      globalThis.shown.push(this.title);
    };
  });
  await expect(getButton('3 tasks in the queue')).toBeVisible();
  await fixture.reins(['queue', 'limit', '--parallel', '2']);
  await expect(getRegion('Ready to review').getByRole('listitem')).toHaveCount(3);
  await expect.poll(() => app.evaluate(() => globalThis.shown)).toEqual(['The queue has finished: 3 ready to merge']);

  await getButton(/^Succeeded Add coupons/).click();
  await getButton('Pull request').click();
  await page.getByLabel('Follow its checks').check();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Push and open it').click();
  await expect(getRegion('Outcome')).toContainText('no checks · followed');
  const [pullRequest] = github.pullRequests;
  const thread = github.review(pullRequest, 'Rename it', 'maintainer');
  await expect(page.getByRole('article', { name: 'From the pull request' })).toContainText('Rename it');
  await expect.poll(() => thread.comments.length).toBe(2);
  github.report(pullRequest, 'deploy', 'CANCELLED');
  await expect(getRegion('Outcome')).toContainText('deploy was cancelled');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Home').click();
  await expect(getRegion('Needs you')).toContainText('PR needs you');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  github.report(pullRequest, 'deploy', 'SUCCESS');
  await expect(getRegion('Ready to review')).toContainText('PR green');
  github.squash(pullRequest);
  await expect(getRegion('Earlier')).toContainText('PR merged');
});

test('a phone queues a task, sets the hours and adds a schedule', async ({ pairPhone }) => {
  const fixture = await createFixture({ script, files });
  try {
    await fixture.reins(['trust']);
    const { page, getButton, getRegion, consoleErrors } = await pairPhone((await startCliServer(fixture)).link, {
      viewport: { width: 375, height: 667 },
      timezoneId: 'Asia/Tokyo',
    });
    await page.getByLabel('Goal').fill('Add tax');
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Queue', page.getByRole('form')).tap();
    await getButton('Queue', page.getByRole('navigation')).tap();
    await expect(getRegion('Started')).toContainText('checked');
    await getButton(/2 at once/).tap();
    await page.getByLabel('Start only at certain hours').check();
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Save').tap();
    await getButton('New schedule…').tap();
    await page.getByRole('dialog').getByLabel(/^Goal/).fill('Update the packages');
    expect(await findAccessibilityIssues(page)).toEqual([]);
    await getButton('Add').tap();
    await getRegion('Schedules').scrollIntoViewIfNeeded();
    expect(await findAccessibilityIssues(page)).toEqual([]);
    expect([
      await fixture.runJson('schedule'),
      (await fixture.runJson('config')).queueHours,
      consoleErrors,
    ]).toMatchObject([[{ cron: '0 3 * * *', timeZone: 'Asia/Tokyo' }], '22:00-06:00', []]);
  } finally {
    await fixture.close();
  }
});

test('a run with a start time is listed in the queue, and can be started from there', async ({ open }) => {
  const { page, getButton, getRegion, chooseMenuItem, fixture } = await open({ script, files }, async (fixture) => {
    await fixture.reins(['trust']);
    await fixture.reins(['queue', 'add', 'Add coupons', '--at', '3h']);
  });
  const command = fixture.reins(['run', 'Add tax', '--at', '2h']);
  await getButton(/^Queue/, page.getByRole('navigation')).click();
  const rows = getRegion('Waiting').getByRole('listitem');
  await expect(rows).toHaveText([/Add coupons/, /Add tax.*Waits for its time/]);
  await expect(getRegion('Started')).toBeHidden();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await chooseMenuItem('Start now', 'More for Add tax');
  await expect(rows).toHaveText([/Add coupons/]);
  expect((await command).exitCode).toBe(0);
});
