import type { Caller, MessageOptions, UserMessage } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import type { Services } from '../services.ts';

export type MessageInput = MessageOptions & { text: string; key?: string };
export type KeyedMessage = UserMessage & { key?: string };

/** Claims the key of `message`. Returns false if `runId` has received it before. Call it in the transaction that appends it. */
export const claimMessage = (
  { idempotencyKeys }: Pick<Services, 'idempotencyKeys'>,
  runId: string,
  message?: KeyedMessage,
) => idempotencyKeys.claim(`message ${runId}`, message?.key, runId) === undefined;

/** Resolves a message's text and attachments. Mentions are never expanded in a message from an agent. */
export function resolveMessage(
  { attachments }: Pick<Services, 'attachments'>,
  input: MessageInput,
  caller: Caller,
): KeyedMessage {
  const { text, key } = input;
  const files = [...new Set(input.attachments)].map((id) => attachments.getMetadata(id));
  if (text.trim() === '' && files.length === 0)
    throw new ReinsError('text is empty. Provide text or at least one attachment.');
  const expandMentions = (input.typed && caller.kind !== 'agent') || undefined;
  return { text, key, typed: expandMentions, attachments: files.length > 0 ? files : undefined };
}
