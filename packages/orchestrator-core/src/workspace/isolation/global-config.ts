import { delimiter, join } from 'node:path';
import type { ConfigEntry } from '../../git/config-file.ts';

/**
 * GIT_CONFIG_GLOBAL redirects a run's `git config --global` to a file of the run, which includes the user's files. The
 * git wrapper removes the redirect from a command with a scratch HOME.
 */

/** The global config files that git reads with `env`, lowest precedence first. */
function listGlobalConfigFiles({ GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME, HOME }: NodeJS.ProcessEnv): string[] {
  if (GIT_CONFIG_GLOBAL) return [GIT_CONFIG_GLOBAL];
  return HOME ? [join(XDG_CONFIG_HOME || join(HOME, '.config'), 'git', 'config'), join(HOME, '.gitconfig')] : [];
}

/** The paths start with `~`, so that a git which bypasses the wrapper still reads the config of a scratch HOME. */
export const listGlobalIncludes = (hostEnv: NodeJS.ProcessEnv): ConfigEntry[] =>
  listGlobalConfigFiles({ ...hostEnv, HOME: '~' }).map((value) => ({ section: 'include', key: 'path', value }));

/** The variables that redirect the global config to `file`. There are none if `env` selects a file of its own. */
export function getRedirectVariables(env: NodeJS.ProcessEnv, hostEnv: NodeJS.ProcessEnv, file: string) {
  const userFiles = listGlobalConfigFiles(hostEnv);
  if (userFiles.length === 0 || env.GIT_CONFIG_GLOBAL !== hostEnv.GIT_CONFIG_GLOBAL) return {};
  return {
    GIT_CONFIG_GLOBAL: file,
    REINS_GIT_CONFIG_FILES: userFiles.join(delimiter),
    ...(env.GIT_CONFIG_GLOBAL && { REINS_ORIGINAL_GIT_CONFIG_GLOBAL: env.GIT_CONFIG_GLOBAL }),
  };
}
