import { getAgentLabel } from '../agents.ts';
import { formatCostLabel, pluralize } from '../format.ts';
import { formatChangeSize, formatFlagLabels, getReportHeadline } from './format.ts';
import { isFinalStatus } from './status.ts';
import type { RunSummary } from './summary.ts';
import { formatStatusWithWarnings, getSecondaryCheckLabel } from './summary-status.ts';

export const requiresUserAction = ({ status, asking, blockedItems, goesOn, following, outcome }: RunSummary) =>
  isFinalStatus(status)
    ? following?.needs !== undefined && !outcome
    : asking || blockedItems > 0 || status === 'blocked' || (status === 'interrupted' && !goesOn);

export const getBaseName = (path: string) => path.split(/[\\/]/).at(-1) ?? path;

export interface Notice {
  title: string;
  body: string;
}

function getUserActionReason({ agent, asking, status, message, blockedItems, goesOn }: RunSummary): string | undefined {
  if (isFinalStatus(status) || goesOn) return undefined;
  if (asking) return `${getAgentLabel(agent)} is waiting for your answer.`;
  if (status === 'interrupted') return 'Reins ended while this was running.';
  if (status === 'blocked') return message ?? undefined;
  return blockedItems > 0 ? `${pluralize(blockedItems, 'item')} blocked.` : undefined;
}

/** Returns the desktop and webhook notice for a run's transition from `previous` to `current`, if any. */
export function getTransitionNotice(previous: RunSummary | undefined, current: RunSummary): Notice | undefined {
  // A run without phases is a setup trial, which the user is already watching.
  if (current.phases.length === 0) return undefined;
  // A batch sends one notice for all its runs. Only an agent's question is notified immediately.
  if (current.unattended === 'batch' && !current.asking) return undefined;
  const reason = getUserActionReason(current);
  const hasFewerBlockedItems =
    previous && current.status !== 'blocked' && !current.asking && current.blockedItems < previous.blockedItems;
  if (reason && !hasFewerBlockedItems && reason !== (previous && getUserActionReason(previous)))
    return { title: `Needs you: ${current.title}`, body: reason };
  if (current.endedAt === null || current.endedAt === previous?.endedAt || current.quiet || current.unattended)
    return undefined;
  const details = [
    getBaseName(current.project),
    formatCostLabel(current),
    current.size && current.size.files > 0 && formatChangeSize(current.size),
    getSecondaryCheckLabel(current),
    current.flags.some(({ kind }) => kind === 'checkout-changed') && 'your checkout changed meanwhile',
    formatFlagLabels(current.flags.filter(({ kind }) => kind !== 'checkout-changed')).toLowerCase(),
  ];
  const bodyLines = [details.filter(Boolean).join(' · '), getReportHeadline(current.report)];
  return {
    title: `${formatStatusWithWarnings(current)}: ${current.title}`,
    body: bodyLines.filter(Boolean).join('\n'),
  };
}

export const escapeMarkup = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
