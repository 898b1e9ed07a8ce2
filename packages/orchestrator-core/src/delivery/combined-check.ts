import { getCheckLabel, type MergeTarget, type RunState } from '@reins/shared-types';
import { RunLog } from '../context/run-log.ts';
import { runChecksInScratchWorktree } from '../phases/setup/scratch-checks.ts';
import type { ContextDependencies } from '../runs/execution/root-context.ts';
import { createRootContext } from '../runs/execution/root-context.ts';
import { loadRunMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import { withPhaseResults } from '../verification/final-checks.ts';
import { deduplicateChecks, getFinalChecks } from '../workflow/checks.ts';
import { createNotMergedError } from '../workspace/merge/merge-options.ts';
import type { Workspace } from '../workspace/workspace.ts';

const MAX_OUTPUT_LINES = 20;

/**
 * Throws unless the checks of the run and of `earlierRuns` pass on the merged `tree`. Resolves to whether there are any
 * checks.
 */
export async function requireChecksPass(
  services: ContextDependencies & Pick<Services, 'changes' | 'results' | 'transaction'>,
  workspace: Workspace,
  { into, tree }: MergeTarget,
  earlierRuns: RunState[],
) {
  const { journal, clock, shutdownSignal } = services;
  const run = journal.getState(workspace.paths.runId);
  const { spec } = run;
  const { assessment } = run.change;
  const invalidReason = assessment?.invalidBecause;
  if (invalidReason) throw createNotMergedError(`run ${run.id} can't be checked. ${invalidReason}`);

  const runChecks = getFinalChecks(run);
  const earlierRunChecks = earlierRuns
    .filter((earlierRun) => earlierRun.spec.project === spec.project)
    .flatMap(getFinalChecks);
  const hasPassed = assessment?.tree === tree && !assessment.uncheckedBecause;
  const checks = deduplicateChecks([...runChecks, ...earlierRunChecks]).filter(
    (check) => !hasPassed || !runChecks.map(getCheckLabel).includes(getCheckLabel(check)),
  );
  if (checks.length === 0) return runChecks.length > 0;

  const log = new RunLog(run.id, services, clock, await loadRunMask(services, run));
  const context = withPhaseResults(createRootContext(services, log, workspace)).with({
    cancellation: { kind: 'signal', signal: shutdownSignal },
  });
  context.write({ kind: 'heading', text: `checks before merging into ${into}` });
  const failure = await runChecksInScratchWorktree(
    context,
    { tree, description: `the merge into ${into}` },
    checks,
  ).catch((error: unknown) => {
    throw shutdownSignal.aborted ? createNotMergedError('it was interrupted.') : error;
  });
  if (!failure) return true;
  const row = log.read(failure.evidence);
  const output = row?.kind === 'check' ? (row.result?.text.trimEnd().split('\n').slice(-MAX_OUTPUT_LINES) ?? []) : [];
  const advice = failure.isSetupFailure
    ? ''
    : ' Bring the run up to date (reins update), so that this is fixed on its branch.';
  throw createNotMergedError(
    [`on run ${run.id} combined with ${into}, ${failure.message}${advice}`, ...output].join('\n').trim(),
  );
}
