import { randomUUID } from 'node:crypto';
import {
  type AgentRequestReply,
  allowsBlockAction,
  findBlockedItem,
  flattenPhases,
  formatBudget,
  formatDollars,
  getBudgetSpentUsd,
  getOutcome,
  getPhaseLineage,
  isFinalStatus,
  isHaltedStatus,
  isParallelItem,
  isPhaseMerged,
  listFollowUps,
  listOpenAgentRequests,
  type NewEvent,
  needsDecision,
  type PhaseState,
  type RunState,
  STATUS_LABELS,
} from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { formatSuggestion } from '../../common/suggest.ts';
import { getCheckpointBefore } from '../changes.ts';
import type { KeyedMessage } from './message-input.ts';

/** User commands on a run, as pure functions that map its state to the events to append, or throw. */

export const createRunConflictError = (run: RunState, reason: string) =>
  new ReinsError(`Run ${run.id} ${reason}`, 'conflict');

/** Returns the run's root phase, or the parallel item named by `item`. Throws if it no longer accepts commands. */
export function requireActivePhase(run: RunState, item?: string): PhaseState {
  if (isFinalStatus(run.status))
    throw createRunConflictError(run, `has ended (${run.status}). Start a new run, or rewind this one.`);
  if (run.endRequest) throw createRunConflictError(run, 'is being stopped.');
  if (!item) return run.root;
  const items = flattenPhases(run.root).filter(isParallelItem);
  const itemPhase = items.find(({ path }) => path === item) ?? items.findLast(({ id }) => id === item);
  if (!itemPhase) {
    const ids = items.map(({ id }) => id);
    throw new ReinsError(`Run ${run.id} has no parallel item "${item}". ${formatSuggestion(item, ids)}`.trim());
  }
  if (isFinalStatus(itemPhase.status)) throw createRunConflictError(run, `has finished with ${item}.`);
  return itemPhase;
}

export function decidePause(run: RunState, { item, now }: { item?: string; now: boolean }): NewEvent[] {
  const { path, status } = requireActivePhase(run, item);
  if (status === 'pending')
    throw createRunConflictError(run, `has not started ${item} yet. Pause the whole run to prevent it from starting.`);
  return isHaltedStatus(status) ? [] : [{ type: 'pause.requested', path, now }];
}

const createGuidanceEvent = (
  path: string,
  { key: id = randomUUID(), ...content }: KeyedMessage,
  isImmediate = false,
): NewEvent => ({
  type: 'guidance.queued',
  path,
  id,
  ...content,
  now: isImmediate,
});

export function decideGuidance(
  run: RunState,
  { item, now = false }: { item?: string; now?: boolean },
  message?: KeyedMessage,
): NewEvent[] {
  return message ? [createGuidanceEvent(requireActivePhase(run, item).path, message, now)] : [];
}

/** The events that start a deferred run and delete its queue entry. */
export const DEQUEUE_EVENTS: NewEvent[] = [
  { type: 'wait.ended', path: '' },
  { type: 'run.dequeued', path: '' },
];

export function decideResume(
  run: RunState,
  input: { item?: string; budget?: number; model?: string },
  message?: KeyedMessage,
): NewEvent[] {
  const { path, block } = requireActivePhase(run, input.item);
  const { budget, model } = input;
  if (block && needsDecision(block)) {
    const advice = allowsBlockAction(block, 'pick') ? 'Pick a candidate, with approve' : 'Approve or reject it';
    throw new ReinsError(
      `Run ${run.id} waits ${block.path && `at ${block.path} `}for your decision. ${advice}.`,
      'precondition',
    );
  }
  const spentUsd = getBudgetSpentUsd(run);
  if ((budget !== undefined || block?.reason === 'budget') && (budget ?? run.budget) <= spentUsd) {
    const reason = `has spent ${formatDollars(spentUsd)}, so a budget of ${formatBudget(budget ?? run.budget)} leaves nothing.`;
    throw new ReinsError(`Run ${run.id} ${reason} Resume it with a higher one (--budget).`, 'precondition');
  }
  // A deferred run that is paused returns to waiting instead.
  const startsEarly = run.deferral === 'queued' && run.status === 'queued' && !run.root.pauseRequest;
  return [
    ...decideGuidance(run, input, message),
    { type: 'run.resumed', path, budget, model },
    ...(startsEarly ? DEQUEUE_EVENTS : []),
  ];
}

