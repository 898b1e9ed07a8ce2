import type { AgentPlan, ToolAction } from '@reins/shared-types';
import { getRuleToolName } from '../../workflow/guards.ts';

export const EDIT_TOOLS = ['Edit', 'Write', 'NotebookEdit'];
/** Available to Claude, but each use needs the user's permission unless the phase's `tools` lists them. */
const WEB_TOOLS = ['WebFetch', 'WebSearch'];
/**
 * An allowlist, so that a tool which could outlive or escape the phase (worktrees, cron, wake-ups, monitors, workflows)
 * is excluded, even if a later Claude Code version adds one.
 */
const DEFAULT_TOOLS = [
  ...['Read', 'Glob', 'Grep', 'Bash', 'PowerShell', 'Agent', 'Skill', 'ToolSearch', 'AskUserQuestion', 'LSP'],
  ...['TodoWrite', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate', 'ListMcpResourcesTool', 'ReadMcpResourceTool'],
  ...EDIT_TOOLS,
];

export function getAvailableTools({ tools = [...DEFAULT_TOOLS, ...WEB_TOOLS], readOnly }: AgentPlan): string[] {
  const toolNames = tools.map(getRuleToolName).filter((tool) => !tool.startsWith('mcp__'));
  return [...new Set(toolNames)].filter((tool) => !readOnly || !EDIT_TOOLS.includes(tool));
}

/** The shells in which the phase may run any command. */
export const getAllowedShells = ({ tools = DEFAULT_TOOLS }: AgentPlan) =>
  tools.filter((tool) => getToolAction(tool) === 'execute');

/** Rules with a pattern, such as `Bash(npm test *)`, which Claude Code itself matches. */
export const getPatternRules = ({ tools = [] }: AgentPlan) => tools.filter((rule) => rule !== getRuleToolName(rule));

export const formatMcpToolName = (server: string, tool: string) => `mcp__${server}__${tool}`.replace(/[^\w-]/g, '_');

/** Whether the phase may use `tool` without a permission request. */
export function isToolAllowed({ tools, readOnly, mcpServers = {} }: AgentPlan, tool: string): boolean {
  if (tool === 'StructuredOutput') return true;
  // The user's own servers and connectors can send mail and close tickets, which no checkpoint undoes.
  const serverPrefixes = readOnly ? Object.keys(mcpServers).map((server) => formatMcpToolName(server, '')) : ['mcp__'];
  if (!tools) return DEFAULT_TOOLS.includes(tool) || serverPrefixes.some((prefix) => tool.startsWith(prefix));
  return tools.some((rule) => rule === tool || tool.startsWith(`${rule.replace(/__\*$/, '')}__`));
}

const TOOLS_BY_ACTION: [ToolAction, string[]][] = [
  ['read', ['Read', 'Glob', 'Grep']],
  ['edit', EDIT_TOOLS],
  ['execute', ['Bash', 'PowerShell']],
  ['fetch', WEB_TOOLS],
  ['delegate', ['Agent']],
  ['ask', ['AskUserQuestion']],
];

export const getToolAction = (tool: string) =>
  TOOLS_BY_ACTION.find(([, tools]) => tools.includes(tool))?.[0] ?? 'other';
