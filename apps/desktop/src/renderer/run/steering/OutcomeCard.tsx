import {
  flattenPhases,
  formatStatusWithWarnings,
  formatTruncatedList,
  getSecondaryCheckLabel,
  isCleanSuccess,
  listFollowUps,
  summarizeRun,
} from '@reins/shared-types';
import { GitMerge, GitPullRequest, Upload } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../../app/hooks.ts';
import { useViewStore } from '../../app/view-store.ts';
import { useServerInfo } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { getDisplayStatus } from '../../connection/runs.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Link } from '../../ui/Markdown.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { getCommentTarget } from '../changes/comments.ts';
import { useRun } from '../feed.ts';
import { AttachButton, canAttachSession } from './AttachButton.tsx';
import { MergeDialog, type MergeDialogOptions } from './MergeDialog.tsx';
import { PublishDialog } from './PublishDialog.tsx';
import { FollowButton, PullRequestDetails } from './PullRequest.tsx';
import { StatusCard } from './StatusCard.tsx';

interface Props {
  isCompact: boolean;
  /** The project's branches, with the checked-out branch first. */
  branches?: string[];
  onReview?(): void;
  onShowReport?(): void;
}

export function OutcomeCard({ isCompact, branches, onReview, onShowReport }: Props) {
  const run = useRun();
  const { id, status, delivery, preservedWork } = run;
  const { worktree, demo, target: configuredTarget } = run.spec;
  const [isPending, runAction] = useAction();
  const [openDialog, setOpenDialog] = useState<'discard' | 'publish'>();
  const [mergeOptions, setMergeOptions] = useState<MergeDialogOptions>();
  const [notes, setNotes] = useState<string[]>([]);
  const [hasMergeFailed, setMergeFailed] = useState(false);
  const unsentCommentCount = useViewStore(
    ({ comments, drafts }) =>
      comments.filter(({ target, key }) => target === getCommentTarget(id) && drafts[key]?.trim()).length,
  );
  const hasGitHubCli = useServerInfo()?.hasGh;
  const summary = summarizeRun(run);
  const { flags, checked: isChecked, unchecked: isUnchecked, following } = summary;
  const branchLabel = <span className="font-mono text-xs">{worktree?.branch}</span>;
  const skippedPhases = flattenPhases(run.root).filter(({ skippedBy }) => skippedBy === 'person');
  const pullRequest = delivery.pullRequest?.url;
  if (summary.outcome) {
    const hasEndedOnGitHub = following?.status && following.status.state !== 'open';
    const merged = delivery.into ? `Merged into ${delivery.into}` : 'Merged';
    const discardedTitle = hasEndedOnGitHub ? 'Closed' : summary.size?.files === 0 && 'Nothing to change';
    return (
      <StatusCard
        label="Outcome"
        status={status}
        title={delivery.status === 'merged' ? merged : discardedTitle || 'Discarded'}
        actions={canAttachSession(run) && <AttachButton />}
      >
        <p className="text-soft">
          {delivery.commit
            ? `The changes are ${hasEndedOnGitHub ? 'on GitHub' : 'in your project'} as commit ${delivery.commit.slice(0, 8)}.`
            : notes.length === 0 && 'The branch and its worktree are deleted.'}{' '}
          {pullRequest && <Link href={pullRequest}>Its pull request</Link>}
        </p>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </StatusCard>
    );
  }

  const titleSuffixes = [
    skippedPhases.length > 0 && `with ${formatTruncatedList(skippedPhases.map(({ path }) => path))} skipped by you`,
    isCleanSuccess(summary)
      ? `and the ${pullRequest ? 'local ' : ''}checks pass`
      : status === 'succeeded' && !isChecked && getSecondaryCheckLabel(summary),
  ];
  const title = following?.needs
    ? 'Its pull request needs you'
    : [formatStatusWithWarnings(summary), ...titleSuffixes].filter(Boolean).join(', ');
  const mergeRun = (options: MergeDialogOptions) =>
    api.runs.merge({ id, reviewedTip: summary.tip, ...options }).then(
      (mergeResult) => setNotes(mergeResult.notes),
      (error: unknown) => {
        setMergeFailed(true);
        throw error;
      },
    );
  // The run's target branch may have been deleted or renamed.
  const targetBranch =
    configuredTarget && (branches?.includes(configuredTarget) ?? true) ? configuredTarget : undefined;

  const handleMergeClick = () =>
    targetBranch && unsentCommentCount === 0 && status === 'succeeded'
      ? runAction(() => mergeRun({ into: targetBranch }))
      : setMergeOptions({ into: targetBranch });
  const updateBranch = () => runAction(() => api.runs.update({ id }));
  const isFlagged = flags.length + preservedWork.length > 0 || summary.failing;
  // Each follow-up links to its own changes, so with follow-ups the card is limited to one row.
  const hasFollowUps = listFollowUps(run).length > 0;
  const reviewButton = !isFlagged && !hasFollowUps && onReview && (
    <Button onClick={onReview}>Review the changes</Button>
  );
  const leadingActions = (
    <>
      {isFlagged && (
        <Button variant="primary" onClick={onShowReport ?? onReview}>
          Review
        </Button>
      )}
      {!isChecked && !isUnchecked && (
        <Button
          variant={isFlagged || status !== 'succeeded' ? 'plain' : 'primary'}
          disabled={isPending}
          onClick={() => runAction(() => api.runs.recheck({ id }))}
        >
          Check again
        </Button>
      )}
    </>
  );
  const isReadyToMerge = !pullRequest && status === 'succeeded' && !isFlagged && (isChecked || isUnchecked);
  const actions = worktree ? (
    <>
      {leadingActions}
      {following && <FollowButton following={following} />}
      {!pullRequest && (
        <Button variant={isReadyToMerge ? 'primary' : 'plain'} disabled={isPending} onClick={handleMergeClick}>
          <GitMerge /> <span className="max-w-56 truncate">Merge into{targetBranch ? ` ${targetBranch}` : '…'}</span>
        </Button>
      )}
      {hasMergeFailed && <Button onClick={updateBranch}>Bring up to date</Button>}
      {reviewButton}
      {hasGitHubCli && !demo && (!pullRequest || !following?.mode || following.needs) && (
        <Button onClick={() => setOpenDialog('publish')}>
          {pullRequest ? <Upload /> : <GitPullRequest />} {pullRequest ? 'Push again' : 'Pull request'}
        </Button>
      )}
      <AttachButton />
      <Menu
        label="Other ways to finish"
        items={[
          following?.mode
            ? { label: 'Stop following', onSelect: () => runAction(() => api.runs.follow({ id, mode: 'off' })) }
            : {
                label: 'Follow the pull request',
                onSelect: pullRequest ? () => runAction(() => api.runs.follow({ id })) : undefined,
              },
          {
            label: 'Merge with a message…',
            hint: 'Or into another branch',
            onSelect: () => setMergeOptions({ into: targetBranch }),
          },
          {
            label: 'Squash and merge…',
            hint: 'As one commit',
            onSelect: () => setMergeOptions({ into: targetBranch, squash: true }),
          },
          { label: 'Bring up to date', hint: `With ${targetBranch ?? 'your branch'}`, onSelect: updateBranch },
          { label: 'Discard…', onSelect: () => setOpenDialog('discard') },
        ]}
      />
    </>
  ) : (
    <>
      {leadingActions} {reviewButton} <AttachButton />{' '}
    </>
  );

  const locationNote = (
    <p className="text-soft">
      {worktree ? <>The work is on {branchLabel}.</> : 'The work is in your files, uncommitted.'}
    </p>
  );
  return (
    <>
      <StatusCard
        label="Outcome"
        status={getDisplayStatus(summary)}
        hasWarnings={!isCleanSuccess(summary)}
        title={title}
        actions={actions}
      >
        {following ? (
          <PullRequestDetails following={following} />
        ) : (
          !isCompact && onShowReport && !hasFollowUps && locationNote
        )}
      </StatusCard>

      {openDialog === 'discard' && (
        <ConfirmDialog
          title="Discard this work?"
          confirmLabel="Discard"
          isDestructive
          onClose={() => setOpenDialog(undefined)}
          onConfirm={() => api.runs.discard({ id }).then((discardResult) => setNotes(discardResult.notes))}
        >
          <p>This deletes {branchLabel} and its worktree, and can't be undone. The transcript stays in History.</p>
        </ConfirmDialog>
      )}
      {openDialog === 'publish' && <PublishDialog branches={branches ?? []} onClose={() => setOpenDialog(undefined)} />}
      {mergeOptions && branches && (
        <MergeDialog
          initialOptions={mergeOptions}
          branches={branches}
          unsentCommentCount={unsentCommentCount}
          onMerge={mergeRun}
          onClose={() => setMergeOptions(undefined)}
        />
      )}
    </>
  );
}
