import type { ExclusiveUnion } from './phase.ts';
import type { FollowMode, MergeTarget, PullRequestHead, PullRequestRound, PullRequestStatus } from './schemas.ts';

/** What has happened to a run's change. It is independent of the run's execution status. */
export type Delivery = ExclusiveUnion<
  | { status: 'unmerged' }
  // A pull request has been opened, or has been requested for when the run ends.
  | { status: 'pull-request'; pullRequest: PullRequestState }
  // The user's branch is being changed. After a crash, `landing` is used to finish or undo the merge.
  | { status: 'merging'; landing: MergeTarget; pullRequest?: PullRequestState }
  | {
      status: 'merged';
      commit?: string;
      into?: string;
      /** The previous tip of `into`, if a local merge moved it. */
      from?: string;
      /** Set until the cleanup after a local merge has finished. */
      landing?: MergeTarget;
      checkpointsRemoved?: boolean;
      pullRequest?: PullRequestState;
    }
  | { status: 'discarded'; pullRequest?: PullRequestState }
>;

/** Returns the delivery status if it is final, and otherwise undefined. */
export function getOutcome({ delivery: { status } }: { delivery: Delivery }) {
  switch (status) {
    case 'merged':
    case 'discarded':
      return status;
    case 'unmerged':
    case 'pull-request':
    case 'merging':
      return undefined;
  }
}

export const isMergedOnGitHub = ({ delivery }: { delivery: Delivery }) =>
  delivery.pullRequest?.status?.state === 'merged';

export interface PullRequestState {
  /** Absent until the pull request has been opened. */
  url?: string;
  /** `open` ends once there is a pull request, and `once` after one round. */
  mode?: FollowMode;
  head?: PullRequestHead;
  status?: PullRequestStatus;
  /** The reason why user action is required. */
  needs?: string;
  /** The reason why GitHub is temporarily unavailable. */
  delay?: string;
  changedAt: number;
  /** The rounds since the user last requested following. */
  rounds: PullRequestRound[];
  /** The round whose changes and replies are not yet published. */
  open?: PullRequestRound;
  /** The ids of the handled comments. */
  handled: string[];
  /** The `handled` ids whose round was undone or skipped. They become unhandled when the user requests more rounds. */
  unmet: string[];
  /** The messages of the flags that the run had at its last push. */
  pushedFlags: string[];
  /** Commits that others pushed, and the phases that merged them. */
  takenIn: { phase: string; commit: string }[];
}
