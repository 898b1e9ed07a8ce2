import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** Returns a path in the cache of tools that are downloaded on first use. */

export const getToolCachePath = (...segments: string[]) =>
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'reins', ...segments);

/**
 * Creates `targetPath` atomically, so that it is never partially downloaded. `populate` works in a scratch directory,
 * and resolves to the path that is renamed to `targetPath`.
 */
export async function createCacheEntry(targetPath: string, populate: (scratchDirectory: string) => Promise<string>) {
  mkdirSync(dirname(targetPath), { recursive: true });
  const scratchDirectory = mkdtempSync(`${targetPath}-`);
  try {
    renameSync(await populate(scratchDirectory), targetPath);
  } finally {
    rmSync(scratchDirectory, { recursive: true, force: true });
  }
}
