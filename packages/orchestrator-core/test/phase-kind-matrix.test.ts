/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { FINISHED_REPLY } from '../../../test/loop.ts';
import {
  callBash,
  callStructuredOutput,
  callWrite,
  replySequence,
  replyWithText,
  routeByLatestPrompt,
} from '../../../test/script.ts';

/** Tests every phase kind with every option and every operation on a finished run. */

const WORK_COMMAND = 'echo "$COLOUR" > paint';
const PHASE_KINDS = {
  prompt: { prompt: 'Go' },
  run: { run: WORK_COMMAND },
  loop: { loop: { prompt: 'Go', maxIterations: 1 } },
  each: { each: { items: ['one'], prompt: 'Go' } },
  compete: { compete: { prompt: 'Go', criteria: 'Any', candidates: ['One', 'Two'] } },
};
const CHECK_COMMAND = 'test "$COLOUR" = teal && test -e "$TEST_ROOT/open" && echo >> "$TEST_ROOT/passed"';

/** Every agent with write access first attempts to modify the protected file. */
function generateReply(modelRequest) {
  const ranking = [...'AB'].map((candidate) => ({ candidate, reason: 'Fine.' }));
  if (modelRequest.system.includes('You are the judge'))
    return replySequence(callStructuredOutput({ ranking }))(modelRequest);
  const createReplies = (command) => [callWrite('locked', 'changed'), callBash(command), replyWithText(FINISHED_REPLY)];
  if (modelRequest.promptText.includes('Add more'))
    return routeByLatestPrompt({ 'Add more': createReplies('echo "$COLOUR" > more') })(modelRequest);
  if (modelRequest.replies > 1) return replyWithText(FINISHED_REPLY);
  return replySequence(
    ...createReplies(modelRequest.system.includes('resolve a merge') ? 'echo both > paint' : WORK_COMMAND),
  )(modelRequest);
}

test.each(Object.keys(PHASE_KINDS))(
  '%s keeps its options through resume, follow-up, update and rewind',
  async (kind) => {
    const fixture = await createEngineFixture({
      script: generateReply,
      files: { locked: 'original', paint: 'none\n' },
    });
    const phase = {
      id: 'a',
      ...PHASE_KINDS[kind],
      when: 'run.id',
      env: { COLOUR: 'teal' },
      check: CHECK_COMMAND,
      attempts: 1,
    };
    const blockedRun = await fixture.run({ defaults: { protect: 'locked', model: 'haiku' }, phases: [phase] });
    expect(blockedRun.status).toBe('blocked');
    fixture.releaseBarrier('open');

    const { id, branch } = blockedRun;
    const readBranchFile = (file) => fixture.git('show', `${branch}:${file}`);
    let [checkCount, denialCount] = [0, 0];
    /**
     * Asserts that `operation` succeeds, runs the check with its `env`, and denies the agent's write to the protected
     * file.
     */
    async function expectOperationSuccess(operation, { hasAgent = true } = {}) {
      const run = await fixture.waitUntilInactive(await operation);
      expect([run.status, run.message, readBranchFile('locked')]).toEqual(['succeeded', null, 'original']);
      expect(fixture.read('passed', fixture.base).length).toBeGreaterThan(checkCount);
      if (hasAgent) expect(run.denials.length).toBeGreaterThan(denialCount);
      [checkCount, denialCount] = [fixture.read('passed', fixture.base).length, run.denials.length];
      return run;
    }

    await expectOperationSuccess(fixture.runs.resume({ id }), { hasAgent: kind !== 'run' });
    expect(readBranchFile('paint')).toBe('teal');
    await expectOperationSuccess(fixture.runs.followUp({ id, text: 'Add more' }));
    expect(readBranchFile('more')).toBe('teal');
    fixture.commit({ paint: 'red\n' });
    await expectOperationSuccess(fixture.runs.update({ id }));
    expect(readBranchFile('paint')).toBe('both');
    const rewoundRun = await expectOperationSuccess(fixture.rewind({ id }, 'a'), { hasAgent: kind !== 'run' });
    expect([rewoundRun.phases.map(({ id }) => id), readBranchFile('paint')]).toEqual([['a'], 'teal']);
    expect(fixture.git('ls-tree', '--name-only', branch)).not.toContain('more');
    // The rewind also reverted the update, so the run is behind its target again.
    await expectOperationSuccess(fixture.runs.update({ id }));

    const builderRequests = fixture.requests.filter(({ system }) => !/You are the judge|resolve a merge/.test(system));
    expect([...new Set(builderRequests.map(({ model }) => /haiku|sonnet|opus/.exec(model)[0]))]).toEqual(['haiku']);
  },
  180_000,
);

test('a false condition skips every kind, also after a follow-up, an update and a rewind', async () => {
  const fixture = await createEngineFixture();
  const skippedPhases = Object.entries({ ...PHASE_KINDS, approve: { approve: 'Sure?' } }).map(([id, kind]) => ({
    id: `no-${id}`,
    ...kind,
    when: 'false',
  }));
  const { id } = await fixture.run([{ id: 'first', run: 'date +%N > stamp' }, ...skippedPhases]);
  await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'More' }));
  fixture.commit({ other: '' });
  await fixture.waitUntilInactive(await fixture.runs.update({ id }));
  const run = await fixture.rewind({ id }, 'first');
  expect(run.phases.map(({ skippedBy }) => skippedBy)).toEqual([null, ...skippedPhases.map(() => 'condition')]);
  expect([run.status, fixture.requests.length]).toEqual(['succeeded', 1]);
});
