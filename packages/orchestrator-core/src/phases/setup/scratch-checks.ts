import type { Check, Failure } from '@reins/shared-types';
import { runChecks } from '../../checks/run-checks.ts';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { commitTree } from '../../git/repository.ts';
import { initializeSubmodules } from '../../workspace/submodules.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { createCacheKeys, isCacheableSetup } from './cache-keys.ts';
import { copyDependencies } from './copy-dependencies.ts';
import { copyFiles } from './prepare.ts';
import { runSetup } from './setup-cache.ts';

export type ScratchCheckFailure = Failure & { isSetupFailure: boolean; label?: string };

/**
 * Runs `checks` on `tree` in the scratch worktree, so that the run's files are never modified. `description` identifies
 * these files in messages.
 */
export async function runChecksInScratchWorktree(
  context: Context,
  { tree, description }: { tree: string; description: string },
  checks: Check[],
  hooks: Partial<Record<'before' | 'after', (scratchWorkspace: Workspace) => unknown>> = {},
): Promise<ScratchCheckFailure | undefined> {
  const { scratchWorktree, run } = context;
  await scratchWorktree.remove();
  const workspace = scratchWorktree.workspace();
  const workspaceMode = { kind: 'scratch', description } as const;
  const scratchContext = context.with({ workspace, workspaceMode, env: { ...context.env, ...scratchWorktree.env() } });
  const parentCommit = await context.workspace.getFinishedCommit();
  const commit = await commitTree(context.workspace.repository, tree, [parentCommit], `A copy with ${description}`);
  const checkout = await workspace.createDetached(commit);
  // The setup is skipped if the run itself ran without it.
  const hadSetup = run.spec.worktree && run.root.checks.findLast(({ purpose }) => purpose === 'setup')?.passed;
  const setup = hadSetup ? run.spec.plan.setup : [];
  try {
    publishCrashPoint('copy made');
    await initializeSubmodules(workspace.paths, checkout);
    await copyFiles(scratchContext);
    const isCached =
      context.cache.isEnabled && setup.some(isCacheableSetup) && !run.change.copied.some((file) => file.endsWith('/'));
    const cleanWorktree = isCached ? { checkout, keys: await createCacheKeys(scratchContext, commit) } : undefined;
    const setupFailure = await runSetup(scratchContext, setup, cleanWorktree);
    const dependencyEnv =
      setup.length > 0 ? {} : await copyDependencies(context.workspace, workspace.root, scratchContext.env);
    await hooks.before?.(workspace);
    const failure =
      setupFailure ??
      (await runChecks(scratchContext.with({ env: { ...scratchContext.env, ...dependencyEnv } }), checks, 'audit'));
    await hooks.after?.(workspace);
    return (
      failure && { ...failure, isSetupFailure: setupFailure !== undefined, label: context.phase.checks.at(-1)?.label }
    );
  } finally {
    await scratchWorktree.remove();
  }
}
