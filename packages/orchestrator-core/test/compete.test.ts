import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, callStructuredOutput, replySequence, replyWithText } from '../../../test/script.ts';

const isJudgeRequest = ({ system }) => system.includes('You are the judge');
const createRankingReply = (letters) =>
  callStructuredOutput({ ranking: [...letters].map((candidate) => ({ candidate, reason: `Because ${candidate}.` })) });
const createScript = (judgeScript) => (modelRequest) =>
  (isJudgeRequest(modelRequest)
    ? judgeScript
    : replySequence(
        callBash(`echo ${/Make it (\w+)/.exec(modelRequest.promptText)[1]} > design`),
        replyWithText('Made.'),
      ))(modelRequest);
const createCompetePhases = (options) => [
  {
    id: 'design',
    attempts: 1,
    check: '! grep broken design',
    compete: {
      prompt: 'Make it {{ candidate }}',
      criteria: 'Elegance',
      candidates: ['broken', { id: 'strong', brief: 'round', model: 'opus' }, 'square'],
      ...options,
    },
  },
  { id: 'next', run: 'cp design built' },
];

test('a failing candidate loses even if the judge ranks it first, and the run continues from the winner', async () => {
  const fixture = await createEngineFixture({ script: createScript(replySequence(createRankingReply('ACB'))) });
  const run = await fixture.run(createCompetePhases());
  expect([run.status, fixture.git('show', `${run.branch}:built`)]).toEqual(['succeeded', 'square']);
  expect(run.phases[0]).toMatchObject({
    winner: 'c',
    ranking: [{ id: 'c', reason: 'Because C.' }, { id: 'strong' }],
    phases: [{ status: 'failed' }, { size: { added: 1 } }, {}, { id: 'judge' }],
  });
  expect(fixture.requests.find(({ promptText }) => promptText.includes('Make it round')).model).toContain('opus');
  const judgePrompt = fixture.requests.find(isJudgeRequest).promptText.match(/Rank these.*\+square/s)[0];
  expect(judgePrompt).toMatch(/Elegance.*Candidate B.*\+round/s);
  expect(judgePrompt).not.toMatch(/opus|sonnet|strong|broken/);
  fixture.git('gc', '--prune=now');
  expect((await fixture.runs.diff({ id: run.id, phase: 'design/a' })).patch).toContain('+broken');
});

test('the user picks a passing candidate after a pause during judging, and their edits are preserved', async () => {
  const fixture = await createEngineFixture({
    script: createScript(replySequence(callBash(blockOnBarrier('judge')), createRankingReply('CB'))),
  });
  const { id } = await fixture.start(createCompetePhases({ pick: 'person' }), { inPlace: true });
  await fixture.waitForBarrier('judge');
  await fixture.runs.pause({ id, now: true });
  await fixture.waitForStatus({ id }, 'paused');
  expect(await fixture.resume({ id })).toMatchObject({
    reason: 'choice',
    message: expect.stringContaining('c, strong'),
  });
  fixture.write({ mine: 'meanwhile' });
  await expect(fixture.runs.approve({ id, pick: 'a' })).rejects.toThrow('not a candidate that passed');
  await fixture.waitUntilInactive(await fixture.runs.approve({ id, pick: 'strong' }));
  expect([fixture.read('built'), fixture.read('mine')]).toEqual(['round\n', 'meanwhile']);
});

test('when no candidate passes, the run blocks without calling the judge', async () => {
  const fixture = await createEngineFixture({ script: createScript() });
  const blockedRun = await fixture.run(createCompetePhases({ candidates: ['broken', 'broken'] }));
  expect(blockedRun.reason).toBe('attempts');
  expect((await fixture.waitUntilInactive(await fixture.runs.skip(blockedRun))).phases[0].skippedBy).toBe('person');
  expect(fixture.requests.some(isJudgeRequest)).toBe(false);
});
