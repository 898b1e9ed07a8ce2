import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createCommandPhases } from '../../../test/repository.ts';
import { callBash, replySequence } from '../../../test/script.ts';
import { findAccessibilityIssues, test } from './app.ts';

const runPhases = (fixture, phases, ...options) =>
  fixture.reins(['run', fixture.writeWorkflow({ name: 'Add tax', phases }), ...options]);

test('a moved project is located, and Merge shows its target branch and accepts a commit message', async ({ open }) => {
  const { page, getButton, getRegion, needsYou, chooseMenuItem, pickDirectory, fixture } = await open(
    {},
    async (fixture) => {
      fixture.sh('git branch hotfix; git checkout -qb develop');
      await runPhases(fixture, createCommandPhases('echo 1 > tax; echo stray > "$TEST_ROOT/shop/notes"'));
      fixture.git('checkout', '-q', 'hotfix');
      renameSync(fixture.project, join(fixture.base, 'moved'));
    },
  );
  const movedPath = join(fixture.base, 'moved');
  await expect(getButton(/Add tax/)).toContainText('Checkout changed');
  await getButton(/Add tax/).click();
  await expect(needsYou).toContainText('The project has moved');
  await pickDirectory(fixture.env.HOME, 'Locate the directory');
  await expect(page.getByRole('alert')).toContainText('is not the repository');
  await pickDirectory(movedPath, 'Locate the directory');

  await expect(getButton('Merge into develop')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('Created: notes');
  await chooseMenuItem('Merge with a message', 'Other ways to finish');
  await page.getByLabel('Into').selectOption('hotfix');
  await expect(page.getByRole('dialog')).toContainText('This run is for develop');
  await page.getByLabel('Commit message').fill('Charge tax');
  expect(await findAccessibilityIssues(page)).toEqual([]);
  await page.getByLabel('Into').selectOption('develop');
  await getButton('Merge into develop', page.getByRole('dialog')).click();
  await expect(getRegion('Outcome')).toContainText('Merged into develop');
  expect([fixture.sh('git log -1 --format=%s develop', movedPath), fixture.read('tax', movedPath)]).toEqual([
    'Charge tax',
    undefined,
  ]);

  await getButton(/^Settings/).click();
  await page.getByRole('tab', { name: 'Disk' }).click();
  await expect(getRegion('Disk use')).toContainText('Checkpoints of 1 merged or discarded run');
  await getButton(/Remove all ended/).click();
  await getButton('Remove', page.getByRole('dialog')).click();
  await expect(getRegion('Disk use')).not.toContainText('Checkpoints');
});

test("an in-place rewind lists who changed each file, and preserves the user's files", async ({ open }) => {
  const { page, getButton, status, fixture } = await open({}, async (fixture) => {
    await runPhases(fixture, createCommandPhases('test ! -f mine && echo run | tee both made'), '--in-place');
    fixture.sh('echo mine >> both; echo mine > mine');
  });
  await getButton(/Add tax/).click();

  await getButton('Rewind').click();
  await expect(page.getByRole('dialog')).toContainText(
    /go back\s*made.*your own changes.*both.*yours, and stay\s*mine/,
  );
  await getButton('Rewind and resume').click();
  await expect(status).toHaveText('Needs you');
  expect(['made', 'both', 'mine'].map((file) => fixture.read(file))).toEqual([undefined, undefined, 'mine\n']);
});

test("a dangerous command requires the user's approval, and shows Claude Code's warning", async ({ open }) => {
  const { getButton, needsYou, start, status, fixture } = await open({
    script: replySequence(callBash('rm -rf ~'), callBash('echo > done')),
  });
  await start('build', 'Tidy up');
  await expect(needsYou).toContainText('Dangerous rm operation');
  await expect(getButton(/for this run/)).toHaveCount(0);
  await getButton('Deny').click();
  await expect(status).toHaveText('Succeeded');
  expect(fixture.read('.gitconfig', fixture.env.HOME)).toBeDefined();
});

test("Merge on a stacked run is refused, and merges only that run's changes once its parent is discarded", async ({
  open,
}) => {
  const { page, getButton, getRegion, fixture } = await open({}, async (fixture) => {
    const enqueue = (file, ...options) =>
      fixture.runJson(
        'queue',
        'add',
        fixture.writeWorkflow({ inputs: { goal: {} }, phases: [{ id: 'a', run: `echo 1 > ${file}`, check: 'true' }] }),
        `Add ${file}`,
        ...options,
      );
    await fixture.reins(['trust']);
    const parentEntry = await enqueue('cart');
    await enqueue('coupons', '--on', parentEntry.id);
    await fixture.reins(['queue', 'run']);
  });
  const [, parentRun] = await fixture.runJson('list');
  await getButton(/Add coupons/).click();
  await getButton('Merge into main').click();
  await expect(page.getByRole('alert')).toContainText('it is stacked on');
  await fixture.reins(['discard', parentRun.id]);
  await getButton('Merge into main').click();
  await expect(getRegion('Outcome')).toContainText('Merged into main');
  expect([fixture.read('coupons'), fixture.read('cart')]).toEqual(['1\n', undefined]);
});
