import { stripVTControlCharacters } from 'node:util';
import { issueSchema } from '@reins/shared-types';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Clock } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import { createGhRunner } from './gh.ts';
import { appendMarker, getAuthorLogin, getCheckContextsPage, parsePullRequest } from './parse-pull-request.ts';
import type { AuthoredNode, PullRequestPage } from './queries.ts';
import {
  ADD_COMMENT_MUTATION,
  LABELLED_ISSUES_QUERY,
  labelledIssuesSchema,
  PULL_REQUEST_QUERY,
  pullRequestResponseSchema,
  THREAD_REPLY_MUTATION,
} from './queries.ts';
import { GitHubAuthError, type GitHubClient, GitHubUnavailableError } from './types.ts';

const MAX_ISSUES = 100;
const MAX_PAGES = 50;
const MAX_LOG_LENGTH = 12_000;
const PERMISSION_CACHE_TTL_MS = 600_000;

const repositoryViewSchema = z.object({ url: z.string(), defaultBranchRef: z.object({ name: z.string() }).nullish() });
const openPullRequestsSchema = z.array(
  z.object({ url: z.string(), headRepositoryOwner: z.object({ login: z.string() }), isCrossRepository: z.boolean() }),
);
const permissionSchema = z.object({ permission: z.string() });

/** Parses the URL of a repository or a pull request. */
function parseRepositoryRef(url: string) {
  const { host, pathname } = new URL(url);
  const [, owner = '', name = '', kind, number] = pathname.split('/');
  return { host, owner, name, number: kind === 'pull' ? Number(number) : undefined };
}
type RepositoryRef = ReturnType<typeof parseRepositoryRef>;

/** Returns the step of a job's `log` that has the last error, up to that error and without per-line timestamps. */
function extractLogTail(log: string): string {
  const lines = stripVTControlCharacters(log)
    .replace(/^\uFEFF?\d{4}-\S+Z /gm, '')
    .split(/\r?\n/);
  const endIndex = lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || lines.length;
  const startIndex = lines.slice(0, endIndex).findLastIndex((line) => line.startsWith('##[group]Run '));
  return lines.slice(Math.max(0, startIndex), endIndex).join('\n').slice(-MAX_LOG_LENGTH).toWellFormed().trim();
}

