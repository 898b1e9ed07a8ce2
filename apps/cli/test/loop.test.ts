/** @module-tag long */

import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import {
  createChecklist,
  createIterationScript,
  createTaskLoopScript,
  FINISHED_REPLY,
  getIterationNumber,
} from '../../../test/loop.ts';
import { blockOnBarrier, replyWithText } from '../../../test/script.ts';
import { spawnInTerminal } from './terminal.ts';

const RALPH_FILES = {
  '.ralph/PROMPT.md': 'Be Ralph. {{ not a template }}\nEnd with EXIT_SIGNAL: true or false.\n',
  '.ralph/fix_plan.md': createChecklist(2),
  '.ralphrc': 'PROJECT_NAME="shop"\r\nexport MAX_CALLS_PER_HOUR=12 # calm\r\nCLAUDE_MODEL=opus\r\n',
};

test('a Ralph project runs unchanged: in place, in one session, with its own prompt and settings', async () => {
  const fixture = await createTestFixture({ files: RALPH_FILES, script: createTaskLoopScript('.ralph/fix_plan.md') });
  const { exitCode, stdout } = await fixture.reins(['loop', '-t', '20', '-l', '--check', 'true']);
  expect([exitCode, fixture.read('work-2'), fixture.git('rev-list', '--count', 'HEAD')]).toEqual([0, '2\n', '1']);
  expect(stdout).toMatch(
    /2 of 2 tasks are open.*Session +continued for up to 24h +Ralph's default.*20m +flag.*Calls per hour +12 +.ralphrc.*Ignored in .ralphrc: PROJECT_NAME/s,
  );
  expect(fixture.requests[2]).toMatchObject({
    replies: 2,
    model: expect.stringContaining('opus'),
    latest: expect.stringContaining('{{ not a template }}'),
  });
  expect(fixture.requests[2].promptText).not.toContain('only if');
  expect((await fixture.reins(['loop', '--circuit-status'])).stdout).toMatch(
    /✓ Work complete.*Breaker: closed · Calls left this hour: 10 of 12/s,
  );

  fixture.write({ '.ralph/fix_plan.md': `${fixture.read('.ralph/fix_plan.md')}- [ ] Task 3\n` });
  expect((await fixture.reins(['loop', '--no-continue'])).exitCode).toBe(0);
  expect(fixture.read('.ralph/fix_plan.md')).not.toContain('[ ]');
});

test('ALLOWED_TOOLS restricts Bash, and `loop` offers to resume an unfinished loop', async () => {
  const files = {
    ...RALPH_FILES,
    '.ralphrc': 'ALLOWED_TOOLS="Write Edit Bash(git *)"\nCB_PERMISSION_DENIAL_THRESHOLD=1',
  };
  const fixture = await createTestFixture({
    files,
    script: createIterationScript('node -e "1" > made', FINISHED_REPLY),
  });
  expect([(await fixture.reins(['loop'])).exitCode, fixture.read('made')]).toEqual([3, undefined]);
  fixture.write({ '.ralph/fix_plan.md': createChecklist(2).replaceAll('[ ]', '[x]') });
  expect((await fixture.reins(['loop', '--resume', '--check', 'false'])).stderr).toContain('keeps its settings');
  expect((await fixture.reins(['loop', '--reset-circuit'])).stdout).toContain('reins loop --resume');
  const terminal = spawnInTerminal(fixture, ['loop']);
  await terminal.waitForText('is blocked. Resume it? [Y/n]');
  fixture.script = () => replyWithText(FINISHED_REPLY);
  terminal.type('');
  await terminal.waitForText('exit code 0');
  expect(await fixture.runJson('list')).toHaveLength(1);
});

test.each([
  ['spec-kit', { 'specs/001-shop/tasks.md': createChecklist(1) }, 'specs/001-shop/tasks.md', 'built in'],
  [
    'Kiro',
    { '.kiro/specs/shop/tasks.md': createChecklist(1), 'TODO.md': createChecklist(9) },
    '.kiro/specs/shop/tasks.md',
    'built in',
  ],
  [
    'prd.json',
    { 'scripts/ralph/prd.json': '[{ "title": "A" }]', 'scripts/ralph/CLAUDE.md': 'Go' },
    'scripts/ralph/prd.json',
    'scripts/ralph/CLAUDE.md',
  ],
])(
  'a %s project is detected, uses a new session for each iteration, and gets proposed checks',
  async (_, files, taskFile, prompt) => {
    const fixture = await createTestFixture({ files: { ...files, 'Cargo.toml': '' } });
    const { loop, warnings } = await fixture.runJson('loop', '--dry-run');
    const getSettingValue = (name) => loop.settings.find((setting) => setting.name === name).value;
    expect([loop.taskFile, getSettingValue('Prompt'), getSettingValue('Session'), warnings.at(-1)]).toEqual([
      taskFile,
      prompt,
      'fresh each time',
      expect.stringContaining('--check "cargo test"'),
    ]);
  },
);

test.each([
  [{}, /No task file or prompt was found/],
  [{ 'TODO.md': 'Nothing' }, /No tasks found in .*TODO.md/],
  [
    { 'specs/a/tasks.md': createChecklist(1), 'specs/b/tasks.md': createChecklist(1) },
    /several task files: specs\/a\/tasks.md, specs\/b\/tasks.md.*--tasks/,
  ],
  [{ ...RALPH_FILES, '.ralphrc': 'MAX_CALLS_PER_HOUR=many' }, /MAX_CALLS_PER_HOUR is "many", but needs a whole number/],
  [{ ...RALPH_FILES, '.ralphrc': 'CLAUDE_MODEL=$(touch pwned)' }, /can't be read without running a shell/],
])('a loop that cannot start reports the reason: %#', async (files, expectedMessage) => {
  const fixture = await createTestFixture({ files });
  expect([await fixture.reins(['loop']), fixture.read('pwned')]).toMatchObject([
    { exitCode: 2, stderr: expect.stringMatching(expectedMessage) },
    undefined,
  ]);
});

test('tasks --json has the documented fields', async () => {
  const fixture = await createTestFixture({ files: { 'TODO.md': '- [x] One\n- [ ]* Two\n' } });
  expect(await fixture.runJson('tasks', 'TODO.md')).toMatchObject({
    tasks: [
      { title: 'One', status: 'done', optional: false },
      { title: 'Two', status: 'open', optional: true },
    ],
  });
});

test('--monitor shows the loop, and its keys pause, guide and resume', async () => {
  const fixture = await createTestFixture({
    files: { 'TODO.md': createChecklist(2) },
    script: createTaskLoopScript('TODO.md', `test ! -f work-2 || { ${blockOnBarrier('tool')}; }`),
  });
  const terminal = spawnInTerminal(fixture, ['loop', '--monitor', '--check', 'true']);
  await fixture.waitForBarrier('tool');
  await terminal.waitForText('Tasks: 1 of 2 done');
  expect(terminal.readScreen()).toMatch(
    /✗ Work complete +✗ Exit signal +✓ Checks pass.*Calls left this hour: \d+ of 100.*\[x\] Task 1.*1 +\$0.006 +\+2 −1/s,
  );
  terminal.press('p');
  await terminal.waitForText('pausing…');
  fixture.releaseBarrier('tool');
  await terminal.waitForText('Paused');
  terminal.type('gkeep it quick');
  await terminal.waitForText('You: keep it quick');
  terminal.press('r');
  await terminal.waitForText('exit code 0');
  expect([getIterationNumber(fixture.requests.at(-1)), fixture.requests.at(-1).latest]).toEqual([
    2,
    expect.stringContaining('keep it quick'),
  ]);
});
