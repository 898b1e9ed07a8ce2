/** @module-tag unit */

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReinsError } from '../src/common/errors.ts';
import { parseLoopSignals } from '../src/phases/loop/signals.ts';
import { parseRalphrc } from '../src/tasks/ralphrc.ts';
import { parseTasks } from '../src/tasks/task-file.ts';

const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
const toJsonLines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

const FUZZ_OPTIONS = { seed: 20_260_101, numRuns: 2000 };
const createTextArbitrary = (...parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 60, size: 'max' }).map((fragments) => fragments.join(''));
const markdownArbitrary = createTextArbitrary(
  '\n- [ ] a',
  '\n- [x] b',
  '\n## [ ] c',
  '\n',
  '\r\n',
  '\r',
  ' ',
  '\t',
  '\u00a0',
  '- ',
  '1. ',
  '[',
  ']',
  '[ ]',
  '#',
  '**',
  '```',
  '~~~',
  '<!--',
  '-->',
  '>',
  '\x1b[1m',
  '2.1 ',
  '=',
  '😀',
  '(',
);
const { story } = fc.letrec((tie) => ({
  story: fc.dictionary(
    fc.constantFrom(
      'id',
      'title',
      'status',
      'passes',
      'subtasks',
      'tasks',
      'phases',
      'dependencies',
      'depends_on',
      'priority',
      'master',
    ),
    fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('done', 'pending', '', 1, null, true, false),
      fc.array(tie('story'), { maxLength: 3 }),
      tie('story'),
    ),
    { maxKeys: 4 },
  ),
}));

test.each([
  ['a.md', markdownArbitrary],
  ['a.json', fc.oneof(story, fc.array(story, { maxLength: 2 })).map(toJson)],
  ['a.jsonl', fc.array(story).map((stories) => toJsonLines(...stories))],
])(
  'any content of %s is parsed or rejected, and marking a task done changes only that task',
  async (name, sourceArbitrary) => {
    let markedCount = 0;
    const checkProperty = (source, taskIndex) => {
      let taskFile;
      try {
        taskFile = parseTasks(source, name);
      } catch (error) {
        return void expect(error).toBeInstanceOf(ReinsError);
      }
      const openTasks = taskFile.tasks.filter(({ status }) => status === 'open');
      const task = openTasks[taskIndex % openTasks.length];
      if (!task || !taskFile.getMarkEdits)
        return void expect(taskFile.tasks.every(({ title }) => title.trim())).toBe(true);
      const edits = taskFile.getMarkEdits(task, true).sort((left, right) => right.offset - left.offset);
      const editedTaskFile = parseTasks(
        edits.reduce(
          (text, { offset, length, content }) => text.slice(0, offset) + content + text.slice(offset + length),
          source,
        ),
        name,
      );
      // A subtask without its own status marker inherits the status of its parent.
      const getExplicitStatuses = (tasks) =>
        tasks.map((entry, index) => (entry.depth === 0 || taskFile.tasks[index] === task ? entry.status : entry.depth));
      expect(getExplicitStatuses(editedTaskFile.tasks)).toEqual(
        getExplicitStatuses(taskFile.tasks.map((entry) => (entry === task ? { ...task, status: 'done' } : entry))),
      );
      markedCount++;
    };
    await fc.assert(fc.property(sourceArbitrary, fc.nat(), checkProperty), FUZZ_OPTIONS);
    expect(markedCount > 100).toBe(name !== 'a.jsonl');
  },
);

test('the .ralphrc and reply parsers never throw, and quoted text never sets the exit signal', async () => {
  const shellArbitrary = createTextArbitrary(
    'A=',
    'export ',
    '"',
    "'",
    '$',
    '{',
    '}',
    '(',
    ')',
    ':-',
    '\\',
    '\n',
    '#',
    ' ',
    'x',
    '`',
    ';',
  );
  await fc.assert(
    fc.property(shellArbitrary, (source) =>
      [...parseRalphrc(source, {}).values.values()].every((value) => typeof value === 'string'),
    ),
    FUZZ_OPTIONS,
  );
  const replyArbitrary = createTextArbitrary(
    'EXIT_SIGNAL: true',
    '<promise>COMPLETE</promise>',
    '. ',
    '\n',
    '```',
    '*',
    ' ',
    '- ',
  );
  await fc.assert(
    fc.property(
      replyArbitrary,
      (text) => void expect(parseLoopSignals(text.replace(/^/gm, '> ')).shouldExit).toBe(false),
    ),
    FUZZ_OPTIONS,
  );
});
