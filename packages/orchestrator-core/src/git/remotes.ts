import type { PullRequestHead } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import { ReinsError } from '../common/errors.ts';
import { type Checkout, readGitConfig, tryRunGit } from './git.ts';
import { type Repository, resolveCommit } from './repository.ts';

/** For a git command that uses the network: the user's hooks and credential helpers apply, and prompts are disabled. */
export const NETWORK_GIT_OPTIONS = { asUser: true, timeoutMs: 600_000, env: { GIT_TERMINAL_PROMPT: '0' } };

/** The ref with the last commit of the run that Reins has pushed. */
export const getPushedRef = (repository: Repository) => `${repository.refPrefix}/pushed`;

export interface Remote {
  name: string;
  url: string;
  /** The lower-case `owner/name` at the end of `url`. */
  repository?: string;
}

export async function listRemotes(checkout: Checkout): Promise<Remote[]> {
  const config = await readGitConfig(checkout, '-z', '--get-regexp', '^remote\\..*\\.url$');
  const entries = config.split('\0').filter(Boolean);
  return entries.map((entry) => {
    const [key = '', url = ''] = entry.split('\n');
    const repository = /[:/]([^:/]+\/[^:/]+?)(?:\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
    return { name: key.slice('remote.'.length, -'.url'.length), url, repository };
  });
}

const runNetworkCommand = (checkout: Checkout, args: string[]) =>
  tryRunGit(checkout, args, { ...NETWORK_GIT_OPTIONS, expectedExitCodes: [1, 128] });

/** The only push that Reins makes. It is never forced. */
export async function pushCommit(checkout: Checkout, commit: string, { remote, branch }: PullRequestHead) {
  const refspec = `${commit}:refs/heads/${branch}`;
  const { ok, stderr } = await runNetworkCommand(checkout, ['push', '--quiet', '--', remote, refspec]);
  if (!ok) throw new ReinsError(`git could not push ${branch} to ${remote}:\n${stderr.trim()}`, 'conflict');
}

/** Fetches `branch` from `remote` into one of the run's refs, and resolves to its tip. */
export async function fetchBranch(repository: Repository, { remote, branch }: PullRequestHead): Promise<string> {
  const ref = `${repository.refPrefix}/fetched/${computeJsonDigest([remote, branch])}`;
  const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-maintenance'];
  const refspec = `+refs/heads/${branch}:${ref}`;
  const { ok, stderr } = await runNetworkCommand(repository, ['fetch', ...options, '--', remote, refspec]);
  const tip = ok && (await resolveCommit(repository, ref));
  if (!tip) throw new ReinsError(`git could not fetch ${branch} from ${remote}:\n${stderr.trim()}`, 'conflict');
  return tip;
}
