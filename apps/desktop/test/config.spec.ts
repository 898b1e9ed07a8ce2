import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect } from '@playwright/test';
import { callWrite, replySequence } from '../../../test/script.ts';
import { findAccessibilityIssues, test } from './app.ts';

const CONFIG_PATH = '.reins/config.yaml';
const MAKEFILE_PROJECT = { Makefile: 'test:\n\techo proposed\n' };

test('saving the config preserves an external edit, and reports a conflict if both changed the same field', async ({
  open,
}, testInfo) => {
  const files = { [CONFIG_PATH]: 'check: npm test\n' };
  const { page, getButton, openTab, fixture } = await open({ files }, (fixture) => fixture.reins(['trust']));
  await getButton('shop', page.getByRole('navigation', { name: 'Main' })).click();
  await openTab('Config');
  await page.getByLabel('Setup').fill('npm ci');
  fixture.write({ [CONFIG_PATH]: 'check: npm run lint\n' });
  await getButton('Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(fixture.read(CONFIG_PATH)).toBe('check: npm run lint\nsetup:\n  - npm ci\n');
  await expect(page.getByLabel('Checks')).toHaveValue('npm run lint');

  await page.getByLabel('Checks').fill('npm run mine');
  const externalConfig = 'check: npm run theirs\nsetup: [npm ci]\n';
  fixture.write({ [CONFIG_PATH]: externalConfig });
  await getButton('Save').click();
  await expect(page.getByRole('alert')).toContainText('npm run theirs');
  // The form has reloaded the file by now, which must not make a second save overwrite it.
  await getButton('Save').click();
  await expect(getButton('Save')).toBeEnabled();
  await expect(page.getByLabel('Checks')).toHaveValue('npm run mine');
  await page.screenshot({ path: testInfo.outputPath('conflict.png') });
  expect([fixture.read(CONFIG_PATH), await findAccessibilityIssues(page)]).toEqual([externalConfig, []]);
  await getButton('Keep mine').click();
  await getButton('Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(fixture.read(CONFIG_PATH)).toMatch(/^check:\n {2}- npm run mine\nsetup:/);
});

test('saving the queue limits preserves a limit that another process set concurrently', async ({ open }) => {
  const { page, getButton, fixture } = await open({}, (fixture) => fixture.reins(['trust']));
  await getButton('Queue', page.getByRole('navigation', { name: 'Main' })).click();
  await getButton(/2 at once/).click();
  await page.getByLabel('Start only at certain hours').check();
  await fixture.reins(['config', 'set', 'queueBudget', '5']);
  await getButton('Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await fixture.runJson('config')).toMatchObject({ queueBudget: 5, queueHours: '22:00-06:00' });
});

test('a queued task, a schedule and a repeated run use a config that was saved after they were created', async ({
  open,
}) => {
  const { page, getButton, chooseMenuItem, getRegion, fixture } = await open(
    { files: MAKEFILE_PROJECT, script: replySequence(callWrite('tax')) },
    async (fixture) => {
      await fixture.reins(['trust']);
      await fixture.reins(['config', 'set', 'queueParallel', '0']);
    },
  );
  const readPlan = async (title) => {
    const findRun = async () =>
      (await fixture.runJson('list')).find((run) => run.title === title && run.status === 'succeeded');
    await expect.poll(findRun, { timeout: 90_000 }).toBeDefined();
    const { id, budgetUsd } = await findRun();
    const { stdout } = await fixture.reins(['show', id, '--json']);
    return [budgetUsd, ...new Set(stdout.match(/make test|echo (saved|newer)/g))];
  };
  await page.getByLabel('Goal').fill('Without a config');
  await getButton('Start').click();
  await expect(getRegion('Outcome')).toContainText('Succeeded');
  expect(await readPlan('Without a config')).toEqual([20, 'make test']);
  fixture.commit({ [CONFIG_PATH]: 'check: echo saved\nlimits: { budget: 7 }\n' });
  await chooseMenuItem(/Run again/);
  await page.getByLabel('Goal').fill('Again');
  await getButton('Start').click();
  expect(await readPlan('Again')).toEqual([7, 'echo saved']);

  fixture.sh(`git rm -q ${CONFIG_PATH}; git commit -m "Remove the config"`);
  await getButton('Queue', page.getByRole('navigation', { name: 'Main' })).click();
  await page.getByLabel('Goal').fill('Queued');
  await expect(page.getByRole('form')).toContainText('make test');
  await getButton('Queue', page.getByRole('form')).click();
  await getButton('New schedule…').click();
  await page.getByRole('dialog').getByLabel(/^Goal/).fill('Scheduled');
  await getButton('Add').click();
  await expect(getRegion('Schedules')).toContainText('Scheduled');
  const database = new DatabaseSync(join(fixture.env.REINS_HOME, 'reins.db'), { readOnly: true });
  const { order } = JSON.parse(database.prepare('SELECT body FROM schedules').get().body);
  database.close();
  expect([order.check, order.setup, order.copy, order.budget]).toEqual([undefined, undefined, undefined, undefined]);

  fixture.commit({ [CONFIG_PATH]: 'check: echo newer\nlimits: { budget: 8 }\n' });
  await fixture.reins(['config', 'set', 'queueParallel', '1']);
  expect(await readPlan('Queued')).toEqual([8, 'echo newer']);
});
