import { joinParagraphs } from '@reins/shared-types';
import type { AuthoredNode, CommentNode, PullRequestPage, StatusCheckContext, ThreadNode } from './queries.ts';
import type { GitHubCheck, GitHubComment, GitHubRepository, PullRequest } from './types.ts';

/** Converts the pages of GitHub's GraphQL response to a `PullRequest`. */

const MARKER_PATTERN = /\n<!-- reins:([\w/.-]+) -->\s*$/;
export const appendMarker = (text: string, marker: string) => `${text}\n\n<!-- reins:${marker} -->`;
const parseMarker = ({ body }: CommentNode) => MARKER_PATTERN.exec(body)?.[1];

const CHECK_STATES: Record<string, GitHubCheck['state']> = {
  SUCCESS: 'passed',
  NEUTRAL: 'passed',
  SKIPPED: 'passed',
  FAILURE: 'failed',
  ERROR: 'failed',
  TIMED_OUT: 'failed',
  STARTUP_FAILURE: 'failed',
  PENDING: 'pending',
  EXPECTED: 'pending',
};
const toCheckState = (githubState: string | null) =>
  githubState ? (CHECK_STATES[githubState] ?? 'stalled') : 'pending';

export const getCheckContextsPage = ({ commits }: PullRequestPage) =>
  commits.nodes[0]?.commit.statusCheckRollup?.contexts;

/** Returns the latest run of each check. GitHub also lists superseded runs. */
function getLatestChecks(contexts: StatusCheckContext[]): GitHubCheck[] {
  const getStartTime = (context: StatusCheckContext) => ('name' in context && context.startedAt) || 'not yet';
  const checks = contexts
    .toSorted((a, b) => getStartTime(a).localeCompare(getStartTime(b)))
    .map((context): [string, GitHubCheck] => {
      if ('context' in context) {
        const { context: name, state, description, targetUrl } = context;
        return [name, { name, state: toCheckState(state), summary: joinParagraphs(description, targetUrl) }];
      }
      const { name, conclusion, title, summary, detailsUrl, databaseId, checkSuite } = context;
      const jobId = checkSuite.app?.slug === 'github-actions' ? (databaseId ?? undefined) : undefined;
      const check = {
        name,
        state: toCheckState(conclusion),
        summary: joinParagraphs(title, summary, detailsUrl),
        jobId,
      };
      return [JSON.stringify([name, checkSuite]), check];
    });
  return [...new Map(checks).values()];
}

const PULL_REQUEST_STATES = { OPEN: 'open', MERGED: 'merged', CLOSED: 'closed' } as const;
const REVIEW_DECISIONS: Record<string, PullRequest['review']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes requested',
};

export const getAuthorLogin = ({ author }: AuthoredNode) => author?.login ?? 'ghost';
const toComment = (node: CommentNode) => ({ id: node.id, author: getAuthorLogin(node), text: node.body });
/** Matches praise and bot commands, which do not justify a round. */
const NON_ACTIONABLE_PATTERN =
  /^(\/[\w-]+( \S+){0,3}|(lgtm|looks good( to me)?|thanks?( you)?|nice|great|\+1|[^\p{L}\p{N}?])*)$/iu;
const isActionable = ({ isMinimized, body }: CommentNode) =>
  !isMinimized && (body.length > 100 || !NON_ACTIONABLE_PATTERN.test(body.trim()));

function getThreadComments({ id, path, line, originalLine, comments }: ThreadNode) {
  const trustedComments = comments.nodes.filter(
    (comment) =>
      isActionable(comment) &&
      comment.pullRequestReview?.state !== 'PENDING' &&
      (comment.viewerDidAuthor ||
        (comment.author?.__typename === 'User' && comment.pullRequestReview?.authorCanPushToRepository)),
  );
  return trustedComments.flatMap((comment, index): GitHubComment[] => {
    const thread = {
      id,
      path,
      line: line ?? originalLine ?? undefined,
      lines: comment.diffHunk,
      earlier: trustedComments.slice(0, index).map(toComment),
      isAnswered: trustedComments.slice(index).some(parseMarker),
    };
    return parseMarker(comment) ? [] : [{ ...toComment(comment), thread }];
  });
}

export async function parsePullRequest(
  pages: [PullRequestPage, ...PullRequestPage[]],
  repository: GitHubRepository,
  hasWriteAccess: (node: AuthoredNode) => Promise<boolean>,
): Promise<PullRequest> {
  const [firstPage] = pages;
  const threads = pages.flatMap(({ reviewThreads }) => reviewThreads.nodes);
  const topLevelComments = pages.flatMap(({ comments }) => comments.nodes);
  const reviews = pages
    .flatMap((page) => page.reviews.nodes)
    .filter((review) => isActionable(review) && ['COMMENTED', 'CHANGES_REQUESTED'].includes(review.state))
    .filter(
      (review) => review.viewerDidAuthor || (review.author?.__typename === 'User' && review.authorCanPushToRepository),
    );
  const comments = [
    ...reviews.map((review) => ({ ...toComment(review), requestsChanges: review.state === 'CHANGES_REQUESTED' })),
    ...threads.filter(({ isResolved }) => !isResolved).flatMap(getThreadComments),
  ];
  for (const comment of topLevelComments)
    if (isActionable(comment) && !parseMarker(comment) && (await hasWriteAccess(comment)))
      comments.push(toComment(comment));

  const collectMarkers = (nodes: CommentNode[], thread?: string) =>
    nodes
      .flatMap((comment) => (comment.viewerDidAuthor && parseMarker(comment)) || [])
      .map((marker) => ({ marker, thread }));
  // Immediately after a push, or if one occurs between two pages, the checks may belong to a different commit.
  const checksMatchHead = pages.every(({ commits }) => commits.nodes[0]?.commit.oid === firstPage.headRefOid);
  const isAuthorsFork = firstPage.headRepository?.name.split('/')[0] === getAuthorLogin(firstPage);
  return {
    id: firstPage.id,
    url: firstPage.url,
    title: firstPage.title,
    body: firstPage.body,
    author: getAuthorLogin(firstPage),
    isTrusted: !firstPage.isCrossRepository || (isAuthorsFork && (await hasWriteAccess(firstPage))),
    state: PULL_REQUEST_STATES[firstPage.state],
    draft: firstPage.isDraft,
    conflicts: firstPage.mergeable === 'CONFLICTING',
    review: REVIEW_DECISIONS[firstPage.reviewDecision ?? ''],
    head: {
      commit: firstPage.headRefOid,
      branch: firstPage.headRefName,
      repository: firstPage.headRepository ?? undefined,
    },
    base: { branch: firstPage.baseRefName, repository },
    mergeCommit: firstPage.mergeCommit?.oid,
    checks: checksMatchHead ? getLatestChecks(pages.flatMap((page) => getCheckContextsPage(page)?.nodes ?? [])) : [],
    comments,
    threads: threads.map(({ id }) => id),
    markers: [
      ...collectMarkers(topLevelComments),
      ...threads.flatMap(({ id, comments }) => collectMarkers(comments.nodes, id)),
    ],
  };
}
