import { isFinalStatus, type PhaseOutline, type PhaseState } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { type Context, getSharedCheckpoint } from '../../context/context.ts';
import { getChangeSize } from '../../git/diff.ts';
import { computeMergeTree } from '../../git/merge.ts';
import { setRefs } from '../../git/refs.ts';
import { getCommitTree } from '../../git/repository.ts';
import { buildPhaseCommitMessage } from '../commit-message.ts';
import { prepareWorktree } from '../setup/prepare.ts';

/** The input of an `each` item or a `compete` candidate is a commit and a job. Its output is a commit and a result. */

/** Adds a worktree to `outline`. A rewound phase gets new names, so that old work is not mistaken for new. */
export function withWorktree({ run: { id, rewinds }, path, worktrees }: Context, outline: PhaseOutline): PhaseOutline {
  const name = [`${id}-`, ...path.split('/'), outline.id, ...(rewinds.length > 0 ? [`r${rewinds.length}`] : [])];
  return { ...outline, worktree: worktrees.getByName(name.join('-')) };
}

/** Commits the work so far, and returns the commit that items start from and are merged with. */
export const commitWorkInProgress = (parent: Context) =>
  parent.workspace.commit(buildPhaseCommitMessage(parent, ' (so far)'));

export const formatConcurrentChangeError = (root: string) =>
  `The files in ${root} keep changing, so the work can't be merged into them. Stop the process that writes there, or have git ignore its files, then resume.`;

/** Whether the run's files already contain the item's finished work, as after a crash during its merge. */
export async function isItemMerged(parent: Context, { phase }: Context): Promise<boolean> {
  const { repository } = parent.workspace;
  const commit = phase.children.every(({ status }) => isFinalStatus(status)) && phase.children.at(-1)?.commit;
  if (!commit || !phase.worktree || (await getCommitTree(repository, commit)) === phase.checkpoint?.tree) return false;
  const tip = await commitWorkInProgress(parent);
  const { tree, conflicts } = await computeMergeTree(repository, commit, tip);
  return conflicts.length === 0 && tree === (await getCommitTree(repository, tip));
}

export async function startItem(parent: Context, item: Context) {
  if (item.phase.status !== 'pending') return;
  const shared = getSharedCheckpoint(parent);
  const commit = shared?.commit ?? (await commitWorkInProgress(parent));
  item.record({
    type: 'phase.started',
    checkpoint: shared ?? { commit, head: commit, tree: await getCommitTree(parent.workspace.repository, commit) },
  });
}

/** Creates and sets up the item's worktree, and returns the item's context inside it. */
export async function enterWorktree(item: Context): Promise<Context> {
  const { worktrees, path } = item;
  const { worktree, checkpoint } = item.phase;
  if (!worktree || !checkpoint) return item;
  const worktreeContext = item.with({
    workspace: worktrees.workspace(path),
    env: { ...item.env, ...worktrees.env(path) },
  });
  await prepareWorktree(worktreeContext, checkpoint.commit);
  return worktreeContext;
}

/** Returns the last commit and result of the item's own phases, excluding merges. */
export function getItemOutcome({ children }: PhaseState) {
  const ownPhases = children.filter(({ kind }) => kind !== 'merge');
  return {
    commit: ownPhases.findLast(({ commit }) => commit)?.commit,
    result: ownPhases.findLast(({ result }) => result !== undefined)?.result,
  };
}

/** Prefers the item's current workspace, whose cached state saves git calls. */
const getItemWorkspace = ({ workspace, worktrees, phase }: Context) =>
  workspace.root === phase.worktree?.path ? workspace : worktrees.workspace(phase.path);

/** The item's commit is retained under a hidden ref, so that it can be inspected after its worktree is removed. */
export async function finishItem(item: Context, outcome: { commit?: string; result?: number; failed?: boolean }) {
  const { repository, paths } = getItemWorkspace(item);
  const { worktree, checkpoint } = item.phase;
  const { commit } = outcome;
  const size = worktree && checkpoint && commit ? await getChangeSize(repository, checkpoint.tree, commit) : undefined;
  if (worktree && commit) await setRefs(repository, { [`${paths.refs}/work`]: commit });
  publishCrashPoint('item held');
  item.record({ type: 'phase.finished', ...outcome, size });
  await removeWorktree(item);
}

/** Resolves to the reason if the worktree can't be removed. That doesn't block the run. */
async function removeWorktree(item: Context): Promise<string | undefined> {
  const { worktree, prepared, skippedBy } = item.phase;
  if (!worktree || prepared === undefined || skippedBy) return undefined;
  const retentionReason = await item.worktrees.remove(getItemWorkspace(item));
  publishCrashPoint('item cleared');
  if (!retentionReason) item.record({ type: 'worktree.removed' });
  return retentionReason;
}

/** Called when the phase ends, for worktrees that a crash left behind or that couldn't be removed earlier. */
export async function removeWorktrees(parent: Context) {
  for (const { id } of parent.phase.children) {
    const retentionReason = await removeWorktree(parent.createChild(id));
    if (retentionReason) parent.writeNote(retentionReason, 'warning');
  }
}
