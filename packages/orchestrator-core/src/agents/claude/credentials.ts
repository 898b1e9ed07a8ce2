import { resolve } from 'node:path';
import { pickVariables } from '../../processes/environment.ts';
import { getRestorePathCommand } from '../../processes/git-rules.ts';
import { getSourceCommand } from '../credentials.ts';
import type { LaunchOptions } from '../driver.ts';

/** The environment variables that authenticate Claude Code's model calls and have no other use. */
export const CLAUDE_CREDENTIALS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_AWS_API_KEY',
  'ANTHROPIC_CUSTOM_HEADERS',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN_FILE',
  'AWS_BEARER_TOKEN_BEDROCK',
  'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
];

/**
 * Claude Code's own credentials, and a script that it sources before each command to unset all the withheld ones. The
 * script first sources the phase's own CLAUDE_ENV_FILE.
 */
export function getCredentialVariables({ withheldCredentials, env, cwd }: LaunchOptions): NodeJS.ProcessEnv {
  if (!withheldCredentials) return {};
  const lines = [
    getSourceCommand(env.CLAUDE_ENV_FILE && resolve(cwd, env.CLAUDE_ENV_FILE)),
    getRestorePathCommand(env),
    ...withheldCredentials.names.map((name) => `unset ${name}`),
  ];
  return {
    ...pickVariables(withheldCredentials.values, CLAUDE_CREDENTIALS),
    CLAUDE_ENV_FILE: withheldCredentials.writeScript(`${lines.filter(Boolean).join('\n')}\n`, 'env.sh'),
  };
}
