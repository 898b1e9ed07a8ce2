import { basename } from 'node:path';
import { quoteShellArgument } from '@reins/shared-types';
import { z } from 'zod';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import { getRestorePathCommand } from '../../processes/git-rules.ts';
import { getSourceCommand, type WithheldCredentials } from '../credentials.ts';

/** Returns the variables that make an agent hide credentials from its commands. `env` may have the user's values. */
export type HideCredentials = (withheldCredentials: WithheldCredentials, env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;

const parseObject = (text = '{}') => z.looseObject({}).safeParse(tryOrUndefined(() => JSON.parse(text))).data;

/** Sets each variable to the empty string. An `exclude` list would replace the one in the user's config. */
export const hideFromCodexCommands: HideCredentials = ({ names, writeScript }, env) => {
  const config = parseObject(env.CODEX_CONFIG);
  // Codex's shell reads the user's startup files, which may reorder PATH. The condition leaves bash scripts alone.
  const restorePath = getRestorePathCommand(env);
  const source = `${getSourceCommand(env.BASH_ENV)}\n[ -z "\${BASH_EXECUTION_STRING-}" ] || ${restorePath}\n`;
  // In Codex's sandbox, a top-level bash takes its stdin for a network connection, and then ignores BASH_ENV.
  const shellVariables = restorePath ? { BASH_ENV: writeScript(source, 'env.sh'), SHLVL: '2' } : {};
  const variables = [...names.map((name) => [name, '']), ...Object.entries(shellVariables)];
  const overrides = Object.fromEntries(
    variables.map(([name, value]) => [`shell_environment_policy.set.${name}`, value]),
  );
  // Codex reports an invalid config itself.
  return config ? { CODEX_CONFIG: JSON.stringify({ ...config, ...overrides }) } : {};
};

/**
 * Gemini CLI runs each command with `bash -c` and GEMINI_CLI set, which distinguishes a command from a script that
 * launches the agent. Its own redaction setting would also remove the project's tokens.
 */
export const hideFromGeminiCommands: HideCredentials = ({ names, writeScript }, { BASH_ENV: userScript }) => {
  const lines = [
    getSourceCommand(userScript),
    // Only in the command's first shell, so that a value which the command exports itself reaches its scripts.
    `if [ -n "\${GEMINI_CLI-}" ]; then unset BASH_ENV ${names.join(' ')}; ${userScript ? `export BASH_ENV=${quoteShellArgument(userScript)};` : ''} fi`,
  ];
  return { BASH_ENV: writeScript(`${lines.join('\n')}\n`, 'env.sh') };
};

/** Replaces SHELL with a wrapper. It has the shell's file name, because OpenCode chooses the arguments by that. */
export const hideFromOpenCodeCommands: HideCredentials = ({ names, writeScript }, { SHELL: userShell = '' }) => {
  if (process.platform === 'win32') return {};
  const shell = /\/(ba|z|k|da)?sh$/.test(userShell) ? userShell : 'bash';
  const source = `#!/bin/sh\nunset ${names.join(' ')}\nSHELL=${quoteShellArgument(userShell || shell)} exec ${quoteShellArgument(shell)} "$@"\n`;
  return { SHELL: writeScript(source, basename(shell)) };
};
