import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import {
  blockOnBarrier,
  callBash,
  callTool,
  callWrite,
  countOccurrences,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';
import { createWorkflowFile, slowDoubleClick, test } from './app.ts';

test("each permission request needs its own click, shows the file's location, and records its own outcome", async ({
  open,
}) => {
  let project;
  const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
  const script = replySequence(
    () => ({ calls: ['one', 'two'].flatMap((name) => callWrite(join(project, name), `text of ${name}\n`).calls) }),
    callTool('AskUserQuestion', {
      questions: [{ question: 'Colour?', header: 'Colour', options, multiSelect: false }],
    }),
    callBash(blockOnBarrier('timeout')),
    () => callWrite(join(project, 'late')),
    callWrite('made'),
  );
  const { page, fixture, getButton, start, openTab, needsYou, getRegion, transcript } = await open({ script });
  ({ project } = fixture);
  await start('build', 'Paint it');
  await expect(needsYou).toContainText(/in your own checkout.*\+text of one/);
  await slowDoubleClick(getButton('Allow once'), () => expect(needsYou).toContainText('text of two'));
  await getButton('Deny').click();

  await page.getByRole('textbox', { name: 'Colour?' }).fill('Half an ans');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Colour?' })).toHaveValue('Half an ans');
  await getButton('Let Claude decide').click();
  await fixture.reins(['config', 'set', 'askTimeout', '1s']);
  writeFiles(fixture.base, { timeout: '' });
  await expect(getRegion('Outcome')).toContainText('Succeeded');
  await openTab('Activity');
  await expect(transcript).toContainText(/denied by you.*left to the agent.*not answered in time/);
  expect([fixture.read('one'), fixture.read('two'), fixture.requests[2].latest]).toEqual([
    'text of one\n',
    undefined,
    expect.not.stringContaining('said no'),
  ]);
});

test('a gate ignores a double click, rejects an edit with no task, and reports when its rejection limit is reached', {
  tag: '@smoke',
}, async ({ open }) => {
  const { page, getButton, start, needsYou, status, transcript } = await open({
    script: ({ latest }) =>
      latest.includes('tasks.md') ? replyWithText('Done.') : callBash('echo "- [ ] A task" > tasks.md; echo tasks.md'),
    files: createWorkflowFile([
      { id: 'plan', prompt: 'Plan' },
      { id: 'gate', approve: { file: 'tasks.md' }, attempts: 1 },
      { id: 'work', each: { items: 'tasks.md', phases: [{ id: 'do', run: 'touch done' }] } },
    ]),
  });
  await start('test');
  await getButton('Reject…').click();
  await page.getByLabel('What should change').fill('smaller steps');
  await getButton('Send it back').click();
  await expect(needsYou).toContainText("which is this gate's limit");
  await expect(getButton('Reject…')).toHaveCount(0);
  await expect(transcript.getByRole('article', { name: 'You' }).last()).toContainText('smaller steps');

  await slowDoubleClick(getButton('Edit'), () => expect(page.getByLabel('The plan')).toBeVisible());
  await page.getByLabel('The plan').fill('Just do it');
  await getButton('Approve as edited').click();
  await expect(page.getByRole('alert')).toContainText('Your edit leaves no task in tasks.md');
  await page.getByLabel('The plan').fill('- [ ] Just do it');
  await getButton('Approve as edited').click();
  await expect(status).toHaveText('Succeeded');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Resume sends the draft guidance, a blocked run shows its error once and stays scrolled to the end, and stop and merge ask for confirmation', async ({
  open,
}) => {
  const { page, fixture, getButton, start, status, needsYou, transcript, getRegion } = await open({
    script: routeByPrompt({
      'be brief': ({ replies }) =>
        replies < 2 ? withTenCentCost(callWrite('made')) : replyWithText(`${'A line.\n\n'.repeat(60)}The end.`),
      Go: replySequence(callBash(blockOnBarrier('tool'))),
    }),
    files: {
      ...createWorkflowFile([
        { id: 'work', prompt: 'Go', attempts: 2, check: 'seq 50; echo BROKEN | tr A-Z a-z; false' },
      ]),
      '.reins/config.yaml': 'limits: { budget: 0.1 }',
    },
  });
  await start('test');
  await expect.poll(() => fixture.read('tool.waiting', fixture.base)).toBe('');
  await getButton('Pause').click();
  await getButton('Pause now').click();
  await page.getByLabel('Guidance').fill('be brief');
  await getButton('Resume').click();
  await expect(needsYou).toContainText('The budget is spent');
  await expect(page.getByLabel('Guidance')).toHaveValue('');

  await page.getByLabel('New budget').fill('0.01');
  await getButton('Raise the budget and resume').click();
  await expect(page.getByRole('alert')).toContainText('leaves nothing');
  await page.getByLabel('New budget').fill('5');
  await getButton('Raise the budget and resume').click();
  await expect(needsYou).toContainText(/Out of attempts.*broken/s);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(transcript.getByRole('button', { name: /^Check/ }).last()).toBeInViewport();
  const pageText = await page.getByRole('main').innerText();
  expect([countOccurrences(pageText, 'broken'), countOccurrences(pageText, 'has had 2 attempts')]).toEqual([1, 1]);

  // The click fails unless exactly one button matches.
  await getButton(/^Stop/).click();
  await getButton('Stop the run', page.getByRole('dialog')).click();
  await expect(status).toHaveText('Failed');
  await getButton('Merge into main').click();
  await expect(page.getByRole('dialog')).toContainText('Merge this failed run?');
  fixture.write({ made: 'mine' });
  await getButton('Merge into main', page.getByRole('dialog')).click();
  await expect(page.getByRole('alert', { includeHidden: true })).toContainText('made');
  fixture.sh('rm made');
  await getButton('Merge into main', page.getByRole('dialog')).click();
  await expect(getRegion('Outcome')).toContainText('Merged');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
