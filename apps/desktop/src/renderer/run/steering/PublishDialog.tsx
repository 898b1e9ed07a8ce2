import { summarizeRun } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, queries } from '../../connection/api.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { SelectField, TextAreaField, TextField } from '../../ui/Field.tsx';
import { useRun } from '../feed.ts';
import { FollowCheckbox } from './PullRequest.tsx';

/** Shows the pull request's title and description before anything is pushed. */
export function PublishDialog({ branches, onClose }: { branches: string[]; onClose(): void }) {
  const run = useRun();
  const { id, spec } = run;
  const { url: pullRequest, head } = run.delivery.pullRequest ?? {};
  const [reviewedTip] = useState(summarizeRun(run).tip);
  const [editedTitle, setEditedTitle] = useState<string>();
  const [baseBranch, setBaseBranch] = useState('');
  const [isDraft, setIsDraft] = useState(false);
  const [shouldFollow, setShouldFollow] = useState(false);
  const [body, setBody] = useState<string>();
  const { data: descriptions } = useQuery(queries.runs.describe.queryOptions({ input: { id } }));
  const title = editedTitle ?? descriptions?.title ?? spec.title;
  return (
    <ConfirmDialog
      title={pullRequest ? 'Push to the pull request?' : 'Open a pull request?'}
      confirmLabel={pullRequest ? 'Push' : 'Push and open it'}
      disabled={!title.trim()}
      onClose={onClose}
      onConfirm={() =>
        api.runs.pullRequest({
          id,
          reviewedTip,
          title,
          body,
          draft: isDraft,
          follow: shouldFollow,
          into: baseBranch || undefined,
        })
      }
    >
      <p>
        This pushes <span className="font-mono text-xs">{head?.branch ?? spec.worktree?.branch}</span> to the project's
        remote.
      </p>
      {!pullRequest && (
        <>
          <TextField label="Title" value={title} onChange={setEditedTitle} />
          <SelectField
            label="Into"
            options={[
              { value: '', label: spec.target ?? 'The current branch' },
              ...branches.filter((value) => value !== spec.target),
            ]}
            value={baseBranch}
            onChange={setBaseBranch}
          />
          <TextAreaField
            label="Description"
            className="field block h-[22vh] resize-none font-mono text-xs"
            value={body ?? descriptions?.pullRequest ?? ''}
            onChange={setBody}
          />
          <div>
            <Checkbox checked={isDraft} onChange={setIsDraft}>
              As a draft
            </Checkbox>
            <FollowCheckbox checked={shouldFollow} onChange={setShouldFollow} />
          </div>
        </>
      )}
    </ConfirmDialog>
  );
}
