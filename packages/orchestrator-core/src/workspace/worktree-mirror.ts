import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { link, mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pMap from 'p-map';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import {
  cloneFile,
  getFileStats,
  getFileVersion,
  movePath,
  removeDirectory,
  touchPath,
  walkFiles,
} from './file-system.ts';
import { isDependency } from './reproducible-paths.ts';
import { createScratchDirectory, type WorkspacePaths } from './workspace-paths.ts';

const MIN_POLL_INTERVAL_MS = 300;
const CONCURRENCY_OPTIONS = { concurrency: 16 };

/**
 * Creates a scratch copy of a worktree, and synchronizes the worktree's changes to it until `close` is called. Nothing
 * is copied back, so a process's writes in the mirror can't be mistaken for the run's work or the user's edits.
 */
export async function openWorktreeMirror(paths: WorkspacePaths) {
  const scratchDirectory = await createScratchDirectory(paths, 'new');
  const root = join(scratchDirectory, basename(paths.root));
  const closeController = new AbortController();
  let versions = new Map<string, string>();

  /** Installed packages are hard-linked, because copying them would take far longer than the rest. */
  async function linkPackages(directory: string) {
    await removeDirectory(join(root, directory));
    const linkFile = async ([file, stats]: [string, Stats]) => {
      const [sourcePath, destinationPath] = [join(paths.root, file), join(root, file)];
      await mkdir(dirname(destinationPath), { recursive: true });
      await (stats.isFile()
        ? link(sourcePath, destinationPath).catch(() => cloneFile(sourcePath, destinationPath))
        : cloneFile(sourcePath, destinationPath));
    };
    await pMap(await walkFiles(paths.root, [directory], () => false), linkFile, CONCURRENCY_OPTIONS);
  }

  /** Renames the new version into place, so that a process in the mirror never finds `file` missing or truncated. */
  async function replaceFile(file: string) {
    const temporary = join(scratchDirectory, randomUUID());
    await cloneFile(join(paths.root, file), temporary);
    await movePath(temporary, join(root, file));
  }

  async function copyChanges() {
    const isPackagesDirectory = (directory: string) => isDependency(directory) && basename(directory) !== 'vendor';
    const directories: string[] = [];
    const files = await walkFiles(paths.root, [''], (directory) => {
      if (!isPackagesDirectory(directory)) directories.push(directory);
      return isPackagesDirectory(directory);
    });
    // A directory of packages is linked again when an entry is added to it or removed from it.
    const getVersion = (stats: Stats) => (stats.isDirectory() ? String(stats.mtimeMs) : getFileVersion(stats));
    const currentVersions = new Map(files.entries().map(([file, stats]) => [file, getVersion(stats)]));
    for (const directory of directories) currentVersions.set(`${directory}/`, '');
    for (const path of versions.keys())
      if (!currentVersions.has(path)) await removeDirectory(join(root, path.replace(/\/$/, '')));
    const syncPath = async ([path, version]: [string, string]) => {
      if (versions.get(path) === version) return;
      if (path.endsWith('/')) await mkdir(join(root, path), { recursive: true });
      else if (files.get(path)?.isDirectory()) await linkPackages(path);
      else if (versions.has(path)) await replaceFile(path);
      else await cloneFile(join(paths.root, path), join(root, path));
    };
    // A path that fails to copy, for example while it is being replaced, is retried in the next pass.
    await pMap(
      [...currentVersions],
      (entry) => syncPath(entry).catch(() => currentVersions.set(entry[0], 'failed')),
      CONCURRENCY_OPTIONS,
    );
    versions = currentVersions;
    // A cleanup deletes scratch directories that have not been modified for an hour.
    touchPath(scratchDirectory);
  }

  async function pollChanges() {
    for (let delayMs = MIN_POLL_INTERVAL_MS; ;) {
      await sleep(delayMs, { signal: closeController.signal });
      if (closeController.signal.aborted) return;
      const startedAt = getMonotonicTime();
      if (getFileStats(paths.root, '.git')) await copyChanges().catch(() => {});
      delayMs = Math.min(Math.max(MIN_POLL_INTERVAL_MS, 10 * (getMonotonicTime() - startedAt)), 5000);
    }
  }

  await mkdir(root);
  await copyChanges();
  const pollingPromise = pollChanges();
  return {
    root,
    async close() {
      closeController.abort();
      await pollingPromise;
      // On failure, the next cleanup deletes the directory.
      await removeDirectory(scratchDirectory).catch(() => {});
    },
  };
}
