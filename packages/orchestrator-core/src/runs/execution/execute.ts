import { type Assessment, formatTruncatedList, getErrorMessage, isFinalStatus } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import type { RunLog } from '../../context/run-log.ts';
import { abortPhase } from '../../phases/abort-phase.ts';
import { commitWithoutSecrets, recordSecretFindings } from '../../phases/secret-guard.ts';
import { runPhases } from '../../phases/sequence.ts';
import { prepareWorktree } from '../../phases/setup/prepare.ts';
import { assessRun } from '../../verification/assessment.ts';
import { verifyRun } from '../../verification/verify.ts';
import { acceptBranchAsFinished, applyAddedCommits } from '../../workspace/isolation/user-commits.ts';
import { warnOfUnmergedBranches } from '../../workspace/recovery/left-commits.ts';
import { recordIdleState } from '../../workspace/recovery/manual-edits.ts';
import { listIgnoredResults } from '../../workspace/retained-files.ts';
import { describeUnfinishedGitOperation } from '../../workspace/snapshot.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { getPreservedFilesDirectory } from '../../workspace/workspace-paths.ts';
import { loadRunMask } from '../redactors.ts';
import type { Services } from '../services.ts';
import { renewBase } from '../start/base-commit.ts';
import { renewPlan } from '../start/renew-plan.ts';
import { listExcludedTaskFiles } from '../untracked-tasks.ts';
import { getRunWorkspace, requireRepository } from '../workspace.ts';
import { recoverChangeTracking, withChangeTracking } from './checkout-watch.ts';
import { endAsMerged, getFinalStatus, isUnchangedSinceMerge, stopAsMerged } from './end-reopened-run.ts';
import type { ContextDependencies } from './root-context.ts';
import { createRootContext } from './root-context.ts';

/** Executes the workflow from the start, skipping finished phases, until it ends or a `HaltError` is thrown. */
export async function executeRun(
  services: ContextDependencies & Pick<Services, 'preventSleep' | 'resources' | 'transaction'>,
  log: RunLog,
) {
  const { spec } = log.state;
  await requireRepository(log.state);
  // Loaded on demand, because Node's HTTP modules slow the start of every command.
  using demo = spec.demo ? await (await import('../../demo/model.ts')).startDemoModel(services) : undefined;
  using _wakeLock = services.preventSleep();
  const root = await log.withTimeTracking(async () => {
    if (log.state.deferral) {
      await renewBase(services, log);
      await renewPlan(services, log);
    }
    const { plan } = log.state.spec;
    const root = createRootContext(services, log, getRunWorkspace(services, log.state), demo?.env);
    const { workspace } = root;
    log.mask = await loadRunMask(services, log.state);
    await withChangeTracking(root, async (root) => {
      const resumedPhase = root.phase.children.find(({ status }) => status !== 'pending' && !isFinalStatus(status));
      if (!resumedPhase) await acceptUserChanges(root);
      // Skip this during an open merge, which is committed from its two parents, and if a crash left a guard open,
      // which would revert the commits.
      else if (!resumedPhase.merge && !resumedPhase.guardBaseTree) await applyAddedCommits(workspace);
      const hasStarted = root.phase.children.some(({ status }) => status !== 'pending');
      await prepareWorktree(root, root.run.spec.base, hasStarted ? [] : plan.baseline);
      await runPhases(root, plan.phases);
      if (!(await isUnchangedSinceMerge(root))) await verifyRun(root);
    });
    return root;
  });
  const { children, checks } = root.phase;
  // A setup trial has no phases, so its commands determine its status.
  const status = children.length === 0 && checks.some(({ passed }) => !passed) ? 'failed' : getFinalStatus(root.phase);
  if (!(await endAsMerged(services, root, status))) await endRun(services, log, status, root);
}

/** Between phases, an unfinished git operation in the worktree can only be the user's. Resuming would abort it. */
async function acceptUserChanges({ workspace, phase, createBlockError }: Context) {
  const unfinishedOperation =
    workspace.worktree &&
    phase.prepared &&
    workspace.exists &&
    describeUnfinishedGitOperation(await workspace.takeSnapshot());
  if (unfinishedOperation)
    throw createBlockError(
      'conflict',
      `There is ${unfinishedOperation} in ${workspace.root}. Finish or abort it, then resume.`,
    );
  await acceptBranchAsFinished(workspace);
}

