import {
  type Failure,
  formatTruncatedList,
  getAgentLabel,
  type Merge,
  type MergePlan,
  type PhasePlan,
} from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import type { Context } from '../context/context.ts';
import { listChangedPaths } from '../git/diff.ts';
import {
  createMergeCommit,
  listFilesWithConflictMarkers,
  listUnmergedSubmodules,
  mergeWithSubmodules,
} from '../git/merge.ts';
import { pinObjects } from '../git/refs.ts';
import { getPushedRef } from '../git/remotes.ts';
import { reparentCommit, replayRange } from '../git/replay.ts';
import { getCommitTree, resolveCommit } from '../git/repository.ts';
import { findGuardViolations } from '../guards/file-guards.ts';
import { restrictAgent } from '../workflow/guards.ts';
import { getChangeBase, isBasedOn } from '../workspace/change-range.ts';
import { runUntilChecksPass } from './checked-work.ts';
import { buildPhaseCommitMessage } from './commit-message.ts';

/** Commits the phase's files, and computes their merge with `theirs`. */
async function planMerge(context: Context, { theirs: onto, isNewBase }: MergeOptions): Promise<Merge> {
  const { repository } = context.workspace;
  const ours = await context.workspace.commit(buildPhaseCommitMessage(context, ' (before merging)'));
  const base = isNewBase && (await getChangeBase(repository, context.run, ours));
  const isReplay = base && !(await isBasedOn(repository, context.run, ours, onto));
  const replay = isReplay ? { base, onto } : undefined;
  const theirs = replay ? await reparentCommit(repository, onto, replay.base) : onto;
  const merge = { ours, theirs, replay, ...(await mergeWithSubmodules(repository, ours, theirs)) };
  await pinObjects(repository, ours, theirs, merge.tree);
  publishCrashPoint('merge tried');
  return merge;
}

/** A replay omits the old base from the history. Pushed commits are retained, because Reins never force-pushes. */
async function commitMergeResult(context: Context, { ours, theirs, tree, replay }: Merge): Promise<string> {
  const { repository, paths } = context.workspace;
  if (!replay) return createMergeCommit(repository, buildPhaseCommitMessage(context), { ours, theirs, tree });
  const { base, onto } = replay;
  const pushedCommit = await resolveCommit(repository, getPushedRef(repository));
  if (pushedCommit) return createMergeCommit(repository, paths.message, { ours: pushedCommit, theirs: onto, tree });
  return replayRange(repository, { base, tip: ours }, { onto, tree, message: paths.message });
}

interface MergeOptions extends Pick<MergePlan, 'theirs' | 'checks'> {
  /** The description of the two sides for the resolver's prompt. */
  description: string;
  /** The phases whose guards apply to the resolver. */
  guardedPhases: PhasePlan[];
  /** Whether `theirs` replaces the run's base, so that only the run's own change is kept. */
  isNewBase?: boolean;
}

/**
 * Merges `theirs` into the phase's worktree and runs the checks on the result. The resolver is called only
 * for a conflict or a failure. The merged files stay uncommitted until they pass, and the commit is
 * then made from them alone, so no conflict marker can reach a branch.
 */
export async function runMerge(context: Context, options: MergeOptions) {
  const { checks, description, guardedPhases } = options;
  const { workspace } = context;
  const { repository } = workspace;
  const merge = context.phase.merge ?? (await planMerge(context, options));
  if (!context.phase.merge) context.record({ type: 'merge.begun', merge });
  const { ours, theirs, tree, conflicts } = merge;
  const oursTree = await getCommitTree(repository, ours);
  // Also applies when the merged files are missing, as in a recreated worktree.
  if (context.phase.attempts.length === 0 || (await workspace.writeTree()) === oursTree)
    await workspace.rewind({ tree, head: ours });

  const listSubmoduleErrors = async (filesTree: string) =>
    (await listUnmergedSubmodules(repository, filesTree, merge)).map(
      ({ path, commit }) => `The submodule ${path} lacks commit ${commit}: merge that inside it.`,
    );
  const task = [
    `${description} Your side is commit ${ours}, and the other side is ${theirs}. The merged files are in the working directory, uncommitted.`,
    conflicts.length > 0
      ? `These files conflict:\n${conflicts.map((file) => `- ${file}`).join('\n')}`
      : 'They merged without a conflict, but the result fails the checks.',
    ...(await listSubmoduleErrors(tree)),
  ].join('\n\n');
  // Only markers that this merge made count: git labels them with the two commits.
  const findConflictMarkers = (filesTree: string) =>
    listFilesWithConflictMarkers(repository, ours, filesTree, `^(<<<<<<<+ ${ours}|>>>>>>>+ ${theirs})`);
  const { resolver } = context.run.spec.plan;
  const agent = restrictAgent(resolver.agent, guardedPhases);

  async function requireResolvable() {
    const conflictedFiles = await findConflictMarkers(await workspace.writeTree());
    const protectedConflicts = await findGuardViolations(context, agent, conflictedFiles);
    if (protectedConflicts.length === 0) return;
    const message = `${getAgentLabel(agent.name)} may not resolve the conflict in ${formatTruncatedList(protectedConflicts.map(({ file }) => file))}, which a phase protects. Resolve it in ${workspace.root}, then resume.`;
    throw context.createBlockError('conflict', message);
  }

  async function validateMerge(): Promise<Failure | undefined> {
    const currentTree = await workspace.writeTree();
    const changedPaths = new Set(await listChangedPaths(repository, ours, currentTree));
    const droppedFiles = (await listChangedPaths(repository, ours, tree)).filter(
      (file) => !changedPaths.has(file) && (currentTree === oursTree || !conflicts.includes(file)),
    );
    if (droppedFiles.length > 0) {
      await workspace.restoreFiles(tree, droppedFiles);
      const message = `The other side's changes to ${formatTruncatedList(droppedFiles)} were dropped, and have been put back.`;
      return { reason: 'conflict', message };
    }
    const filesWithConflicts = await findConflictMarkers(currentTree);
    const errors =
      filesWithConflicts.length > 0
        ? [`Conflict markers remain in ${formatTruncatedList(filesWithConflicts)}, in ${workspace.root}.`]
        : await listSubmoduleErrors(currentTree);
    return errors.length > 0 ? { reason: 'conflict', message: errors.join(' ') } : undefined;
  }

  const result = await runUntilChecksPass(context, {
    agent,
    attempts: resolver.attempts,
    requirePreconditions: requireResolvable,
    task,
    checks,
    checkFirst: conflicts.length === 0,
    validateWork: validateMerge,
    blockReason: 'conflict',
  });
  await workspace.commitMerge((mergedTree) => commitMergeResult(context, { ...merge, tree: mergedTree }));
  publishCrashPoint('merge committed');
  return result;
}
