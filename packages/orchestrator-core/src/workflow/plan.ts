import { getCheckLabel, type Plan, type ProjectConfig, parseDuration } from '@reins/shared-types';
import { deduplicateChecks, listChecksByPhase } from './checks.ts';
import { planAgent } from './plan-agent.ts';
import { planPhases } from './plan-phases.ts';
import {
  createLayeredLookup,
  getEffectiveSettings,
  orderByPrecedence,
  type PlanSources,
  toCommands,
} from './precedence.ts';

/** Resolves every value of a workflow up front, so that nothing is looked up again during the run. */
export function createPlan(sources: PlanSources): Plan {
  const { options, loadedWorkflow, config, userSettings, proposedSetup = [] } = sources;
  const { workflow, usedWorkflows } = loadedWorkflow;
  const settings = getEffectiveSettings(sources);
  const getLimit = createLayeredLookup(
    orderByPrecedence<ProjectConfig['limits']>(
      sources,
      { budget: options.budget },
      [workflow.limits],
      config.limits,
      userSettings,
    ),
  );
  const getSetupOption = createLayeredLookup(
    orderByPrecedence<Pick<ProjectConfig, 'setup' | 'teardown' | 'copy'>>(sources, options, [workflow], config),
  );
  const hasBaseline = workflow.baseline ?? usedWorkflows.values().some(({ workflow }) => workflow.baseline);
  const mayPropose = hasBaseline && !getSetupOption('setup') && proposedSetup.length > 0;

  const phases = planPhases(sources, workflow.phases, []);
  const smokeLabels = new Set(config.smoke?.map(getCheckLabel));
  const allChecks = deduplicateChecks(listChecksByPhase(phases).flat());
  const { agent, attempts } = planAgent(sources, [{ id: 'merge', hat: 'resolver' }]);
  return {
    name: workflow.name ?? loadedWorkflow.name,
    budget: getLimit('budget') ?? settings.budget,
    timeoutMs: parseDuration(getLimit('timeout') ?? settings.timeout),
    setup: toCommands(sources, getSetupOption('setup')),
    proposedSetup: mayPropose ? toCommands(sources, proposedSetup) : undefined,
    teardown: toCommands(sources, getSetupOption('teardown')),
    copy: getSetupOption('copy') ?? [],
    baseline: hasBaseline ? allChecks.filter((check) => !smokeLabels.has(getCheckLabel(check))) : [],
    phases,
    resolver: { agent, attempts },
  };
}
