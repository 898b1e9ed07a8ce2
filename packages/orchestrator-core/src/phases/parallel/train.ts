import { type EachPlan, formatTruncatedList, type Merge } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { HaltError } from '../../context/halt.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { createMergeCommit, mergeWithSubmodules } from '../../git/merge.ts';
import { pinObjects } from '../../git/refs.ts';
import { commitAsUser, getCommitTree } from '../../git/repository.ts';
import { copyFilesToTree } from '../../git/trees.ts';
import { findGuardViolations } from '../../guards/file-guards.ts';
import { restrictAgent } from '../../workflow/guards.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { buildPhaseCommitMessage } from '../commit-message.ts';
import { runChecksInScratchWorktree } from '../setup/scratch-checks.ts';
import type { FinishedItem } from './execute-item.ts';

/** Finished items that are merged sequentially, checked once, and merged into the run's branch together. */
export interface Train {
  /** The tip of the run's branch when the train was assembled, and the commit that contains all members. */
  baseCommit: string;
  headCommit: string;
  members: { item: Context; merge: Merge; commit: string }[];
}

/** Merges `items` onto `baseCommit`, omitting any that conflicts with earlier ones. No file or branch changes. */
export async function assembleTrain(parent: Context, baseCommit: string, items: FinishedItem[]): Promise<Train> {
  const { repository } = parent.workspace;
  const train: Train = { baseCommit, headCommit: baseCommit, members: [] };
  for (const { item, commit: ours } of items) {
    const theirs = train.headCommit;
    const merge = { ours, theirs, ...(await mergeWithSubmodules(repository, ours, theirs)) };
    publishCrashPoint('merge tried');
    if (merge.conflicts.length > 0) continue;
    train.headCommit = await createMergeCommit(repository, buildPhaseCommitMessage(item.createChild('merge')), merge);
    train.members.push({ item, merge, commit: train.headCommit });
  }
  return train;
}

/**
 * Runs the checks on `train` in the scratch worktree, until one of its items is interrupted. Resolves to the train to
 * merge. As for a single item, that includes the files that the checks wrote, and checks that change a protected file
 * count as failed.
 */
export async function checkTrain(
  parent: Context,
  train: Train,
  plan: EachPlan,
): Promise<Train | 'failed' | 'interrupted'> {
  const { repository } = parent.workspace;
  const { headCommit, members } = train;
  const description = `the items ${formatTruncatedList(members.map(({ item }) => item.phase.id))} merged`;
  const tree = await getCommitTree(repository, headCommit);
  const trees = { before: tree, after: tree };
  const createSnapshotHook = (stage: keyof typeof trees) => async (scratchWorkspace: Workspace) => {
    trees[stage] = await scratchWorkspace.writeTree();
  };
  const isCancelled = () => members.some(({ item }) => item.getInterruption() === 'now');
  const context = parent.with({ cancellation: { kind: 'run-controls', isCancelled } });
  let failure: unknown;
  try {
    failure = await runChecksInScratchWorktree(context, { tree, description }, plan.checks, {
      before: createSnapshotHook('before'),
      after: createSnapshotHook('after'),
    });
  } catch (error) {
    if (error instanceof HaltError && !error.block && !parent.getInterruption()) return 'interrupted';
    throw error;
  }
  const writtenFiles =
    trees.before === trees.after ? [] : await listChangedPaths(repository, trees.before, trees.after);
  const guardedAgent = restrictAgent(parent.run.spec.plan.resolver.agent, [plan]);
  if (failure || (await findGuardViolations(parent, guardedAgent, writtenFiles)).length > 0) {
    parent.writeNote(
      `Together, these ${members.length} items fail the checks. Reins looks for the one that causes it.`,
    );
    return 'failed';
  }
  if (writtenFiles.length === 0) return train;
  const resultTree = await copyFilesToTree(repository, tree, trees.after, writtenFiles);
  const message = buildPhaseCommitMessage(parent, ' (what the checks wrote)');
  return { ...train, headCommit: await commitAsUser(repository, resultTree, [headCommit], message) };
}

/** Resolves to false, with nothing changed, if the user has changed the run's files meanwhile. */
export async function mergeTrain(parent: Context, { baseCommit, headCommit, members }: Train): Promise<boolean> {
  const { workspace, log } = parent;
  if (!(await workspace.advance(baseCommit, headCommit))) return false;
  publishCrashPoint('item landed');
  // In an in-place run, no branch references the commit.
  if (!workspace.worktree) await pinObjects(workspace.repository, headCommit);
  for (const { item, merge, commit } of members) {
    const { ours } = merge;
    const checkpoint = { commit: ours, head: ours, tree: await getCommitTree(workspace.repository, ours) };
    const context = item.createChild('merge');
    log.transaction(() => {
      item.record({ type: 'phases.added', phases: [{ id: 'merge', kind: 'merge' }] });
      context.record({ type: 'phase.started', checkpoint });
      context.record({ type: 'merge.begun', merge });
      context.record({ type: 'phase.finished', commit });
    });
  }
  return true;
}
