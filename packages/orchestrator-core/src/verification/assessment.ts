import type { Assessment } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { getChangeSize } from '../git/diff.ts';
import { getCommitTree } from '../git/repository.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { combineBases, findBases } from '../workspace/change-range.ts';
import { readAgentReports } from './agent-reports.ts';
import { auditRun, hasUnacceptedCheckChange } from './audit.ts';
import { explainUncheckedTree, getCheckStatuses, pairWithBaseline, withPhaseResults } from './final-checks.ts';

/** Builds the assessment of a run's final `commit`. It runs no check commands, so stopping a run stays fast. */
export async function assessRun(rootContext: Context, commit: string): Promise<Assessment> {
  const context = withPhaseResults(rootContext);
  const { repository } = context.workspace;
  const tree = await getCommitTree(repository, commit);
  const statuses = await getCheckStatuses(context, tree);
  const auditResult = await auditRun(context, tree, statuses, false);
  const claims = redactDeep(readAgentReports(context), context.log.mask);
  const isUnaccepted = hasUnacceptedCheckChange(auditResult, context.run);
  const invalidBecause = isUnaccepted
    ? 'The run changed a check, and the change has not been accepted.'
    : auditResult.invalidBecause;
  const acceptanceSuffix = auditResult.dispute && !isUnaccepted ? ' A user accepted that change.' : '';
  const flags = auditResult.flags.map((flag) =>
    flag.kind === 'check-changed' ? { ...flag, message: flag.message + acceptanceSuffix } : flag,
  );
  const bases = await findBases(repository, context.run, commit);
  return {
    ...claims,
    tree,
    bases,
    uncheckedBecause: explainUncheckedTree(statuses) ?? invalidBecause,
    invalidBecause,
    checks: pairWithBaseline(context, statuses),
    flags: [...flags, ...claims.flags],
    notes: auditResult.notes,
    size: await getChangeSize(repository, await combineBases(repository, bases), tree),
  };
}
