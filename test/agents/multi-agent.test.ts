import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY_ROOT, writeFiles } from '../fixture.ts';
import { replySequence, replyWithText, routeByLatestPrompt } from '../script.ts';
import { ACP_AGENTS, callCreateTool, callShellTool, callSubmitTool, createAgentFixture } from './fixture.ts';

test('Claude builds while Codex reviews, and the cost of the review is shown as an estimate', async () => {
  const fixture = await createAgentFixture({
    script: (conversation) =>
      (conversation.agent === 'claude'
        ? replySequence(callCreateTool('cart'), replyWithText('Adds a cart.'))
        : replySequence(callSubmitTool({ summary: 'Fine.', findings: [] })))(conversation),
  });
  const phases = [
    { id: 'build', hat: 'builder', prompt: 'Build it' },
    { id: 'review', hat: 'reviewer', agent: 'codex', prompt: 'Review it' },
  ];
  const { stdout, stderr } = await fixture.reins(['run', fixture.writeWorkflow({ phases }), '--check', 'test -e cart']);
  expect(stderr).toContain('Codex reports no dollars, so its cost is estimated (~) at $5 per million');
  expect(stdout).toMatch(
    /~\$0\.\d+ of \$20.*build +✓ Succeeded[^~\n]*\$0.*review +✓ Succeeded Codex +~\$0.*Claude reports/s,
  );
  expect(fixture.requests.map(({ agent, model }) => `${agent} ${model.replace(/[\d.-]+/g, ' ').trim()}`)).toEqual([
    'claude claude sonnet',
    'claude claude sonnet',
    'codex gpt astra',
    'codex gpt astra',
  ]);
  expect((await fixture.api.history.spend({})).estimatedUsd).toBe((await fixture.getNewestRun()).estimatedUsd);
});

