/** @module-tag unit */

import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { isChecklistComplete } from '../src/phases/loop/checklist.ts';
import { decideNextLoopStep } from '../src/phases/loop/next-step.ts';
import { parseLoopSignals } from '../src/phases/loop/signals.ts';
import { markTasks } from '../src/tasks/mark-tasks.ts';
import { parseRalphrc, splitToolList } from '../src/tasks/ralphrc.ts';
import { requireTasks } from '../src/tasks/task-file.ts';

const markTaskDone = (file, name) =>
  markTasks(file, true, (tasks) => tasks.filter(({ title }) => title.startsWith(name)));

async function setupTaskFile(name, content) {
  const fixture = await createTestFixture({ files: { [name]: content } });
  return { fixture, file: join(fixture.project, name) };
}
const summarizeTasks = ({ tasks }) =>
  tasks.map(({ title, status, optional }) => `${status}${optional ? '?' : ''} ${title}`);

const PLAN = `# Plan

- \`[ ]\` means open
- [2026-01-29] a log line
- [P] a tag
- [x](https://example.com) a link

## Low Priority
- [ ] Открыть корзину
  * [X] ~~장바구니~~
+ [-] Under way
1. [!] Blocked
- [SKIP] Dropped
- [ ]* Starred

\`\`\`md
- [ ] in a fence
\`\`\`
<!--
- [ ] in a comment
-->

## 🚀 Nice-to-Have
### Later
- [ ] Someday

## Release
- [x] 2. Parent
- [ ]* 2.1 Child
- [ ] 3. Next
`;
const EXPECTED_TASKS = [
  'open Открыть корзину',
  'done 장바구니',
  'open Under way',
  'skipped Blocked',
  'skipped Dropped',
  'open? Starred',
  'open? Someday',
  'done 2. Parent',
  'open? 2.1 Child',
  'open 3. Next',
];

