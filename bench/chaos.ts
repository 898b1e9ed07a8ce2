import { parseArgs } from 'node:util';
import { runChaosTest } from '../test/chaos/runner.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    kills: { type: 'string', default: '1000' },
    'at-once': { type: 'string', default: '2' },
  },
});

const stats = await runChaosTest({
  seed: Number(values.seed),
  kills: Number(values.kills),
  atOnce: Number(values['at-once']),
  onRun: ({ runs, hostKills, claudeKills, errorMessages }) =>
    console.error(
      `${runs} runs, ${hostKills + claudeKills} kills, ${errorMessages.length} problems ${errorMessages.at(-1) ?? ''}`,
    ),
});
console.log(stats);
process.exitCode = stats.errorMessages.length > 0 || stats.latestCallMs > 2000 ? 1 : 0;
