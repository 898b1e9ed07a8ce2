import { dirname, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type {
  CanUseTool,
  HookCallback,
  HookCallbackMatcher,
  McpServerStatus,
  PreToolUseHookInput,
} from '@anthropic-ai/claude-agent-sdk';
import type { AgentPlan } from '@reins/shared-types';
import { z } from 'zod';
import type {
  LaunchOptions,
  PermissionDecision,
  PermissionRequest,
  Refusal,
  ToolCall,
  ToolPermissions,
} from '../driver.ts';
import { isMemoryFile } from './session-files.ts';
import { EDIT_TOOLS, formatMcpToolName, getPatternRules, getToolAction, isToolAllowed } from './tools.ts';
import { describeClaudeToolCall, parseQuestions, toolInputSchema } from './transcript/tool-call.ts';

/** The SDK passes these to `canUseTool`, and its types lack them. */
const decisionReasonSchema = z.object({
  decisionReasonType: z.string().optional(),
  requiresUserInteraction: z.boolean().optional(),
});

const toHookOutput = (permissionDecision: PermissionDecision['action'], permissionDecisionReason?: string) =>
  ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason } }) as const;

/** Whether Claude Code requires the user's approval, regardless of the tools that the phase allows. */
function requiresUserApproval(toolPermissions: ToolPermissions, tool: string, options: Parameters<CanUseTool>[2]) {
  const { decisionReasonType: type, requiresUserInteraction } = decisionReasonSchema.parse(options);
  const { matchedAskRule, suppressAlwaysAllowRule, defaultToNo, decisionReason } = options;
  if (type === 'rule' || matchedAskRule || requiresUserInteraction || suppressAlwaysAllowRule || defaultToNo)
    return true;
  // A compound command gives a reason only when one of its parts failed a safety check.
  const isUnsafe = type === 'safetyCheck' || (type === 'subcommandResults' && decisionReason !== undefined);
  // Reins knows exactly which file an edit changes, so it can allow one such as .npmrc inside the worktree.
  return isUnsafe && !(EDIT_TOOLS.includes(tool) && toolPermissions.isInWorktree);
}

/**
 * Creates the permission callback and hooks. An allow rule in the user's or the project's settings bypasses
 * `canUseTool`, so edit restrictions are enforced by a hook, which always runs. When the hook allows an edit, Claude
 * Code skips its own permission request. The deny and ask rules in those settings still apply after it.
 */
