import { expect, test } from 'vitest';
import { runFaultScenario } from './faults.ts';

test('all items merge into one passing branch while a worker is killed, another is partitioned, and the owner and Temporal are restarted', async () => {
  const result = await runFaultScenario({ items: 16, workers: 3, slots: 1, cutOffMs: 12_000, replyMs: 300 });
  expect(result).toMatchObject({
    run: { status: 'succeeded', checked: true },
    lost: [],
    twice: [],
    fsck: '',
    processes: [],
  });
  expect(result.missedReplies).toBeGreaterThanOrEqual(0);
  expect(result.missedReplies).toBeLessThanOrEqual(result.faultCount);
}, 300_000);
