import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '../packages/orchestrator-core/src/index.ts';
import { REPOSITORY_ROOT } from '../test/fixture.ts';
import { withFixture } from './harness.ts';
import { createRatioRow, getMedian, sampleInterleaved } from './measure.ts';

const PHASES = Array.from({ length: 100 }, (_, index) => ({ id: `part${index}`, run: 'true' }));
const TOMORROW_TIMESTAMP = Date.now() + 86_400_000;

/** Measures the host's CPU time for one run, while `waitingCount` scheduled runs wait in the same host. */
async function measureRunCpuMs(waitingCount, fixture) {
  const { api, close } = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    onStorageError: console.error,
  });
  try {
    await api.projects.trust({ project: fixture.project });
    const startInput = { project: fixture.project, workflow: fixture.writeWorkflow({ phases: PHASES }) };
    for (let startedCount = 0; startedCount < waitingCount; startedCount++)
      await api.runs.start({ ...startInput, startAt: TOMORROW_TIMESTAMP });
    const initialCpuUsage = process.cpuUsage();
    const { id } = await api.runs.start(startInput);
    while ((await api.runs.show({ id })).status === 'running') await sleep(200);
    const { user, system } = process.cpuUsage(initialCpuUsage);
    assert.equal((await api.runs.show({ id })).status, 'succeeded');
    return (user + system) / 1000;
  } finally {
    await close();
  }
}

export async function benchmarkWaitingRuns({ rounds = 7 }) {
  const samplers = [100, 0].map(
    (waitingCount) => () => withFixture({}, (fixture) => measureRunCpuMs(waitingCount, fixture)),
  );
  const [loadedCpuMs, baselineCpuMs] = (await sampleInterleaved(rounds, ...samplers)).map(getMedian);
  return [createRatioRow("A run's CPU time with 100 waiting runs, against none", loadedCpuMs, baselineCpuMs, 1.2)];
}
