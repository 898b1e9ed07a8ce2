import { existsSync } from 'node:fs';
import {
  getErrorMessage,
  getOutcome,
  getUncheckedReason,
  isMergedOnGitHub,
  isUncheckedPlan,
  type MergeTarget,
  type RunState,
} from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { listChangedEntries } from '../git/diff.ts';
import { getBranchTip, getCurrentBranch, pinObjects } from '../git/refs.ts';
import { getCommitTree, isAncestor, isInHistory, resolveCommit } from '../git/repository.ts';
import { buildChangeDescription } from '../history/description.ts';
import { findRunUsingCheckout } from '../runs/checkout.ts';
import { detectRunEdits } from '../runs/edits.ts';
import { requireMergeable } from '../runs/ended-run.ts';
import type { ContextDependencies } from '../runs/execution/root-context.ts';
import { loadRunMask } from '../runs/redactors.ts';
import { tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { syncTaskStatus } from '../runs/untracked-tasks.ts';
import { findRunRepository, getRunWorkspace, requireRepository } from '../runs/workspace.ts';
import { getChangeBase, getIncludedCommit, isBasedOn } from '../workspace/change-range.ts';
import {
  findCheckoutOnBranch,
  findMergeCommit,
  mergeIntoBranch,
  planBranchMerge,
  requireNoGitOperation,
} from '../workspace/merge/merge-into-branch.ts';
import { createNotMergedError } from '../workspace/merge/merge-options.ts';
import { finalizeSubmoduleMerge, importManuallyMergedSubmodules } from '../workspace/merge/submodule-merge.ts';
import { RollbackError, rollBackAbandonedChange } from '../workspace/merge/undo-log.ts';
import { withRepositoryLock } from '../workspace/repository-lock.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { getPreservedFilesDirectory, listUserBranches, type WorkspacePaths } from '../workspace/workspace-paths.ts';
import { requireChecksPass } from './combined-check.ts';
import { createFinalCommit } from './final-commit.ts';
import { requireNoSecrets } from './secret-findings.ts';
import { findParentRun, findUnmergedParent } from './stack.ts';

interface MergeRunOptions {
  into?: string;
  reviewedTip?: string;
  squash?: boolean;
  commitMessage?: string;
  check?: boolean;
  after?: string[];
}

/** Merges an ended run's changes into `input.into`, or else into the checked-out branch. */
export async function mergeRun(
  services: ContextDependencies & Pick<Services, 'changes' | 'results' | 'transaction'>,
  id: string,
  input: MergeRunOptions,
) {
  const { into: requestedBranch, squash = false, commitMessage, check, after = [] } = input;
  const { journal, shutdownSignal: signal } = services;
  const run = await detectRunEdits(services, journal.getState(id));
  requireMergeable(run);
  const repository = await requireRepository(run);
  const workspace = getRunWorkspace(services, run);
  const { paths } = workspace;
  const tip = await createFinalCommit(workspace, run, input.reviewedTip);
  const base = await getChangeBase(repository, run, tip);
  await requireNoSecrets(services, run, repository, { base, tip }, squash ? 'squash' : 'merge');
  const options = {
    message:
      commitMessage ?? buildChangeDescription(run, await loadRunMask(services, run))[squash ? 'squash' : 'merge'],
    includedCommit: await getIncludedCommit(repository, run),
    squash,
    signal,
  };

  async function planMerge(into: string) {
    await requireBaseMerged(services, paths, run, into);
    const isTarget = into === (run.spec.target ?? into);
    const advice = isTarget
      ? 'Bring the run up to date first (reins update), so that this is resolved on its branch.'
      : `The run is for ${run.spec.target}. Merge it there, or cherry-pick its commits with git.`;
    return planBranchMerge(paths, run, { into, base, tip, conflictAdvice: advice });
  }

  // Plan and check before taking the lock, because checks can be slow.
  const initialTarget = await planMerge(await resolveTargetBranch(services, paths, run, tip, requestedBranch));
  const earlierRuns = after.map((idPrefix) => journal.getState(journal.resolveRunId(idPrefix)));
  // The checks passed with the commits of the old base, which a replayed change may depend on.
  const needsChecks = check || (initialTarget.tip !== tip && !getUncheckedReason(run));
  const checkedTarget =
    needsChecks && (await requireChecksPass(services, workspace, initialTarget, earlierRuns)) && initialTarget;
  if (needsChecks && !checkedTarget) paths.warn('No check ran on the merged files, because the run has none.');

  async function performMerge() {
    await requireNoGitOperation(paths, repository);
    // The user may have switched branches or committed since `initialTarget` was computed.
    const targetBranch = await resolveTargetBranch(services, paths, run, tip, requestedBranch);
    const isPlanCurrent =
      targetBranch === initialTarget.into && (await getBranchTip(repository, targetBranch)) === initialTarget.from;
    const mergeTarget = isPlanCurrent ? initialTarget : await planMerge(targetBranch);
    if (checkedTarget && checkedTarget.tree !== mergeTarget.tree)
      throw createNotMergedError(`${targetBranch} has changed while the checks ran. Try again.`);
    const recordMergeStart = () => journal.append(id, { type: 'run.merging', path: '', landing: mergeTarget });
    await pinObjects(repository, mergeTarget.tree, mergeTarget.tip);
    // The target already has the changes, e.g. because the user merged the branch or its pull request manually.
    if (mergeTarget.from && mergeTarget.tree === (await getCommitTree(repository, mergeTarget.from))) {
      for (const note of await importManuallyMergedSubmodules(paths, tip, targetBranch)) paths.warn(note);
      paths.warn(`${targetBranch} already contained all of the changes.`);
      recordMergeStart();
      return recordMerge(services, paths, { ...mergeTarget, from: undefined }, mergeTarget.from);
    }
    try {
      await mergeIntoBranch(paths, mergeTarget, options, recordMergeStart);
    } catch (error) {
      if (journal.getState(id).delivery.status === 'merging' && !(error instanceof RollbackError))
        journal.append(id, { type: 'run.merging', path: '' });
      throw error;
    }
    const commit = await findMergeCommit(paths, mergeTarget);
    if (!commit)
      throw new ReinsError(
        `Git reported no error, but ${targetBranch} doesn't have the merge. A hook may have moved it.`,
        'internal',
      );
    if ((await getCommitTree(repository, commit)) !== mergeTarget.tree)
      paths.warn(
        `The commit differs from the changes that were shown, perhaps through a hook. See: git diff ${mergeTarget.tree} ${commit}`,
      );
    const { assessment } = run.change;
    const uncheckedReason = getUncheckedReason(run);
    if (
      !checkedTarget &&
      assessment &&
      !isUncheckedPlan(run.spec.plan) &&
      (uncheckedReason || assessment.tree !== mergeTarget.tree)
    )
      paths.warn(
        `The merged files are unchecked. ${uncheckedReason ?? `${targetBranch} had changes that the run's checks never saw.`}`,
      );
    return recordMerge(services, paths, mergeTarget, commit);
  }

  const mergeResult = await withRepositoryLock(repository, performMerge, { signal });
  await cleanUpAfterMerge(services, workspace);
  return { ...mergeResult, notes: paths.warnings };
}

async function resolveTargetBranch(
  services: Pick<Services, 'journal'>,
  workspacePaths: WorkspacePaths,
  run: RunState,
  tip: string,
  requestedBranch?: string,
) {
  const { repository } = workspacePaths;
  const { target, worktree } = run.spec;
  const checkedOutBranch = await getCurrentBranch(repository);
  const targetBranch = requestedBranch ?? checkedOutBranch;
  if (!targetBranch)
    throw createNotMergedError(
      `your checkout is not on a branch. Name the one that gets the work: --into ${target ?? '<branch>'}`,
    );
  const branches = await listUserBranches(repository);
  const isRunBranch =
    targetBranch === worktree?.branch ||
    (targetBranch !== checkedOutBranch &&
      !branches.has(targetBranch) &&
      (await getBranchTip(repository, targetBranch)));
  if (isRunBranch) throw createNotMergedError(`${targetBranch} is a run's own branch.`);
  if (targetBranch !== checkedOutBranch && !branches.has(targetBranch))
    throw new ReinsError(
      `There is no branch "${targetBranch}". ${formatSuggestion(targetBranch, [...branches.keys()])}`.trim(),
    );

  const otherRunId = targetBranch === checkedOutBranch && findRunUsingCheckout(services, repository.root, run.id);
  if (otherRunId)
    throw createNotMergedError(
      `run ${otherRunId} is working in place in your checkout. Let it end, or pause it first.`,
    );
  const isAmbiguous = !requestedBranch && target && target !== targetBranch && branches.has(target);
  if (isAmbiguous && !(await isBasedOn(repository, run, tip, branches.get(targetBranch) ?? 'HEAD')))
    throw createNotMergedError(
      `the run is for ${target}, and your checkout is on ${targetBranch}, which lacks the commit that the run started from. Name the branch that gets its change: --into ${target}, or --into ${targetBranch}`,
    );
  return targetBranch;
}

/** Throws if the run's base contains work that is not yet merged into `targetBranch`. */
async function requireBaseMerged(
  { journal }: Pick<Services, 'journal'>,
  { repository }: WorkspacePaths,
  run: RunState,
  targetBranch: string,
) {
  const { buildsOn, base, target } = run.spec;
  const head = buildsOn && (await getBranchTip(repository, targetBranch));
  if (!head) return;
  const unmergedParent = await findUnmergedParent(journal, repository, run, head);
  if (unmergedParent)
    throw createNotMergedError(`it is stacked on run ${unmergedParent.id}, so merge that first, or discard it.`);

  const parent = findParentRun(journal, run);
  const mergeCommit = parent && isMergedOnGitHub(parent) && parent.delivery.commit;
  const isBehind = mergeCommit
    ? !(await isInHistory(repository, head, mergeCommit))
    : !buildsOn.run && head !== base && (await isAncestor(repository, head, base));
  if (isBehind && targetBranch === target)
    throw createNotMergedError(`it starts from commits that your ${targetBranch} lacks. Pull ${targetBranch} first.`);
}

/**
 * Journals a completed merge and updates the submodules. Failures after this point are reported as notes, not errors.
 */
async function recordMerge(
  services: Pick<Services, 'journal'>,
  workspacePaths: WorkspacePaths,
  mergeTarget: MergeTarget,
  commit: string,
) {
  const { journal } = services;
  const { repository, runId } = workspacePaths;
  const { into, from } = mergeTarget;
  if (!getOutcome(journal.getState(runId))) {
    await pinObjects(repository, commit).catch(() => {});
    journal.append(runId, { type: 'run.settled', path: '', outcome: 'merged', commit, into, from });
  }
  publishCrashPoint('merge recorded');
  const updateSubmodules = async () => {
    const changes = from ? await listChangedEntries(repository, from, commit) : [];
    return finalizeSubmoduleMerge(workspacePaths, changes, (await getCurrentBranch(repository)) === into);
  };
  const submoduleNotes = await updateSubmodules().catch((error: unknown) => [
    `Submodules were not updated: ${getErrorMessage(error)}`,
  ]);
  for (const note of submoduleNotes) workspacePaths.warn(note);
  return { into, commit };
}

async function cleanUpAfterMerge(services: TeardownDependencies, workspace: Workspace) {
  const { runId, repository } = workspace.paths;
  const tip =
    (await resolveCommit(repository, `${repository.refPrefix}/work`)) ?? (await workspace.getFinishedCommit());
  syncTaskStatus(services.journal.getState(runId), workspace);
  const removalFailure = await tearDownAndRemoveWorktree(services, workspace, {
    retainedCommit: tip,
    shouldDeleteBranch: true,
  });
  if (removalFailure) workspace.paths.warn(removalFailure);
  services.journal.append(runId, { type: 'run.merging', path: '' });
}

const WATCHDOG_TIMEOUT_MS = 15_000;

/** Finishes a merge whose host crashed: records it if its commit exists, and rolls it back otherwise. */
export async function finishInterruptedMerge(services: TeardownDependencies, id: string) {
  const run = services.journal.getState(id);
  const { landing: mergeTarget, commit: recordedCommit } = run.delivery;
  const repository = mergeTarget && (await findRunRepository(run));
  if (!mergeTarget || !repository) return;
  const workspace = getRunWorkspace(services, run);
  const { paths } = workspace;

  const recoverMerge = async () => {
    await rollBackAbandonedChange((await findCheckoutOnBranch(paths, mergeTarget.into)) ?? repository, 'later');
    const commit = recordedCommit ?? (await findMergeCommit(paths, mergeTarget));
    return commit && recordMerge(services, paths, mergeTarget, commit);
  };
  if (await withRepositoryLock(repository, recoverMerge, { timeoutMs: WATCHDOG_TIMEOUT_MS })) {
    await cleanUpAfterMerge(services, workspace);
    return;
  }
  const preservedDirectory = getPreservedFilesDirectory(repository, id);
  paths.warn(
    `Reins ended while it was merging this run into ${mergeTarget.into}, and nothing was merged.${existsSync(preservedDirectory) ? ` Files that changed meanwhile are kept in ${preservedDirectory}.` : ''}`,
  );
  services.journal.append(id, { type: 'run.merging', path: '' });
}
