import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Check, type Failure, getCheckLabel } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { resolveCommit } from '../../git/repository.ts';
import { copyPath, listPathPrefixes } from '../../workspace/file-system.ts';
import { recordAuthoredFiles } from '../../workspace/recovery/activity-log.ts';
import { listIgnoredWork } from '../../workspace/retained-files.ts';
import { createCacheKeys, isCacheableSetup } from './cache-keys.ts';
import { type CleanWorktree, isStartFailure, runBaseline, runSetup } from './setup-cache.ts';

/** Before any model call, creates or repairs the workspace, copies files, and runs the setup and the baseline. */
export async function prepareWorktree(context: Context, base: string, baseline: Check[] = []) {
  const { workspace } = context;
  const { worktree } = workspace;
  const isNew = !workspace.exists;
  if (isNew) {
    if (context.phase.prepared)
      context.writeNote('The worktree was missing, and is recreated from its branch.', 'warning');
    context.record({ type: 'worktree.prepared', prepared: false });
    await workspace.create(base);
    publishCrashPoint('worktree created');
  }
  const checkout = await workspace.open();
  if (context.phase.prepared && !context.phase.setupChanged) return;

  const isSkipped = context.phase.skipRequest === 'setup';
  const { setup, proposedSetup = [] } = worktree && !isSkipped ? context.run.spec.plan : { setup: [] };
  if (worktree) await copyFiles(context);
  if (worktree && isSkipped) context.writeNote('Setup was skipped by the user.', 'warning');
  // Cache keys don't cover the contents of a copied directory.
  const hasKnownContent = isNew && !context.run.change.copied.some((file) => file.endsWith('/'));
  const isCached = hasKnownContent && context.cache.isEnabled && (baseline.length > 0 || setup.some(isCacheableSetup));
  const commit = isCached && (await resolveCommit(checkout, 'HEAD'));
  const cleanWorktree = commit ? { checkout, keys: await createCacheKeys(context, commit) } : undefined;

  async function runSetupAndBaseline() {
    const failure = await runSetup(context, setup, cleanWorktree);
    if (failure) throw createSetupError(context, failure);
    const stopsAtFailure = proposedSetup.length > 0;
    let checkResults = await runBaseline(context, { checks: baseline, setup, stopsAtFailure }, cleanWorktree);
    if (stopsAtFailure && checkResults.some(({ passed }) => !passed)) {
      const isRequired = checkResults.some(isStartFailure);
      const didSetupPass = await tryProposedSetup(context, proposedSetup, isRequired, cleanWorktree);
      const retryOptions = { checks: baseline, setup: proposedSetup, stopsAtFailure: false };
      checkResults = await runBaseline(context, retryOptions, didSetupPass ? cleanWorktree : undefined);
    }
    if (checkResults.some(isStartFailure))
      context.writeNote(
        "A check needs a program that isn't there. Unless the agent is to add it, pause the run and correct the check or the setup.",
        'warning',
      );
  }
  // A repeated setup would otherwise treat the ignored files that the agent has written so far as setup output.
  if (worktree && !isNew && context.phase.setupChanged)
    recordAuthoredFiles(workspace.paths, [...(await listIgnoredWork(workspace)).keys()]);
  const hasCommands = setup.length + baseline.length > 0 || isSkipped;
  await (worktree && hasCommands
    ? workspace.exclusions.excludeSetupOutput(checkout, runSetupAndBaseline, context.phase.setupChanged)
    : runSetupAndBaseline());
  if (worktree) workspace.exclusions.recordCopiedFiles();
  publishCrashPoint('setup recorded');
  context.record({ type: 'worktree.prepared', prepared: true });
}

const createSetupError = (context: Context, { message, evidence }: Failure) =>
  context.createBlockError('setup', `The setup command ${message}`, evidence);

/**
 * Runs the setup inferred from the project's files. If it succeeds, it becomes the run's setup, for its items too.
 * `isRequired` means that the checks can't start without one.
 */
async function tryProposedSetup(context: Context, setup: Check[], isRequired: boolean, cleanWorktree?: CleanWorktree) {
  const commands = setup.map((command) => `\`${getCheckLabel(command)}\``).join(', ');
  context.writeNote(
    `The checks fail in the new worktree, and no setup is configured. Reins tries ${commands}, which the project's files suggest. \`reins init\` saves a setup.`,
    'warning',
  );
  const failure = await runSetup(context, setup, cleanWorktree);
  if (failure && isRequired) throw createSetupError(context, failure);
  if (failure) context.writeNote('That setup failed, so the run continues without it.', 'warning');
  else context.record({ type: 'plan.corrected', commands: { setup }, source: 'proposal' });
  return !failure;
}

/** A copied Python virtual environment still runs the checkout's code, so the checks would ignore the run's changes. */
function excludeVirtualEnvironments(context: Context, files: string[]): string[] {
  const directories = new Set(files.flatMap(listPathPrefixes));
  const environments = [...directories].filter((directory) =>
    existsSync(join(context.copySource.directory, directory, 'pyvenv.cfg')),
  );
  for (const directory of environments)
    context.writeNote(
      `${directory} is not copied, because a virtual environment works only where it was made. Make one in the setup.`,
      'warning',
    );
  return files.filter((file) => !environments.some((directory) => file.startsWith(`${directory}/`)));
}

export async function copyFiles(context: Context) {
  const { directory: sourceRoot, listFiles } = context.copySource;
  const { root, workdir, exclusions } = context.workspace;
  await mkdir(workdir, { recursive: true });
  // A directory that was partially copied before a crash is copied again.
  const files = excludeVirtualEnvironments(context, await listFiles()).filter(
    (file) => !existsSync(join(root, file)) || (file.endsWith('/') && !context.phase.prepared),
  );
  // Exclude the files before they are copied, so that no crash can leave one to be committed.
  exclusions.add(files);
  if (files.some((file) => !context.run.change.copied.includes(file))) context.record({ type: 'files.copied', files });
  for (const file of files) {
    if (file.endsWith('/')) await copyPath(join(sourceRoot, file), join(root, file));
    else await cp(join(sourceRoot, file), join(root, file), { dereference: true, recursive: true });
  }
  publishCrashPoint('files copied');
}
