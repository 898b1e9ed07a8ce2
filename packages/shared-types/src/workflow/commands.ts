import { z } from 'zod';
import { formatDuration } from '../format.ts';
import { type Check, getCheckLabel, getNestedPhases, type PhasePlan, type Plan } from './plan.ts';

/** The part of a plan that can be corrected while its run is halted. `checks` is keyed by paths like `each/work`. */
export interface PlanCommands extends Partial<Pick<Plan, 'setup' | 'teardown' | 'copy' | 'baseline'>> {
  checks?: Record<string, Check[]>;
}

export const commandChangeSchema = z.object({
  what: z.string(),
  before: z.array(z.string()),
  after: z.array(z.string()),
});
export type CommandChange = z.infer<typeof commandChangeSchema>;

const listChecksByPath = (phases: PhasePlan[], pathPrefix = ''): [string, Check[]][] =>
  phases.flatMap((phase) => [
    [pathPrefix + phase.id, phase.checks],
    ...listChecksByPath(getNestedPhases(phase), `${pathPrefix + phase.id}/`),
  ]);

export const getPlanCommands = ({ setup, teardown, copy, baseline, phases }: Plan): Required<PlanCommands> => ({
  setup,
  teardown,
  copy,
  baseline,
  checks: Object.fromEntries(listChecksByPath(phases)),
});

export function withPlanCommands(plan: Plan, { checks = {}, ...otherCommands }: PlanCommands): Plan {
  const replaceChecks = (phases: PhasePlan[], pathPrefix = ''): PhasePlan[] =>
    phases.map((phase) => ({
      ...phase,
      ...(Object.hasOwn(checks, pathPrefix + phase.id) && { checks: checks[pathPrefix + phase.id] }),
      ...('phases' in phase && { phases: replaceChecks(phase.phases, `${pathPrefix + phase.id}/`) }),
    }));
  return {
    ...plan,
    ...otherCommands,
    ...(otherCommands.setup && { proposedSetup: undefined }),
    phases: replaceChecks(plan.phases),
  };
}

/** Returns the human-readable changes that these commands would make to `plan`. */
export function describeCommandChanges(plan: Plan, commands: PlanCommands): CommandChange[] {
  const { setup, teardown, copy, checks = {} } = commands;
  const currentCommands = getPlanCommands(plan);
  function describeChange(subject: string, previous: Check[] = [], updated?: Check[]): CommandChange[] {
    const hasSameLabels = updated?.map(getCheckLabel).join() === previous.map(getCheckLabel).join();
    const formatCheck = (check: Check) =>
      getCheckLabel(check) + (hasSameLabels ? ` (for up to ${formatDuration(check.timeoutMs)})` : '');
    return updated ? [{ what: subject, before: previous.map(formatCheck), after: updated.map(formatCheck) }] : [];
  }
  return [
    ...(copy ? [{ what: 'Files to copy', before: currentCommands.copy, after: copy }] : []),
    ...describeChange('Setup', currentCommands.setup, setup),
    ...Object.entries(checks).flatMap(([path, updated]) =>
      describeChange(`Checks of ${path}`, currentCommands.checks[path], updated),
    ),
    ...describeChange('Teardown', currentCommands.teardown, teardown),
  ];
}

export const formatCommandChange = ({ what: subject, before: previous, after: updated }: CommandChange) =>
  `${subject}: ${[previous, updated].map((commands) => commands.map((command) => `\`${command}\``).join(', ') || 'none').join(' → ')}`;
