import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

const createContentSchema = <Block extends z.ZodType>(blockSchema: Block) =>
  z.preprocess((value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value), z.array(blockSchema));

const textBlockSchema = z.object({ text: z.string().default('') });
const blockSchema = textBlockSchema.extend({
  type: z.string(),
  name: z.string().default(''),
  input: z.record(z.string(), z.unknown()).default({}),
  content: createContentSchema(textBlockSchema).default([]),
});
const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  thinking: z.object({ type: z.string(), display: z.string().optional() }).default({ type: 'disabled' }),
  system: createContentSchema(textBlockSchema).default([]),
  tools: z.array(z.object({ name: z.string() })).default([]),
  messages: z.array(z.object({ role: z.string(), content: createContentSchema(blockSchema) })),
});

export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
}

/**
 * One request, as passed to a script. A script that derives its reply from this, instead of from its own counter, works
 * across resumes and parallel sessions.
 */
export interface Conversation {
  model: string;
  system: string;
  tools: string[];
  /** Whether the request comes from a subagent. */
  subagent: boolean;
  /** Whether the request asks for a streaming response. */
  stream: boolean;
  /** With `updates`, the model's notes between tool calls are thinking blocks. */
  thinking: 'off' | 'on' | 'updates';
  /** All input text sent to the model, including tool results. */
  promptText: string;
  /** The input text since the model's last reply. */
  latest: string;
  /** The input text before each of the model's replies. The last entry is `latest`. */
  turns: string[];
  /** The number of images sent to the model. */
  pictures: number;
  /** The tool calls that the model has made so far. */
  calls: ToolCall[];
  /** The number of replies from the model so far. */
  replies: number;
}

export function parseConversation(body: unknown, headers: IncomingHttpHeaders): Conversation {
  const { model, stream, thinking, system, tools, messages: allMessages } = requestSchema.parse(body);
  // After an interrupted turn, Claude Code inserts a placeholder reply that the model never sent.
  const messages = allMessages.filter(
    ({ role, content }) => role !== 'assistant' || content[0]?.text !== 'No response requested.',
  );
  const getInputText = (startIndex: number, endIndex?: number) =>
    messages
      .slice(startIndex, endIndex)
      .filter(({ role }) => role !== 'assistant')
      .flatMap(({ content }) => content.flatMap((part) => [part, ...part.content]))
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n');
  const replies = messages.filter(({ role }) => role === 'assistant');
  const turnStartIndexes = [0, ...replies.map((reply) => messages.indexOf(reply) + 1)];
  const thinkingMode = thinking.display === 'updates' ? 'updates' : 'on';
  return {
    model,
    subagent: 'x-claude-code-agent-id' in headers,
    stream,
    thinking: thinking.type === 'disabled' ? 'off' : thinkingMode,
    system: system.map(({ text }) => text).join('\n'),
    tools: tools.map(({ name }) => name),
    promptText: getInputText(0),
    latest: getInputText(turnStartIndexes.at(-1) ?? 0),
    turns: turnStartIndexes.map((startIndex, index) => getInputText(startIndex, turnStartIndexes[index + 1])),
    pictures: messages.flatMap(({ content }) => content).filter(({ type }) => type === 'image').length,
    calls: replies
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_use')
      .map(({ name, input }) => ({ name, input })),
    replies: replies.length,
  };
}
