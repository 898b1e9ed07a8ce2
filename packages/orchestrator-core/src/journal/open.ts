import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pRetry from 'p-retry';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import { defer } from '../common/disposable.ts';
import { getErrorCode, ReinsError } from '../common/errors.ts';
import { listLiveHosts } from '../processes/host.ts';
import { applyMigrations, type Migration, migrations } from './migrations.ts';
import { formatStorageError, LOCK_TIMEOUT_MS } from './storage-errors.ts';

const OLDER_HOSTS_TIMEOUT_MS = 10_000;

/** Opens the database and applies any pending `migrationScripts`. */
export async function openDatabase(
  dataDirectory: string,
  migrationScripts = migrations,
  timeoutMs = OLDER_HOSTS_TIMEOUT_MS,
) {
  const file = join(dataDirectory, 'reins.db');
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(file, { timeout: LOCK_TIMEOUT_MS });
    if (getSchemaVersion(db) > migrationScripts.length)
      throw new ReinsError(`${file} was written by a newer Reins and is left untouched. Update Reins to open it.`);
    await enableWalMode(db);
    const deadline = getMonotonicTime() + timeoutMs;
    while (getSchemaVersion(db) < migrationScripts.length) {
      if (getSchemaVersion(db) === 0 || listLiveHosts(dataDirectory).length === 0) migrate(db, file, migrationScripts);
      else if (getMonotonicTime() < deadline) await sleep(100);
      else
        throw new ReinsError(`${file} needs an upgrade, but an older Reins is using it. Quit that one and try again.`);
    }
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof ReinsError) throw error;
    throw new ReinsError(`${formatStorageError(file, error, "Can't open")}, or set REINS_HOME to another directory.`);
  }
}

export const createInMemoryDatabase = () => applyMigrations(new Sqlite(':memory:'), migrations);

const getSchemaVersion = (db: Sqlite.Database) => Number(db.pragma('user_version', { simple: true }));

/** Retries, because the busy timeout does not apply to this pragma, and two processes can race on first start. */
const enableWalMode = (db: Sqlite.Database) =>
  pRetry(() => db.pragma('journal_mode = WAL'), {
    retries: 50,
    minTimeout: 20,
    factor: 1,
    shouldRetry: ({ error }) => getErrorCode(error) === 'SQLITE_BUSY',
  });

function migrate(db: Sqlite.Database, file: string, migrationScripts: Migration[]) {
  db.transaction(() => {
    const currentVersion = getSchemaVersion(db);
    if (currentVersion >= migrationScripts.length) return;
    if (currentVersion > 0) backUpDatabase(file, `${file}.v${currentVersion}.backup`);
    applyMigrations(db, migrationScripts.slice(currentVersion));
    db.pragma(`user_version = ${migrationScripts.length}`);
  }).immediate();
}

/**
 * Copies the database through a second connection. The first holds the write lock meanwhile, so no write can come
 * between the backup and the migration.
 */
function backUpDatabase(file: string, backupPath: string) {
  if (existsSync(backupPath)) rmSync(backupPath);
  const connection = new Sqlite(file);
  using _connection = defer(() => connection.close());
  connection.prepare('VACUUM INTO ?').run(backupPath);
}
