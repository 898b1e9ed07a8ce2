import type { RunEvent } from '../events.ts';
import { type PhaseState, setPhaseStatus } from '../phase.ts';
import { isHaltedStatus } from '../status.ts';
import { createPhaseState, getParentPath, isWithinPhase, updatePhase } from '../tree.ts';
import { setPhaseActive } from './lifecycle.ts';

/** Reopens finished phases, for a rewind or for a rejection at a gate. */

const reopenPhase = (node: PhaseState): PhaseState => ({
  ...setPhaseStatus(node, { status: 'running' }),
  guardBaseTree: undefined,
  review: undefined,
});

const resetPhase = (node: PhaseState): PhaseState => ({
  ...createPhaseState(getParentPath(node.path), node),
  usage: node.usage,
  round: { attempts: 0, costUsd: node.usage.costUsd },
});

function restoreSupersededPhase(phase: PhaseState, droppedIds: string[]): PhaseState {
  if (phase.status !== 'skipped' || !phase.replaced || !droppedIds.includes(phase.replaced.by)) return phase;
  const { replaced, endedAt, commit } = phase;
  return setPhaseStatus(phase, { status: replaced.status, block: replaced.block, endedAt, commit });
}

/** Returns `root` with the phases that the phase `id` superseded restored to their previous status. */
export const restorePhasesSupersededBy = (root: PhaseState, id: string): PhaseState =>
  root.children.some(({ replaced }) => replaced?.by === id)
    ? { ...root, children: root.children.map((child) => restoreSupersededPhase(child, [id])) }
    : root;

/** Drops the sessions in `revertedSessionIds`, because their context includes reverted work. */
function dropSessions(phase: PhaseState, revertedSessionIds: Set<string | undefined>): PhaseState {
  const children = phase.children.map((child) => dropSessions(child, revertedSessionIds));
  return phase.session && revertedSessionIds.has(phase.session.id)
    ? { ...phase, children, session: undefined }
    : { ...phase, children };
}

interface RewindTarget {
  path: string;
  attempt?: number;
  dropped?: string[];
}

/** Returns the tree as it was before the phase at `path` started, or before its attempt number `attempt`. */
export function rewindTree(node: PhaseState, { path, attempt = 1, dropped = [] }: RewindTarget): PhaseState {
  if (node.path === path) {
    if (attempt === 1) return resetPhase(node);
    return {
      ...reopenPhase(node),
      attempts: node.attempts.slice(0, attempt - 1),
      checks: node.checks.filter((check) => check.attempt < attempt),
      round: { attempts: attempt - 1, costUsd: node.usage.costUsd },
      // The session's context includes reverted work.
      session: undefined,
    };
  }
  const index = node.children.findIndex((child) => isWithinPhase(path, child.path));
  const retainedChildren = node.children
    .slice(0, index + 1)
    .map((child, childIndex) =>
      childIndex < index ? restoreSupersededPhase(child, dropped) : rewindTree(child, { path, attempt }),
    );
  const reopenedPhase = reopenPhase(node);
  if (reopenedPhase.kind !== 'loop') {
    const revertedSessionIds = new Set(node.children.slice(index).map(({ session }) => session?.id));
    const children = [...retainedChildren, ...node.children.slice(index + 1).map(resetPhase)]
      .filter(({ id }) => !dropped.includes(id))
      .map((child) => dropSessions(child, revertedSessionIds));
    return { ...reopenedPhase, children };
  }
  // Drops the sessions of earlier iterations too, because a continued session includes the reverted iterations.
  const children = retainedChildren.map((child) => ({ ...child, session: undefined }));
  const round = { ...node.round, attempts: Math.min(node.round.attempts, index) };
  const completedTasks = (reopenedPhase.tasks ?? reopenedPhase.completedTasks)?.filter(
    ({ doneIn }) => doneIn && doneIn <= index,
  );
  return { ...reopenedPhase, children, round, ignoredIterationCount: index, tasks: undefined, completedTasks };
}

/** Applies a rejection: the phase `rework` resumes its session with a new attempt budget, and later phases reset. */
export function reworkTree(root: PhaseState, { path, rework, comment }: Extract<RunEvent, { type: 'gate.rejected' }>) {
  const rejectLastAttempt = (phase: PhaseState): PhaseState => ({
    ...reopenPhase(phase),
    attempts: phase.attempts.map((attempt, attemptIndex) =>
      attemptIndex === phase.attempts.length - 1
        ? { ...attempt, failure: { reason: 'rejected', message: comment } }
        : attempt,
    ),
    round: { ...phase.round, attempts: phase.attempts.length },
  });
  const activateIfHalted = (phase: PhaseState) => (isHaltedStatus(phase.status) ? setPhaseActive(phase) : phase);
  const reworkChildren = (parent: PhaseState): PhaseState => {
    const reworkIndex = parent.children.findIndex((child) => child.path === rework);
    const children = parent.children.map((child, childIndex) => {
      if (childIndex <= reworkIndex) return childIndex === reworkIndex ? rejectLastAttempt(child) : child;
      const pendingChild = resetPhase(child);
      if (pendingChild.kind !== 'approve') return pendingChild;
      return { ...pendingChild, rejections: child.path === path ? (child.rejections ?? 0) + 1 : child.rejections };
    });
    return activateIfHalted({ ...parent, children });
  };
  return updatePhase(root, getParentPath(path), reworkChildren, activateIfHalted);
}
