import { expect } from '@playwright/test';
import {
  callBash,
  callWrite,
  countOccurrences,
  deferReply,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';
import { createWorkflowFile, test } from './app.ts';

test('start, stream, pause, guide, resume, finish, and find the run again after a restart', { tag: '@smoke' }, async ({
  open,
}) => {
  const slowReply = deferReply({
    ...callWrite('login.js', 'login\n'),
    text: 'I will add the callback route first and then the rest.',
    wordDelayMs: 150,
  });
  const { app, page, fixture, getButton, start, status, transcript } = await open({
    script: routeByPrompt({
      'Outline:': replySequence(replyWithText('A **fine** plan.')),
      'Follow:': replySequence(slowReply, replyWithText('Built.')),
    }),
    files: createWorkflowFile([
      { id: 'plan', model: 'opus', prompt: 'Outline: {{ inputs.goal }}' },
      { id: 'build', prompt: 'Follow: {{ phases.plan.text }}', check: 'test -f login.js' },
    ]),
  });
  await start('test', 'Add OAuth login');
  await expect(transcript.locator('strong')).toHaveText('fine');

  await slowReply.requested;
  await getButton('Pause').click();
  await expect(status).toHaveText('Pausing…');
  slowReply.release();
  await expect(transcript.locator('[aria-busy]')).toContainText('I will add');
  await expect(status).toHaveText('Paused');
  expect([fixture.requests.length, fixture.listRunProcesses()]).toEqual([2, []]);

  await page.getByLabel('Guidance').fill('keep the session cookie httpOnly');
  await page.keyboard.press('Enter');
  await expect(transcript).toContainText('Queued');
  await page.reload();
  await expect(transcript).toContainText('Queued');
  expect(fixture.requests).toHaveLength(2);

  await getButton('Resume').click();
  await expect(status).toHaveText('Succeeded');
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(transcript).toContainText('Delivered');
  expect(countOccurrences(fixture.requests[2].latest, 'keep the session cookie httpOnly')).toBe(1);

  await app.close();
  const secondLaunch = await open.relaunch();
  await secondLaunch.getButton('History').click();
  await secondLaunch.getButton(/Add OAuth login/).click();
  await secondLaunch.openTab('Activity');
  await expect(secondLaunch.transcript).toContainText('keep the session cookie httpOnly');
  await secondLaunch.getButton('Review the changes').click();
  await expect(secondLaunch.page.getByRole('tabpanel')).toContainText('1 file changed +1 −0');
  await secondLaunch.getButton('Merge into main').click();
  await expect(secondLaunch.page.getByRole('region', { name: 'Outcome' })).toContainText('Merged');
  expect(fixture.read('login.js')).toBe('login\n');
});

test('the demo needs no account, recovers from a failed check, and acknowledges guidance', { tag: '@smoke' }, async ({
  open,
}) => {
  const { page, fixture, getButton, status, transcript } = await open({ env: { ANTHROPIC_API_KEY: '' } });
  await getButton('Watch the demo').click();
  await expect(page.getByText('Demo: scripted model')).toBeVisible();
  await page.getByLabel('Guidance').fill('mind the cents');
  await getButton('Send').click();
  await expect(transcript.locator('blockquote')).toHaveText('mind the cents');
  await expect(status).toHaveText('Succeeded', { timeout: 90_000 });
  await expect(page.getByRole('img', { name: 'The page /' })).toHaveJSProperty('naturalWidth', 1280);
  await page.getByRole('tab', { name: 'Checks' }).click();
  await expect(page.getByRole('region', { name: 'build · attempt 1' })).toContainText('333 + 333 + 333 = 999');
  await expect(page.getByRole('region', { name: 'build · attempt 2' })).toContainText('passed');
  expect(fixture.requests).toEqual([]);
});

test('the form proposes settings from the project, and shows the plan and the billing account', {
  tag: '@smoke',
}, async ({ open }) => {
  const manifest = JSON.stringify({ scripts: { test: 'exit 0' } });
  const { page, fixture, getButton, pickDirectory } = await open({
    files: { 'package.json': manifest, 'package-lock.json': '{}', '.gitignore': '.env' },
  });
  fixture.write({ '.env': 'A=1' });
  await pickDirectory(fixture.project);
  await expect(page.getByRole('dialog')).toContainText('workflows and Claude settings can run commands');
  await getButton('Trust this project').click();
  await expect(getButton(/^Options/)).toContainText(
    'checked by npm test · set up by npm ci · copies .env · on a new branch · at most $20',
  );
  await getButton(/^Options/).click();
  await expect(page.getByLabel('Checks')).toHaveValue('npm test');
  await expect(page.getByLabel('Setup')).toHaveValue('npm ci');
  await expect(page.getByLabel('Files to copy')).toHaveValue('.env');
  await expect(getButton(/^Options/)).toContainText('billed to the API key from ANTHROPIC_API_KEY');
  await page.getByLabel('Model').selectOption('haiku');
  await expect(page.getByRole('complementary')).toContainText('haiku');
  await expect(getButton('Start')).toBeDisabled();
  await page.getByLabel('Budget').fill('7');
  await expect(page.getByRole('complementary')).toContainText(/build.*npm test.*It has spent \$7/);
  await page.getByLabel('Budget').fill('lots');
  await expect(page.getByRole('alert')).toContainText('budget needs an amount of dollars');

  fixture.write({ '.reins/workflows/broken.yaml': 'phases:\n  - id: a\n    promt: x\n' });
  await page.reload();
  await page.getByLabel('Workflow', { exact: true }).selectOption('broken');
  await expect(page.getByRole('alert')).toContainText('broken.yaml:3: unknown key "promt"');
});

test('a blocked run shows the cause and the output, and its buttons resume it', { tag: '@smoke' }, async ({ open }) => {
  const { page, getButton, start, status, needsYou } = await open({
    script: routeByPrompt({
      Second: ({ replies }) => (replies < 2 ? withTenCentCost(callBash('true')) : replyWithText('Done.')),
      'name it ok': ({ calls }) => (calls.length > 0 ? replyWithText('Done.') : callWrite('ok')),
    }),
    files: {
      ...createWorkflowFile([
        { id: 'first', prompt: 'First', check: 'echo "ok is missing"; test -f ok' },
        { id: 'second', prompt: 'Second' },
        { id: 'third', run: 'false' },
      ]),
      '.reins/config.yaml': 'limits: { budget: 0.1 }',
    },
  });
  await start('test');
  await expect(needsYou).toContainText(/Out of attempts.*3 attempts.*ok is missing/);
  await page.getByLabel('Guidance').fill('name it ok');
  await getButton('Guide and retry').click();
  await expect(needsYou).toContainText('The budget is spent');
  await page.getByLabel('New budget').fill('3');
  await getButton('Raise the budget and resume').click();
  await expect(needsYou).toContainText('A command failed');
  await getButton('Skip this phase').click();
  await expect(status).toHaveText('Succeeded');
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('third skipped by you');
});

test('app and CLI runs execute concurrently, and each process controls the run of the other', { tag: '@long' }, async ({
  open,
}) => {
  const { page, fixture, getButton, start, status } = await open({
    script: ({ promptText }) => (promptText.includes('enough') ? replyWithText('Done.') : callBash('sleep 0.2')),
    files: createWorkflowFile([{ id: 'work', prompt: '{{ inputs.goal }}', maxTurns: 1000 }]),
  });
  await start('test', 'From the app');
  const cliProcess = fixture.reins(['run', 'test', 'From the terminal']);
  const runningRegion = page.getByRole('navigation', { name: 'Main' }).getByRole('region', { name: 'Running' });
  await expect(runningRegion.getByRole('button')).toHaveCount(2);

  const { id } = (await fixture.runJson('list')).find(({ title }) => title === 'From the app');
  await fixture.reins(['pause', id]);
  await expect(status).toHaveText('Paused');
  await fixture.reins(['guide', id, 'enough']);
  expect((await fixture.reins(['resume', id])).stdout).toContain('resumes in the Reins process that owns it');
  await expect(status).toHaveText('Succeeded');

  await getButton(/From the terminal/, runningRegion).click();
  await page.getByLabel('Guidance').fill('enough');
  await getButton('Interrupt now').click();
  expect((await cliProcess).exitCode).toBe(0);
});

test('a long transcript is virtualised, and follows the tail until you scroll up', { tag: '@long' }, async ({
  open,
}) => {
  const finalReply = deferReply(replyWithText('The very end.'));
  const createGlobCalls = (startIndex) => ({
    calls: Array.from({ length: 60 }, (_, offset) => ({
      name: 'Glob',
      input: { pattern: `pattern-${startIndex + offset}` },
    })),
  });
  const { page, getButton, start, status, transcript } = await open({
    script: replySequence(createGlobCalls(0), createGlobCalls(60), createGlobCalls(120), finalReply),
    files: createWorkflowFile([
      { id: 'work', prompt: 'Go' },
      { id: 'hold', run: 'sleep 600' },
    ]),
  });
  await start('test');
  await finalReply.requested;
  await expect(transcript.getByText('pattern-179')).toBeInViewport();
  expect(await transcript.locator('[data-index]').count()).toBeLessThan(70);

  await page.reload();
  await expect(transcript.getByText('pattern-179')).toBeInViewport();
  await transcript.hover();
  await page.mouse.wheel(0, -100_000);
  await expect(transcript.getByText('pattern-0', { exact: true })).toBeInViewport();
  finalReply.release();
  await expect(getButton(/Running hold/)).toBeVisible();
  await expect(transcript.getByText('pattern-0', { exact: true })).toBeInViewport();
  await getButton('Jump to latest').click();
  await expect(transcript.getByText('The very end.')).toBeInViewport();

  await getButton('Stop').click();
  await getButton('Stop the run').click();
  await expect(status).toHaveText('Stopped');
});
