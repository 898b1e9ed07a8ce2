import { isAbsolute, relative } from 'node:path';
import type { ToolCallUpdate, ToolKind } from '@agentclientprotocol/sdk/unstable';
import { type EntryBody, formatOutline, type ToolAction } from '@reins/shared-types';
import { diffLines } from 'diff';
import { z } from 'zod';

/** A tool call assembled from its updates, normalized across agents. */
export interface AcpToolCall extends ToolCallUpdate {
  /** A command's output, if the agent streams it. */
  terminalOutput?: string;
  exitCode?: number;
  isMcp?: boolean;
}

const ACTION_BY_KIND: Partial<Record<ToolKind, ToolAction>> = {
  read: 'read',
  search: 'read',
  edit: 'edit',
  delete: 'edit',
  move: 'edit',
  execute: 'execute',
  fetch: 'fetch',
};
const TOOL_NAME_BY_ACTION: Partial<Record<ToolAction, string>> = {
  read: 'Read',
  edit: 'Edit',
  execute: 'Shell',
  fetch: 'Fetch',
};

const terminalOutputSchema = z.object({ data: z.string() }).optional();
const metaSchema = z
  .object({
    terminal_output: terminalOutputSchema,
    terminal_output_delta: terminalOutputSchema,
    terminal_exit: z.object({ exit_code: z.int().nullish() }).optional(),
    is_mcp_tool_call: z.boolean().optional(),
  })
  .catch({});
const inputSchema = z.record(z.string(), z.unknown()).catch({});
const outputSchema = z.object({ metadata: z.object({ exit: z.int() }) });

/** Applies `update` to `call`. Fields that `update` omits keep their values, as does an edit's diff. */
export function applyToolCallUpdate(call: AcpToolCall | undefined, update: ToolCallUpdate): AcpToolCall {
  const definedEntries = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
  const meta = metaSchema.parse(update._meta);
  const content = update.content ?? call?.content ?? [];
  const previousDiffs = call && !content.some(({ type }) => type === 'diff') ? getDiffs(call) : [];
  return {
    ...call,
    ...Object.fromEntries(definedEntries),
    toolCallId: update.toolCallId,
    content: [...previousDiffs, ...content],
    terminalOutput: (call?.terminalOutput ?? '') + ((meta.terminal_output_delta ?? meta.terminal_output)?.data ?? ''),
    exitCode:
      meta.terminal_exit?.exit_code ?? outputSchema.safeParse(update.rawOutput).data?.metadata.exit ?? call?.exitCode,
    isMcp: meta.is_mcp_tool_call ?? call?.isMcp,
  };
}

const getCallAction = ({ kind, isMcp }: AcpToolCall): ToolAction => (kind && !isMcp && ACTION_BY_KIND[kind]) || 'other';
const getDiffs = ({ content }: AcpToolCall) => content?.filter((part) => part.type === 'diff') ?? [];
export const getCallPaths = (call: AcpToolCall) => [
  ...new Set([...getDiffs(call), ...(call.locations ?? [])].map(({ path }) => path)),
];

export function describeAcpToolCall(call: AcpToolCall, cwd: string): EntryBody & { kind: 'tool' } {
  const action = getCallAction(call);
  const input = inputSchema.parse(call.rawInput);
  const title = call.title ?? '';
  const toDisplayPath = (path: string) =>
    isAbsolute(path) && !relative(cwd, path).startsWith('..') ? relative(cwd, path) : path;
  const name = TOOL_NAME_BY_ACTION[action] ?? (call.name || title.replace(/(?<=^\w+)\(.*/s, ''));
  const baseEntry = { kind: 'tool', name, action } as const;
  if (action === 'execute')
    return { ...baseEntry, subject: typeof input.command === 'string' ? input.command : title, detail: '' };
  const subject = getCallPaths(call).map(toDisplayPath).join(', ') || (name === title ? '' : title);
  if (getDiffs(call).length === 0) return { ...baseEntry, subject, detail: formatOutline(input) };
  const lines = getDiffs(call)
    .flatMap(({ oldText, newText }) => diffLines(oldText ?? '', newText, { timeout: 200 }) ?? [])
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => (added ? '+' : '-') + line),
    );
  const added = lines.filter((line) => line.startsWith('+')).length;
  return { ...baseEntry, subject, detail: lines.join('\n'), lines: { added, removed: lines.length - added } };
}

export function getCallResult({ content, terminalOutput, status, exitCode }: AcpToolCall) {
  const texts = content?.flatMap((part) =>
    part.type === 'content' && part.content.type === 'text' ? part.content.text : [],
  );
  return {
    text: terminalOutput || (texts ?? []).join('\n'),
    failed: status === 'failed' || Boolean(exitCode),
    exitCode: exitCode || undefined,
  };
}
