import { createServer as createTlsServer } from 'node:tls';
import { expect } from '@playwright/test';
import { createFixture, writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, replySequence, replyWithText, withTenCentCost } from '../../../test/script.ts';
import { startCliServer } from '../../../test/serve.ts';
import { createWorkflowFile, findAccessibilityIssues, slowDoubleClick } from './app.ts';
import { test as baseTest, startNetworkProxy } from './phone.ts';

const test = baseTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  makeFixture: async ({}, use) => {
    let fixture;
    await use(async (options) => {
      fixture = await createFixture(options);
      return fixture;
    });
    await fixture?.close();
  },
});

const createPairingLink = async (fixture) => /https?:\S+/.exec((await fixture.reins(['devices', 'pair'])).stdout)[0];

test('on an unreliable network, a message shows "Sending" until acknowledged and is stored once, and a tab loads its code after reconnecting', {
  tag: '@long',
}, async ({ makeFixture, pairPhone }) => {
  const fixture = await makeFixture({
    script: replySequence(callBash(`touch made; ${blockOnBarrier('tool')}`)),
    files: createWorkflowFile([{ id: 'a', prompt: 'Go' }]),
  });
  await fixture.reins(['trust']);
  const { url, link } = await startCliServer(fixture);
  const network = await startNetworkProxy(url);
  const { page, getButton, openTab, transcript, status } = await pairPhone(link.replace(url, network.url));
  await page.getByLabel('Workflow', { exact: true }).selectOption('test');
  await getButton('Start').tap();
  const guidanceInput = page.getByLabel('Guidance');
  const listGuidanceTexts = async () => (await fixture.runJson('show', 'last')).guidance.map(({ text }) => text);
  await guidanceInput.fill('two');
  await guidanceInput.press('Enter');
  await page.keyboard.type('lines');
  await slowDoubleClick(getButton('Send'), () => expect(transcript).toContainText('lines'));

  for (const droppedDirection of ['requests', 'answers']) {
    await guidanceInput.fill(droppedDirection);
    network.dropTraffic(droppedDirection);
    await getButton('Send').tap();
    await expect(page.getByText('Sending…')).toBeVisible();
    if (droppedDirection === 'answers') await expect.poll(listGuidanceTexts).toContain(droppedDirection);
    network.setOnline(true);
    if (droppedDirection === 'requests') {
      await expect(page.getByText('Sending…')).toHaveCount(0);
      await expect(status).toHaveText('Running');
      await getButton('Send').tap();
    }
    await expect(guidanceInput).toHaveValue('');
  }
  expect(await listGuidanceTexts()).toEqual(['two\nlines', 'requests', 'answers']);
  await expect(status).toHaveText('Running');

  network.setOnline(false);
  await expect(status).toHaveText('Offline');
  await openTab('Changes');
  network.setOnline(true);
  await expect(page.getByRole('tabpanel')).toContainText('1 file changed');
});

