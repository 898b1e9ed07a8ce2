import { formatBytes } from '../format.ts';
import type { UserMessage } from './schemas.ts';

/** Validation and parsing of messages to an agent: goals, guidance and follow-ups. */

export const ATTACHMENT_LIMITS = { maxFiles: 10, maxBytes: 10_000_000 };

/** Returns an error message if `size` is invalid for an attachment. Called before the file is read or uploaded. */
export function getAttachmentError({ name, size }: { name: string; size: number }): string | undefined {
  if (size === 0) return `${name} is empty.`;
  const { maxBytes } = ATTACHMENT_LIMITS;
  return size > maxBytes
    ? `${name} is larger than the limit of ${formatBytes(maxBytes)} for an attachment.`
    : undefined;
}

export const MENTION_PATTERN = /(?<=^|\s)@(?:"[^"\n]+"|\S+)/g;

/** Returns the name in `/name arguments`. A path such as `/usr/bin` does not match. */
export const parseSlashCommand = (text: string) => /^\s*\/([^\s/]+)(?:\s|$)/.exec(text)?.[1];

/** Returns `text` if the user typed it and it contains an @ mention or a / command. */
export const getTextToExpand = ({ text, typed }: UserMessage) =>
  typed && (parseSlashCommand(text) !== undefined || text.search(MENTION_PATTERN) !== -1) ? text : undefined;
