import { getBaseName, type WorkflowListing } from '@reins/shared-types';
import { useState } from 'react';
import { focusOnMount } from '../app/hooks.ts';
import { setUiState, showError } from '../app/view-store.ts';
import { api } from '../connection/api.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { SelectField, TextField } from '../ui/Field.tsx';

interface Props {
  project?: string;
  workflows: WorkflowListing[];
  template: string;
  onClose(): void;
}

export function NewWorkflowDialog({ project, workflows, template, onClose }: Props) {
  const [form, setForm] = useState({ name: '', template, owner: project ? 'project' : 'user' });
  const bindField = (key: keyof typeof form) => ({
    value: form[key],
    onChange: (text: string) => setForm({ ...form, [key]: text }),
  });
  const name = form.name.trim();
  const ownerOptions = [
    ...(project
      ? [{ value: 'project', label: getBaseName(project), hint: 'In its repository, for everyone who works on it' }]
      : []),
    { value: 'user', label: 'Me', hint: 'In all of your projects' },
  ];

  async function createWorkflow() {
    await api.projects.copyWorkflow({ project, name: form.template, as: name, forUser: form.owner === 'user' });
    setUiState('workflows name', name);
    await api.desktop.edit({ project, workflow: name }).catch(showError);
  }

  return (
    <ConfirmDialog
      title="New workflow"
      confirmLabel="Create and edit"
      disabled={!name}
      onClose={onClose}
      onConfirm={createWorkflow}
    >
      <TextField label="Name" hint="Letters, digits, - and _" ref={focusOnMount} {...bindField('name')} />
      <SelectField
        label="Template"
        options={workflows.map(({ name: value, description: hint }) => ({ value, hint }))}
        {...bindField('template')}
      />
      <SelectField label="For" options={ownerOptions} {...bindField('owner')} />
      <p className="text-soft">It opens in your editor, and Reins shows what it would do each time you save.</p>
    </ConfirmDialog>
  );
}
