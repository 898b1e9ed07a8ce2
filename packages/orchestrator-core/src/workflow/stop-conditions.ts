import {
  flattenPhasePlans,
  formatBudget,
  formatDuration,
  formatTruncatedList,
  isUncheckedPlan,
  type PhasePlan,
  type Plan,
  pluralize,
  type Settings,
} from '@reins/shared-types';
import { listPlannedSessions } from './sessions.ts';

/** Lists every condition under which `plan` can block for user input, so that the user knows them in advance. */
export function listStopConditions(plan: Plan, settings: Settings, autoApprove = false): string[] {
  const phases = flattenPhasePlans(plan.phases);
  const promptPhases = phases.filter((phase) => phase.kind === 'prompt');
  const formatPhaseIds = (phaseGroup: { id: string }[]) => formatTruncatedList(phaseGroup.map(({ id }) => id));
  const phasesByLimits = Map.groupBy(
    promptPhases,
    ({ attempts, agent }) =>
      `${pluralize(attempts, 'attempt')}, each of at most ${agent.maxTurns} turns and ${formatDuration(agent.timeoutMs)}`,
  );
  const commandPhases = phases.filter(({ kind }) => kind === 'run');
  const mustChangePhases = promptPhases.filter(({ mustChange }) => mustChange);
  return [
    `It has spent ${formatBudget(plan.budget)}, or worked for ${formatDuration(plan.timeoutMs)}.`,
    settings.dailyBudget > 0 && `All runs together have spent ${formatBudget(settings.dailyBudget)} today.`,
    ...phases.map(({ id, budget }) => budget !== undefined && `Phase ${id} has spent ${formatBudget(budget)}.`),
    ...[...phasesByLimits].map(
      ([limits, phaseGroup]) => `A phase (${formatPhaseIds(phaseGroup)}) has not passed in ${limits}.`,
    ),
    plan.setup.length > 0 && 'A setup command fails.',
    commandPhases.length > 0 && `A command (${formatPhaseIds(commandPhases)}) fails.`,
    mustChangePhases.length > 0 &&
      `A phase that should change something (${formatPhaseIds(mustChangePhases)}) doesn't.`,
    ...phases.map((phase) => getPhaseStopCondition(phase, autoApprove)),
    !isUncheckedPlan(plan) && 'It has changed what a check runs, and that check fails as it was at the start.',
    listPlannedSessions(plan).length > 0 && 'The credentials or the model are refused, or an outage lasts for hours.',
  ].filter((condition) => condition !== false);
}

function getPhaseStopCondition(phase: PhasePlan, autoApprove: boolean): string | false {
  switch (phase.kind) {
    case 'approve':
      return !(autoApprove && phase.auto) && `It reaches ${phase.id}, which waits for your approval.`;
    case 'loop':
      return `Phase ${phase.id} is stuck, asks for help, or has had ${pluralize(phase.maxIterations, 'iteration')}.`;
    case 'each':
      return !phase.readOnly && `A merge in ${phase.id} can't be resolved.`;
    case 'compete':
      return phase.pick === 'person' && !autoApprove
        ? `The candidates of ${phase.id} are ready for you to pick one.`
        : `No candidate of ${phase.id} passes.`;
    default:
      return false;
  }
}
