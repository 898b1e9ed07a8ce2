import { randomUUID } from 'node:crypto';
import { type Guidance, getTextToExpand, listPendingGuidance } from '@reins/shared-types';
import type { AgentMessage } from '../agents/driver.ts';
import type { Context } from '../context/context.ts';
import { getExtraContent, joinContent, type MessageContent } from './message-content.ts';
import { buildGuidancePrompt } from './prompts.ts';

export const hasGuidance = ({ run, path }: Context) => listPendingGuidance(run, path).length > 0;

/** Returns the pending guidance that fits into one message, which allows only one text with a mention or command. */
function selectNextGuidance({ run, path }: Context, hasExpandableText: boolean): Guidance[] {
  const pendingMessages = listPendingGuidance(run, path);
  const expandableIndex = pendingMessages.findIndex(getTextToExpand);
  return expandableIndex === -1
    ? pendingMessages
    : pendingMessages.slice(0, hasExpandableText ? expandableIndex : expandableIndex + 1);
}

/** Appends the pending guidance to `content`, and journals that assignment before the message is sent. */
export function composeMessageWithGuidance(context: Context, sessionId: string, content: MessageContent): AgentMessage {
  const messageId = randomUUID();
  const nextGuidance = selectNextGuidance(context, content.expandableText !== undefined);
  if (nextGuidance.length > 0)
    context.record({ type: 'guidance.handed', ids: nextGuidance.map(({ id }) => id), sessionId, messageId });
  const guidanceContent = nextGuidance.flatMap((guidance) => [
    { text: buildGuidancePrompt(guidance) },
    getExtraContent(context, guidance),
  ]);
  return { id: messageId, ...joinContent(content, ...guidanceContent) };
}

const getReceipts = (context: Context) =>
  context.run.guidance.flatMap((guidance) => guidance.receipts).filter(({ path }) => path === context.path);

export function markDelivered(context: Context, messageId: string) {
  const isPending = getReceipts(context).some((receipt) => receipt.messageId === messageId && !receipt.delivered);
  if (isPending) context.record({ type: 'guidance.delivered', messageId });
}

/**
 * Marks guidance as delivered if its message is in `savedMessageIds`, and otherwise queues it again. The agent's
 * acknowledgement doesn't survive a crash, and resending unconditionally may duplicate it.
 */
export function reconcileGuidance(context: Context, sessionId: string, savedMessageIds: Set<string>) {
  const sessionReceipts = getReceipts(context).filter((receipt) => receipt.sessionId === sessionId);
  for (const messageId of new Set(sessionReceipts.map((receipt) => receipt.messageId))) {
    if (savedMessageIds.has(messageId)) markDelivered(context, messageId);
    else context.record({ type: 'guidance.returned', messageId });
  }
}
