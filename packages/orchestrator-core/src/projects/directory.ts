import { realpathSync, statSync } from 'node:fs';
import { ReinsError } from '../common/errors.ts';
import { findCheckoutAt } from '../git/git-directory.ts';
import { getCurrentBranch } from '../git/refs.ts';

export function resolveProjectDirectory(directory: string): string {
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (!stats) throw new ReinsError(`The directory ${directory} doesn't exist. Check the path.`);
  if (!stats.isDirectory()) throw new ReinsError(`${directory} is a file. Give the project's directory.`);
  return realpathSync.native(directory);
}

/** Returns the current feature as spec-kit determines it: `SPECIFY_FEATURE`, or else the current branch. */
export async function getCurrentFeature(root: string | undefined, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (env.SPECIFY_FEATURE) return env.SPECIFY_FEATURE;
  const checkout = root && findCheckoutAt(root);
  return checkout ? getCurrentBranch(checkout) : undefined;
}
