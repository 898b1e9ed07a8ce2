import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ToolCall } from '../agents/driver.ts';
import { publishCrashPoint } from '../common/crash-points.ts';
import { isPathInside, toGitPath } from '../common/paths.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Context } from '../context/context.ts';
import { type Actor, beginActivity, recordAuthoredFiles } from '../workspace/recovery/activity-log.ts';
import type { WriteTarget } from '../workspace/recovery/file-backup.ts';
import { isInternalPath } from '../workspace/workspace-paths.ts';
import { CheckoutBackup, type WatchedCommand } from './checkout-backup.ts';
import { resolveRealPath } from './edit-guard.ts';
import { findWriteTargets } from './write-targets.ts';

/**
 * The user works in their checkout while runs do, so a change there is attributed to a run only if it happens during
 * one of the run's commands, and under a path that this command may write.
 */

/** Resolves the paths in the checkout that `call` may write, and records those in the workspace that `actor` authors. */
export function analyzeToolCall({ workspace, env }: Context, actor: Actor, call: ToolCall): WatchedCommand {
  const { paths, repository, worktree } = workspace;
  const { command, file = '', cwd = workspace.workdir, isPermitted } = call;
  const checkout = repository.root;
  const resolvedTargets: WriteTarget[] =
    command === undefined
      ? [{ path: tryOrUndefined(() => resolveRealPath(resolve(cwd, file))) ?? cwd, isCertain: true }]
      : findWriteTargets(command, { cwd, env, checkout, isInPlace: !worktree });

  const root = resolveRealPath(workspace.root);
  const authoredFiles = resolvedTargets
    .filter(({ path, pattern, isCertain }) => isCertain && !pattern && isPathInside(path, root))
    .map(({ path }) => toGitPath(root, path));
  if (actor === 'agent') recordAuthoredFiles(paths, authoredFiles);

  const targets = resolvedTargets.flatMap((target): WriteTarget[] => {
    const { path, pattern, isCertain } = target;
    if (!isPathInside(path, checkout))
      return isCertain && !pattern && isPathInside(checkout, path) ? [{ path: '', isCertain: false }] : [];
    const relativePath = toGitPath(checkout, path);
    if (isInternalPath(paths, checkout, relativePath) || (worktree && isPathInside(path, root))) return [];
    // For an in-place run every program runs in the checkout, so a directory argument is no evidence of a write.
    const isDirectory = () => tryOrUndefined(() => statSync(path).isDirectory());
    return !worktree && !isCertain && isDirectory() ? [] : [{ ...target, path: relativePath }];
  });
  return { label: command ?? `edit ${file}`, targets, isPermitted };
}

/** Backs up the paths in the checkout that `call` may write. Resolves to a callback to invoke as soon as it ends. */
export async function watchToolCall(context: Context, actor: Actor, call: ToolCall): Promise<() => Promise<void>> {
  const { paths } = context.workspace;
  const command = analyzeToolCall(context, actor, call);
  const shouldWatchRefs = !paths.worktree && call.command !== undefined;
  const backup =
    command.targets.length > 0 || shouldWatchRefs ? new CheckoutBackup(context.log, paths, context.path) : null;
  if (shouldWatchRefs) await backup?.saveRefs(command);
  if (command.targets.length > 0) await backup?.saveFiles(command.targets, command);
  if (backup) publishCrashPoint('checkout backed up');
  const endActivity = beginActivity(paths, actor);
  return async () => {
    endActivity();
    await backup?.reportChanges();
    await backup?.delete();
  };
}
