import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, type GitEnv, readGitFields, runGit } from './git.ts';
import { findCheckoutAt } from './git-directory.ts';
import { type Repository, resolveCommit } from './repository.ts';

/** The mode of a tree entry that points to a submodule commit. */
export const GITLINK_MODE = '160000';

/** Lists the submodules in the index of `checkout`, except those excluded by a sparse checkout. */
export async function listSubmodules(checkout: Checkout, env?: GitEnv) {
  const lines = await readGitFields(checkout, ['ls-files', '-z', '-t', '--stage'], { env });
  return lines
    .filter((line) => line.startsWith(`H ${GITLINK_MODE} `))
    .map((line) => ({ commit: line.split(' ')[2] ?? '', path: line.slice(line.indexOf('\t') + 1) }));
}

/** Parses `.gitmodules` into a map keyed by submodule path. */
export async function readGitmodules(checkout: Checkout) {
  const args = ['config', '-z', '--file', '.gitmodules', '--list'];
  const lines = await readGitFields(checkout, args, { expectedExitCodes: [128] });
  const values = new Map(lines.map((line) => line.split('\n')).map(([key = '', value = '']) => [key, value]));
  const sections = [...values.keys()].filter((key) => key.endsWith('.path')).map((key) => key.slice(0, -5));
  return new Map(
    sections.map((section) => [
      values.get(`${section}.path`),
      { section, url: values.get(`${section}.url`), update: values.get(`${section}.update`) },
    ]),
  );
}

/** Returns the run's bare clone of the submodule at `path`, which may not exist yet. */
export function getSubmoduleStore(parent: Repository, path: string): Repository {
  const gitDir = join(parent.submoduleStoreRoot, encodeURIComponent(path));
  const userCheckoutPath = join(parent.userCheckoutPath, path);
  return { root: gitDir, gitDir, refPrefix: parent.refPrefix, userCheckoutPath, submoduleStoreRoot: `${gitDir}%2F` };
}

/** A submodule's repository in the user's checkout, if it is checked out there. */
export function findUserSubmodule(repository: Repository, path: string): Repository | undefined {
  const store = getSubmoduleStore(repository, path);
  const checkout = findCheckoutAt(store.userCheckoutPath);
  return checkout && { ...store, ...checkout };
}

const listSubmoduleRepositories = (repository: Repository, path: string) => {
  const store = getSubmoduleStore(repository, path);
  const candidates = [existsSync(store.gitDir) ? store : undefined, findUserSubmodule(repository, path)];
  return candidates.filter((candidate) => candidate !== undefined);
};

/** Fetches `commit` and its history from the local repository `source`. */
export const fetchCommit = (destination: Checkout, source: Checkout, commit: string) =>
  runGit(destination, [
    ...['-c', 'protocol.version=2', '-c', 'protocol.file.allow=always', 'fetch', '--quiet', '--no-tags'],
    ...['--no-recurse-submodules', '--no-write-fetch-head', '--update-shallow', '--', source.gitDir, commit],
  ]);

/**
 * Fetches `commit` into `destination` from any local repository of the submodule at `path`. Resolves to whether
 * `destination` contains it.
 */
export async function ensureSubmoduleCommit(destination: Checkout, parent: Repository, path: string, commit: string) {
  if (await resolveCommit(destination, commit)) return true;
  for (const source of listSubmoduleRepositories(parent, path)) {
    if (!(await resolveCommit(source, commit))) continue;
    await fetchCommit(destination, source, commit);
    return true;
  }
  return false;
}

/** Returns a repository of the submodule at `path` that contains all `commits`, fetching them locally if needed. */
export async function findSubmoduleWithCommits(repository: Repository, path: string, ...commits: string[]) {
  const [submodule] = listSubmoduleRepositories(repository, path);
  if (!submodule) return undefined;
  for (const commit of commits)
    if (!(await ensureSubmoduleCommit(submodule, repository, path, commit))) return undefined;
  return submodule;
}
