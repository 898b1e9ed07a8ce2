import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '../../context/context.ts';
import type { RunLog } from '../../context/run-log.ts';
import { getRecursiveStatus } from '../../git/status.ts';
import { CheckoutBackup } from '../../guards/checkout-backup.ts';
import { getGitTraceFile } from '../../workspace/recovery/activity-log.ts';
import { recordIdleState, recordManualEdits } from '../../workspace/recovery/manual-edits.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { getRunDirectory, writeJsonFile } from '../../workspace/workspace-paths.ts';
import { recordAuthor } from '../in-place.ts';

/** Records the start and end of each period of a run's work, to distinguish the user's changes from the run's. */

/** Exists while a run is working in place, and so also after a crash. */
const getMarkerFile = ({ paths }: Workspace) => join(getRunDirectory(paths.repository, paths.runId), 'watch.json');

export async function withChangeTracking(root: Context, operation: (root: Context) => Promise<void>) {
  const { log, workspace } = root;
  const { paths, exclusions, repository } = workspace;
  await recoverChangeTracking(log, workspace);
  if (paths.worktree) {
    return operation(root).catch(async (error: unknown) => {
      // Without this record, the next start treats the halt as a crash.
      await recordIdleState(workspace).catch(() => {});
      throw error;
    });
  }
  writeJsonFile(getMarkerFile(workspace), {});
  if (!exclusions.isRecorded) exclusions.add((await getRecursiveStatus(repository)).ignored);
  await recordAuthor(workspace, log.state, 'person');
  try {
    await operation(root.with({ env: { ...root.env, GIT_TRACE2_EVENT: getGitTraceFile(paths) } }));
  } finally {
    // If this fails, the marker file remains and `recoverChangeTracking` retries.
    await endInPlaceWork(log, workspace, 'run').catch(() => {});
  }
}

/** Processes what happened since the run was last active: commands that a crash interrupted, and the user's edits. */
export async function recoverChangeTracking(log: RunLog, workspace: Workspace) {
  await CheckoutBackup.recoverAll(log, workspace.paths);
  if (workspace.worktree) await recordManualEdits(workspace, log.state);
  else if (existsSync(getMarkerFile(workspace))) await endInPlaceWork(log, workspace, 'either');
}

async function endInPlaceWork(log: RunLog, workspace: Workspace, author: 'run' | 'either') {
  await recordAuthor(workspace, log.state, author);
  for (const file of [getGitTraceFile(workspace.paths), getMarkerFile(workspace)]) await rm(file, { force: true });
}
