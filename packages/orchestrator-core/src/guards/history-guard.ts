import { type Failure, formatTruncatedList } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { listFilesWithConflictMarkers } from '../git/merge.ts';
import { declaresSubmodules } from '../git/status.ts';
import { findRevertedFiles, readGitState } from '../workspace/recovery/detect-reverts.ts';
import { findUninitializedSubmodulesWithFiles } from '../workspace/snapshot.ts';

/** Guards against git commands of an agent or a shell that revert finished work or leave conflict markers. */

/**
 * Runs `operation`, and then restores any finished work that it reverted. The attempt fails if that overwrites changes
 * made by `operation`, or if `final` is set, because check results don't apply to files that changed afterwards.
 */
export async function withHistoryGuard(
  context: Context,
  operation: () => Promise<Failure | undefined>,
  { final = false } = {},
): Promise<Failure | undefined> {
  if (context.workspaceMode.kind === 'shared') return operation();
  if (!context.workspace.worktree) return withInPlaceHistoryGuard(context, operation);
  const failure = await operation();
  const { snapshot, recovery } = await context.workspace.recoverHistory();
  if (recovery && (recovery.isLossy || (final && recovery.restoredFiles.length > 0))) {
    return {
      reason: 'history',
      message: `A git command moved HEAD away from finished work. The branch is back on it, and ${formatTruncatedList(recovery.restoredFiles)} had to change for that. The version from before that is in commit ${recovery.backupCommit}.`,
    };
  }
  const [uninitializedSubmodule] =
    snapshot && declaresSubmodules(snapshot.checkout) ? await findUninitializedSubmodulesWithFiles(snapshot) : [];
  if (uninitializedSubmodule) {
    const message = `The submodule ${uninitializedSubmodule} is not checked out, so the files in its directory can't be saved. Move them elsewhere.`;
    return { reason: 'error', message };
  }
  const { repository } = context.workspace;
  const filesWithConflictMarkers =
    snapshot?.head && snapshot.unmerged.length > 0
      ? await listFilesWithConflictMarkers(repository, snapshot.head, snapshot.tree)
      : [];
  const conflicts = filesWithConflictMarkers.filter((file) => snapshot?.unmerged.includes(file));
  if (conflicts.length === 0) return failure;
  return { reason: 'conflict', message: `A git command left conflict markers in ${formatTruncatedList(conflicts)}.` };
}

async function withInPlaceHistoryGuard(context: Context, operation: () => Promise<Failure | undefined>) {
  const { workspace } = context;
  const [startCheckpoint, gitState] = await Promise.all([
    workspace.createCheckpoint(`during ${context.path}`),
    readGitState(workspace.paths),
  ]);

  async function restoreRevertedFiles(): Promise<Failure | undefined> {
    const finishedTree = context.phase.checkpoint?.tree ?? startCheckpoint.tree;
    const wasWarned = context.phase.attempts.at(-2)?.failure?.reason === 'history';
    const revertedFiles = await findRevertedFiles(workspace, { gitState, startCheckpoint, finishedTree, wasWarned });
    if (revertedFiles.length === 0) return undefined;
    const backupCheckpoint = await workspace.restoreFiles(startCheckpoint.tree, revertedFiles);
    const message = `A git command took finished or uncommitted work out of ${formatTruncatedList(revertedFiles)}. It has been put back. The version from before that is in commit ${backupCheckpoint.commit}.`;
    context.writeNote(message, 'warning');
    return { reason: 'history', message };
  }

  const failure = await operation().catch(async (error: unknown) => {
    await restoreRevertedFiles();
    throw error;
  });
  return (await restoreRevertedFiles()) ?? failure;
}
