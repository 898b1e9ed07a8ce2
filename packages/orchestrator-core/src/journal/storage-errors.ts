import { getErrorMessage } from '@reins/shared-types';
import Sqlite from 'better-sqlite3';
import { defer } from '../common/disposable.ts';
import { getErrorCode } from '../common/errors.ts';
import type { Store } from './store.ts';

/** How long a write waits for another process's lock. The wait blocks the event loop. */
export const LOCK_TIMEOUT_MS = 15_000;

const LOCKED_CODE_PATTERN = /^SQLITE_(BUSY|LOCKED)/;
const ADVICE_BY_ERROR_CODE: [code: RegExp, advice: string][] = [
  [LOCKED_CODE_PATTERN, 'Another program holds reins.db, such as a database browser or a backup. Close it'],
  [/^(SQLITE_FULL|ENOSPC)/, 'Free some disk space'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, 'Restore your write access to that directory and to reins.db'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'Restore reins.db from a backup, or move it away to start a new one'],
  [/^SQLITE_IOERR/, 'Check the disk, its free space and any limit on the size of files'],
];

export const isStorageError = (error: unknown) =>
  error instanceof Sqlite.SqliteError || getErrorCode(error) === 'ENOSPC';

export const isDatabaseLockedError = (error: unknown) => LOCKED_CODE_PATTERN.test(getErrorCode(error) ?? '');

/** Formats the cause and the remedy of `error`, without a trailing period. */
export function formatStorageError(file: string, error: unknown, prefix = "Reins can't write its journal in"): string {
  const code = getErrorCode(error) ?? '';
  const advice = ADVICE_BY_ERROR_CODE.find(([pattern]) => pattern.test(code))?.[1] ?? 'Run reins doctor';
  return `${prefix} ${file}: ${getErrorMessage(error)}. ${advice}`;
}

/** Database health checks. Each throws on failure. */
export const createHealthChecks = (store: Store) => ({
  /** Attempts a write, waiting at most `timeoutMs` for the lock. */
  requireWritable(timeoutMs: number) {
    store.db.pragma(`busy_timeout = ${timeoutMs}`);
    using _timeout = defer(() => store.db.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`));
    store.change("INSERT INTO changes VALUES (NULL, 'probe')");
  },
  requireIntact() {
    const checkResult = store.selectValue<string>("PRAGMA quick_check('events')");
    if (checkResult !== 'ok') throw new Sqlite.SqliteError(`it is damaged (${checkResult})`, 'SQLITE_CORRUPT');
  },
});
