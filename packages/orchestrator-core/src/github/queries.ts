import { issueSchema } from '@reins/shared-types';
import { z } from 'zod';

/** GitHub GraphQL queries and their response schemas. */

const PAGE_INFO_FIELDS = 'pageInfo { hasNextPage endCursor }';
const COMMENT_FIELDS = 'id body viewerDidAuthor isMinimized authorAssociation author { login __typename }';
const REPOSITORY_FIELDS = 'name: nameWithOwner url sshUrl';

const createPageSchema = <Node extends z.ZodType>(nodeSchema: Node) =>
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(nodeSchema),
  });

const authoredNodeSchema = z.object({
  viewerDidAuthor: z.boolean(),
  authorAssociation: z.string(),
  /** Null for an account that has been deleted. */
  author: z.object({ login: z.string(), __typename: z.string() }).nullable(),
});
export type AuthoredNode = z.infer<typeof authoredNodeSchema>;

const commentNodeSchema = authoredNodeSchema.extend({ id: z.string(), body: z.string(), isMinimized: z.boolean() });
export type CommentNode = z.infer<typeof commentNodeSchema>;

const repositorySchema = z.object({ name: z.string(), url: z.string(), sshUrl: z.string() });

export const LABELLED_ISSUES_QUERY = `query Labelled($owner: String!, $name: String!, $label: String!, $after: String) {
  repository(owner: $owner, name: $name) {
    issues(labels: [$label], states: OPEN, first: 100, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
      ${PAGE_INFO_FIELDS} nodes { number title body url viewerDidAuthor authorAssociation author { login __typename } }
    }
  }
}`;
export const labelledIssuesSchema = z.object({
  repository: z.object({ issues: createPageSchema(authoredNodeSchema.extend(issueSchema.shape)) }),
});

/**
 * Fetches the pull request and one page of each of its connections. An exhausted connection returns no nodes after its
 * last cursor.
 */
export const PULL_REQUEST_QUERY = `query Followed($owner: String!, $name: String!, $number: Int!, $checks: String, $threads: String, $reviews: String, $comments: String) {
  repository(owner: $owner, name: $name) {
    ${REPOSITORY_FIELDS}
    pullRequest(number: $number) {
      id url title body state isDraft mergeable reviewDecision isCrossRepository baseRefName headRefName headRefOid
      viewerDidAuthor authorAssociation author { login __typename }
      mergeCommit { oid }
      headRepository { ${REPOSITORY_FIELDS} }
      commits(last: 1) { nodes { commit { oid statusCheckRollup { contexts(first: 100, after: $checks) { ${PAGE_INFO_FIELDS} nodes {
        ... on CheckRun {
          name conclusion title summary databaseId detailsUrl startedAt
          checkSuite { app { slug } workflowRun { event workflow { name } } }
        }
        ... on StatusContext { context state description targetUrl }
      } } } } } }
      reviewThreads(first: 30, after: $threads) { ${PAGE_INFO_FIELDS} nodes {
        id isResolved path line originalLine
        comments(last: 50) { nodes { ${COMMENT_FIELDS} diffHunk pullRequestReview { state authorCanPushToRepository } } }
      } }
      reviews(first: 100, after: $reviews) { ${PAGE_INFO_FIELDS} nodes { ${COMMENT_FIELDS} state authorCanPushToRepository } }
      comments(first: 100, after: $comments) { ${PAGE_INFO_FIELDS} nodes { ${COMMENT_FIELDS} } }
    }
  }
}`;

const nullableString = z.string().nullable();
const reviewNodeSchema = z.object({ state: z.string(), authorCanPushToRepository: z.boolean() });

const checkContextSchema = z.union([
  z.object({ context: z.string(), state: z.string(), description: nullableString, targetUrl: nullableString }),
  z.object({
    name: z.string(),
    conclusion: nullableString,
    title: nullableString,
    summary: nullableString,
    databaseId: z.number().nullable(),
    detailsUrl: nullableString,
    startedAt: nullableString,
    checkSuite: z.object({
      app: z.object({ slug: z.string() }).nullable(),
      workflowRun: z.object({ event: z.string(), workflow: z.object({ name: z.string() }) }).nullable(),
    }),
  }),
]);
export type StatusCheckContext = z.infer<typeof checkContextSchema>;

const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  path: z.string(),
  line: z.int().nullable(),
  originalLine: z.int().nullable(),
  comments: z.object({
    nodes: z.array(commentNodeSchema.extend({ diffHunk: z.string(), pullRequestReview: reviewNodeSchema.nullable() })),
  }),
});
export type ThreadNode = z.infer<typeof threadSchema>;

const pullRequestPageSchema = authoredNodeSchema.extend({
  id: z.string(),
  url: z.string(),
  title: z.string(),
  body: z.string(),
  state: z.enum(['OPEN', 'MERGED', 'CLOSED']),
  isDraft: z.boolean(),
  mergeable: z.string(),
  reviewDecision: nullableString,
  isCrossRepository: z.boolean(),
  baseRefName: z.string(),
  headRefName: z.string(),
  headRefOid: z.string(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
  headRepository: repositorySchema.nullable(),
  commits: z.object({
    nodes: z.array(
      z.object({
        commit: z.object({
          oid: z.string(),
          statusCheckRollup: z.object({ contexts: createPageSchema(checkContextSchema) }).nullable(),
        }),
      }),
    ),
  }),
  reviewThreads: createPageSchema(threadSchema),
  reviews: createPageSchema(commentNodeSchema.extend(reviewNodeSchema.shape)),
  comments: createPageSchema(commentNodeSchema),
});
export type PullRequestPage = z.infer<typeof pullRequestPageSchema>;
export const pullRequestResponseSchema = z.object({
  repository: repositorySchema.extend({ pullRequest: pullRequestPageSchema }),
});

export const THREAD_REPLY_MUTATION = `mutation Reply($id: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { id } }
}`;
export const ADD_COMMENT_MUTATION = `mutation Comment($id: ID!, $body: String!) {
  addComment(input: { subjectId: $id, body: $body }) { clientMutationId }
}`;