/**
 * Ends a run: commits its files, assesses them and journals the end. Unfinished work is committed too, so that no paid
 * work is missing from the branch.
 */
export async function endRun(
  services: ContextDependencies & Pick<Services, 'transaction'>,
  log: RunLog,
  status: 'succeeded' | 'failed' | 'stopped',
  existingContext?: Context,
) {
  const { id, spec, root } = log.state;
  let commit: string | undefined;
  let assessment: Assessment | undefined;
  try {
    const context = existingContext ?? (await openHaltedContext(services, log));
    if (!existingContext && (await stopAsMerged(services, context))) return;
    const { workspace } = context;
    if (root.prepared && workspace.exists) {
      await abortPhase(context);
      const subjectPrefix = status === 'succeeded' ? 'After the last phase' : 'Unfinished';
      commit = await commitWithoutSecrets(context, `${subjectPrefix}: ${spec.title}\n\nReins-Run: ${id}`);
      await recordIdleState(workspace, commit);
      publishCrashPoint('unfinished work committed');
      await recordSecretFindings(context, commit);
      await warnOfUnmergedBranches(workspace.paths, commit);
      flagEditedCopiedFiles(log, workspace);
      if (context.scratchWorktree.workspace().exists) await context.scratchWorktree.remove();
      if (root.children.length > 0) assessment = await flagIgnoredResults(context, await assessRun(context, commit));
    }
  } catch (error) {
    if (existingContext) throw error;
    log.write('', {
      kind: 'note',
      tone: 'warning',
      text: `The ${commit ? 'result was not assessed' : 'unfinished work was not committed'}: ${getErrorMessage(error)}`,
    });
  }
  log.transaction(() => {
    log.record({ type: 'run.ended', path: '', status, commit, assessment });
    // The teardown needs the same `REINS_SLOT` as the setup, so the slot stays reserved until then.
    if (spec.plan.teardown.length === 0) services.ledger.releaseWorktreeSlots(id);
    else if (!spec.worktree) services.ledger.releaseWorktreeSlots(id, '');
  });
}

/** Flags a run that wrote only git-ignored files, which would otherwise appear to have no changes. */
async function flagIgnoredResults({ workspace, log }: Context, assessment: Assessment): Promise<Assessment> {
  const { size, flags } = assessment;
  if (!workspace.worktree || size.files > 0 || flags.some(({ kind }) => kind === 'uncommitted-files'))
    return assessment;
  const files = await listIgnoredResults(workspace);
  if (files.length === 0) return assessment;
  const message = log.mask(
    `The run wrote only files that git ignores, which a merge won't bring: ${formatTruncatedList(files)}. They are in ${workspace.root}.`,
  );
  return { ...assessment, flags: [...flags, { kind: 'uncommitted-files', message }] };
}

/** Flags edits to copied files. The checks may depend on those edits, and a merge won't include them. */
function flagEditedCopiedFiles(log: RunLog, workspace: Workspace) {
  const taskFiles = new Set(listExcludedTaskFiles(log.state, workspace).map(({ file }) => file));
  const editedFiles = workspace.exclusions.listEditedCopies().filter((file) => !taskFiles.has(file));
  if (editedFiles.length === 0) return;
  const message = `The run edited its copy of ${formatTruncatedList(editedFiles)}. Git doesn't track that in your checkout, so a merge won't bring the edits. They are in ${workspace.root} until that is removed, and then in ${getPreservedFilesDirectory(workspace.repository, log.id)}.`;
  log.record({ type: 'run.flagged', path: '', flag: { kind: 'uncommitted-files', message } });
}

/** Creates the root context for stopping a run that is halted, possibly by a crash. */
async function openHaltedContext(services: ContextDependencies, log: RunLog): Promise<Context> {
  await requireRepository(log.state);
  log.mask = await loadRunMask(services, log.state);
  const workspace = getRunWorkspace(services, log.state);
  await recoverChangeTracking(log, workspace);
  if (log.state.root.prepared && workspace.exists) await workspace.open();
  return createRootContext(services, log, workspace);
}
