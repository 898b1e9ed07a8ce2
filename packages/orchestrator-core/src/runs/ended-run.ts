import { getOutcome, isFinalStatus, type RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';

/** Preconditions for operations on an ended run's work. */

export function requireEndedWithoutOutcome(run: RunState) {
  const { id, status, rewindRequest } = run;
  const outcome = getOutcome(run);
  // Anything appended now would be dropped by the pending rewind.
  if (rewindRequest) throw new ReinsError(`Run ${id} is being rewound. Try again in a moment.`, 'conflict');
  if (outcome) throw new ReinsError(`Run ${id} has already been ${outcome}.`, 'conflict');
  if (!isFinalStatus(status))
    throw new ReinsError(`Run ${id} has not ended. Let it finish, or stop it first.`, 'conflict');
}

export function requireMergeable(run: RunState) {
  requireEndedWithoutOutcome(run);
  const { worktree } = run.spec;
  if (!worktree)
    throw new ReinsError(`Run ${run.id} worked in place, so its changes are already in your files.`, 'conflict');
  return worktree;
}
