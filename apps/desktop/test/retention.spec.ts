import { expect } from '@playwright/test';
import { test } from './app.ts';

const startRun = (fixture, command) =>
  fixture.reins([
    'run',
    fixture.writeWorkflow({ name: 'Add tax', phases: [{ id: 'work', run: command, check: 'true' }] }),
  ]);

test('a file that is too large to show leaves the others reviewable, and a merge reports where ignored files are retained', async ({
  open,
}) => {
  const { page, getButton, openTab } = await open({ files: { '.gitignore': 'notes.md' } }, (fixture) =>
    startRun(fixture, 'yes row | head -c 30000000 > data.csv; echo small change > tax; echo findings > notes.md'),
  );
  await getButton(/Add tax/).click();
  await getButton('Review the changes').click();
  await expect(page.getByRole('tabpanel')).toContainText('2 files changed');
  for (const text of ['Too large to show (30 MB)', 'small change']) await expect(page.getByText(text)).toBeVisible();
  await getButton('Merge into main').click();
  await openTab('Report');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText(
    /\(notes.md\) are retained until .*retained/,
  );
});

test('a rewind lists the files that the user committed in the worktree', async ({ open }) => {
  const { page, getButton, fixture } = await open({}, async (fixture) => {
    await startRun(fixture, 'echo 1 > tax');
    fixture.sh('cd "$REINS_HOME"/worktrees/*; echo > mine; git add mine; git commit -qm mine');
  });
  await getButton(/Add tax/).click();
  await getButton('Rewind').click();
  await expect(page.getByRole('dialog')).toContainText(/go back\s*tax.*your own changes.*mine/);
  await getButton('Rewind and resume').click();
  await expect.poll(() => fixture.git('log', '--format=%s', '--glob=refs/reins-kept')).toContain('mine');
});
