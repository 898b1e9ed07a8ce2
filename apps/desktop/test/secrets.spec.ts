import { expect } from '@playwright/test';
import { callBash, replySequence } from '../../../test/script.ts';
import { generateSecret } from '../../../test/secrets.ts';
import { findAccessibilityIssues, test } from './app.ts';

const SECRET = generateSecret('window');
const projectOptions = { files: { '.gitignore': '.env\n' }, script: replySequence(callBash('cp .env .env.example')) };

const runPhase = (phase) => async (fixture) => {
  fixture.write({ '.env': `STRIPE_KEY=${SECRET}\n` });
  await fixture.reins(['run', fixture.writeWorkflow({ copy: '.env', phases: [phase] }), 'Document the settings']);
};

test('the report names a committed secret, and accepting it clears the flag', async ({ open }, testInfo) => {
  const { page, fixture, getButton } = await open(
    projectOptions,
    runPhase({ id: 'a', run: 'cp .env .env.example', check: 'true' }),
  );
  await getButton(/Document the settings/)
    .first()
    .click();
  const warnings = page.getByRole('list', { name: 'Warnings' });
  await expect(warnings).toContainText(
    /Secret committed\. \.env\.example in commit \w{10} matches STRIPE_KEY from \.env/,
  );
  await expect(page.getByRole('main')).not.toContainText(SECRET);
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await page.screenshot({ path: testInfo.outputPath('flagged.png') });
  expect((await fixture.reins(['merge', 'last'])).stderr).toContain('Nothing was merged');

  await getButton('Accept this secret').click();
  await expect(warnings).toBeHidden();
  expect((await fixture.reins(['merge', 'last'])).exitCode).toBe(0);
});

test('accepting the secret that blocks a phase lets the run finish', async ({ open }, testInfo) => {
  const { page, fixture, getButton, needsYou } = await open(
    projectOptions,
    runPhase({ id: 'a', prompt: 'Go', attempts: 1, check: 'true' }),
  );
  await getButton(/Document the settings/)
    .first()
    .click();
  await expect(needsYou).toContainText(/The changes hold a secret.*\.env\.example matches STRIPE_KEY/);
  await page.screenshot({ path: testInfo.outputPath('blocked.png') });
  await getButton('Accept this secret').click();
  await expect
    .poll(() => fixture.runJson('show', 'last'))
    .toMatchObject({ status: 'succeeded', checked: true, flags: [] });
});
