import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { replyWithText } from '../../../test/script.ts';
import { createWorkflowFile, test } from './app.ts';

test("an agent's text is not rendered as HTML, and the page cannot load remote resources or navigate away", {
  tag: '@smoke',
}, async ({ open }) => {
  const requestedUrls = [];
  const server = createServer((request, response) => requestedUrls.push(request.url) && response.end()).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const text = `<img src="${url}/a" onerror="window.pwned=1"><script>window.pwned=1</script>\n\n![pixel](${url}/b) [run](javascript:alert(1))`;
  const { app, page, consoleErrors, start, status, transcript } = await open({
    script: () => replyWithText(text),
    files: createWorkflowFile([{ id: 'a', prompt: 'Go' }]),
  });

  await start('test', '<b>goal</b>');
  await expect(status).toHaveText('Succeeded');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>goal</b>');
  const reportRegion = page.getByRole('region', { name: 'Claude reports' });
  await expect(reportRegion).toContainText('<script>window.pwned=1</script>');
  await expect(reportRegion.locator('img, script, a')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(transcript).toContainText('<script>window.pwned=1</script>');
  await expect(transcript.locator('img, script, a')).toHaveCount(0);
  expect(consoleErrors).toEqual([]);

  const pageResults = await page.evaluate(async (remoteUrl) => {
    const fetchOutcome = await fetch(remoteUrl).then(
      () => 'fetched',
      () => 'refused',
    );
    location.href = remoteUrl;
    return [fetchOutcome, typeof require, typeof process, typeof window.pwned];
  }, url);
  expect(pageResults).toEqual(['refused', 'undefined', 'undefined', 'undefined']);
  expect(consoleErrors.splice(0).join()).toContain('Content Security Policy');
  const windowState = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return { url: webContents.getURL(), ...webContents.getLastWebPreferences() };
  });
  expect(windowState).toMatchObject({
    url: expect.stringMatching(/^reins:\/\/app\/index.html#run/),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const reloadedUrl = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('did-finish-load', () => resolve(webContents.getURL())).executeJavaScript('location.reload()');
      }),
  );
  expect(await reloadedUrl).toBe(windowState.url);
  expect(requestedUrls).toEqual([]);
  server.close();
});
