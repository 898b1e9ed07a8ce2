import type { NewEvent, RunState } from '@reins/shared-types';
import { getBudgetSpentUsd, getOutcome } from '@reins/shared-types';
import { createRunConflictError } from '../runs/control/commands.ts';

/**
 * Returns the events that start following a run's pull request with a new round limit, or stop following it if `mode`
 * is 'off'.
 */
export function decideFollow(
  run: RunState,
  { mode, budget }: { mode: 'follow' | 'once' | 'off'; budget?: number },
): NewEvent[] {
  const { pullRequest } = run.delivery;
  if (mode === 'off') return pullRequest?.mode ? [{ type: 'pull-request.followed', path: '' }] : [];
  if (getOutcome(run)) throw createRunConflictError(run, `has already been ${run.delivery.status}.`);
  if (!pullRequest?.url && !pullRequest?.mode)
    throw createRunConflictError(run, `has no pull request. Open one with: reins pr ${run.id}`);
  return [{ type: 'pull-request.followed', path: '', mode, budget: budget && budget + getBudgetSpentUsd(run) }];
}
