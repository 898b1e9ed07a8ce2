import { expect } from '@playwright/test';
import { mockGitHub } from '../../../test/github.ts';
import { callBash, callWrite, routeByLatestPrompt } from '../../../test/script.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

/** The carriage return in 0.txt makes one of its lines look like the start of another file. */
const EDIT_COMMANDS = `printf 'a\\rdiff --git a/x b/x\\nb\\n' > 0.txt; mkdir -p src; git mv old.txt src/moved.txt; printf '\\0\\1' > logo.bin
  printf 'const a = 1;\\nconst b = 2;\\n' > src/a.ts; seq -f 'line %g' 10000 > src/zz.txt`;

test('changes are reviewed and commented on, followed up, opened in the editor, published and squashed', {
  tag: '@smoke',
}, async ({ open }) => {
  let github;
  const { page, fixture, getButton, pickDirectory, status, getRegion, chooseMenuItem } = await open(
    {
      script: routeByLatestPrompt({
        Go: [callBash(EDIT_COMMANDS)],
        'these comments': [callWrite('src/a.ts', 'const total = 3;\n')],
      }),
      files: { 'old.txt': 'kept\n', ...createWorkflowFile([{ id: 'work', prompt: 'Go', check: 'test -f src/a.ts' }]) },
    },
    async (fixture) => {
      github = await mockGitHub(fixture, [{ number: 7, title: 'Totals are off', body: '' }]);
      await fixture.reins(['config', 'set', 'editor', 'echo > "$TEST_ROOT/edited"']);
    },
  );
  await pickDirectory(fixture.project);
  await getButton('Trust this project').click();
  await page.getByLabel('Workflow', { exact: true }).selectOption('test');
  await getButton('From an issue').click();
  await getButton('#7 Totals are off').click();
  await getButton('Start').click();
  await getButton('Review the changes').click();

  const changesPanel = page.getByRole('tabpanel');
  const fileList = page.getByRole('navigation', { name: 'Files' });
  await expect(changesPanel).toContainText('5 files changed +10004 −0');
  for (const label of ['Binary file', 'Renamed only']) await expect(changesPanel.getByText(label)).toBeVisible();
  const countSyntaxColors = () =>
    page.locator('[data-line]', { hasText: 'const b' }).evaluate((line) => {
      return new Set([...line.querySelectorAll('span')].map((token) => getComputedStyle(token).color)).size;
    });
  await expect.poll(countSyntaxColors).toBeGreaterThan(2);

  await page.locator('[data-line]', { hasText: 'const b' }).hover();
  expect(await findAccessibilityIssues(page)).toEqual([]);
  // Retried, because another test's window on the same display can clear the hover state.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.locator('[data-line]', { hasText: 'const b' }).hover();
    await getButton('Comment on this line').click({ timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await page.getByLabel('Comment on line 2').fill('call it total');
  await getButton('Split').click();
  await getButton(/zz.txt/, fileList).click();
  await page.locator('.diffs').press('End');
  await expect(page.getByText('line 10000', { exact: true })).toBeInViewport();
  expect(await page.locator('[data-line]').count()).toBeLessThan(1000);

  await page.reload();
  await getButton('Merge into main').click();
  await expect(page.getByRole('dialog')).toContainText('Merge with 1 comment unsent?');
  await getButton('Cancel').click();
  await getButton('Send 1 comment as a follow-up').click();
  await expect(changesPanel).toContainText('+10003 −0');
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('src/a.ts, line 2:\n> const b = 2;\ncall it total');
  await getButton('Open src/a.ts in the editor').click();
  await expect.poll(() => fixture.read('edited', fixture.base)).toMatch(/worktrees.*src\/a.ts\n$/);
  await page.getByLabel('Phase', { exact: true }).selectOption('follow-up');
  await expect(changesPanel).toContainText('1 file changed +1 −2');

  await getButton('Pull request').click();
  await page.getByLabel('As a draft').check();
  await getButton('Push and open it').click();
  await expect(page.getByRole('link', { name: 'Its pull request' })).toHaveAttribute('href', /pull\/1$/);
  expect(github.pullRequests).toMatchObject([{ title: 'Totals are off', draft: true }]);
  await chooseMenuItem('Squash and merge', 'Other ways to finish');
  await getButton('Squash and merge into main').click();
  await expect(getRegion('Outcome')).toContainText('Merged');
  expect([fixture.git('log', '--format=%s'), fixture.read('src/a.ts')]).toEqual([
    'Totals are off\nBy hand',
    'const total = 3;\n',
  ]);
});
