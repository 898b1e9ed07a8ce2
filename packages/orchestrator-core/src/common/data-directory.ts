import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** Returns the data directory of Reins. It has its own module because the app needs it before the engine has loaded. */
export const getDataDirectory = (env: NodeJS.ProcessEnv) => env.REINS_HOME || envPaths('reins', { suffix: '' }).data;

/**
 * Returns the root directory for new worktrees. The standard data directories have a space or a dot directory in their
 * paths, which breaks many scripts and tools.
 */
export const getWorktreeRoot = (env: NodeJS.ProcessEnv, dataDirectory: string) =>
  env.REINS_HOME ? dataDirectory : join(realpathSync.native(homedir()), 'reins-work');
