import type { SDKMessage } from '@anthropic-ai/claude-agent-sdk';
import { z } from 'zod';

/** Missing from the SDK's message type. */
const fallbackSchema = z.object({ subtype: z.literal('model_fallback'), content: z.string() });

/** Converts a Claude Code system `message` to the notes that the user should see in the transcript. */
export function toTranscriptNotes(
  message: SDKMessage & { type: 'system' },
): { tone: 'info' | 'warning'; text: string }[] {
  const createWarning = (text: string) => ({ tone: 'warning', text }) as const;
  switch (message.subtype) {
    case 'init':
      return message.mcp_servers
        .filter(({ status }) => status === 'failed' || status === 'needs-auth')
        .map(({ name }) => createWarning(`The MCP server ${name} did not connect.`));
    case 'compact_boundary':
      return [{ tone: 'info', text: 'The conversation was summarised to fit the context window.' }];
    case 'model_refusal_fallback':
      return [
        createWarning(`${message.original_model} declined, and ${message.fallback_model} answered in its place.`),
      ];
    case 'model_refusal_no_fallback':
      return [createWarning(`${message.original_model} declined to answer.`)];
    case 'informational':
      return message.level === 'warning' || message.prevent_continuation ? [createWarning(message.content)] : [];
    default: {
      const fallback = fallbackSchema.safeParse(message).data;
      return fallback ? [createWarning(fallback.content)] : [];
    }
  }
}
