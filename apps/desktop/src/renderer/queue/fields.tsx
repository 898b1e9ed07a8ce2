import { getBaseName } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { setUiState } from '../app/view-store.ts';
import { useServerInfo } from '../connection/about.ts';
import { queries } from '../connection/api.ts';
import { useConnection } from '../connection/connection.ts';
import { summarizeRunOptions } from '../new-run/option-summary.ts';
import type { NewRunFormState } from '../new-run/use-new-run-form.ts';
import { SelectField } from '../ui/Field.tsx';
import { InlineCodeText } from '../ui/InlineCodeText.tsx';
import type { FieldBinding } from '../ui/Input.tsx';
import { Notices } from '../ui/Layout.tsx';

const ON_SUCCESS_OPTIONS = [
  { value: '', label: 'Leave it on its branch' },
  { value: 'open', label: 'Open a pull request' },
  { value: 'follow', label: 'Open a pull request, and follow it' },
];

export function OnSuccessField({ requiresPullRequest, ...binding }: FieldBinding & { requiresPullRequest?: boolean }) {
  if (!useServerInfo()?.hasGh) return null;
  return (
    <SelectField
      label="When it has succeeded"
      options={ON_SUCCESS_OPTIONS.slice(requiresPullRequest ? 1 : 0)}
      {...binding}
    />
  );
}

type StackFieldProps = FieldBinding & { project: string; excludedId?: string };

/** Selects the parent of a stacked task from the project's other queue entries and unmerged runs. */
export function StackField({ project, excludedId, ...binding }: StackFieldProps) {
  const { data: entries = [] } = useQuery(queries.queue.list.queryOptions());
  const { open: openRuns = [], toReview = [] } = useConnection();
  const waitingEntries = entries.filter(({ run, id }) => (!run && id !== excludedId) || id === binding.value);
  const runs = [...openRuns, ...toReview].filter(
    ({ id, branch }) => branch && !waitingEntries.some(({ run }) => run === id),
  );
  const options = [...waitingEntries, ...runs]
    .filter((candidate) => candidate.project === project)
    .map(({ id, title }) => ({ value: id, label: title }));
  const isListed = binding.value === '' || options.some(({ value }) => value === binding.value);
  return (
    <SelectField
      label="Stacked on"
      hint="It starts from that work"
      options={[{ value: '', label: 'Nothing' }, ...options, ...(isListed ? [] : [binding.value])]}
      {...binding}
    />
  );
}

/** The workflow picker and the option summary for the queue's dialogs, which share their state with `NewRunForm`. */
export function WorkflowOptions({ state }: { state: NewRunFormState }) {
  const { project, workflows, workflow, draftKeys, dryRun, errorMessages } = state;
  return (
    <>
      <SelectField
        label="Workflow"
        hint={`In ${getBaseName(project)}`}
        options={workflows.map(({ name }) => name)}
        value={workflow?.name}
        onChange={(name) => setUiState(draftKeys.workflow, name)}
      />
      {dryRun && (
        <p className="text-xs text-soft">
          <InlineCodeText>{summarizeRunOptions(state, dryRun).join(' · ')}</InlineCodeText>
        </p>
      )}
      <Notices error messages={errorMessages} />
    </>
  );
}
