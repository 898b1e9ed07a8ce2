import {
  DEFAULT_AGENT,
  flattenPhasePlans,
  formatBudget,
  formatTruncatedList,
  getAgentLabel,
  getCheckLabel,
  type PlanSummary,
  pluralize,
} from '@reins/shared-types';
import { formatTimeOrDay } from '../ui/date-format.ts';
import type { NewRunFormState } from './use-new-run-form.ts';

/** Returns a short phrase for each of the run's options, so that no active option is hidden. */
export function summarizeRunOptions(
  { form: { getValue }, credential }: NewRunFormState,
  { plan, loop, agents }: PlanSummary,
): string[] {
  const checks = [...new Set(flattenPhasePlans(plan.phases).flatMap((phase) => phase.checks.map(getCheckLabel)))];
  const toCodeSpan = (command: string) => `\`${command}\``;
  const formatCommands = (commands: string[]) => formatTruncatedList(commands.map(toCodeSpan), 3);
  const baseSuffix = getValue('base').trim() ? ` from ${getValue('base')}` : '';
  const branchText = getValue('branch').trim() ? `the branch ${getValue('branch')}` : 'a new branch';
  const changesSuffix = getValue('where') === 'with changes' ? ', with your uncommitted changes' : '';
  const phrases = [
    loop?.taskFile &&
      `${pluralize(loop.tasks.filter(({ status }) => status === 'open').length, 'open task')} in ${loop.taskFile}`,
    checks.length > 0 ? `checked by ${formatCommands(checks)}` : 'no check',
    plan.setup.length > 0 && `set up by ${formatCommands(plan.setup.map(getCheckLabel))}`,
    plan.copy.length > 0 && `copies ${formatCommands(plan.copy)}`,
    getValue('where') === 'in place' ? 'in your own files' : `on ${branchText}${baseSuffix}${changesSuffix}`,
    agents.some(({ name }) => name !== DEFAULT_AGENT) &&
      `by ${agents.map(({ name }) => getAgentLabel(name)).join(' and ')}`,
    getValue('model').trim() && `with ${getValue('model')}`,
    getValue('protect').trim() && 'protects files',
    getValue('gates') && 'gates pass by themselves',
    getValue('at') && `not before ${formatTimeOrDay(new Date(getValue('at')).getTime())}`,
    getValue('after') && 'after another run',
    `at most ${formatBudget(plan.budget)}`,
    credential && `${agents.length > 1 ? 'Claude ' : ''}billed to ${credential}`,
  ];
  return phrases.flatMap((phrase) => phrase || []);
}

/** The options that apply only if the run is queued. */
export const summarizeQueueOptions = ({ form: { getValue } }: NewRunFormState) =>
  [getValue('on') && 'stacked, so only for the queue', getValue('afterwards') && 'a pull request, if queued'].filter(
    Boolean,
  );
