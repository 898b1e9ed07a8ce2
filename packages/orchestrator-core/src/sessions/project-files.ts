import { DEFAULT_AGENT, type Plan } from '@reins/shared-types';
import type { AgentRegistry } from '../agents/registry.ts';
import { listPlannedSessions } from '../workflow/sessions.ts';

/**
 * Lists the files that the agents of `plan` read in `project`. Claude Code's are always included, because the user can
 * open any run in it.
 */
export function listAgentProjectFiles(agents: AgentRegistry, plan: Plan, root: string, project: string): string[] {
  const names = new Set([DEFAULT_AGENT, ...listPlannedSessions(plan).flatMap(({ agent }) => agent.name ?? [])]);
  return [...names].flatMap((name) => agents.findDriver(name)?.listProjectFiles(root, project) ?? []);
}
