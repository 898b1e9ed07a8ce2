import { DEFAULT_AGENT } from '../../agents.ts';
import type { RunEvent } from '../events.ts';
import { hasNoFileChanges } from '../follow-ups.ts';
import { type Attempt, type PhaseState, setPhaseStatus } from '../phase.ts';
import { addUsage, ZERO_USAGE } from '../schemas.ts';
import { isActiveStatus, isHaltedStatus } from '../status.ts';
import { createPhaseState, updatePhase } from '../tree.ts';
import { applyTreeCorrection } from './correction.ts';
import {
  cancelPendingPhase,
  deriveStatusFromChildren,
  endPhase,
  haltPhase,
  listFinishedChecks,
  resumePhase,
  setPhaseActive,
  supersedePhase,
} from './lifecycle.ts';
import { reduceKind } from './reduce-kind.ts';
import { relocateTree } from './relocate.ts';
import { restorePhasesSupersededBy, rewindTree, reworkTree } from './rewind.ts';

/** Applies `event` to the phase at `event.path`, and propagates cost and status to the root. */
export function reduceTree(root: PhaseState, event: RunEvent): PhaseState {
  if (event.type === 'run.rewound') return rewindTree(root, event);
  if (event.type === 'run.relocated') return relocateTree(root, event);
  if (event.type === 'plan.corrected') return applyTreeCorrection(root, event);
  if (event.type === 'gate.rejected') return reworkTree(root, event);
  const updatedRoot = updatePhase(
    root,
    event.path,
    (phase) => reduceKind(reduceCommonFields(reduceStatus(phase, event), event), event),
    (ancestor) => deriveStatusFromChildren(reduceAncestor(ancestor, event)),
  );
  // A follow-up that changed no file does not supersede the unfinished phases.
  return event.type === 'phase.finished' && hasNoFileChanges(event)
    ? restorePhasesSupersededBy(updatedRoot, event.path)
    : updatedRoot;
}

function reduceStatus(phase: PhaseState, event: RunEvent): PhaseState {
  const endedAt = event.at;
  switch (event.type) {
    case 'pause.requested':
      if (phase.status !== 'running' && phase.status !== 'queued' && phase.status !== 'waiting') return phase;
      return { ...phase, pauseRequest: event.now ? 'now' : (phase.pauseRequest ?? 'safe') };
    case 'skip.requested':
      return phase.endedAt === undefined ? { ...phase, skipRequest: event.what } : phase;
    case 'worktree.prepared':
      return phase.skipRequest === 'setup' ? { ...phase, skipRequest: undefined } : phase;
    case 'run.resumed':
      return resumePhase(phase);
    case 'run.paused':
      return haltPhase(phase, 'paused');
    case 'run.blocked':
      return haltPhase(phase, event.block);
    case 'run.interrupted':
      return haltPhase(phase, 'interrupted');
    case 'job.placed': {
      // Work in progress on the item's previous worker is treated as interrupted, as after a crash.
      const { status, pauseRequest, skipRequest } = phase;
      if (!isActiveStatus(status)) return phase;
      const restartedPhase = resumePhase(haltPhase(phase, 'interrupted'));
      return setPhaseStatus(restartedPhase, { status: 'running', pauseRequest, skipRequest });
    }
    case 'wait.started':
      return setPhaseActive(phase, event.wait);
    case 'wait.ended':
      return isActiveStatus(phase.status) ? setPhaseActive(phase) : phase;
    case 'phase.started':
      return { ...setPhaseActive(phase), startedAt: event.at, checkpoint: event.checkpoint };
    case 'phase.finished': {
      const { failed, skippedBy, commit, result } = event;
      if (failed || !skippedBy)
        return endPhase(phase, { status: failed ? 'failed' : 'succeeded', endedAt, commit, result });
      return endPhase(phase, { status: 'skipped', skippedBy, endedAt, commit });
    }
    case 'result.edited':
      return phase.status === 'succeeded' ? { ...phase, result: event.result } : phase;
    case 'run.ended': {
      const { status, commit } = event;
      if (status === 'succeeded') return endPhase(phase, { status, endedAt, commit });
      const block = phase.block ?? phase.children.find((child) => child.status === 'failed')?.block;
      return endPhase(phase, { status, endedAt, commit, block });
    }
    case 'plan.renewed': {
      const children = event.plan.phases.map(
        (plan) =>
          phase.children.find(({ id, kind }) => id === plan.id && kind === plan.kind) ?? createPhaseState('', plan),
      );
      return { ...phase, children };
    }
    case 'phase.appended': {
      const existingChildren = phase.children.map((child) => supersedePhase(child, event.plan, endedAt));
      return {
        ...setPhaseStatus(phase, { status: 'running' }),
        children: [...existingChildren, createPhaseState('', event.plan)],
      };
    }
    case 'recheck.requested':
      return {
        ...setPhaseStatus(phase, { status: 'running' }),
        children: phase.children.map((child) => cancelPendingPhase(child, endedAt)),
      };
    default:
      return phase;
  }
}

