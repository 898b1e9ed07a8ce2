import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defer } from '../common/disposable.ts';
import { getErrorCode } from '../common/errors.ts';
import type { Checkout } from './git.ts';

/** A copy of a git index. Its cached file times let git skip the files that are unchanged. */
export interface IndexSnapshot {
  content: Buffer;
  /** Git compares the index's mtime with the files' mtimes to detect an edit made within the same timestamp. */
  writtenAt: Date;
}

export function readIndex(file: string): IndexSnapshot | undefined {
  try {
    const descriptor = openSync(file, 'r');
    using _file = defer(() => closeSync(descriptor));
    return { writtenAt: new Date(Math.floor(fstatSync(descriptor).mtimeMs)), content: readFileSync(descriptor) };
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export const readCheckoutIndex = ({ gitDir }: Checkout) => readIndex(join(gitDir, 'index'));

/** Returns a value that changes whenever git writes the index. */
export function getIndexVersion({ gitDir }: Checkout): string {
  const stats = statSync(join(gitDir, 'index'), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
}

function writeIndex(file: string, { content, writtenAt }: IndexSnapshot) {
  writeFileSync(file, content, { flag: 'wx' });
  utimesSync(file, writtenAt, writtenAt);
}

/** Replaces the checkout's index with `index`, using git's `index.lock` protocol. */
export function replaceIndex({ gitDir }: Checkout, index: IndexSnapshot) {
  writeIndex(join(gitDir, 'index.lock'), index);
  renameSync(join(gitDir, 'index.lock'), join(gitDir, 'index'));
}

/** Runs `callback` with a temporary copy of `index`, so the checkout's index is not modified. */
export async function withScratchIndex<Result>(
  index: IndexSnapshot | undefined,
  callback: (env: { GIT_INDEX_FILE: string }) => Promise<Result>,
) {
  const scratchPath = join(tmpdir(), `reins-index-${randomUUID()}`);
  using _scratch = defer(() => rmSync(scratchPath, { force: true }));
  if (index) writeIndex(scratchPath, index);
  return await callback({ GIT_INDEX_FILE: scratchPath });
}
