import { parseTimeRange, type QueueStatus } from '@reins/shared-types';
import { useState } from 'react';
import { api } from '../connection/api.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { formatTime } from '../ui/date-format.ts';
import { SelectField, TextField } from '../ui/Field.tsx';
import { TimeField } from '../ui/TimeField.tsx';

const formatClockTime = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

export function formatHourRange(hours: string): string {
  const { from: startMinutes = 0, to: endMinutes = 0 } = parseTimeRange(hours) ?? {};
  return [startMinutes, endMinutes].map((minutes) => formatTime(new Date(2030, 0, 1, 0, minutes))).join('–');
}

export function QueueLimitsDialog({ status, onClose }: { status: QueueStatus; onClose(): void }) {
  const configuredHours = parseTimeRange(status.hours);
  const [concurrency, setConcurrency] = useState(String(status.parallel));
  const [hasHours, setHasHours] = useState(configuredHours !== undefined);
  const [startTime, setStartTime] = useState(configuredHours ? formatClockTime(configuredHours.from) : '22:00');
  const [endTime, setEndTime] = useState(configuredHours ? formatClockTime(configuredHours.to) : '06:00');
  const [budget, setBudget] = useState(String(status.budgetUsd || ''));
  const concurrencyOptions = [...new Set([1, 2, 3, 4, 6, 8, status.parallel || 1])]
    .sort((left, right) => left - right)
    .map(String);
  const limits = {
    parallel: concurrency,
    hours: hasHours ? `${startTime}-${endTime}` : '',
    budget: budget.trim() || '0',
  };
  const [initialLimits] = useState(limits);
  // Only edited limits are sent, so a limit changed elsewhere since the dialog opened is preserved.
  const getEditedValue = (key: keyof typeof limits) => (limits[key] === initialLimits[key] ? undefined : limits[key]);
  const saveLimits = () =>
    api.queue.limit({
      parallel: getEditedValue('parallel'),
      hours: getEditedValue('hours'),
      budget: getEditedValue('budget'),
    });
  return (
    <ConfirmDialog title="The queue's limits" confirmLabel="Save" onClose={onClose} onConfirm={saveLimits}>
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          label="At once"
          options={[...concurrencyOptions, { value: '0', label: 'None: hold the queue' }]}
          value={concurrency}
          onChange={setConcurrency}
        />
        <TextField
          label="Batch budget"
          hint="$"
          inputMode="decimal"
          placeholder="No limit"
          value={budget}
          onChange={setBudget}
        />
      </div>
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <Checkbox checked={hasHours} onChange={setHasHours}>
          Start only at certain hours
        </Checkbox>
        {hasHours && (
          <span className="flex items-center gap-2">
            <TimeField label="From" value={startTime} onChange={setStartTime} /> to{' '}
            <TimeField label="Until" value={endTime} onChange={setEndTime} />
          </span>
        )}
      </div>
      <p className="text-xs text-soft">
        A batch is a group of queued tasks with one budget. It closes when none of its tasks can run. The hours are
        those of the computer that runs Reins.
      </p>
    </ConfirmDialog>
  );
}
