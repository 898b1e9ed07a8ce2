/** @module-tag long */

import { join } from 'node:path';
import { workflowSchema } from '@reins/shared-types';
import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { createChecklist, createIterationScript, createTaskLoopScript, FINISHED_REPLY } from '../../../test/loop.ts';
import { callBash, replySequence, replyWithText } from '../../../test/script.ts';
import { markTasks } from '../src/tasks/mark-tasks.ts';
import { parseTasks, requireTasks } from '../src/tasks/task-file.ts';
import { parseYaml } from '../src/workflow/yaml-file.ts';

const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
const toJsonLines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const summarizeTasks = ({ tasks }) =>
  tasks.map(({ title, status, optional, depth }) => `${' '.repeat(depth)}${status}${optional ? '?' : ''} ${title}`);
const createLoopPhases = (options = {}) => [{ id: 'work', loop: { prompt: 'Work', tasks: 'TODO.md', ...options } }];
const createEachPhases = (items) => [{ id: 'all', each: { items, prompt: 'Do {{ item.title }}' } }];
const createFileScript = (modelRequest) =>
  replySequence(callBash(`touch "${/Do (.*)/.exec(modelRequest.promptText)[1]}"`))(modelRequest);

const TASKMASTER_TASKS = [
  { id: 1, title: 'Cart', status: 'done', dependencies: [], subtasks: [] },
  {
    id: 2,
    title: 'Tax',
    status: 'review',
    dependencies: [1],
    subtasks: [{ id: 1, title: 'Rates', status: 'pending' }],
  },
  { id: 3, title: 'Gifts', status: 'deferred' },
  { id: 4, title: 'Fax', status: 'cancelled', subtasks: [{ id: 1, title: 'Modem', status: 'pending' }] },
];
const EXPECTED_TASKMASTER_TASKS = [
  'done Cart',
  'open Tax',
  ' open Rates',
  'open? Gifts',
  'skipped Fax',
  ' skipped Modem',
];
const EXPECTED_TASKS = ['done Cart', 'open Tax'];
const BEADS_ISSUES = toJsonLines(
  { id: 'shop-a1', title: 'Cart', status: 'closed', priority: 0 },
  {
    id: 'shop-b2',
    title: 'Tax',
    status: 'in_progress',
    dependencies: [
      { depends_on_id: 'shop-a1', type: 'blocks' },
      { depends_on_id: 'gone', type: 'related' },
    ],
  },
);
const NESTED_FENCE_PLAN =
  '- [x] Cart\n\n```markdown\nRun:\n```bash\nnpm test\n```\n- [ ] An example\n```\n\n- [ ] Tax\n';

test.each([
  [
    '.taskmaster/tasks/tasks.json',
    toJson({ master: { tasks: TASKMASTER_TASKS, metadata: {} } }),
    EXPECTED_TASKMASTER_TASKS,
    ['"review"', '"done"'],
  ],
  ['tasks/tasks.json', toJson({ tasks: TASKMASTER_TASKS }), EXPECTED_TASKMASTER_TASKS, ['"review"', '"done"']],
  ['.beads/issues.jsonl', BEADS_ISSUES, EXPECTED_TASKS, ['', '']],
  [
    '.auto-claude/specs/001-shop/implementation_plan.json',
    toJson({
      phases: [
        { phase: 1, subtasks: [{ id: 's-1', description: 'Cart', status: 'completed' }] },
        { phase: 2, depends_on: [1], subtasks: [{ id: 's-2', description: 'Tax', status: 'pending' }] },
      ],
    }),
    EXPECTED_TASKS,
    ['"pending"', '"completed"'],
  ],
  [
    'feature_list.json',
    toJson([
      { description: 'Cart', passes: true },
      { description: 'Tax', steps: ['Buy'], passes: false },
    ]),
    EXPECTED_TASKS,
    ['false', 'true'],
  ],
  [
    'tasks/prd.json',
    toJson({
      userStories: [
        { title: 'Cart', passes: true },
        { title: 'Tax', passes: false },
      ],
    }),
    EXPECTED_TASKS,
    ['false', 'true'],
  ],
  ['IMPLEMENTATION_PLAN.md', '## [x] Cart\n\nProse.\n\n## Tax [ ]\n', EXPECTED_TASKS, ['[ ]', '[x]']],
  ['openspec/changes/add-tax/tasks.md', '## 1. Shop\n- [x] Cart\n- [ ] Tax\n', EXPECTED_TASKS, ['[ ]', '[x]']],
  ['docs/superpowers/plans/tax.md', NESTED_FENCE_PLAN, EXPECTED_TASKS, ['[ ] Tax', '[x] Tax']],
])(
  'discovers and parses %s, and marks a task done without changing any other byte',
  async (name, content, read, [openMarker, doneMarker]) => {
    const source = `\uFEFF${content.replaceAll('\n', '\r\n')}`;
    const fixture = await createEngineFixture({ files: { [name]: source, 'TODO.md': '# Ideas\n' } });
    const { loop: loopSummary } = await fixture.preview('loop');
    expect([loopSummary.taskFile, summarizeTasks(loopSummary)]).toEqual([name, read]);
    markTasks(join(fixture.project, name), true, (tasks) => tasks.filter(({ title }) => title === 'Tax'));
    expect(fixture.read(name)).toBe(source.replace(openMarker, doneMarker));
  },
);

