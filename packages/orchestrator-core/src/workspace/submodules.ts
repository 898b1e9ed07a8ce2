import { existsSync } from 'node:fs';
import { mkdir, mkdtempDisposable, rename } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';
import { getErrorMessage } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { type Checkout, readGitConfig, runGit } from '../git/git.ts';
import { findCheckoutAt, getCommonDir, linkWorktree } from '../git/git-directory.ts';
import { NETWORK_GIT_OPTIONS } from '../git/remotes.ts';
import { type Repository, resolveCommit } from '../git/repository.ts';
import { declaresSubmodules } from '../git/status.ts';
import {
  ensureSubmoduleCommit,
  findUserSubmodule,
  getSubmoduleStore,
  listSubmodules,
  readGitmodules,
} from '../git/submodules.ts';
import { getFileStats, isEmptyDirectory } from './file-system.ts';
import { type WorkspacePaths, writeJsonFile } from './workspace-paths.ts';
import { createWorktree, findWorktree } from './worktree.ts';

/**
 * A run has a bare clone of each submodule's repository, called its store, and the submodule's directory in each of the
 * run's worktrees is a worktree of that store. So a commit made there outlives the directory, parallel items share
 * their commits, and the user's submodule is unchanged until a merge.
 */

/** In a store: the prefix for the branches that the user's submodule had when the store was created. */
export const USER_BRANCHES_REF_PREFIX = 'refs/reins/users-branches';

/** Finds the submodule at `path` if it is checked out, even if its `.git` is missing. */
export function findSubmodule(parent: Checkout, repository: Repository, path: string): Checkout | undefined {
  const root = join(parent.root, path);
  return findCheckoutAt(root) ?? findWorktree(getSubmoduleStore(repository, path), root);
}

/** Creates `store` unless it exists. `source` is a local repository, whose objects are linked, or a URL. */
export async function ensureSubmoduleStore(store: Checkout, source: Checkout | string) {
  if (existsSync(store.gitDir)) return;
  const parentDirectory = dirname(store.gitDir);
  await mkdir(parentDirectory, { recursive: true });
  await using temporary = await mkdtempDisposable(join(parentDirectory, '.new-'));
  const gitDir = temporary.path;
  const temporaryStore = { root: gitDir, gitDir };
  const cloneArgs = ['clone', '--quiet', '--bare', '--origin=origin', '--'];
  const allowFileArgs = ['-c', 'protocol.file.allow=always'];
  const fetchArgs = [...allowFileArgs, 'fetch', '--quiet', '--no-tags', '--update-shallow', '--'];
  if (typeof source === 'string') {
    await runGit({ from: parentDirectory }, [...cloneArgs, source, gitDir], NETWORK_GIT_OPTIONS);
    await runGit(temporaryStore, [...fetchArgs, gitDir, '+refs/heads/*:refs/remotes/origin/*']);
  } else {
    await runGit({ from: parentDirectory }, [...allowFileArgs, ...cloneArgs, getCommonDir(source), gitDir]);
    const refspecs = ['+refs/remotes/*:refs/remotes/*', `+refs/heads/*:${USER_BRANCHES_REF_PREFIX}/*`];
    await runGit(temporaryStore, [...fetchArgs, source.gitDir, ...refspecs]);
    // A push from the run must never reach the user's own submodule.
    const url = await readGitConfig(source, 'remote.origin.url');
    await runGit(temporaryStore, ['config', ...(url ? ['remote.origin.url', url] : ['--unset', 'remote.origin.url'])]);
    await runGit(temporaryStore, ['config', 'lfs.storage', relative(store.gitDir, join(getCommonDir(source), 'lfs'))]);
  }
  await runGit(temporaryStore, ['config', 'remote.origin.fetch', '+refs/heads/*:refs/remotes/origin/*']);
  // Another item may have created it concurrently.
  await rename(gitDir, store.gitDir).catch((error: unknown) => existsSync(store.gitDir) || Promise.reject(error));
}

/** Resolves the URL as git does: a relative URL is relative to the parent's remote, or else to its directory. */
async function resolveSubmoduleUrl(repository: Repository, { section, url = '' }: { section: string; url?: string }) {
  const configuredUrl = await readGitConfig(repository, `${section}.url`);
  if (configuredUrl || !/^\.\.?\//.test(url)) return configuredUrl || url;
  const parentUrl = (await readGitConfig(repository, 'remote.origin.url')) || repository.userCheckoutPath;
  const [, host = '', directory = ''] = /^(\w+:\/\/[^/]*|[^/]+:)?(.*)$/s.exec(parentUrl) ?? [];
  return host + posix.join(directory, url);
}

/** Checks out the empty submodules of a worktree, and repairs the `.git` links of the others. */
export async function initializeSubmodules(paths: WorkspacePaths, parent: Checkout, repository = paths.repository) {
  if (!declaresSubmodules(parent)) return;
  const declaredSubmodules = await readGitmodules(parent);
  for (const { path, commit } of await listSubmodules(parent)) {
    const root = join(parent.root, path);
    const store = getSubmoduleStore(repository, path);
    const userRepository = findUserSubmodule(repository, path);
    const entry = declaredSubmodules.get(path);
    if (!entry || !getFileStats(parent.root, path)?.isDirectory()) continue;
    let submodule = findSubmodule(parent, repository, path);
    if (submodule && !findCheckoutAt(root)) linkWorktree(submodule);
    // A URL that has failed is not retried in this run, because each attempt may take minutes.
    const failureMarkerFile = `${store.gitDir}%failed`;
    const hasSource = userRepository || (entry.update !== 'none' && !existsSync(failureMarkerFile));
    if (!submodule && isEmptyDirectory(root) && hasSource) {
      try {
        await ensureSubmoduleStore(store, userRepository ?? (await resolveSubmoduleUrl(repository, entry)));
        if (!(await ensureSubmoduleCommit(store, repository, path, commit)))
          await runGit(store, ['fetch', '--quiet', '--', 'origin', commit], NETWORK_GIT_OPTIONS);
        submodule = await createWorktree(paths, { repository: store, root, commit });
        publishCrashPoint('submodule filled');
      } catch (error) {
        const cause = `The submodule ${path} could not be checked out: ${getErrorMessage(error)}`;
        if (userRepository)
          throw new ReinsError(`${cause}\nRun "git submodule update" in your checkout, then resume.`, 'internal');
        writeJsonFile(failureMarkerFile, cause);
        paths.warn(`${cause}\nIt is empty in your checkout too, so the run continues without it.`);
      }
    }
    if (submodule) await initializeSubmodules(paths, submodule, store);
  }
}

/** Detaches the HEAD of each submodule at the commit recorded in the parent's index. No file changes. */
export async function syncSubmoduleHeads(parent: Checkout, repository: Repository) {
  if (!declaresSubmodules(parent)) return;
  for (const { path, commit } of await listSubmodules(parent)) {
    const submodule = findSubmodule(parent, repository, path);
    if (!submodule) continue;
    if ((await resolveCommit(submodule, 'HEAD')) !== commit) {
      await runGit(submodule, ['update-ref', '--no-deref', 'HEAD', commit]);
      await runGit(submodule, ['reset', '--quiet']);
    }
    await syncSubmoduleHeads(submodule, getSubmoduleStore(repository, path));
  }
}
