import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, callWrite, replySequence, replyWithText } from '../../../test/script.ts';
import { spawnInTerminal } from './terminal.ts';

test('in a terminal, a blocked run prompts the user and accepts guidance', async () => {
  const fixture = await createTestFixture({
    script: ({ latest }) => (latest.includes('name it ok') ? callWrite('ok') : replyWithText('Hm.')),
  });
  const terminal = spawnInTerminal(fixture, [
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Go', check: 'test -f ok', attempts: 1 }] }),
  ]);
  await terminal.waitForText('[g]uide and retry');
  terminal.type('g');
  await terminal.waitForText('Guidance:');
  terminal.type('name it ok');
  await terminal.waitForText('exit code 0');
  expect(terminal.readScreen()).toContain('Succeeded');
});

test('in a terminal, permission requests prompt the user, the cost updates live, and Ctrl-C pauses', async () => {
  const fixture = await createTestFixture({
    script: (conversation) =>
      replySequence(callWrite(join(fixture.base, 'outside')), callBash(blockOnBarrier('tool')))(conversation),
  });
  const terminal = spawnInTerminal(fixture, ['run', fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Go' }] })]);
  await terminal.waitForText('The agent wants to use Write');
  terminal.type('o');
  await fixture.waitForBarrier('tool');
  expect(fixture.read('outside', fixture.base)).toBe('new\n');
  await terminal.waitForText('$0.006 of $20');
  terminal.press('C-c');
  await terminal.waitForText('exit code 130');
  expect((await fixture.runJson('list'))[0].status).toBe('paused');
});
