import { join } from 'node:path';
import { isActiveStatus, isFinalStatus, type RunState } from '@reins/shared-types';
import { getSystemTime } from '../../common/clock.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { getBranchTip } from '../../git/refs.ts';
import type { Workspace } from '../workspace.ts';
import { readJsonFile, type WorkspacePaths, writeJsonFile } from '../workspace-paths.ts';

/** Tracks the user's edits and commits in a run's worktree, or on its branch, while the run was idle. */

interface ManualEdit {
  /** The time of the run's last event before the edit was found. */
  at: number;
  files: string[];
}

interface WorktreeState {
  tree: string;
  head?: string;
}

interface ManualEditHistory {
  /** The worktree's state when the run became idle. Undefined while the run executes, and after a crash. */
  idle?: WorktreeState & { branch?: string };
  edits: ManualEdit[];
}

const getHistoryFile = (paths: WorkspacePaths) => join(paths.metadataDirectory, 'hand-edits.json');
const readHistory = (paths: WorkspacePaths) => readJsonFile<ManualEditHistory>(getHistoryFile(paths));
const writeHistory = (paths: WorkspacePaths, history: ManualEditHistory) =>
  writeJsonFile(getHistoryFile(paths), history);

/** Returns the worktree's tree, or that of its branch if the worktree has been removed, and the tip of the branch. */
export async function readWorktreeState(workspace: Workspace): Promise<WorktreeState> {
  const { repository, worktree } = workspace;
  const tip = (worktree && (await getBranchTip(repository, worktree.branch))) ?? (await workspace.getFinishedCommit());
  if (!workspace.exists) return { tree: tip, head: tip };
  const { tree, head = tip, branch } = await workspace.takeSnapshot();
  return { tree, head: branch === worktree?.branch ? head : tip };
}

/** Records the worktree's state when the run becomes idle: `commit` if given, and otherwise the current files. */
export async function recordIdleState(workspace: Workspace, commit?: string) {
  if (!workspace.worktree || !workspace.exists) return;
  const { tree, head } = commit
    ? { tree: commit, head: commit }
    : await workspace.createCheckpoint('when the run halted');
  const idle = { tree, head, branch: workspace.worktree.branch };
  writeHistory(workspace.paths, { edits: readHistory(workspace.paths)?.edits ?? [], idle });
}

async function findNewEdits(workspace: Workspace, run: RunState): Promise<ManualEdit[]> {
  const { repository, worktree } = workspace;
  const { idle } = readHistory(workspace.paths) ?? {};
  // A merged run is reopened on a new branch.
  if (run.root.prepared === undefined || (idle && idle.branch !== worktree?.branch)) return [];
  const endCommit = isFinalStatus(run.status) ? run.root.commit : undefined;
  const previousState = idle ?? (endCommit ? { tree: endCommit, head: endCommit } : undefined);
  const currentState = await readWorktreeState(workspace);
  // After a crash, any commit after the finished commit may be the user's.
  const head = previousState?.head ?? (await workspace.getFinishedCommit());
  const committedFiles = await listChangedPaths(repository, head, currentState.head ?? head);
  const editedFiles =
    previousState && workspace.exists ? await listChangedPaths(repository, previousState.tree, currentState.tree) : [];
  const files = [...new Set([...committedFiles, ...editedFiles])];
  return files.length > 0 || head !== currentState.head ? [{ at: run.updatedAt, files }] : [];
}

/** Records the edits since the run last executed. Call it before the run changes its worktree again. */
export async function recordManualEdits(workspace: Workspace, run: RunState) {
  // A crash may have left the index unreadable.
  if (run.root.prepared && workspace.exists) await workspace.open();
  const [history, newEdits] = [readHistory(workspace.paths), await findNewEdits(workspace, run)];
  if (history?.idle || newEdits.length > 0)
    writeHistory(workspace.paths, { edits: [...(history?.edits ?? []), ...newEdits] });
}

/** Records that user commits which changed `files` have just been applied from the visible branch. */
export function recordUserCommits(paths: WorkspacePaths, files: string[]) {
  const history = readHistory(paths);
  const edits = [...(history?.edits ?? []), { at: getSystemTime(), files }];
  writeHistory(paths, { ...history, edits });
}

/** Lists the edits that a rewind to `sinceTimestamp` would undo. */
export async function listManualEdits(workspace: Workspace, run: RunState, sinceTimestamp: number) {
  const { edits = [], idle } = readHistory(workspace.paths) ?? {};
  const newEdits = isActiveStatus(run.status) && !idle ? [] : await findNewEdits(workspace, run);
  return [...edits.filter(({ at }) => at > sinceTimestamp), ...newEdits];
}

/** Removes the records of the edits that a rewind to `sinceTimestamp` has undone. */
export function clearManualEdits(workspace: Workspace, sinceTimestamp: number) {
  const edits = readHistory(workspace.paths)?.edits.filter(({ at }) => at <= sinceTimestamp) ?? [];
  writeHistory(workspace.paths, { edits });
}
