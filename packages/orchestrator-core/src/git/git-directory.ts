import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { listNames } from '../common/paths.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Checkout } from './git.ts';

/** Reads git directories from disk. These lookups are too frequent to spawn git for, and must work when git fails. */

function readPointerFile(file: string): string | undefined {
  return tryOrUndefined(() => readFileSync(file, 'utf8'))
    ?.replace(/^gitdir:/, '')
    .trim();
}

/** Returns the checkout rooted exactly at `root`, whose `.git` is the git directory or a file that points to it. */
export function findCheckoutAt(root: string): Checkout | undefined {
  const gitDir = resolve(root, readPointerFile(join(root, '.git')) ?? '.git');
  return existsSync(join(gitDir, 'HEAD')) ? { root, gitDir: realpathSync.native(gitDir) } : undefined;
}

/** Returns the git directory that all worktrees of a repository share. */
export const getCommonDir = ({ gitDir }: Checkout) =>
  resolve(gitDir, readPointerFile(join(gitDir, 'commondir')) ?? '.');

/** The root of the main worktree of the repository at `commonDirectory` or, if that is bare, of a linked one. */
export function findRepositoryCheckoutRoot(commonDirectory: string): string | undefined {
  const worktreesDirectory = join(commonDirectory, 'worktrees');
  const names = listNames(worktreesDirectory);
  const links = names.map((name) =>
    resolve(worktreesDirectory, name, readPointerFile(join(worktreesDirectory, name, 'gitdir')) ?? ''),
  );
  const dotGitPath = [commonDirectory, ...links].find((path) => basename(path) === '.git' && existsSync(path));
  return dotGitPath && dirname(dotGitPath);
}

/** Returns the object id of `ref` if it is stored as a loose file. */
export const readLooseRef = (checkout: Checkout, ref: string) =>
  /^[\da-f]{40,}$/.exec(readPointerFile(join(getCommonDir(checkout), ref)) ?? '')?.[0];

/** Returns the tip of `branch` if HEAD points to it and both are stored as loose files. */
export function readLooseBranchTip(checkout: Checkout, branch?: string): string | undefined {
  const ref = `refs/heads/${branch}`;
  const isOnBranch = readPointerFile(join(checkout.gitDir, 'HEAD')) === `ref: ${ref}`;
  return isOnBranch ? readLooseRef(checkout, ref) : undefined;
}

function listWorktreeGitDirs(repository: Checkout): string[] {
  const directory = join(getCommonDir(repository), 'worktrees');
  return listNames(directory).map((name) => join(directory, name));
}

/** Finds the git directory of the worktree at `root`, even if it or `repository` has moved or `.git` is missing. */
export function findWorktreeGitDir(repository: Checkout, root: string): string | undefined {
  const worktreesDirectory = join(getCommonDir(repository), 'worktrees');
  const dotGitPath = join(root, '.git');
  const readBacklink = (gitDir: string) => {
    const backlink = readPointerFile(join(gitDir, 'gitdir'));
    return backlink && resolve(gitDir, backlink);
  };
  const candidateGitDir = join(worktreesDirectory, basename(readPointerFile(dotGitPath) ?? root));
  const backlinkPath = readBacklink(candidateGitDir);
  const hasMoved = backlinkPath && existsSync(dotGitPath) && !existsSync(backlinkPath);
  if (backlinkPath === dotGitPath || hasMoved) return candidateGitDir;
  return listWorktreeGitDirs(repository).find((gitDir) => readBacklink(gitDir) === dotGitPath);
}

export const writeGitDirBacklink = ({ root, gitDir }: Checkout) =>
  writeFileSync(join(gitDir, 'gitdir'), `${join(root, '.git')}\n`);

/** Writes the pointer files that link `worktree` and its git directory in both directions. */
export function linkWorktree(worktree: Checkout) {
  const { root, gitDir } = worktree;
  if (readPointerFile(join(gitDir, 'gitdir')) !== join(root, '.git')) writeGitDirBacklink(worktree);
  if (readPointerFile(join(root, '.git')) !== gitDir) writeFileSync(join(root, '.git'), `gitdir: ${gitDir}\n`);
}

/** Lists the existing lock files, which a killed git process can leave and which block later git commands. */
export function listGitLockFiles(checkout: Checkout, branch?: string): string[] {
  const files = ['index', 'HEAD', 'ORIG_HEAD'].map((name) => join(checkout.gitDir, `${name}.lock`));
  if (branch) files.push(join(getCommonDir(checkout), 'refs', 'heads', `${branch}.lock`));
  return files.filter(existsSync);
}

const OPERATIONS_BY_STATE_FILE = {
  MERGE_HEAD: 'merge',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  sequencer: 'cherry-pick',
  BISECT_LOG: 'bisect',
};

export const getOperationInProgress = ({ gitDir }: Checkout) =>
  Object.entries(OPERATIONS_BY_STATE_FILE).find(([file]) => existsSync(join(gitDir, file)))?.[1];

/**
 * Returns whether any worktree is rebasing or bisecting `branch`. HEAD is detached during these operations, so `branch`
 * does not appear to be checked out.
 */
export function isRebasingOrBisecting(repository: Checkout, branch: string): boolean {
  const stateFiles = ['rebase-merge/head-name', 'rebase-apply/head-name', 'BISECT_START'];
  return [getCommonDir(repository), ...listWorktreeGitDirs(repository)]
    .flatMap((gitDir) => stateFiles.map((file) => readPointerFile(join(gitDir, file))))
    .some((name) => name === branch || name === `refs/heads/${branch}`);
}
