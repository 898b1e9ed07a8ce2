import {
  type FollowUpMessage,
  flattenPhases,
  getRunFlags,
  joinParagraphs,
  type NewEvent,
  type PromptPlan,
  type RunState,
} from '@reins/shared-types';
import { wrapInCodeFence } from '../../common/code-fence.ts';
import { ReinsError } from '../../common/errors.ts';
import { buildOpenPointsPrompt } from '../../sessions/final-reply.ts';
import { deduplicateChecks, getFinalChecks, getLastChecks, listChecksByPhase } from '../../workflow/checks.ts';
import { listPhaseAgents, restrictAgent } from '../../workflow/guards.ts';
import { escapeTemplate } from '../../workflow/template.ts';
import { requireEndedWithoutOutcome } from '../ended-run.ts';

/** Extends a run after its last phase with an update, a follow-up or a recheck. */

export function getUnusedPhaseId({ spec, appendedPhaseIds }: RunState, name: string): string {
  const usedIds = new Set([...spec.plan.phases.map(({ id }) => id), ...appendedPhaseIds]);
  let id = name;
  for (let suffix = 2; usedIds.has(id); suffix++) id = `${name}-${suffix}`;
  return id;
}

export const listUnfinishedPhases = ({ root }: RunState) =>
  root.children.filter(({ status }) => status !== 'succeeded' && status !== 'skipped');

/**
 * Returns the event that appends a follow-up for the run's builder. If it changes a file, it supersedes the run's
 * unfinished phases. Those are skipped, and the follow-up must pass the checks and failed commands of any that had
 * started, in addition to the run's last checks.
 */
export function decideFollowUp(run: RunState, message: FollowUpMessage, extraInstructions?: string): NewEvent[] {
  requireEndedWithoutOutcome(run);
  return createFollowUpEvents(run, message, extraInstructions);
}

/** A follow-up that asks the builder to restore a check, for a run that is blocked because it changed one. */
export function decideCheckRestore(run: RunState, comment: string): NewEvent[] {
  const { message = '', lines = '' } = getRunFlags(run).find(({ kind }) => kind === 'check-changed') ?? {};
  const instruction = 'Put back what the check runs, as it was at the start, and make that pass.';
  return createFollowUpEvents(run, { text: comment }, joinParagraphs(message, wrapInCodeFence(lines), instruction));
}

export function decideRecheck(run: RunState): NewEvent[] {
  requireEndedWithoutOutcome(run);
  if (getFinalChecks(run).length === 0)
    throw new ReinsError(
      `Run ${run.id} has no check to run. Start the next one with --check, or save checks with reins init.`,
      'conflict',
    );
  return [{ type: 'recheck.requested', path: '' }];
}

/** `extraInstructions` is text that Reins adds to the user's message. */
function createFollowUpEvents(run: RunState, followUpMessage: FollowUpMessage, extraInstructions = ''): NewEvent[] {
  const { plan } = run.spec;
  const writingAgents = listPhaseAgents(plan.phases).filter(({ readOnly }) => !readOnly);
  const builder = writingAgents.find(({ hat }) => hat?.name === 'builder') ?? {
    ...(writingAgents[0] ?? plan.resolver.agent),
    hat: undefined,
  };
  const startedPhases = plan.phases.filter(({ id }) =>
    listUnfinishedPhases(run).some((phase) => phase.id === id && phase.startedAt),
  );
  const failedPhaseIds = listUnfinishedPhases(run)
    .flatMap(flattenPhases)
    .flatMap(({ id, kind, status }) => (kind === 'run' && status === 'failed' ? id : []));
  const openFlags = getRunFlags(run).filter(({ kind }) => kind === 'unfinished' || kind === 'unanswered');
  const phase: PromptPlan = {
    id: getUnusedPhaseId(run, 'follow-up'),
    kind: 'prompt',
    env: {},
    checks: deduplicateChecks([...listChecksByPhase(startedPhases, failedPhaseIds).flat(), ...getLastChecks(run)]),
    exchange: followUpMessage,
    prompt: escapeTemplate(
      joinParagraphs(
        extraInstructions,
        openFlags.length > 0 && buildOpenPointsPrompt(openFlags.map(({ message }) => message)),
      ),
    ),
    agent: restrictAgent({ ...builder, output: undefined, reviews: false }, plan.phases),
    attempts: plan.resolver.attempts,
    checkFirst: false,
    mustChange: false,
  };
  return [{ type: 'phase.appended', path: '', plan: phase }];
}