/** Updates the fields common to all phase kinds: children, attempts, cost and checks. */
function reduceCommonFields(phase: PhaseState, event: RunEvent): PhaseState {
  const { attempts, checks } = phase;
  const updateLastAttempt = (getUpdates: (attempt: Attempt) => Partial<Attempt>): PhaseState => {
    const lastAttempt = attempts.at(-1);
    if (!lastAttempt) return phase;
    return { ...phase, attempts: attempts.with(-1, { ...lastAttempt, ...getUpdates(lastAttempt) }) };
  };

  switch (event.type) {
    case 'phases.added':
      return {
        ...phase,
        children: [...phase.children, ...event.phases.map((outline) => createPhaseState(phase.path, outline))],
      };
    case 'attempt.started': {
      const { at, model, checkpoint } = event;
      const attempt = { startedAt: at, model, checkpoint, usage: ZERO_USAGE, turns: 0, workedMs: 0 };
      return { ...phase, attempts: [...attempts, attempt] };
    }
    case 'attempt.answered':
      return updateLastAttempt(() => ({ answer: event.answer }));
    case 'attempt.ended':
      return updateLastAttempt(() => ({ endedAt: event.at, failure: event.failure }));
    case 'session.started':
      return updateLastAttempt(({ briefId, model }) => ({
        briefId: event.briefId ?? briefId,
        agent: event.session.agent === DEFAULT_AGENT ? undefined : event.session.agent,
        model: event.model ?? model,
        answer: undefined,
      }));
    case 'session.spent':
      return {
        ...updateLastAttempt(({ usage, turns, workedMs, agent, model }) => ({
          // Agents other than Claude report the model that a tier resolves to only in this event.
          model: agent ? event.model : model,
          usage: addUsage(usage, event.usage),
          turns: turns + event.turns,
          workedMs: workedMs + event.ms,
        })),
        usage: addUsage(phase.usage, event.usage),
        outageCount: event.replied ? 0 : phase.outageCount,
      };
    case 'session.abandoned':
      return updateLastAttempt(() => ({ hasAbandonedSession: true }));
    case 'tool.denied':
      return event.unanswered
        ? updateLastAttempt(({ unanswered = [] }) => ({ unanswered: [...unanswered.slice(-9), event.subject] }))
        : phase;
    case 'session.failed':
      return { ...phase, outageCount: phase.outageCount + 1 };
    case 'guard.set':
      return { ...phase, guardBaseTree: event.tree, guards: event.guards };
    case 'check.started': {
      const { purpose, label, entry, tree, definition, at } = event;
      const startedCheck = { purpose, label, entry, tree, definition, startedAt: at, attempt: attempts.length };
      return { ...phase, checks: [...listFinishedChecks(phase), startedCheck] };
    }
    case 'check.finished': {
      const { passed, summary, ms, left, artifacts } = event;
      const runningCheck = checks.at(-1);
      if (!runningCheck) return phase;
      const finishedCheck = { ...runningCheck, passed, summary, ms, left, artifacts, endedAt: event.at };
      return { ...phase, checks: checks.with(-1, finishedCheck) };
    }
    default:
      return phase;
  }
}

function reduceAncestor(ancestor: PhaseState, event: RunEvent): PhaseState {
  if (event.type === 'session.spent') return { ...ancestor, usage: addUsage(ancestor.usage, event.usage) };
  return event.type === 'run.resumed' && isHaltedStatus(ancestor.status) ? setPhaseActive(ancestor) : ancestor;
}
