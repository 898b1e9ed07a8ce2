import { findPhasePlan, getPhaseLineage, type PhasePlan } from '@reins/shared-types';
import { isHostReference } from '../../checks/env.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import type { Context } from '../../context/context.ts';
import type { RunPhases } from '../phase.ts';

/** The JSON-serializable work of an item or a candidate. It starts from the item's checkpoint. */
export interface Job extends Pick<Context, 'variables' | 'candidate' | 'briefing'> {
  phases: PhasePlan[];
  /** Only the variables that the workflow sets. The others come from the machine that runs the job. */
  env: NodeJS.ProcessEnv;
  /** The variables that the workflow takes from the host. Their values never leave a machine. */
  hostVariables: string[];
}

/** A lazy property of `values` that throws is omitted, and fails only the template that references it. */
const resolveLazyValues = (values: object) =>
  Object.fromEntries(Object.keys(values).map((name) => [name, tryOrUndefined(() => Reflect.get(values, name))]));

export function createItemJob({ run, path, variables, env, candidate, briefing }: Context, phases: PhasePlan[]): Job {
  const templates = new Map(
    getPhaseLineage(run.root, path).flatMap((ancestor) =>
      Object.entries(findPhasePlan(run.spec.plan.phases, ancestor.path)?.env ?? {}),
    ),
  );
  const hostVariables = [...templates].flatMap(([name, template]) => (isHostReference(name, template) ? name : []));
  const names = [...templates.keys()].filter((name) => !hostVariables.includes(name));
  const job: Job = {
    phases,
    candidate,
    briefing,
    hostVariables,
    variables: {
      ...variables,
      inputs: resolveLazyValues(variables.inputs ?? {}),
      phases: resolveLazyValues(variables.phases ?? {}),
    },
    env: Object.fromEntries(names.map((name) => [name, env[name]])),
  };
  return JSON.parse(JSON.stringify(job));
}

/** Used both on the run's own machine and on a worker. `context` is inside the item's worktree. */
export function runJob(context: Context, { phases, env, hostVariables, ...overrides }: Job, runPhases: RunPhases) {
  const hostEnv = Object.fromEntries(hostVariables.map((name) => [name, context.host.variables[name]]));
  return runPhases(context.with({ ...overrides, env: { ...context.env, ...hostEnv, ...env } }), phases);
}
