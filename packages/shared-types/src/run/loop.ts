import { formatDuration, pluralize } from '../format.ts';
import { findPhasePlan } from '../workflow/plan.ts';
import type { PhaseState } from './phase.ts';
import type { IterationResult } from './schemas.ts';
import type { RunState } from './state.ts';
import { isFinalStatus, type PhaseStatus } from './status.ts';
import { flattenPhases } from './tree.ts';

function formatBreakerState(iteration: PhaseState | undefined, now: number): string {
  const phase =
    iteration &&
    flattenPhases(iteration).findLast(({ outageCount, status }) => outageCount > 0 && !isFinalStatus(status));
  if (!phase) return 'closed';
  const failuresText = `${pluralize(phase.outageCount, 'failure')} in a row`;
  if (phase.block?.reason === 'outage') return `gave up after ${failuresText}`;
  return phase.wait?.reason === 'breaker'
    ? `open, next trial in ${formatDuration((phase.wait.until ?? now) - now)}`
    : failuresText;
}

/** Returns the view model of `loop` for the app and the monitor. `isMet` is undefined until an iteration ends. */
export function getLoopOverview(run: RunState, loop: PhaseState, now: number) {
  const plan = findPhasePlan(run.spec.plan.phases, loop.path);
  const lastResult = loop.children.findLast((iteration) => iteration.review)?.review;
  const tasks = loop.tasks ?? [];
  const requiredTasks = tasks.filter(({ optional }) => !optional);
  const hasNoChecks = plan?.checks.length === 0;
  return {
    tasks,
    doneCount: requiredTasks.filter(({ status }) => status === 'done').length,
    requiredCount: requiredTasks.length,
    iterations: loop.children,
    maxIterations: loop.round.attempts + (plan?.kind === 'loop' ? plan.maxIterations : 0),
    exitConditions: [
      { label: 'Work complete', isMet: lastResult?.complete },
      { label: 'Exit signal', isMet: lastResult?.signal },
      { label: hasNoChecks ? 'No checks' : 'Checks pass', isMet: hasNoChecks ? undefined : lastResult?.checked },
    ],
    breakerState: formatBreakerState(loop.children.at(-1), now),
  };
}

export function formatRemainingCalls(run: RunState, limits: { startedThisHour: number; callsPerHour: number }): string {
  const hourlyLimit = run.spec.plan.settings?.callsPerHour ?? limits.callsPerHour;
  return hourlyLimit === 0 ? 'no limit' : `${Math.max(0, hourlyLimit - limits.startedThisHour)} of ${hourlyLimit}`;
}

/** Returns a short, comma-separated summary of an iteration's result. */
export function describeIteration(iteration: { review?: Omit<IterationResult, 'states'>; status: PhaseStatus }) {
  const { review, status } = iteration;
  if (!review) return isFinalStatus(status) ? status : '';
  const labels = [
    review.rescue && 'fresh try',
    review.finished > 0 && `${pluralize(review.finished, 'task')} done`,
    !review.progress && 'no progress',
    !review.checked && 'checks fail',
    review.cut && 'cut short',
  ];
  return labels.filter(Boolean).join(', ');
}
