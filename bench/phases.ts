import assert from 'node:assert/strict';
import { callWrite, replySequence } from '../test/script.ts';
import { runShellScript, runToCompletion, withFixture } from './harness.ts';
import { createRatioRow, getMedian, measureDuration, sampleInterleaved } from './measure.ts';

const PHASE_IDS = Array.from({ length: 12 }, (_, index) => `part${index}`);
const script = (conversation) =>
  replySequence(callWrite(/Make (part\d+)/.exec(conversation.promptText)[1]))(conversation);
const assertCommitCount = (fixture, branch) =>
  assert.equal(fixture.git('rev-list', '--count', branch), `${PHASE_IDS.length + 1}`);

/** Measures from the run's first event to its last, which excludes CLI startup and includes worktree creation. */
async function measureReins(fixture) {
  const workflow = fixture.writeWorkflow({ phases: PHASE_IDS.map((id) => ({ id, prompt: `Make ${id}` })) });
  const events = await runToCompletion(fixture, ['run', workflow]);
  assertCommitCount(fixture, events[0].spec.worktree.branch);
  return events.at(-1).at - events[0].at;
}

async function measureShell(fixture) {
  const shellLoop = `for name in ${PHASE_IDS.join(' ')}; do
    "$CLAUDE" -p "Make $name" $FLAGS </dev/null; git add --all; git commit --quiet -m $name
  done`;
  const durationMs = await measureDuration(() => runShellScript(fixture, shellLoop));
  assertCommitCount(fixture, 'main');
  return durationMs;
}

/** Measures phases that each write a file and are committed. */
export async function benchmarkPhases({ rounds = 9 }) {
  const samplers = [measureReins, measureShell].map((measure) => () => withFixture({ script }, measure));
  const [reinsMs, baselineMs] = (await sampleInterleaved(rounds, ...samplers)).map(getMedian);
  return [createRatioRow(`${PHASE_IDS.length} phases, against a shell loop of claude -p`, reinsMs, baselineMs, 1.15)];
}
