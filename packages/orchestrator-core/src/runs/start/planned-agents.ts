import { DEFAULT_AGENT, type Plan, type PlanSummary, type Settings } from '@reins/shared-types';
import { findIncompatibility, listAgentLimitations } from '../../agents/capabilities.ts';
import { ReinsError } from '../../common/errors.ts';
import { listPlannedSessions } from '../../workflow/sessions.ts';
import type { Services } from '../services.ts';

/**
 * Throws if `plan` uses an option that an agent doesn't support, and lists each agent's limitations compared with
 * Claude Code.
 */
export function validateAgents({ agents, env }: Pick<Services, 'agents' | 'env'>, plan: Plan, settings: Settings) {
  const agentSummaries: PlanSummary['agents'] = [];
  const warnings: string[] = [];
  for (const [name, sessions] of Map.groupBy(listPlannedSessions(plan), ({ agent }) => agent.name ?? DEFAULT_AGENT)) {
    const driver = agents.requireDriver(name);
    for (const { phase, agent } of sessions) {
      const unsupportedReason = findIncompatibility(driver, agent, env);
      if (unsupportedReason) throw new ReinsError(`Phase ${phase}: ${unsupportedReason}`);
    }
    const { budgetWarning, priceWarning, otherWarnings } = listAgentLimitations(driver, settings);
    agentSummaries.push({ name, isCertain: sessions.some(({ isCertain }) => isCertain), weaker: otherWarnings });
    if (budgetWarning) warnings.push(budgetWarning);
    if (priceWarning) warnings.push(priceWarning);
  }
  return { agents: agentSummaries, warnings };
}
