import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  blockOnBarrier,
  callBash,
  callTool,
  callWrite,
  countOccurrences,
  deferReply,
  replySequence,
  replyWithText,
  withTenCentCost,
} from '../script.ts';
import { createFleetFixtureFactory, createWorkerPhases, getItemName } from './fleet-fixture.ts';

const createFixture = createFleetFixtureFactory();

test('guidance, a question and a pause reach an item on a worker, which resumes in the same session', async () => {
  const [firstReply, secondReply] = [deferReply(callWrite('one')), deferReply(callWrite('two'))];
  const question = { question: 'Which colour?', header: 'Colour', multiSelect: false };
  const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
  const fixture = await createFixture({
    attended: true,
    script: replySequence(
      firstReply,
      callTool('AskUserQuestion', { questions: [{ ...question, options }] }),
      secondReply,
    ),
  });
  await fixture.startWorker('one');
  const startedRun = await fixture.start(createWorkerPhases(['a']));
  await firstReply.requested;
  const attachment = await fixture.api.attachments.add({ file: new File(['Use tabs.'], 'style.txt') });
  await fixture.runs.guide({ id: startedRun.id, text: 'Mind the style', attachments: [attachment.id] });
  firstReply.release();
  const { asks } = await fixture.waitForStatus(startedRun, ({ asking }) => asking);
  await fixture.runs.answer({ id: startedRun.id, ask: asks[0].id, reply: { decision: 'once', answers: ['Blue'] } });
  await secondReply.requested;
  await fixture.startWorker('two');
  await fixture.runs.pause({ id: startedRun.id, now: true });
  await fixture.waitForStatus(startedRun, 'paused');
  expect((await fixture.runs.diff({ id: startedRun.id, phase: 'fan/a' })).patch).toContain('b/one');
  secondReply.release();
  const run = await fixture.resume(startedRun);
  await fixture.waitForStatus(run, 'succeeded');
  const { promptText } = fixture.requests.at(-1);
  expect([
    countOccurrences(promptText, 'Mind the style'),
    promptText.includes('Use tabs.'),
    promptText.includes('Blue'),
  ]).toEqual([1, true, true]);
  expect(fixture.requests.filter(({ replies }) => replies === 0)).toHaveLength(1);
  expect((await fixture.runs.show(run)).guidance).toMatchObject([{ status: 'delivered' }]);
});

test('the budget is enforced across several workers, and raising it resumes them', { tags: 'long' }, async () => {
  const fixture = await createFixture({
    script: (conversation) =>
      withTenCentCost(
        conversation.replies < 4
          ? callBash(`echo ${conversation.replies} > ${getItemName(conversation)}`)
          : replyWithText('Done.'),
      ),
  });
  await Promise.all(['one', 'two'].map((name) => fixture.startWorker(name, { flags: ['--slots', '1'] })));
  const blockedRun = await fixture.waitForStatus(
    await fixture.start(createWorkerPhases(['a', 'b', 'c']), { budget: 0.5 }),
    'blocked',
  );
  expect(blockedRun.reason).toBe('budget');
  expect(blockedRun.costUsd).toBeCloseTo(fixture.requests.length / 10);
  expect(blockedRun.costUsd).toBeLessThanOrEqual(0.7);
  const run = await fixture.waitForStatus(await fixture.runs.resume({ id: blockedRun.id, budget: 10 }), 'succeeded');
  expect(run.costUsd).toBeCloseTo(fixture.requests.length / 10);
});

test('a blocked item returns to the owner for the user to fix, a conflict is resolved on the owner, and a stop preserves unfinished work', {
  tags: 'long',
}, async () => {
  const fixture = await createFixture({
    files: { list: 'start\n' },
    script: (conversation) =>
      replySequence(
        callBash(
          getItemName(conversation) && !conversation.system.includes('You resolve')
            ? `echo ${getItemName(conversation)} >> list`
            : "sed -i '/^[<=>]/d' list",
        ),
      )(conversation),
  });
  await fixture.startWorker('one');
  const checkCommand = 'grep -qx a list || test -f fixed';
  const blockedRun = await fixture.waitForStatus(
    await fixture.start(createWorkerPhases(['a', 'b'], { check: checkCommand }, { attempts: 1 })),
    'blocked',
  );
  expect(
    (await fixture.runs.entries({ id: blockedRun.id, from: blockedRun.block.evidence, limit: 1 }))[0].body,
  ).toMatchObject({
    label: checkCommand,
  });
  fixture.sh('touch fixed', await fixture.engine.getWorkingDirectory(blockedRun.id, 'fan/b'));
  fixture.script = (conversation) =>
    conversation.system.includes('You resolve')
      ? replySequence(callBash("sed -i '/^[<=>]/d' list"))(conversation)
      : replyWithText('Done.');
  const run = await fixture.waitForStatus(await fixture.runs.resume({ id: blockedRun.id }), 'succeeded');
  expect(fixture.git('show', `${run.branch}:list`).split('\n').sort()).toEqual(['a', 'b', 'start']);
  expect(readdirSync(join(fixture.env.REINS_HOME, 'worktrees'))).toEqual([run.id]);

  fixture.script = replySequence(callBash(`echo half > half; ${blockOnBarrier('rest')}`));
  const secondRun = await fixture.start(createWorkerPhases(['c']));
  await fixture.waitForBarrier('rest');
  await fixture.runs.stop(secondRun);
  const { kept } = await fixture.waitForStatus(secondRun, 'stopped');
  expect(fixture.git('show', `${kept[0].ref}:half`)).toBe('half');
});
