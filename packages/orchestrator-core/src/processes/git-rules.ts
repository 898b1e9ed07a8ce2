import { basename, delimiter } from 'node:path';
import { quoteShellArgument } from '@reins/shared-types';

/**
 * A run's git rules reach its processes as `include.path` entries in GIT_CONFIG_PARAMETERS, the variable behind
 * `git -c`. GIT_CONFIG_COUNT would need GIT_CONFIG_KEY_<n>, which tools that filter credentials by name remove.
 */

export const GIT_RULES_DIRECTORY = 'reins-git-rules';

const RULE_ENTRY_PATTERN = new RegExp(`'include\\.path'='(?:[^']|'\\\\'')*${GIT_RULES_DIRECTORY}[\\\\/]\\w+' ?`, 'g');

const isWrapperDirectory = (directory: string) => basename(directory) === GIT_RULES_DIRECTORY;

/** Returns `env` without a run's git rules, git wrapper and global config. Other entries of their variables stay. */
export function withoutGitRules(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { GIT_CONFIG_PARAMETERS = '', REINS_GIT_CONFIG_FILES, REINS_ORIGINAL_GIT_CONFIG_GLOBAL, ...result } = env;
  const parameters = GIT_CONFIG_PARAMETERS.replace(RULE_ENTRY_PATTERN, '').trim();
  if (parameters) result.GIT_CONFIG_PARAMETERS = parameters;
  if (result.GIT_CONFIG_GLOBAL?.endsWith(`/${GIT_RULES_DIRECTORY}/global`)) {
    if (REINS_ORIGINAL_GIT_CONFIG_GLOBAL) result.GIT_CONFIG_GLOBAL = REINS_ORIGINAL_GIT_CONFIG_GLOBAL;
    else delete result.GIT_CONFIG_GLOBAL;
  }
  const directories = result.PATH?.split(delimiter);
  if (directories) result.PATH = directories.filter((directory) => !isWrapperDirectory(directory)).join(delimiter);
  return result;
}

/** The value of GIT_CONFIG_PARAMETERS that adds the rules in `files` to `env`. */
export const formatGitRules = ({ GIT_CONFIG_PARAMETERS = '' }: NodeJS.ProcessEnv, files: string[]) =>
  [GIT_CONFIG_PARAMETERS, ...files.map((file) => `'include.path'=${quoteShellArgument(file)}`)].join(' ').trim();

/** A shell command that puts the git wrapper of `env` first on PATH again, after the shell's startup files have run. */
export function getRestorePathCommand({ PATH = '' }: NodeJS.ProcessEnv): string {
  const directory = PATH.split(delimiter).find(isWrapperDirectory);
  return directory ? `export PATH=${quoteShellArgument(directory)}:"$PATH"` : '';
}
