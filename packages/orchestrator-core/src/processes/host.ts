import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { defer } from '../common/disposable.ts';
import { getErrorCode } from '../common/errors.ts';
import { listNames } from '../common/paths.ts';
import { tryLockFile } from './file-lock.ts';

/**
 * A process that runs the engine. Its liveness is an exclusive file lock, which the OS releases when it exits. Unlike a
 * heartbeat, this is unaffected by system sleep or high load.
 */
export interface Host {
  id: string;
  release(): void;
}

const getHostsDirectory = (dataDirectory: string) => join(dataDirectory, 'hosts');

export function acquireHostLock(dataDirectory: string): Host {
  const id = randomBytes(8).toString('hex');
  const file = join(getHostsDirectory(dataDirectory), id);
  mkdirSync(getHostsDirectory(dataDirectory), { recursive: true });
  // Another process may be probing the new lock file concurrently.
  const lock = tryLockFile(file, 5000);
  if (!lock) throw new Error(`Can't lock ${file}`);
  return {
    id,
    release() {
      lock[Symbol.dispose]();
      removeHostFiles(dataDirectory, id);
    },
  };
}

export function isHostAlive(dataDirectory: string, id: string): boolean {
  try {
    const probe = new Sqlite(join(getHostsDirectory(dataDirectory), id), { readonly: true, timeout: 0 });
    using _connection = defer(() => probe.close());
    probe.pragma('user_version');
    return false;
  } catch (error) {
    return getErrorCode(error) === 'SQLITE_BUSY';
  }
}

/** Like `isHostAlive`, but returns true for the calling host `hostId` without probing its own lock. */
export const isSelfOrAlive = ({ dataDirectory, hostId }: { dataDirectory: string; hostId: string }, id?: string) =>
  id !== undefined && (id === hostId || isHostAlive(dataDirectory, id));

export const listLiveHosts = (dataDirectory: string) =>
  listNames(getHostsDirectory(dataDirectory)).filter((id) => isHostAlive(dataDirectory, id));

export const getHostSocketPath = (dataDirectory: string, id: string) =>
  join(getHostsDirectory(dataDirectory), `${id}.sock`);

export function removeHostFiles(dataDirectory: string, id: string) {
  for (const file of [getHostSocketPath(dataDirectory, id), join(getHostsDirectory(dataDirectory), id)])
    rmSync(file, { force: true });
}
