import { type AgentPlan, flattenPhasePlans, type Guards, type PhasePlan } from '@reins/shared-types';

/**
 * Returns the agent that `phase` itself runs, or the guards that it sets. A kind that returns neither doesn't restrict
 * the sessions that Reins adds.
 */
function getOwnAgentOrGuards(phase: PhasePlan): { agent?: AgentPlan; guards?: Guards } {
  switch (phase.kind) {
    case 'prompt':
      return { agent: phase.agent };
    case 'loop':
      return { agent: phase.work?.agent };
    case 'each':
    case 'compete':
      return { guards: phase.guards };
    case 'run':
    case 'approve':
    case 'merge':
      return {};
  }
}

/** Includes the agents of nested phases. */
export const listPhaseAgents = (phases: PhasePlan[]) =>
  flattenPhasePlans(phases).flatMap((phase) => getOwnAgentOrGuards(phase).agent ?? []);

/**
 * Restricts `agent`, for a session that Reins adds (a resolver, a judge or a follow-up), to the permissions of every
 * phase in `servedPhases`. The restrictions of read-only phases apply only to a read-only agent.
 */
export function restrictAgent(agent: AgentPlan, servedPhases: PhasePlan[]): AgentPlan {
  const commandGuards = flattenPhasePlans(servedPhases).flatMap(
    (phase) => (listPhaseAgents([phase]).length === 0 && getOwnAgentOrGuards(phase).guards) || [],
  );
  const allGuards: Guards[] = [
    agent,
    ...commandGuards,
    ...listPhaseAgents(servedPhases).filter(({ readOnly }) => agent.readOnly || !readOnly),
  ];
  const servers = Object.entries(agent.mcpServers ?? {});
  return {
    ...agent,
    protect: [...new Set(allGuards.flatMap(({ protect }) => protect))],
    rules: [...new Set(allGuards.flatMap(({ rules }) => rules))],
    sandbox: allGuards.some(({ sandbox }) => sandbox),
    tools: intersectToolLists(allGuards.flatMap(({ tools }) => (tools ? [tools] : []))),
    mcpServers: Object.fromEntries(servers.filter(([name]) => allGuards.every(({ mcpServers }) => mcpServers?.[name]))),
  };
}

/** Returns the tool name of `rule`: `Edit` for `Edit(src/**)`. */
export const getRuleToolName = (rule: string) => rule.replace(/\(.*/s, '');

/**
 * Returns the tools common to all `toolLists`. If any list limits a tool to patterns, as in `Edit(src/**)`, the result
 * has the patterns of all lists.
 */
function intersectToolLists(toolLists: string[][]): string[] | undefined {
  if (toolLists.length === 0) return undefined;

  const isRuleAllowed = (rule: string, toolList: string[]) =>
    rule === getRuleToolName(rule)
      ? toolList.includes(rule)
      : toolList.map(getRuleToolName).includes(getRuleToolName(rule));
  return [...new Set(toolLists.flat())].filter((rule) => toolLists.every((toolList) => isRuleAllowed(rule, toolList)));
}
