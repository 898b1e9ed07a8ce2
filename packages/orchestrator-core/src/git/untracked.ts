import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { type Checkout, readGitConfig, readGitFields } from './git.ts';
import { getCommonDir } from './git-directory.ts';

/** Above this count, as with `node_modules`, directories are listed instead of their files. */
const MAX_INDIVIDUAL_FILES = 200;

/** As in `.gitignore`, a pattern that matches a directory also matches its contents. */
export function createPathMatcher(patterns: string[]): (file: string) => boolean {
  const normalizedPatterns = patterns.map((pattern) => pattern.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, ''));
  if (normalizedPatterns.length === 0) return () => false;
  return picomatch([...normalizedPatterns, ...normalizedPatterns.map((pattern) => `${pattern}/**`)], { dot: true });
}

/** Reads the uncommitted ignore rules: the user's global excludes file, then the repository's `info/exclude`. */
export async function readLocalIgnoreRules(checkout: Checkout): Promise<string> {
  const defaultExcludesFile = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  const globalExcludesFile = (await readGitConfig(checkout, '--path', 'core.excludesFile')) || defaultExcludesFile;
  const files = [resolve(checkout.root, globalExcludesFile), join(getCommonDir(checkout), 'info', 'exclude')];
  return files.map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : '')).join('\n');
}

/** Lists the untracked files under `directory`, relative to it. `args` are further arguments of `git ls-files`. */
export const listUntrackedFiles = (directory: string, ...args: string[]) =>
  readGitFields({ from: directory }, ['ls-files', '-z', '--others', ...args]);

/** Lists the untracked files that match `patterns`, relative to `directory` and excluding `node_modules`. */
export async function listUntrackedMatches(directory: string, patterns: string[]): Promise<string[]> {
  const untrackedFiles = await listUntrackedFiles(directory, '--exclude=node_modules');
  const isMatch = createPathMatcher(patterns);
  return untrackedFiles.filter((file) => !file.endsWith('/') && isMatch(file));
}

/** Lists the ignored files modified after `timestamp`, excluding `node_modules`. */
export async function listIgnoredFilesSince(root: string, timestamp: number): Promise<string[]> {
  const ignoredFiles = await listUntrackedFiles(root, '--ignored', '--exclude-standard');
  const isNew = (file: string) => (lstatSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0) > timestamp;
  return ignoredFiles.filter((file) => !/(^|\/)node_modules\//.test(file) && isNew(file));
}

/** Lists the ignored files and directories (with a trailing slash) that `.worktreeinclude` matches. */
export async function listWorktreeIncludes(root: string): Promise<string[]> {
  const file = join(root, '.worktreeinclude');
  if (!existsSync(file)) return [];
  const listMatches = (...args: string[]) => listUntrackedFiles(root, '--ignored', `--exclude-from=${file}`, ...args);
  const matchingFiles = await listMatches();
  const ignoredFiles = await readGitFields({ from: root }, ['check-ignore', '-z', '--stdin'], {
    input: matchingFiles.join('\0'),
    expectedExitCodes: [1],
  });
  if (ignoredFiles.length <= MAX_INDIVIDUAL_FILES || ignoredFiles.length < matchingFiles.length) return ignoredFiles;
  return listMatches('--directory');
}
