import { setTimeout as sleep } from 'node:timers/promises';
import { runToCompletion, withFixture } from './harness.ts';
import { createRatioRow, getMedian, measureDuration, sampleInterleaved } from './measure.ts';

const PHASE_COUNT = 10;
const EDIT_COMMAND = 'for n in 1 2 3; do echo $$ >> src/$n/$n/$n.js; done; echo $$ > src/new-$$.js';

/**
 * Returns the median time from the end of a phase's command to the end of the phase, which is one checkpoint, and the
 * median time of `git status`.
 */
async function timeCheckpoints(fixture, options) {
  const phases = Array.from({ length: PHASE_COUNT }, (_, index) => ({ id: `p${index}`, run: EDIT_COMMAND }));
  const events = await runToCompletion(fixture, ['run', fixture.writeWorkflow({ phases }), ...options]);
  const getEventTime = (type, id) => events.find((event) => event.type === type && event.path === id).at;
  const timeGitStatus = () => measureDuration(() => fixture.git('-C', events[0].spec.workdir, 'status'));
  const [statusDurations] = await sampleInterleaved(PHASE_COUNT, timeGitStatus);
  return [
    getMedian(phases.map(({ id }) => getEventTime('phase.finished', id) - getEventTime('attempt.ended', id))),
    getMedian(statusDurations),
  ];
}

/** Each checkpoint contains three edited files and a new one. The baseline is `git status` in the same directory. */
export function benchmarkCheckpoint({ files: fileCount = 50_000 }) {
  const getFilePath = (index) => `src/${index % 50}/${index % 49}/${index}.js`;
  const files = Object.fromEntries(
    Array.from({ length: fileCount }, (_, index) => [getFilePath(index), `export default ${index};\n`]),
  );
  return withFixture({ files, commit: false }, async (fixture) => {
    // A background `git gc` would distort the measurement.
    fixture.git('config', 'gc.auto', '0');
    // Git rereads every file whose mtime equals that of the index. A real checkout has few such files.
    await sleep(1000);
    fixture.commit();
    const worktreeDurations = await timeCheckpoints(fixture, []);
    return [
      createRatioRow(
        `a checkpoint of ${fileCount} files, against git status`,
        ...(await timeCheckpoints(fixture, ['--in-place'])),
        3,
      ),
      createRatioRow("  the same as a commit on a worktree's branch", ...worktreeDurations, 3),
    ];
  });
}
