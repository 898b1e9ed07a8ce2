import { parseArgs } from 'node:util';
import { benchmarkCheckpoint } from './checkpoint.ts';
import { benchmarkFollowUps } from './conversation.ts';
import { benchmarkItems } from './items.ts';
import { benchmarkIterations } from './iterations.ts';
import { benchmarkParsing } from './parsing.ts';
import { benchmarkPhases } from './phases.ts';
import { benchmarkQueue } from './queue.ts';
import { benchmarkSetupCache } from './setup-cache.ts';
import { benchmarkControlLatency } from './steering.ts';
import { benchmarkTrain } from './train.ts';
import { benchmarkWaitingRuns } from './waiting.ts';
import { closeHistoryFixtures } from './window/histories.ts';
import { benchmarkHistory } from './window/history.ts';
import { benchmarkButtons, benchmarkStreams } from './window/live.ts';
import { benchmarkIdle, benchmarkStartup } from './window/start.ts';
import { benchmarkTranscript } from './window/transcript.ts';
import { benchmarkFaults, benchmarkWorkers } from './workers.ts';

/** Each benchmark compares Reins with a baseline, and resolves to table rows. It throws if the measured work fails. */
const BENCHMARKS = {
  phases: benchmarkPhases,
  steering: benchmarkControlLatency,
  conversation: benchmarkFollowUps,
  items: benchmarkItems,
  train: benchmarkTrain,
  workers: benchmarkWorkers,
  faults: benchmarkFaults,
  iterations: benchmarkIterations,
  checkpoint: benchmarkCheckpoint,
  waiting: benchmarkWaitingRuns,
  queue: benchmarkQueue,
  warm: benchmarkSetupCache,
  parsing: benchmarkParsing,
  buttons: benchmarkButtons,
  start: benchmarkStartup,
  idle: benchmarkIdle,
  history: benchmarkHistory,
  transcript: benchmarkTranscript,
  streams: benchmarkStreams,
};
const SIZE_OPTIONS = ['items', 'parallel', 'iterations', 'files', 'sessions', 'rounds'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(SIZE_OPTIONS.map((name) => [name, { type: 'string' }])),
});
const sizes = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)]));
const unknownName = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknownName) {
  console.error(`There is no benchmark "${unknownName}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(2);
}

const rows = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  console.error(`Measuring ${name}…`);
  try {
    rows.push(...(await BENCHMARKS[name](sizes)));
  } catch (error) {
    console.error(error);
    rows.push({ work: name, result: 'failed', met: false });
    process.exitCode = 1;
  }
}

await closeHistoryFixtures();

const table = [
  ['work', 'Reins', 'baseline', 'ratio or difference', 'target', 'met?'],
  ...rows.map(({ work, reins = '', baseline = '', result = '', target = '', met }) => [
    ...[work, reins, baseline, result, target],
    met === undefined ? '' : met ? 'yes' : 'NO',
  ]),
];
const columnWidths = table[0].map((_, columnIndex) => Math.max(...table.map((cells) => cells[columnIndex].length)));
for (const cells of table.toSpliced(
  1,
  0,
  columnWidths.map((width) => '-'.repeat(width)),
)) {
  console.log(`| ${cells.map((cell, columnIndex) => cell.padEnd(columnWidths[columnIndex])).join(' | ')} |`);
}
