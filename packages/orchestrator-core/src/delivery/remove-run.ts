import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatTruncatedList, getOutcome, type RunState } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import type { Checkout } from '../git/git.ts';
import { findCheckoutAt } from '../git/git-directory.ts';
import { deleteRefs, getBranchTip, getCurrentBranch, listRefs, setRefs } from '../git/refs.ts';
import { hasExclusiveCommits, type Repository, resolveCommit } from '../git/repository.ts';
import { declaresSubmodules } from '../git/status.ts';
import { listSubmodules } from '../git/submodules.ts';
import { ownsBranch, releaseBranch } from '../runs/branch-name.ts';
import { readWorkState } from '../runs/changes.ts';
import { deleteBranches, listRunWorktrees, tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { createWorkspace, findRunRepository, resolveWorktreeByName } from '../runs/workspace.ts';
import { removeDirectory } from '../workspace/file-system.ts';
import { readBranch } from '../workspace/isolation/run-branch.ts';
import { importManuallyMergedSubmodules } from '../workspace/merge/submodule-merge.ts';
import { DISCARDED } from '../workspace/remove-worktree.ts';
import { getPreservedRefPrefix, getRunDirectory } from '../workspace/workspace-paths.ts';

/**
 * Creates permanent refs for commits that were added to the run's branch after it ended, in the worktree or in the
 * user's repository.
 */
export async function preserveUserCommits(services: WorkspaceDependencies, run: RunState): Promise<string[]> {
  const { worktree, base } = run.spec;
  const workspace = createWorkspace(services, run, worktree);
  const { repository, paths } = workspace;
  await workspace.migrate();
  const { privateTip, visibleTip } = await readBranch(paths);
  const reachableCommits = [run.root.commit ?? base];
  const refs: Record<string, string> = {};
  for (const [name, tip] of Object.entries({ branch: visibleTip, worktree: privateTip })) {
    if (!tip || !(await hasExclusiveCommits(repository, [tip], reachableCommits))) continue;
    refs[`${getPreservedRefPrefix(run.id)}/${name}`] = tip;
    reachableCommits.push(tip);
  }
  await setRefs(repository, refs);
  const names = formatTruncatedList(Object.keys(refs));
  return names ? [`${worktree?.branch} has commits from after the run's end. They are kept in ${names}.`] : [];
}

/**
 * Copies the submodule commits that the target branch references into the user's submodules, before an unmerged run's
 * object stores are deleted. The user may have merged its branch manually.
 */
export async function preserveSubmoduleCommits(services: WorkspaceDependencies, run: RunState) {
  const repository = run.spec.worktree && !getOutcome(run) ? await findRunRepository(run) : undefined;
  if (!repository || !existsSync(repository.submoduleStoreRoot)) return;
  const workspace = createWorkspace(services, run, run.spec.worktree);
  const branch = run.spec.target ?? (await getCurrentBranch(repository));
  if (branch) await importManuallyMergedSubmodules(workspace.paths, (await readWorkState(workspace)).tip, branch);
}

/** Unconditionally removes a run's worktrees, branches and checkpoints. Resolves to the failure messages. */
export async function removeRunResources(services: TeardownDependencies, run: RunState): Promise<string[]> {
  const { id, spec, delivery } = run;
  const repository = await findRunRepository(run);
  const failures: string[] = [];
  for (const worktree of await listRunWorktrees(services, run)) {
    // If the repository no longer exists, only the directory needs deleting.
    const failure = repository
      ? await tearDownAndRemoveWorktree(services, createWorkspace(services, run, worktree), {
          retainedCommit: DISCARDED,
        })
      : await removeDirectory(worktree.path);
    if (failure) failures.push(failure);
  }
  services.ledger.releaseWorktreeSlots(id);
  if (!repository || failures.length > 0) return failures;

  const { branch } = resolveWorktreeByName(services.dataDirectory, spec, id);
  // The directory may have been deleted manually, and git's worktree record would prevent deleting the branch.
  if (spec.worktree)
    await tearDownAndRemoveWorktree(services, createWorkspace(services, run, spec.worktree), {
      retainedCommit: DISCARDED,
    });
  // Retain the branch if the user has committed to it since the merge.
  const hasNewCommits =
    delivery.status === 'merged' &&
    (await getBranchTip(repository, branch)) !== (await resolveCommit(repository, `${repository.refPrefix}/work`));
  const ownedRefs = hasNewCommits || !(await ownsBranch(repository, run, branch)) ? [] : [`refs/heads/${branch}`];
  const branches = await listRefs(
    repository,
    ...ownedRefs,
    `refs/heads/${resolveWorktreeByName(services.dataDirectory, spec, `${id}--*`).branch}`,
  );
  await deleteBranches(
    repository,
    [...branches.keys()].map((ref) => ref.replace('refs/heads/', '')),
  );
  await releaseBranch(repository, run);
  await removeCheckpoints(repository, id);
  publishCrashPoint('traces removed');
  return [];
}

/** Deletes the run's records and hidden refs, also in the user's submodules, except `preservedRefs`. */
export async function removeCheckpoints(repository: Repository, id: string, preservedRefs: string[] = []) {
  await removeDirectory(getRunDirectory(repository, id));
  async function removeRefsRecursively(checkout: Checkout) {
    for (const { path } of declaresSubmodules(checkout) ? await listSubmodules(checkout) : []) {
      const submodule = findCheckoutAt(join(checkout.root, path));
      if (submodule) await removeRefsRecursively(submodule);
    }
    await deleteRefs(
      checkout,
      (await listRefs(checkout, repository.refPrefix)).keys().filter((ref) => !preservedRefs.includes(ref)),
    );
  }
  await removeRefsRecursively(repository);
}
