import type { QueueEntry } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, queries } from '../connection/api.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { SelectField, TextAreaField, TextField } from '../ui/Field.tsx';
import type { FieldBinding } from '../ui/Input.tsx';
import { StackField } from './fields.tsx';

export function EditQueueEntryDialog({ entry, onClose }: { entry: QueueEntry; onClose(): void }) {
  const { id, project } = entry;
  const initialValues = {
    goal: entry.goal,
    workflow: entry.workflow,
    budget: String(entry.budgetUsd ?? ''),
    on: entry.on ?? '',
  };
  const [changes, setChanges] = useState<Partial<typeof initialValues>>({});
  const { data: workflows = [] } = useQuery(queries.projects.workflows.queryOptions({ input: { project } }));
  const bindField = (key: keyof typeof initialValues): FieldBinding => ({
    value: changes[key] ?? initialValues[key],
    onChange: (text) => setChanges({ ...changes, [key]: text === initialValues[key] ? undefined : text }),
  });
  const toNullIfEmpty = (value?: string) => (value === '' ? null : value);
  const saveEntry = () =>
    api.queue.edit({
      id,
      ...changes,
      typed: entry.typed,
      budget: toNullIfEmpty(changes.budget),
      on: toNullIfEmpty(changes.on),
    });
  return (
    <ConfirmDialog title="Edit the task" confirmLabel="Save" onClose={onClose} onConfirm={saveEntry}>
      <TextAreaField
        label="Goal"
        hint={entry.goal ? undefined : `Besides “${entry.title}”`}
        className="field block max-h-[30vh] min-h-20 resize-none field-sizing-content"
        {...bindField('goal')}
      />
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          label="Workflow"
          options={[...new Set([initialValues.workflow, ...workflows.map(({ name }) => name)])]}
          {...bindField('workflow')}
        />
        <TextField label="Budget" hint="Dollars" inputMode="decimal" placeholder="The usual" {...bindField('budget')} />
      </div>
      <StackField project={project} excludedId={id} {...bindField('on')} />
    </ConfirmDialog>
  );
}
