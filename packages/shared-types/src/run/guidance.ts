import type { RunEvent } from './events.ts';
import type { Guidance, GuidanceReceipt, RunState } from './state.ts';
import { isFinalStatus } from './status.ts';
import { findEnclosingItem, getParentPath, isWithinPhase } from './tree.ts';

/** Drops the undelivered receipts within `scopePath`, so that an ended session's guidance goes to the next one. */
const dropUndeliveredReceipts = (messages: Guidance[], scopePath: string) =>
  messages.map((message) => ({
    ...message,
    receipts: message.receipts.filter(({ delivered, path }) => delivered || !isWithinPhase(path, scopePath)),
  }));

export function reduceGuidance(messages: Guidance[], event: RunEvent): Guidance[] {
  const updateReceipts = (update: (receipts: GuidanceReceipt[], id: string) => GuidanceReceipt[]) =>
    messages.map((message) => ({ ...message, receipts: update(message.receipts, message.id) }));

  switch (event.type) {
    case 'guidance.queued': {
      const { id, text, typed, attachments, at, now, path } = event;
      const fromAgent = event.by?.kind === 'agent' || undefined;
      return [...messages, { id, text, typed, attachments, at, now, fromAgent, path, receipts: [] }];
    }
    case 'guidance.handed': {
      const { ids, path, sessionId, messageId } = event;
      const receipt = { path, sessionId, messageId, delivered: false };
      return updateReceipts((receipts, id) => (ids.includes(id) ? [...receipts, receipt] : receipts));
    }
    case 'guidance.delivered':
      return updateReceipts((receipts) =>
        receipts.map((receipt) => (receipt.messageId === event.messageId ? { ...receipt, delivered: true } : receipt)),
      );
    case 'guidance.returned':
      return updateReceipts((receipts) => receipts.filter(({ messageId }) => messageId !== event.messageId));
    case 'phase.finished':
      return dropUndeliveredReceipts(messages, event.path);
    case 'run.rewound': {
      // Undoing a follow-up also drops the undelivered guidance that was sent during it.
      const isUndo = event.dropped?.includes(event.path);
      const remainingMessages = isUndo
        ? messages.filter(({ receipts }) => receipts.some(({ delivered }) => delivered))
        : messages;
      return dropUndeliveredReceipts(remainingMessages, '');
    }
    default:
      return messages;
  }
}

/**
 * Lists the guidance not yet sent to the session at `path`. A message is sent to one session, except that a message
 * sent to one parallel item is also sent to its siblings.
 */
export function listPendingGuidance(run: RunState, path: string): Guidance[] {
  return run.guidance.filter(({ path: targetPath, receipts }) => {
    if (!isWithinPhase(path, targetPath)) return false;
    if (receipts.length === 0) return true;
    const itemPath = findEnclosingItem(run.root, path)?.path;
    const hasReceiptWithin = (scopePath: string) => receipts.some((receipt) => isWithinPhase(receipt.path, scopePath));
    return itemPath !== undefined && hasReceiptWithin(getParentPath(itemPath)) && !hasReceiptWithin(itemPath);
  });
}

export type GuidanceStatus = 'queued' | 'delivered' | 'undelivered';

export function getGuidanceStatus(run: RunState, { receipts }: Guidance): GuidanceStatus {
  if (receipts.some(({ delivered }) => delivered)) return 'delivered';
  return isFinalStatus(run.status) ? 'undelivered' : 'queued';
}
