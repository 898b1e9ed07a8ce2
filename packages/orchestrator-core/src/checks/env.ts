import { type Check, findPhasePlan, flattenPhases, getCheckLabel, getPhaseLineage } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import type { Context } from '../context/context.ts';
import { listTemplateVariables, renderTemplate, type TemplateVariables } from '../workflow/template.ts';
import { getScopedVariables } from '../workflow/variables.ts';

/**
 * Returns the contexts in which `check` runs: one per started item if the check runs outside its `each` phase and its
 * `env` references `item`, and otherwise exactly one.
 */
export function getCheckContexts(context: Context, check: Check): Context[] {
  const { variables, run, log } = context;
  const needsItem = [check.env ?? {}, ...(check.uses ?? []).map(({ inputs }) => inputs)]
    .flatMap(Object.values)
    .flatMap(listTemplateVariables)
    .some(([name]) => name === 'item');
  if (!needsItem || 'item' in variables) return [withCheckEnv(context, [check])];
  const items = run.root.children
    .filter(({ id }) => id === check.of)
    .flatMap(flattenPhases)
    .filter(({ kind }) => kind === 'each')
    .flatMap((eachPhase) => log.readItemValues(eachPhase).filter((_, index) => eachPhase.children[index]?.checkpoint));
  return items.map((item) => withCheckEnv(context.with({ variables: { ...variables, item } }), [check]));
}

/**
 * Whether an entry of a phase's `env` has the form `NAME: $NAME`, which forwards the host's value. It tests `template`
 * and not the rendered value, so an input or an agent's output can't select a variable.
 */
export const isHostReference = (name: string, template: string) =>
  template === `$${name}` || template === `\${${name}}`;

/** The value of the entry `name: template` in a phase's `env`. Undefined if it refers to a variable that `hostEnv` lacks. */
export const resolveEnvVariable = (
  name: string,
  template: string,
  variables: TemplateVariables,
  hostEnv: NodeJS.ProcessEnv,
) => (isHostReference(name, template) ? hostEnv[name] : renderTemplate(template, variables));

/** Extends `context` with the `env` of `checks`. A variable whose template can't be rendered here is unset. */
export function withCheckEnv(context: Context, checks: Check[]): Context {
  const env = { ...context.env };
  for (const check of checks) {
    for (const [name, template] of Object.entries(check.env ?? {})) {
      try {
        const variables = getScopedVariables(context.variables, check.uses);
        env[name] = resolveEnvVariable(name, template, variables, context.host.variables);
      } catch {
        delete env[name];
      }
    }
  }
  return context.with({ env });
}

/** Identifies a check by its commands, pages and `env`, whether it runs in its own phase or elsewhere. */
export function getCheckDigest({ run, path, env }: Context, check: Check): string {
  const ancestorEnvs = getPhaseLineage(run.root, path).map(
    (phase) => findPhasePlan(run.spec.plan.phases, phase.path)?.env,
  );
  const variableNames = new Set([...ancestorEnvs, check.env].flatMap((variables) => Object.keys(variables ?? {})));
  return computeJsonDigest([
    getCheckLabel(check),
    check.serve && check.url,
    check.screenshots,
    [...variableNames].sort().map((name) => [name, env[name]]),
  ]);
}
