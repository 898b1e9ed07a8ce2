import { expect } from '@playwright/test';
import { createFixture, writeFiles } from '../../../test/fixture.ts';
import {
  blockOnBarrier,
  callBash,
  callTool,
  callWrite,
  countOccurrences,
  deferReply,
  replySequence,
  replyWithText,
  routeByPrompt,
} from '../../../test/script.ts';
import { startCliServer } from '../../../test/serve.ts';
import { createWorkflowFile, findAccessibilityIssues } from './app.ts';
import { startNetworkProxy, test } from './phone.ts';

test('a phone starts and controls a run on a server, reconnects after an outage, and responds to requests', async ({
  pairPhone,
}) => {
  const slowReply = deferReply({
    ...callBash(blockOnBarrier('tool')),
    text: 'I will write this slowly for you.',
    wordDelayMs: 100,
  });
  const createStepReply = (stepNumber) => ({ ...callBash('true'), text: `Step ${stepNumber}.` });
  const fixture = await createFixture({
    script: routeByPrompt({
      'name it ok': ({ latest }) => (latest.includes('name it ok') ? callWrite('ok') : replyWithText('Done.')),
      Go: replySequence(
        slowReply,
        createStepReply(1),
        createStepReply(2),
        createStepReply(3),
        callTool('Write', { file_path: '.reins/notes', content: 'x' }),
      ),
    }),
    files: createWorkflowFile([
      { id: 'work', prompt: 'Go', attempts: 1, check: 'echo "ok is missing"; test -f ok' },
      { id: 'gate', approve: true },
    ]),
  });
  try {
    await fixture.reins(['trust']);
    const { url, link } = await startCliServer(fixture);
    const network = await startNetworkProxy(url);
    const { page, getButton, status, transcript, needsYou, getRegion, consoleErrors } = await pairPhone(
      link.replace(url, network.url),
    );

    await page.getByLabel('Workflow', { exact: true }).selectOption('test');
    await getButton(/^Options/).tap();
    await expect(page.getByRole('complementary')).toContainText('gate');
    await getButton('Start').tap();
    await slowReply.requested;
    await getButton('Pause').tap();
    slowReply.release();
    await expect(transcript.locator('[aria-busy]')).toContainText('I will');
    await getButton('Pause now').tap();
    await expect(status).toHaveText('Paused');
    await page.getByLabel('Guidance').fill('be quick');
    expect([await findAccessibilityIssues(page), consoleErrors]).toEqual([[], []]);
    await getButton('Send').tap();
    await expect(transcript).toContainText('Queued');
    await expect(page.getByRole('tab', { name: 'Terminal' })).toHaveCount(0);

    network.setOnline(false);
    await expect(page.getByRole('alert')).toContainText('The connection is lost');
    const [{ id }] = await fixture.runJson('list');
    writeFiles(fixture.base, { tool: '' });
    const cliProcess = fixture.reins(['resume', id, '--wait']);
    await expect.poll(async () => (await fixture.runJson('list'))[0].asking).toBe(true);
    network.setOnline(true);
    await expect(needsYou).toContainText('Claude wants to use Write');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(transcript).toContainText(/Delivered to workbe quick.*Step 1.*Step 2.*Step 3/);
    expect(countOccurrences(await transcript.innerText(), 'Step ')).toBe(3);
    await getButton('Deny').tap();

    await expect(needsYou).toContainText(/Out of attempts.*ok is missing/);
    cliProcess.kill('SIGKILL');
    await cliProcess;
    await getButton('Home').tap();
    await getButton(/A job/, needsYou).tap();
    await page.getByLabel('Guidance').fill('name it ok');
    const buttonHeights = await needsYou
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map((element) => element.offsetHeight));
    expect([Math.min(...buttonHeights), await findAccessibilityIssues(page)]).toEqual([44, []]);
    await getButton('Guide and retry').tap();
    await getButton('Approve').tap();
    await getButton('Merge into main').tap();
    await expect(getRegion('Outcome')).toContainText('Merged');
    expect(fixture.read('ok')).toBe('new\n');
  } finally {
    await fixture.close();
  }
});

test('the Serve setting gives a phone read-only access until it is revoked', async ({ open, pairPhone }) => {
  const { page, fixture, getButton } = await open(
    { files: createWorkflowFile([{ id: 'a', run: 'false' }]) },
    (fixture) => fixture.reins(['config', 'set', 'remotePort', '0']),
  );
  await fixture.reins(['run', 'test']);
  await getButton('Settings').click();
  await page.getByRole('tab', { name: 'Devices' }).click();
  await page.getByLabel(/^Serve/).check();
  await getButton('Pair a device').click();
  await getButton('It may only watch').click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await page.getByRole('dialog').getByText('#pair=').innerText();
  await getButton('Done').click();

  const phone = await pairPhone(link);
  await phone.getButton(/A job/, phone.needsYou).tap();
  await expect(phone.page.getByText('This device may only watch.')).toBeVisible();
  await expect(phone.needsYou).toContainText('A command failed');
  await expect(phone.needsYou.getByRole('button')).toHaveCount(0);

  await getButton('Revoke Android').click();
  await expect(phone.page.getByRole('heading', { name: 'This device is not paired' })).toBeVisible();
  expect(await findAccessibilityIssues(phone.page)).toEqual([]);
  await page.getByLabel(/^Serve/).uncheck();
  await expect.poll(() => fetch(link).catch(() => 'closed')).toBe('closed');

  await getButton('Home').click();
  const { port } = new URL(link);
  await fixture.reins(['config', 'set', 'remotePort', port]);
  await fixture.reins(['config', 'set', 'remote', 'true']);
  await expect.poll(() => fetch(link).then(({ status }) => status, String)).toBe(200);
  await fixture.reins(['config', 'set', 'remote', 'false']);
  await expect.poll(() => fetch(link).catch(() => 'closed')).toBe('closed');
});
