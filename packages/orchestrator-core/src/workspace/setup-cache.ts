import { constants, existsSync, statSync } from 'node:fs';
import {
  copyFile,
  lstat,
  mkdir,
  mkdtempDisposable,
  readdir,
  readFile,
  readlink,
  rename,
  symlink,
} from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pMap from 'p-map';
import { type Clock, DAY_MS, getSystemTime, HOUR_MS } from '../common/clock.ts';
import { listNames } from '../common/paths.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { movePath, removeDirectory, touchPath } from './file-system.ts';
import { createScratchDirectory, readJsonFile, type WorkspacePaths, writeJsonFile } from './workspace-paths.ts';

/** The lifetime of an entry. Without a lockfile, the same command may give a different result later. */
const ENTRY_TTL_MS = 7 * DAY_MS;
const UNFINISHED_ENTRY_TTL_MS = HOUR_MS;
const FILE_CONCURRENCY = 32;
const MAX_FILE_BYTES = 1e9;

export interface CachedCheckResult {
  passed: boolean;
  summary: string;
  text: string;
}

type FileItem = { path: string; kind: 'folder' | 'file' } | { path: string; kind: 'link'; target: string };

interface CacheEntry {
  createdAt: number;
  bytes: number;
  verdicts: CachedCheckResult[];
  /** The top-level paths that the commands created. Their contents are cached recursively. */
  tops: string[];
  /** The file that contains the worktree's path, if that prevented the files from being cached. */
  unmovable?: string;
}

/** Rejects with the first error only after every call has settled, so that none still writes when the caller cleans up. */
const forEachConcurrently = <Value>(values: Value[], callback: (value: Value) => Promise<unknown>) =>
  pMap(values, callback, { concurrency: FILE_CONCURRENCY, stopOnError: false }).catch(({ errors }: AggregateError) =>
    Promise.reject(errors[0]),
  );

async function listItems(root: string, path: string): Promise<FileItem[]> {
  const stats = await lstat(join(root, path));
  if (stats.isSymbolicLink()) return [{ path, kind: 'link', target: await readlink(join(root, path)) }];
  if (!stats.isDirectory()) return stats.isFile() ? [{ path, kind: 'file' }] : [];
  const childItems = (await readdir(join(root, path), { withFileTypes: true })).map((entry) => {
    const childPath = `${path}/${entry.name}`;
    return entry.isFile() ? [{ path: childPath, kind: 'file' } as const] : listItems(root, childPath);
  });
  return [{ path, kind: 'folder' }, ...(await Promise.all(childItems)).flat()];
}

/** Copies `items`, as copy-on-write clones where supported. A hard link would let an agent's edit modify the cache. */
async function copyItems(items: FileItem[], sourceRoot: string, destinationRoot: string) {
  const directories = new Set(items.map(({ path, kind }) => (kind === 'folder' ? path : dirname(path))));
  await forEachConcurrently([...directories], (path) => mkdir(join(destinationRoot, path), { recursive: true }));
  await forEachConcurrently(items, async (item) => {
    if (item.kind === 'link') await symlink(item.target, join(destinationRoot, item.path));
    if (item.kind === 'file')
      await copyFile(join(sourceRoot, item.path), join(destinationRoot, item.path), constants.COPYFILE_FICLONE);
  });
}

/** Caches the results of setups and baselines, keyed by all of their inputs. Any entry can be deleted safely. */
export class SetupCache {
  readonly directory: string;
  readonly #clock: Clock;
  readonly #getMaxBytes: () => number;

  constructor(directory: string, clock: Clock, getMaxBytes: () => number) {
    this.#clock = clock;
    this.directory = directory;
    this.#getMaxBytes = getMaxBytes;
  }

  get isEnabled(): boolean {
    return this.#getMaxBytes() > 0;
  }