export function createPermissionHandlers(
  toolPermissions: ToolPermissions,
  agent: AgentPlan,
  { cwd, env }: LaunchOptions,
  getMcpServers: () => Promise<McpServerStatus[]>,
  onRefusal: (callId: string, refusal: Refusal) => void,
): { canUseTool: CanUseTool; preToolHooks: HookCallbackMatcher[]; postToolHooks: HookCallbackMatcher[] } {
  const toPermissionRequest = (tool: string, input: Record<string, unknown>): PermissionRequest => {
    const { subject, detail, action } = describeClaudeToolCall(tool, input, cwd);
    return {
      tool,
      subject: subject || detail,
      questions: action === 'ask' ? parseQuestions(input) : undefined,
      edit: action === 'edit' ? { file: resolve(cwd, subject), diff: detail } : undefined,
    };
  };
  function reportRefusal(callId: string, refusal: Refusal) {
    onRefusal(callId, refusal);
    return refusal.message;
  }
  function denyCall({ tool_name, tool_input, tool_use_id }: PreToolUseHookInput, reason: string) {
    const request = toPermissionRequest(tool_name, toolInputSchema.parse(tool_input));
    return toHookOutput('deny', reportRefusal(tool_use_id, toolPermissions.deny(request, reason)));
  }
  function decidePermission(tool: string, input: Record<string, unknown>): PermissionDecision {
    const file = EDIT_TOOLS.includes(tool) && String(input.file_path ?? input.notebook_path);
    if (file && isMemoryFile(env, resolve(cwd, file))) return { action: 'deny', reason: 'a run keeps no memory files' };
    const editDecision = file && toolPermissions.checkEditPermission(file);
    if (editDecision && editDecision.action !== 'allow') return editDecision;
    return { action: isToolAllowed(agent, tool) ? 'allow' : 'ask' };
  }
  /** Whether the MCP server of `tool` annotates it as read-only. */
  async function isReadOnlyMcpTool(tool: string) {
    if (agent.tools || !tool.startsWith('mcp__')) return false;
    return (await getMcpServers().catch(() => [])).some(({ name, tools = [] }) =>
      tools.some((serverTool) => serverTool.annotations?.readOnly && formatMcpToolName(name, serverTool.name) === tool),
    );
  }
  const hasPatternRule = (tool: string) =>
    getPatternRules(agent).some((patternRule) => patternRule.startsWith(`${tool}(`));

  const handleBeforeEdit: HookCallback = async (hookInput) => {
    if (hookInput.hook_event_name !== 'PreToolUse') return {};
    const decision = decidePermission(hookInput.tool_name, toolInputSchema.parse(hookInput.tool_input));
    if (decision.action === 'ask' && hasPatternRule(hookInput.tool_name)) return {};
    return decision.action === 'deny' ? denyCall(hookInput, decision.reason) : toHookOutput(decision.action);
  };

  /** The unfinished calls that can write files, by ID. */
  const openCalls = new Map<string, ToolCall>();
  const beginCall: HookCallback = async (hookInput) => {
    if (hookInput.hook_event_name !== 'PreToolUse') return {};
    const { command, file_path, notebook_path } = toolInputSchema.parse(hookInput.tool_input);
    const subject =
      getToolAction(hookInput.tool_name) === 'execute'
        ? { command: String(command) }
        : { file: String(file_path ?? notebook_path) };
    const call = { ...subject, cwd: hookInput.cwd };
    const denialReason = await toolPermissions.findDenialReason(call);
    if (denialReason) return denyCall(hookInput, denialReason);
    openCalls.set(hookInput.tool_use_id, call);
    await toolPermissions.beginCall(hookInput.tool_use_id, call);
    return {};
  };
  async function endCall(id: string) {
    if (openCalls.delete(id)) await toolPermissions.endCall(id);
  }
  /** No post-tool hook fires for a call that a rule denies, so that call ends at `PostToolBatch`. */
  const endCalls: HookCallback = async (hookInput) => {
    if ('tool_use_id' in hookInput && hookInput.tool_use_id) await endCall(hookInput.tool_use_id);
    if (hookInput.hook_event_name === 'PostToolBatch')
      for (const { tool_use_id } of hookInput.tool_calls) await endCall(tool_use_id);
    return {};
  };

  return {
    preToolHooks: [
      { matcher: EDIT_TOOLS.join('|'), hooks: [handleBeforeEdit], onFailure: 'block' },
      { matcher: ['Bash', 'PowerShell', ...EDIT_TOOLS].join('|'), hooks: [beginCall], onFailure: 'block' },
    ],
    postToolHooks: [{ hooks: [endCalls] }],
    async canUseTool(tool, input, options) {
      const { toolUseID: callId, decisionReason, signal } = options;
      const request = toPermissionRequest(tool, input);
      const isSingleUse = request.questions !== undefined || requiresUserApproval(toolPermissions, tool, options);
      if (!isSingleUse && (decidePermission(tool, input).action === 'allow' || (await isReadOnlyMcpTool(tool))))
        return { behavior: 'allow' };
      const warning = isSingleUse && decisionReason ? stripVTControlCharacters(decisionReason) : undefined;
      // Permission to edit one file must not grant access to the whole file system.
      const grant = EDIT_TOOLS.includes(tool) ? `edits in ${dirname(request.subject)}` : tool;
      // The user may edit the files while the request is pending, so the backup is repeated after the response.
      const call = openCalls.get(callId);
      if (call) await toolPermissions.endCall(callId);
      const reply = await toolPermissions.ask({ ...request, warning, grant: isSingleUse ? null : grant }, signal);
      if ('message' in reply) return { behavior: 'deny', message: reportRefusal(callId, reply) };
      if (call)
        await toolPermissions.beginCall(callId, { ...call, isPermitted: isSingleUse || call.file !== undefined });
      const answers = request.questions?.map(({ question }, index) => [question, reply.answers?.[index] ?? '']);
      return { behavior: 'allow', updatedInput: answers ? { ...input, answers: Object.fromEntries(answers) } : input };
    },
  };
}
