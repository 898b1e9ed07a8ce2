import { join } from 'node:path';
import { type Failure, type FileGuards, formatTruncatedList, getPhaseLineage } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { toGitPath } from '../common/paths.ts';
import type { Context } from '../context/context.ts';
import { listChangedPaths, listTreeFiles } from '../git/diff.ts';
import { filterWrittenByRun } from '../workspace/recovery/activity-log.ts';
import { createFileGuard, hasFileGuards } from './file-rules.ts';

const toProjectPath = ({ workspace }: Context, file: string) =>
  toGitPath(workspace.workdir, join(workspace.root, file));

/**
 * Lists the files that existed when the current top-level phase started or, outside any phase, when the first one
 * started. Paths are relative to the project.
 */
export async function listOriginalFiles(context: Context): Promise<Set<string>> {
  const { root } = context.run;
  const tree = (getPhaseLineage(root, context.path)[1] ?? root.children[0])?.checkpoint?.tree;
  const files = tree ? await listTreeFiles(context.workspace.repository, tree) : [];
  return new Set(files.map((file) => toProjectPath(context, file)));
}

/** Returns the `files` (relative to the repository) that `guards` forbid changing or creating, each with the reason. */
export async function findGuardViolations(context: Context, guards: FileGuards, files: string[]) {
  if (files.length === 0 || !hasFileGuards(guards)) return [];
  const [originalPaths, getDenialReason] = [await listOriginalFiles(context), createFileGuard(guards)];
  return files.flatMap((file) => {
    const name = toProjectPath(context, file);
    const reason = getDenialReason(name, originalPaths.has(name));
    return reason ? [{ file, reason }] : [];
  });
}

/**
 * Runs `operation`, and then reverts every change that `guards` forbid, however it was made. Only changes made during
 * `operation` are considered, so the user's edits during a pause are preserved.
 */
export async function withFileGuards<Result>(
  context: Context,
  guards: FileGuards,
  operation: () => Promise<Result>,
): Promise<{ result: Result; violation?: Failure }> {
  if (context.workspaceMode.kind === 'shared' || (!guards.readOnly && !hasFileGuards(guards)))
    return { result: await operation() };
  // `guardBaseTree` is still set after a crash, so the changes from before the crash are checked too. In-place runs
  // skip that, because the user may have edited the checkout for days since.
  const { workspace } = context;
  const { guardBaseTree } = context.phase;
  if (guardBaseTree && !workspace.worktree)
    context.writeNote(
      'Changes to protected files from before the interruption are not detected for a run in place.',
      'warning',
    );
  const baseTree =
    (workspace.worktree && guardBaseTree) || (await workspace.createCheckpoint(`before ${context.path}`)).tree;
  publishCrashPoint('guard checkpointed');
  const { readOnly, protect, rules } = guards;
  context.record({ type: 'guard.set', tree: baseTree, guards: { readOnly, protect, rules } });
  const enforceGuards = async () => {
    const violation = await revertForbiddenChanges(context, guards, baseTree);
    publishCrashPoint('guard undone');
    context.record({ type: 'guard.set' });
    return violation;
  };
  const result = await operation().catch(async (error: unknown) => {
    await enforceGuards();
    throw error;
  });
  return { result, violation: await enforceGuards() };
}

/** Reverts the forbidden changes of a phase that is aborted after a crash, and so never enforces its own guards. */
export async function enforcePendingGuards(context: Context) {
  const { guardBaseTree, guards: pendingGuards } = context.phase;
  if (guardBaseTree && pendingGuards) await withFileGuards(context, pendingGuards, async () => {});
}

async function revertForbiddenChanges(context: Context, guards: FileGuards, baseTree: string) {
  const { workspace } = context;
  await workspace.open();
  const resultCheckpoint = await workspace.createCheckpoint(`after ${context.path}`);
  const allChangedFiles = await listChangedPaths(workspace.repository, baseTree, resultCheckpoint.tree);
  const runChangedFiles = workspace.worktree ? allChangedFiles : filterWrittenByRun(workspace.paths, allChangedFiles);
  if (runChangedFiles.length === 0) return undefined;
  const backupNotice = `What was undone is kept in commit ${resultCheckpoint.commit.slice(0, 10)}.`;

  if (guards.readOnly) {
    const head = context.phase.checkpoint?.head;
    await (workspace.worktree
      ? workspace.rewind({ tree: baseTree, head })
      : workspace.restoreFiles(baseTree, runChangedFiles));
    const files = formatTruncatedList(runChangedFiles);
    context.writeNote(`This phase is read-only, so its changes to ${files} were undone. ${backupNotice}`, 'warning');
    return undefined;
  }

  const violations = await findGuardViolations(context, guards, runChangedFiles);
  if (violations.length === 0) return undefined;
  const [files, reasons] = [violations.map(({ file }) => file), violations.map(({ reason }) => reason)];
  await workspace.restoreFiles(baseTree, files);
  const message = `${formatTruncatedList(reasons, 3)}. The change was undone.`;
  context.writeNote(`${message} ${backupNotice}`, 'warning');
  return { reason: 'guard', message } satisfies Failure;
}
