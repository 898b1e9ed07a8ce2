import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import { skipClaudeOnboarding, writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callWrite, replyWithText, withTenCentCost } from '../../../test/script.ts';
import { createWorkflowFile, findAccessibilityIssues, test } from './app.ts';

const getScreen = (page) => page.locator('.xterm-rows');
async function enterLine(page, line) {
  await page.keyboard.insertText(line);
  await page.keyboard.press('Enter');
}

test("a shell opens in the run's worktree, resizes, copies and pastes, and is terminated with the app", {
  tag: '@smoke',
}, async ({ open }) => {
  const { app, page, fixture, start, openTab, status } = await open({
    files: createWorkflowFile([{ id: 'a', run: 'echo café > made' }]),
    env: { SHELL: '/bin/bash' },
  });
  await start('test');
  await expect(status).toHaveText('Succeeded');
  await openTab('Terminal');
  const screen = getScreen(page);
  await expect(screen).toContainText('worktrees');
  await enterLine(page, 'clear; echo "$(cat made)-$(wc -m < made)"');
  await expect(screen).toContainText('café-5');
  expect(await findAccessibilityIssues(page)).toEqual([]);

  await screen.getByText('café-5').dblclick({ position: { x: 10, y: 5 }, force: true });
  await page.keyboard.press('Control+Shift+C');
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('café-5');
  await app.evaluate(({ clipboard }) =>
    clipboard.writeText('while sleep 0.1; do stty size > "$TEST_ROOT/size"; done &'),
  );
  await page.keyboard.press('Control+Shift+V');
  await expect(screen).toContainText('done &');
  await page.keyboard.press('Enter');
  const getColumnCount = () => Number(fixture.read('size', fixture.base)?.split(' ')[1]);
  await expect.poll(getColumnCount).toBeGreaterThan(120);
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 600));
  await expect.poll(getColumnCount).toBeLessThan(100);

  await openTab('Activity');
  await openTab('Terminal');
  await expect(screen).toContainText('café-5');
  await enterLine(page, 'nohup sleep 600 & echo $$ $! > "$TEST_ROOT/pids"');
  await expect.poll(() => fixture.read('pids', fixture.base)).toMatch(/\n/);
  const listLivePids = () =>
    fixture
      .read('pids', fixture.base)
      .match(/\d+/g)
      .filter((pid) => existsSync(`/proc/${pid}/cwd`));
  expect(listLivePids()).toHaveLength(2);
  app.process().kill('SIGKILL');
  await expect.poll(listLivePids).toEqual([]);
});

test('attaching to a phase in Claude Code and detaching records the edits and the cost, and reruns the checks', async ({
  open,
}) => {
  const script = ({ latest, tools, replies }) => {
    if (tools.length === 0) return { text: 'A title', tokens: { input: 0, output: 0 } };
    if (latest.includes('make the file')) return withTenCentCost(callWrite('by-hand'));
    return withTenCentCost(replies === 0 ? callBash(blockOnBarrier('tool')) : replyWithText(`Reply ${replies}.`));
  };
  const { page, fixture, getButton, start, openTab, chooseMenuItem, status, transcript, needsYou } = await open(
    {
      script,
      files: createWorkflowFile([{ id: 'work', prompt: 'Go', attempts: 1, check: 'test -f by-hand -a -f too' }]),
    },
    skipClaudeOnboarding,
  );
  const screen = getScreen(page);
  await start('test');
  await expect.poll(() => fixture.read('tool.waiting', fixture.base)).toBe('');
  await chooseMenuItem('Continue in Claude Code');
  await expect(status).toHaveText('In Claude Code');
  await expect(screen).toContainText('Yes, I trust this repository');
  // Claude Code ignores keys for a moment after the dialog opens.
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await expect(screen).toContainText(/❯\s*Yes/, { timeout: 2000 });
  }).toPass();
  await page.keyboard.press('Enter');
  await expect(screen).toContainText(/tool.waiting.*accept edits on/s);
  await page.keyboard.insertText('make the file');
  await expect(screen).toContainText('make the file');
  await page.keyboard.press('Enter');
  await expect(screen).toContainText('Reply 2.');
  const [{ id, workdir }] = await fixture.runJson('list');
  expect((await fixture.reins(['resume', id])).stderr).toContain('is open in Claude Code');

  await getButton('Hand back').click();
  await expect(needsYou).toContainText('Out of attempts');
  await openTab('Activity');
  await expect(transcript).toContainText('You took this session over, which cost $0.20 and changed by-hand.');
  const listBilledRequests = () => fixture.requests.filter(({ tools, served }) => served && tools.length > 0);
  expect(listBilledRequests().at(-1).promptText).toMatch(/^.*Go.*make the file/s);

  // The user's fix is checked first, so that no model request is spent on the earlier failure.
  await getButton('Continue in Claude Code', needsYou).click();
  await expect(screen).toContainText('accept edits on');
  writeFiles(workdir, { too: '' });
  await getButton('Hand back').click();
  await expect(status).toHaveText('Succeeded');
  expect([listBilledRequests().length, (await fixture.runJson('show', id)).costUsd]).toEqual([4, expect.closeTo(0.4)]);

  await getButton('Continue in Claude Code').click();
  await expect(screen).toContainText(/Reply 2.*accept edits on/s);
  await getButton('Hand back').click();
  await expect(status).toHaveText('Succeeded');
  expect(listBilledRequests()).toHaveLength(4);
});
