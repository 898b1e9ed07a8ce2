import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCapabilityTable } from '@reins/shared-types';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { chooseModel } from '../src/agents/model.ts';
import { AgentSelector } from '../src/sessions/fallback.ts';

/** These tests start no agent process. The suite in test/agents does. */
const INSTALLED_AGENT_SETTINGS = { 'agents.codex.command': 'true', 'agents.gemini.command': 'true' };

test("the capability table in docs/agents.md matches the drivers' declarations", async () => {
  const fixture = await createEngineFixture({ settings: { 'agents.another.command': 'true' } });
  const rows = readFileSync(join(REPOSITORY_ROOT, 'docs/agents.md'), 'utf8')
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  for (const row of buildCapabilityTable(await fixture.api.agents())) expect(rows).toContainEqual(row);
});

test('rejects unsupported options and unknown or missing agents before the run starts', async () => {
  const fixture = await createEngineFixture({ settings: INSTALLED_AGENT_SETTINGS });
  const startRun = (phase, overrides) =>
    fixture.start([{ id: 'a', ...(!phase.compete && { prompt: 'Do it' }), ...phase }], overrides);
  await expect(startRun({ sandbox: true }, { agent: 'codex' })).rejects.toThrow(
    "Phase a: Codex doesn't support `sandbox`",
  );
  await expect(startRun({ tools: 'Read', fallback: 'codex' })).rejects.toThrow("Codex doesn't support `tools`");
  const compete = { prompt: 'Do it', candidates: [{}, { agent: 'Gemini' }] };
  await expect(startRun({ effort: 'low', compete })).rejects.toThrow("Phase a: Gemini doesn't support `effort`");
  await expect(startRun({ agent: 'codx' })).rejects.toThrow(/no agent "codx".*codex/);
  await fixture.api.settings.set({ key: 'agents.codex.command', value: 'no-such-program --acp' });
  await expect(startRun({ agent: 'codex' })).rejects.toThrow('no-such-program was not found');
  expect(await fixture.runs.list({})).toEqual([]);
});

test('a model name applies only to its own agent, and a model tier applies to any agent', async () => {
  const fixture = await createEngineFixture({
    settings: INSTALLED_AGENT_SETTINGS,
    files: { '.reins/hats/critic.md': '---\nagent: gemini\nmodel: strong\n---\nBe strict.' },
  });
  const phases = [
    {},
    { agent: 'claude' },
    { agent: 'claude', model: 'fast' },
    { hat: 'critic' },
    { model: 'opus' },
  ].map((phase, index) => ({ id: `p${index}`, prompt: 'Do it', ...phase }));
  const listPlannedModels = async (overrides) =>
    (await fixture.preview({ defaults: { agent: 'codex', model: 'gpt-x' }, phases }, overrides)).plan.phases.map(
      ({ agent }) => `${agent.name ?? 'claude'} ${agent.model}`,
    );
  expect(await listPlannedModels()).toEqual([
    'codex gpt-x',
    'claude sonnet',
    'claude haiku',
    'gemini strong',
    'codex strong',
  ]);
  expect(await listPlannedModels({ agent: 'claude' })).toEqual(
    ['sonnet', 'sonnet', 'haiku', 'opus', 'opus'].map((model) => `claude ${model}`),
  );
});

test('a role that only sets `agent` inherits the built-in prompt', async () => {
  const fixture = await createEngineFixture({
    settings: INSTALLED_AGENT_SETTINGS,
    files: { '.reins/hats/reviewer.md': '---\r\nagent: Codex\r\n---' },
  });
  const { plan } = await fixture.preview('feature', { goal: 'Any' });
  const { agent } = plan.phases.find((phase) => phase.agent?.reviews);
  expect(agent).toMatchObject({
    name: 'codex',
    readOnly: true,
    hat: { prompt: expect.stringContaining('You are the reviewer') },
  });
});

test('waits for the earliest limit reset when both agents are unavailable, and switches back from a rejected fallback', () => {
  const [usageLimit, refusal] = [
    { kind: 'usage-limit', until: 5 },
    { kind: 'refused', reason: 'credentials' },
  ];
  const fallback = new AgentSelector('claude', 'codex');
  expect([fallback.handleOutcome(usageLimit), fallback.currentAgent]).toEqual([undefined, 'codex']);
  expect([fallback.handleOutcome({ kind: 'usage-limit' }), fallback.currentAgent]).toEqual([usageLimit, 'claude']);
  const resumedFallback = new AgentSelector('claude', 'codex', 'codex');
  expect([
    resumedFallback.handleOutcome(refusal),
    resumedFallback.currentAgent,
    resumedFallback.handleOutcome(refusal),
  ]).toEqual([undefined, 'claude', refusal]);
  expect(new AgentSelector('claude').handleOutcome(usageLimit)).toBe(usageLimit);
});

test('a model override on resume applies only to the agent that was active', () => {
  const run = { model: 'gpt-x', modelAgent: 'codex' };
  expect([{ name: 'codex', model: 'strong' }, { model: 'opus' }].map((agent) => chooseModel({ run }, agent))).toEqual([
    'gpt-x',
    'opus',
  ]);
});

test('sets agent settings by nested key, and doctor reports how to install a missing agent', async () => {
  const fixture = await createEngineFixture({
    env: ({ PATH }) => ({
      PATH: PATH.split(':')
        .filter((directory) => /^\/usr\/bin|node_modules/.test(directory))
        .join(':'),
    }),
  });
  const runConfigCommand = async (...args) => (await fixture.reins(['config', ...args], { all: true })).all;
  await runConfigCommand('set', 'agents.codex.prices.gpt-6.2-sol', '1.25/10');
  expect(await runConfigCommand('get', 'agents')).toMatch(/^agents.codex.prices.gpt-6.2-sol +1.25\/10/);
  expect(await runConfigCommand('set', 'agents.codex.price', '1,25')).toContain('input/output');
  expect(await runConfigCommand('set', 'agents.codex.prise', '1/2')).toContain('There is no setting');
  await runConfigCommand('unset', 'agents.codex');
  expect((await fixture.api.settings.get()).agents).toEqual({});
  expect(await fixture.api.doctor()).toContainEqual({
    name: 'Gemini',
    ok: true,
    detail: expect.stringContaining('npm install --global @google/gemini-cli'),
  });
});
