import {
  agentOptionsSchema,
  getErrorMessage,
  type PhaseBody,
  type PhaseDefinition,
  type Role,
  type Workflow,
} from '@reins/shared-types';
import { formatSuggestion } from '../common/suggest.ts';
import { outlineItems } from './items.ts';
import { toVariableShape, type VariableShape, validateVariablePath } from './shape.ts';
import { listConditionVariables, listTemplateVariables, parseItemSource } from './template.ts';
import type { ValidationIssue, YamlPath } from './yaml-file.ts';

const COMMON_KEYS = ['id', 'when'];
const MAX_EXPANDED_PHASES = 200;
const AGENT_KEYS = [
  ...Object.keys(agentOptionsSchema.shape),
  'env',
  'budget',
  'allowPush',
  'hat',
  'output',
  'readOnly',
  'smoke',
];
const KEYS_BY_KIND = {
  prompt: [...AGENT_KEYS, 'checkFirst'],
  run: ['env', 'allowPush', 'check', 'attempts', 'timeout', 'smoke'],
  approve: ['env', 'attempts'],
  use: ['inputs'],
  loop: AGENT_KEYS,
  each: AGENT_KEYS,
  compete: AGENT_KEYS,
};

/** A workflow, with `metrics` that include the workflows it uses. */
export interface MeasuredWorkflow {
  workflow: Workflow;
  metrics: { phases: number; isParallel: boolean };
}

interface Scope {
  variables: Record<string, VariableShape>;
  phases: Record<string, VariableShape>;
  isInItem: boolean;
}

