import type { PromptPlan } from '../workflow/plan.ts';
import { getOutcome } from './delivery.ts';
import type { PhaseState } from './phase.ts';
import type { RunState } from './state.ts';
import { isActiveStatus, isFinalStatus } from './status.ts';
import { findPhase, isParallelItem } from './tree.ts';

/** Selectors for the follow-ups after a run's workflow. Each follow-up is a phase. */

export const isFollowUp = ({ appendedPhaseIds }: RunState, { kind, path }: PhaseState) =>
  kind === 'prompt' && appendedPhaseIds.includes(path);

export const listFollowUps = (run: RunState) => run.root.children.filter((phase) => isFollowUp(run, phase));

export function findPromptPlan({ spec }: RunState, id: string): PromptPlan | undefined {
  const plan = spec.plan.phases.find((phase) => phase.id === id);
  return plan?.kind === 'prompt' ? plan : undefined;
}

/** Returns the unfinished follow-up that the user is running in the terminal. */
export const findTerminalFollowUp = (run: RunState) =>
  run.root.children.find(({ id, status }) => !isFinalStatus(status) && findPromptPlan(run, id)?.exchange?.inTerminal);

const MAX_TITLE_LENGTH = 60;

/** Returns the truncated first line of the follow-up `id`, for use as its title. */
export function getFollowUpTitle(run: RunState, id: string): string | undefined {
  const message = findPromptPlan(run, id)?.exchange;
  const firstLine = message?.text.trim().split('\n', 1)[0] || message?.attachments?.[0]?.name;
  return firstLine && firstLine.length > MAX_TITLE_LENGTH
    ? `${firstLine.slice(0, MAX_TITLE_LENGTH).toWellFormed()}…`
    : firstLine;
}

/** Returns whether `run` was paused only for a terminal session, and so resumes when the user detaches. */
export const resumesOnDetach = (run: RunState) =>
  run.status === 'paused' && findTerminalFollowUp(run)?.attempts.length === 1;

/** Returns whether the run accepts a follow-up or a terminal session. The demo's model supports neither. */
export const canFollowUp = ({ spec, delivery }: RunState) => !spec.demo && delivery.status !== 'discarded';

export const isReopened = ({ previousMerges }: RunState) => previousMerges.length > 0;

export const countMergedPhases = ({ previousMerges }: RunState) => previousMerges.at(-1)?.phaseCount ?? 0;

export const hasNoFileChanges = ({ size }: Pick<PhaseState, 'size'>) => size?.files === 0;

/** Lists the phases that are not in the user's branch: all of them, unless the run was reopened after a merge. */
export const listUnmergedPhases = (run: RunState) => run.root.children.slice(countMergedPhases(run));

export const isPhaseMerged = (run: RunState, path: string) =>
  run.root.children.slice(0, countMergedPhases(run)).some(({ id }) => id === path.split('/', 1)[0]);

/** Returns whether `run` was reopened after a merge and has had only follow-ups since. */
export const hasOnlyFollowUps = (run: RunState) =>
  isReopened(run) && listUnmergedPhases(run).every((phase) => isFollowUp(run, phase));

/**
 * Lists the phases at or under `path` that have a session in its working directory, in order. Parallel items are
 * excluded, because they have their own directories.
 */
export function listPhasesWithSession({ root }: RunState, path = ''): PhaseState[] {
  const collectPhases = (phase: PhaseState): PhaseState[] => [
    ...(phase.session ? [phase] : []),
    ...phase.children.filter((child) => !isParallelItem(child)).flatMap(collectPhases),
  ];
  const startPhase = findPhase(root, path);
  return startPhase ? collectPhases(startPhase) : [];
}

export const canUndoFollowUp = (run: RunState, phase: PhaseState) =>
  isFollowUp(run, phase) &&
  !isActiveStatus(run.status) &&
  !run.attachedSession &&
  !getOutcome(run) &&
  !isPhaseMerged(run, phase.path) &&
  Boolean(phase.checkpoint);
