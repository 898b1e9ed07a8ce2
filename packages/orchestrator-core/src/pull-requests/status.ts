import type { PullRequestStatus, RunFlag, RunState } from '@reins/shared-types';
import { getErrorMessage, getRunFlags } from '@reins/shared-types';
import type { GitHubCheck, PullRequest } from '../github/types.ts';
import { GitHubUnavailableError } from '../github/types.ts';
import type { Services } from '../runs/services.ts';

export const listUnhandledComments = ({ delivery }: RunState, { comments }: PullRequest) =>
  comments.filter(({ id }) => !delivery.pullRequest?.handled.includes(id));

export const filterChecksByState = ({ checks }: PullRequest, ...states: GitHubCheck['state'][]) =>
  checks.filter(({ state }) => states.includes(state));

export function getPullRequestStatus(run: RunState, pullRequest: PullRequest): PullRequestStatus {
  const { state, draft, conflicts, review, checks } = pullRequest;
  const failingCheckNames = filterChecksByState(pullRequest, 'failed', 'stalled').map(({ name }) => name);
  const completedState = checks.length > 0 ? 'passing' : 'none';
  const nonFailingState = filterChecksByState(pullRequest, 'pending').length > 0 ? 'pending' : completedState;
  const commentCount = listUnhandledComments(run, pullRequest).length;
  return {
    state,
    draft,
    checks: failingCheckNames.length > 0 ? 'failing' : nonFailingState,
    failing: failingCheckNames,
    conflicts,
    comments: commentCount,
    review,
  };
}

/** The status to show right after a push, while GitHub still reports on the previous commit. */
export const toPostPushStatus = (status: PullRequestStatus): PullRequestStatus => ({
  ...status,
  checks: 'pending',
  failing: [],
  conflicts: false,
});

const SERIOUS_FLAG_KINDS: RunFlag['kind'][] = ['check-changed', 'tests-weakened', 'uncommitted-files', 'unfinished'];

/** Returns the flags that could make a pull request's checks pass incorrectly. */
export const listSeriousFlags = (run: RunState) =>
  getRunFlags(run).filter(({ kind }) => SERIOUS_FLAG_KINDS.includes(kind));

export const PULL_REQUEST_CALLER = { kind: 'trigger', name: 'pull request' } as const;

/** The result of one poll. If `status` is undefined, the previous status is retained. */
export interface PollResult {
  status?: PullRequestStatus;
  blockedReason?: string;
  delayReason?: string;
  /** The requested action is complete. This stops following, unless the mode is 'follow'. */
  isDone?: boolean;
  /** Stops following in every mode. */
  shouldStopFollowing?: boolean;
  shouldPollAgain?: boolean;
}

const GIT_NETWORK_ERROR_PATTERN =
  /^git could not \w+ .*\n.*(Could not resolve host|Failed to connect|Connection (timed out|refused|reset)|Network is unreachable)/s;

/** Converts a poll's `error` to a result. An outage only delays the poll. Any other error requires user action. */
export function toFailedPollResult(
  { dispatch }: Pick<Services, 'dispatch'>,
  run: RunState,
  error: unknown,
): PollResult {
  const message = getErrorMessage(error);
  if (error instanceof GitHubUnavailableError && error.retryAt) dispatch.postponePolls(error.retryAt);
  const isOutage = error instanceof GitHubUnavailableError || GIT_NETWORK_ERROR_PATTERN.test(message);
  return isOutage
    ? { delayReason: message, blockedReason: run.delivery.pullRequest?.needs }
    : { blockedReason: message };
}
