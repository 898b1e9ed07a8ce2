import { getBaseName } from '@reins/shared-types';
import { useState } from 'react';
import { focusOnMount } from '../app/hooks.ts';
import { openRun } from '../app/screen.ts';
import { api } from '../connection/api.ts';
import { useNewRunForm } from '../new-run/use-new-run-form.ts';
import { FollowCheckbox } from '../run/steering/PullRequest.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { TextField } from '../ui/Field.tsx';

export default function AdoptPullRequestDialog({ project, onClose }: { project: string; onClose(): void }) {
  const state = useNewRunForm(project, true);
  const [pullRequest, setPullRequest] = useState('');
  const [shouldFollow, setShouldFollow] = useState(true);
  const [trustAuthor, setTrustAuthor] = useState(false);

  async function adoptPullRequest() {
    const run = await api.runs.adopt({ ...state.queueOptions, pullRequest, trustAuthor });
    if (shouldFollow) await api.runs.follow({ id: run.id });
    openRun(run);
  }
  return (
    <ConfirmDialog
      title="Adopt a pull request"
      confirmLabel="Adopt"
      disabled={!pullRequest.trim()}
      onClose={onClose}
      onConfirm={adoptPullRequest}
    >
      <p>It becomes a run in {getBaseName(project)}, with its work on a branch here.</p>
      <TextField label="Its number or address" ref={focusOnMount} value={pullRequest} onChange={setPullRequest} />
      <FollowCheckbox checked={shouldFollow} onChange={setShouldFollow} />
      <Checkbox checked={trustAuthor} onChange={setTrustAuthor}>
        Run its code here, even if its author has no write access
      </Checkbox>
    </ConfirmDialog>
  );
}
