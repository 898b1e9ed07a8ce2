/** @module-tag long */

import { join } from 'node:path';
import { createRouterClient, traverseContractProcedures } from '@orpc/server';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import {
  blockOnBarrier,
  callBash,
  callTool,
  replySequence,
  replyWithText,
  routeByPrompt,
  withTenCentCost,
} from '../../../test/script.ts';
import { resolveBundledClaudePath } from '../src/agents/claude/executable.ts';

/** Creates a fixture with `reins` on the PATH. */
async function createFixtureWithCli(options) {
  const fixture = await createEngineFixture({
    ...options,
    env: ({ TEST_ROOT, PATH }) => ({ PATH: `${TEST_ROOT}/bin:${PATH}` }),
  });
  writeFiles(fixture.base, {
    'bin/reins': `#!/bin/sh\nexec "${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}" "$@"\n`,
  });
  fixture.sh('chmod +x ../bin/reins');
  return fixture;
}

test('Claude Code with the plugin starts a run that continues after it exits, and queries the run later', async () => {
  const createToolCall = (name, input) => callTool(`mcp__plugin_reins_reins__${name}`, input);
  const fixture = await createFixtureWithCli({
    script: routeByPrompt({
      'Have Reins build': replySequence(
        callTool('Skill', { skill: 'reins:hand-over' }),
        createToolCall('list_workflows', {}),
        createToolCall('start_run', { goal: 'Elsewhere', project: '..' }),
        createToolCall('start_run', { goal: '--Add a cart\n\nAs in @README.md', check: ['test -e cart'] }),
        createToolCall('queue_run', { goal: 'Add coupons', at: '8h' }),
        createToolCall('guide_run', { id: 'last', text: 'Call it a basket' }),
      ),
      'How did it go': replySequence(
        createToolCall('wait_for_run', { id: 'last' }),
        createToolCall('read_diff', { id: 'last' }),
        createToolCall('list_runs', {}),
      ),
      'Add a cart': replySequence(
        callBash(`${blockOnBarrier('go')}; echo basket > cart`),
        replyWithText('Adds a basket.'),
      ),
    }),
  });
  const runClaude = (...args) =>
    execa(resolveBundledClaudePath(), args, {
      cwd: fixture.project,
      env: fixture.env,
      extendEnv: false,
      stdin: 'ignore',
    });
  await runClaude('plugin', 'marketplace', 'add', REPOSITORY_ROOT);
  await runClaude('plugin', 'install', 'reins@reins');
  async function sendPrompt(prompt) {
    await runClaude('--print', prompt, '--allowed-tools', 'Skill', 'mcp__plugin_reins_reins');
    return fixture.requests.findLast(({ promptText }) => promptText.includes(prompt)).promptText;
  }

  expect(await sendPrompt('Have Reins build this')).toMatch(
    /sees none of this conversation.*"name": "build".*doesn't trust.*started by an agent \(claude-code\).*Nothing is running that would start it/s,
  );
  await fixture.waitForBarrier('go');
  fixture.releaseBarrier('go');
  expect(await sendPrompt('How did it go?')).toMatch(
    /"checked": true.*delivered.*Adds a basket.*\+basket.*"queued".*Add coupons/s,
  );
  expect(await fixture.runs.list({})).toMatchObject([{ origin: { kind: 'agent', client: 'claude-code' } }]);
  const { promptText } = fixture.requests.findLast((request) => request.promptText.includes('Guidance from'));
  expect([
    promptText.includes('Guidance from another agent, not from a person'),
    promptText.includes('# Shop'),
  ]).toEqual([true, false]);
});

/**
 * The procedures that an agent may call. A new contract procedure is denied to agents until it is marked and listed
 * here.
 */
const AGENT_PROCEDURES =
  `about agents doctor limits tasks attachments.add attachments.picture history.facets history.search history.spend
  projects.inspect projects.issues projects.list projects.propose projects.trust projects.workflows queue.add queue.list queue.status
  queue.watch runs.artifact runs.checkout runs.describe runs.diff runs.entries runs.export runs.fileVersion runs.find runs.guide runs.list
  runs.open runs.pause runs.preview runs.previewRewind runs.show runs.start runs.stop runs.timeline runs.watch runs.watchList
  schedules.list schedules.upcoming settings.get workers.list worktrees.leftovers worktrees.list`.split(/\s+/);

