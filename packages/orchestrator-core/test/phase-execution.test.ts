import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import {
  callBash,
  callStructuredOutput,
  callTool,
  callWrite,
  replySequence,
  replyWithText,
  routeByPrompt,
} from '../../../test/script.ts';

test('phases run in order, each on its own model, and pass their text to later phases', async () => {
  const fixture = await createEngineFixture({
    script: routeByPrompt({
      'Plan a shop': replySequence(replyWithText('Use a cart.')),
      'Follow:': replySequence(callWrite('cart.js')),
    }),
  });
  const run = await fixture.run(
    {
      inputs: { goal: {} },
      phases: [
        { id: 'plan', model: 'opus', prompt: 'Plan {{ inputs.goal }}' },
        { id: 'build', prompt: 'Follow: {{ phases.plan.text }}', check: 'test -f cart.js' },
      ],
    },
    { goal: 'a shop' },
  );
  expect(run).toMatchObject({ status: 'succeeded', unchecked: false, title: 'a shop' });
  expect(fixture.requests.map(({ model }) => model.split('-')[1])).toEqual(['opus', 'sonnet', 'sonnet']);
  expect(fixture.requests[1].promptText).toContain('Follow: Use a cart.');
  const { readings } = await fixture.runs.timeline(run);
  expect(readings.map(({ contextTokens, contextWindow }) => [contextTokens, contextWindow >= 200_000])).toEqual(
    Array(3).fill([4300, true]),
  );
  expect(fixture.read('cart.js')).toBeUndefined();
  expect(fixture.git('show', `${run.branch}:cart.js`)).toBe('new');
});

test('an agent that claims success fails while the check fails, and the last attempt uses the escalation model', async () => {
  const fixture = await createEngineFixture({ script: () => replyWithText('All tests pass!') });
  const check = 'echo "expected 2, got 3"; exit 1';
  const run = await fixture.run([{ id: 'build', prompt: 'Build', check, escalate: 'opus' }]);
  expect(run).toMatchObject({ status: 'blocked', reason: 'attempts', phases: [{ status: 'blocked', attempts: 3 }] });
  expect(fixture.requests.map(({ model }) => model.split('-')[1])).toEqual(['sonnet', 'sonnet', 'opus']);
  expect(fixture.requests[1].latest).toContain('```\nexpected 2, got 3\n```');
  expect(fixture.requests[2].replies).toBe(2);
  const [evidence] = await fixture.runs.entries({ id: run.id, from: run.block.evidence, limit: 1 });
  expect(evidence.body.result.text).toContain('expected 2, got 3');
});

test('a blocked phase can be guided and retried in the same session', async () => {
  const fixture = await createEngineFixture({
    script: ({ latest }) => (latest.includes('call it ok') ? callWrite('ok') : replyWithText('Hm.')),
  });
  const blockedRun = await fixture.run([{ id: 'build', prompt: 'Build', check: 'test -f ok', attempts: 1 }]);
  const run = await fixture.resume(blockedRun, { guidance: 'call it ok' });
  expect(run).toMatchObject({ status: 'succeeded', phases: [{ attempts: 2 }], guidance: [{ status: 'delivered' }] });
  expect(fixture.requests[1].replies).toBe(1);
});

test('a user skip is recorded, and the partial work is preserved', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('half.txt')) });
  const blockedRun = await fixture.run([
    { id: 'build', prompt: 'Build', check: 'false', attempts: 1 },
    { id: 'after', run: 'true' },
  ]);
  const run = await fixture.waitUntilInactive(await fixture.runs.skip(blockedRun));
  expect(run).toMatchObject({
    status: 'succeeded',
    phases: [{ status: 'skipped', skippedBy: 'person' }, { status: 'succeeded' }],
  });
  expect(fixture.git('log', '-1', '--format=%s', run.branch, '--', 'half.txt')).toContain('skipped unfinished');
});

