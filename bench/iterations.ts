import assert from 'node:assert/strict';
import { reduceRunState } from '../packages/shared-types/src/index.ts';
import {
  createChecklist,
  createCompleteTaskCommand,
  createIterationScript,
  FINISHED_REPLY,
  getIterationNumber,
} from '../test/loop.ts';
import { runToCompletion, withFixture } from './harness.ts';
import { createAmountRow, createRatioRow, getMedian, readCpuMs, readMemoryMb } from './measure.ts';

/** The largest ratio that counts as constant time, given the variance between Claude Code processes. */
const MAX_SLOWDOWN_RATIO = 1.1;

/** Returns a function that unblocks its previous caller, and resolves at the next call. */
function createHandoff() {
  let resumeOther;
  return () => {
    resumeOther?.();
    return new Promise((resolve) => {
      resumeOther = resolve;
    });
  };
}

/**
 * Measures `reins loop` in place, with the limits disabled. Each iteration writes a file, completes a task and is
 * checked. A step lasts from one iteration's first model call to that of the next, excluding the time spent in
 * `beforeIteration`.
 */
function measureLoop({ tasks, iterations, files, hold: beforeIteration }) {
  // Cycles through a fixed set of files, so that the run grows and the project doesn't. More files would also slow down
  // git.
  const iterationScript = createIterationScript(
    (iteration) =>
      iteration < iterations
        ? `echo ${iteration} > work-${iteration % files}; ${createCompleteTaskCommand('TODO.md')}`
        : "sed -i 's/\\[ \\]/[x]/' TODO.md",
    (iteration) => (iteration < iterations ? `Note from ${iteration}.` : FINISHED_REPLY),
  );
  const samples = { whole: [], own: [], cpu: [] };
  let stepStartedAt;
  async function script(conversation) {
    if (conversation.latest.includes('This is iteration')) {
      if (stepStartedAt) samples.whole.push(performance.now() - stepStartedAt);
      await beforeIteration(getIterationNumber(conversation));
      stepStartedAt = performance.now();
    }
    return iterationScript(conversation);
  }
  return withFixture({ files: { 'TODO.md': createChecklist(tasks) }, script }, async (fixture) => {
    const limitArgs = ['--max-iterations', String(iterations), '--calls', '0', '--budget', '1000'];
    let answeredAt;
    const events = await runToCompletion(fixture, ['loop', '--check', 'true', ...limitArgs], ({ type, at }, pid) => {
      if (type === 'attempt.answered') answeredAt = at;
      if (type !== 'session.started' || !answeredAt) return;
      // Reins' overhead is the time from one Claude Code process's exit to the start of the next.
      samples.own.push(at - answeredAt);
      samples.cpu.push(readCpuMs(pid));
      samples.hostMb = readMemoryMb(pid, 'VmHWM');
      fixture.requests.length = 0;
    });
    assert.deepEqual([samples.whole.length, samples.own.length], [iterations - 1, iterations - 1]);
    return { ...samples, stateBytes: Buffer.byteLength(JSON.stringify(events.reduce(reduceRunState, undefined))) };
  });
}

/** Interleaves the last steps of a long loop with the first steps of a new one, because machine speed drifts. */
export async function benchmarkIterations({ iterations: iterationCount = 2000, files = 20 }) {
  const sampleCount = Math.ceil(iterationCount / 10);
  const handOff = createHandoff();
  let shortLoop;
  function interleaveLoops(iteration) {
    if (iteration < iterationCount - sampleCount) return undefined;
    shortLoop ??= measureLoop({ tasks: iterationCount, iterations: sampleCount + 1, files, hold: handOff });
    return handOff();
  }
  const longLoop = await measureLoop({
    tasks: iterationCount,
    iterations: iterationCount,
    files,
    hold: interleaveLoops,
  });
  void handOff();
  const loopResults = [longLoop, await shortLoop];

  const getMedians = (metric) => loopResults.map((result) => getMedian(result[metric].slice(-sampleCount)));
  const getCpuMsPerStep = ({ cpu }) => (cpu.at(-1) - cpu.at(-sampleCount)) / Math.max(1, sampleCount - 1);
  const [lateStepMs] = getMedians('whole');
  return [
    createRatioRow(
      `a step in the last ${sampleCount} of ${iterationCount} iterations, against a new loop's`,
      ...getMedians('whole'),
      MAX_SLOWDOWN_RATIO,
    ),
    createRatioRow("  Reins' overhead in it", ...getMedians('own')),
    createRatioRow("  the host's CPU time in it", ...loopResults.map(getCpuMsPerStep)),
    createRatioRow(
      `  the same step, against its own loop's first ${sampleCount}`,
      lateStepMs,
      getMedian(longLoop.whole.slice(0, sampleCount)),
    ),
    createAmountRow("  the run's state for each step", longLoop.stateBytes / iterationCount, 'bytes', 1000),
    createAmountRow("  the host's peak memory", longLoop.hostMb, 'MB'),
  ];
}