test('behind an HTTPS proxy: a used pairing link, a project trusted by another process, an upload, two tabs, live cost, and a revocation', {
  tag: '@long',
}, async ({ makeFixture, pairPhone }) => {
  const fixture = await makeFixture({
    script: replySequence(callBash(blockOnBarrier('tool')), withTenCentCost(callBash('touch made'))),
  });
  fixture.sh(
    'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=reins.localhost -keyout key -out cert',
    fixture.base,
  );
  const tlsOptions = { key: fixture.read('key', fixture.base), cert: fixture.read('cert', fixture.base) };
  let upstreamUrl;
  const proxy = await startNetworkProxy(
    () => upstreamUrl,
    (onConnection) => createTlsServer(tlsOptions, onConnection),
  );
  const address = `https://reins.localhost:${proxy.port}`;
  const { link, localUrl } = await startCliServer(fixture, '--url', address);
  upstreamUrl = localUrl;
  expect(link).toContain(`${address}/#pair=`);
  const { page, getButton, newTab, status } = await pairPhone(link, { ignoreHTTPSErrors: true });
  await expect(page.getByText('Welcome to Reins')).toBeVisible();
  await page.goto(link);
  await getButton('Pair').tap();
  await expect(page.getByRole('alert')).toContainText('has been used');
  await page.goto(await createPairingLink(fixture));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await getButton('Keep the current pairing').tap();

  await fixture.reins(['trust']);
  await page.getByLabel('Goal').fill('Match it');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.alloc(5_000_000, 'a') });
  await expect(page.getByRole('list', { name: 'Attachments' })).toContainText('notes.txt');
  await getButton('Start').tap();
  await page.getByLabel('Guidance').fill('first tab');
  const secondTab = await newTab();
  await secondTab.page.goto(address);
  await page.getByLabel('Guidance').fill('first tab, later');
  await secondTab.page.getByLabel('Goal').fill('second tab');
  await page.reload();
  await expect(page.getByLabel('Guidance')).toHaveValue('first tab, later');
  await secondTab.page.reload();
  await expect(secondTab.page.getByLabel('Goal')).toHaveValue('second tab');

  await secondTab.getButton('Cost').tap();
  await expect(secondTab.page.getByRole('definition').first()).toHaveText('$0.003');
  writeFiles(fixture.base, { tool: '' });
  await expect(secondTab.page.getByRole('definition').first()).toHaveText('$0.11');
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests[0].promptText).toContain('notes.txt');

  await fixture.reins(['devices', 'revoke', (await fixture.runJson('devices'))[0].id]);
  for (const tabPage of [page, secondTab.page])
    await expect(tabPage.getByRole('heading', { name: 'This device is not paired' })).toBeVisible();
  await page.goto(await createPairingLink(fixture));
  await getButton('Pair').tap();
  await expect(secondTab.page.getByRole('heading', { name: 'Cost' })).toBeVisible();
});

test("a small viewport fits the transcript and full titles, and an item's transcript includes its conflict resolution", async ({
  makeFixture,
  pairPhone,
}) => {
  const titles = ['red', 'blue'].map((color) => `Implement the painting of the shop in ${color}`);
  const fixture = await makeFixture({
    script: (conversation) => {
      const color = /shop in (\w+)/.exec(conversation.promptText)?.[1];
      return conversation.system.includes('resolve a merge')
        ? replySequence(callBash('echo both > paint'), replyWithText('Resolved.'))(conversation)
        : replySequence(callBash(`echo ${color} > paint`), replyWithText('Painted.'))(conversation);
    },
    files: createWorkflowFile([
      { id: 'all', each: { items: titles, prompt: '{{ item }}' } },
      { id: 'last', run: 'seq 100; false' },
    ]),
  });
  await fixture.reins(['run', 'test']);
  const { page, getButton, openTab, transcript, needsYou, getRegion } = await pairPhone(
    (await startCliServer(fixture)).link,
    {
      viewport: { width: 375, height: 550 },
    },
  );
  await getButton(/A job/).tap();
  await expect(needsYou).toContainText('A command failed');
  for (const [width, height, minTranscriptHeight] of [
    [844, 390, 90],
    [375, 550, 150],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await transcript.boundingBox()).height).toBeGreaterThan(minTranscriptHeight);
  }
  expect(await findAccessibilityIssues(page)).toEqual([]);

  await openTab('Items');
  const { phases } = await fixture.runJson('show', 'last');
  const { title } = phases[0].phases.find((item) => item.phases.at(-1).attempts > 0);
  expect(
    await getRegion(/^Items/)
      .getByText(title)
      .evaluate(
        (element) => element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth,
      ),
  ).toBe(true);
  await getButton(new RegExp(title)).tap();
  await expect(transcript).toContainText(/Painted.*Resolved/s);
  await page.goBack();
  await expect(getRegion(/^Items/)).toBeVisible();
});