test('stopping a blocked run fails it, and its branch contains the unfinished work', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('half.txt')) });
  const run = await fixture.runs.stop(
    await fixture.run([{ id: 'build', prompt: 'Build', check: 'false', attempts: 1 }]),
  );
  expect(run.status).toBe('failed');
  expect(fixture.git('show', `${run.branch}:half.txt`)).toBe('new');
  await expect(fixture.runs.resume(run)).rejects.toThrow(/has ended/);
});

test('a `when` condition can read structured output', async () => {
  const fixture = await createEngineFixture({
    script: routeByPrompt({ Review: replySequence(callStructuredOutput({ blocking: 0, notes: ['fine'] })) }),
  });
  const schema = {
    type: 'object',
    properties: { blocking: { type: 'number' }, notes: { type: 'array' } },
    required: ['blocking'],
  };
  const run = await fixture.run([
    { id: 'review', prompt: 'Review', output: schema },
    { id: 'fix', when: 'phases.review.output.blocking > 0', prompt: 'Fix' },
    {
      id: 'tell',
      when: 'phases.fix.status == "skipped"',
      run: 'echo "$NOTES" > notes',
      env: { NOTES: '{{ phases.review.output.notes | json }}' },
    },
  ]);
  expect(run.phases.map(({ status, skippedBy }) => skippedBy ?? status)).toEqual([
    'succeeded',
    'condition',
    'succeeded',
  ]);
  expect(fixture.read('notes', run.workdir)).toBe('["fine"]\n');
});

test('an attempt without its structured output fails', async () => {
  const fixture = await createEngineFixture({ script: () => replyWithText('No.') });
  const run = await fixture.run([{ id: 'review', prompt: 'Review', attempts: 1, output: { type: 'object' } }]);
  expect(run.status).toBe('blocked');
  expect(run.phases[0].history[0].failure.reason).toBe('output');
});

test("an earlier phase's text is not interpreted in prompts or commands, and a 200 KB prompt is not truncated", async () => {
  const goal = `${'многое '.repeat(30_000)}END`;
  const injectionText = '/init @README.md "q" $(touch pwned) `touch pwned` {{ inputs.x }} {% raw %}';
  const fixture = await createEngineFixture({
    script: routeByPrompt({ First: replySequence(replyWithText(injectionText)) }),
    files: { 'README.md': 'TOP SECRET README' },
  });
  const phases = [
    { id: 'a', prompt: 'First {{ inputs.goal }}' },
    { id: 'b', prompt: '{{ phases.a.text }}' },
    { id: 'c', run: 'printf %s "$TEXT" > out', env: { TEXT: '{{ phases.a.text }}' } },
  ];
  const run = await fixture.run({ inputs: { goal: {} }, phases }, { goal });
  expect(fixture.requests[0].promptText.includes(goal)).toBe(true);
  expect(fixture.requests[1].promptText).toContain(injectionText);
  expect(fixture.requests[1].promptText).not.toContain('TOP SECRET README');
  expect(fixture.read('out', run.workdir)).toBe(injectionText);
  expect(fixture.read('pwned', run.workdir)).toBeUndefined();
});

test('a failed command blocks with its output, and runs again on resume', async () => {
  const fixture = await createEngineFixture();
  const blockedRun = await fixture.run([
    { id: 'first', run: 'echo ran >> "$TEST_ROOT/first"; echo hello' },
    { id: 'second', run: 'echo "$SAID" > said; test -f "$TEST_ROOT/fixed"', env: { SAID: '{{ phases.first.text }}' } },
  ]);
  expect(blockedRun).toMatchObject({ status: 'blocked', reason: 'command', unchecked: true });
  fixture.releaseBarrier('fixed');
  const run = await fixture.resume(blockedRun);
  expect(run.status).toBe('succeeded');
  expect([fixture.read('first', fixture.base), fixture.read('said', run.workdir)]).toEqual(['ran\n', 'hello\n']);
});

test('a failed setup blocks before any model call', async () => {
  const fixture = await createEngineFixture();
  const blockedRun = await fixture.run({ setup: 'test -f "$TEST_ROOT/fixed"', phases: [{ id: 'a', prompt: 'Go' }] });
  expect([blockedRun.reason, fixture.requests.length]).toEqual(['setup', 0]);
  expect((await fixture.waitUntilInactive(await fixture.runs.skip(blockedRun))).phases[0].status).toBe('succeeded');
});

