import { expect } from '@playwright/test';
import { writeFiles } from '../../../test/fixture.ts';
import { createChecklist, createTaskLoopScript } from '../../../test/loop.ts';
import {
  blockOnBarrier,
  callBash,
  callStructuredOutput,
  replySequence,
  replyWithText,
  routeByPrompt,
} from '../../../test/script.ts';
import { createWorkflowFile, test } from './app.ts';

test("the form detects a Ralph project's loop, and the Tasks tab updates as tasks are completed", {
  tag: '@smoke',
}, async ({ open }) => {
  const { page, fixture, getButton, pickDirectory, status } = await open({
    files: {
      '.ralph/PROMPT.md': 'Go',
      '.ralph/fix_plan.md': createChecklist(2),
      '.ralphrc': 'MAX_CALLS_PER_HOUR=12\nPROJECT_NAME=x',
    },
    script: createTaskLoopScript('.ralph/fix_plan.md', `test ! -f work-2 || { ${blockOnBarrier('tool')}; }`),
  });
  await pickDirectory(fixture.project);
  await getButton('Trust this project').click();
  await getButton('Work through the tasks in .ralph/fix_plan.md').click();
  await getButton(/^Options.*2 open tasks/).click();
  await expect(page.getByRole('complementary')).toContainText(
    /Task 2.*Calls per hour12 .ralphrc.*Ignored in .ralphrc: PROJECT_NAME/,
  );
  await page.getByLabel('Checks').fill('true');
  await getButton('Start').click();

  await page.getByRole('tab', { name: 'Tasks' }).click();
  const exitConditions = page.getByRole('region', { name: 'Exit conditions' });
  await expect(exitConditions).toContainText(
    /Work complete: not yet.*Checks pass: yes.*1 of 2 tasks · Breaker closed · Calls left this hour: 10 of 12/,
  );
  await expect(page.getByRole('region', { name: /^Iterations/ })).toContainText(/1 task done\+2 −1\$0.006/);
  writeFiles(fixture.base, { tool: '' });
  await expect(status).toHaveText('Succeeded');
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(2);
});

test('a plan is rejected, edited and approved, and findings are shown as a table', async ({ open }) => {
  const findings = [{ severity: 'LOW', file: 'cart.js', line: 3, reason: 'An odd name.' }];
  const { page, fixture, getButton, start, status, needsYou, transcript } = await open({
    script: routeByPrompt({
      'Check over': replySequence(callStructuredOutput({ summary: 'Fine.', findings })),
      Sketch: ({ replies }) => replyWithText(`Draft ${replies + 1}`),
    }),
    files: createWorkflowFile([
      { id: 'plan', prompt: 'Sketch' },
      { id: 'gate', approve: true },
      { id: 'review', hat: 'reviewer', prompt: 'Check over {{ phases.plan.text }}' },
    ]),
  });
  await start('test');
  await expect(needsYou).toContainText('Draft 1');
  await getButton('Reject…').click();
  await page.getByLabel('What should change').fill('more detail');
  await getButton('Send it back').click();
  await expect(needsYou).toContainText('Draft 2');
  await getButton('Edit').click();
  await page.getByLabel('The plan').fill('my own words');
  await page.reload();
  await getButton('Approve as edited').click();
  await expect(status).toHaveText('Succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('Check over my own words');
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(transcript.getByRole('row').last()).toHaveText('LOWcart.js3An odd name.');
});

test('guidance targets a single item, and candidates are compared side by side and picked', { tag: '@long' }, async ({
  open,
}) => {
  const ranking = ['B', 'A'].map((candidate) => ({ candidate, reason: `Reason for ${candidate}.` }));
  const { page, fixture, getButton, start, status, transcript } = await open({
    script: routeByPrompt({
      'Rank these': replySequence(callStructuredOutput({ ranking })),
      'Item slow': replySequence(callBash(blockOnBarrier('slow'))),
      'Make it': (conversation) =>
        replySequence(callBash(`echo ${/Make it (\w+)/.exec(conversation.promptText)[1]} > design`))(conversation),
    }),
    files: createWorkflowFile([
      { id: 'fan', each: { items: ['slow', 'quick'], prompt: 'Item {{ item }}' } },
      {
        id: 'design',
        check: 'test -f design',
        compete: { candidates: ['round', 'square'], prompt: 'Make it {{ candidate }}', pick: 'person' },
      },
    ]),
  });
  await start('test');
  await page.getByRole('tab', { name: 'Items' }).click();
  await getButton(/slow/, page.getByRole('region', { name: 'Items: 1 of 2 finished' })).click();
  await expect(transcript).toContainText('slow.waiting');
  await expect(transcript).not.toContainText('Item quick');
  await page.getByLabel('Guidance').fill('wrap up');
  await getButton('Interrupt now').click();

  await getButton('Back to the whole run').click();
  await getButton('Compare them').click();
  const firstCandidate = page.getByRole('region', { name: 'Candidate a' });
  await expect(firstCandidate).toContainText(/Ranked 2.*sonnet · \$0.006 · 1 file.*test -f design.*Reason for A/);
  await getButton('Pick', firstCandidate).click();
  await expect(status).toHaveText('Succeeded');
  const [run] = await fixture.runJson('list');
  expect([
    fixture.read('design', run.workdir),
    fixture.requests.filter(({ promptText }) => promptText.includes('wrap up')).length,
  ]).toEqual(['round\n', 1]);
});

test('"Help me choose" recommends a workflow and an execution mode, with reasons', async ({ open }) => {
  const { page, fixture, getButton, pickDirectory } = await open();
  await pickDirectory(fixture.project);
  await getButton('Trust this project').click();
  await page.getByLabel('Goal').fill('Port every page');
  await getButton('Help me choose').click();
  await page.getByLabel('It is a batch').check();
  await getButton(/How to run it/).click();
  await expect(page.getByRole('dialog')).toContainText(
    /The workflow that fits is parallel.*Run it headless.*reins run parallel 'Port every page'.*100%/,
  );
  await getButton('Use parallel').click();
  await expect(page.getByLabel('Workflow', { exact: true })).toHaveValue('parallel');
});
