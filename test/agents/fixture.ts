import { networkInterfaces } from 'node:os';
import { delimiter } from 'node:path';
import { onTestFinished } from 'vitest';
import { createEngineFixture } from '../engine.ts';
import { writeFiles } from '../fixture.ts';
import { callTool } from '../script.ts';
import { startNonClaudeModelServer } from './models.ts';

if (Object.keys(networkInterfaces()).join() !== 'lo' || !process.env.AGENTS)
  throw new Error('These tests require AGENTS and a network with only loopback. Run them with: npm run test:agents');

export const ACP_AGENTS = process.env.AGENTS.split(',');

/** Agent-independent tool calls, which `TOOL_CALLS_BY_AGENT` translates for each agent. */
export const callShellTool = (command) => ({ tool: ['shell', command] });
export const callCreateTool = (path, content = 'new') => ({ tool: ['create', path, content] });
export const callSubmitTool = (value) => ({ tool: ['submit', value] });

const TOOL_CALLS_BY_AGENT = {
  claude: {
    shell: (command) => callTool('Bash', { command }),
    create: (file_path, content) => callTool('Write', { file_path, content: `${content}\n` }),
    submit: (value) => callTool('StructuredOutput', value),
  },
  codex: {
    shell: (cmd) =>
      callTool('functions.exec', `text(await tools.exec_command(${JSON.stringify({ cmd, yield_time_ms: 30_000 })}))`),
    create: (path, content) =>
      callTool(
        'functions.exec',
        `text(await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch`)}))`,
      ),
    submit: (value) =>
      callTool('functions.exec', `text(await tools.mcp__result__submit_result(${JSON.stringify(value)}))`),
  },
  gemini: {
    shell: (command) => callTool('run_shell_command', { command }),
    create: (file_path, content) => callTool('write_file', { file_path, content: `${content}\n` }),
    submit: (value) => callTool('mcp_result_submit_result', value),
  },
  opencode: {
    shell: (command) => callTool('bash', { command, description: 'A command' }),
    create: (filePath, content) => callTool('write', { filePath, content: `${content}\n` }),
    submit: (value) => callTool('result_submit_result', value),
  },
};

/** Returns undefined for an auxiliary request, such as title generation. */
function detectAgent({ tools, model }) {
  if (tools.includes('Bash')) return 'claude';
  if (tools.includes('bash')) return 'opencode';
  if (tools.includes('run_shell_command')) return 'gemini';
  return model.startsWith('gpt') && tools.length >= 5 ? 'codex' : undefined;
}

/**
 * Creates a fixture in which every agent can reach only the scripted model. `script` receives the requesting `agent`.
 */
export async function createAgentFixture({ script, env, ...options }) {
  const requests = [];
  async function handleRequest(conversation) {
    const agent = detectAgent(conversation);
    if (!agent) return { text: 'A title' };
    requests.push(Object.assign(conversation, { agent }));
    const { tool, ...reply } = await fixture.agentScript(conversation);
    return tool ? { ...reply, ...TOOL_CALLS_BY_AGENT[agent][tool[0]](...tool.slice(1)) } : reply;
  }
  const modelServer = await startNonClaudeModelServer(handleRequest);
  onTestFinished(modelServer.close);
  const fixture = await createEngineFixture({
    ...options,
    script: handleRequest,
    env: ({ ANTHROPIC_BASE_URL, PATH }) => ({
      PATH: [process.env.AGENTS_PATH, PATH].join(delimiter),
      OPENAI_API_KEY: 'dummy',
      GEMINI_API_KEY: 'dummy',
      GOOGLE_GEMINI_BASE_URL: modelServer.url,
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'anthropic/claude-sonnet-5-5',
        // Otherwise OpenCode falls back to its own hosted model when it no longer offers `model`.
        enabled_providers: ['anthropic'],
        provider: { anthropic: { options: { baseURL: `${ANTHROPIC_BASE_URL}/v1` } } },
      }),
      ...env,
    }),
  });
  writeFiles(fixture.env.HOME, {
    '.codex/config.toml': `model_provider = "scripted"\n[model_providers.scripted]\nname = "scripted"\nbase_url = "${modelServer.url}/v1"\nenv_key = "OPENAI_API_KEY"\nwire_api = "responses"\nrequest_max_retries = 0\nstream_max_retries = 1\n`,
    '.gemini/settings.json': JSON.stringify({
      model: { name: 'gemini-2.5-pro' },
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    }),
  });
  const agents = await fixture.api.agents();
  return Object.assign(fixture, {
    agentScript: script,
    requests,
    getCapabilities: (agent) => agents.find(({ name }) => name === agent).capabilities,
  });
}
