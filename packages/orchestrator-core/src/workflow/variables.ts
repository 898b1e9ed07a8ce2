import type { WorkflowInclusion } from '@reins/shared-types';
import { evaluateTemplateCondition, renderTemplate, type TemplateVariables } from './template.ts';

/** The variables available to templates, including inside a workflow that another one uses. */

/** Defines a lazy property. A result is read on access, because a user may still edit it at a gate. */
const defineLazyProperty = (object: object, key: string, getter: () => unknown) =>
  Object.defineProperty(object, key, { enumerable: true, configurable: true, get: getter });

/** Adds a phase's result to `phases`. The result of a `use` phase is that of its last phase that ran. */
export function addPhaseResult(phases: object, id: string, isSkipped: boolean, getter: () => unknown) {
  const parts = id.split('.');
  for (const name of parts.map((_, index) => parts.slice(0, index + 1).join('.')))
    if (!isSkipped || !(name in phases)) defineLazyProperty(phases, name, getter);
}

/** Scopes the variables to a used workflow: its own inputs, and its own phases under their unprefixed ids. */
function enterUseScope(outerVariables: TemplateVariables, use: WorkflowInclusion): TemplateVariables {
  const [inputs, phases, outerPhases] = [{}, {}, outerVariables.phases ?? {}];
  for (const [name, template] of Object.entries(use.inputs))
    defineLazyProperty(inputs, name, () => renderTemplate(template, outerVariables));
  for (const id of Object.keys(outerPhases).filter((phaseId) => phaseId.startsWith(`${use.id}.`)))
    defineLazyProperty(phases, id.slice(use.id.length + 1), () => Reflect.get(outerPhases, id));
  return { ...outerVariables, inputs, phases };
}

export const getScopedVariables = (outerVariables: TemplateVariables, uses: WorkflowInclusion[] = []) =>
  uses.reduce(enterUseScope, outerVariables);

/** Whether the `when` conditions of all `uses` are true. */
export const areUseConditionsMet = (outerVariables: TemplateVariables, uses: WorkflowInclusion[] = []) =>
  uses.every(
    ({ when }, index) =>
      !when || evaluateTemplateCondition(when, getScopedVariables(outerVariables, uses.slice(0, index))),
  );
