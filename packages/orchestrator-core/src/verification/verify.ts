import { runGuardedChecks } from '../checks/guarded-checks.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { auditRun, hasUnacceptedCheckChange } from './audit.ts';
import { getCheckStatuses, getFinalGuards, withPhaseResults } from './final-checks.ts';

/**
 * The last step of a run. Reruns the checks that ran on an earlier tree on the final tree, and then audits the changes.
 * A failure only leaves the run unchecked, but a changed check blocks it until the user decides.
 */
export async function verifyRun(rootContext: Context) {
  const context = withPhaseResults(rootContext);
  const { workspace, run } = context;
  const { children } = run.root;
  const isFinished =
    children.length > 0 && children.every(({ status }) => status === 'succeeded' || status === 'skipped');
  if (!isFinished && !run.isRechecking) return;
  if (run.isRechecking) await workspace.commit(`Edits after the run: ${workspace.paths.message}`);

  let tree = await workspace.writeTree();
  let statuses = await getCheckStatuses(context, tree);
  const isRecheckRequested = run.isRechecking && !run.change.audit;
  const pendingChecks = statuses.filter(({ result, hasRun }) => isRecheckRequested || (hasRun && !result));
  if (pendingChecks.length > 0) {
    context.write({ kind: 'heading', text: 'checks on the final files' });
    for (const { check } of pendingChecks) await runGuardedChecks(context, [check], getFinalGuards(run));
    tree = await workspace.writeTree();
    statuses = await getCheckStatuses(context, tree);
  }

  const auditResult = await auditRun(context, tree, statuses, true);
  if (auditResult !== run.change.audit) context.record({ type: 'run.audited', audit: auditResult });
  const flag = auditResult.flags.find(({ kind }) => kind === 'check-changed');
  if (!flag || !hasUnacceptedCheckChange(auditResult, context.run)) return;
  const { message, evidence } = flag;
  throw new HaltError({ reason: 'check-changed', path: '', message, evidence, rejectable: true });
}
