import type { SDKUserMessage, SlashCommand } from '@anthropic-ai/claude-agent-sdk';
import { MENTION_PATTERN, parseSlashCommand } from '@reins/shared-types';
import type { AgentMessage } from '../driver.ts';

export interface ParsedUserInput {
  /** The text for Claude Code to expand: the whole command, or else only the mentions. */
  block?: string;
  isCommand?: boolean;
  /** The warning to show if the text names a command that won't be run. */
  note?: string;
}

export function parseUserInput(input: string, commands: SlashCommand[]): ParsedUserInput {
  const name = parseSlashCommand(input);
  const matchesName = (command: SlashCommand) =>
    [command.name, ...(command.aliases ?? [])].some((alias) => alias === name);
  const command = commands.find((candidate) => candidate.name === name) ?? commands.find(matchesName);
  if (command && !command.builtin) return { block: input.trim(), isCommand: true };
  const mentions = input.match(MENTION_PATTERN);
  const reason = command
    ? "is one of Claude Code's own commands, which Reins doesn't run"
    : 'is not a command of yours';
  return {
    block: mentions ? `Mentioned above: ${mentions.join(' ')}` : undefined,
    note: name && `/${name} ${reason}. Claude got it as text.`,
  };
}

/**
 * Builds the SDK's message. The command or the mentions are placed in a separate last block, because Claude Code parses
 * them only there, and not at all in a `client_composed` message.
 */
export function toSdkUserMessage({ id, text, images = [] }: AgentMessage, { block }: ParsedUserInput): SDKUserMessage {
  const imageBlocks = images.map(
    ({ type, base64 }) => ({ type: 'image', source: { type: 'base64', media_type: type, data: base64 } }) as const,
  );
  const textBlocks = (block ? [text, block] : [text]).map((blockText) => ({ type: 'text', text: blockText }) as const);
  return {
    type: 'user',
    uuid: id,
    message: { role: 'user', content: images.length > 0 || block ? [...imageBlocks, ...textBlocks] : text },
    parent_tool_use_id: null,
    priority: 'next',
    client_composed: block ? undefined : true,
  };
}
