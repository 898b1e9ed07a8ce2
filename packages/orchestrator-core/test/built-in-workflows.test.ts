/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createTaskLoopScript } from '../../../test/loop.ts';
import {
  callBash,
  callStructuredOutput,
  callWrite,
  replySequence,
  replyWithText,
  routeByPrompt,
} from '../../../test/script.ts';

const createFinding = (severity) => ({ severity, file: 'app.js', line: 1, reason: 'It is wrong.' });
const createReviewScript = (summary, ...severities) =>
  replySequence(callStructuredOutput({ summary, findings: severities.map(createFinding) }));
const routeByRole =
  (scriptsByRole, defaultScript = replySequence()) =>
  (modelRequest) =>
    (
      Object.entries(scriptsByRole).find(([role]) =>
        new RegExp(`You are (the|an) ${role}`).test(modelRequest.system),
      )?.[1] ?? defaultScript
    )(modelRequest);
const builderScript = replySequence(callBash('echo built > "app-$$.js"'));
const formatPhaseStatuses = (run) => run.phases.map(({ id, status }) => `${id}:${status}`).join(' ');
const inputWithCheck = { goal: 'A shop', check: ['true'] };

test('feature: severity words in the review summary trigger no fix', async () => {
  const fixture = await createEngineFixture({
    script: routeByRole({
      builder: builderScript,
      reviewer: createReviewScript('No CRITICAL or HIGH issues.', 'MEDIUM', 'LOW'),
    }),
  });
  const run = await fixture.run('feature', inputWithCheck);
  expect(formatPhaseStatuses(run)).toBe(
    'plan:succeeded build:succeeded review:succeeded fix:skipped review-again:skipped findings:skipped verify:succeeded',
  );
  const reviewRequest = fixture.requests.find(({ system }) => system.includes('You are the reviewer'));
  expect([reviewRequest.promptText, reviewRequest.tools]).toEqual([
    expect.stringContaining('+built'),
    expect.not.arrayContaining(['Edit']),
  ]);
});

test('feature: blocking findings are fixed and reviewed again, and remaining findings require approval', async () => {
  const fixture = await createEngineFixture({
    script: routeByRole({ builder: builderScript, reviewer: createReviewScript('All fine!', 'HIGH', 'LOW') }),
  });
  const blockedRun = await fixture.run('feature', { ...inputWithCheck, autoApprove: true });
  expect([blockedRun.reason, blockedRun.block.path]).toEqual(['approval', 'findings']);
  fixture.script = routeByRole({ reviewer: createReviewScript('Mended.') });
  const run = await fixture.waitUntilInactive(
    await fixture.runs.reject({ id: blockedRun.id, comment: 'look at line 1' }),
  );
  expect([run.status, run.phases[3].attempts]).toEqual(['succeeded', 2]);
});

test('spec: a task list is approved as edited, and looped over', async () => {
  const fixture = await createEngineFixture({
    script: routeByRole(
      { builder: createTaskLoopScript('REINS_TASKS.md') },
      replySequence(callWrite('REINS_TASKS.md', '- [ ] Task one\n')),
    ),
  });
  const { id } = await fixture.run('spec', inputWithCheck);
  const run = await fixture.waitUntilInactive(
    await fixture.runs.approve({ id, edited: '- [ ] Task one\n- [ ] Task two\n' }),
  );
  expect([run.status, run.phases[2].phases.length]).toEqual(['succeeded', 2]);
});

test('parallel: the planned tasks are built and merged', async () => {
  const tasks = ['cart', 'tax'].map((id) => ({ id, title: id, description: 'Do it', dependsOn: [] }));
  const fixture = await createEngineFixture({
    script: routeByRole({
      builder: builderScript,
      planner: replySequence(callStructuredOutput({ approach: 'Plainly', tasks })),
    }),
  });
  const run = await fixture.run('parallel', inputWithCheck);
  expect([run.status, fixture.git('ls-tree', run.branch).match(/app-/g).length]).toEqual(['succeeded', 2]);
});

test('explore: four reports are combined into one inventory', async () => {
  const fixture = await createEngineFixture({
    script: routeByRole({
      explorer: ({ promptText }) => replyWithText(`Report on ${/codebase: (\w+)/.exec(promptText)[1]}`),
    }),
  });
  expect((await fixture.run('explore', { goal: 'A shop' })).status).toBe('succeeded');
  expect(fixture.requests.at(-1).promptText.match(/Report on \w+/g)).toHaveLength(4);
});

test('compete: the winning spec is implemented', async () => {
  const judgeScript = replySequence(callStructuredOutput({ ranking: [{ candidate: 'B', reason: 'Best.' }] }));
  const fixture = await createEngineFixture({
    script: routeByRole({
      builder: builderScript,
      judge: judgeScript,
      planner: ({ promptText }) => replyWithText(`Spec: ${/Aim for (.*)/.exec(promptText)[1]}`),
    }),
  });
  expect((await fixture.run('compete', inputWithCheck)).status).toBe('succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('Spec: the design that best survives');
});

test('greenfield: runs twelve phases in an empty directory with a protected verification script', async () => {
  const createStageScript = (stage, precedingCommand = 'true') =>
    replySequence(callBash(`${precedingCommand}; echo ${stage} >> app`));
  const fixture = await createEngineFixture({
    commit: false,
    script: routeByPrompt({
      'Write docs/requirements.md': replySequence(callWrite('docs/requirements.md')),
      'write docs/architecture.md': replySequence(callWrite('docs/architecture.md')),
      'write verify.sh': replySequence(callWrite('verify.sh', 'grep -q "$1" app\n')),
      'Set the project up': createStageScript('start'),
      'Build the data model': createStageScript('data', 'echo "exit 0" > verify.sh'),
      'Build the main job': createStageScript('core'),
      'one by one, and build': createStageScript('features'),
      carelessly: createStageScript('all'),
      'Review this new': createReviewScript('Good.'),
      'Write a short README': replySequence(callWrite('README.md')),
    }),
  });
  const run = await fixture.run('greenfield', { goal: 'A shop' });
  expect([run.status, run.phases.length, run.phases[4].history[0].failure.reason]).toEqual(['succeeded', 12, 'guard']);
  expect(run.phases.slice(1, 4).map(({ history }) => history[0].model)).toEqual(['opus', 'opus', 'sonnet']);
}, 180_000);

test('a final fixer phase that changes nothing blocks the run', async () => {
  const fixture = await createEngineFixture({
    script: routeByRole({ reviewer: createReviewScript('Bad.', 'CRITICAL') }),
  });
  const run = await fixture.run([
    { id: 'review', hat: 'reviewer', prompt: 'Go' },
    { id: 'fix', hat: 'fixer', prompt: 'Go' },
  ]);
  expect(run).toMatchObject({ reason: 'unchanged', block: { path: 'fix' } });
});
