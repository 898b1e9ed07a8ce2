import type { PhasePlan } from '../../workflow/plan.ts';
import { getLimitToReset } from '../blocks.ts';
import { type PhaseState, type StatusFields, setPhaseStatus } from '../phase.ts';
import type { Block, Wait } from '../schemas.ts';
import { isActiveStatus, isFinalStatus, isHaltedStatus } from '../status.ts';
import { isWithinPhase, listUnfinishedChildren } from '../tree.ts';

/** Status transitions of a phase and its descendants. */

const QUEUED_WAIT_REASONS: Wait['reason'][] = ['slot', 'scheduled', 'predecessor', 'credentials'];

/** Sets `phase` to running, or to queued or waiting if there is a `wait`. Pause and skip requests are kept. */
export function setPhaseActive(phase: PhaseState, wait?: Wait): PhaseState {
  const { pauseRequest, skipRequest } = phase;
  if (!wait) return setPhaseStatus(phase, { status: 'running', pauseRequest, skipRequest });
  const status = QUEUED_WAIT_REASONS.includes(wait.reason) ? 'queued' : 'waiting';
  return setPhaseStatus(phase, { status, wait, pauseRequest, skipRequest });
}

/** An active `parent` is running while any child is running, and otherwise inherits its children's `wait`. */
export function deriveStatusFromChildren(parent: PhaseState): PhaseState {
  if (!isActiveStatus(parent.status)) return parent;
  const activeChildren = listUnfinishedChildren(parent).filter(({ status }) => isActiveStatus(status));
  return setPhaseActive(parent, activeChildren.every(({ wait }) => wait) ? activeChildren[0]?.wait : undefined);
}

export const listFinishedChecks = ({ checks }: PhaseState) => checks.filter(({ passed }) => passed !== undefined);

/** Halts `phase` and its active descendants. A block marks the phases on its path as blocked, and pauses the others. */
export function haltPhase(phase: PhaseState, cause: 'paused' | 'interrupted' | Block): PhaseState {
  if (!isActiveStatus(phase.status)) return phase;
  const { skipRequest, session, wait } = phase;
  const checks = listFinishedChecks(phase);
  const children = phase.children.map((child) =>
    haltPhase(child, typeof cause === 'object' && !isWithinPhase(cause.path, child.path) ? 'paused' : cause),
  );
  const toHaltedPhase = (statusFields: StatusFields) => ({ ...setPhaseStatus(phase, statusFields), checks, children });
  if (cause === 'paused') return toHaltedPhase({ status: cause, skipRequest });
  if (cause !== 'interrupted') return toHaltedPhase({ status: 'blocked', block: cause, skipRequest });
  // Preserves a session's timed wait, because a usage limit still applies when the run resumes.
  return toHaltedPhase({ status: cause, wait: session && wait?.until ? wait : undefined, skipRequest });
}

const hasExhaustedLimit = ({ block }: PhaseState) =>
  getLimitToReset(block) === 'round' || getLimitToReset(block) === 'phase budget';

/**
 * Resumes a halted `phase` and its descendants, or cancels a wait. A phase that exhausted a limit resumes only if the
 * user resumed its block (`shouldResetLimit`), so resuming after a pause resets no blocked item's limit.
 */
export function resumePhase(phase: PhaseState, shouldResetLimit = hasExhaustedLimit(phase)): PhaseState {
  const { status, skipRequest } = phase;
  if ((!isActiveStatus(status) && !isHaltedStatus(status)) || (hasExhaustedLimit(phase) && !shouldResetLimit))
    return phase;
  const wait = status === 'interrupted' ? phase.wait : undefined;
  return {
    ...setPhaseStatus(resetBlockingLimit(phase), { status: 'running', wait, skipRequest }),
    children: phase.children.map((child) => resumePhase(child, shouldResetLimit)),
  };
}

/** Resets the limit that blocked this phase itself, so that it counts from the current usage. */
function resetBlockingLimit(phase: PhaseState): PhaseState {
  const { block, path, round, usage, attempts, children } = phase;
  switch (block?.path === path ? getLimitToReset(block) : undefined) {
    case 'round': {
      if (phase.kind !== 'loop') return { ...phase, round: { ...round, attempts: attempts.length } };
      // Resuming a loop acknowledges its block, and accepts the tasks that were removed from its list.
      const tasks = phase.tasks?.filter(({ vanished }) => !vanished);
      const iterationCount = children.length;
      return { ...phase, round: { ...round, attempts: iterationCount }, ignoredIterationCount: iterationCount, tasks };
    }
    case 'phase budget':
      return { ...phase, round: { ...round, costUsd: usage.costUsd } };
    case 'trials':
      return { ...phase, outageCount: 0 };
    default:
      return phase;
  }
}

/** Ends `phase` and all its started, unfinished descendants. */
export function endPhase(phase: PhaseState, statusFields: StatusFields & { endedAt: number }): PhaseState {
  const { status, endedAt } = statusFields;
  const abortChild = (child: PhaseState): PhaseState => {
    if (isFinalStatus(child.status) || child.status === 'pending') return child;
    const isAborted = status === 'failed' || status === 'stopped';
    return endPhase(child, isAborted ? { status, endedAt, block: child.block } : { status: 'skipped', endedAt });
  };
  return {
    ...setPhaseStatus(phase, statusFields),
    checks: listFinishedChecks(phase),
    children: phase.children.map(abortChild),
  };
}

/** Stops a pending `phase` of an ended run, so it does not start when the run resumes for another reason. */
export const cancelPendingPhase = (phase: PhaseState, endedAt: number) =>
  phase.status === 'pending' ? endPhase(phase, { status: 'stopped', endedAt }) : phase;

/**
 * Updates `phase` when `appendedPlan` is appended to its ended run. A follow-up supersedes all unfinished phases, and
 * an update supersedes only an earlier update.
 */
export function supersedePhase(phase: PhaseState, appendedPlan: PhasePlan, endedAt: number): PhaseState {
  if (phase.status === 'succeeded' || phase.status === 'skipped') return phase;
  if (appendedPlan.kind === 'merge' && phase.kind !== 'merge') return cancelPendingPhase(phase, endedAt);
  const { status, block, commit } = phase;
  const replaced = { by: appendedPlan.id, status: status === 'failed' ? status : 'stopped', block } as const;
  return endPhase(phase, { status: 'skipped', skippedBy: 'person', replaced, endedAt, commit });
}
