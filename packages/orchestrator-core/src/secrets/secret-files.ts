import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { getMonotonicTime } from '../common/clock.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { DOTENV_FILE_PATTERN, extractFileSecrets, hasRandomPart, type Secret } from './secret-values.ts';

/** Finds and reads the files that contain secrets. It is synchronous, because transactions redact what they write. */

const MAX_FILE_BYTES = 1_000_000;
const MAX_DIRECTORY_COUNT = 5000;
/** A directory tree is walked again only after this many times the duration of its last walk. */
const WALK_INTERVAL_FACTOR = 50;

const SKIPPED_DIRECTORY_PATTERN =
  /^(\.git|node_modules|\.?venv|__pycache__|site-packages|target|vendor|Pods|\.next|\.cache)$/;
const CREDENTIALS_FILE_PATTERN = /^(\.mcp\.json|settings\.local\.json|\.npmrc|\.pypirc)$/;
const TEMPLATE_FILE_PATTERN =
  /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema)(\.|$)|^(example|sample|template)\.|\.(md|[cm]?[jt]s)$/;
const FIXTURE_PATH_PATTERN = /(^|[/._-])(tests?|testing|testdata|fixtures?|spec|e2e|ci)([/._-]|$)/;

const PLAIN_WORDS_PATTERN = /^[a-z]+([ _-][a-z]+)*\d*$/;

export const isSecretFile = (name: string) =>
  CREDENTIALS_FILE_PATTERN.test(name) || (DOTENV_FILE_PATTERN.test(name) && !TEMPLATE_FILE_PATTERN.test(name));

/** Breadth first, so that the limit drops the deepest directories. Links to directories are not followed. */
function walkDirectories(root: string, maxDirectoryCount: number): string[] {
  const directories = [''];
  const files: string[] = [];
  for (const directory of directories) {
    for (const entry of tryOrUndefined(() => readdirSync(join(root, directory), { withFileTypes: true })) ?? []) {
      if (!entry.isDirectory()) {
        if (isSecretFile(entry.name)) files.push(posix.join(directory, entry.name));
      } else if (directories.length < maxDirectoryCount && !SKIPPED_DIRECTORY_PATTERN.test(entry.name))
        directories.push(posix.join(directory, entry.name));
    }
  }
  return files;
}

const walkCache = new LRUCache<string, { files: string[]; expiresAt: number }>({ max: 500 });

/**
 * The dotenv and credentials files under `root`, relative to it. Unless `force` is set, the list for a large tree may
 * be a few seconds old below its top directory.
 */
function findSecretFiles(root: string, force: boolean): string[] {
  const startedAt = getMonotonicTime();
  const cachedWalk = walkCache.get(root);
  if (cachedWalk && !force && startedAt < cachedWalk.expiresAt)
    return [...cachedWalk.files, ...walkDirectories(root, 1)];
  const files = walkDirectories(root, MAX_DIRECTORY_COUNT);
  walkCache.set(root, { files, expiresAt: startedAt + (getMonotonicTime() - startedAt) * WALK_INTERVAL_FACTOR });
  return files;
}

const parsedFileCache = new LRUCache<string, { version: string; secrets: Secret[] }>({ max: 5000 });

/** `file` is relative to `root`. If it was modified after `runStartedAt`, it may contain test fixtures. */
export function readFileSecrets(root: string, file: string, runStartedAt = Number.POSITIVE_INFINITY): Secret[] {
  const path = join(root, file);
  const stats = tryOrUndefined(() => statSync(path));
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return [];
  const version = [stats.ino, stats.size, stats.ctimeMs, file].join();
  let parsedFile = parsedFileCache.get(path);
  if (parsedFile?.version !== version) {
    const text = tryOrUndefined(() => readFileSync(path, 'utf8')) ?? '';
    parsedFile = { version, secrets: text.includes('\0') ? [] : extractFileSecrets(file, text) };
    parsedFileCache.set(path, parsedFile);
  }
  if (stats.mtimeMs <= runStartedAt) return parsedFile.secrets;
  const isFixture = ({ value }: Secret) =>
    FIXTURE_PATH_PATTERN.test(file) || (PLAIN_WORDS_PATTERN.test(value) && !hasRandomPart(value));
  return parsedFile.secrets.map((secret) => (isFixture(secret) ? { ...secret, isFixture: true } : secret));
}

export const readDirectorySecrets = (root: string, force = false, runStartedAt?: number) =>
  [...new Set(findSecretFiles(root, force))].flatMap((file) => readFileSecrets(root, file, runStartedAt));
