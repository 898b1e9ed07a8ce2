import type { QueueEntry, QueueStatus, Schedule, ScheduleExecution } from '@reins/shared-types';
import {
  describeCron,
  formatBudget,
  formatCost,
  formatScheduleExecution,
  formatTruncatedList,
  getBaseName,
  NO_DISPATCHER_MESSAGE,
} from '@reins/shared-types';
import { formatDateTime } from './report.ts';
import { applyStyle, dimText, formatStatusLabel, formatTable, printWarning, toSingleLine } from './text.ts';

export const warnIfNotServed = ({ isServed }: QueueStatus) => isServed || printWarning(NO_DISPATCHER_MESSAGE);

function formatEntryStatus({ status, run, runStatus, message, until }: QueueEntry): [string, string] {
  if (run && runStatus && status !== 'waiting') return [formatStatusLabel(runStatus), `as ${run}`];
  if (status === 'failed') return [applyStyle('red', "✗ Can't start"), message ?? ''];
  return [
    dimText(status === 'removed' ? '– Removed' : '◌ Waiting'),
    [message, until && `Until ${formatDateTime(until)}.`].filter(Boolean).join(' '),
  ];
}

export function formatQueueTable(entries: QueueEntry[]): string {
  const rows = entries.map((entry) => {
    const [label, note] = formatEntryStatus(entry);
    return [
      entry.id,
      label,
      toSingleLine(getBaseName(entry.project), 24),
      toSingleLine(entry.title, 50),
      dimText(toSingleLine(note, 200)),
    ];
  });
  const hasNotes = entries.some((entry) => formatEntryStatus(entry)[1]);
  return formatTable([['ID', 'STATUS', 'PROJECT', 'GOAL', ...(hasNotes ? ['NOTE'] : [])].map(dimText), ...rows]);
}

export function formatQueueLimits({ parallel, hours, budgetUsd, spentUsd, estimatedUsd, unpriced }: QueueStatus) {
  const budgetText =
    budgetUsd > 0
      ? `${formatCost({ costUsd: spentUsd, estimatedUsd, unpriced })} of ${formatBudget(budgetUsd)} spent`
      : 'no budget for the batch';
  return dimText(
    `${parallel} at once, ${hours ? `starting ${hours}` : 'at any hour'}, ${budgetText}. Change that with: reins queue limit`,
  );
}

function formatExecution(execution: ScheduleExecution): string {
  const runs = formatTruncatedList(execution.runs ?? [], 3);
  return dimText(toSingleLine(`${formatDateTime(execution.at)}  ${formatScheduleExecution(execution)} ${runs}`, 200));
}

export function formatSchedulesTable(schedules: Schedule[]): string {
  const rows = schedules.flatMap(({ id, cron, timeZone, project, title, nextAt, message, firings: executions }) => [
    [
      id,
      `${describeCron(cron)} ${dimText(`(${timeZone})`)}`,
      nextAt ? formatDateTime(nextAt) : applyStyle('yellow', 'paused'),
      toSingleLine(getBaseName(project), 24),
      toSingleLine(title, 50),
    ],
    ...(message ? [['', applyStyle('yellow', toSingleLine(message, 200))]] : []),
    ...executions.slice(0, 3).map((execution) => ['', formatExecution(execution)]),
  ]);
  return formatTable([['ID', 'WHEN', 'NEXT', 'PROJECT', 'GOAL'].map(dimText), ...rows]);
}