test('warns about a nested code fence, an empty title and a second tag', async () => {
  const fixture = await createTestFixture({
    files: {
      'plan.md': NESTED_FENCE_PLAN,
      'prd.json': toJson([{ title: '', description: 'Tax' }]),
      '.taskmaster/tasks/tasks.json': toJson({
        master: { tasks: TASKMASTER_TASKS },
        tax: { tasks: [{ id: 1, title: 'Tax' }] },
      }),
      '.taskmaster/state.json': toJson({ currentTag: 'tax' }),
    },
  });
  const taskFiles = ['plan.md', 'prd.json', '.taskmaster/tasks/tasks.json'].map((name) =>
    requireTasks(join(fixture.project, name)),
  );
  expect(taskFiles.map(({ tasks, warnings }) => [tasks.at(-1).title, ...warnings])).toEqual([
    ['Tax', expect.stringMatching(/line 5: .* inside that of line 3/)],
    ['Tax', expect.stringContaining('story 1 has an empty title')],
    ['Tax', expect.stringContaining('only the current one, tax')],
  ]);
});

test('the branch selects the spec-kit feature, and IMPLEMENTATION_PLAN.md uses PROMPT_build.md', async () => {
  const files = {
    'specs/001-cart/tasks.md': createChecklist(1),
    'specs/002-tax/tasks.md': createChecklist(2),
    'IMPLEMENTATION_PLAN.md': createChecklist(1),
    'PROMPT_build.md': 'Build',
    'PROMPT.md': 'Plan in IMPLEMENTATION_PLAN.md',
  };
  const fixture = await createEngineFixture({ files });
  await expect(fixture.preview('loop')).rejects.toThrow('several task files');
  fixture.git('switch', '-c', '002-tax-rates');
  expect(await fixture.preview('loop')).toMatchObject({
    loop: { taskFile: 'specs/002-tax/tasks.md' },
    warnings: expect.arrayContaining([expect.stringContaining('also open tasks in IMPLEMENTATION_PLAN.md')]),
  });
  const { plan } = await fixture.preview('loop', { loop: { tasks: 'IMPLEMENTATION_PLAN.md' } });
  expect(plan.phases[0].work.promptFile).toBe('PROMPT_build.md');
});

test('the loop prompt lists task dependencies and forbids editing the beads file', async () => {
  const issues = toJsonLines(
    { id: 'a', title: 'Tax', status: 'open', priority: 0, dependencies: [{ depends_on_id: 'b' }] },
    { id: 'b', title: 'Cart', status: 'open', priority: 1 },
  );
  const fixture = await createEngineFixture({ files: { 'issues.jsonl': issues } });
  await fixture.run(createLoopPhases({ tasks: 'issues.jsonl', maxIterations: 1 }));
  expect(fixture.requests[0].promptText).toMatch(
    /must not edit.*bd close.*:\n- b Cart\n\nThese depend on open tasks.*\n- a Tax \(after b\)/,
  );
});

