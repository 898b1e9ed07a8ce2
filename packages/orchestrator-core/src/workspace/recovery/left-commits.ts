import { formatTruncatedList } from '@reins/shared-types';
import { type Checkout, readGitLines, runGit } from '../../git/git.ts';
import { getOperationInProgress } from '../../git/git-directory.ts';
import { computeMergeTree } from '../../git/merge.ts';
import { getBranchTip } from '../../git/refs.ts';
import { getCommitTree, hasExclusiveCommits, isAncestor } from '../../git/repository.ts';
import { listCreatedRefs } from '../isolation/mirrored-refs.ts';
import { replaceShallowCommit } from '../isolation/private-repository.ts';
import type { Snapshot } from '../snapshot.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';

/** Commits that were made in a worktree, on a branch that HEAD has since left. */

/** The branches that the run's branch was renamed to, latest first. A rename moves the reflog with the branch. */
async function listRenamedBranches({ worktree }: WorkspacePaths, checkout: Checkout): Promise<string[]> {
  const filter = ['--fixed-strings', `--grep-reflog=renamed refs/heads/${worktree?.branch} to `];
  const args = ['log', '--walk-reflogs', '--branches', '--no-show-signature', '--format=%gD', ...filter];
  const selectors = await readGitLines(checkout, args, { expectedExitCodes: [128] });
  return selectors.map((selector) => selector.replace(/^refs\/heads\/|@\{.*$/g, ''));
}

/**
 * The commit whose work must be in the files: the tip of the run's branch, under whatever name it now has, if HEAD has
 * left that branch and it builds on `finished`. Otherwise `finished`.
 */
export async function findRequiredCommit(paths: WorkspacePaths, snapshot: Snapshot, finished: string): Promise<string> {
  const { checkout, head, branch } = snapshot;
  const { repository, worktree } = paths;
  if (!worktree || branch === worktree.branch) return finished;
  const isRenamed = !(await getBranchTip(checkout, worktree.branch));
  for (const name of isRenamed ? await listRenamedBranches(paths, checkout) : [worktree.branch]) {
    const tip = await replaceShallowCommit(paths, await getBranchTip(checkout, name));
    // Git can't create the run's branch while a branch has the name of its directory, or lies below it.
    if (worktree.branch.startsWith(`${name}/`) || name.startsWith(`${worktree.branch}/`))
      await runGit(checkout, ['branch', '--move', name, worktree.branch]);
    if (!tip || (await isAncestor(repository, tip, finished)) || (head && (await isAncestor(repository, tip, head))))
      continue;
    if (!getOperationInProgress(checkout) && (await isAncestor(repository, finished, tip))) return tip;
    const warning = `HEAD has left the branch ${name}, so its commits up to ${tip.slice(0, 10)} are not in the result.`;
    if (!paths.warnings.includes(warning)) paths.warn(warning);
  }
  return finished;
}

/** Warns about the worktree's other branches whose changes the run's `result` lacks. */
export async function warnOfUnmergedBranches(paths: WorkspacePaths, result: string) {
  if (!paths.worktree) return;
  const names: string[] = [];
  for (const [ref, id] of await listCreatedRefs(paths)) {
    const tip = ref.startsWith('refs/heads/') && (await replaceShallowCommit(paths, id));
    if (!tip || !(await hasExclusiveCommits(paths.repository, [tip], ['--branches', '--tags', '--remotes']))) continue;
    const { tree } = await computeMergeTree(paths.repository, result, tip);
    if (tree !== (await getCommitTree(paths.repository, result))) names.push(ref.replace('refs/heads/', ''));
  }
  if (names.length > 0)
    paths.warn(
      `The changes on ${formatTruncatedList(names)} are not in the result. To take them in, run git merge in ${paths.root}.`,
    );
}
