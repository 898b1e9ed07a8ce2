/** @module-tag long */

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, skipClaudeOnboarding } from '../../../test/fixture.ts';
import { callBash, replyWithText, routeByLatestPrompt, withTenCentCost } from '../../../test/script.ts';
import { startCliServer } from '../../../test/serve.ts';
import { spawnInTerminal } from './terminal.ts';

const script = routeByLatestPrompt({
  'Fix the typo': [callBash('touch fixed'), replyWithText('Fixed it.')],
  'one more thing': [withTenCentCost(callBash('touch more')), replyWithText('Did that too.')],
});

test('a goal alone runs the build workflow, a misspelled workflow name starts nothing, and runs are listed by project', async () => {
  const fixture = await createTestFixture({ script });
  for (const misspelledName of ['biuld', 'Featur', 'nightly'])
    expect(await fixture.reins(['run', misspelledName])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('no workflow'),
    });
  expect((await fixture.reins(['run', 'Fix the typo'])).exitCode).toBe(0);
  expect(await fixture.runJson('show', 'last')).toMatchObject({ workflow: 'build', goal: 'Fix the typo' });
  expect((await fixture.reins(['list'])).stdout).toMatch(/PROJECT.*\n.*shop/);
  expect(await fixture.runJson('list', '--project', 'shop')).toHaveLength(1);
  expect(await fixture.runJson('list', '--project', fixture.env.HOME)).toEqual([]);
});

test('workflows are listed, printed and created from a template, and bash completes their names', async () => {
  const fixture = await createTestFixture();
  await fixture.reins(['workflows', 'new', 'tidy', '--from', 'feature']);
  await fixture.reins(['workflows', 'new', 'mine', '--user']);
  expect((await fixture.reins(['workflows'])).stdout).toMatch(/build +built-in.*mine +user.*tidy +project/s);
  expect((await fixture.reins(['workflows', 'tidy'])).stdout).toContain('hat: reviewer');
  expect((await fixture.reins(['workflows', 'new', 'tidy'])).stderr).toContain('already has');

  fixture.write({
    'complete.sh': `reins() { "${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}" "$@"; }
      eval "$(reins completion bash)"
      offer() { COMP_WORDS=(reins "$@"); COMP_CWORD=$#; _reins; echo "\${COMPREPLY[*]}"; }
      offer foll; offer run ti; offer run --att; offer show l`,
  });
  expect(fixture.sh('bash complete.sh')).toBe('follow-up\ntidy\n--attach\nlast');
});

test('a pairing link contains the URL of the running server', async () => {
  const fixture = await createTestFixture();
  const { url } = await startCliServer(fixture);
  expect((await fixture.reins(['devices', 'pair'])).stdout).toContain(`${url}/#pair=`);
});

test('attaching to an ended run opens Claude Code, and the resulting changes are checked and their cost recorded', async () => {
  const fixture = await createTestFixture({
    script: (conversation) => (conversation.tools.length > 0 ? script(conversation) : replyWithText('A title')),
  });
  skipClaudeOnboarding(fixture);
  await fixture.reins(['run', 'Fix the typo', '--check', 'ls >> "$TEST_ROOT/checked"']);
  const terminal = spawnInTerminal(fixture, ['attach', 'last']);
  await terminal.waitForText('Yes, I trust this repository');
  // Claude Code ignores keys for a moment after the dialog opens.
  function selectYes() {
    const screen = terminal.readScreen();
    if (!screen.includes('❯ Yes')) terminal.press('Down');
    return screen;
  }
  await expect.poll(selectYes, { interval: 2000 }).toContain('❯ Yes');
  terminal.press('Enter');
  await terminal.waitForText('Fixed it.');
  await terminal.waitForText('accept edits on');
  for (const [input, expectedOutput] of [
    ['one more thing', 'Did that too.'],
    ['/exit', 'exit code 0'],
  ]) {
    terminal.press(input);
    await terminal.waitForText(input);
    terminal.press('Enter');
    await terminal.waitForText(expectedOutput);
  }
  const run = await fixture.getNewestRun();
  expect([run.status, run.checked, run.size.files, run.costUsd > 0.1]).toEqual(['succeeded', true, 2, true]);
  expect(fixture.read('checked', fixture.base)).toContain('more');
});
