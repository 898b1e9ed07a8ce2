import Sqlite from 'better-sqlite3';
import { defer } from '../common/disposable.ts';
import { getErrorCode } from '../common/errors.ts';

/**
 * Takes an exclusive lock on a file, which disposing the result releases. The system releases
 * it too when this process dies, so it is never stale. Node has no such lock, and SQLite does.
 */
export function tryLockFile(file: string, timeoutMs = 0): Disposable | undefined {
  const lock = new Sqlite(file, { timeout: timeoutMs });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return defer(() => lock.close());
  } catch (error) {
    lock.close();
    if (getErrorCode(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
