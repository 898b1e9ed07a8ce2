import { type AgentPlan, getNestedPhases, getPhaseAgent, type PhasePlan, type Plan } from '@reins/shared-types';
import { restrictAgent } from './guards.ts';

/** A billable session that a plan may start. */
export interface PlannedSession {
  /** The id of the outermost phase, because a nested phase may have a generated id. */
  phase: string;
  /** `agent.name` is the agent that would actually be called. */
  agent: AgentPlan;
  /** False for a judge, a resolver or a fallback, which is called only when needed. */
  isCertain: boolean;
}

export function listPlannedSessions({ phases, resolver }: Plan): PlannedSession[] {
  function collectSessions(phase: PhasePlan, candidateAgent?: string): Omit<PlannedSession, 'phase'>[] {
    const toSessions = (agent: AgentPlan | undefined, isCertain: boolean) =>
      agent ? [{ agent: { ...agent, name: candidateAgent ?? agent.name }, isCertain }] : [];
    const agentNames =
      phase.kind === 'compete' ? phase.candidates.map(({ agent }) => agent ?? candidateAgent) : [candidateAgent];
    return [
      ...toSessions(getPhaseAgent(phase), true),
      ...toSessions(phase.kind === 'compete' ? restrictAgent(phase.judge.agent, [phase]) : undefined, false),
      ...toSessions(phase.kind === 'each' ? restrictAgent(resolver.agent, [phase]) : undefined, false),
      ...[...new Set(agentNames)].flatMap((name) =>
        getNestedPhases(phase).flatMap((childPhase) => collectSessions(childPhase, name)),
      ),
    ];
  }
  return phases
    .flatMap((phase) => collectSessions(phase).map((session) => ({ ...session, phase: phase.id })))
    .flatMap(({ agent, ...session }) => [
      { ...session, agent },
      ...(agent.fallback ? [{ ...session, agent: { ...agent, name: agent.fallback }, isCertain: false }] : []),
    ]);
}
