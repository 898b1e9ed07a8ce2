import type { HookCallback, HookJSONOutput, Options } from '@anthropic-ai/claude-agent-sdk';
import { toolInputSchema } from './tool-call.ts';

/**
 * Keeps subagents in the run's own directory. Claude Code would give an isolated one a worktree under the user's
 * checkout, or a remote machine, and its work would never reach the run.
 */

export const DENY_SUBAGENT_OUTPUT: HookJSONOutput = {
  hookSpecificOutput: {
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: 'The session was suspended before this subagent started.',
  },
};

/** Removes `isolation` from the input of an Agent tool call. */
export function withoutIsolation(toolInput: unknown): HookJSONOutput {
  const { isolation, ...updatedInput } = toolInputSchema.parse(toolInput);
  return isolation === undefined ? {} : { hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput } };
}

/** A subagent's definition file can also request isolation. It then gets `worktreePath`, the run's own directory. */
export function createWorktreeHooks(worktreePath: string) {
  const handleCreate: HookCallback = async () => ({
    hookSpecificOutput: { hookEventName: 'WorktreeCreate', worktreePath },
  });
  const handleRemove: HookCallback = async () => ({});
  return { WorktreeCreate: [{ hooks: [handleCreate] }], WorktreeRemove: [{ hooks: [handleRemove] }] };
}

/** A hook that passes instructions to each subagent, which doesn't get the session's system prompt. */
export const createSubagentInstructionHooks = (additionalContext: string): Options['hooks'] => ({
  SubagentStart: [
    { hooks: [async () => ({ hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } })] },
  ],
});