  read(key: string): CacheEntry | undefined {
    const entry = this.#readEntry(key);
    if (!entry || this.#isExpired(entry)) return undefined;
    touchPath(join(this.directory, key));
    return entry;
  }

  /**
   * Copies an entry's files into a worktree, each top-level path atomically. Resolves to false, with nothing changed,
   * if the entry is corrupt or a destination path exists.
   */
  async restore(key: string, { tops: topLevelPaths }: CacheEntry, paths: WorkspacePaths): Promise<boolean> {
    if (topLevelPaths.some((topLevelPath) => existsSync(join(paths.root, topLevelPath)))) return false;
    const scratchDirectory = await createScratchDirectory(paths, 'new');
    try {
      const items: FileItem[] = JSON.parse(await readFile(join(this.directory, key, 'items.json'), 'utf8'));
      await copyItems(items, join(this.directory, key, 'files'), scratchDirectory);
    } catch {
      await Promise.all([removeDirectory(scratchDirectory), this.#remove(key)]);
      return false;
    }
    for (const topLevelPath of topLevelPaths)
      await movePath(join(scratchDirectory, topLevelPath), join(paths.root, topLevelPath));
    await removeDirectory(scratchDirectory);
    return true;
  }

  /**
   * Stores `results`, and `topLevelPaths` under `root`. If a file there is not relocatable to another worktree, it
   * stores and resolves to that file's path instead of storing the files.
   */
  async store(key: string, results: CachedCheckResult[], root = '', topLevelPaths: string[] = []) {
    await mkdir(this.directory, { recursive: true });
    await using temporary = await mkdtempDisposable(join(this.directory, 'unfinished-'));
    const items = (await Promise.all(topLevelPaths.map((topLevelPath) => listItems(root, topLevelPath)))).flat();
    let { bytes, unmovable } = await this.#inspectItems(root, items);
    if (bytes > this.#getMaxBytes()) return undefined;
    if (unmovable) bytes = 0;
    else await copyItems(items, root, join(temporary.path, 'files'));
    writeJsonFile(join(temporary.path, 'items.json'), unmovable ? [] : items);
    const entry: CacheEntry = {
      createdAt: this.#clock.now(),
      bytes: bytes + JSON.stringify(results).length,
      verdicts: results,
      tops: topLevelPaths,
      unmovable,
    };
    writeJsonFile(join(temporary.path, 'entry.json'), entry);
    if (topLevelPaths.length === 0 || !this.read(key))
      await this.#remove(key).then(() => rename(temporary.path, join(this.directory, key)));
    await this.evict();
    return unmovable;
  }

  getTotalBytes(): number {
    return listNames(this.directory).reduce((total, name) => total + (this.#readEntry(name)?.bytes ?? 0), 0);
  }

  /** Removes expired entries, and then the least recently used ones, until the total size is at most `maxBytes`. */
  async evict(maxBytes = this.#getMaxBytes()) {
    const getLastUsedTime = (name: string) =>
      statSync(join(this.directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    let totalBytes = 0;
    const names = listNames(this.directory).sort((left, right) => getLastUsedTime(right) - getLastUsedTime(left));
    for (const name of names) {
      const entry = this.#readEntry(name);
      totalBytes += entry?.bytes ?? 0;
      const isExpired = entry
        ? this.#isExpired(entry)
        : getSystemTime() - getLastUsedTime(name) > UNFINISHED_ENTRY_TTL_MS;
      if (isExpired || (entry && totalBytes > maxBytes)) await this.#remove(name);
    }
  }

  async #inspectItems(root: string, items: FileItem[]) {
    // The last two segments of the worktree's path, which match however the rest is escaped.
    const pathSuffixes = ['/', '\\', '\\\\'].map((separator) => basename(dirname(root)) + separator + basename(root));
    let bytes = 0;
    let nonRelocatableFile: string | undefined;
    await forEachConcurrently(items, async (item) => {
      if (nonRelocatableFile || item.kind === 'folder') return;
      const file = join(root, item.path);
      const isTooLarge = item.kind === 'file' && (await lstat(file)).size > MAX_FILE_BYTES;
      const content = isTooLarge ? '' : await (item.kind === 'link' ? item.target : readFile(file));
      bytes += content.length;
      if (isTooLarge || pathSuffixes.some((suffix) => content.includes(suffix)) || basename(file) === 'pyvenv.cfg')
        nonRelocatableFile = item.path;
    });
    return { bytes, unmovable: nonRelocatableFile };
  }

  #isExpired({ createdAt }: CacheEntry): boolean {
    return this.#clock.now() - createdAt > ENTRY_TTL_MS;
  }

  #readEntry(name: string): CacheEntry | undefined {
    if (name.startsWith('unfinished-')) return undefined;
    return tryOrUndefined(() => readJsonFile<CacheEntry>(join(this.directory, name, 'entry.json')));
  }

  #remove(name: string) {
    return removeDirectory(join(this.directory, name));
  }
}
