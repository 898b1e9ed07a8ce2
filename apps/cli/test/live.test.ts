/** @module-tag long */

import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { demoScript } from '../../../packages/orchestrator-core/src/demo/script.ts';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import {
  callBash,
  callStructuredOutput,
  callWrite,
  replySequence,
  replyWithText,
  routeByPrompt,
} from '../../../test/script.ts';

const SPLIT_SOURCE =
  'export const split = (cents, n, tip) => Array.from({ length: n }, (_, i) => Math.floor((Math.round(cents * (1 + tip / 100)) + i) / n));';
const guidanceScript = ({ promptText, calls }) => {
  if (!promptText.includes('guided.txt')) return callBash('sleep 0.3; touch a.txt');
  return JSON.stringify(calls).includes('guided.txt') ? replyWithText('Done.') : callWrite('guided.txt');
};
const featureScript = routeByPrompt({
  'Review the changes': replySequence(callStructuredOutput({ summary: 'Fine', findings: [] })),
  'Carry out this plan': replySequence(callWrite('split.js', SPLIT_SOURCE)),
});
const script = (conversation) => {
  if (conversation.promptText.includes('so that check.js')) return featureScript(conversation);
  return conversation.promptText.includes('Create a.txt')
    ? guidanceScript(conversation)
    : { ...demoScript(conversation), wordDelayMs: 0 };
};

const runLiveTest = (fixture, env) =>
  execa(process.execPath, [join(REPOSITORY_ROOT, 'test/live.ts'), '--url', fixture.env.ANTHROPIC_BASE_URL], {
    env: { ...fixture.env, TMPDIR: fixture.base, ...env },
    extendEnv: false,
    reject: false,
  });

test('the live test refuses to run without REINS_LIVE_KEY', async () => {
  const fixture = await createTestFixture();
  expect([await runLiveTest(fixture), fixture.requests]).toMatchObject([
    { exitCode: 2, stderr: expect.stringContaining('REINS_LIVE_KEY') },
    [],
  ]);
});

test('the live test reports passed and failed assertions', async () => {
  const fixture = await createTestFixture({ script });
  const passingResult = await runLiveTest(fixture, {
    REINS_LIVE_KEY: 'dummy',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
  });
  expect(passingResult.stdout).not.toContain('FAILED');
  expect([passingResult.exitCode, passingResult.stdout.match(/PASSED /g).length]).toEqual([0, 11]);
  fixture.script = () => ({ status: 402, type: 'billing_error', message: 'Payment is required' });
  expect(await runLiveTest(fixture, { REINS_LIVE_KEY: 'dummy' })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/FAILED.*Payment is required/),
  });
}, 120_000);
