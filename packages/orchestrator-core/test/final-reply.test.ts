/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import {
  callStructuredOutput,
  callTool,
  callWrite,
  replySequence,
  replyWithText,
  routeByLatestPrompt,
  routeByPrompt,
} from '../../../test/script.ts';
import { SAMPLE_GOAL } from '../../../test/setup.ts';
import { buildFixPrompt } from '../../shared-types/src/index.ts';
import { parseFinalReply } from '../src/sessions/final-reply.ts';

const startInput = { goal: SAMPLE_GOAL, check: ['true'] };
const sendFollowUp = async (fixture, { id }, text) =>
  fixture.waitUntilInactive(await fixture.runs.followUp({ id, text }));

test.each([
  ['Adds tax.\n\nSTATUS: PARTIAL - no refunds', 'partial: no refunds'],
  ['**STATUS:** IMPOSSIBLE — there is no API key\r\n', 'impossible: there is no API key'],
  ['Status: Partial - payments', 'partial: payments'],
  ['I could NOT implement payments.\nSTATUS: COMPLETE', 'unfinished: I could NOT implement payments.'],
  ['I could not fix it, so I left a stub.', 'unfinished: I could not fix it, so I left a stub.'],
  ['STATUS: BLOCKED', 'blocked'],
  ['Added a form. I could NOT implement payments.', 'unfinished: I could NOT implement payments.'],
  ['I wasn’t able to get the tests to pass.', "unfinished: I wasn't able to get the tests to pass."],
  ["I couldn't fix it in the parser, so I fixed the lexer.", undefined],
  ["I didn't implement caching, as you asked.\nSTATUS: COMPLETE", undefined],
  ['The job now prints:\n```\nSTATUS: FAILED\n```', undefined],
  ['Status: failed jobs are now retried.', undefined],
])('parses the incomplete reason from the final reply %j', (reply, expectedReason) =>
  expect(parseFinalReply(reply).incompleteReason).toBe(expectedReason),
);

test.each([
  ['Stripe or Adyen? I added a stub meanwhile.', 'Stripe or Adyen?'],
  ['Adds tax. Would you like me to add refunds too?', undefined],
  ['Why did it fail? A typo.\nSTATUS: COMPLETE', undefined],
])('parses the question from the final reply %j', (reply, expectedQuestion) =>
  expect(parseFinalReply(reply).question).toBe(expectedQuestion),
);

test('work reported as partial stays flagged until a follow-up reports the open points as resolved', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callWrite('tax'), replyWithText('Adds tax to the cart.\nSTATUS: PARTIAL - no payments')),
  });
  const run = await fixture.run('build', startInput);
  expect(fixture.requests[0].promptText).toContain('STATUS: PARTIAL');
  expect(run).toMatchObject({
    checked: true,
    report: 'Adds tax to the cart.',
    flags: [{ kind: 'unfinished', message: 'Claude reports its work as partial: no payments' }],
  });
  fixture.script = routeByLatestPrompt({ 'Fix a typo': [callWrite('typo'), replyWithText('STATUS: COMPLETE')] });
  expect((await sendFollowUp(fixture, run, 'Fix a typo')).flags).toHaveLength(1);
  fixture.script = routeByLatestPrompt({
    'Add payments': [callWrite('payments'), replyWithText('Adds payments.\nOPEN POINTS: SETTLED\nSTATUS: COMPLETE')],
  });
  expect((await sendFollowUp(fixture, run, 'Add payments')).flags).toEqual([]);
  expect(fixture.requests.at(-1).promptText).toMatch(/points are open.*\n.*no payments/);
});

test('flags an unanswered question but not an answered one', async () => {
  const options = ['Yes', 'No'].map((label) => ({ label, description: label }));
  const questions = [{ question: 'Round up?', header: 'Tax', multiSelect: false, options }];
  const script = replySequence(callTool('AskUserQuestion', { questions }), callWrite('tax'));
  const unattendedFixture = await createEngineFixture({ script });
  expect((await unattendedFixture.run('build', startInput)).flags).toEqual([
    { kind: 'unanswered', message: expect.stringContaining('"Round up?"') },
  ]);

  const fixture = await createEngineFixture({ script, attended: true });
  const { id, asks } = await fixture.waitForStatus(await fixture.start('build', startInput), ({ asking }) => asking);
  await fixture.runs.answer({ id, ask: asks[0].id, reply: { decision: 'once', answers: ['Yes'] } });
  expect((await fixture.waitUntilInactive({ id })).flags).toEqual([]);
});

test('flags open serious findings, lists all findings, and "Fix this" addresses one', async () => {
  const findings = ['LOW', 'HIGH'].map((severity, line) => ({
    severity,
    file: 'tax',
    line,
    reason: `A ${severity} fault`,
  }));
  const fixture = await createEngineFixture({
    script: routeByPrompt({
      'Fix this': routeByLatestPrompt({ 'Fix this': [callWrite('fix')] }),
      'Look again': replySequence(callStructuredOutput({ summary: 'Fine', findings: [] })),
      'Look at it': replySequence(callStructuredOutput({ summary: 'Two', findings })),
      Build: replySequence(callWrite('tax'), replyWithText('Adds the tax.')),
    }),
  });
  const run = await fixture.run([
    { id: 'build', prompt: 'Build' },
    { id: 'review', hat: 'reviewer', prompt: 'Look at it' },
    { id: 'second', hat: 'reviewer', prompt: 'Look again' },
  ]);
  expect(run).toMatchObject({
    report: 'Adds the tax.',
    flags: [{ kind: 'findings-open', message: 'The review left 1 serious finding open, at tax:1.' }],
    findings: [{ severity: 'HIGH' }, { severity: 'LOW' }],
  });
  const fixedRun = await sendFollowUp(fixture, run, buildFixPrompt(run.findings[0]));
  expect([fixedRun.flags, fixedRun.findings.map(({ addressedBy }) => addressedBy)]).toEqual([
    [],
    ['follow-up', undefined],
  ]);
});

test('the commit, merge and pull request messages describe the change and omit costs and secrets', async () => {
  const secret = 'hunter2-hunter2-hunter2';
  const fixture = await createEngineFixture({
    env: { SHOP_TOKEN: secret },
    script: replySequence(
      callWrite('tax'),
      replyWithText(`Add a fifth as tax.\n\nIt uses ${secret}.\n\nSTATUS: COMPLETE`),
    ),
  });
  const github = await mockGitHub(fixture, []);
  const { id, branch } = await fixture.run('build', startInput);
  const commitMessage = fixture.git('log', '-1', '--format=%B', branch);
  expect(commitMessage).toMatch(/^Add a fifth as tax\n\nIt uses .*\.\n\nReins-Run: /);
  const descriptions = await fixture.runs.describe({ id });
  await fixture.reins(['pr', id, '--body', 'My own words']);
  expect(github.pullRequests).toMatchObject([{ body: 'My own words' }]);
  await fixture.runs.merge({ id, squash: true });
  const mergeMessage = fixture.git('log', '-1', '--format=%B');
  expect(mergeMessage).toMatch(/^Add tax\n\nAdd a fifth as tax\./);
  expect(descriptions.pullRequest).toMatch(/Add a fifth as tax.*\| true \| passed.* \| passed/s);
  expect([commitMessage, mergeMessage, ...Object.values(descriptions)].join()).not.toMatch(/\$\d|hunter2|STATUS/);
});
