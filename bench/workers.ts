import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { REPOSITORY_ROOT } from '../test/fixture.ts';
import { callWrite, replySequence, replyWithText } from '../test/script.ts';
import { runFaultScenario } from '../test/workers/faults.ts';
import { openFleet, startTemporal } from '../test/workers/fleet.ts';
import { runToCompletion, withFixture } from './harness.ts';
import { measureDuration } from './measure.ts';

const REPLY_DELAY_MS = 20_000;
const MIN_SPEEDUP = 3.2;

const buildWorkers = () => execa('npm', ['run', 'build:workers'], { cwd: REPOSITORY_ROOT });

const script = (conversation) =>
  replySequence(callWrite(/Make (\w+)/.exec(conversation.promptText)[1]), () =>
    sleep(REPLY_DELAY_MS, replyWithText('Done.')),
  )(conversation);

function measureWithWorkers(temporal, workerCount, itemCount) {
  return withFixture({ script, env: { TEMPORAL_ADDRESS: temporal.address } }, async (fixture) => {
    const fleet = await openFleet(fixture, temporal);
    try {
      await fleet.serve();
      await Promise.all(
        Array.from({ length: workerCount }, (_, index) => fleet.startWorker(`w${index}`, { flags: ['--slots', '1'] })),
      );
      const eachConfig = {
        items: Array.from({ length: itemCount }, (_, index) => `item${index}`),
        prompt: 'Make {{ item }}',
        workers: true,
      };
      return await measureDuration(() =>
        runToCompletion(fixture, ['run', fixture.writeWorkflow({ phases: [{ id: 'all', each: eachConfig }] })]),
      );
    } finally {
      await fleet.close();
    }
  });
}

/** Measures items whose model reply takes `REPLY_DELAY_MS`, on workers with one slot each. */
export async function benchmarkWorkers({ items = 12 }) {
  await buildWorkers();
  const temporal = await startTemporal();
  try {
    const [fourWorkersMs, oneWorkerMs] = [
      await measureWithWorkers(temporal, 4, items),
      await measureWithWorkers(temporal, 1, items),
    ];
    const [reins, baseline] = [fourWorkersMs, oneWorkerMs].map((durationMs) => `${(durationMs / 1000).toFixed(1)} s`);
    const result = `${(oneWorkerMs / fourWorkersMs).toFixed(2)}× as fast`;
    return [
      {
        work: `${items} waiting items on 4 workers, against 1`,
        reins,
        baseline,
        result,
        target: `at least ${MIN_SPEEDUP}×`,
        met: oneWorkerMs / fourWorkersMs >= MIN_SPEEDUP,
      },
    ];
  } finally {
    await temporal.close();
  }
}

export async function benchmarkFaults({ items = 194 }) {
  await buildWorkers();
  const outcome = await runFaultScenario({ items, workers: 4, slots: 2, cutOffMs: 60_000, replyMs: 1000 });
  assert.deepEqual(
    [outcome.run.status, outcome.run.checked, outcome.fsck, outcome.processes],
    ['succeeded', true, '', []],
  );
  const createCountRow = (label, actualCount, maxCount) => ({
    work: label,
    reins: String(actualCount),
    target: `at most ${maxCount}`,
    met: actualCount <= maxCount,
  });
  return [
    {
      work: `${items} items over 4 workers, with ${outcome.faultCount} faults`,
      reins: `${Math.round(outcome.durationSeconds)} s`,
      result: outcome.byWorker.join(', '),
    },
    createCountRow('  items lost', outcome.lost.length, 0),
    createCountRow('  items merged twice', outcome.twice.length, 0),
    createCountRow('  replies whose cost was miscounted', Math.abs(outcome.missedReplies), outcome.faultCount),
    { work: '  replies that were billed twice', reins: String(outcome.repeatedReplies) },
  ];
}