test('a loop ends on the completion promise defined in its prompt', async () => {
  const fixture = await createEngineFixture({
    files: { 'TODO.md': createChecklist(1) },
    script: createIterationScript("sed -i 's/ ]/x]/' TODO.md", '<promise>DONE</promise>'),
  });
  expect((await fixture.run(createLoopPhases({ prompt: 'End with <promise>DONE</promise>' }))).status).toBe(
    'succeeded',
  );
});

test('a loop that removes finished tasks suggests --remove-done, and succeeds with it', async () => {
  const fixture = await createEngineFixture({
    files: { 'TODO.md': createChecklist(2) },
    script: createIterationScript('sed -i 1d TODO.md', FINISHED_REPLY),
  });
  const stuckRun = await fixture.run(createLoopPhases({ stuckAfter: { noProgress: 1 } }));
  expect([stuckRun.message, (await fixture.resume(stuckRun)).message]).toEqual(
    Array(2).fill(expect.stringContaining('--remove-done')),
  );
  const run = await fixture.run(createLoopPhases({ removeDone: true }));
  expect([run.status, run.phases[0].phases.length, summarizeTasks(run.phases[0]).sort()]).toEqual([
    'succeeded',
    2,
    ['done Task 1', 'done Task 2'],
  ]);
});

test("a gitignored task file works in a worktree: a rewind reopens its tasks, and a merge marks them done in the user's checkout", async () => {
  const fixture = await createEngineFixture({
    files: { '.gitignore': 'TODO.md\n', 'TODO.md': createChecklist(3) },
    script: createTaskLoopScript('TODO.md'),
  });
  const run = await fixture.rewind(await fixture.run(createLoopPhases()), 'work/2');
  expect([run.status, fixture.git('ls-tree', '--name-only', run.branch)]).toEqual([
    'succeeded',
    '.gitignore\nREADME.md\nwork-1\nwork-2\nwork-3',
  ]);
  fixture.write({ 'TODO.md': `- [ ] Mine\n${createChecklist(3)}` });
  const { notes } = await fixture.runs.merge({ id: run.id });
  expect([fixture.read('TODO.md'), notes[0]]).toEqual([
    `- [ ] Mine\n${createChecklist(3).replaceAll('[ ]', '[x]')}`,
    expect.stringContaining('3 tasks ticked'),
  ]);
});

test('`each` marks only the task that an item completed, also in an untracked file', async () => {
  const fixture = await createEngineFixture({
    script: (modelRequest) =>
      modelRequest.promptText.includes('Which') ? replyWithText('Which rate?') : createFileScript(modelRequest),
  });
  fixture.write({ 'TODO.md': '- [ ] Test\n  Which one\n- [ ] Test\n' });
  const blockedRun = await fixture.run([
    { id: 'all', each: { items: 'TODO.md', prompt: 'Do {{ item.title }}\n{{ item.description }}' } },
  ]);
  expect(blockedRun.reason).toBe('unchanged');
  await fixture.runs.merge(
    await fixture.waitUntilInactive(await fixture.runs.skip({ id: blockedRun.id })).then(({ id }) => ({ id })),
  );
  expect(fixture.read('TODO.md')).toBe('- [ ] Test\n  Which one\n- [x] Test\n');
});

test('`each` does not modify a beads file, and notes this in the transcript', async () => {
  const fixture = await createEngineFixture({ files: { 'issues.jsonl': BEADS_ISSUES }, script: createFileScript });
  const run = await fixture.run(createEachPhases('issues.jsonl'));
  expect([run.status, fixture.git('diff', '--name-only', 'main', run.branch)]).toEqual(['succeeded', 'Tax']);
  expect(JSON.stringify(await fixture.getTranscript(run))).toContain('Close this issue with bd');
});

