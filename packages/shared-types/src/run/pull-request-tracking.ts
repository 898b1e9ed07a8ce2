import { formatTruncatedList, pluralize } from '../format.ts';
import type { RunSummary } from './summary.ts';

/** Tracks a run's pull request: its status, and the run's responses. */

export const MAX_PULL_REQUEST_ROUNDS = 3;

/** Returns a short pull request status label for a run's list row. */
export function getPullRequestBadge(run: RunSummary): { text: string; tone?: 'good' | 'warn' } | undefined {
  const { following, outcome } = run;
  if (!following) return undefined;
  const { url, mode, status, needs } = following;
  if (status && status.state !== 'open') return { text: `PR ${status.state}` };
  if (outcome) return undefined;
  if (needs) return { text: 'PR needs you', tone: 'warn' };
  if (!url) return undefined;
  // Omits details if the pull request is not followed, because `status` may be stale.
  if (!status || !mode) return { text: 'PR open' };
  if (status.conflicts) return { text: 'PR conflicts', tone: 'warn' };
  if (status.checks === 'failing') return { text: 'PR checks fail', tone: 'warn' };
  if (status.comments > 0) return { text: 'PR has comments' };
  if (status.checks === 'pending') return { text: 'PR checks running' };
  if (status.review === 'changes requested') return { text: 'PR awaits review' };
  return status.checks === 'passing' ? { text: 'PR green', tone: 'good' } : { text: 'PR open' };
}

const CHECK_STATUS_LABELS = {
  none: 'no checks',
  pending: 'checks running',
  passing: 'checks pass',
  failing: 'checks fail',
};

/** Returns a short label for each aspect of the pull request's last known `status`. */
export function describePullRequestStatus({ status, rounds }: NonNullable<RunSummary['following']>): string[] {
  if (!status) return [];
  const { state, draft, checks, failing, conflicts, comments, review } = status;
  if (state !== 'open') return [`${state} on GitHub`];
  return [
    draft && 'draft',
    failing.length > 0 ? `${formatTruncatedList(failing, 3)} failed` : CHECK_STATUS_LABELS[checks],
    conflicts && 'conflicts',
    comments > 0 && pluralize(comments, 'new comment'),
    review,
    rounds > 0 && `${rounds} of ${MAX_PULL_REQUEST_ROUNDS} rounds`,
  ].filter((label) => typeof label === 'string');
}
