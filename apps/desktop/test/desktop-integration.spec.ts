import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import {
  blockOnBarrier,
  callBash,
  callWrite,
  replySequence,
  replyWithText,
  withTenCentCost,
} from '../../../test/script.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

const trustProject = (fixture) => fixture.reins(['trust']);

test('a run is started, controlled and merged by keyboard alone, and drafts, panes and window size are persisted', {
  tag: '@long',
}, async ({ open }) => {
  const { app, page, fixture, getButton, status, getRegion } = await open(
    {
      script: replySequence(
        withTenCentCost(callBash(blockOnBarrier('tool'))),
        callWrite('login.js'),
        replyWithText('Built.'),
      ),
    },
    trustProject,
  );
  const { keyboard } = page;
  async function focusWithTabKey(target) {
    await expect(target).toBeEnabled();
    for (
      let remainingPresses = 40;
      remainingPresses > 0 && !(await target.evaluate((element) => element === document.activeElement));
      remainingPresses--
    )
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
  }

  await expect(page.getByLabel('Goal')).toBeFocused();
  await keyboard.type('Add login');
  await expect(getButton('Start')).toBeEnabled();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await keyboard.press('Control+Enter');
  await expect.poll(() => fixture.read('tool.waiting', fixture.base)).toBe('');

  await keyboard.press('Control+P');
  await expect(status).toHaveText('Pausing…');
  await keyboard.press('Control+P');
  await expect(status).toHaveText('Paused');
  await keyboard.press('Control+G');
  await keyboard.type('no passwords');
  await keyboard.press('Control+Shift+F');
  await expect(page.getByLabel('Search')).toBeFocused();
  await keyboard.press('Control+K');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await keyboard.type('add log');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await keyboard.press('Enter');
  await expect(page.getByLabel('Guidance')).toHaveValue('no passwords');
  await keyboard.press('Control+G');
  await keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Queued');
  await keyboard.press('Control+P');
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('no passwords');

  await keyboard.press('Control+D');
  await focusWithTabKey(getButton('Comment on login.js'));
  await focusWithTabKey(getButton('Merge into main'));
  await keyboard.press('Enter');
  await expect(getRegion('Outcome')).toContainText('Merged');

  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('new').click());
  await expect(page.getByLabel('Goal')).toBeFocused();
  await keyboard.type('Half a thought');
  await getButton(/^Options/).click();
  await expect(getRegion('What it has cost here')).toContainText('$0.11, the one time that it ran.');
  await keyboard.press('Control+B');
  await expect(getButton('Unfold the sidebar')).toBeVisible();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 700));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1000);
  await app.close();
  const secondLaunch = await open.relaunch();
  await expect(secondLaunch.getButton('Unfold the sidebar')).toBeVisible();
  await secondLaunch.getButton('New run').click();
  await expect(secondLaunch.page.getByLabel('Goal')).toHaveValue('Half a thought');
  expect(await secondLaunch.page.evaluate(() => innerWidth)).toBe(1000);
});

