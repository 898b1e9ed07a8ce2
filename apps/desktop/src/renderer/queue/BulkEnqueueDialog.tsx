import { formatTruncatedList, pluralize } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useState } from 'react';
import { focusOnMount } from '../app/hooks.ts';
import { useDraftField } from '../app/view-store.ts';
import { useServerInfo } from '../connection/about.ts';
import { api, queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { createIdempotencyKey } from '../message/draft.ts';
import { useNewRunForm } from '../new-run/use-new-run-form.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { SelectField, TextAreaField, TextField } from '../ui/Field.tsx';
import { LoadingState, Notice, ScrollArea } from '../ui/Layout.tsx';
import { toggleItem } from '../ui/toggle-item.ts';
import { OnSuccessField, WorkflowOptions } from './fields.tsx';

const SOURCE_OPTIONS = [
  { value: 'list', label: 'A list' },
  { value: 'from', label: 'A task file' },
  { value: 'issues', label: 'Issues that I choose' },
  { value: 'label', label: 'Issues with a label' },
];

interface IssueChecklistProps {
  project: string;
  selectedNumbers: number[];
  onChange(issueNumbers: number[]): void;
}

function IssueChecklist({ project, selectedNumbers, onChange }: IssueChecklistProps) {
  const { data: issues, error } = useQuery(queries.projects.issues.queryOptions({ input: { project } }));
  if (!issues) return <LoadingState error={error} message="Asking gh…" />;
  return (
    <ScrollArea className="max-h-[30vh]">
      {issues.length === 0 && <p className="text-soft">There are no open issues.</p>}
      {issues.map(({ number, title }) => (
        <Checkbox
          key={number}
          checked={selectedNumbers.includes(number)}
          onChange={() => onChange(toggleItem(selectedNumbers, number))}
        >
          <span className="text-soft tabular-nums">#{number}</span> <span className="truncate">{title}</span>
        </Checkbox>
      ))}
    </ScrollArea>
  );
}

export default function BulkEnqueueDialog({ project, onClose }: { project: string; onClose(): void }) {
  const state = useNewRunForm(project, true);
  const [source, setSource] = useState('list');
  const listField = useDraftField('queue list');
  const [file, setFile] = useState<string>();
  const [issueNumbers, setIssueNumbers] = useState<number[]>([]);
  const [label, setLabel] = useState('');
  const [shouldStack, setShouldStack] = useState(false);
  const [idempotencyKey] = useState(createIdempotencyKey);
  const [note, setNote] = useState<string>();
  const hasGitHubCli = useServerInfo()?.hasGh;
  const taskFile = file ?? state.proposal?.taskFiles[0] ?? '';
  const valuesBySource = {
    list: listField.value.trim() && listField.value,
    from: taskFile.trim(),
    issues: issueNumbers.length > 0 && issueNumbers,
    label: label.trim(),
  };
  const sourceValue = Object.entries(valuesBySource).find(([name]) => name === source)?.[1];
  const enqueueInput = { ...state.queueOptions, branch: undefined, [source]: sourceValue, stack: shouldStack };
  // The dry run is limited to a list or a file, so that GitHub is not called on every keystroke.
  const isLocalSource = source === 'list' || source === 'from';
  const inputJson = useDeferredValue(JSON.stringify(enqueueInput));
  const dryRunQuery = useLatestResult({
    queryKey: ['several', inputJson],
    queryFn: () => (sourceValue && isLocalSource ? api.queue.add({ ...JSON.parse(inputJson), dryRun: true }) : null),
  });
  const titles = dryRunQuery.data?.requests.map(({ title }) => title);
  const taskCount = source === 'issues' ? issueNumbers.length : titles?.length;

  async function enqueueTasks() {
    const { requests: entries, warnings } = await api.queue.add({ ...enqueueInput, key: idempotencyKey });
    if (source === 'list') listField.onChange('');
    const newWarnings = warnings.filter((warning) => !state.dryRun?.warnings.includes(warning));
    if (source !== 'label' || newWarnings.length === 0) return onClose();
    setNote(
      [entries.length > 0 && `Queued ${pluralize(entries.length, 'issue')}.`, ...newWarnings].filter(Boolean).join(' '),
    );
  }
  return (
    <ConfirmDialog
      title="Queue several tasks"
      confirmLabel={taskCount ? `Queue ${pluralize(taskCount, 'task')}` : 'Queue'}
      disabled={!sourceValue || Boolean(dryRunQuery.error)}
      shouldStayOpen
      onClose={onClose}
      onConfirm={enqueueTasks}
    >
      <SelectField
        label="Take them from"
        options={SOURCE_OPTIONS.slice(0, hasGitHubCli ? 4 : 2)}
        value={source}
        onChange={setSource}
      />
      {source === 'list' && (
        <TextAreaField
          label="Tasks"
          hint="One per line. Indent what belongs to the task above"
          ref={focusOnMount}
          className="field block h-[22vh] resize-none"
          {...listField}
        />
      )}
      {source === 'from' && (
        <TextField label="File" hint="In the project" placeholder="TODO.md" value={taskFile} onChange={setFile} />
      )}
      {source === 'from' && titles && <p className="text-xs text-soft">{formatTruncatedList(titles, 8, ' · ')}</p>}
      {source === 'issues' && (
        <IssueChecklist project={project} selectedNumbers={issueNumbers} onChange={setIssueNumbers} />
      )}
      {source === 'label' && (
        <TextField label="Label" hint="Only issues by users with write access" value={label} onChange={setLabel} />
      )}
      {dryRunQuery.error && <Notice error>{dryRunQuery.error.message}</Notice>}
      {[note, ...(dryRunQuery.data?.warnings ?? [])].map(
        (warning) => warning && <Notice key={warning}>{warning}</Notice>,
      )}
      <Checkbox checked={shouldStack} onChange={setShouldStack}>
        Start each from the work of the one before it
      </Checkbox>
      <OnSuccessField {...state.form.bindField('afterwards')} />
      <WorkflowOptions state={state} />
    </ConfirmDialog>
  );
}