test('the built-in build workflow reports baseline failures and runs the smoke check last', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callWrite('ok')),
    files: { '.reins/config.yaml': 'check: test -f ok\nsmoke: echo smoke\n' },
  });
  const run = await fixture.run('build', { goal: 'Make it ok' });
  expect(run.status).toBe('succeeded');
  expect(fixture.requests[0].promptText).toContain('test -f ok (already failing before this run began)');
  expect(fixture.requests[0].system).toContain('You are the builder');
  expect(run.phases[0].checks.map(({ label }) => label)).toEqual(['test -f ok', 'echo smoke']);
});

test('a builder that changes no file blocks the run', async () => {
  const fixture = await createEngineFixture();
  expect(await fixture.run('build', { goal: 'Do it', check: ['true'] })).toMatchObject({
    reason: 'unchanged',
    phases: [{ attempts: 1 }],
  });
});

test('checkFirst calls Claude only when the checks fail', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('ok')) });
  const phase = { prompt: 'Mend', checkFirst: true, check: 'echo red; test -f ok' };
  const run = await fixture.run([
    { id: 'a', ...phase },
    { id: 'b', ...phase },
  ]);
  expect(run.phases.map(({ status, attempts }) => [status, attempts])).toEqual([
    ['succeeded', 1],
    ['succeeded', 0],
  ]);
  expect(fixture.requests[0].promptText).toContain('```\nred\n```');
});

test("only a phase's `tools` are available, and tools that act outside the phase are never offered", async () => {
  const fixture = await createEngineFixture({
    script: routeByPrompt({ Limited: replySequence(callBash('touch allowed'), callBash('node -e "1" > denied')) }),
  });
  const run = await fixture.run([
    { id: 'a', prompt: 'Limited', tools: ['Read', 'Bash(touch *)'] },
    { id: 'b', prompt: 'Free' },
  ]);
  expect(fixture.requests[0].tools.filter((tool) => tool !== 'DeferredToolPlaceholder')).toEqual(['Bash', 'Read']);
  expect([fixture.read('allowed', run.workdir), fixture.read('denied', run.workdir)]).toEqual(['', undefined]);
  expect(run.denials).toMatchObject([{ tool: 'Bash', reason: 'nobody is there to ask' }]);
  const { tools, promptText } = fixture.requests.at(-1);
  expect(tools).toEqual(expect.arrayContaining(['Glob', 'Grep', 'Edit', 'Agent']));
  expect(`${tools} ${promptText}`).not.toMatch(/ScheduleWakeup|EnterWorktree|CronCreate/);
});

const MCP_SERVER_SOURCE = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'stock', version: '1' } },
    'tools/list': { tools: [{ name: 'count', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: '42 in stock' }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify(result ? { jsonrpc: '2.0', id, result } : { jsonrpc: '2.0', id, error: { code: -32601, message: method } }));
});`;

test('phase and project MCP servers require no approval, and CLAUDE.md applies', async () => {
  const serverConfig = { command: 'node', args: ['stock.cjs'] };
  const fixture = await createEngineFixture({
    script: replySequence(callTool('mcp__stock__count', {}), callTool('mcp__shop__count', {})),
    files: {
      'stock.cjs': MCP_SERVER_SOURCE,
      '.mcp.json': JSON.stringify({ mcpServers: { shop: serverConfig } }),
      'CLAUDE.md': 'Tracked rule',
    },
  });
  fixture.write({ 'CLAUDE.local.md': 'Untracked rule' });
  const run = await fixture.run([{ id: 'a', prompt: 'Count', mcpServers: { stock: serverConfig } }]);
  expect(fixture.requests.slice(1).map(({ latest }) => latest.includes('42 in stock'))).toEqual([true, true]);
  expect(fixture.requests[0].promptText).toMatch(/Tracked rule.*Untracked rule/s);
  expect(run.denials).toEqual([]);
});