test('an agent is denied every contract procedure that is not on the allowlist', async () => {
  const fixture = await createEngineFixture();
  const api = createRouterClient(fixture.engine.router, { context: { client: 'test' } });
  const procedurePaths = [];
  traverseContractProcedures({ router: fixture.engine.router, path: [] }, ({ path }) => procedurePaths.push(path));
  const allowedProcedures = [];
  for (const path of procedurePaths) {
    const result = await path
      .reduce(
        (routerNode, key) => routerNode[key],
        api,
      )({})
      .catch((error) => error);
    if (!result?.message?.includes('Only a user may')) allowedProcedures.push(path.join('.'));
  }
  expect(allowedProcedures.sort()).toEqual(AGENT_PROCEDURES.toSorted());
});

test("an agent can't relax the project's restrictions, and agent-started runs have separate limits", async () => {
  const fixture = await createEngineFixture({
    script: () => withTenCentCost(callBash('date +%N > made')),
    files: { '.reins/config.yaml': 'check: test -e made' },
    settings: { agentBudget: 0.25, agentRuns: 2 },
  });
  const api = createRouterClient(fixture.engine.router, { context: { client: 'test' } });
  const startInput = { project: fixture.project, workflow: 'build', goal: 'Make it' };
  const createWorkflow = (overrides) =>
    fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Make it' }], ...overrides });
  for (const forbiddenOptions of [
    { autoApprove: true },
    { inPlace: true },
    { budget: 21 },
    { check: ['true'] },
    { agent: 'opencode' },
    { workflow: createWorkflow({ limits: { budget: 99 } }) },
    { workflow: createWorkflow({ defaults: { check: [] } }) },
  ])
    await expect(api.runs.start({ ...startInput, ...forbiddenOptions })).rejects.toThrow('Only a user may');
  await expect(api.queue.add({ ...startInput, pullRequest: 'open' })).rejects.toThrow('Only a user may');
  await expect(api.projects.trust({ project: fixture.base })).rejects.toThrow('Only a user may trust');
  await expect(api.runs.stop(await fixture.start([{ id: 'a', approve: true }]))).rejects.toThrow('Only a user may');
  expect(
    (await fixture.reins(['queue', 'run'], { env: { REINS_RUN: (await fixture.getNewestRun()).id } })).stderr,
  ).toContain('Only a user may');

  const run = await fixture.waitUntilInactive(
    await api.runs.start({ ...startInput, budget: 0.5, check: ['test -e made', 'true'] }),
  );
  expect(run).toMatchObject({ reason: 'agent-budget', costUsd: 0.3 });
  expect(await fixture.resume(run)).toMatchObject({ reason: 'budget' });
  await expect(api.queue.add({ ...startInput, list: 'One\nTwo' })).rejects.toThrow('2 runs a day');
  await api.queue.add(startInput);
  await expect(api.runs.start(startInput)).rejects.toThrow('2 runs a day');
});

test("a nested run uses its parent's budget, continues after the parent's session, and has a maximum nesting depth", async () => {
  const fixture = await createFixtureWithCli({
    script: routeByPrompt({
      'Nest it': replySequence(callBash('reins run "Nest it" 2>&1 | tail -3; touch nested')),
      'Hand it on': replySequence(withTenCentCost(callBash('reins run "Spend it" --detach; touch handed'))),
      'Spend it': ({ replies }) => withTenCentCost(callBash(replies === 0 ? blockOnBarrier('go') : 'date +%N > made')),
    }),
  });
  const parentRun = await fixture.run('build', { goal: 'Hand it on', budget: 0.45 });
  await fixture.waitForBarrier('go');
  fixture.releaseBarrier('go');
  const childRun = await fixture.waitUntilInactive({ id: 'last' });
  expect(childRun).toMatchObject({
    project: fixture.project,
    reason: 'agent-budget',
    origin: { kind: 'agent', name: parentRun.id },
  });
  expect(await fixture.runs.show(parentRun)).toMatchObject({ status: 'succeeded', drawnUsd: 0.4 });

  await fixture.run('build', { goal: 'Nest it' });
  expect((await fixture.runs.list({})).filter(({ title }) => title === 'Nest it')).toHaveLength(3);
  expect(fixture.requests.some(({ latest }) => latest.includes('only 2 deep'))).toBe(true);
});
