import { findPhasePlan, listUnmergedPhases, type PhaseState, type PromptPlan } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { getLastAnswerPosition } from '../sessions/conversation.ts';
import { type FinalReply, parseFinalReply } from '../sessions/final-reply.ts';

/** The final reply of a phase whose work is in the run's result. */
export interface PhaseReply extends FinalReply {
  phase: PhaseState;
  /** Undefined for a loop iteration. */
  plan?: PromptPlan;
  output: unknown;
  isBuilder: boolean;
  isFollowUp: boolean;
  /** False for every iteration of a loop except the last. */
  isCurrent: boolean;
}

/** Lists the replies in order, excluding losing candidates, dropped items and phases that are already merged. */
export function listPhaseReplies({ run, log }: Context): PhaseReply[] {
  function collectReplies(phase: PhaseState, isCurrent: boolean): PhaseReply[] {
    const { kind, path, children, winner, attempts } = phase;
    const includedChildren = children.filter(({ id, status }) =>
      kind === 'compete' ? id === winner : kind !== 'each' || status === 'succeeded',
    );
    const childReplies = includedChildren.flatMap((child) =>
      collectReplies(child, isCurrent && (kind !== 'loop' || child === children.at(-1))),
    );
    if (attempts.length === 0 || (kind !== 'prompt' && kind !== 'iteration')) return childReplies;

    const phasePlan = findPhasePlan(run.spec.plan.phases, path);
    const plan = phasePlan?.kind === 'prompt' ? phasePlan : undefined;
    const { text, output } = isCurrent ? log.readResult(getLastAnswerPosition(phase)) : { text: '', output: undefined };
    const attributes = { isBuilder: !plan?.agent.readOnly, isFollowUp: run.appendedPhaseIds.includes(path), isCurrent };
    return [{ phase, plan, output, ...attributes, ...parseFinalReply(output ? '' : log.mask(text)) }, ...childReplies];
  }
  return listUnmergedPhases(run).flatMap((phase) => collectReplies(phase, true));
}
