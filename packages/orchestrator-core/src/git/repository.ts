import { realpathSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { type Checkout, type GitEnv, runGit, tryRunGit } from './git.ts';

/** A checkout with one run's ref prefix and the locations of its submodule repositories. */
export interface Repository extends Checkout {
  /** The prefix of the run's hidden refs. */
  refPrefix: string;
  /** The corresponding directory in the user's checkout. */
  userCheckoutPath: string;
  /** The directory that contains the run's bare clones of its submodules. */
  submoduleStoreRoot: string;
}

/** Returns the root of the checkout that contains `directory`, if any. */
export async function findRepository(directory: string): Promise<string | undefined> {
  const args = ['rev-parse', '--show-toplevel'];
  const options = { expectedExitCodes: [128], env: { LC_ALL: 'C' } };
  const { ok, stdout, stderr } = await tryRunGit({ from: directory }, args, options);
  if (ok) return realpathSync.native(stdout);
  // Any other failure, such as dubious ownership, is thrown with git's error message.
  return stderr.includes('not a git repository') ? undefined : runGit({ from: directory }, args);
}

export const initRepository = (directory: string) => runGit({ from: directory }, ['init', '--quiet']);

export async function resolveObject(checkout: Checkout, name: string): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', name];
  return (await runGit(checkout, args, { expectedExitCodes: [1, 128] })) || undefined;
}

export const resolveCommit = (checkout: Checkout, ref: string) => resolveObject(checkout, `${ref}^{commit}`);

export const isAncestor = async (checkout: Checkout, ancestor: string, commit: string) =>
  ancestor === commit ||
  (await tryRunGit(checkout, ['merge-base', '--is-ancestor', ancestor, commit], { expectedExitCodes: [1] })).ok;

/** Whether `commit` is in the history of `tip`. Unlike `isAncestor`, it accepts a commit that was never fetched. */
export async function isInHistory(checkout: Checkout, tip: string, commit: string) {
  const args = ['merge-base', '--is-ancestor', '--end-of-options', commit, tip];
  return (await tryRunGit(checkout, args, { expectedExitCodes: [1, 128] })).ok;
}

export const getMergeBase = async (checkout: Checkout, firstCommit: string, secondCommit: string) =>
  (await runGit(checkout, ['merge-base', firstCommit, secondCommit], { expectedExitCodes: [1] })) || undefined;

/**
 * Returns whether any commit is reachable from `commits` but not from `excludedRevisions`. Both may contain `rev-list`
 * options, such as `--remotes`.
 */
export const hasExclusiveCommits = async (checkout: Checkout, commits: string[], excludedRevisions: string[]) =>
  (await runGit(checkout, ['rev-list', '-1', '--ignore-missing', ...commits, '--not', ...excludedRevisions, '--'])) !==
  '';

/** Maps full commit ids to tree ids. The mapping is immutable and the same in every repository. */
const treeCache = new LRUCache<string, string>({ max: 1000 });
const isObjectId = (name: string) => /^([\da-f]{40}|[\da-f]{64})$/.test(name);

function cacheTree(commit: string, tree: string): string {
  if (isObjectId(commit) && isObjectId(tree)) treeCache.set(commit, tree);
  return tree;
}

export const getCommitTree = async (checkout: Checkout, commit: string) =>
  treeCache.get(commit) ?? cacheTree(commit, await runGit(checkout, ['rev-parse', `${commit}^{tree}`]));

export const getEmptyTree = (checkout: Checkout) => runGit(checkout, ['mktree']);

export const REINS_IDENTITY = {
  GIT_AUTHOR_NAME: 'Reins',
  GIT_AUTHOR_EMAIL: 'reins@localhost',
  GIT_COMMITTER_NAME: 'Reins',
  GIT_COMMITTER_EMAIL: 'reins@localhost',
};

const configuredIdentityCache = new LRUCache<string, true>({ max: 100, ttl: 60_000 });

/** Returns no variables if git has a user identity, and `REINS_IDENTITY` otherwise. */
export async function getIdentityEnv(checkout: Checkout): Promise<GitEnv> {
  if (configuredIdentityCache.has(checkout.gitDir)) return {};
  if (!(await tryRunGit(checkout, ['var', 'GIT_AUTHOR_IDENT'], { expectedExitCodes: [128] })).ok) return REINS_IDENTITY;
  configuredIdentityCache.set(checkout.gitDir, true);
  return {};
}

/** Undefined entries and duplicates are skipped. */
type Parents = (string | undefined)[];

export const toParentArgs = (parents: Parents) =>
  [...new Set(parents)].flatMap((parent) => (parent ? ['-p', parent] : []));

/** Creates a commit with the user's identity, because it may become part of their history. */
export const commitAsUser = async (checkout: Checkout, tree: string, parents: Parents, message: string) =>
  commitTree(checkout, tree, parents, message, await getIdentityEnv(checkout));

/** Creates an unsigned commit object, without updating a branch or running hooks. */
export async function commitTree(
  checkout: Checkout,
  tree: string,
  parents: Parents,
  message: string,
  env: GitEnv = REINS_IDENTITY,
) {
  const args = ['commit-tree', '--no-gpg-sign', ...toParentArgs(parents), tree];
  const commit = await runGit(checkout, args, { input: `${message}\n`, env });
  cacheTree(commit, tree);
  return commit;
}
