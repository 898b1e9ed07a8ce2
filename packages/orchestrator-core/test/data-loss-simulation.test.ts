/** @module-tag long */

import { expect, test } from 'vitest';
import { runSafetySequences } from '../../../test/safety/runner.ts';

test('random sequences of agent and user actions lose no work, and change the checkout only as previewed', async () => {
  const actionCounts = await runSafetySequences({ seed: 1, sequences: 10, shrink: false });
  expect(Object.keys(actionCounts)).toEqual(
    expect.arrayContaining(['agent', 'person', 'merge', 'rewind', 'stop', 'clean']),
  );
}, 600_000);
