import { isFinalStatus } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { enforcePendingGuards } from '../guards/file-guards.ts';

/**
 * Aborts an unfinished phase on a stop or a skip, so that its files can be committed without guard violations or a
 * partial merge. Work that will not be on the run's branch is committed and recorded as preserved.
 */
export async function abortPhase(context: Context) {
  const { workspace, worktrees } = context;
  for (const { id, path, status, worktree, commit, checkpoint } of context.phase.children) {
    const child = context.createChild(id);
    const isUnfinished = status !== 'pending' && !isFinalStatus(status);
    if (isUnfinished) {
      await child.workerPool.restoreSnapshot(child);
      await (worktree ? abortItem(child.with({ workspace: worktrees.workspace(path) })) : abortPhase(child));
    } else if (context.phase.kind === 'compete' && commit && commit !== checkpoint?.commit)
      child.record({ type: 'work.kept', ref: commit });
  }
  await enforcePendingGuards(context);

  const { merge } = context.phase;
  if (!merge) return;
  const snapshot = await workspace.abortMerge(merge);
  if (snapshot.tree !== merge.tree && snapshot.tree !== (await workspace.writeTree()))
    context.record({ type: 'work.kept', ref: snapshot.commit });
}

async function abortItem(item: Context) {
  const { workspace, path, run } = item;
  if (!workspace.exists || !workspace.worktree || !(item.phase.prepared || item.phase.remote?.isLocal)) return;
  await workspace.open();
  await abortPhase(item);
  const commit = await workspace.commit(`Unfinished ${path}: ${run.spec.title}\n\nReins-Run: ${run.id}`);
  if (commit !== item.phase.checkpoint?.commit) item.record({ type: 'work.kept', ref: workspace.worktree.branch });
}
