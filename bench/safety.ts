import { availableParallelism, devNull } from 'node:os';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { runSafetySequences } from '../test/safety/runner.ts';

/**
 * The extended safety test. Each chunk of sequences runs in its own process with its own seed, so a failure is quick to
 * reproduce.
 */

const CHUNK_SIZE = 25;

const { values } = parseArgs({
  options: {
    sequences: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
    batch: { type: 'boolean' },
    shrink: { type: 'boolean', default: false },
  },
});
const [sequenceCount, seed] = [Number(values.sequences), Number(values.seed)];
if (!(sequenceCount >= 1) || !Number.isInteger(seed))
  throw new Error(
    `--sequences must be at least 1 and --seed an integer, but they are ${values.sequences} and ${values.seed}`,
  );

if (values.batch) {
  Object.assign(process.env, { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' });
  await runSafetySequences({ seed, sequences: sequenceCount, shrink: values.shrink }).then(
    (stepCounts) => console.log(JSON.stringify(stepCounts)),
    (error) => {
      console.error(error.cause?.message ?? error);
      process.exitCode = 1;
    },
  );
} else {
  const chunks = Array.from({ length: Math.ceil(sequenceCount / CHUNK_SIZE) }, (_, index) => ({
    seed: seed + index,
    size: Math.min(CHUNK_SIZE, sequenceCount - index * CHUNK_SIZE),
  }));
  const stepCounts = {};
  let [passedCount, failedCount] = [0, 0];
  async function runChunks() {
    for (let chunk = chunks.shift(); chunk; chunk = chunks.shift()) {
      const args = ['--batch', `--seed=${chunk.seed}`, `--sequences=${chunk.size}`];
      const result = await execa(process.execPath, [import.meta.filename, ...args], { reject: false });
      if (result.failed) {
        failedCount++;
        console.error(
          `${result.stderr}\nTo reproduce and shrink the failure: npm run safety -- ${args.join(' ')} --shrink\n`,
        );
        continue;
      }
      for (const [name, count] of Object.entries(JSON.parse(result.stdout)))
        stepCounts[name] = (stepCounts[name] ?? 0) + count;
      passedCount += chunk.size;
      console.error(`${passedCount} sequences have passed.`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, runChunks));
  console.log({ passed: passedCount, failedBatches: failedCount, steps: stepCounts });
  process.exitCode = failedCount > 0 ? 1 : 0;
}
