import {
  type Check,
  describePhase,
  formatBudget,
  getAgentLabel,
  getCheckLabel,
  getNestedPhases,
  joinParagraphs,
  listPhaseConditions,
  type PhasePlan,
  type PlanSummary,
} from '@reins/shared-types';
import { applyStyle, dimText, indentText, sanitizeForTerminal } from './text.ts';

function formatPhasePlan(phase: PhasePlan): string {
  const description = phase.kind === 'run' ? `$ ${phase.command.run}` : describePhase(phase).join(', ');
  const details = [
    ...listPhaseConditions(phase).map((condition) => `when ${condition}`),
    ...phase.checks.map((check) => `check: ${getCheckLabel(check)}`),
  ];
  const nestedDescriptions = getNestedPhases(phase).map((childPhase) => indentText(formatPhasePlan(childPhase)));
  return [
    `${applyStyle('bold', phase.id)}  ${sanitizeForTerminal(description)}`,
    ...details.map((line) => dimText(indentText(sanitizeForTerminal(line)))),
    ...nestedDescriptions,
  ].join('\n');
}

export function formatDryRunReport({ plan, stops, agents }: PlanSummary): string {
  const formatList = (title: string, lines: string[]) =>
    lines.length > 0 && `${title}\n${indentText(lines.join('\n'))}`;
  const formatCommands = (title: string, commands: Check[] = []) =>
    formatList(title, commands.map(getCheckLabel).map(sanitizeForTerminal));
  return joinParagraphs(
    `Workflow ${sanitizeForTerminal(plan.name)}, with a budget of ${formatBudget(plan.budget)}.`,
    formatList('Copies:', plan.copy.map(sanitizeForTerminal)),
    formatCommands('Setup:', plan.setup),
    formatCommands('Setup, if the checks fail without one:', plan.proposedSetup),
    formatCommands('Teardown:', plan.teardown),
    formatList('Phases:', plan.phases.map(formatPhasePlan)),
    ...agents.map(({ name, weaker: limitations }) => formatList(`With ${getAgentLabel(name)}:`, limitations)),
    formatList('It stops and asks you when:', stops),
    'This was a dry run: nothing was started.',
  );
}
