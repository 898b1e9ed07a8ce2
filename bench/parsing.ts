import { execa } from 'execa';
import { ReinsError } from '../packages/orchestrator-core/src/common/errors.ts';
import { parseLoopSignals } from '../packages/orchestrator-core/src/phases/loop/signals.ts';
import { parseRalphrc } from '../packages/orchestrator-core/src/tasks/ralphrc.ts';
import { parseTasks } from '../packages/orchestrator-core/src/tasks/task-file.ts';
import { parseYaml } from '../packages/orchestrator-core/src/workflow/yaml-file.ts';
import { workflowSchema } from '../packages/shared-types/src/index.ts';
import { createRatioRow, getMedian, measureDuration } from './measure.ts';

const MAX_HEAP_MB = 256;
const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));
const createTask = (id) => ({
  id,
  title: `Task ${id}`,
  description: 'Words. '.repeat(15),
  status: 'pending',
  dependencies: [id - 1],
});
const createTaskParser = (name) => (source) => parseTasks(source, name);
const parseWorkflow = (source) => parseYaml('w.yaml', source, workflowSchema);

/**
 * Each input has a parser, and a function that generates its text at a given `scale`. The largest are near 1 MB, or
 * exceed another limit.
 */
const INPUTS = {
  'A checklist of 4,800 tasks': [
    createTaskParser('a.md'),
    (scale) => createArray(480 * scale, (id) => `- [ ] T${id} Task\n  ${'Words. '.repeat(25)}\n`).join(''),
  ],
  '1 MB of nested bullets, brackets and fences': [
    createTaskParser('a.md'),
    (scale) => ['- ', '> ', '[', '`', '# (', '```a\n'].map((marker) => marker.repeat(5000 * scale)).join('\n'),
  ],
  '4,800 tasks in JSON': [
    createTaskParser('a.json'),
    (scale) => JSON.stringify({ master: { tasks: createArray(480 * scale, createTask) } }),
  ],
  '4,800 issues of beads': [
    createTaskParser('a.jsonl'),
    (scale) => createArray(480 * scale, (id) => JSON.stringify(createTask(id))).join('\n'),
  ],
  'Refusing 60,000 tasks': [createTaskParser('a.md'), (scale) => '- [ ] Task\n'.repeat(6000 * scale)],
  '40,000 YAML keys': [parseWorkflow, (scale) => createArray(4000 * scale, (id) => `key${id}: value\n`).join('')],
  '1 MB of unclosed brackets in .ralphrc': [
    (source) => parseRalphrc(source, {}),
    (scale) => `A=${'(${A:-'.repeat(16_000 * scale)}`,
  ],
  'A reply of 1 MB': [parseLoopSignals, (scale) => `${'. <promise> STATUS:  '.repeat(2000 * scale)}\n`.repeat(2)],
};

async function measureParser(parse, source) {
  const samples = [];
  while (samples.length < 7) {
    samples.push(
      await measureDuration(() => {
        try {
          parse(source);
        } catch (error) {
          if (!(error instanceof ReinsError)) throw error;
        }
      }),
    );
  }
  return getMedian(samples);
}

/** Runs in a child process, which fails if it needs more than `MAX_HEAP_MB`. */
export async function benchmarkParsing() {
  return JSON.parse(
    (await execa(process.execPath, [`--max-old-space-size=${MAX_HEAP_MB}`, import.meta.filename])).stdout,
  );
}

if (import.meta.main) {
  const rows = [];
  for (const [name, [parse, createSource]] of Object.entries(INPUTS)) {
    // A warm-up run, so that JIT compilation is not charged only to the large input.
    await measureParser(parse, createSource(10));
    const largeInputMs = await measureParser(parse, createSource(10));
    rows.push(
      createRatioRow(`${name}, against a tenth`, largeInputMs, await measureParser(parse, createSource(1)), 20),
    );
  }
  console.log(JSON.stringify(rows));
}
