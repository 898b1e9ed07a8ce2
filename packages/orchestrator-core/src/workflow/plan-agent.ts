import {
  type AgentOptions,
  type AgentPlan,
  type Check,
  DEFAULT_AGENT,
  getModelTier,
  type PhaseDefinition,
  parseDuration,
  resolveAgentModel,
} from '@reins/shared-types';
import {
  createLayeredLookup,
  getEffectiveSettings,
  orderByPrecedence,
  type PlanSources,
  toChecks,
} from './precedence.ts';

/** Resolves a phase's agent. `lineage` is the phase followed by its ancestors, whose options it inherits. */
export function planAgent(sources: PlanSources, lineage: PhaseDefinition[]) {
  const { options, loadedWorkflow, config, userSettings } = sources;
  const settings = getEffectiveSettings(sources);
  const [phase] = lineage;
  const role = loadedWorkflow.roles.get(phase?.hat ?? '')?.();
  const userDefaults = {
    model: userSettings.model,
    attempts: userSettings.attempts,
    maxTurns: userSettings.maxTurns,
    timeout: userSettings.attemptTimeout,
  };
  const layers: (AgentOptions | undefined)[] = [
    ...orderByPrecedence<AgentOptions | undefined>(
      sources,
      { agent: options.agent, model: options.model },
      [...lineage, loadedWorkflow.workflow.defaults],
      config.defaults,
      userDefaults,
    ),
    role,
  ];
  const getOption = createLayeredLookup(layers);
  const getAgentFromLayer = (index: number) => createLayeredLookup(layers.slice(index, -1))('agent') ?? settings.agent;
  // No built-in role names an agent, so a role that does is more specific than any default.
  const name = options.agent ?? phase?.agent ?? role?.agent ?? getAgentFromLayer(0);
  const fallback = getOption('fallback');

  /** Ignores a model that was configured for another agent. A tier applies to all agents. */
  function resolveModel(key: 'model' | 'escalate') {
    const appliesToAgent = (index: number) =>
      index === 0 ||
      (layers[index] === phase && !options.agent) ||
      (layers[index]?.agent ?? getAgentFromLayer(index)) === name;
    const modelName = layers
      .map((layer) => layer?.[key])
      .find((candidate, index) => candidate && (getModelTier(candidate) || appliesToAgent(index)));
    return modelName && resolveAgentModel(name, modelName);
  }
  // Guards accumulate: a workflow can't remove the project's protections.
  const guardLayers = [...lineage, loadedWorkflow.workflow.defaults, config.defaults];
  const agent: AgentPlan = {
    name: name === DEFAULT_AGENT ? undefined : name,
    fallback: fallback === name ? undefined : fallback,
    model: resolveModel('model') ?? resolveAgentModel(name, 'standard'),
    escalate: resolveModel('escalate'),
    effort: getOption('effort'),
    maxTurns: getOption('maxTurns') ?? settings.maxTurns,
    timeoutMs: parseDuration(getOption('timeout') ?? settings.attemptTimeout),
    hat: role && { name: role.name, prompt: role.prompt },
    output: phase?.output ?? role?.output,
    tools: getOption('tools'),
    mcpServers: getOption('mcpServers'),
    protect: [...new Set([...guardLayers, options].flatMap((layer) => layer?.protect ?? []))],
    rules: [...new Set(guardLayers.flatMap((layer) => layer?.rules ?? []))],
    sandbox: getOption('sandbox') ?? false,
    readOnly: createLayeredLookup(lineage)('readOnly') ?? role?.readOnly ?? false,
    reviews: role?.reviews ?? false,
  };
  return { agent, role, attempts: getOption('attempts') ?? settings.attempts };
}

/** With `inheritsChecks`, a phase without its own checks uses those of `--check`, the workflow or the project. */
export function planChecks(sources: PlanSources, phase: PhaseDefinition, inheritsChecks: boolean): Check[] {
  const { check: ownChecks, smoke } = phase;
  const { options, loadedWorkflow, config } = sources;
  const optionChecks = options.check?.map((run) => ({ run }));
  const defaultChecks =
    optionChecks ?? loadedWorkflow.workflow.defaults?.check ?? config.defaults?.check ?? config.check ?? [];
  function selectChecks() {
    // A built-in phase's own checks are essential to its workflow, so the project's checks are appended to them.
    if (ownChecks && loadedWorkflow.origin === 'built-in') return smoke ? [...ownChecks, ...defaultChecks] : ownChecks;
    if (ownChecks?.length === 0 || !inheritsChecks) return ownChecks ?? [];
    return optionChecks ?? ownChecks ?? defaultChecks;
  }
  return toChecks(sources, [...selectChecks(), ...((smoke && config.smoke) || [])]);
}
