import { expect } from '@playwright/test';
import { callWrite, deferReply, replySequence } from '../../../test/script.ts';
import { openFleet, startTemporal } from '../../../test/workers/fleet.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

test('the window shows the workers, and where each item runs', { tag: '@long' }, async ({ open }) => {
  const temporal = await startTemporal();
  const reply = deferReply({ text: 'Done.' });
  const eachConfig = { items: ['Coupons', 'Receipts', 'Tax'], prompt: 'Add {{ item }}', workers: true };
  const { page, getButton, openTab, fixture, start } = await open({
    env: { TEMPORAL_ADDRESS: temporal.address },
    files: createWorkflowFile([{ id: 'build', each: eachConfig }]),
    script: (conversation) =>
      replySequence(callWrite(/Add (\w+)/.exec(conversation.promptText)[1]), reply)(conversation),
  });
  const fleet = await openFleet(fixture, temporal);
  try {
    await fleet.serve();
    await start('test');
    await expect(page.getByText('No worker is connected').first()).toBeVisible();
    await Promise.all(['attic', 'cellar'].map((name) => fleet.startWorker(name, { flags: ['--slots', '1'] })));
    await openTab('Items');
    const itemsRegion = page.getByRole('region', { name: /^Items/ });
    await expect(itemsRegion).toContainText('attic');
    await expect(itemsRegion).toContainText('cellar');
    await expect(itemsRegion).toContainText('Waiting for a worker that is free');
    expect(await findAccessibilityIssues(page)).toEqual([]);

    await getButton('Settings', page.getByRole('navigation', { name: 'Main' })).click();
    await openTab('Devices');
    const workerRows = page.getByRole('list', { name: 'Workers' }).getByRole('listitem');
    await expect(workerRows).toHaveText([/attic.*os=linux.*1 of 1 slot in use/, /cellar/]);
    expect(await findAccessibilityIssues(page)).toEqual([]);
    reply.release();
    await expect.poll(async () => (await fixture.runJson('list'))[0].status, { timeout: 60_000 }).toBe('succeeded');
  } finally {
    await fleet.close();
    await temporal.close();
  }
});