export function createGitHubClientFactory(env: NodeJS.ProcessEnv, clock: Clock): (project: string) => GitHubClient {
  const createGh = createGhRunner(env, clock);
  const writeAccessCache = new LRUCache<string, boolean>({ max: 1000, ttl: PERMISSION_CACHE_TTL_MS });
  const logCache = new LRUCache<string, string>({ max: 100 });

  return (project) => {
    const gh = createGh(project);
    const queryGraphql = async ({ host }: RepositoryRef, query: string, variables: object): Promise<unknown> =>
      JSON.parse((await gh.callApi(host, 'graphql', { body: { query, variables } })).body).data;
    const queryJson = async (args: string[], fields: string): Promise<unknown> =>
      JSON.parse(await gh.runCommand([...args, '--json', fields]));
    const viewRepository = async () =>
      repositoryViewSchema.parse(await queryJson(['repo', 'view'], 'url,defaultBranchRef'));

    /**
     * Returns whether `author` has write access. GitHub exposes permissions only to users with write access, so for
     * other users only the repository owner is trusted.
     */
    async function hasWriteAccess(
      { host, owner, name }: RepositoryRef,
      { author, viewerDidAuthor, authorAssociation }: AuthoredNode,
    ) {
      if (viewerDidAuthor || authorAssociation === 'OWNER') return true;
      if (author?.__typename !== 'User') return false;
      const path = `repos/${owner}/${name}/collaborators/${encodeURIComponent(author.login)}/permission`;
      const cachedAccess = writeAccessCache.get(host + path);
      if (cachedAccess !== undefined) return cachedAccess;
      const { status, body } = await gh.callApi(host, path, { expectedStatuses: [403, 404] });
      const canWrite =
        status === 200 && ['admin', 'write'].includes(permissionSchema.parse(JSON.parse(body)).permission);
      writeAccessCache.set(host + path, canWrite);
      return canWrite;
    }

    return {
      async getRepository() {
        const { url, defaultBranchRef } = await viewRepository();
        const { owner, name } = parseRepositoryRef(url);
        return { name: `${owner}/${name}`, defaultBranch: defaultBranchRef?.name };
      },

      async listIssues(issueNumber) {
        const subcommandArgs = issueNumber ? ['view', String(issueNumber)] : ['list', '--limit', String(MAX_ISSUES)];
        const response = await queryJson(['issue', ...subcommandArgs], issueSchema.keyof().options.join());
        return issueSchema.array().parse([response].flat());
      },

      async listLabelledIssues(label, filter) {
        const repositoryRef = parseRepositoryRef((await viewRepository()).url);
        const { owner, name } = repositoryRef;
        const issues = [];
        let cursor: string | null = null;
        for (let page = 0; page < MAX_PAGES; page++) {
          const variables = { owner, name, label, after: cursor };
          const response = await queryGraphql(repositoryRef, LABELLED_ISSUES_QUERY, variables);
          const { nodes, pageInfo } = labelledIssuesSchema.parse(response).repository.issues;
          for (const issue of nodes.filter(({ url }) => filter(url)))
            issues.push({
              ...issueSchema.parse(issue),
              author: getAuthorLogin(issue),
              isTrusted: await hasWriteAccess(repositoryRef, issue),
            });
          if (!pageInfo.hasNextPage) break;
          cursor = pageInfo.endCursor;
        }
        return issues;
      },

      async openPullRequest({ branch, fork, base, title, body, draft }) {
        const fields = 'url,headRepositoryOwner,isCrossRepository';
        // Any fork may have a branch with the same name.
        const existingPullRequest = openPullRequestsSchema
          .parse(await queryJson(['pr', 'list', `--head=${branch}`], fields))
          .find(({ isCrossRepository, headRepositoryOwner: { login } }) =>
            fork ? login.toLowerCase() === fork.toLowerCase() : !isCrossRepository,
          );
        if (existingPullRequest) return existingPullRequest.url;
        const extraArgs = [`--head=${fork ? `${fork}:` : ''}${branch}`, ...(base ? [`--base=${base}`] : [])];
        const stdout = await gh.runCommand(
          ['pr', 'create', ...extraArgs, `--title=${title}`, `--draft=${draft}`, '--body-file=-'],
          body,
        );
        return stdout.trim().split('\n').at(-1) ?? '';
      },

      async getPullRequest(numberOrUrl) {
        const [, parsedNumber] = /^#?(\d{1,9})$/.exec(numberOrUrl.trim()) ?? [];
        const url = parsedNumber ? `${(await viewRepository()).url}/pull/${parsedNumber}` : numberOrUrl.trim();
        const repositoryRef = URL.canParse(url) ? parseRepositoryRef(url) : undefined;
        if (!repositoryRef?.number)
          throw new ReinsError(`"${numberOrUrl}" is neither the number nor the URL of a pull request.`);
        const { owner, name, number } = repositoryRef;
        const fetchPage = async (cursors: object) =>
          pullRequestResponseSchema.parse(
            await queryGraphql(repositoryRef, PULL_REQUEST_QUERY, { owner, name, number, ...cursors }),
          ).repository;

        const { pullRequest: firstPage, ...repository } = await fetchPage({});
        const pages: [PullRequestPage, ...PullRequestPage[]] = [firstPage];
        const cursors: Record<string, string> = {};
        for (let page = firstPage; ;) {
          const connections = {
            checks: getCheckContextsPage(page),
            threads: page.reviewThreads,
            reviews: page.reviews,
            comments: page.comments,
          };
          if (!Object.values(connections).some((connection) => connection?.pageInfo.hasNextPage)) break;
          if (pages.length > MAX_PAGES)
            throw new ReinsError(`${url} has more comments and checks than Reins can follow.`, 'conflict');
          for (const [key, connection] of Object.entries(connections))
            if (connection?.pageInfo.endCursor) cursors[key] = connection.pageInfo.endCursor;
          page = (await fetchPage(cursors)).pullRequest;
          pages.push(page);
        }
        return parsePullRequest(pages, repository, (node) => hasWriteAccess(repositoryRef, node));
      },

      async getCheckLog({ url }, { jobId, summary }) {
        const { host, owner, name } = parseRepositoryRef(url);
        const path = `repos/${owner}/${name}/actions/jobs/${jobId}/logs`;
        if (jobId && !logCache.has(host + path)) {
          // Recent `gh` versions require this option for a log with ANSI colours, and older versions reject it.
          const fetchLog = (...extraArgs: string[]) =>
            gh.callApi(host, path, { extraArgs }).catch((error: unknown) => {
              if (error instanceof GitHubUnavailableError || error instanceof GitHubAuthError) throw error;
            });
          const response = (await fetchLog('--allow-escape-sequences')) ?? (await fetchLog());
          logCache.set(host + path, extractLogTail(response?.body ?? ''));
        }
        return logCache.get(host + path) || summary.slice(0, MAX_LOG_LENGTH);
      },

      async postReply({ id, url }, { thread, text, marker }) {
        await queryGraphql(parseRepositoryRef(url), thread ? THREAD_REPLY_MUTATION : ADD_COMMENT_MUTATION, {
          id: thread ?? id,
          body: appendMarker(text, marker),
        });
      },
    };
  };
}