/**
 * Skips the current phase or setup of a halted run, or an item. An item can be skipped at any time, and its dependents
 * then execute without it.
 */
export function decideSkip(run: RunState, { item }: { item?: string }): NewEvent[] {
  const requestedPhase = requireActivePhase(run, item);
  const targetPhase = (!item && findBlockedItem(run, requestedPhase.block)) || requestedPhase;
  if (!item && !isHaltedStatus(targetPhase.status))
    throw createRunConflictError(
      run,
      `is ${STATUS_LABELS[targetPhase.status].toLowerCase()}. Pause it first, then skip its phase.`,
    );
  const isInSetup = targetPhase.block
    ? targetPhase.block.reason === 'setup' && targetPhase.block.path === targetPhase.path
    : !item && targetPhase.prepared === false;
  const currentPhase =
    isInSetup || isParallelItem(targetPhase)
      ? targetPhase
      : targetPhase.children.find(({ status }) => !isFinalStatus(status));
  if (!currentPhase)
    throw createRunConflictError(
      run,
      `has no phase left to skip. ${needsDecision(targetPhase.block) ? 'Approve or reject' : 'Resume'} it.`,
    );
  return [
    { type: 'skip.requested', path: currentPhase.path, what: isInSetup ? 'setup' : 'phase' },
    { type: 'run.resumed', path: targetPhase.path },
  ];
}

export function decideStop(run: RunState): NewEvent[] {
  if (isFinalStatus(run.status)) throw createRunConflictError(run, `has already ended (${run.status}).`);
  return [{ type: 'stop.requested', path: '' }];
}

export function decideAnswer(run: RunState, { ask: id, reply }: { ask: string; reply: AgentRequestReply }): NewEvent[] {
  const ask = listOpenAgentRequests(run).find((openAsk) => openAsk.id === id);
  if (!ask) throw createRunConflictError(run, 'is no longer waiting for that answer.');
  return [{ type: 'ask.answered', path: ask.path, id, reply }];
}

export function decideRewind(
  run: RunState,
  input: { phase: string; attempt?: number; overwrite?: string[]; undo?: boolean },
  message?: KeyedMessage,
): NewEvent[] {
  const { phase: path, attempt, overwrite, undo } = input;
  if (getOutcome(run))
    throw createRunConflictError(run, `has been ${run.delivery.status}, and can't be rewound. Start a new run.`);
  if (run.endRequest) throw createRunConflictError(run, 'is being stopped.');
  getCheckpointBefore(run, path, attempt);
  if (isPhaseMerged(run, path))
    throw createRunConflictError(run, `has merged ${path}, and can't go back to before it.`);
  const parallelAncestor = getPhaseLineage(run.root, path).find(
    (node) => node.path !== path && (node.kind === 'each' || node.kind === 'compete'),
  );
  if (parallelAncestor)
    throw createRunConflictError(
      run,
      `can't go back to the middle of parallel work. Rewind to before ${parallelAncestor.path}.`,
    );
  const guidance = message ? [createGuidanceEvent('', message)] : [];
  return [{ type: 'rewind.requested', path, attempt, overwrite, undo }, ...guidance];
}

/** Returns the id of the follow-up to undo: `requestedId`, or else the last one. */
export function resolveFollowUpToUndo(run: RunState, requestedId?: string): string {
  const ids = listFollowUps(run).map(({ id }) => id);
  const id = requestedId ?? ids.at(-1);
  if (!id) throw createRunConflictError(run, 'has no follow-up to undo.');
  if (!ids.includes(id))
    throw new ReinsError(`"${id}" is not a follow-up of this run. ${formatSuggestion(id, ids)}`.trim());
  return id;
}
