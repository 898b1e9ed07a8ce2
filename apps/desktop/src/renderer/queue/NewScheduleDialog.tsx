import { describeCron, WEEKDAYS } from '@reins/shared-types';
import { useState } from 'react';
import { focusOnMount } from '../app/hooks.ts';
import { useDraftField } from '../app/view-store.ts';
import { useServerInfo } from '../connection/about.ts';
import { api, queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { createIdempotencyKey } from '../message/draft.ts';
import { useNewRunForm } from '../new-run/use-new-run-form.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { formatDayAndTime } from '../ui/date-format.ts';
import { TextAreaField, TextField } from '../ui/Field.tsx';
import { Input } from '../ui/Input.tsx';
import { Notices } from '../ui/Layout.tsx';
import { Select } from '../ui/Select.tsx';
import { TimeField } from '../ui/TimeField.tsx';
import { OnSuccessField, WorkflowOptions } from './fields.tsx';

/** `T` is a placeholder for the cron minute and hour fields. */
const FREQUENCY_OPTIONS = [
  { value: 'T * * *', label: 'Every day' },
  { value: 'T * * 1-5', label: 'Every weekday' },
  ...[1, 2, 3, 4, 5, 6, 0].map((day) => ({ value: `T * * ${day}`, label: `Every ${WEEKDAYS[day]}` })),
  ...['0 * * * *', '*/15 * * * *', '*/5 * * * *'].map((value) => ({ value, label: describeCron(value) })),
  { value: '', label: 'By a cron expression' },
];

const SCHEDULE_KIND_OPTIONS = [
  { value: 'goal', label: 'Work on a goal' },
  { value: 'issues', label: 'Make a pull request for each labelled issue' },
];

export default function NewScheduleDialog({ project, onClose }: { project: string; onClose(): void }) {
  const state = useNewRunForm(project, true);
  const [kind, setKind] = useState('goal');
  const goalField = useDraftField('schedule goal');
  const [label, setLabel] = useState('reins');
  const [frequency, setFrequency] = useState('T * * *');
  const [time, setTime] = useState('03:00');
  const [customCron, setCustomCron] = useState('0 3 * * *');
  const [idempotencyKey] = useState(createIdempotencyKey);
  const hasGitHubCli = useServerInfo()?.hasGh;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const cron = frequency.replace('T', time.split(':').map(Number).reverse().join(' ')) || customCron;
  const upcomingQuery = useLatestResult(queries.schedules.upcoming.queryOptions({ input: { cron, timeZone } }));
  const taskInput = kind === 'issues' ? { label } : { goal: goalField.value, typed: true };
  const hasRequiredInputs =
    kind === 'issues' ? label.trim() : goalField.value.trim() || !state.goalInput || state.goalInput.default;

  async function addSchedule() {
    await api.schedules.add({ ...state.queueOptions, ...taskInput, cron, timeZone, key: idempotencyKey });
    goalField.onChange('');
  }
  return (
    <ConfirmDialog
      title="New schedule"
      confirmLabel="Add"
      disabled={!hasRequiredInputs || !upcomingQuery.data}
      onClose={onClose}
      onConfirm={addSchedule}
    >
      {hasGitHubCli && (
        <Select aria-label="What to do" options={SCHEDULE_KIND_OPTIONS} value={kind} onChange={setKind} />
      )}
      {kind === 'issues' ? (
        <TextField label="Label" hint="Only issues by users with write access" value={label} onChange={setLabel} />
      ) : (
        <TextAreaField label="Goal" ref={focusOnMount} className="field block min-h-16 resize-none" {...goalField} />
      )}
      <div className="flex flex-wrap items-center gap-2">
        <Select
          aria-label="How often"
          className="picker"
          options={FREQUENCY_OPTIONS}
          value={frequency}
          onChange={setFrequency}
        />
        {frequency.startsWith('T') && (
          <>
            at <TimeField label="Time" value={time} onChange={setTime} />
          </>
        )}
        {frequency === '' && (
          <Input
            aria-label="Cron expression"
            className="field w-40 font-mono"
            value={customCron}
            onChange={setCustomCron}
          />
        )}
      </div>
      <p aria-live="polite" className={`text-xs ${upcomingQuery.error ? 'text-bad' : 'text-soft'}`}>
        {upcomingQuery.error?.message ??
          `Next: ${upcomingQuery.data?.map(formatDayAndTime).join(' · ') ?? ''} (${timeZone})`}
      </p>
      <OnSuccessField requiresPullRequest={kind === 'issues'} {...state.form.bindField('afterwards')} />
      <WorkflowOptions state={state} />
      <Notices messages={state.dryRun?.warnings} />
    </ConfirmDialog>
  );
}
