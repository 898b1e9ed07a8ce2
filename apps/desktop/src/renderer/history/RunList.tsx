import {
  BLOCK_RULES,
  formatCostLabel,
  formatFlagLabels,
  formatStartedBy,
  getAgentLabel,
  getBaseName,
  getCheckStatusLabel,
  getPullRequestBadge,
  getReportHeadline,
  isCleanSuccess,
  isFinalStatus,
  pluralize,
  type RunSummary,
  requiresUserAction,
  STATUS_LABELS,
} from '@reins/shared-types';
import { memo, startTransition, useEffect, useState } from 'react';
import { openRun } from '../app/screen.ts';
import { getDisplayStatus } from '../connection/runs.ts';
import { LineCounts } from '../ui/Diff.tsx';
import { formatTimeOrDay } from '../ui/date-format.ts';
import { StatusColumn, StatusIcon, Tag } from '../ui/Status.tsx';

const INITIAL_ROW_COUNT = 15;

function describeRunStatus(run: RunSummary): string | undefined {
  const { status, asking: hasPendingQuestion, blockedItems, reason, message, phases, report, following } = run;
  if (run.goesOn) return 'Resuming';
  if (isFinalStatus(status) && requiresUserAction(run)) return following?.needs;
  if (hasPendingQuestion) return `${getAgentLabel(run.agent)} is waiting for your answer`;
  if (status === 'interrupted') return 'Reins ended while this was running';
  if (isFinalStatus(status)) return getReportHeadline(report) || undefined;
  if (blockedItems > 0) return `${pluralize(blockedItems, 'item')} blocked`;
  const phaseIndex = phases.findIndex((phase) => !isFinalStatus(phase.status));
  const phaseLabel =
    phaseIndex === -1 || phases.length === 1 || phases[phaseIndex]?.id.startsWith('follow-up')
      ? undefined
      : `${phases[phaseIndex]?.id}, phase ${phaseIndex + 1} of ${phases.length}`;
  const headline = status === 'blocked' && Object.entries(BLOCK_RULES).find(([key]) => key === reason)?.[1].headline;
  return headline ? [headline, phaseLabel].filter(Boolean).join(' · ') : (message ?? phaseLabel);
}

/** A tag for the run's pull request, or for its merge or discard. */
function OutcomeTag({ run }: { run: RunSummary }) {
  const pullRequest = getPullRequestBadge(run);
  if (pullRequest)
    return (
      <Tag isWarning={pullRequest.tone === 'warn'} isSuccess={pullRequest.tone === 'good'}>
        {pullRequest.text}
      </Tag>
    );
  if (run.outcome === 'discarded') return <Tag>{run.size?.files === 0 ? 'Nothing to change' : 'Discarded'}</Tag>;
  return run.outcome && <Tag>Merged</Tag>;
}

const RunRow = memo(function RunRow({ run, withStatus }: { run: RunSummary; withStatus?: boolean }) {
  const StatusIndicator = withStatus ? StatusColumn : StatusIcon;
  return (
    <li>
      <button
        type="button"
        className="flex w-full items-center gap-3 px-3 py-2 text-left hover:bg-panel max-md:py-3 md:gap-4"
        onClick={() => openRun(run)}
      >
        <StatusIndicator
          status={getDisplayStatus(run)}
          hasWarnings={!isCleanSuccess(run)}
          label={run.status === 'succeeded' && (run.failing || run.flags.length > 0) ? 'Flagged' : undefined}
        />
        <span className="min-w-0 flex-1">
          <span className="flex items-center gap-x-2 font-medium flex-wrap">
            <span className="truncate">{run.title}</span>
            {!withStatus && (run.status === 'failed' || run.status === 'stopped') && (
              <Tag isWarning>{STATUS_LABELS[run.status]}</Tag>
            )}
            {run.demo && <Tag>Demo</Tag>}
            {!run.checked && getCheckStatusLabel(run) && (
              <Tag isWarning>{run.failing ? 'Checks fail' : 'Unchecked'}</Tag>
            )}
            {[...Map.groupBy(run.flags, ({ kind }) => kind)].map(([kind, flags]) => (
              <Tag key={kind} isWarning title={flags.map(({ message }) => message).join('\n')}>
                {formatFlagLabels(flags)}
              </Tag>
            ))}
            {run.phases.some(({ skippedBy }) => skippedBy === 'person') && <Tag isWarning>Phase skipped</Tag>}
            <OutcomeTag run={run} />
          </span>
          <span className="line-clamp-2 text-xs text-soft wrap-anywhere md:line-clamp-1">
            {[
              getBaseName(run.project),
              !run.report && run.workflow,
              run.stackedOn && !run.outcome && 'stacked',
              run.origin.kind !== 'person' && formatStartedBy(run.origin),
              describeRunStatus(run),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        <span className="flex shrink-0 items-center gap-x-4 text-right tabular-nums max-md:flex-col max-md:items-end">
          {run.size && run.size.files > 0 && <LineCounts {...run.size} />}
          <span className="text-xs text-good max-md:hidden w-14">{isCleanSuccess(run) && 'checked'}</span>
          <span className="text-xs text-soft md:min-w-12">{formatCostLabel(run)}</span>
          <span className="text-xs text-soft md:w-20">{formatTimeOrDay(run.endedAt ?? run.createdAt)}</span>
        </span>
      </button>
    </li>
  );
});

/** The status is only an icon, for lists whose heading states it. `withStatus` adds the status label. */
export function RunList({ runs, withStatus }: { runs: RunSummary[]; withStatus?: boolean }) {
  // Renders `INITIAL_ROW_COUNT` rows first, and the rest after the next frame.
  const [rowCount, setRowCount] = useState(INITIAL_ROW_COUNT);
  useEffect(() => {
    const frameId = requestAnimationFrame(() => startTransition(() => setRowCount(Number.POSITIVE_INFINITY)));
    return () => cancelAnimationFrame(frameId);
  }, []);
  return (
    <ul className="rows">
      {runs.slice(0, rowCount).map((run) => (
        <RunRow key={run.id} run={run} withStatus={withStatus} />
      ))}
    </ul>
  );
}