test('a CLI run blocks system sleep while active, then sets a badge and shows a notification that opens it', async ({
  open,
}) => {
  const { app, page, fixture, getButton, needsYou, getRegion } = await open({
    files: createWorkflowFile([{ id: 'a', run: `${blockOnBarrier('a')}; false` }]),
  });
  // There is no desktop environment here, so the notification, tray and badge calls are recorded instead.
  await app.evaluate(({ app: electron, Notification, Tray }) => {
    const recordedCalls = { notifications: [] };
    Object.assign(globalThis, { asked: recordedCalls });
    Notification.prototype.show = function () {
      recordedCalls.notifications.push(this);
    };
    Tray.prototype.setContextMenu = ({ items }) =>
      Object.assign(recordedCalls, { tray: items.map(({ label }) => label) });
    electron.setBadgeCount = (badgeCount) => Object.assign(recordedCalls, { badge: badgeCount });
  });
  const getDesktopState = () =>
    app.evaluate(({ powerSaveBlocker }) => ({
      ...globalThis.asked,
      notifications: globalThis.asked.notifications.map(({ title }) => title),
      awake: powerSaveBlocker.isStarted(0),
    }));
  const cliProcess = fixture.reins(['run', 'test', 'Fix R&D']);
  await expect.poll(getDesktopState).toMatchObject({ awake: true, badge: 0, notifications: [] });
  await expect(getRegion('Running')).toContainText('Fix R&D');

  writeFiles(fixture.base, { a: '' });
  await cliProcess;
  await expect.poll(getDesktopState).toMatchObject({
    awake: false,
    badge: 1,
    notifications: ['Needs you: Fix R&D'],
    tray: expect.arrayContaining(['Needs you (1)', 'Fix R&&D']),
  });
  await expect(page).toHaveTitle('(1) Reins');
  await app.evaluate(() => globalThis.asked.notifications[0].emit('click'));
  await expect(getButton('Skip this phase', needsYou)).toBeVisible();
  expect(await findAccessibilityIssues(page)).toEqual([]);
});

test('when launched with a minimal PATH, a workflow is copied and edited, and settings take effect', {
  tag: '@long',
}, async ({ open }) => {
  const { app, page, fixture, getButton, getRegion, openTab } = await open({}, async (fixture) => {
    await trustProject(fixture);
    await fixture.reins(['config', 'set', 'editor', 'my-editor']);
    writeFiles(fixture.env.HOME, {
      '.bash_profile': 'PATH="$HOME/tools:$PATH"',
      'tools/my-editor': '#!/bin/sh\nprintf "phases:\\n  - id: a\\n    promt: x\\n" > "$1"',
    });
    chmodSync(join(fixture.env.HOME, 'tools/my-editor'), 0o755);
    Object.assign(fixture.env, { PATH: '/usr/bin:/bin', SHELL: '/bin/bash', TERM: '' });
  });
  await getButton('Workflows').click();
  await expect(getRegion('It does')).toContainText(/plan.*\{\{ inputs.goal \}\}.*build.*review.*fix/s);
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await openTab('YAML');
  await expect(page.getByRole('tabpanel')).toContainText('hat: reviewer');
  await openTab('Phases');
  await getButton('Copy into the project and edit').click();
  await expect(page.getByRole('alert')).toContainText('feature.yaml:3: unknown key "promt"');
  fixture.write({ '.reins/workflows/feature.yaml': 'phases: [{ id: mended, prompt: x }]' });
  await openTab('Phases');
  await expect(getRegion('It does')).toContainText('mended');
  await getButton('New workflow').click();
  await page.getByLabel('Name').fill('nightly');
  await page.getByRole('combobox', { name: 'For' }).selectOption('user');
  await getButton('Create and edit').click();
  await expect(getRegion('Yours')).toContainText('nightly');

  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('manual').click());
  await expect(page.getByRole('heading', { name: 'Getting started' })).toBeVisible();
  await getButton('Settings').click();
  await page.getByLabel(/^Theme/).selectOption('dark');
  await openTab('Limits');
  await expect(page.getByLabel(/^Cool-down/)).toHaveCount(0);
  expect(await findAccessibilityIssues(page)).toEqual([]);
  const budgetInput = page.getByLabel(/^Budget/);
  await budgetInput.fill('lots');
  await budgetInput.press('Enter');
  await expect(page.getByRole('alert')).toContainText('needs an amount of dollars');
  await budgetInput.fill('$7.50');
  await openTab('This computer');
  await expect(page.getByRole('tabpanel')).toContainText(/git.*Claude Code/is);
  await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.shouldUseDarkColors)).toBe(true);
  expect(await fixture.runJson('config', 'get', 'budget')).toBe(7.5);
  await getButton(/^Executable/).click();
  await page.getByLabel(/^Executable/).fill('/no/such/claude');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tabpanel')).toContainText('/no/such/claude');
});
