import type { Capabilities, ModelTier } from '@reins/shared-types';
import {
  type HideCredentials,
  hideFromCodexCommands,
  hideFromGeminiCommands,
  hideFromOpenCodeCommands,
} from './credentials.ts';

/** The agent-specific properties of an ACP agent. The conformance suite verifies them. */
export interface Profile {
  name: string;
  command: string;
  install?: string;
  loginInstructions: string;
  capabilities: Capabilities;
  env?: Record<string, string>;
  /** The environment variables that contain its model credentials, in addition to Claude Code's. */
  credentialNames: string[];
  hideCredentials?: HideCredentials;
  configNames: string[];
  /** The project files that the agent reads, besides its settings. */
  instructionFiles: string[];
  /** If false, a permission request for a command means that the agent's own rules require user approval. */
  asksBeforeCommands: boolean;
  /** Model name patterns by tier. Used only if the user's default model matches one of them. */
  tiers?: Record<ModelTier, RegExp>;
  /** Whether the token counts reported at the end of a turn cover the whole turn. */
  countsWholeTurn: boolean;
  /** Whether cancellation discards even the task. The process is then killed instead, which loses no history. */
  discardsCancelledTurn?: boolean;
  /**
   * Whether the agent reports usage once a reply's tool calls have returned. A command left running is never reported
   * as completed.
   */
  usageEndsReply?: boolean;
  /** Matches thought chunks that are actually retry notices. */
  retryNotice?: RegExp;
}

const DEFAULT_PROFILE: Omit<Profile, 'name' | 'command'> = {
  loginInstructions: 'Sign in to it',
  capabilities: {
    cost: 'if reported',
    steering: false,
    interceptsEdits: false,
    tellsOfRetries: false,
    commands: false,
    honours: [],
  },
  credentialNames: [],
  configNames: [],
  instructionFiles: ['AGENTS.md'],
  asksBeforeCommands: true,
  countsWholeTurn: true,
};

const OPENAI_CREDENTIALS = ['OPENAI_API_KEY', 'AZURE_OPENAI_API_KEY'];
const GEMINI_CREDENTIALS = ['GEMINI_API_KEY', 'GOOGLE_API_KEY'];

const BUILT_IN_PROFILES: Profile[] = [
  {
    ...DEFAULT_PROFILE,
    name: 'codex',
    command: 'codex-acp',
    install: 'npm install --global @agentclientprotocol/codex-acp',
    loginInstructions: 'Sign in with `codex login`, or set OPENAI_API_KEY',
    capabilities: { ...DEFAULT_PROFILE.capabilities, cost: 'never', steering: true, honours: ['effort'] },
    // In its default mode a model, not the user, approves actions outside its sandbox.
    env: { NO_BROWSER: '1', INITIAL_AGENT_MODE: 'workspace-write' },
    usageEndsReply: true,
    credentialNames: [...OPENAI_CREDENTIALS, 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'],
    hideCredentials: hideFromCodexCommands,
    configNames: ['.codex'],
    instructionFiles: ['AGENTS.md', 'AGENTS.override.md'],
    asksBeforeCommands: false,
    tiers: { strong: /-astra$/, standard: /-sol$/, fast: /-luna$/ },
  },
  {
    ...DEFAULT_PROFILE,
    name: 'gemini',
    command: 'gemini --acp',
    install: 'npm install --global @google/gemini-cli',
    loginInstructions: 'Sign in by running `gemini`, or set GEMINI_API_KEY',
    capabilities: { ...DEFAULT_PROFILE.capabilities, cost: 'never', interceptsEdits: true },
    // A worktree is a new, untrusted directory, in which Gemini CLI would start no MCP server. The user has already
    // trusted the project.
    env: { GEMINI_CLI_TRUST_WORKSPACE: 'true', GEMINI_CLI_NO_RELAUNCH: 'true', NO_BROWSER: 'true' },
    credentialNames: GEMINI_CREDENTIALS,
    hideCredentials: hideFromGeminiCommands,
    configNames: ['.gemini'],
    instructionFiles: ['GEMINI.md'],
    tiers: { strong: /-pro\b/, standard: /^auto/, fast: /-flash\b(?!-lite)/ },
    discardsCancelledTurn: true,
    retryNotice: /^\s*\[Retry \d+\/\d+\]/,
  },
  {
    ...DEFAULT_PROFILE,
    name: 'opencode',
    command: 'opencode acp',
    install: 'npm install --global opencode-ai',
    loginInstructions: 'Sign in with `opencode auth login`',
    capabilities: { ...DEFAULT_PROFILE.capabilities, cost: 'per turn', interceptsEdits: true, honours: ['effort'] },
    env: { OPENCODE_PERMISSION: '{"edit":"ask"}' },
    credentialNames: [
      ...OPENAI_CREDENTIALS,
      ...GEMINI_CREDENTIALS,
      'GOOGLE_GENERATIVE_AI_API_KEY',
      'OPENCODE_API_KEY',
      'OPENROUTER_API_KEY',
    ],
    hideCredentials: hideFromOpenCodeCommands,
    configNames: ['.opencode', 'opencode.json', 'opencode.jsonc'],
    asksBeforeCommands: false,
    tiers: { strong: /claude-opus/, standard: /claude-sonnet/, fast: /claude-haiku/ },
    countsWholeTurn: false,
  },
];

export const PROFILES = new Map(BUILT_IN_PROFILES.map((profile) => [profile.name, profile]));

/** Returns the profile of the agent `name`. `command` is the user's override from the settings. */
export function getAgentProfile(name: string, command?: string): Profile {
  const builtInProfile = PROFILES.get(name);
  return command || !builtInProfile
    ? { ...DEFAULT_PROFILE, ...builtInProfile, name, command: command ?? '', install: undefined }
    : builtInProfile;
}
