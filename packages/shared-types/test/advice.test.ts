/** @module-tag unit */

import { expect, test } from 'vitest';
import { recommendMode } from '../src/index.ts';

test.each([
  [[], 'steered', 'feature'],
  [['batch', 'ci', 'refactor'], 'headless', 'parallel'],
  [['ci', 'custom-tools', 'refactor'], 'steered', 'feature'],
  [['ci', 'refactor', 'exploratory'], 'steered', 'feature'],
  [['ci', 'refactor', 'reasoning'], 'interactive', 'compete'],
  [['exploratory'], 'interactive', 'explore'],
])('traits %j give mode %s and workflow %s', (traits, mode, workflow) => {
  expect(recommendMode(traits)).toMatchObject({
    mode,
    workflow,
    reasons: expect.arrayContaining([expect.stringContaining(workflow)]),
  });
});

test('the goal is shell-quoted in the suggested command', () => {
  expect(recommendMode(['ci'], "it's $(late)").command).toBe("reins run build 'it'\\''s $(late)'");
});
