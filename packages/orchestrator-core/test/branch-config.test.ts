import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import { callWrite } from '../../../test/script.ts';

const CONFIG_PATH = '.reins/config.yaml';
const createConfig = (name, budget) => `check: echo ${name}\nlimits: { budget: ${budget} }\n`;
const createWorkflow = (id, phase = { run: 'touch made' }) => JSON.stringify({ phases: [{ id, ...phase }] });

/** Creates a project on `main`, and a branch `old` with a different config, workflow and role. */
async function setupBranches(options) {
  const createFiles = (name, budget) => ({
    [CONFIG_PATH]: createConfig(name, budget),
    '.reins/workflows/job.yaml': createWorkflow(name, { prompt: 'Go', hat: 'worker' }),
    '.reins/hats/worker.md': `You work on ${name}.`,
  });
  const fixture = await createEngineFixture({ files: createFiles('old', 1), ...options });
  fixture.git('branch', 'old');
  fixture.commit(createFiles('main', 7));
  return fixture;
}

const enqueueTask = async (fixture, overrides) =>
  (await fixture.api.queue.add({ project: fixture.project, workflow: 'job', ...overrides })).requests[0];

async function runQueue(fixture) {
  await fixture.engine.dispatch().idle();
  expect((await fixture.api.queue.list()).filter(({ status }) => status === 'failed')).toEqual([]);
  return fixture.runs.show({ id: 'last' });
}

/** Returns the budget, followed by each phase's id and check commands. */
const summarizePlan = ({ budget, phases }) => [
  budget,
  ...phases.flatMap(({ id, checks }) => [id, ...checks.map(({ run }) => run)]),
];
const readPlan = async (fixture, { id }) => summarizePlan((await fixture.runs.open({ id })).state.spec.plan);

test("a queued task reads its branch's config, workflow and role when it starts", async () => {
  const fixture = await setupBranches();
  await enqueueTask(fixture);
  fixture.commit({ [CONFIG_PATH]: createConfig('newer', 8) });
  fixture.git('switch', 'old');
  fixture.write({ [CONFIG_PATH]: createConfig('experiment', 2) });
  const run = await runQueue(fixture);
  expect([run.target, await readPlan(fixture, run)]).toEqual(['main', [8, 'main', 'echo newer']]);
  expect(fixture.requests[0].system).toContain('You work on main.');
});

test('explicit options override the config, and a proposal only supplies missing keys', async () => {
  const fixture = await setupBranches();
  const proposedConfig = { check: ['echo proposed'], setup: ['echo install'] };
  const getPlan = async (overrides) => (await fixture.preview('job', { proposed: proposedConfig, ...overrides })).plan;
  expect(summarizePlan(await getPlan({ check: ['echo typed'], budget: 3 }))).toEqual([3, 'main', 'echo typed']);
  expect(summarizePlan(await getPlan())).toEqual([7, 'main', 'echo main']);
  expect((await getPlan()).setup).toMatchObject([{ run: 'echo install' }]);
  fixture.write({ [CONFIG_PATH]: 'setup: []' });
  expect([summarizePlan(await getPlan()), (await getPlan()).setup]).toEqual([[20, 'main', 'echo proposed'], []]);
});

test("uncommitted edits apply while the task's branch is checked out, and an untracked config on any branch", async () => {
  const trackedFixture = await setupBranches();
  await enqueueTask(trackedFixture);
  trackedFixture.write({ [CONFIG_PATH]: createConfig('edited', 5) });
  expect(await readPlan(trackedFixture, await runQueue(trackedFixture))).toEqual([5, 'main', 'echo edited']);

  const untrackedFixture = await createEngineFixture({
    files: { '.reins/workflows/job.yaml': createWorkflow('a', { prompt: 'Go' }) },
  });
  untrackedFixture.write({ [CONFIG_PATH]: createConfig('untracked', 4) });
  await enqueueTask(untrackedFixture);
  untrackedFixture.sh('git switch -c other; git rm -r .reins/workflows; git commit -m "Remove the workflow"');
  expect(await readPlan(untrackedFixture, await runQueue(untrackedFixture))).toEqual([4, 'a', 'echo untracked']);
});

test('a base selects the config, also for a workflow given by path, and errors name the branch', async () => {
  const fixture = await setupBranches();
  const getPlan = async (workflow, base) =>
    summarizePlan((await fixture.runs.preview({ project: fixture.project, workflow, base })).plan);
  expect(await getPlan('job', 'old')).toEqual([1, 'old', 'echo old']);
  expect(await getPlan(`${fixture.project}/.reins/workflows/job.yaml`, 'main~1')).toEqual([1, 'old', 'echo old']);
  fixture.commit({ [CONFIG_PATH]: 'chekc: true' });
  fixture.git('switch', 'old');
  await expect(getPlan('job', 'main')).rejects.toThrow(/^main:\.reins\/config\.yaml:1: unknown key/);
});

