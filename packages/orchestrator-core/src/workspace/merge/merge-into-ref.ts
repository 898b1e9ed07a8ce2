import { access, constants, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { MergeTarget } from '@reins/shared-types';
import { deferAsync } from '../../common/disposable.ts';
import { type Checkout, readGitConfig, runGit, tryRunGit } from '../../git/git.ts';
import { getIdentityEnv, toParentArgs } from '../../git/repository.ts';
import { getReinsDirectory } from '../workspace-paths.ts';
import { createNotMergedError, MERGE_REFLOG_ACTION, type MergeOptions } from './merge-options.ts';

/** Merges into a branch that is not checked out in any worktree. Only the branch ref is updated, atomically. */
export async function mergeIntoRef(repository: Checkout, mergePlan: MergeTarget, { message, squash }: MergeOptions) {
  const { into, from, tip, tree } = mergePlan;
  const hookName = squash ? 'pre-commit' : 'pre-merge-commit';
  if (await hasHook(repository, hookName))
    throw createNotMergedError(`your ${hookName} hook needs the merged files. Switch to ${into}, and merge again.`);

  const env = await getIdentityEnv(repository);
  const runGitAsUser = async (args: string[]) => {
    const options = { asUser: true, expectedExitCodes: [1, 2, 128], env };
    const { ok, stdout, stderr } = await tryRunGit(repository, args, options);
    if (!ok) throw createNotMergedError(`git declined.\n${stderr.trim() || stdout.trim()}`);
    return stdout;
  };
  const file = join(getReinsDirectory(repository), 'message');
  await using _messageFile = deferAsync(() => rm(file, { force: true }));
  await writeFile(file, `${message}\n`);
  await runGitAsUser(['hook', 'run', '--ignore-missing', 'commit-msg', '--', file]);
  const signingArgs = (await readGitConfig(repository, '--bool', 'commit.gpgSign')) === 'true' ? ['-S'] : [];
  const parentArgs = toParentArgs(squash ? [from] : [from, tip]);
  const commit = await runGitAsUser(['commit-tree', ...signingArgs, ...parentArgs, '-F', file, tree]);
  await runGitAsUser(['update-ref', '-m', MERGE_REFLOG_ACTION, `refs/heads/${into}`, commit, from ?? '']);
}

async function hasHook(repository: Checkout, name: string): Promise<boolean> {
  const path = await runGit(repository, ['rev-parse', '--git-path', `hooks/${name}`], { asUser: true });
  return access(resolve(repository.root, path), constants.X_OK).then(
    () => true,
    () => false,
  );
}
