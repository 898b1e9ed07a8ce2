import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { publishCrashPoint } from '../common/crash-points.ts';
import { setIndexEntries } from '../git/add.ts';
import { listChangedEntries } from '../git/diff.ts';
import { type Checkout, runGit } from '../git/git.ts';
import { getOperationInProgress, listGitLockFiles } from '../git/git-directory.ts';
import { getCommitTree } from '../git/repository.ts';
import { removeDirectory } from './file-system.ts';
import { clearIndexSkipBits, type Snapshot } from './snapshot.ts';
import { initializeSubmodules, syncSubmoduleHeads } from './submodules.ts';
import type { WorkspacePaths } from './workspace-paths.ts';

/** Updates and repairs a worktree's branch, HEAD and index without changing any project file. */

/**
 * Points the branch at `commit` and HEAD at the branch, and aborts any git operation that the agent left unfinished.
 * The differences between `commit` and `tree` are staged, because git would otherwise miss ignored files and files
 * outside a sparse checkout.
 */
export async function moveBranch(
  paths: WorkspacePaths,
  { checkout, branch: checkedOutBranch }: Snapshot,
  commit: string,
  tree?: string,
) {
  const branch = paths.worktree?.branch;
  if (branch && checkedOutBranch !== branch) await runGit(checkout, ['symbolic-ref', 'HEAD', `refs/heads/${branch}`]);
  if (getOperationInProgress(checkout)) {
    for (const name of ['rebase-merge', 'rebase-apply', 'sequencer', 'BISECT_LOG', 'BISECT_START'])
      await removeDirectory(join(checkout.gitDir, name));
  }
  await runGit(checkout, ['reset', '--quiet', '--mixed', commit, '--']);
  publishCrashPoint('branch moved');
  if (tree)
    await setIndexEntries(checkout, await listChangedEntries(checkout, await getCommitTree(checkout, commit), tree));
  await syncSubmoduleHeads(checkout, paths.repository);
}

/** Repairs the state left by a killed or misused git command. Call it only while no process runs in the worktree. */
export async function repairGitState(paths: WorkspacePaths, checkout: Checkout) {
  for (const file of listGitLockFiles(checkout, paths.worktree?.branch)) await rm(file, { force: true });
  await clearIndexSkipBits(checkout).catch(async () => {
    // The index is unreadable, and can be rebuilt from the files and HEAD.
    await rm(join(checkout.gitDir, 'index'), { force: true });
    await runGit(checkout, ['reset', '--quiet']);
  });
  await initializeSubmodules(paths, checkout);
}