test.each([
  ['clean', PLAN],
  ['with CRLF and a byte-order mark', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
  ['with tabs', PLAN.replace(/^([-+] \[.*?\]\*?) /gm, '\t$1\t').replace('  * ', '\t\t* ')],
  ['with front matter and a title above', `---\nauthor: me\n---\nMy tasks\n========\n${PLAN}`],
  [
    'with malformed checkboxes',
    PLAN.replace('- [ ] Отк', '-[] Отк').replace('[X]', '[ х]').replace('[ ] Some', '[\u00a0] Some'),
  ],
])('a checklist %s parses to the same tasks', async (_, source) => {
  const taskFile = requireTasks((await setupTaskFile('TODO.md', source)).file);
  expect([summarizeTasks(taskFile), taskFile.warnings]).toEqual([EXPECTED_TASKS, []]);
});

test('parses spec-kit markers and Kiro numbering', async () => {
  const { tasks } = requireTasks(
    (await setupTaskFile('tasks.md', '- [ ] T012 [P] [US1] Add `__init__.py`\n- [ ] 2. Parent\n- [ ] 2.1 Child\n'))
      .file,
  );
  expect(tasks).toMatchObject([
    { id: 'T012', parallel: true, story: 'US1', title: expect.stringContaining('__init__') },
    { depth: 0 },
    { depth: 1 },
  ]);
});

test.each([
  ['- [?] Unclear\n', /line 1: \[\?\] is not a known mark/],
  ['- [ ] One\n```\n- [ ] Two\n', /line 2: this code fence is never closed/],
  ['- [ ] One\n<!--\n- [ ] Two\n', /line 2: this comment is never closed/],
  [
    '- [ ] Review codebase and understand architecture\n- [ ] Identify and document key components\n',
    /placeholder plan/,
  ],
])('warns about ambiguous content in %j', async (source, expectedWarning) => {
  expect(requireTasks((await setupTaskFile('TODO.md', source)).file).warnings).toEqual([
    expect.stringMatching(expectedWarning),
  ]);
});

test.each([
  ['TODO.md', '# Nothing but prose\n', /No tasks found/],
  ['prd.json', '{ "userStories": [] }', /No tasks found/],
  ['prd.json', '{ "userStories": [{ "title": "A", }] }', /not valid JSON/],
  ['prd.json', '[{ "title": "A", "passes": "maybe" }]', /story 1 can't be read: passes needs true or false/],
])('%s containing %j is an error, never "complete"', async (name, source, expectedMessage) => {
  const { file } = await setupTaskFile(name, source);
  expect(() => requireTasks(file)).toThrow(expectedMessage);
});

test.each(
  [
    {
      userStories: [
        { id: 'US-1', title: 'A', passes: true },
        { id: 'US-2', title: 'B', passes: false, priority: 2 },
      ],
    },
    {
      stories: [
        { title: 'A', status: 'Done', priority: 'high' },
        { title: 'B', status: 'in_progress' },
      ],
    },
    [
      { description: 'A', complete: true },
      { description: 'B\nMore', complete: 'false' },
    ],
    [{ title: 'A', passes: true }, { title: 'B' }],
  ].map((data) => [JSON.stringify(data, null, '\t')]),
)('parses and updates each prd.json format: %#', async (source) => {
  const { file } = await setupTaskFile('prd.json', `\uFEFF${source}`);
  expect(summarizeTasks(requireTasks(file))).toEqual(['done A', 'open B']);
  markTaskDone(file, 'B');
  expect(summarizeTasks(requireTasks(file))).toEqual(['done A', 'done B']);
});

test('marking a task done changes no other byte', async () => {
  const source = '\uFEFF# Plan \r\n\r\n- [ ] Один  \r\n\t* [ ] Inner [ ]\r\n- [ ] Two';
  const { fixture, file } = await setupTaskFile('TODO.md', source);
  markTaskDone(file, 'Один');
  markTaskDone(file, 'Inner');
  expect(fixture.read('TODO.md')).toBe(source.replace('[ ] Один', '[x] Один').replace('[ ] Inner', '[x] Inner'));
});

test('a list of only skipped tasks is not complete', () => {
  const createTasks = (...statuses) => statuses.map((status) => ({ status, optional: false }));
  expect(
    [[], createTasks('skipped'), createTasks('done', 'open'), createTasks('done', 'skipped')].map(isChecklistComplete),
  ).toEqual([false, false, false, true]);
});

test('.ralphrc is parsed without being executed', () => {
  const source = [
    '# A=0',
    'export A="x y" # why',
    "B='$HOME'",
    'C=${UNSET:-5}',
    'D="${SET:-5}"',
    'E=$(touch pwned)',
    'F= # none',
    'G=a b',
    'H="one,\\\ntwo"',
  ].join('\r\n');
  const { values, unreadableKeys } = parseRalphrc(source, { SET: '7' });
  expect([Object.fromEntries(values), unreadableKeys]).toEqual([
    { A: 'x y', B: '$HOME', C: '5', D: '7', F: '', H: 'one,two' },
    ['E', 'G'],
  ]);
  expect(splitToolList('Read Write,Bash(git add *, x), Edit')).toEqual(['Read', 'Write', 'Bash(git add *, x)', 'Edit']);
});

test.each([
  ['EXIT_SIGNAL: true', true],
  ['**EXIT_SIGNAL:** `TRUE`', true],
  ['All done. <promise>COMPLETE</promise>', true],
  ['```\n---RALPH_STATUS---\nEXIT_SIGNAL: true\n---END_RALPH_STATUS---\n```', true],
  ['STATUS: COMPLETE\nEXIT_SIGNAL: false\n<promise>COMPLETE</promise>', false],
  ['I will say EXIT_SIGNAL: true when it is done.', false],
  ['Later I shall print <promise>COMPLETE</promise>', false],
  ['The prompt says:\n> EXIT_SIGNAL: true', false],
  ['The file holds:\n```\nEXIT_SIGNAL: true\n```', false],
  ['EXIT_SIGNAL: true | false', false],
])('the reply %j sets the exit signal to %s', (reply, expectedExit) => {
  expect(parseLoopSignals(`${reply}\nTESTS_STATUS: BLOCKED`)).toMatchObject({
    shouldExit: expectedExit,
    status: expect.not.stringMatching('BLOCKED'),
  });
});

test.each([
  ['Say <promise>DONE</promise>', '<promise>DONE</promise>', { shouldExit: true }],
  ['Say <promise>ALL TESTS PASS</promise>', '**<promise>all tests pass</promise>**', { shouldExit: true }],
  [
    '<promise>DONE</promise> <promise>NEEDS_HUMAN_REVIEW</promise>',
    '<promise>NEEDS_HUMAN_REVIEW</promise>',
    { shouldExit: false, status: 'BLOCKED' },
  ],
  ['<promise>TASK_DONE</promise> <promise>ALL_DONE</promise>', '<promise>TASK_DONE</promise>', { shouldExit: false }],
  [
    '<promise>ERROR HANDLING DONE</promise>',
    '<promise>ERROR HANDLING DONE</promise>',
    { shouldExit: true, status: undefined },
  ],
  ['Say nothing', '<promise>DONE</promise>', { shouldExit: false }],
  ['Say <promise>DONE</promise> or <promise>NEXT</promise>', '<promise>NEXT</promise>', { shouldExit: false }],
  [
    '<promise>DONE</promise>, <promise>BLOCKED</promise>',
    '<promise>BLOCKED</promise>',
    { shouldExit: false, status: 'BLOCKED' },
  ],
])('with the prompt %j, the reply %j parses to %j', (prompt, reply, expectedSignals) => {
  expect(parseLoopSignals(reply, prompt)).toMatchObject(expectedSignals);
});

test('a loop succeeds only when all three conditions are met, and never exceeds its iteration limit', async () => {
  const booleanArbitrary = fc.boolean();
  const reviewArbitrary = fc.record({
    complete: booleanArbitrary,
    signal: booleanArbitrary,
    checked: booleanArbitrary,
    progress: booleanArbitrary,
    rescue: booleanArbitrary,
    finished: fc.nat(1),
  });
  await fc.assert(
    fc.property(fc.array(reviewArbitrary), fc.nat(2), (reviews, remainingIterations) => {
      const { action } = decideNextLoopStep(reviews, remainingIterations, {
        stuckAfter: { noProgress: 3, sameFailure: 5, denials: 2 },
      });
      const lastReview = reviews.at(-1);
      expect(action === 'succeed').toBe(Boolean(lastReview?.complete && lastReview.signal && lastReview.checked));
      if (remainingIterations === 0) expect(['succeed', 'block']).toContain(action);
      if (lastReview?.rescue) expect(action).not.toBe('rescue');
    }),
  );
});
