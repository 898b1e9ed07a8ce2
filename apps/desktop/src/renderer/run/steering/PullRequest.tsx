import { describePullRequestStatus, MAX_PULL_REQUEST_ROUNDS, type RunSummary } from '@reins/shared-types';
import { GitPullRequest } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../../app/hooks.ts';
import { api } from '../../connection/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, type CheckboxProps } from '../../ui/Checkbox.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { Link } from '../../ui/Markdown.tsx';
import { useRun } from '../feed.ts';

export function FollowCheckbox(props: CheckboxProps) {
  return (
    <Checkbox {...props}>
      <span>
        Follow{' '}
        <span className="text-soft">its checks, reviews and conflicts, in up to {MAX_PULL_REQUEST_ROUNDS} rounds</span>
      </span>
    </Checkbox>
  );
}

type Props = { following: NonNullable<RunSummary['following']> };

export function PullRequestDetails({ following }: Props) {
  const { url, mode, status, needs: blockedReason, delay } = following;
  const details = [
    ...describePullRequestStatus(following),
    mode === 'follow' && 'followed',
    mode === 'once' && 'looking…',
  ];
  const isStale = !mode && status?.state === 'open';
  return (
    <>
      {url && (
        <p className="text-soft">
          <Link href={url}>Its pull request</Link>
          {details.some(Boolean) && ` · ${isStale ? 'when last seen: ' : ''}${details.filter(Boolean).join(' · ')}`}
        </p>
      )}
      {(blockedReason ?? delay) && (
        <p className="whitespace-pre-wrap">
          <InlineCodeText>{blockedReason ?? delay ?? ''}</InlineCodeText>
        </p>
      )}
    </>
  );
}

/**
 * Follows the pull request for a new set of rounds, or for a single round. Prompts for an additional budget if the
 * run's budget is exhausted.
 */
export function FollowButton({ following }: Props) {
  const { id, budget, root, spec } = useRun();
  const [isPending, runAction] = useAction();
  const [additionalBudget, setAdditionalBudget] = useState<string>();
  const { url, mode, needs: blockedReason } = following;
  if (!url || (mode && !blockedReason)) return null;
  const followPullRequest = () =>
    api.runs.follow({ id, mode: mode === 'follow' ? mode : 'once', budget: additionalBudget });
  return (
    <>
      <Button
        variant="primary"
        title="Address its failing checks, comments and conflicts"
        disabled={isPending}
        onClick={() =>
          root.usage.costUsd >= budget ? setAdditionalBudget(String(spec.plan.budget)) : runAction(followPullRequest)
        }
      >
        <GitPullRequest /> {blockedReason ? 'Try again' : 'Address feedback'}
      </Button>
      {additionalBudget !== undefined && (
        <ConfirmDialog
          title="The run has spent its budget"
          confirmLabel="Resume"
          onClose={() => setAdditionalBudget(undefined)}
          onConfirm={followPullRequest}
        >
          <TextField label="A further budget" hint="Dollars" value={additionalBudget} onChange={setAdditionalBudget} />
        </ConfirmDialog>
      )}
    </>
  );
}
