import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createDemoProject } from '../packages/orchestrator-core/src/demo/project.ts';
import { openEngine } from '../packages/orchestrator-core/src/index.ts';
import { createScriptedEnvironment } from '../packages/scripted-model/src/index.ts';
import { REPOSITORY_ROOT } from './fixture.ts';

/** Executes three runs against the real API. Claude Code gets only REINS_LIVE_KEY and a scratch home directory. */

const BUDGET_USD = 2;
const GUIDANCE = 'Also create the file guided.txt, with any text in it.';

const { url } = parseArgs({ options: { url: { type: 'string', default: 'https://api.anthropic.com' } } }).values;
const apiKey = process.env.REINS_LIVE_KEY?.trim();
if (!apiKey) {
  console.error(
    `This test spends up to $${BUDGET_USD}, and uses no key or login of this machine's. Set REINS_LIVE_KEY to an API key.`,
  );
  process.exit(2);
}

const tempDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'reins-live-')));
mkdirSync(join(tempDirectory, 'home'));
const env = {
  ...createScriptedEnvironment(url, join(tempDirectory, 'home')),
  ANTHROPIC_API_KEY: apiKey,
  REINS_HOME: join(tempDirectory, 'data'),
};
const { api, dataDirectory, close } = await openEngine({
  installation: REPOSITORY_ROOT,
  env,
  attended: false,
  onStorageError: console.error,
});
const { runs } = api;
await api.settings.set({ key: 'dailyBudget', value: BUDGET_USD });
await api.settings.set({ key: 'timeout', value: '15m' });

let spentUsd = 0;
function reportAssertion(description, hasPassed) {
  console.log(`  ${hasPassed ? 'PASSED' : 'FAILED'}  ${description}`);
  if (!hasPassed) process.exitCode = 1;
}

async function waitForRun({ id }, predicate = () => false) {
  for (; ; await sleep(100)) {
    const run = await runs.show({ id });
    if (!['running', 'queued'].includes(run.status) || predicate(run)) return run;
  }
}

/**
 * Runs in a new copy of the demo project. `controlRun` controls the run, and resolves to assertion results by
 * description.
 */
async function runScenario(title, startInput, controlRun) {
  console.log(title);
  if (spentUsd >= BUDGET_USD - 0.01) return reportAssertion('The remaining budget is enough for this scenario.', false);
  const demo = await createDemoProject({ dataDirectory, resources: join(REPOSITORY_ROOT, 'resources'), env });
  await api.projects.trust({ project: demo.project });
  const startedRun = await runs.start({ ...demo, model: 'sonnet', budget: BUDGET_USD - spentUsd, ...startInput });
  const assertions = await controlRun(startedRun);
  const run = await waitForRun(startedRun);
  reportAssertion(
    `The run succeeded, for $${run.costUsd.toFixed(2)}. ${run.message ?? ''}`.trim(),
    run.status === 'succeeded',
  );
  for (const [description, hasPassed] of Object.entries(assertions)) reportAssertion(description, hasPassed);
  if (run.endedAt === null) await runs.stop({ id: run.id });
  spentUsd += run.costUsd;
}

await runScenario("The demo's goal", {}, async (startedRun) => {
  const { id, costUsd, outputTokens } = await waitForRun(startedRun);
  const rows = await runs.entries({ id, limit: 1000 });
  return {
    'Its cost and tokens were counted.': costUsd > 0 && outputTokens > 0,
    "Claude's replies and tool calls are in the transcript.": ['reply', 'tool'].every((kind) =>
      rows.some(({ body }) => body.kind === kind),
    ),
  };
});

const multiStepGoal = 'Create a.txt, b.txt and c.txt, one in each reply, each with a line about tips.';
await runScenario('A pause with guidance', { workflow: 'build', goal: multiStepGoal }, async (startedRun) => {
  const { id, status } = await waitForRun(startedRun, ({ costUsd }) => costUsd > 0);
  if (status === 'running') await runs.pause({ id });
  if ((await waitForRun(startedRun)).status !== 'paused') return { 'It paused.': false };
  const getSessionId = async () => (await runs.open({ id })).state.root.children[0].session.id;
  const previousSessionId = await getSessionId();
  await runs.resume({ id, guidance: GUIDANCE });
  const { guidance, phases } = await waitForRun(startedRun);
  return {
    'The run paused, and resumed in the same session and attempt.':
      previousSessionId === (await getSessionId()) && phases[0].attempts === 1,
    'The guidance was delivered.': guidance[0].status === 'delivered',
    'Claude followed the guidance.': (await runs.diff({ id })).patch.includes('guided.txt'),
  };
});

const featureInput = { workflow: 'feature', goal: 'Write split.js so that check.js passes', check: ['node check.js'] };
await runScenario('The workflow feature', featureInput, async (startedRun) => {
  const { phases } = await waitForRun(startedRun);
  const hasPhaseSucceeded = (id) => phases.find((phase) => phase.id === id).status === 'succeeded';
  return {
    'The planner returned a plan.': hasPhaseSucceeded('plan'),
    'The reviewer returned valid structured findings.': hasPhaseSucceeded('review'),
  };
});

console.log('Total');
reportAssertion(`$${spentUsd.toFixed(2)} was spent, within the budget of $${BUDGET_USD}.`, spentUsd <= BUDGET_USD);
await close();
console.log(`To inspect the runs: REINS_HOME="${dataDirectory}" npx reins list`);
