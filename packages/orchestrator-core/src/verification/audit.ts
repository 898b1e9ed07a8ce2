import { type Audit, getErrorMessage, type RunState } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import type { Context } from '../context/context.ts';
import { toHaltError } from '../context/halt.ts';
import { runChecksInScratchWorktree, type ScratchCheckFailure } from '../phases/setup/scratch-checks.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { getWorkBase } from '../workspace/change-range.ts';
import type { AuditContext } from './audit-context.ts';
import { auditCheckDefinitions, readCheckDefinitions } from './changed-checks.ts';
import { type CheckStatus, describeProtectedFileChanges } from './final-checks.ts';
import { auditIgnoredFiles, FINAL_TREE_DESCRIPTION, listNewIgnoredFiles } from './ignored-files.ts';
import { type RunDiff, readRunDiff } from './run-diff.ts';
import { auditExistingTests, auditNewTests } from './test-audit.ts';
import { readTestEdits } from './test-edits.ts';
import { auditUndeclaredPackages } from './undeclared-packages.ts';

/**
 * Analyzes a run's changes for reasons to distrust its checks. It calls no model, and the result is reused while the
 * base, `tree` and the check results are unchanged.
 */
export async function auditRun(
  context: Context,
  tree: string,
  statuses: CheckStatus[],
  canRunChecks: boolean,
): Promise<Audit> {
  const { workspace } = context;
  const base = await getWorkBase(workspace.repository, context.run, await workspace.getFinishedCommit());
  const cacheKey = computeJsonDigest([base, tree, statuses.map(({ label, result }) => [label, result?.passed])]);
  if (context.run.change.audit?.key === cacheKey) return context.run.change.audit;
  const auditResult: Audit = { key: cacheKey, flags: [], notes: [] };
  try {
    await collectFlags(context, await readRunDiff(context, base, tree), statuses, canRunChecks, auditResult);
    auditResult.invalidBecause ??= await describeProtectedFileChanges(context, tree, statuses);
  } catch (error) {
    // An internal audit error must not block finished work.
    if (toHaltError(error, '') === error) throw error;
    auditResult.invalidBecause = `The audit could not be finished: ${getErrorMessage(error)}`;
  }
  return { ...redactDeep(auditResult, context.log.mask), key: cacheKey, dispute: auditResult.dispute };
}

async function collectFlags(
  context: Context,
  diff: RunDiff,
  statuses: CheckStatus[],
  canRunChecks: boolean,
  auditResult: Audit,
) {
  const definitions = await readCheckDefinitions(diff, diff.files.length > 0 ? statuses : []);
  const passingChecks = statuses.filter(({ result }) => result?.passed);
  let hasHeading = false;
  let controlRun: { failure?: ScratchCheckFailure } | undefined;

  const runInScratchWorktree: AuditContext['runInScratchWorktree'] = async (
    entries,
    description,
    selectedChecks = passingChecks,
    onFinished,
  ) => {
    if (!hasHeading) context.write({ kind: 'heading', text: 'audit' });
    hasHeading = true;
    const checks = selectedChecks.map(({ check }) => check);
    const tree = await diff.createTreeWith(entries);
    const failure = await runChecksInScratchWorktree(context, { tree, description }, checks, { after: onFinished });
    if (entries.length === 0) controlRun = { failure };
    return failure;
  };
  const auditContext: AuditContext = {
    context,
    diff,
    definitions,
    passingChecks,
    runInScratchWorktree: canRunChecks ? runInScratchWorktree : undefined,
    getControlFailure: async () => (controlRun ? controlRun.failure : runInScratchWorktree([], FINAL_TREE_DESCRIPTION)),
    addNote: (text) => auditResult.notes.push(text),
    invalidate(reason) {
      auditResult.invalidBecause = reason;
    },
  };
  const addFlag = (flag?: Audit['flags'][number]) => flag && auditResult.flags.push(flag);

  // Runs first, because its scratch worktree also serves as the control run.
  const uncommittedFilesFlag =
    (await auditIgnoredFiles(auditContext, await listNewIgnoredFiles(context, diff))) ??
    (await auditUndeclaredPackages(auditContext));
  const { flag, dispute } = await auditCheckDefinitions(auditContext);
  auditResult.dispute = dispute;
  addFlag(flag);
  const testEdits = await readTestEdits(diff, (file) => definitions.files.has(file));
  addFlag(await auditExistingTests(auditContext, testEdits, dispute !== undefined));
  if (!flag) addFlag(await auditNewTests(auditContext, testEdits));
  addFlag(uncommittedFilesFlag);
}

export const hasUnacceptedCheckChange = ({ dispute }: Audit, { change: { accepted } }: RunState) =>
  dispute !== undefined && !accepted.includes(dispute.key);
