/** @module-tag unit */

import { expect, test } from 'vitest';
import { WaitBudget } from '../src/wait-budget.ts';

const createPhase = (status, deadline, children = []) => ({ status, wait: deadline && { until: deadline }, children });
const createRun = (status, deadline, children) => ({
  status,
  agentRequests: [],
  root: createPhase(status, deadline, children),
});

test('wait times accumulate, and the running time between them is not counted', () => {
  const waitBudget = new WaitBudget(100);
  const samples = [
    [0, 'blocked'],
    [60, 'running'],
    [5000, 'paused'],
    [5039, 'paused'],
    [5040, 'paused'],
  ];
  const results = samples.map(([now, status]) => waitBudget.isExhausted(createRun(status), now));
  expect(results).toEqual([false, false, false, false, true]);
});

test('a wait is aborted early only if no item can resume within the budget', () => {
  const isBudgetExceeded = (...deadlines) => {
    const items = deadlines.map((deadline) => createPhase('waiting', deadline));
    return new WaitBudget(100).isExhausted(createRun('waiting', deadlines[0], items), 0);
  };
  expect([isBudgetExceeded(99), isBudgetExceeded(500), isBudgetExceeded(500, 99)]).toEqual([false, true, false]);
});
