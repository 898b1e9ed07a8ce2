import { ReinsError } from '../../common/errors.ts';

export interface MergeOptions {
  message: string;
  squash: boolean;
  /** The commit with the uncommitted changes that the run started with. A file that matches it is safe to replace. */
  includedCommit?: string;
  signal: AbortSignal;
}

export const createNotMergedError = (reason: string) => new ReinsError(`Nothing was merged: ${reason}`, 'conflict');

export const MERGE_REFLOG_ACTION = 'reins merge';
