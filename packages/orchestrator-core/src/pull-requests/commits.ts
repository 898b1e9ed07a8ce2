import type { PullRequestHead } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { fetchBranch, listRemotes } from '../git/remotes.ts';
import type { Repository } from '../git/repository.ts';
import { getMergeBase, isAncestor } from '../git/repository.ts';
import type { GitHubRepository, PullRequest } from '../github/types.ts';

/** Git operations on the commits of a pull request. */

/** Returns the project's remote for a GitHub repository, or else its URL in the protocol that the other remotes use. */
async function resolveRemote(repository: Repository, { name, url, sshUrl }: GitHubRepository): Promise<string> {
  const remotes = await listRemotes(repository);
  const matchingRemote = remotes.find((remote) => remote.repository === name.toLowerCase());
  return matchingRemote?.name ?? (remotes.some((remote) => remote.url.startsWith('http')) ? `${url}.git` : sshUrl);
}

export async function resolvePullRequestHead(repository: Repository, { head }: PullRequest): Promise<PullRequestHead> {
  if (!head.repository)
    throw new ReinsError("The fork that has this pull request's branch has been deleted.", 'conflict');
  return { remote: await resolveRemote(repository, head.repository), branch: head.branch };
}

export const fetchPullRequestBase = async (repository: Repository, { base }: PullRequest) =>
  fetchBranch(repository, { remote: await resolveRemote(repository, base.repository), branch: base.branch });

/** Returns the run's base commit after it merges `head`, into which the base branch may have been merged. */
export async function resolveBaseForHead(
  repository: Repository,
  pullRequest: PullRequest,
  head: string,
  base: string,
): Promise<string> {
  const commonAncestor = await getMergeBase(repository, await fetchPullRequestBase(repository, pullRequest), head);
  return commonAncestor && (await isAncestor(repository, base, commonAncestor)) ? commonAncestor : base;
}
