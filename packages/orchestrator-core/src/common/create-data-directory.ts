import { chmodSync, mkdirSync, realpathSync } from 'node:fs';
import { getErrorMessage } from '@reins/shared-types';
import { ReinsError } from './errors.ts';

/** Creates the data directory with mode 0700, because it contains transcripts, worktrees and copied secrets. */
export function createDataDirectory(directory: string): string {
  try {
    mkdirSync(directory, { recursive: true });
    chmodSync(directory, 0o700);
    return realpathSync.native(directory);
  } catch (error) {
    throw new ReinsError(
      `Reins can't use its data directory: ${getErrorMessage(error)}. Set REINS_HOME to a directory that you own.`,
    );
  }
}
