import {
  flattenPhases,
  getErrorMessage,
  getOutcome,
  isFinalStatus,
  type RunState,
  type Worktree,
  type WorktreeUsage,
} from '@reins/shared-types';
import { listChangedPaths } from '../git/diff.ts';
import { getBranchTip } from '../git/refs.ts';
import { hasExclusiveCommits, resolveCommit } from '../git/repository.ts';
import { hasNoChanges, readWorkState } from '../runs/changes.ts';
import type { Owner } from '../runs/execution/owner.ts';
import { getWorktreeRunId, listWorktreeNames, tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { createWorkspace, isScratchWorktree, requireRepository, resolveWorktreeByName } from '../runs/workspace.ts';
import { getTotalBytes } from '../workspace/file-system.ts';
import { acceptBranchAsFinished } from '../workspace/isolation/user-commits.ts';
import { DISCARDED, findUnreferencedWork } from '../workspace/remove-worktree.ts';
import { listIgnoredWork } from '../workspace/retained-files.ts';
import { describeUnfinishedGitOperation } from '../workspace/snapshot.ts';

/** Reports the disk usage of the worktrees in the data directory, and removes those that are no longer needed. */

const findWorktreeItem = ({ root }: RunState, { path }: Worktree) =>
  flattenPhases(root).find(({ worktree }) => worktree?.path === path);

export async function getWorktreeState(
  services: WorkspaceDependencies,
  run: RunState,
  worktree: Worktree,
): Promise<Pick<WorktreeUsage, 'state' | 'reason'>> {
  const { spec, status } = run;
  const outcome = getOutcome(run);
  if (!isFinalStatus(status)) return { state: 'in use' };
  if (outcome === 'discarded' || isScratchWorktree(run.id, worktree.path)) return { state: 'spare' };
  try {
    const repository = await requireRepository(run);
    const workspace = createWorkspace(services, run, worktree);
    const { tip, files } = await readWorkState(workspace);
    if (workspace.exists) {
      const snapshot = files ?? (await workspace.takeSnapshot());
      // Edits on top of the branch can be committed to it, so they don't require retaining the directory.
      const unreferencedWork = await findUnreferencedWork(workspace, snapshot, files ? snapshot.tree : tip);
      const unfinishedOperation = worktree.path === spec.worktree?.path && describeUnfinishedGitOperation(snapshot);
      if (unfinishedOperation) return { state: 'unmerged', reason: `There is ${unfinishedOperation}.` };
      if (unreferencedWork.length > 0)
        return { state: 'unmerged', reason: `No other copy exists of ${unreferencedWork.join(', or ')}.` };
      if ((await listChangedPaths(repository, tip, snapshot.tree)).length > 0) return { state: 'unmerged' };
      const isUndelivered =
        !outcome && worktree.path === spec.worktree?.path && (await hasNoChanges(repository, run, tip));
      if (isUndelivered && (await listIgnoredWork(workspace, snapshot.checkout)).size > 0) return { state: 'unmerged' };
    }
    const item = findWorktreeItem(run, worktree);
    // Such an item was merged or lost the competition, and its commit has a ref.
    if (item?.status === 'succeeded' || (item?.status === 'failed' && item.commit)) return { state: 'spare' };
    const targetTip = spec.target && (await getBranchTip(repository, spec.target));
    const retainedRevisions = [spec.base, targetTip || 'HEAD', ...(outcome ? [`${repository.refPrefix}/work`] : [])];
    return {
      state: (await hasExclusiveCommits(repository, [files?.head ?? tip], retainedRevisions)) ? 'unmerged' : 'spare',
    };
  } catch (error) {
    // On error, retain the worktree, because it may be the only copy of the work.
    return { state: 'unmerged', reason: getErrorMessage(error) };
  }
}

async function listAllWorktrees(services: Pick<Services, 'dataDirectory' | 'journal' | 'workDirectory'>) {
  const { journal, dataDirectory } = services;
  const names = (await listWorktreeNames(services)).filter((name) => journal.has(getWorktreeRunId(name)));
  return names.map((name) => {
    const run = journal.getState(getWorktreeRunId(name));
    return { id: run.id, worktree: resolveWorktreeByName(dataDirectory, run.spec, name) };
  });
}

async function getWorktreeUsage(
  services: WorkspaceDependencies & Pick<Services, 'journal'>,
  id: string,
  worktree: Worktree,
): Promise<WorktreeUsage> {
  const state = await getWorktreeState(services, services.journal.getState(id), worktree);
  return { run: id, path: worktree.path, bytes: await getTotalBytes(worktree.path), ...state };
}

export async function listWorktrees(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'workDirectory'>,
): Promise<WorktreeUsage[]> {
  const usages = [];
  for (const { id, worktree } of await listAllWorktrees(services))
    usages.push(await getWorktreeUsage(services, id, worktree));
  return usages;
}

/**
 * Removes the worktrees in state 'spare'. With `includeUnmerged`, also removes those with unmerged work, after
 * committing it to their branches. A failure is noted in the run's transcript and doesn't stop the other removals.
 */
export async function cleanWorktrees(
  services: TeardownDependencies,
  owner: Owner,
  includeUnmerged: boolean,
): Promise<WorktreeUsage[]> {
  const { journal, transcript } = services;
  const removedWorktrees: WorktreeUsage[] = [];
  for (const { id, worktree } of await listAllWorktrees(services)) {
    if (!journal.has(id) || !isFinalStatus(journal.getState(id).status)) continue;
    const cleanWorktree = async () => {
      const usage = await getWorktreeUsage(services, id, worktree);
      if (usage.state === 'in use' || (usage.state === 'unmerged' && (!includeUnmerged || usage.reason))) return;
      const failure = await commitAndRemoveWorktree(services, journal.getState(id), worktree).catch(getErrorMessage);
      if (failure) transcript.append(id, '', { kind: 'note', tone: 'warning', text: failure });
      else removedWorktrees.push(usage);
    };
    // Another command may own the run.
    await owner.withExclusiveOwnership(id, cleanWorktree).catch(() => {});
  }
  return removedWorktrees;
}

async function commitAndRemoveWorktree(
  services: TeardownDependencies,
  run: RunState,
  worktree: Worktree,
): Promise<string | undefined> {
  const workspace = createWorkspace(services, run, worktree);
  if (run.delivery.status === 'discarded' || isScratchWorktree(run.id, worktree.path))
    return tearDownAndRemoveWorktree(services, workspace, { retainedCommit: DISCARDED });
  const item = findWorktreeItem(run, worktree);
  if (workspace.exists) await workspace.open();
  // An aborted item's worktree is as its agent left it. The run's own branch may have user commits since the run ended.
  const isItem = worktree.path !== run.spec.worktree?.path;
  if (!isItem) await acceptBranchAsFinished(workspace);
  const { tip, files } = await readWorkState(workspace);
  const merge = item?.children.findLast(({ status }) => status !== 'succeeded')?.merge;
  if (files && merge) await workspace.abortMerge(merge);
  const retainedCommit = files ? await workspace.commit(`Unfinished: ${workspace.paths.message}`) : tip;
  // Once the work has been delivered, the branch is not needed either.
  const isDelivered = isItem ? item?.status === 'succeeded' : getOutcome(run) !== undefined;
  const deliveredCommit = await resolveCommit(
    workspace.repository,
    `${workspace.paths.refs}/${isItem ? 'finished' : 'work'}`,
  );
  return tearDownAndRemoveWorktree(services, workspace, {
    retainedCommit,
    shouldDeleteBranch: isDelivered && retainedCommit === deliveredCommit && retainedCommit === tip,
  });
}
