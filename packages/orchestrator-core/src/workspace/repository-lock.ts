import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import type { Checkout } from '../git/git.ts';
import { findCheckoutAt } from '../git/git-directory.ts';
import { tryLockFile } from '../processes/file-lock.ts';
import { rollBackAbandonedChange } from './merge/undo-log.ts';
import { getReinsDirectory } from './workspace-paths.ts';

const LOCK_TIMEOUT_MS = 300_000;

/**
 * Runs `operation` with an exclusive lock on the repository's checkout, across all Reins processes and data
 * directories. The lock file is in the repository, and the lock is released when its process exits.
 */
export async function withRepositoryLock<Result>(
  repository: Checkout,
  operation: () => Promise<Result>,
  { timeoutMs = LOCK_TIMEOUT_MS, signal }: { timeoutMs?: number; signal?: AbortSignal } = {},
): Promise<Result> {
  mkdirSync(getReinsDirectory(repository), { recursive: true });
  for (const deadline = getMonotonicTime() + timeoutMs; ; await sleep(20)) {
    if (signal?.aborted) throw new ReinsError('Reins is shutting down, and has changed nothing.', 'conflict');
    using lock = tryLockFile(join(getReinsDirectory(repository), 'lock'));
    if (lock) return await operation();
    if (getMonotonicTime() > deadline)
      throw new ReinsError(`Another Reins is changing ${repository.root}. Try again when it has finished.`, 'conflict');
  }
}

/** The watchdog calls this as soon as a host that was changing the checkout at `root` has exited. */
export async function rollBackAfterCrash(root: string) {
  const checkout = findCheckoutAt(root);
  if (checkout) await withRepositoryLock(checkout, () => rollBackAbandonedChange(checkout, 'at once'));
}
