import { createHash } from 'node:crypto';
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  type Stats,
  utimesSync,
} from 'node:fs';
import { chmod, copyFile, cp, lstat, mkdir, readdir, readlink, rename, rm, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemTime } from '../common/clock.ts';
import { defer } from '../common/disposable.ts';
import { getErrorCode } from '../common/errors.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { type Checkout, readGitLines } from '../git/git.ts';

/** File system helpers for git-style paths: relative to a checkout's root, with forward slashes. */

/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
export const listPathPrefixes = (file: string) =>
  file
    .split('/')
    .filter(Boolean)
    .map((_, index, segments) => segments.slice(0, index + 1).join('/'));

/**
 * Walks the path segments of `file` without following symbolic links. Stops at the first segment that is missing or is
 * not a directory.
 */
export function walkToPath(root: string, file: string): { path: string; stats?: Stats } {
  for (const path of listPathPrefixes(file)) {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (path === file || !stats?.isDirectory()) return { path, stats };
  }
  return { path: file, stats: lstatSync(join(root, file), { throwIfNoEntry: false }) };
}

export function getFileStats(root: string, file: string): Stats | undefined {
  const { path, stats } = walkToPath(root, file);
  return path === file ? stats : undefined;
}

export const isEmptyDirectory = (directory: string) =>
  !lstatSync(directory, { throwIfNoEntry: false })?.isDirectory() || readdirSync(directory).length === 0;

/** Lists all non-directory entries under `directory`. */
export const listFilesRecursively = (root: string, directory: string): string[] =>
  readdirSync(join(root, directory), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFilesRecursively(root, `${directory}/${entry.name}`) : `${directory}/${entry.name}`,
  );

/**
 * The files and symbolic links at or under `paths`, without following links. A directory for which `isPruned` is true
 * is returned instead of its contents.
 */
export async function walkFiles(root: string, paths: string[], isPruned: (directory: string) => boolean) {
  const files = new Map<string, Stats>();
  async function visitPath(path: string, stats: Stats | undefined) {
    if (stats?.isDirectory() && !(path && isPruned(path))) {
      const names = await readdir(join(root, path)).catch(() => []);
      const children = names.map((name) => (path ? `${path}/${name}` : name));
      await Promise.all(
        children.map(async (child) => visitPath(child, await lstat(join(root, child)).catch(() => undefined))),
      );
    } else if (stats?.isFile() || stats?.isSymbolicLink() || stats?.isDirectory()) files.set(path, stats);
  }
  for (const path of new Set(paths)) {
    const stats = tryOrUndefined(() => getFileStats(root, path));
    await visitPath(path, stats);
  }
  return files;
}

/** Changes when a file is written or replaced. A directory has one version for as long as it exists. */
export const getFileVersion = (stats: Stats) =>
  stats.isDirectory() ? 'directory' : `${stats.size} ${stats.mtimeMs} ${stats.mode} ${stats.ino}`;

/** For a missing `file`, returns the change time of the nearest existing ancestor, which is an upper bound. */
export function getChangeTime(root: string, file: string): number {
  const { path, stats } = walkToPath(root, file);
  return (stats ?? lstatSync(dirname(join(root, path)))).ctimeMs;
}

/** The chunks share one buffer, because the file may exceed the maximum size of a buffer or a string. */
export function* readChunks(path: string): Generator<Buffer> {
  const [descriptor, buffer] = [openSync(path, 'r'), Buffer.allocUnsafe(1 << 20)];
  using _file = defer(() => closeSync(descriptor));
  for (let bytesRead = readSync(descriptor, buffer); bytesRead > 0; bytesRead = readSync(descriptor, buffer))
    yield buffer.subarray(0, bytesRead);
}

export function digestFile(path: string): string {
  const hash = createHash('sha256');
  for (const chunk of readChunks(path)) hash.update(chunk);
  return hash.digest('base64url');
}

export function hasSameContent(path: string, otherPath: string): boolean {
  const getContent = (filePath: string) =>
    lstatSync(filePath).isSymbolicLink() ? readlinkSync(filePath) : digestFile(filePath);
  const compareFiles = () =>
    lstatSync(path).size === lstatSync(otherPath).size && getContent(path) === getContent(otherPath);
  return tryOrUndefined(compareFiles) ?? false;
}

/** Copies one file or symbolic link, as a copy-on-write clone where supported, and replaces `destinationPath`. */
export async function cloneFile(sourcePath: string, destinationPath: string) {
  const stats = await lstat(sourcePath);
  await mkdir(dirname(destinationPath), { recursive: true });
  await rm(destinationPath, { force: true });
  await (stats.isSymbolicLink()
    ? symlink(await readlink(sourcePath), destinationPath)
    : copyFile(sourcePath, destinationPath, constants.COPYFILE_FICLONE));
}

const HASH_CHUNK_SIZE = 100;

/** Computes the git object ids of `files` without storing them. */
export async function hashFiles(checkout: Checkout, files: string[]): Promise<Map<string, string | undefined>> {
  const objectIds: string[] = [];
  for (let offset = 0; offset < files.length; offset += HASH_CHUNK_SIZE) {
    const chunk = files.slice(offset, offset + HASH_CHUNK_SIZE);
    objectIds.push(...(await readGitLines(checkout, ['hash-object', '--', ...chunk])));
  }
  return new Map(files.map((file, index) => [file, objectIds[index]]));
}

/** Sets the modification time of `path` to the system time, and returns that timestamp. */
export function touchPath(path: string): number {
  const now = new Date(getSystemTime());
  utimesSync(path, now, now);
  return now.getTime();
}

export const copyPath = (sourcePath: string, destinationPath: string) =>
  cp(sourcePath, destinationPath, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });

/** Moves a file or a directory. Within one file system this is atomic and needs no free space. */
export async function movePath(sourcePath: string, destinationPath: string) {
  await mkdir(dirname(destinationPath), { recursive: true });
  try {
    await rename(sourcePath, destinationPath);
  } catch (error) {
    if (getErrorCode(error) !== 'EXDEV') throw error;
    await copyPath(sourcePath, destinationPath);
    await removeDirectory(sourcePath);
  }
}

/** Also deletes read-only directories, as in Go's module cache. Symbolic links are removed, never followed. */
export async function removeDirectory(directory: string) {
  const removeRecursively = () => rm(directory, { recursive: true, force: true, maxRetries: 2 });
  await removeRecursively().catch(() => makeWritable(directory).then(removeRecursively));
}

async function makeWritable(directory: string) {
  // The first attempt may still be deleting entries.
  await chmod(directory, 0o700).catch(() => {});
  for (const entry of await readdir(directory, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory()) await makeWritable(join(directory, entry.name));
}

export async function getTotalBytes(path: string): Promise<number> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  let totalBytes = 0;
  for (const name of await readdir(path).catch(() => [])) totalBytes += await getTotalBytes(join(path, name));
  return totalBytes;
}

/** Returns the directory of installed packages that contains `file`, if any. */
export const findPackagesDirectory = (file: string) => /^(.*?\/)??(node_modules|\.?venv|vendor)(?=\/)/s.exec(file)?.[0];
