import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import { callTool, callWrite, replySequence } from '../../../test/script.ts';
import { findAccessibilityIssues, test } from './app.ts';

test("a project's config is proposed, tested, edited and saved on its page", async ({ open }) => {
  const files = { Makefile: 'test:\n\ttest -f ready\n', '.gitignore': '.env\n' };
  const { page, getButton, pickDirectory, getRegion, openTab, fixture } = await open({ files }, (fixture) =>
    fixture.write({ '.env': '' }),
  );
  await expect(page.getByText('Welcome to Reins')).toBeVisible();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await pickDirectory(fixture.project);
  await getButton('Trust this project').click();
  await getButton('shop', page.getByRole('navigation', { name: 'Main' })).click();
  await expect(page.getByText('This project has no runs yet.')).toBeVisible();
  await openTab('Workflows');
  await expect(getRegion('Built in')).toContainText('feature');
  await openTab('Config');
  await expect(page.getByLabel('Files to copy')).toHaveValue('.env');
  await expect(page.getByLabel('Checks')).toHaveValue('make test');
  await getButton('Try them').click();
  await expect(getRegion('Trial')).toContainText('This would fail in a run too');
  expect(await findAccessibilityIssues(page)).toEqual([]);

  await page.getByLabel('Setup').fill('cp .env ready');
  await getButton('Try them').dblclick();
  await expect(getRegion('Trial')).toContainText('Everything worked');
  await getButton('Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect([fixture.read('.reins/config.yaml'), fixture.requests, await fixture.runJson('list')]).toEqual([
    'copy:\n  - .env\nsetup:\n  - cp .env ready\ncheck:\n  - make test\n',
    [],
    [],
  ]);
});

test("a blocked run's checks are corrected manually, and then from the project's config", async ({ open }) => {
  const files = { '.reins/config.yaml': 'check: tset -f tax\ndefaults: { attempts: 1 }\n' };
  const { page, getButton, needsYou, getRegion, openTab, fixture } = await open(
    { files, script: replySequence(callWrite('tax')) },
    (fixture) => fixture.reins(['run', 'build', 'Add tax']),
  );
  await getButton(/Add tax/)
    .first()
    .click();
  await getButton('Correct the commands').click();
  await page.getByRole('dialog').getByLabel('Checks').fill('test -f taxes');
  fixture.write({ '.reins/config.yaml': 'check: test -f tax\n' });
  await getButton('Apply and resume').click();
  await expect(needsYou).toContainText('Checks of build: test -f taxes → test -f tax');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await getButton('Resume with the new commands').click();
  await expect(getRegion('Outcome')).toContainText('Succeeded');
  await openTab('Checks');
  await expect(getRegion('Corrected during the run')).toContainText('tset -f tax → test -f taxes');
});

test("a shell profile that blocks doesn't prevent the app from starting", { tag: '@long' }, async ({ open }) => {
  const profile = 'touch "$TEST_ROOT/asked"; sleep 30; exit';
  const { getButton, pickDirectory, fixture } = await open({ env: { TERM: '' } }, (fixture) =>
    writeFiles(fixture.env.HOME, { '.profile': profile, '.zshrc': profile }),
  );
  await pickDirectory(fixture.project);
  await expect(getButton('Trust this project')).toBeVisible({ timeout: 20_000 });
  expect(fixture.read('asked', fixture.base)).toBe('');
});

test("Claude's task list is shown as phase progress, and a multi-select question accepts several answers", async ({
  open,
}) => {
  const options = ['Card', 'Cash', 'Cheque'].map((label) => ({ label, description: `Pay by ${label.toLowerCase()}` }));
  const script = replySequence(
    callTool('TaskCreate', { subject: 'Choose how to pay', description: 'Ask' }),
    callTool('TaskUpdate', { taskId: '1', status: 'in_progress' }),
    callTool('AskUserQuestion', { questions: [{ question: 'Which?', header: 'Pay', options, multiSelect: true }] }),
    callWrite('pay'),
  );
  const { page, getButton, start, getRegion, fixture } = await open({ script });
  await start('build', 'Take payments');
  await expect(page.getByText('Pay by cheque').last()).toBeVisible();
  await expect(getButton('0/1 Choose how to pay')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Phases' })).toHaveCount(0);
  for (const name of [/^Card/, /^Cash/]) await getButton(name).click();
  await getButton('Answer').click();
  await expect(getRegion('Outcome')).toContainText('Succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('Card, Cash');
});
