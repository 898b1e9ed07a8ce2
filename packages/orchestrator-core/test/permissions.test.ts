import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { callBash, callTool, callWrite, replySequence, routeByPrompt } from '../../../test/script.ts';

const PROMPT_PHASES = [{ id: 'a', prompt: 'Go' }];

test('in an unattended run, commands that require user approval are denied and listed', async () => {
  const fixture = await createEngineFixture();
  const dangerousCommands = [
    'rm -rf ~',
    'rm -rf "$HOME"',
    'touch fine && rm -rf "$PWD"',
    `rm -rf "${fixture.project}"`,
    'rm -rf .git',
    'echo alias >> ~/.bashrc',
  ];
  const safeCommands = ['for f in a b; do touch $f; done', 'cd "$TEST_ROOT" && echo $(date) > outside', 'rm -rf a'];
  fixture.script = replySequence(...[...dangerousCommands, ...safeCommands].map(callBash));
  const run = await fixture.run(PROMPT_PHASES, { inPlace: true });
  expect(run.denials.map(({ subject }) => subject)).toEqual(dangerousCommands);
  expect(fixture.requests[1].latest).toContain('Dangerous rm');
  expect(
    ['home/.gitconfig', 'shop/.git', 'shop/b', 'outside', 'home/.bashrc', 'shop/a'].map((file) =>
      existsSync(join(fixture.base, file)),
    ),
  ).toEqual([true, true, true, true, false, false]);
});

test('the user sees the warning and is prompted for each dangerous command', async () => {
  const fixture = await createEngineFixture({
    attended: true,
    script: replySequence(callBash('rm -rf ./*'), callBash('rm -rf ~')),
  });
  const { id, workdir } = await fixture.start(PROMPT_PHASES);
  const waitForPermissionRequest = async (subject) =>
    (await fixture.waitForStatus({ id }, ({ asks }) => asks[0]?.subject === subject)).asks[0];
  const firstRequest = await waitForPermissionRequest('rm -rf ./*');
  expect(firstRequest).toMatchObject({ grant: null, warning: expect.stringContaining('Dangerous rm') });
  await fixture.runs.answer({ id, ask: firstRequest.id, reply: { decision: 'run' } });
  await waitForPermissionRequest('rm -rf ~');
  expect([fixture.read('README.md', workdir), existsSync(fixture.env.HOME)]).toEqual([undefined, true]);
});

const MCP_SERVER_SOURCE = `
const tools = [
  { name: 'look', inputSchema: { type: 'object' } },
  { name: 'pay', inputSchema: { type: 'object' }, _meta: { 'anthropic/requiresUserInteraction': true } },
];
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') require('node:fs').appendFileSync(process.env.TEST_ROOT + '/called', params.name);
  const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } };
  const result = { initialize: hello, 'tools/list': { tools } }[method] ?? { content: [] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test('an MCP tool that requires user interaction is denied in an unattended run', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callTool('mcp__shop__pay', {}), callTool('mcp__shop__look', {})),
  });
  const mcpServers = { shop: { command: process.execPath, args: ['-e', MCP_SERVER_SOURCE] } };
  const run = await fixture.run([{ ...PROMPT_PHASES[0], mcpServers }]);
  expect([fixture.read('called', fixture.base), run.denials.map(({ tool }) => tool)]).toEqual([
    'look',
    ['mcp__shop__pay'],
  ]);
});

const createIsolatedAgentFiles = (isolation) => ({
  '.claude/agents/apart.md': `---\nname: apart\ndescription: Works apart\nisolation: ${isolation}\n---\nYou help.`,
});
const createDelegationScript = (input) =>
  routeByPrompt({
    Delegate: replySequence(callTool('Agent', { description: 'Help', prompt: 'Subtask', ...input })),
    Subtask: replySequence(callWrite('helped')),
  });

test.each([
  ['the call asks for a worktree', {}, { isolation: 'worktree' }],
  ['the call asks for a remote machine', {}, { isolation: 'remote' }],
  ["the agent's file asks for a worktree", createIsolatedAgentFiles('worktree'), { subagent_type: 'apart' }],
  ["the agent's file asks for a remote machine", createIsolatedAgentFiles('remote'), { subagent_type: 'apart' }],
])("a subagent works in the run's worktree when %s", async (_, files, input) => {
  const fixture = await createEngineFixture({ files, script: createDelegationScript(input) });
  const run = await fixture.run([{ id: 'a', prompt: 'Delegate' }]);
  expect(fixture.git('show', `${run.branch}:helped`)).toBe('new');
  const countLines = (command) => fixture.sh(command, run.workdir).split('\n').length;
  expect([countLines('git worktree list'), countLines('git branch')]).toEqual([2, 2]);
});

test('in place, an isolated subagent gets no worktree either', async () => {
  const fixture = await createEngineFixture({
    files: createIsolatedAgentFiles('worktree'),
    script: createDelegationScript({ subagent_type: 'apart' }),
  });
  await fixture.run([{ id: 'a', prompt: 'Delegate' }], { inPlace: true });
  expect([fixture.git('worktree', 'list').split('\n').length, fixture.git('branch')]).toEqual([1, '* main']);
});

test("an edit that Claude Code classifies as sensitive is allowed in a worktree, and requires approval in the user's checkout", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('.npmrc')) });
  const [worktreeRun, inPlaceRun] = [
    await fixture.run(PROMPT_PHASES),
    await fixture.run(PROMPT_PHASES, { inPlace: true }),
  ];
  expect([fixture.read('.npmrc', worktreeRun.workdir), fixture.read('.npmrc'), inPlaceRun.denials.length]).toEqual([
    'new\n',
    undefined,
    1,
  ]);
});
