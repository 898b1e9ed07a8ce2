import { dirname, resolve } from 'node:path';
import { type AgentPlan, getAgentLabel } from '@reins/shared-types';
import type { PermissionRequest, Refusal, ToolPermissions } from '../driver.ts';
import type { Profile } from './profiles.ts';
import { RESULT_SERVER, RESULT_TOOL } from './result.ts';
import { type AcpToolCall, describeAcpToolCall, getCallPaths } from './tool-call.ts';

interface PermissionContext {
  permissions: ToolPermissions;
  profile: Profile;
  agent: AgentPlan;
  cwd: string;
  signal: AbortSignal;
}

/** Applies the same rules as for Claude Code. Resolves to undefined to allow the call. */
export async function evaluatePermission(
  call: AcpToolCall,
  { permissions, profile, agent, cwd, signal }: PermissionContext,
): Promise<Refusal | undefined> {
  const { name: tool, action, subject, detail } = describeAcpToolCall(call, cwd);
  const request = { tool, subject: subject || detail };
  async function askUser(details: Omit<PermissionRequest, 'tool' | 'subject'>) {
    const reply = await permissions.ask({ ...request, ...details }, signal);
    return 'message' in reply ? reply : undefined;
  }

  if (action === 'edit') {
    const decisions = getCallPaths(call).map((path) => ({
      file: resolve(cwd, path),
      ...permissions.checkEditPermission(path),
    }));
    const denial = decisions.find((decision) => decision.action === 'deny');
    if (denial) return permissions.deny(request, denial.reason);
    if (decisions.length === 0)
      return agent.readOnly ? permissions.deny(request, 'this phase is read-only') : askUser({ grant: null });
    for (const { file } of decisions.filter((decision) => decision.action === 'ask')) {
      // Permission to edit one file must not grant access to the whole file system.
      const refusal = await askUser({ edit: { file, diff: detail }, grant: `edits in ${dirname(file)}` });
      if (refusal) return refusal;
    }
    return undefined;
  }
  if (action === 'execute') {
    if (profile.asksBeforeCommands) return undefined;
    const warning = "The agent's own rules require user approval for this.";
    return askUser({ warning, grant: `every command of ${getAgentLabel(profile.name)}` });
  }
  // Each agent joins the server and tool names differently, and Gemini CLI includes them only in the call's ID.
  const normalizeName = (name: string) => `${name.replace(/[^a-z\d]+/gi, ' ').replace(/^mcp /, '')} `;
  const allowedPrefixes = Object.keys(agent.mcpServers ?? {});
  if (agent.output) allowedPrefixes.push(`${RESULT_SERVER} ${RESULT_TOOL}`);
  const isAllowedTool = allowedPrefixes.some((prefix) =>
    [tool, call.toolCallId].some((name) => normalizeName(name).startsWith(normalizeName(prefix))),
  );
  if (call.kind === 'think' || (action === 'other' && isAllowedTool)) return undefined;
  return action === 'read' && profile.asksBeforeCommands ? undefined : askUser({ grant: tool });
}
