import { once } from 'node:events';
import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callTool, replySequence, replyWithText } from '../../../test/script.ts';
import { createWorkflowFile, test } from './app.ts';

const files = createWorkflowFile([{ id: 'work', prompt: 'Go' }]);
const blockingToolOptions = { script: replySequence(callBash(blockOnBarrier('tool'))), files };
const waitForToolStart = (fixture) => expect.poll(() => fixture.read('tool.waiting', fixture.base)).toBe('');
const getRunStatus = async (fixture) => (await fixture.runJson('list'))[0].status;

test('the run continues after the window closes, and the app exits when the run ends', { tag: '@smoke' }, async ({
  open,
}) => {
  const { app, page, fixture, start } = await open(blockingToolOptions);
  // An open notification would prevent the app from exiting.
  await fixture.reins(['config', 'set', 'notifications', 'false']);
  await start('test');
  await waitForToolStart(fixture);
  const exitPromise = once(app.process(), 'exit');
  await page.close();
  expect(await getRunStatus(fixture)).toBe('running');
  writeFiles(fixture.base, { tool: '' });
  await exitPromise;
  expect(await getRunStatus(fixture)).toBe('succeeded');
});

test('quitting pauses the run, and it can be resumed after the next start', { tag: '@smoke' }, async ({ open }) => {
  const { app, fixture, start } = await open(blockingToolOptions);
  await start('test');
  await waitForToolStart(fixture);
  await app.close();
  expect([await getRunStatus(fixture), fixture.listRunProcesses()]).toEqual(['paused', []]);
  const { page, getButton, status } = await open.relaunch();
  await getButton(/A job/, page.getByRole('main')).click();
  await getButton('Resume').click();
  await expect(status).toHaveText('Succeeded');
});

test('after kill -9 no process remains, the run shows as interrupted, and `resumeInterrupted` resumes it', {
  tag: '@smoke',
}, async ({ open }) => {
  const { app, fixture, start } = await open(blockingToolOptions);
  await start('test');
  await waitForToolStart(fixture);
  app.process().kill('SIGKILL');
  await expect.poll(fixture.listRunProcesses).toEqual([]);

  const secondLaunch = await open.relaunch();
  await expect(secondLaunch.needsYou).toContainText('Reins ended while this was running');
  expect((await fixture.runJson('show', 'last')).workedMs).toBeGreaterThan(0);
  await secondLaunch.getButton('Settings').click();
  await secondLaunch.getButton(/^Resume at start/).click();
  await secondLaunch.page.getByLabel('Resume at start').check();
  await expect.poll(() => fixture.runJson('config', 'get', 'resumeInterrupted')).toBe(true);
  await secondLaunch.app.close();

  const thirdLaunch = await open.relaunch();
  await expect(
    thirdLaunch.page
      .getByRole('region', { name: 'Finished since you last looked' })
      .getByRole('img', { name: 'Succeeded' }),
  ).toBeVisible();
  await thirdLaunch.getButton('Mark as seen').click();
  await expect(thirdLaunch.page.getByText('Nothing is running, and nothing needs you.')).toBeVisible();
  expect(fixture.requests.at(-1).calls).toHaveLength(1);
});

test('a crashed renderer is reloaded, and the run continues', async ({ open }) => {
  const { app, fixture, start } = await open(blockingToolOptions);
  await start('test');
  await waitForToolStart(fixture);
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  writeFiles(fixture.base, { tool: '' });
  // Playwright's page handle became invalid when the renderer was killed.
  const getPageText = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(getPageText).toContain('Succeeded, unchecked');
});

test("permission requests and Claude's questions are answered on the card", { tag: '@smoke' }, async ({ open }) => {
  const options = ['Postgres', 'SQLite'].map((label) => ({ label, description: label }));
  const { fixture, getButton, start, status, needsYou } = await open({
    files,
    script: replySequence(
      callTool('Write', { file_path: '.reins/notes', content: 'x' }),
      callTool('AskUserQuestion', {
        questions: [{ question: 'Which database?', header: 'Database', multiSelect: false, options }],
      }),
    ),
  });
  await start('test');
  await expect(needsYou).toContainText(/Claude wants to use Write.*\.reins\/notes/);
  await getButton('Allow once').click();
  await getButton('SQLite').click();
  await getButton('Answer').click();
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests[1].latest).toContain('created');
  expect(fixture.requests[2].latest).toContain('SQLite');
});

test('a wait shows its reason and a countdown and can be skipped, and a phase can be rewound', async ({ open }) => {
  let isModelDown = true;
  const { page, fixture, getButton, start, status } = await open({
    files,
    env: { CLAUDE_CODE_MAX_RETRIES: '0' },
    script: () => (isModelDown ? { status: 529, type: 'overloaded_error' } : replyWithText('Done.')),
  });
  await fixture.reins(['config', 'set', 'outageBackoff', '4m']);
  await start('test');
  await expect(page.getByRole('region', { name: 'Waiting' })).toContainText(
    /Resumes automatically in 3m \d+s.*overloaded/,
  );
  isModelDown = false;
  await getButton('Resume now').click();
  await expect(status).toHaveText('Succeeded');

  await getButton('Rewind').click();
  await page.getByLabel('What should be different').fill('try harder');
  await getButton('Rewind and resume').click();
  await expect(page.getByRole('log')).toContainText('Go');
  await expect.poll(() => fixture.requests.at(-1).promptText).toContain('try harder');
});
