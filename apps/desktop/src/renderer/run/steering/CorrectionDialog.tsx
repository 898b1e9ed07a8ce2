import { type CommandChange, getCheckLabel, getCurrentChecks } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queries } from '../../connection/api.ts';
import { SetupField, splitNonEmptyLines } from '../../projects/SetupField.tsx';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { useRun } from '../feed.ts';
import { resumeWithGuidance } from './use-controls.ts';

export function ChangeList({ changes }: { changes: CommandChange[] }) {
  const renderCommands = (commands: string[]) =>
    commands.length > 0 ? <code className="font-mono text-xs">{commands.join(', ')}</code> : 'none';
  return (
    <ul className="wrap-anywhere">
      {[...changes.entries()].map(([index, { what: fieldName, before: previousCommands, after: currentCommands }]) => (
        <li key={index}>
          {fieldName}: <span className="text-soft">{renderCommands(previousCommands)}</span> →{' '}
          {renderCommands(currentCommands)}
        </li>
      ))}
    </ul>
  );
}

/** Offers to apply the changes made to the project's checks and setup since the halted run started. */
export function ConfigChangesNotice({ draftKey }: { draftKey: string }) {
  const { id } = useRun();
  const { data, refetch } = useQuery(
    queries.runs.configChanges.queryOptions({ input: { id }, refetchOnWindowFocus: true }),
  );
  if (data?.error && data.isComparable)
    return <Notice>The project's checks and setup can't be used: {data.error}</Notice>;
  if (!data?.changes.length) return null;
  return (
    <Notice>
      <p className="font-medium">The project's checks or setup have changed since this run began.</p>
      <ChangeList changes={data.changes} />
      <ActionButton
        className="mt-1.5"
        action={() => resumeWithGuidance(draftKey, { id, config: data.id }).finally(refetch)}
      >
        Resume with the new commands
      </ActionButton>
    </Notice>
  );
}

export function CorrectionDialog({ draftKey, onClose }: { draftKey: string; onClose(): void }) {
  const run = useRun();
  const { plan, worktree } = run.spec;
  const initialValues = {
    setup: plan.setup.map(getCheckLabel).join('\n'),
    check: [...new Set(getCurrentChecks(run).map(getCheckLabel))].join('\n'),
  };
  const [values, setValues] = useState(initialValues);
  const getEditedLines = (key: keyof typeof values) =>
    values[key] === initialValues[key] ? undefined : splitNonEmptyLines(values[key]);
  const renderField = (key: keyof typeof values) => (
    <SetupField part={key} value={values[key]} onChange={(text) => setValues({ ...values, [key]: text })} />
  );
  return (
    <ConfirmDialog
      title="Correct this run"
      confirmLabel="Apply and resume"
      onClose={onClose}
      onConfirm={() =>
        resumeWithGuidance(draftKey, { id: run.id, check: getEditedLines('check'), setup: getEditedLines('setup') })
      }
    >
      {worktree && renderField('setup')}
      {renderField('check')}
      <p className="text-soft">This changes only this run. The project keeps its own setup.</p>
    </ConfirmDialog>
  );
}
