import { expect } from '@playwright/test';
import { findAccessibilityIssues, test } from './app.ts';

test('another agent is configured and selected, and the form lists its limitations without requiring Claude credentials', {
  tag: '@long',
}, async ({ open }) => {
  const { page, getButton, openTab, fixture } = await open(
    { env: { ANTHROPIC_API_KEY: undefined } },
    async (fixture) => {
      await fixture.reins(['trust']);
      await fixture.reins(['config', 'set', 'agents.codex.command', 'true']);
    },
  );
  const navigateTo = (name) => getButton(name, page.getByRole('navigation', { name: 'Main' })).click();
  await page.getByLabel('Goal').fill('Add coupons');
  await expect(page.getByText('Claude Code has no credentials')).toBeVisible();
  await getButton(/^Options/).click();
  await page.getByRole('combobox', { name: 'Agent' }).selectOption('codex');
  await expect(page.getByText('Codex reports no dollars, so its cost is estimated')).toBeVisible();
  await expect(page.getByText('An edit to a protected file is undone afterwards')).toBeVisible();
  await expect(page.getByText('Claude Code has no credentials')).toBeHidden();
  await page.getByRole('combobox', { name: 'Model' }).selectOption('strong');
  expect(await findAccessibilityIssues(page)).toEqual([]);

  await navigateTo('Settings');
  await openTab('Agents');
  await page.getByText('Codex', { exact: true }).click();
  const priceInput = page.locator('[id="agents.codex.price"]');
  await priceInput.fill('1,25');
  await priceInput.press('Enter');
  await expect(page.getByRole('alert')).toContainText('input/output');
  await priceInput.fill('1.25/10');
  await priceInput.press('Enter');
  await page.getByLabel("Another agent's name").fill('Mine');
  await page.getByLabel('Its command').fill('no-such-program --acp');
  await getButton('Add').click();
  await expect(page.getByText('was not found')).toBeVisible();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  expect(await fixture.runJson('config', 'get', 'agents')).toEqual({
    codex: { command: 'true', price: '1.25/10' },
    mine: { command: 'no-such-program --acp' },
  });

  await navigateTo('Home');
  await expect(getButton(/^Options.*by Codex/)).toBeVisible();
  await expect(page.getByText("the budget can't hold it")).toBeHidden();
});
