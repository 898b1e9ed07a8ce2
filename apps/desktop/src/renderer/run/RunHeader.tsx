import {
  formatBudget,
  formatChildRunCost,
  formatCostLabel,
  formatDuration,
  formatFlagLabels,
  formatStartedBy,
  getBaseName,
  getOutcome,
  isAccruingWorkTime,
  isCleanSuccess,
  type RunState,
  type RunSummary,
  summarizeRun,
} from '@reins/shared-types';
import { ChevronLeft } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useNow } from '../app/hooks.ts';
import { navigateTo } from '../app/screen.ts';
import { useIsOnline } from '../connection/connection.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { getDisplayStatus } from '../connection/runs.ts';
import { Meter } from '../spend/charts.tsx';
import { IconButton } from '../ui/Button.tsx';
import type { MenuItem } from '../ui/Menu.tsx';
import { StatusLabel, Tag } from '../ui/Status.tsx';
import { useRun } from './feed.ts';
import { GoalDialog } from './GoalDialog.tsx';
import { PreviewButton } from './PreviewButton.tsx';
import { RunActions } from './RunActions.tsx';
import { PauseControls } from './steering/PauseControls.tsx';
import type { RunControls } from './steering/use-controls.ts';

function ElapsedTime({ workedMs, startedAt }: { workedMs: number; startedAt: number }) {
  return formatDuration(workedMs + useNow() - startedAt);
}

function CostMeter({ run }: { run: RunSummary }) {
  const { costUsd, drawnUsd = 0, budgetUsd, unpriced } = run;
  const budgetFraction = (costUsd + drawnUsd) / budgetUsd;
  const tooltip = unpriced ? 'The budget counts only the known cost' : 'An estimate';
  return (
    <div
      className="shrink-0 space-y-1 px-2 max-md:hidden"
      title={drawnUsd ? `${tooltip}, and ${formatChildRunCost(drawnUsd)}` : tooltip}
    >
      <p className="text-xs text-soft tabular-nums">
        <span className="text-sm font-medium text-ink">{formatCostLabel(run)}</span>
        {!unpriced && ` of ${formatBudget(budgetUsd)}`}
      </p>
      {(budgetFraction > 0 || !unpriced) && (
        <Meter fraction={budgetFraction} isWarning={budgetFraction > 0.85} className="min-w-24" />
      )}
    </div>
  );
}

/** The label for a state that has no status in the journal, such as "Stopping…". */
function getTransientStatus({ endRequest, attachedSession }: RunState, { phase }: RunControls) {
  if (endRequest) return 'Stopping…';
  return attachedSession ? 'In Claude Code' : { pausing: 'Pausing…', resuming: 'Resuming…' }[String(phase)];
}

interface Props {
  controls: RunControls;
  onAttach: MenuItem['onSelect'];
  /** Navigates back from the selected item or phase. */
  onBack?(): void;
}

export function RunHeader({ controls, onAttach, onBack }: Props) {
  const run = useRun();
  const summary = useMemo(() => summarizeRun(run), [run]);
  const { title, workedMs, budgetUsd, origin } = summary;
  const [isGoalDialogOpen, setGoalDialogOpen] = useState(false);
  const isOnline = useIsOnline();
  const transientStatus = getTransientStatus(run, controls);
  return (
    <header className="flex min-h-13 shrink-0 items-center gap-2 border-b px-5 max-md:gap-0 max-md:px-1">
      <IconButton
        icon={ChevronLeft}
        label={onBack ? 'Back' : 'Home'}
        className="md:not-short:hidden"
        onClick={onBack ?? (() => navigateTo({ name: 'home' }))}
      />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <h1 className="min-w-0 text-[15px] leading-5 font-semibold">
            <button
              type="button"
              title="Show the goal"
              className="block max-w-full truncate hover:underline"
              onClick={() => setGoalDialogOpen(true)}
            >
              {title}
            </button>
          </h1>
          {isGoalDialogOpen && <GoalDialog onClose={() => setGoalDialogOpen(false)} />}
          {summary.demo && (
            <Tag title="Real Claude Code, files and checks. Nothing is billed.">Demo: scripted model</Tag>
          )}
          {run.change.flags.length > 0 && summary.endedAt === null && (
            <Tag isWarning title={run.change.flags.map(({ message }) => message).join('\n')}>
              {formatFlagLabels(run.change.flags)}
            </Tag>
          )}
          {summary.unchecked && summary.endedAt === null && (
            <Tag isWarning title="No command tests that the work is done.">
              Unchecked
            </Tag>
          )}
        </div>
        <p className="flex items-center gap-1.5 text-xs text-soft tabular-nums">
          <span role="status" className="flex">
            {isOnline ? (
              <StatusLabel
                status={transientStatus && !run.attachedSession ? 'running' : getDisplayStatus(summary)}
                hasWarnings={!isCleanSuccess(summary)}
                label={transientStatus}
              />
            ) : (
              <StatusLabel status="interrupted" label="Offline" />
            )}
          </span>
          <span className="truncate">
            <span className="md:hidden">· {formatCostLabel(summary, budgetUsd)} </span>· {getBaseName(summary.project)}{' '}
            · {summary.workflow} ·{' '}
            {isAccruingWorkTime(run) && isOnline ? (
              <ElapsedTime workedMs={workedMs} startedAt={run.workingSince} />
            ) : (
              formatDuration(workedMs)
            )}{' '}
            of work · {formatStartedBy(origin)}
          </span>
        </p>
      </div>
      <CostMeter run={summary} />
      <div className="contents max-md:hidden">
        <PauseControls controls={controls} />
      </div>
      {isDesktop && !getOutcome(run) && run.root.prepared && <PreviewButton />}
      <RunActions controls={controls} onAttach={onAttach} />
    </header>
  );
}
