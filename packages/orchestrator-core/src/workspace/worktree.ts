import { existsSync, lstatSync } from 'node:fs';
import { rm, rmdir, symlink } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { getErrorMessage } from '@reins/shared-types';
import pRetry from 'p-retry';
import { publishCrashPoint } from '../common/crash-points.ts';
import { deferAsync } from '../common/disposable.ts';
import { ReinsError } from '../common/errors.ts';
import { type Checkout, runGit } from '../git/git.ts';
import { findCheckoutAt, findWorktreeGitDir, linkWorktree, writeGitDirBacklink } from '../git/git-directory.ts';
import { isEmptyDirectory, movePath, removeDirectory } from './file-system.ts';
import { createScratchDirectory, generatePreservedFilesPath, type WorkspacePaths } from './workspace-paths.ts';

/** Creates and repairs git worktrees, for both the project and its submodules. */

interface WorktreeOptions {
  repository: Checkout;
  root: string;
  commit: string;
  /** If undefined, HEAD is detached. */
  branch?: string;
}

/** `git worktree add` reads every other worktree's record, and fails on one that is being written. */
const ADD_RETRIES = { retries: 5, minTimeout: 50, factor: 1, randomize: true };

/** Creates a git worktree in the scratch directory, and assigns its git directory to the worktree at `root`. */
async function registerWorktree(
  paths: WorkspacePaths,
  { repository, root, commit, branch }: WorktreeOptions,
  initialize: (newCheckout: Checkout) => Promise<unknown>,
) {
  const staleGitDir = findWorktreeGitDir(repository, root);
  if (staleGitDir) await removeDirectory(staleGitDir);
  const scratchDirectory = await createScratchDirectory(paths, 'new');
  await using _scratch = deferAsync(() => removeDirectory(scratchDirectory));
  const scratchRoot = join(scratchDirectory, basename(root));
  const newCheckout = await pRetry(() => addWorktreeWithoutCheckout(repository, scratchRoot, commit), ADD_RETRIES);
  writeGitDirBacklink({ ...newCheckout, root });
  // git-crypt looks for its keys in each worktree's own git directory.
  const gitCryptDirectory = join(repository.gitDir, 'git-crypt');
  if (existsSync(gitCryptDirectory))
    await symlink(relative(newCheckout.gitDir, gitCryptDirectory), join(newCheckout.gitDir, 'git-crypt'), 'dir');
  if (branch) await runGit(newCheckout, ['symbolic-ref', 'HEAD', `refs/heads/${branch}`]);
  await initialize(newCheckout);
  return { ...newCheckout, root };
}

async function addWorktreeWithoutCheckout(repository: Checkout, root: string, commit: string): Promise<Checkout> {
  await runGit(repository, ['worktree', 'add', '--quiet', '--no-checkout', '--detach', root, commit]);
  const newCheckout = findCheckoutAt(root);
  if (newCheckout) return newCheckout;
  throw new Error(`git worktree add created no worktree at ${root}`);
}

/**
 * Creates a worktree at `options.root`, which must be missing or an empty directory. It is moved there atomically, so a
 * crash can't leave it incomplete.
 */
export function createWorktree(paths: WorkspacePaths, options: WorktreeOptions): Promise<Checkout> {
  return registerWorktree(paths, options, async (newCheckout) => {
    await runGit(newCheckout, ['reset', '--quiet', '--hard']).catch((error: unknown) => {
      const advice = 'If a filter such as Git LFS or git-crypt is the cause, install or unlock it, or work in place.';
      throw new ReinsError(`The files could not be checked out. ${advice}\n${getErrorMessage(error)}`, 'internal');
    });
    publishCrashPoint('worktree built');
    if (existsSync(options.root)) await rmdir(options.root);
    await movePath(newCheckout.root, options.root);
  });
}

export function findWorktree(repository: Checkout, root: string): Checkout | undefined {
  const gitDir = isEmptyDirectory(root) ? undefined : findWorktreeGitDir(repository, root);
  return gitDir ? { root, gitDir } : undefined;
}

/** Relinks a directory as a worktree of `repository`, whatever the state of its `.git`. No other file in it changes. */
export async function repairWorktree(paths: WorkspacePaths, options: WorktreeOptions): Promise<Checkout> {
  const { repository, root } = options;
  const dotGitPath = join(root, '.git');
  const stats = lstatSync(dotGitPath, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const backupPath = join(generatePreservedFilesPath(paths), `${basename(root)}.git`);
    await movePath(dotGitPath, backupPath);
    paths.warn(`A new repository had replaced the link to yours in ${root}. It has been moved to ${backupPath}.`);
  } else if (!stats?.isFile()) {
    await rm(dotGitPath, { force: true });
    paths.warn(`The .git file in ${root} was missing, and has been restored.`);
  }
  const resetIndex = (newCheckout: Checkout) => runGit({ ...newCheckout, root }, ['reset', '--quiet']);
  const checkout = findWorktree(repository, root) ?? (await registerWorktree(paths, options, resetIndex));
  linkWorktree(checkout);
  return checkout;
}
