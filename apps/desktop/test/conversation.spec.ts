import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { callBash, replyWithText, routeByLatestPrompt, withTenCentCost } from '../../../test/script.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

const IMAGE_BASE64 = readFileSync(join(REPOSITORY_ROOT, 'resources/icons/tray.png'), 'base64');

test('the message input handles a pasted image, a mention, a follow-up, an undo, a merge, and a slash command after the merge', async ({
  open,
}) => {
  const script = routeByLatestPrompt({
    'Parse them': [callBash('echo null > parse'), replyWithText('Parses prices. Should it throw instead?')],
    'Yes, throw': [withTenCentCost(callBash('echo throw > parse')), replyWithText('Throws now.\n\nSTATUS: COMPLETE')],
    'TIDY UP the cart': [callBash('touch tidy')],
  });
  const files = {
    'prices.txt': 'APPLES COST 3',
    '.claude/commands/tidy.md': 'TIDY UP $ARGUMENTS',
    '.reins/config.yaml': 'check: test -f parse',
  };
  const firstLaunch = await open({ script, files }, (fixture) => fixture.reins(['trust']));
  const { fixture } = firstLaunch;
  await expect(firstLaunch.page.getByLabel('Goal')).toBeFocused();
  await firstLaunch.page.keyboard.type('Parse them in @pri');
  await expect(firstLaunch.page.getByRole('option', { name: '@prices.txt', selected: true })).toBeVisible();
  await firstLaunch.page.keyboard.press('Tab');
  await firstLaunch.app.evaluate(
    ({ clipboard, nativeImage }, base64) =>
      clipboard.writeImage(nativeImage.createFromDataURL(`data:image/png;base64,${base64}`)),
    IMAGE_BASE64,
  );
  await firstLaunch.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
  await expect(firstLaunch.page.getByRole('img', { name: 'image.png' })).toBeVisible();
  await firstLaunch.app.close();

  const { page, getButton, status, transcript, getRegion } = await open.relaunch();
  await expect(page.getByLabel('Goal')).toHaveValue('Parse them in @prices.txt ');
  await expect(getButton('Start')).toBeEnabled();
  await page.getByLabel('Goal').press('Enter');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('Should it throw instead?');
  expect([fixture.requests[0].pictures, fixture.requests[0].promptText]).toEqual([
    1,
    expect.stringContaining('APPLES COST 3'),
  ]);

  async function dropFile(name, repeatCount) {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['LOGGED '.repeat(file.size)], file.name));
        return transfer;
      },
      { name, size: repeatCount },
    );
    await transcript.or(getRegion('Asked')).dispatchEvent('drop', { dataTransfer });
  }
  await dropFile('huge.log', 2_000_000);
  await expect(page.getByRole('alert')).toContainText('huge.log is larger than the limit of 10 MB');
  await dropFile('small.log', 1);
  await page.getByLabel('Follow-up').fill('Yes, throw');
  await page.keyboard.press('Enter');
  const followUpMessage = transcript.getByRole('article', { name: 'You' }).filter({ hasText: 'Yes, throw' });
  await expect(followUpMessage).toContainText(/1 file \+1 −1\$0.10Undo.*small.log/);
  await expect(transcript).toContainText(/ClaudeThrows now.(?!.*STATUS)/);
  await expect(page.getByLabel('Follow-up')).toBeFocused();
  expect([fixture.requests.at(-1).promptText, await findAccessibilityIssues(page)]).toEqual([
    expect.stringContaining('LOGGED'),
    [],
  ]);

  await getButton('Undo', followUpMessage).click();
  await getButton('Undo', page.getByRole('dialog')).click();
  await expect(followUpMessage).toContainText('Undone');
  await getButton('Merge into main').click();
  await expect(getRegion('Outcome')).toContainText('Merged');
  expect(fixture.read('parse')).toBe('null\n');

  await page.getByLabel('Follow-up').pressSequentially('/ti');
  await page.getByRole('option', { name: '/tidy' }).click();
  await page.keyboard.type('the cart');
  await page.keyboard.press('Enter');
  await expect(getButton('Merge into main')).toBeVisible();
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('TIDY UP the cart');
  await getButton('History').click();
  await page.getByLabel('Search').fill('yes throw');
  await expect(page.getByRole('list', { name: 'Results' })).toContainText(/You.*Yes, throw/);
});

test('a diff expands, marks files as viewed and preserves comments across phases, and follow-ups share one row of the phase list', async ({
  open,
}) => {
  const fileContent = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('');
  const phases = [
    { id: 'first', run: "sed -i 's/line 20/changed/' long.txt" },
    { id: 'second', run: 'echo new > other.txt' },
  ];
  const { page, getButton, openTab, getRegion, fixture } = await open(
    { files: { 'long.txt': fileContent, ...createWorkflowFile(phases) } },
    async (fixture) => {
      await fixture.reins(['run', 'test']);
      for (const text of ['Why?', 'Sure?']) await fixture.reins(['follow-up', 'last', text]);
    },
  );
  await getButton(/A job/).click();
  const phaseNavigation = page.getByRole('navigation', { name: 'Phases' });
  await expect(phaseNavigation.getByRole('button')).toHaveText([/Whole run/, /first/, /second/, /2 follow-ups/]);
  await getButton(/first/, phaseNavigation).click();
  await openTab('Changes');
  const getDiffLine = (text) => page.locator('[data-line]').filter({ hasText: new RegExp(`^${text}\\s*$`) });
  await expect(getDiffLine('line 17')).toBeVisible();
  await expect(getDiffLine('line 5')).toHaveCount(0);
  await page.locator('[data-expand-button]').first().click();
  for (const text of ['line 5', 'changed']) {
    // Retried, because another test's window on the same display can clear the hover state.
    await expect(async () => {
      await page.mouse.move(0, 0);
      await getDiffLine(text).hover();
      await getButton('Comment on this line').click({ timeout: 3000 });
    }).toPass({ timeout: 30_000 });
    await page.getByLabel(`Comment on line ${text === 'changed' ? 20 : 5}`).fill(`about ${text}`);
  }

  await page.getByLabel('Phase', { exact: true }).selectOption('');
  await page.reload();
  await expect(getRegion('Other comments').getByRole('textbox')).toHaveCount(2);
  await page.getByLabel('Viewed long.txt').check();
  await expect(getDiffLine('changed')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('tabpanel')).toContainText('1 viewed');
  await getButton('Send 2 comments as a follow-up').click();
  await expect.poll(() => fixture.requests.at(-1).latest).toContain('> line 5\nabout line 5');
  await openTab('Activity');
  await expect(page.getByRole('article', { name: 'You' }).last()).toContainText('about changed');
});
