import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '../packages/orchestrator-core/src/index.ts';
import { REPOSITORY_ROOT } from '../test/fixture.ts';
import { callBash, replyWithText } from '../test/script.ts';
import { runShellScript, withFixture } from './harness.ts';
import { createAmountRow, createRatioRow, measureDuration, sampleInterleaved } from './measure.ts';

const script = ({ latest }) => (latest.includes('Change it') ? callBash('date +%N > made') : replyWithText('Done.'));

/** Compares follow-ups, of which every second one changes a file, with the same messages in a `claude -p` session. */
export const benchmarkFollowUps = ({ rounds = 50 }) =>
  withFixture({ script }, async (fixture) => {
    const { api, close } = await openEngine({
      installation: REPOSITORY_ROOT,
      env: fixture.env,
      onStorageError: console.error,
    });
    try {
      async function waitForSuccess({ id }) {
        while ((await api.runs.show({ id })).status === 'running') await sleep(20);
        assert.equal((await api.runs.show({ id })).status, 'succeeded');
        return id;
      }
      await api.projects.trust({ project: fixture.project });
      const id = await waitForSuccess(
        await api.runs.start({ project: fixture.project, workflow: 'build', goal: 'Change it', check: ['true'] }),
      );
      const runClaude = (args) =>
        runShellScript(fixture, `cd "$HOME"; "$CLAUDE" $FLAGS --allowedTools Bash -p ${args} < /dev/null`);
      await runClaude('"Change it"');
      const getFollowUpText = (index) => (index % 2 ? 'Change it' : 'Why?');
      const [reinsDurations, baselineDurations] = await sampleInterleaved(
        rounds,
        (index) =>
          measureDuration(async () =>
            waitForSuccess(await api.runs.followUp({ id, text: getFollowUpText(index), typed: true })),
          ),
        (index) => measureDuration(() => runClaude(`--continue "${getFollowUpText(index)}"`)),
      );
      const getMean = (durations) => durations.reduce((sum, duration) => sum + duration) / durations.length;
      return [
        createRatioRow(
          `One of ${rounds} follow-ups, against \`claude -p --continue\``,
          getMean(reinsDurations),
          getMean(baselineDurations),
        ),
        createRatioRow(
          'The last 10 of them, against the first 10',
          getMean(reinsDurations.slice(-10)),
          getMean(reinsDurations.slice(0, 10)),
          1.5,
        ),
        createAmountRow(
          'Processes of that conversation while it is idle',
          fixture.listRunProcesses().length,
          'processes',
          1,
        ),
      ];
    } finally {
      await close();
    }
  });