/** Validates what the schema can't: combinations of keys, and whether templates reference variables that will exist. */
export function validateWorkflow(
  workflow: Workflow,
  roles: Map<string, () => Role>,
  loadUsedWorkflow: (name: string) => MeasuredWorkflow,
) {
  const metrics = { phases: 0, isParallel: false };
  const errors: ValidationIssue[] = [];
  const warnings: ValidationIssue[] = [];
  const reportError = (path: YamlPath, message: string) => errors.push({ path, message });
  const reportWarning = (path: YamlPath, message: string) => warnings.push({ path, message });

  function validateTemplate(
    source: string | undefined,
    path: YamlPath,
    { variables, phases }: Scope,
    listVariables = listTemplateVariables,
  ) {
    try {
      const variableErrors = (source === undefined ? [] : listVariables(source)).flatMap(
        (name) => validateVariablePath(name, { ...variables, phases }) ?? [],
      );
      for (const message of new Set(variableErrors)) reportError(path, message);
    } catch (error) {
      reportError(path, `"${String(path.at(-1))}" can't be read: ${getErrorMessage(error)}.`);
    }
  }

  function validateBody({ prompt, phases }: PhaseBody, path: YamlPath, scope: Scope, hasOtherPrompt = false) {
    if (phases ? prompt !== undefined || hasOtherPrompt : prompt === undefined && !hasOtherPrompt)
      reportError(path, `"${String(path.at(-1))}" needs either a prompt or phases.`);
    validateTemplate(prompt, [...path, 'prompt'], scope);
    validatePhases(phases ?? [], [...path, 'phases'], scope);
  }

  function validateUse(name: string, inputValues: Record<string, string>, phasePath: YamlPath, scope: Scope) {
    const path = [...phasePath, 'use'];
    let usedWorkflow: MeasuredWorkflow;
    try {
      usedWorkflow = loadUsedWorkflow(name);
    } catch (error) {
      return void reportError(path, getErrorMessage(error));
    }
    const { inputs, setup, copy, teardown, limits } = usedWorkflow.workflow;
    metrics.phases += usedWorkflow.metrics.phases;
    metrics.isParallel ||= usedWorkflow.metrics.isParallel;
    if (metrics.phases > MAX_EXPANDED_PHASES)
      reportError(path, `with ${name}, the workflow has more than ${MAX_EXPANDED_PHASES} phases, which is the limit.`);
    if (usedWorkflow.metrics.isParallel && scope.isInItem)
      reportError(path, `${name} has a parallel phase, which can't be inside another.`);
    for (const [input, template] of Object.entries(inputValues)) {
      const inputPath = [...phasePath, 'inputs', input];
      if (Object.hasOwn(inputs, input)) validateTemplate(template, inputPath, scope);
      else
        reportError(
          inputPath,
          `${name} has no input "${input}". ${formatSuggestion(input, Object.keys(inputs))}`.trim(),
        );
    }
    for (const [input, { default: defaultValue }] of Object.entries(inputs))
      if (defaultValue === undefined && !Object.hasOwn(inputValues, input) && !Object.hasOwn(workflow.inputs, input))
        reportError(path, `${name} needs its input "${input}". Give it under "inputs".`);
    const ignoredKeys = Object.entries({ setup, copy, teardown, limits }).flatMap(([key, value]) => (value ? key : []));
    if (ignoredKeys.length > 0)
      reportWarning(path, `a run takes its ${ignoredKeys.join(', ')} from this workflow, and not from ${name}.`);
  }

  function validateNested(phase: PhaseDefinition, phasePath: YamlPath, scope: Scope, siblings: PhaseDefinition[]) {
    const { approve, loop, each, compete } = phase;
    const createChildScope = (name: string, isInItem = true): Scope => ({
      ...scope,
      variables: { ...scope.variables, [name]: 'open' },
      isInItem,
    });
    metrics.isParallel ||= Boolean(each ?? compete);
    if ((each || compete) && scope.isInItem)
      reportError(phasePath, "a parallel phase can't be inside another. Put it after that one.");
    if (approve) {
      const path = [...phasePath, 'approve'];
      validateTemplate(approve.message, [...path, 'message'], scope);
      const promptPhaseIds = siblings.filter(({ prompt }) => prompt).map(({ id }) => id);
      if (approve.rework && !promptPhaseIds.includes(approve.rework)) {
        const suggestion = formatSuggestion(approve.rework, promptPhaseIds);
        reportError([...path, 'rework'], `no prompt phase "${approve.rework}" comes before this one. ${suggestion}`);
      }
    }
    if (loop) {
      const path = [...phasePath, 'loop'];
      validateBody(loop, path, createChildScope('iteration', scope.isInItem), loop.promptFile !== undefined);
      if (loop.phases && loop.session === 'continue')
        reportError([...path, 'session'], 'a loop of phases starts each in a fresh session. Remove "session".');
      if (loop.phases?.every((childPhase) => !childPhase.prompt && !childPhase.use))
        reportError(path, 'a loop needs a prompt phase, whose reply can end it.');
    }
    if (each) {
      const path = [...phasePath, 'each'];
      const source = parseItemSource(each.items);
      if ('expression' in source) validateTemplate(`{{ ${source.expression} }}`, [...path, 'items'], scope);
      try {
        if ('list' in source) outlineItems(source.list);
      } catch (error) {
        reportError([...path, 'items'], getErrorMessage(error));
      }
      validateBody(each, path, createChildScope('item'));
      if (each.phases?.some(({ id }) => /^merge(-\d+)?$/.test(id)))
        reportError(path, `an item's merge is named "merge". Rename the phase.`);
    }
    if (compete) {
      const path = [...phasePath, 'compete'];
      const ids = compete.candidates.map(({ id }, index) => id?.toLowerCase() ?? String.fromCharCode(97 + index));
      if (new Set([...ids, 'judge']).size <= ids.length)
        reportError([...path, 'candidates'], 'each candidate needs an id of its own, other than "judge".');
      for (const [index, { brief }] of compete.candidates.entries())
        validateTemplate(brief, [...path, 'candidates', index], scope);
      for (const criterion of compete.criteria ?? []) validateTemplate(criterion, [...path, 'criteria'], scope);
      validateBody(compete, path, createChildScope('candidate'));
    }
  }

  function validatePhases(phases: PhaseDefinition[], path: YamlPath, parentScope: Scope) {
    const scope = { ...parentScope, phases: { ...parentScope.phases } };
    for (const [index, phase] of phases.entries()) {
      const phasePath = [...path, index];
      if (Object.hasOwn(scope.phases, phase.id))
        reportError([...phasePath, 'id'], `two phases are named "${phase.id}". Rename one.`);
      errors.push(...findMisplacedKeys(phase, phasePath));
      if (phase.hat && !roles.has(phase.hat)) {
        const suggestion = formatSuggestion(phase.hat, [...roles.keys()]);
        reportError([...phasePath, 'hat'], `there is no hat "${phase.hat}". ${suggestion}`);
      }
      validateTemplate(phase.when, [...phasePath, 'when'], scope, listConditionVariables);
      validateTemplate(phase.prompt, [...phasePath, 'prompt'], scope);
      for (const [name, value] of Object.entries(phase.env ?? {}))
        validateTemplate(value, [...phasePath, 'env', name], scope);
      validateNested(phase, phasePath, scope, phases.slice(0, index));
      if (phase.use) validateUse(phase.use, phase.inputs ?? {}, phasePath, scope);
      else metrics.phases++;

      const commands = [phase.run, ...(phase.check ?? []).flatMap(({ run, serve }) => [run, serve])];
      if (commands.some((command) => /\{\{\s*(inputs|phases|item|candidate)\b/.test(command ?? '')))
        reportWarning(phasePath, 'commands are never templated, so {{ }} stays as it is. Pass values with env.');
      const role = roles.get(phase.hat ?? '')?.();
      const schema = phase.output ?? role?.output;
      const output =
        phase.each || phase.compete || phase.loop || phase.use
          ? 'open'
          : schema && toVariableShape(schema, role?.reviews ? ['blocking'] : []);
      scope.phases[phase.id] = { status: {}, text: 'open', ...(output && { output }) };
    }
  }

  const inputs = Object.fromEntries(Object.keys(workflow.inputs).map((name) => [name, 'open' as const]));
  const rootScope: Scope = { variables: { inputs, run: { id: 'open' } }, phases: {}, isInItem: false };
  validatePhases(workflow.phases, ['phases'], rootScope);
  return { errors, warnings, metrics };
}

function findMisplacedKeys(phase: PhaseDefinition, path: YamlPath): ValidationIssue[] {
  const kinds = Object.entries(KEYS_BY_KIND).filter(([kind]) => kind in phase);
  const [firstKind] = kinds;
  if (!firstKind || kinds.length > 1)
    return [{ path, message: `phase "${phase.id}" needs exactly one of: ${Object.keys(KEYS_BY_KIND).join(', ')}.` }];
  const [kind, keys] = firstKind;
  const hasPhases = (phase.loop ?? phase.each ?? phase.compete)?.phases !== undefined;
  const isAllowedKey = (key: string) =>
    key === kind ||
    COMMON_KEYS.includes(key) ||
    (keys.includes(key) && !(hasPhases && (key === 'hat' || key === 'output')));
  return Object.keys(phase)
    .filter((key) => !isAllowedKey(key))
    .map((key) => ({
      path: [...path, key],
      message: `"${key}" has no meaning on a phase with "${hasPhases ? 'phases' : kind}". Remove it.`,
    }));
}
