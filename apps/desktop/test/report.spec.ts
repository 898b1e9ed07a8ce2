import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import { findAccessibilityIssues, test } from './app.ts';
import { shopProjectOptions } from './shop-project.ts';

const seedRuns =
  (...runs) =>
  async (fixture) => {
    for (const [workflow, goal] of runs) await fixture.reins(['run', workflow, goal]);
  };
const listOpenedUrls = (app) =>
  app.evaluate(({ shell }) => {
    globalThis.opened ??= [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
    return globalThis.opened;
  });

test('Home distinguishes checked runs from flagged ones, and checks and merges several at once', async ({ open }) => {
  const { page, fixture, getRegion, getButton } = await open(
    shopProjectOptions,
    seedRuns(['build', 'Add coupons'], ['build', 'Add payments'], ['build', 'Add receipts']),
  );
  const rows = getRegion('Ready to review').getByRole('listitem');
  await expect(rows).toHaveText([
    /Add receipts.*Emails a receipt.*\+8 −0checked/,
    /Add paymentsUnfinished(?!.*checked)/,
    /Add coupons.*checked/,
  ]);
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Merge 2 into main…').click();
  await expect(page.getByRole('checkbox', { name: 'Add payments' })).not.toBeChecked();
  await getButton('Check and merge 2').dblclick();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Succeeded' })).toHaveCount(2);
  await getButton('Close').click();
  await expect(rows).toHaveText([/Add payments/]);
  expect(fixture.git('log', '--first-parent', '--format=%s', '-2')).toMatch(/Add receipts\n.*Add coupons/);
});

test('an ended run opens on its report, where a flag puts Review before Merge and a finding can be fixed', {
  tag: '@long',
}, async ({ open }) => {
  const { page, getRegion, getButton } = await open(shopProjectOptions, seedRuns(['reviewed', 'Add tax']));
  await getButton(/Add tax/).click();
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText(
    /Skipped existing tests at test\/total.test.js:5.*test\.skip/,
  );
  await expect(getRegion('Claude reports')).toContainText('Adds 20% tax');
  await expect(getRegion('Checks').getByRole('button')).toHaveText(Array(4).fill(/passed in/));
  for (const name of ['Before · The page /', 'After · The page /'])
    await expect(page.getByRole('img', { name })).toHaveJSProperty('naturalWidth', 1280);
  await expect(getRegion('Outcome').getByRole('button').first()).toHaveText('Review');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Fix this').click();
  await expect(page.getByRole('log')).toContainText('Rounds the tax to cents.');
  await page.getByRole('tab', { name: 'Report' }).click({ timeout: 60_000 });
  await expect(getRegion('Findings of the review')).toContainText('Worked on in follow-up');
});

test('a changed check shows both of its results, and is accepted with its flag', async ({ open }) => {
  const { page, needsYou, getRegion, getButton } = await open(
    shopProjectOptions,
    seedRuns(['build', 'Speed up the tests']),
  );
  await expect(needsYou).toContainText('shop · build · The run changed its own check');
  await getButton(/Speed up/, needsYou).click();
  await expect(needsYou).toContainText(/changed its own check.*at the start: failed.*24 == 20.*now: passed.*3 passed/s);
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Accept the new check').click();
  await expect(getRegion('Outcome')).toContainText('Succeeded, with 1 flag');
});

test('a manual edit is not merged as checked, and one click reruns the checks', async ({ open }) => {
  const { page, fixture, getRegion, getButton } = await open(shopProjectOptions, seedRuns(['build', 'Add coupons']));
  await getButton(/Add coupons/).click();
  await expect(getRegion('Outcome')).toContainText('and the checks pass');
  writeFiles((await fixture.runJson('list'))[0].workdir, { 'notes.md': 'Mine' });
  await getButton('Merge into main').click();
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('there are edits to notes.md');
  await getButton('Check again').click();
  await expect(getRegion('Outcome')).toContainText('and the checks pass');
  expect(fixture.read('coupon.js')).toBeUndefined();
});

test("Preview serves the run's files, and the terminal has the run's variables and clickable links", {
  tag: '@long',
}, async ({ open }) => {
  const { app, page, fixture, getButton, openTab } = await open(shopProjectOptions, seedRuns(['reviewed', 'Add tax']));
  await listOpenedUrls(app);
  await getButton(/Add tax/).click();
  await getButton('Preview').click();
  await expect.poll(() => listOpenedUrls(app)).toHaveLength(1);
  expect(await (await fetch((await listOpenedUrls(app))[0])).text()).toContain('Tax, $4.00');
  await getButton('End the preview').click();
  await expect.poll(fixture.listRunProcesses).toEqual([]);

  await openTab('Terminal');
  await expect(page.locator('.xterm-rows')).toContainText(/[$#]/);
  await page.keyboard.type('clear; echo "http://localhost:1/$REINS_RUN/$REINS_SLOT"\n');
  const address = `http://localhost:1/${(await fixture.runJson('list'))[0].id}/0`;
  await expect(page.locator('.xterm-rows > div').first()).toHaveText(address);
  await expect(async () => {
    await page.locator('.xterm-screen').hover({ position: { x: 80, y: 30 } });
    await page.locator('.xterm-screen').click({ position: { x: 60, y: 6 }, delay: 100 });
    expect(await listOpenedUrls(app)).toContain(address);
  }).toPass();
});