test('without a configured price, the budget limits Codex using the default price', async () => {
  const tokens = { input: 50_000, output: 100 };
  const fixture = await createAgentFixture({
    script: ({ replies }) => ({ ...callShellTool(`echo ${replies}`), tokens }),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Do it', agent: 'codex' }], { budget: 1 });
  expect(run).toMatchObject({ reason: 'budget', message: expect.stringContaining('has spent ~$1.') });
  expect(run.estimatedUsd).toBe(run.costUsd);
  // Four calls at about $0.25, and one in flight.
  expect(fixture.requests.length).toBeLessThanOrEqual(5);
});

test('every agent competes on one goal, and another judges', async () => {
  const agents = ['claude', ...ACP_AGENTS];
  const fixture = await createAgentFixture({
    script: (conversation) =>
      conversation.promptText.includes('Rank these')
        ? replySequence(callSubmitTool({ ranking: [{ candidate: 'B', reason: 'Best.' }] }))(conversation)
        : replySequence(
            callCreateTool('by', conversation.agent),
            replyWithText(`Built by ${conversation.agent}.`),
          )(conversation),
  });
  const competeConfig = { prompt: 'Build it', candidates: agents.map((agent) => ({ agent })) };
  const run = await fixture.run({
    defaults: { agent: ACP_AGENTS.at(-1) },
    phases: [{ id: 'a', compete: competeConfig, check: 'test -e by' }],
  });
  expect(run).toMatchObject({ checked: true, agent: 'codex', report: 'Built by codex.' });
  expect(run.phases[0].phases.map(({ status }) => status)).toEqual([...agents, 'judge'].map(() => 'succeeded'));
  expect(fixture.git('show', `${run.branch}:by`)).toBe('codex');
});

test('the fallback agent continues after a usage limit, with the existing work and the guidance', async () => {
  const fixture = await createAgentFixture({
    script: (conversation) =>
      conversation.agent === 'codex'
        ? replySequence(callCreateTool('half'), { status: 429, type: 'usage_limit_reached' })(conversation)
        : replySequence(callShellTool('mv half whole'))(conversation),
  });
  const run = await fixture.run([
    { id: 'a', prompt: 'Build it', agent: 'codex', model: 'gpt-6-luna', fallback: 'claude', check: 'test -e whole' },
  ]);
  expect(run).toMatchObject({ checked: true, agent: 'claude', phases: [{ attempts: 1 }] });
  expect(fixture.requests.at(-1)).toMatchObject({
    model: expect.stringContaining('sonnet'),
    promptText: expect.stringMatching(/Build it.*An earlier session/s),
  });
  expect(await fixture.getTranscript(run)).toContainEqual(
    expect.objectContaining({ text: 'Codex has hit its usage limit. Claude takes over.' }),
  );
});

test("a configured price gives an exact cost, a follow-up resumes the agent's session, and neither needs Claude credentials", async () => {
  const tokens = { input: 100_000, output: 10_000 };
  const fixture = await createAgentFixture({
    env: { ANTHROPIC_API_KEY: undefined },
    settings: { agent: 'codex', 'agents.codex.price': '9/9', 'agents.codex.prices.gpt-6.3-astra': '$1 / $10' },
    script: (conversation) => ({
      ...routeByLatestPrompt({
        Build: [callCreateTool('cart'), replyWithText('Adds it.')],
        Why: [replyWithText('Because.')],
      })(conversation),
      tokens,
    }),
  });
  const run = await fixture.run('build', { goal: 'Build it' });
  expect([run.costUsd, run.unpriced, run.inputTokens, run.outputTokens]).toEqual([0.4, undefined, 200_000, 20_000]);
  const sendFollowUp = async (text) => fixture.waitUntilInactive(await fixture.runs.followUp({ id: run.id, text }));
  expect((await sendFollowUp('Why so?')).costUsd).toBe(0.6);
  expect(fixture.requests.at(-1)).toMatchObject({ replies: 2, promptText: expect.stringMatching(/Build it.*Why so/s) });
  await fixture.waitUntilInactive(
    await fixture.waitForStatus(await fixture.runs.undo({ id: run.id }), ({ rewound }) => rewound.length > 0),
  );
  await sendFollowUp('Why not?');
  expect(fixture.requests.at(-1).promptText).not.toContain('Why so');
});

test("a command that Codex leaves running doesn't prevent turn counting or a safe point, and is terminated", async () => {
  const serverReply = {
    calls: [{ name: 'functions.exec', input: 'await tools.exec_command({ cmd: "sleep 600", yield_time_ms: 300 })' }],
  };
  const fixture = await createAgentFixture({
    script: ({ replies }) => (replies === 0 ? serverReply : { calls: [{ name: 'functions.exec', input: 'text(1)' }] }),
  });
  const run = await fixture.run([{ id: 'a', prompt: 'Serve it', agent: 'codex', maxTurns: 4, attempts: 1 }]);
  expect(run.message).toContain('out of turns');
  expect([fixture.requests.length <= 5, fixture.listRunProcesses()]).toEqual([true, []]);
});

test('an agent whose command never ends is still limited by `maxTurns` and the budget', async () => {
  const command = `node "${join(import.meta.dirname, 'non-terminating-agent.js')}"`;
  const fixture = await createAgentFixture({
    settings: { 'agents.loud.command': command, 'agents.quiet.command': `${command} quietly` },
  });
  const run = (agent, options) => fixture.run([{ id: 'a', prompt: 'Do it', agent, maxTurns: 3, attempts: 1 }], options);
  const [turnLimitedRun, budgetLimitedRun] = await Promise.all([run('loud'), run('quiet', { budget: 0.2 })]);
  expect([turnLimitedRun.message, budgetLimitedRun.reason]).toEqual([
    expect.stringContaining('out of turns'),
    'budget',
  ]);
  expect(turnLimitedRun.costUsd + budgetLimitedRun.costUsd).toBeLessThan(1.5);
});

test('an MCP call from Codex is attributed to its run, although Codex passes no environment variables to MCP servers', async () => {
  const guideReply = {
    calls: [{ name: 'functions.exec', input: 'text(await tools.mcp__reins__guide_run({ id: "last", text: "Stop" }))' }],
  };
  const fixture = await createAgentFixture({ script: replySequence(guideReply) });
  const mcpServer = {
    command: process.execPath,
    args: [join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'), 'mcp'],
    env: { REINS_HOME: fixture.env.REINS_HOME },
  };
  const run = await fixture.run([{ id: 'a', prompt: 'Do it', agent: 'codex', mcpServers: { reins: mcpServer } }]);
  expect(fixture.requests.at(-1).latest).toContain(`from inside run ${run.id}`);
});

test('a custom agent runs by its command, and rate limits are counted per account', async () => {
  const fixture = await createAgentFixture({
    script: replySequence(callCreateTool('cart')),
    settings: { callsPerHour: 1, 'agents.mine.command': 'codex-acp' },
  });
  writeFiles(fixture.project, { 'AGENTS.md': 'Prefer small carts.' });
  const startBuild = (agent) => fixture.start('build', { goal: 'Build it', agent });
  for (const agent of ['mine', 'claude'])
    expect(await fixture.waitUntilInactive(await startBuild(agent))).toMatchObject({ status: 'succeeded', agent });
  expect(fixture.requests[0].promptText).toContain('Prefer small carts.');
  expect(await fixture.waitForStatus(await startBuild('mine'), ({ reason }) => reason === 'rate-limit')).toMatchObject({
    agent: 'mine',
  });
});
