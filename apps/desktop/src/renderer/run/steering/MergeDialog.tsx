import { pluralize, summarizeRun } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queries } from '../../connection/api.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { SelectField, TextAreaField } from '../../ui/Field.tsx';
import { useRun } from '../feed.ts';

export interface MergeDialogOptions {
  into?: string;
  /** The run's tip when the dialog was opened. */
  reviewedTip?: string;
  squash?: boolean;
  check?: boolean;
  commitMessage?: string;
}

interface Props {
  initialOptions: MergeDialogOptions;
  branches: string[];
  /** The number of unsent comments in the Changes tab. */
  unsentCommentCount: number;
  onMerge(options: MergeDialogOptions): Promise<unknown>;
  onClose(): void;
}

/** Confirms a merge, with an editable target branch and commit message. */
export function MergeDialog({ initialOptions, branches, unsentCommentCount, onMerge, onClose }: Props) {
  const run = useRun();
  const { id, spec, status } = run;
  const { data: descriptions } = useQuery(queries.runs.describe.queryOptions({ input: { id } }));
  const [options, setOptions] = useState<MergeDialogOptions>({ ...initialOptions, reviewedTip: summarizeRun(run).tip });
  const {
    into: targetBranch = branches[0],
    squash = false,
    check = false,
    commitMessage = descriptions?.[squash ? 'squash' : 'merge'] ?? '',
  } = options;
  const updateOptions = (changes: MergeDialogOptions) => setOptions({ ...options, ...changes });
  return (
    <ConfirmDialog
      title={
        unsentCommentCount > 0
          ? `Merge with ${pluralize(unsentCommentCount, 'comment')} unsent?`
          : `Merge this ${status === 'succeeded' ? '' : `${status} `}run?`
      }
      confirmLabel={`${squash ? 'Squash and merge' : 'Merge'} into ${targetBranch}`}
      disabled={!targetBranch}
      onClose={onClose}
      onConfirm={() =>
        onMerge({ ...options, into: targetBranch, squash, check, commitMessage: commitMessage.trim() || undefined })
      }
    >
      {status !== 'succeeded' && (
        <p className="font-medium text-warn">It did not finish, so its work may be incomplete or broken.</p>
      )}
      {unsentCommentCount > 0 && <p>To have them acted on before the merge, send them from Changes first.</p>}
      <SelectField label="Into" options={branches} value={targetBranch} onChange={(into) => updateOptions({ into })} />
      {spec.target && targetBranch !== spec.target && (
        <p className="font-medium text-warn">
          This run is for {spec.target}. Only its own changes are merged into {targetBranch}.
        </p>
      )}
      <TextAreaField
        label="Commit message"
        className="field block h-32 resize-none"
        value={commitMessage}
        onChange={(text) => updateOptions({ commitMessage: text })}
      />
      <label className="flex items-center gap-2">
        <input type="checkbox" checked={squash} onChange={({ target }) => updateOptions({ squash: target.checked })} />{' '}
        As one commit
      </label>
      <label className="flex items-center gap-2">
        <input type="checkbox" checked={check} onChange={({ target }) => updateOptions({ check: target.checked })} />{' '}
        Only if the checks pass on the merged files
      </label>
    </ConfirmDialog>
  );
}
