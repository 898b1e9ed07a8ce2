import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { flattenPhases, getErrorMessage, type RunState } from '@reins/shared-types';
import { type Checkout, tryRunGit } from '../git/git.ts';
import { getBranchTip } from '../git/refs.ts';
import { removeWorktree } from '../workspace/remove-worktree.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { ownsBranch, releaseBranch } from './branch-name.ts';
import type { Services } from './services.ts';
import type { TeardownDependencies } from './teardown.ts';
import { runTeardown } from './teardown.ts';
import { resolveWorktreeByName } from './workspace.ts';

/** Removes a run's worktrees, branches and refs. */

export async function listWorktreeNames({
  dataDirectory,
  workDirectory,
}: Pick<Services, 'dataDirectory' | 'workDirectory'>): Promise<string[]> {
  const directories = [...new Set([dataDirectory, workDirectory])]
    .map((directory) => join(directory, 'worktrees'))
    .filter(existsSync);
  return (await Promise.all(directories.map((directory) => readdir(directory)))).flat();
}

export const getWorktreeRunId = (name: string) => name.split('--', 1)[0] ?? name;

/** Lists the run's worktrees on disk, including those of rewound items. */
export const listRunWorktrees = async ({ dataDirectory }: Pick<Services, 'dataDirectory'>, { id, spec }: RunState) =>
  (await listWorktreeNames({ dataDirectory, workDirectory: spec.workFolder ?? dataDirectory }))
    .filter((name) => getWorktreeRunId(name) === id)
    .map((name) => resolveWorktreeByName(dataDirectory, spec, name));

/**
 * Runs a worktree's teardown and removes it. Never throws: resolves to the reason if the directory can't be removed.
 */
export async function tearDownAndRemoveWorktree(
  services: TeardownDependencies,
  workspace: Workspace,
  { retainedCommit, shouldDeleteBranch = false }: { retainedCommit: string; shouldDeleteBranch?: boolean },
): Promise<string | undefined> {
  const { repository, worktree, paths } = workspace;
  const removalFailure = await removeWorktree(workspace, {
    retainedCommit,
    tearDown: () => runTeardown(services, paths),
    onRetained: (retainedFiles) =>
      services.journal.append(paths.runId, { type: 'files.retained', path: '', retained: retainedFiles }),
  });
  if (removalFailure || !worktree) return removalFailure;
  try {
    const run = services.journal.getState(paths.runId);
    const { root, spec } = run;
    const item = flattenPhases(root).find((phase) => phase.worktree?.path === worktree.path);
    if (item || spec.worktree?.path === worktree.path)
      services.ledger.releaseWorktreeSlots(paths.runId, item?.path ?? '');
    if (!shouldDeleteBranch || !(await ownsBranch(repository, run, worktree.branch))) return undefined;
    if ((await getBranchTip(repository, worktree.branch)) === retainedCommit)
      await deleteBranches(repository, [worktree.branch]);
    if (worktree.branch === spec.worktree?.branch) await releaseBranch(repository, run);
    return undefined;
  } catch (error) {
    return `The branch ${worktree.branch} could not be deleted: ${getErrorMessage(error)}`;
  }
}

/** Deletes branches, except any that the user has checked out, which git refuses to delete. */
export const deleteBranches = (repository: Checkout, names: string[]) =>
  names.length > 0 &&
  tryRunGit(repository, ['branch', '--delete', '--force', '--', ...names], { expectedExitCodes: [1] });
