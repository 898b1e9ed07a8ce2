import { relative, resolve } from 'node:path';
import type { Options } from '@anthropic-ai/claude-agent-sdk';
import { joinParagraphs, parseDuration } from '@reins/shared-types';
import { findCheckoutAt, getCommonDir } from '../../git/git-directory.ts';
import type { LaunchOptions, ProcessRequest } from '../driver.ts';
import { readLocalServers } from './local-servers.ts';
import { getAllowedShells, getAvailableTools, getPatternRules } from './tools.ts';

/**
 * Builds the environment of a Claude Code session. Four retries cover a few seconds of API errors, also in a subagent,
 * which ends when they are exhausted. Reins handles longer delays itself, so that the user can see and cancel them.
 */
export const buildSessionEnvironment = ({ env, settings }: LaunchOptions) => ({
  CLAUDE_CODE_MAX_RETRIES: '4',
  CLAUDE_BYTE_STREAM_IDLE_TIMEOUT_MS: String(parseDuration(settings.silenceTimeout)),
  ...env,
  // A background task would trigger model calls after a pause, and outlive the result.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
  // Memory files are stored outside the project, and work that may be discarded should not create any.
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
});

/** The system config is not redirected to a file of the run, and on Windows neither is the global one. */
const GLOBAL_CONFIG_RULES = ['global', 'system'].map((scope) => `Bash(git config --${scope} *.* *)`);

export function buildSessionOptions(
  request: ProcessRequest,
  instructions: string,
  { env, cwd }: LaunchOptions,
): Options {
  const { sessionId, shouldResume, agent, model, checkout } = request;
  const { servers = {}, disabledNames = [] } = checkout ? readLocalServers(env, checkout.root) : {};
  const worktree = checkout && findCheckoutAt(resolve(cwd, relative(checkout.project, checkout.root)));
  return {
    ...(shouldResume ? { resume: sessionId } : { sessionId }),
    model,
    effort: agent.effort,
    systemPrompt: {
      type: 'preset',
      preset: 'claude_code',
      append: joinParagraphs(agent.hat?.prompt, instructions) || undefined,
    },
    includePartialMessages: true,
    forwardSubagentText: true,
    permissionMode: 'default',
    tools: getAvailableTools(agent),
    allowedTools: getPatternRules(agent),
    // Shells are allowed by a rule, because Claude Code checks variables for a dangerous command only when it would
    // otherwise run it without prompting.
    settings: {
      permissions: { allow: getAllowedShells(agent), deny: GLOBAL_CONFIG_RULES },
      deniedMcpServers: disabledNames.filter((name) => !agent.mcpServers?.[name]).map((serverName) => ({ serverName })),
    },
    mcpServers: { ...servers, ...agent.mcpServers },
    outputFormat: agent.output && { type: 'json_schema', schema: agent.output },
    sandbox: agent.sandbox
      ? {
          enabled: true,
          failIfUnavailable: true,
          allowUnsandboxedCommands: false,
          autoAllowBashIfSandboxed: false,
          filesystem: { allowWrite: worktree ? [getCommonDir(worktree)] : [] },
          // On macOS, a development server can't start without this.
          network: { allowLocalBinding: true },
        }
      : undefined,
  };
}
