import {
  describeCron,
  formatScheduleExecution,
  getBaseName,
  type Schedule,
  type ScheduleExecution,
} from '@reins/shared-types';
import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { openRun } from '../app/screen.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { formatDayAndTime } from '../ui/date-format.ts';
import { Section } from '../ui/Layout.tsx';
import { Menu } from '../ui/Menu.tsx';
import { StatusIcon } from '../ui/Status.tsx';

function ExecutionRow({ execution }: { execution: ScheduleExecution }) {
  const [run] = execution.runs ?? [];
  const text = `${formatDayAndTime(execution.at)} · ${formatScheduleExecution(execution)}`;
  const className = `block text-left text-xs wrap-anywhere ${execution.outcome === 'failed' ? 'text-bad' : 'text-soft'}`;
  if (!run) return <p className={className}>{text}</p>;
  return (
    <button
      type="button"
      className={`${className} underline-offset-2 hover:underline max-md:min-h-11`}
      onClick={() => openRun({ id: run })}
    >
      {text}
    </button>
  );
}

export function ScheduleList({ schedules }: { schedules: Schedule[] }) {
  const [scheduleToRemove, setScheduleToRemove] = useState<Schedule>();
  const [isPending, runAction] = useAction();
  const canControl = useCanControl();
  const localTimeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  function renderRow(schedule: Schedule) {
    const { id, title, project, cron, timeZone, nextAt, message, firings: executions } = schedule;
    const frequencyText = `${describeCron(cron)}${timeZone === localTimeZone ? '' : ` (${timeZone})`}`;
    const [lastExecution] = executions;
    return (
      <li key={id} className="flex items-start gap-3 py-2 pr-1.5 pl-3">
        <span className="mt-0.5">
          {nextAt ? <CalendarClock className="text-soft" /> : <StatusIcon status={message ? 'blocked' : 'paused'} />}
        </span>
        <div className="min-w-0 flex-1">
          <p className="truncate font-medium">{title}</p>
          <p className="text-xs text-soft">
            {[getBaseName(project), frequencyText, nextAt ? `next ${formatDayAndTime(nextAt)}` : 'paused'].join(' · ')}
          </p>
          {message && <p className="text-xs text-warn wrap-anywhere">{message}</p>}
          {lastExecution && (
            <Disclosure
              summary={
                <span className="truncate text-xs text-soft">
                  Last {formatDayAndTime(lastExecution.at)} ·{' '}
                  {formatScheduleExecution({ ...lastExecution, message: undefined })}
                </span>
              }
            >
              {executions.map((execution) => (
                <ExecutionRow key={execution.at} execution={execution} />
              ))}
            </Disclosure>
          )}
        </div>
        {canControl && (
          <span className="flex shrink-0 items-center gap-1">
            <Button
              key={String(!nextAt)}
              className="animate-arm"
              disabled={isPending}
              onClick={() => runAction(() => api.schedules[nextAt ? 'pause' : 'resume']({ id }))}
            >
              {nextAt ? 'Pause' : 'Resume'}
            </Button>
            <Menu
              label={`More for ${title}`}
              items={[{ label: 'Remove…', onSelect: () => setScheduleToRemove(schedule) }]}
            />
          </span>
        )}
      </li>
    );
  }
  return (
    <Section title="Schedules">
      <ul className="rows">{schedules.map(renderRow)}</ul>
      {scheduleToRemove && (
        <ConfirmDialog
          title="Remove this schedule?"
          confirmLabel="Remove"
          isDestructive
          onClose={() => setScheduleToRemove(undefined)}
          onConfirm={() => api.schedules.remove({ id: scheduleToRemove.id })}
        >
          <p>“{scheduleToRemove.title}” will not fire again. Its runs stay.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
