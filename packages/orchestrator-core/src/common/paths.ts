import { existsSync, globSync, readdirSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';

/** Converts `path` to git's format: relative to the checkout's `root`, with forward slashes. */
export const toGitPath = (root: string, path: string) => relative(root, path).replaceAll('\\', '/');

export const isPathInside = (path: string, directory: string) =>
  !/^\.\.(\/|$)/.test(toGitPath(directory, path)) && !isAbsolute(relative(directory, path));

/** The names of the entries in `directory`, or none if it does not exist. */
export const listNames = (directory: string) => (existsSync(directory) ? readdirSync(directory) : []);

/** Returns the paths that match `pattern`, relative to `directory`, sorted, with forward slashes on every platform. */
export const findFiles = (directory: string, pattern: string) =>
  globSync(pattern, { cwd: directory })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
