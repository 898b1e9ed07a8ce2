import { randomUUID } from 'node:crypto';
import type { Plan, StartInput } from '@reins/shared-types';
import { getCheckLabels } from './checks.ts';
import { createPlan } from './plan.ts';
import type { PlanSources } from './precedence.ts';

/** Replans with a dummy check, to test whether the workflow uses it without replacing an existing check. */
export function acceptsChecks(plan: Plan, sources: PlanSources): boolean {
  const probeCheck = randomUUID();

  const probedLabels = getCheckLabels(createPlan({ ...sources, options: { ...sources.options, check: [probeCheck] } }));
  return probedLabels.has(probeCheck) && probedLabels.isSupersetOf(getCheckLabels(plan));
}

/** Returns `sources` with each list in `proposed` that no option, workflow or project config sets. */
export function applyProposals(sources: PlanSources, proposed?: StartInput['proposed']): PlanSources {
  if (!proposed) return sources;
  const { options, loadedWorkflow, config } = sources;
  const selectList = (key: 'setup' | 'copy') =>
    options[key] ?? ((loadedWorkflow.workflow[key] ?? config[key]) ? undefined : proposed[key]);
  const check = options.check ?? (acceptsChecks(createPlan(sources), sources) ? proposed.check : undefined);
  return { ...sources, options: { ...options, check, setup: selectList('setup'), copy: selectList('copy') } };
}