test.each([
  ['in a Markdown fence', '```yaml\nphases:\n  - { id: a, run: x }\n```\n', /:1: this is a Markdown code fence/],
  ['with a no-break space', 'phases:\n  - id: a\n\u00a0\u00a0\u00a0\u00a0run: x\n', /:3: this line has a no-break/],
  [
    'of 201 phases',
    toJson({ phases: Array.from({ length: 201 }, (_, index) => ({ id: `p${index}`, run: 'x' })) }),
    /more than 200 phases/,
  ],
  ['with a repeated key', 'phases: []\nphases: []\n', /:2: this key appears twice/],
  ['of 60,000 lines', '- a\n'.repeat(60_000), /more than 50,000 lines/],
])('rejects a workflow %s with the cause', (_, source, expectedMessage) => {
  expect(() => parseYaml('w.yaml', source, workflowSchema)).toThrow(expectedMessage);
});

test('rejects an oversized environment variable and too many tasks with the cause', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ id: 'a', run: 'true', env: { BIG: 'x'.repeat(150_000) } }]);
  expect(run.message).toMatch(/variable BIG .* the limit is/);
  for (const [name, source] of [
    ['a.md', createChecklist(60_000)],
    ['a.json', `[${'{},'.repeat(60_000)}{}]`],
    ['a.jsonl', '{}\n'.repeat(60_000)],
  ])
    expect(() => parseTasks(source, name)).toThrow('more than 5,000 tasks');
});

test('tasks hidden by an unclosed code fence do not count as removed', async () => {
  const fixture = await createEngineFixture({
    files: { 'TODO.md': createChecklist(3) },
    script: createIterationScript("sed -i '1s/.*/```/' TODO.md", FINISHED_REPLY),
  });
  expect((await fixture.run(createLoopPhases({ removeDone: true, maxIterations: 2 }))).status).toBe('blocked');
});

test('an item without changes leaves every checkbox unchanged', async () => {
  const fixture = await createEngineFixture({ files: { 'TODO.md': '- [ ] Cart\n  - [x] Model\n  - [ ] View\n' } });
  const run = await fixture.run([
    { id: 'all', each: { items: 'TODO.md', phases: [{ id: 'a', run: "sed -i 's/ ] V/x] V/' TODO.md" }] } },
  ]);
  expect([run.status, fixture.git('diff', 'main', run.branch)]).toEqual(['succeeded', '']);
});

test('a loop with a goal ignores old plans that the goal does not reference', async () => {
  const fixture = await createEngineFixture({
    files: { 'docs/plans/a.md': createChecklist(1), 'docs/plans/b.md': createChecklist(1) },
  });
  const findTaskFile = async (goal) => (await fixture.preview('loop', { goal })).loop.taskFile;
  expect([await findTaskFile('Fix lint'), await findTaskFile('Carry out b.md')]).toEqual([
    undefined,
    'docs/plans/b.md',
  ]);
});

test('rejects a rewind until a task removed from an ignored file is restored', async () => {
  const script = createIterationScript((iteration) => `sed -i 1d TODO.md; touch ${iteration}`, FINISHED_REPLY);
  const fixture = await createEngineFixture({
    files: { '.gitignore': 'TODO.md', 'TODO.md': createChecklist(2) },
    script,
  });
  const run = await fixture.run(createLoopPhases({ removeDone: true }));
  await expect(fixture.runs.rewind({ id: run.id, phase: 'work/2' })).rejects.toThrow('would undo "Task 2"');
  fixture.sh('echo "- [ ] Task 2" > TODO.md', run.workdir);
  expect(summarizeTasks((await fixture.rewind(run, 'work/2')).phases[0]).sort()).toEqual([
    'done Task 1',
    'done Task 2',
  ]);
});

test('a merge marks a task with an appended remark as done, and skips ambiguous tasks', async () => {
  const files = { '.gitignore': 'TODO.md', 'TODO.md': '- [ ] Add login\n- [ ] Write tests\n' };
  const fixture = await createEngineFixture({
    files,
    script: createIterationScript("sed -i 's/ ]/x]/; s/login/& (see a.js)/' TODO.md; touch a.js", FINISHED_REPLY),
  });
  const run = await fixture.run(createLoopPhases());
  fixture.write({ 'TODO.md': `- [ ] Write tests\n${files['TODO.md']}` });
  const { notes } = await fixture.runs.merge({ id: run.id });
  expect([fixture.read('TODO.md'), notes[0]]).toEqual([
    '- [ ] Write tests\n- [x] Add login\n- [ ] Write tests\n',
    expect.stringContaining('"Write tests"'),
  ]);
});