test('a symlinked config in a subdirectory project is read from the branch', async () => {
  const fixture = await createEngineFixture({
    files: { 'shared.yaml': createConfig('old', 1), 'app/.reins/README': '' },
  });
  fixture.sh('ln -s ../../shared.yaml app/.reins/config.yaml; git add .; git commit -m Link; git branch old');
  fixture.commit({ 'shared.yaml': createConfig('main', 7) });
  const { plan } = await fixture.runs.preview({ project: `${fixture.project}/app`, workflow: 'build', base: 'old' });
  expect(summarizePlan(plan)).toEqual([1, 'build', 'echo old']);
});

test("a queued loop finds its branch's task file", async () => {
  const fixture = await createEngineFixture();
  fixture.git('branch', 'old');
  fixture.commit({ 'TODO.md': '- [ ] Add tax\n', '.ralphrc': 'CLAUDE_TIMEOUT_MINUTES=7\n' });
  fixture.git('switch', 'old');
  const { plan, loop } = await fixture.preview('loop', { base: 'main', loop: {} });
  expect([loop.tasks[0].title, plan.phases[0].work.agent.timeoutMs]).toEqual(['Add tax', 420_000]);
});

test('a scheduled run is replanned when it starts', async () => {
  const fixture = await setupBranches();
  const run = await fixture.start('job', { startAt: fixture.clock.now() + 3_600_000 });
  await fixture.waitForStatus(run, ({ reason }) => reason === 'scheduled');
  const workflow = createWorkflow('renamed', { prompt: 'Go' });
  fixture.commit({ [CONFIG_PATH]: createConfig('newer', 8), '.reins/workflows/job.yaml': workflow });
  fixture.git('switch', 'old');
  fixture.clock.skip({ minutes: 61 });
  expect(await fixture.waitForStatus(run, 'succeeded')).toMatchObject({ budgetUsd: 8, phases: [{ id: 'renamed' }] });
  expect(await readPlan(fixture, run)).toEqual([8, 'renamed', 'echo newer']);
});

test("a blocked run is offered its own branch's config changes, and not those of another branch", async () => {
  const fixture = await setupBranches();
  fixture.commit({ [CONFIG_PATH]: 'check: "false"\ndefaults: { attempts: 1 }' });
  const run = await fixture.run('job');
  const getChanges = async () => JSON.stringify((await fixture.runs.configChanges({ id: run.id })).changes);
  fixture.git('switch', 'old');
  expect([run.status, await getChanges()]).toEqual(['blocked', '[]']);
  fixture.git('switch', 'main');
  fixture.commit({ [CONFIG_PATH]: 'check: echo fixed' });
  fixture.git('switch', 'old');
  expect(await getChanges()).toContain('echo fixed');
});

test("an agent can't omit a check by choosing a base whose config lacks it", async () => {
  const fixture = await setupBranches();
  const run = await fixture.run([{ id: 'a', run: 'true' }]);
  const { stderr } = await fixture.reins(['run', 'job', '--base', 'old'], { env: { REINS_RUN: run.id } });
  expect(stderr).toContain("Only a user may leave out the project's checks");
});

test("a stacked task starts from its parent's tip with the user's commits, under the target's config", async () => {
  const fixture = await setupBranches({
    script: ({ replies }) => (replies === 0 ? callWrite('made') : { text: 'Done.' }),
  });
  const parent = await fixture.run([{ id: 'a', run: 'touch parent' }]);
  fixture.sh(`echo fix > fix; echo 'check: "true"' > ${CONFIG_PATH}; git add .; git commit -m Fix`, parent.workdir);
  await enqueueTask(fixture, { on: parent.id });
  fixture.git('switch', 'old');
  const run = await runQueue(fixture);
  expect([fixture.read('fix', run.workdir), await readPlan(fixture, run)]).toEqual(['fix\n', [7, 'main', 'echo main']]);
});

test('a claimed task does not start from a parent that was discarded after the claim', async () => {
  const fixture = await setupBranches();
  const parent = await fixture.run([{ id: 'a', run: 'touch parent' }]);
  await enqueueTask(fixture, { on: parent.id });
  writeFiles(fixture.base, { 'crash-at.json': JSON.stringify({ 'request claimed': 0 }) });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(REPOSITORY_ROOT, 'test/crash-at.js'))}` };
  expect((await fixture.reins(['queue', 'run'], { env })).signal).toBe('SIGKILL');
  await fixture.runs.discard({ id: parent.id });
  await fixture.engine.dispatch().idle();
  expect(await fixture.api.queue.list()).toMatchObject([
    { status: 'failed', run: null, message: expect.stringContaining('was discarded') },
  ]);
});
