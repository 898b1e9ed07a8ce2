import type { Issue, PullRequestStatus } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';

/** The GitHub operations on a project's issues and pull requests. */
export interface GitHubClient {
  /** Returns the repository that pull requests target. */
  getRepository(): Promise<{ name: string; defaultBranch?: string }>;
  /** Lists the open issues, newest first, or only the issue `issueNumber`. */
  listIssues(issueNumber?: number): Promise<Issue[]>;
  /** Lists the open issues with `label`, oldest first. `filter` runs before each author's permission lookup. */
  listLabelledIssues(
    label: string,
    filter: (url: string) => boolean,
  ): Promise<(Issue & { author: string; isTrusted: boolean })[]>;
  /** Opens a pull request and resolves to its URL. Reuses the branch's open pull request if one exists. */
  openPullRequest(request: NewPullRequest): Promise<string>;
  getPullRequest(numberOrUrl: string): Promise<PullRequest>;
  /** Returns the tail of the failed `check`'s log, or its `summary` if there is no log. */
  getCheckLog(pullRequest: PullRequest, check: GitHubCheck): Promise<string>;
  /**
   * Posts a reply in `thread`, or as a top-level comment. `marker` is embedded as a hidden HTML comment, and is listed
   * in `markers` afterwards.
   */
  postReply(pullRequest: PullRequest, reply: { thread?: string; text: string; marker: string }): Promise<void>;
}

export interface NewPullRequest {
  branch: string;
  /** The owner of the fork that contains `branch`. */
  fork?: string;
  base?: string;
  title: string;
  body: string;
  draft: boolean;
}

export interface GitHubRepository {
  /** `owner/name` */
  name: string;
  url: string;
  sshUrl: string;
}

export interface GitHubCheck {
  name: string;
  /** `stalled` means that the check has neither passed nor failed, and requires user action. */
  state: 'pending' | 'passed' | 'failed' | 'stalled';
  summary: string;
  /** The job id, used to fetch the log. */
  jobId?: number;
}

export interface GitHubComment {
  id: string;
  author: string;
  text: string;
  requestsChanges?: boolean;
  /** `earlier` contains the thread's previous comments by trusted users and by Reins. */
  thread?: {
    id: string;
    path: string;
    line?: number;
    lines: string;
    isAnswered: boolean;
    earlier: { author: string; text: string }[];
  };
}

export interface PullRequest extends Pick<PullRequestStatus, 'state' | 'draft' | 'conflicts' | 'review'> {
  id: string;
  url: string;
  title: string;
  body: string;
  author: string;
  /** Whether the commits are by the current user or by users with write access. */
  isTrusted: boolean;
  /** `repository` is undefined if the fork has been deleted. */
  head: { commit: string; branch: string; repository?: GitHubRepository };
  base: { branch: string; repository: GitHubRepository };
  mergeCommit?: string;
  checks: GitHubCheck[];
  /** Comments by users with write access, excluding resolved threads. */
  comments: GitHubComment[];
  /** The ids of all threads that still exist. */
  threads: string[];
  markers: { marker: string; thread?: string }[];
}

/** A transient GitHub failure that requires no user action. `retryAt` is the time at which the rate limit resets. */
export class GitHubUnavailableError extends ReinsError {
  readonly retryAt?: number;

  constructor(message: string, retryAt?: number) {
    super(message, 'conflict');
    this.retryAt = retryAt;
  }
}

export class GitHubAuthError extends ReinsError {
  constructor(message: string) {
    super(message, 'conflict');
  }
}
