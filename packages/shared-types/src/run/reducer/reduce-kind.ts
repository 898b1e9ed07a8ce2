import type { RunEvent } from '../events.ts';
import type { PhaseState } from '../phase.ts';

type PhaseOfKind<Kind extends PhaseState['kind']> = Extract<PhaseState, { kind: Kind }>;

/** Applies `event` to the fields that are specific to the kind of `phase`. */
export function reduceKind(phase: PhaseState, event: RunEvent): PhaseState {
  switch (phase.kind) {
    case 'root':
      return reduceWorktree(phase, event);
    case 'branch':
      return reduceItem(phase, event);
    case 'prompt':
      return event.type === 'phase.finished' ? { ...phase, size: event.size } : reduceSession(phase, event);
    case 'run':
      return phase;
    case 'approve':
      return reduceApproval(phase, event);
    case 'loop':
      return reduceLoop(phase, event);
    case 'iteration':
      if (event.type === 'iteration.reviewed') return { ...phase, review: event.review, size: event.size };
      return reduceSession(phase, event);
    case 'each':
      return event.type === 'phases.added' ? { ...phase, items: event.items } : phase;
    case 'compete':
      if (event.type === 'candidates.ranked') return { ...phase, ranking: event.ranking };
      return event.type === 'candidate.kept' ? { ...phase, winner: event.id } : reduceApproval(phase, event);
    case 'merge':
      return event.type === 'merge.begun' ? { ...phase, merge: event.merge } : reduceSession(phase, event);
  }
}

function reduceItem(item: PhaseOfKind<'branch'>, event: RunEvent): PhaseState {
  switch (event.type) {
    case 'phase.finished':
      return { ...item, size: event.size };
    case 'job.placed':
      return { ...item, remote: { ...item.remote, worker: event.worker } };
    case 'job.saved':
      return { ...item, remote: { worker: item.remote?.worker, saved: event.saved } };
    case 'job.returned':
      return { ...item, remote: { ...item.remote, isLocal: true } };
    default:
      return reduceWorktree(item, event);
  }
}

function reduceWorktree(phase: PhaseOfKind<'root' | 'branch'>, event: RunEvent): PhaseState {
  if (event.type === 'worktree.prepared') return { ...phase, prepared: event.prepared, setupChanged: undefined };
  if (event.type === 'run.reopened') return { ...phase, prepared: undefined, checks: [] };
  return event.type === 'worktree.removed' ? { ...phase, prepared: undefined } : reduceSession(phase, event);
}

function reduceApproval(phase: PhaseOfKind<'approve' | 'compete'>, event: RunEvent): PhaseState {
  if (event.type !== 'gate.approved') return phase;
  return { ...phase, approval: { edited: event.edited, pick: event.pick, seen: phase.block?.evidence } };
}

function reduceSession(
  phase: PhaseOfKind<'root' | 'branch' | 'prompt' | 'iteration' | 'merge'>,
  event: RunEvent,
): PhaseState {
  switch (event.type) {
    case 'session.started': {
      const steps = event.fresh ? undefined : phase.steps;
      return { ...phase, session: event.session, steps, hasExternalChanges: undefined };
    }
    case 'session.abandoned':
      return { ...phase, session: phase.session && { ...phase.session, deadEnd: event.message } };
    case 'steps.listed':
      return { ...phase, steps: event.steps };
    case 'session.spent':
      return { ...phase, session: phase.session && { ...phase.session, total: event.total } };
    case 'session.returned':
      return { ...phase, hasExternalChanges: true };
    case 'attempt.ended':
      return { ...phase, hasExternalChanges: undefined };
    default:
      return phase;
  }
}

function reduceLoop(loop: PhaseOfKind<'loop'>, event: RunEvent): PhaseState {
  if (event.type === 'tasks.changed') {
    const tasks = (loop.tasks ?? []).slice(0, event.count);
    for (const [index, task] of event.changed) tasks[index] = task;
    return { ...loop, tasks, completedTasks: undefined };
  }
  // An iteration can only continue the session of the one just before it, so a long loop's state drops the older ids.
  const oldIteration = event.type === 'phases.added' ? loop.children.at(-3) : undefined;
  if (!oldIteration) return loop;
  const attempts = oldIteration.attempts.map((attempt) => ({ ...attempt, briefId: undefined }));
  // Drop the details of older checks too. Only the latest can have run on the final files.
  const checks = oldIteration.checks.map(({ tree, left, definition, startedAt, endedAt, ...rest }) => rest);
  const children = loop.children.with(-3, { ...oldIteration, session: undefined, steps: undefined, attempts, checks });
  return { ...loop, children };
}
