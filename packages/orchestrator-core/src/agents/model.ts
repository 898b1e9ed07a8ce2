import { type AgentPlan, DEFAULT_AGENT, getModelTier, type RunState, resolveAgentModel } from '@reins/shared-types';

interface ModelSelectionContext {
  run: Pick<RunState, 'model' | 'modelAgent'>;
  /** The `compete` candidate that the session belongs to. */
  candidate?: { agent?: string; model?: string };
  /** Whether this is the last attempt, or the extra iteration of a stalled loop. */
  escalated?: boolean;
}

/** Selects the agent for a session. It applies until that agent hits a usage limit. */
export const chooseAgent = (
  { candidate }: Pick<ModelSelectionContext, 'candidate'>,
  { name }: Pick<AgentPlan, 'name'>,
) => candidate?.agent ?? name ?? DEFAULT_AGENT;

/** Selects the model for a session. The model that the user chose on resuming takes precedence over the workflow's. */
export function chooseModel(
  selection: ModelSelectionContext,
  agent: Pick<AgentPlan, 'name' | 'model' | 'escalate'>,
  name = chooseAgent(selection, agent),
): string {
  const { run, candidate, escalated } = selection;
  const plannedModel = escalated ? (agent.escalate ?? agent.model) : agent.model;
  const preferences = [
    [run.model, run.modelAgent ?? DEFAULT_AGENT],
    [candidate?.model, chooseAgent(selection, agent)],
    [plannedModel, chooseAgent({}, agent)],
  ];
  const [model = 'standard'] =
    preferences.find(
      ([preferredModel, targetAgent]) => preferredModel && (targetAgent === name || getModelTier(preferredModel)),
    ) ?? [];
  return resolveAgentModel(name, model);
}
