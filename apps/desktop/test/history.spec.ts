import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fillHistory } from '../../../test/history.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

test('a long history supports filters, search, cost reports, export, Run again and deletion at the minimum window size', {
  tag: '@long',
}, async ({ open }) => {
  const { app, page, fixture, getButton, getRegion, openTab, chooseMenuItem, transcript } = await open(
    {},
    async (fixture) => {
      await fillHistory(fixture, { runs: 60, days: 20 });
      await fillHistory(fixture, { runs: 1, days: 1, rows: 3000, name: 'long' });
    },
  );
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 600));
  const runs = await fixture.runJson('list', '--limit', '100');
  const navigateTo = (name) => getButton(name, page.getByRole('navigation', { name: 'Main' })).click();
  const rows = page.getByRole('main').getByRole('listitem');
  const expectAccessible = async () => expect(await findAccessibilityIssues(page)).toEqual([]);

  await expect(getRegion('Ready to review')).toContainText(runs[0].title);
  await expectAccessible();

  await navigateTo('History');
  await getButton('Older').click();
  await expect(page.getByText('26–50')).toBeVisible();
  await rows.first().click();
  await expect(getRegion('Outcome')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('26–50')).toBeVisible();
  await getButton('Older').click();
  await expect(rows).toHaveCount(runs.length - 50);
  await page.getByLabel('Project', { exact: true }).selectOption({ label: 'docs-site' });
  await page.getByLabel('Workflow', { exact: true }).selectOption('feature');
  await page.getByLabel('Status').selectOption('succeeded');
  const matchingRuns = runs.filter((run) =>
    [run.project, run.workflow, run.status].join().endsWith('docs-site,feature,succeeded'),
  );
  await expect(rows).toHaveCount(matchingRuns.length);
  await expectAccessible();
  await page.getByLabel('When').selectOption('days');
  await getButton('To any day').click();
  for (const _ of [1, 2]) await getButton(/Previous Month/).click();
  await getButton(/ 15th/).click();
  await expect(page.getByText('No run fits these filters')).toBeVisible();
  await getButton('Clear').click();

  // This word occurs in many transcript rows of the long run, and in no goal.
  await page.getByLabel('Search').fill('handler');
  const results = page.getByRole('list', { name: 'Results' }).getByRole('listitem');
  await expect(results.first()).toContainText('5 more in this run');
  await page.getByLabel('Search').fill('route');
  await expect(results.nth(2)).toBeVisible();
  await page.getByLabel('Search').fill('"row 1503');
  await expect(rows.locator('mark')).toHaveText(['Row', '1503']);
  await expectAccessible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  const currentMatch = transcript.locator('[aria-current]');
  await expect(currentMatch.getByText('Row 1503:')).toBeInViewport();
  await page.keyboard.press('Control+F');
  await page.keyboard.type('row 299');
  await expect(page.getByText('1 of 3')).toBeVisible();
  await page.keyboard.press('Shift+Enter');
  await expect(currentMatch.getByText('Row 2997:')).toBeInViewport();
  await expectAccessible();

  await openTab('Cost');
  await expect(getRegion('Timeline')).toContainText(/plan.*build.*grep secure.*The run's cost.*Context window/);
  await expectAccessible();
  await openTab('Checks');
  await expect(page.getByRole('tabpanel')).toContainText('passed');
  await expectAccessible();
  const filePath = join(fixture.base, 'saved.md');
  await app.evaluate(
    ({ dialog }, dialogResult) => Object.assign(dialog, { showSaveDialog: async () => dialogResult }) && 0,
    {
      filePath,
    },
  );
  await chooseMenuItem('Export as Markdown');
  await expect.poll(() => fixture.read(filePath) ?? '').toContain('> Row 2997:');

  await navigateTo('Cost');
  const totalCostUsd = runs.reduce((sum, { costUsd }) => sum + costUsd, 0);
  await expect(page.getByRole('definition').first()).toHaveText(new RegExp(`^\\$${Math.floor(totalCostUsd)}`));
  await expect(getRegion('By model')).toContainText(/opus.*haiku/);
  await expect(getRegion('Attempts').getByRole('row').nth(1)).toContainText(/^build in \w+\d+%\$/);
  await expectAccessible();

  await navigateTo('History');
  await getButton('Clear').click();
  await page.getByLabel('Project', { exact: true }).selectOption({ label: 'shop' });
  await expect(rows).toHaveCount(2);
  await rows.first().click();
  await chooseMenuItem('Run again');
  await expect(page.getByRole('heading', { name: 'Run again in shop' })).toBeVisible();
  await page.keyboard.press('Control+[');
  await chooseMenuItem('Delete…');
  await expect(page.getByRole('dialog')).toContainText('Its work is not merged');
  await expectAccessible();
  await getButton('Delete the run').click();
  await expect(rows).toHaveCount(1);
  await rows.click();
  await expect(getRegion('Asked')).toBeVisible();
  await fixture.reins(['delete', new URLSearchParams(page.url().split('?')[1]).get('id'), '--discard']);
  await expect(page.getByText('It has been deleted.')).toBeVisible();
});

test('Run again reuses the start input, so each phase keeps its own checks', async ({ open }) => {
  const files = createWorkflowFile([
    { id: 'first', run: 'touch one', check: 'test -e one' },
    { id: 'second', run: 'touch two', check: 'test -e two' },
  ]);
  const { page, getButton, chooseMenuItem, getRegion, fixture } = await open({ files }, (fixture) =>
    fixture.reins(['run', 'test', '--budget', '3']),
  );
  await getButton(/A job/).click();
  await chooseMenuItem('Run again');
  await expect(page.getByLabel('Budget')).toHaveValue('3');
  await getButton('Start').click();
  await expect(getRegion('Outcome')).toContainText('Succeeded');
  const runs = await fixture.runJson('list');
  const { phases } = await fixture.runJson('show', runs[0].id);
  expect([runs.length, ...phases.map(({ checks }) => checks.map(({ label }) => label).join())]).toEqual([
    2,
    'touch one,test -e one',
    'touch two,test -e two',
  ]);
});
