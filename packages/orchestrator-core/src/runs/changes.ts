import {
  type Checkpoint,
  findEnclosingItem,
  findPhase,
  findPhasePlan,
  flattenPhases,
  formatBytes,
  isFinalStatus,
  isPhaseMerged,
  isWithinPhase,
  type PhaseState,
  type RunState,
} from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { getPatch } from '../git/diff.ts';
import { runGit } from '../git/git.ts';
import { commitTree, getCommitTree, isAncestor, type Repository } from '../git/repository.ts';
import { getChangeBase } from '../workspace/change-range.ts';
import { readBranch, rebaseSnapshot } from '../workspace/isolation/run-branch.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { WorkspaceDependencies } from './workspace.ts';
import { getRunWorkspace, requireRepository } from './workspace.ts';

/**
 * Returns the diff of a run, of the phase at `path`, or of one `attempt`. Includes unfinished work, committed or not.
 */
export async function getRunDiff(
  services: WorkspaceDependencies,
  run: RunState,
  path?: string,
  attempt?: number,
): Promise<string> {
  const { spec, root, delivery } = run;
  if (delivery.status === 'discarded')
    throw new ReinsError(`Run ${run.id} was discarded, and its changes with it.`, 'conflict');
  if (attempt && !path) throw new ReinsError('An attempt belongs to a phase. Name the phase too.');
  const previousDelivery = path && isPhaseMerged(run, path) ? run.previousMerges.at(-1)?.delivery : undefined;
  if (path && (delivery.checkpointsRemoved || previousDelivery?.checkpointsRemoved))
    throw new ReinsError(
      `A clean-up has removed the checkpoints of run ${run.id}. Only what it merged can be shown.`,
      'conflict',
    );
  const phase = findPhase(root, path ?? '');
  if (phase?.status === 'pending' || phase?.skippedBy === 'condition') return '';
  const baseTree = path ? getCheckpointBefore(run, path, attempt).tree : spec.base;

  const repository = await requireRepository(run);
  const workspace = getRunWorkspace(services, run, path);
  if (!path && delivery.from && delivery.commit) return getPatch(repository, delivery.from, delivery.commit);
  if (!path && spec.worktree && delivery.status !== 'merged') {
    const tip = await getWorkCommit(workspace);
    const base = (await getPendingBase(repository, run, tip)) ?? (await getChangeBase(repository, run, tip));
    return getPatch(repository, base, tip);
  }

  const nextAttemptTree = attempt && phase?.attempts[attempt]?.checkpoint?.tree;
  const hasWorkspace = workspace.worktree ? workspace.exists : root.prepared !== undefined;
  const item = findEnclosingItem(root, path ?? '');
  const remoteTree = item?.remote?.isLocal ? undefined : item?.remote && (item.remote.saved ?? item.checkpoint)?.tree;
  const getCurrentTree = () => remoteTree ?? (hasWorkspace ? workspace.writeTree() : workspace.getFinishedCommit());
  return getPatch(
    repository,
    baseTree,
    nextAttemptTree || (phase && getPhaseEndRevision(root, phase)) || (await getCurrentTree()),
  );
}

const MAX_DISPLAYED_FILE_BYTES = 5_000_000;

export async function readFileVersion(run: RunState, objectId: string): Promise<string> {
  const repository = await requireRepository(run);
  const byteCount = await runGit(repository, ['cat-file', '-s', objectId], { expectedExitCodes: [128] });
  if (!byteCount) throw new ReinsError("The rest of this file is not in the project's own repository.", 'not-found');
  if (Number(byteCount) > MAX_DISPLAYED_FILE_BYTES)
    throw new ReinsError(
      `The file is larger than the ${formatBytes(MAX_DISPLAYED_FILE_BYTES)} that can be shown whole.`,
      'conflict',
    );
  return `${await runGit(repository, ['cat-file', 'blob', objectId])}\n`;
}

/**
 * Returns the commit or tree at the end of a finished phase. A phase that was aborted by the run's end has no commit,
 * so the run's final state is used.
 */
function getPhaseEndRevision(root: PhaseState, { commit, status, path }: PhaseState): string | undefined {
  if (commit || !isFinalStatus(status) || findEnclosingItem(root, path)) return commit;
  const laterPhases = root.children.slice(
    root.children.findIndex((topLevelPhase) => isWithinPhase(path, topLevelPhase.path)) + 1,
  );
  return laterPhases.find(({ checkpoint }) => checkpoint)?.checkpoint?.tree ?? root.commit;
}

/**
 * Returns the tip of the run's branch, and the worktree's files if they descend from it. The user may have checked out
 * another branch there.
 */
export async function readWorkState(workspace: Workspace) {
  const { repository, worktree, paths } = workspace;
  await workspace.migrate();
  const branch = worktree && (await readBranch(paths));
  const privateTip = branch?.privateTip ?? (await workspace.getFinishedCommit());
  const tip = branch?.tip ?? privateTip;
  const snapshot = workspace.exists ? await workspace.takeSnapshot() : undefined;
  if (!snapshot?.head || !(await isAncestor(repository, privateTip, snapshot.head))) return { tip, files: undefined };
  if (tip === privateTip) return { tip, files: snapshot };
  const { tree, conflicts } = await rebaseSnapshot(repository, snapshot, privateTip, tip);
  return conflicts.length > 0 ? { tip: privateTip, files: snapshot } : { tip, files: { ...snapshot, tree, head: tip } };
}

/** Returns a commit with the content that a merge would include now, including uncommitted changes in the worktree. */
export async function getWorkCommit(workspace: Workspace): Promise<string> {
  const { tip, files } = await readWorkState(workspace);
  if (!files?.head) return tip;
  if (files.tree === (await getCommitTree(workspace.repository, files.head))) return files.head;
  return commitTree(workspace.repository, files.tree, [files.head], 'Work so far');
}

/** Returns the new base of an unfinished update, if `tip` already contains that update. */
async function getPendingBase(repository: Repository, { root, spec }: RunState, tip: string) {
  const phase = root.children.find(({ status }) => !isFinalStatus(status));
  const plan = phase && findPhasePlan(spec.plan.phases, phase.path);
  if (!phase?.merge || plan?.kind !== 'merge') return undefined;
  const isApplied = (await getCommitTree(repository, tip)) !== (await getCommitTree(repository, phase.merge.ours));
  return isApplied ? (plan.fetched?.base ?? plan.theirs) : undefined;
}

export const hasNoChanges = async (repository: Repository, { spec }: RunState, workCommit: string) =>
  (await getCommitTree(repository, workCommit)) === (await getCommitTree(repository, spec.base));

/** Returns the checkpoint from before the phase at `path`, or before its `attempt`. */
export function getCheckpointBefore({ root }: RunState, path: string, attempt = 1): Checkpoint {
  const phase = path ? findPhase(root, path) : undefined;
  if (!phase) {
    const phasePaths = flattenPhases(root).flatMap((node) => node.path || []);
    throw new ReinsError(`The run has no phase "${path}". ${formatSuggestion(path, phasePaths)}`);
  }
  const checkpoint = attempt === 1 ? phase.checkpoint : phase.attempts[attempt - 1]?.checkpoint;
  if (checkpoint) return checkpoint;
  throw new ReinsError(
    `Phase ${path} has not begun${attempt > 1 ? ` attempt ${attempt}` : ''}, so there is nothing to rewind.`,
  );
}
