import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withFixture } from './harness.ts';
import { createAmountRow, readCpuMs } from './measure.ts';

const WARM_UP_MS = 30_000;
const MEASUREMENT_MS = 120_000;

/**
 * Measures the CPU usage and child processes of `reins serve` while `entryCount` queue entries wait for `queueHours`.
 */
const measureServer = (entryCount) =>
  withFixture({}, async (fixture) => {
    const getHourFromNow = (offsetHours) => (new Date().getHours() + offsetHours) % 24;
    await fixture.reins(['queue', 'limit', '--hours', `${getHourFromNow(3)}-${getHourFromNow(4)}`]);
    const input = Array.from({ length: entryCount }, (_, index) => `Task ${index}`).join('\n');
    if (entryCount > 0) await fixture.reins(['queue', 'add', '--from', '-'], { stdin: undefined, input });
    const { pid } = fixture.reins(['serve', '--port', '0', '--no-pair']);
    await sleep(WARM_UP_MS);
    const initialCpuMs = readCpuMs(pid);
    await sleep(MEASUREMENT_MS);
    const cpuPercent = ((readCpuMs(pid) - initialCpuMs) / MEASUREMENT_MS) * 100;
    const processCount = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).length;
    assert.equal((await fixture.runJson('queue')).filter(({ status }) => status === 'waiting').length, entryCount);
    return { share: cpuPercent, processes: processCount };
  });

export async function benchmarkQueue() {
  const [fullQueueUsage, emptyQueueUsage] = await Promise.all([measureServer(1000), measureServer(0)]);
  return [
    {
      work: 'CPU usage of one core with 1,000 waiting queue entries, against none',
      reins: `${fullQueueUsage.share.toFixed(2)}%`,
      baseline: `${emptyQueueUsage.share.toFixed(2)}%`,
      target: 'under 0.5%',
      met: fullQueueUsage.share < 0.5,
    },
    createAmountRow('Child processes for those queue entries', fullQueueUsage.processes, 'processes', 1),
  ];
}
