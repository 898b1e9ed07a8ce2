import { join } from 'node:path';
import { getOutcome, isMergedOnGitHub, type PullRequestHead, type RunState } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { createFinalCommit } from '../delivery/final-commit.ts';
import { requireNoSecrets } from '../delivery/secret-findings.ts';
import { findParentRun } from '../delivery/stack.ts';
import { listChangedEntries } from '../git/diff.ts';
import { readGitConfig, runGit } from '../git/git.ts';
import { getBranchTip, getCurrentBranch, setRefs } from '../git/refs.ts';
import type { Remote } from '../git/remotes.ts';
import { fetchBranch, getPushedRef, listRemotes, pushCommit } from '../git/remotes.ts';
import type { Repository } from '../git/repository.ts';
import {
  commitTree,
  getCommitTree,
  getIdentityEnv,
  hasExclusiveCommits,
  isAncestor,
  resolveCommit,
} from '../git/repository.ts';
import { buildChangeDescription } from '../history/description.ts';
import { detectRunEdits } from '../runs/edits.ts';
import { requireMergeable } from '../runs/ended-run.ts';
import type { MaskDependencies } from '../runs/redactors.ts';
import { loadRunMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { getRunWorkspace, requireRepository } from '../runs/workspace.ts';
import { getChangeBase, isBasedOn, listAllBases } from '../workspace/change-range.ts';
import { listSubmoduleUpdates } from '../workspace/merge/submodule-merge.ts';
import type { Workspace } from '../workspace/workspace.ts';

const createPushError = (reason: string) => new ReinsError(`Nothing was pushed: ${reason}`, 'conflict');

/** Pushes the run's branch and opens a pull request for it. If one exists, it only pushes. */
export async function openPullRequest(
  services: WorkspaceDependencies & MaskDependencies & Pick<Services, 'getGitHubClient' | 'transaction'>,
  id: string,
  options: { title?: string; body?: string; draft?: boolean; into?: string; reviewedTip?: string },
): Promise<string> {
  const { journal } = services;
  const run = await detectRunEdits(services, journal.getState(id));
  const { branch } = requireMergeable(run);
  const repository = await requireRepository(run);
  const workspace = getRunWorkspace(services, run);
  const tip = await createFinalCommit(workspace, run, options.reviewedTip);
  const remotes = await listRemotes(repository);
  const remote = await resolvePushRemote(repository, remotes);
  const { url: existingUrl, head = { remote: remote.name, branch } } = run.delivery.pullRequest ?? {};
  if (existingUrl) {
    const { state } = await services.getGitHubClient(repository.root).getPullRequest(existingUrl);
    if (state !== 'open') throw createPushError(`${existingUrl} has been ${state}.`);
    await pushWork(services, workspace, tip, head);
    return existingUrl;
  }

  // Query GitHub before pushing, because this fails if gh is missing or not logged in.
  const github = services.getGitHubClient(repository.root);
  const { name, defaultBranch } = await github.getRepository();
  const upstream = remotes.find((candidate) => candidate.repository === name.toLowerCase());
  const fork = upstream && upstream.repository !== remote.repository ? remote.repository?.split('/')[0] : undefined;
  const base = await chooseBaseBranch(services, repository, run, {
    tip,
    remote: (upstream ?? remote).name,
    into: options.into,
    defaultBranch,
  });
  await pushWork(services, workspace, tip, head);

  const description = buildChangeDescription(run, await loadRunMask(services, run));
  const { title = description.title, body = description.pullRequest, draft = false } = options;
  const url = await github.openPullRequest({ branch, fork, base, title, body, draft });
  publishCrashPoint('pull request created');
  journal.append(id, { type: 'pull-request.opened', path: '', url, head });
  return url;
}

async function resolvePushRemote(repository: Repository, remotes: Remote[]): Promise<Remote> {
  const remoteName = (await readGitConfig(repository, 'remote.pushDefault')) || 'origin';
  const remote = remotes.find(({ name }) => name === remoteName) ?? remotes[0];
  if (remote) return remote;
  throw new ReinsError(
    `${repository.root} has no remote to push to. Add one with: git remote add origin <address>`,
    'conflict',
  );
}

/** Returns the reason not to push `tip`, if an undo dropped commits that other users added to the pull request. */
export async function getLostCommitsReason(repository: Repository, run: RunState, tip: string) {
  const lastPushedCommit = await resolveCommit(repository, getPushedRef(repository));
  for (const { commit } of run.delivery.pullRequest?.takenIn ?? [])
    if (
      lastPushedCommit &&
      (await isAncestor(repository, commit, lastPushedCommit)) &&
      !(await isAncestor(repository, commit, tip))
    )
      return `commits that others pushed have been undone here, and a push would delete their work. To continue from the pull request's current commits, adopt it: reins pr --adopt ${run.delivery.pullRequest?.url}`;
  return undefined;
}

export async function pushWork(services: MaskDependencies, workspace: Workspace, tip: string, head: PullRequestHead) {
  const { journal } = services;
  const { repository, paths } = workspace;
  const run = journal.getState(paths.runId);
  const lostCommitsReason = await getLostCommitsReason(repository, run, tip);
  if (lostCommitsReason) throw createPushError(lostCommitsReason);
  const base = await getChangeBase(repository, run, tip);
  // An update may have brought in commits of the target that the user has not pushed.
  const pushedCommits = ['--remotes', `--glob=${repository.refPrefix}/fetched`, getPushedRef(repository)];
  if (await hasExclusiveCommits(repository, await listAllBases(repository, run, tip), pushedCommits))
    throw createPushError(
      `the branch also contains commits that the run's changes don't show. Push ${paths.target ?? 'those'} first.`,
    );
  await requireNoSecrets(services, run, repository, { base, tip }, 'push');
  const submoduleUpdates = await listSubmoduleUpdates(repository, await listChangedEntries(repository, base, tip));
  const unpushedSubmodule = submoduleUpdates.find(({ isUnpushed }) => isUnpushed);
  if (unpushedSubmodule) {
    throw createPushError(
      `no remote has commit ${unpushedSubmodule.toCommit.slice(0, 10)} of the submodule ${unpushedSubmodule.path}. In ${join(workspace.root, unpushedSubmodule.path)}, run: git push origin HEAD:refs/heads/${head.branch}`,
    );
  }
  const commit = await createFastForwardCommit(repository, tip);
  await pushCommit(repository, commit, head);
  publishCrashPoint('branch pushed');
  await setRefs(repository, { [getPushedRef(repository)]: commit });
  journal.append(paths.runId, { type: 'pull-request.pushed', path: '', commit });
}

/**
 * Returns a commit with the tree of `tip` that descends from the last pushed commit, even if pushed work was undone.
 */
async function createFastForwardCommit(repository: Repository, tip: string) {
  const lastPushedCommit = await resolveCommit(repository, getPushedRef(repository));
  if (!lastPushedCommit || (await isAncestor(repository, lastPushedCommit, tip))) return tip;
  const tree = await getCommitTree(repository, tip);
  if (tree === (await getCommitTree(repository, lastPushedCommit))) return lastPushedCommit;
  const message = 'Take back what was undone';
  // Use the date of `tip`, so that a retry after a crash creates the same commit.
  const date = await runGit(repository, ['show', '--no-patch', '--no-show-signature', '--format=%cI', tip]);
  const author = { ...(await getIdentityEnv(repository)), GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return commitTree(repository, tree, [lastPushedCommit, tip], message, author);
}

interface BaseBranchOptions {
  tip: string;
  remote: string;
  into?: string;
  defaultBranch?: string;
}

/**
 * Returns the pull request's base branch. Without `into`, it is the first of these that the remote has: the parent
 * run's branch, the run's target, and `defaultBranch`. Throws if the pull request would contain more than the run's
 * changes.
 */
async function chooseBaseBranch(
  { journal }: Pick<Services, 'journal'>,
  repository: Repository,
  run: RunState,
  { tip, remote, into, defaultBranch }: BaseBranchOptions,
) {
  const { target } = run.spec;
  const parent = findParentRun(journal, run);
  const unmergedParent = parent && !getOutcome(parent) ? parent : undefined;
  const parentBranch = unmergedParent?.delivery.pullRequest?.head?.branch;
  const base = await getChangeBase(repository, run, tip);
  const containsBase = async (commit?: string) => commit && isBasedOn(repository, run, tip, commit);

  for (const branch of into ? [into] : [parentBranch, target ?? (await getCurrentBranch(repository)), defaultBranch]) {
    if (!branch) continue;
    const trackingTip = await resolveCommit(repository, `refs/remotes/${remote}/${branch}`);
    if (await containsBase(trackingTip)) return branch;
    const fetchedTip = await fetchBranch(repository, { remote, branch }).catch(() => trackingTip);
    if (!fetchedTip) continue;
    // A run that starts from no commit has no base commit that the branch could lack.
    if ((await containsBase(fetchedTip)) || !(await resolveCommit(repository, base))) return branch;

    let advice = 'Bring the run up to date';
    if (unmergedParent) advice = `Open one for run ${unmergedParent.id}`;
    else if (parent && isMergedOnGitHub(parent)) advice = `Pull ${target} and update the run`;
    else if (await containsBase(target && (await getBranchTip(repository, target))))
      advice = into && into !== target ? `Merge ${target} into ${into}` : `Push ${target}`;
    throw createPushError(
      `a pull request into ${branch} would also contain commits that the run's changes don't show. ${advice} first.`,
    );
  }
  throw createPushError(
    `git could not fetch ${into ?? target ?? 'a base branch'} from ${remote}. Push that branch first.`,
  );
}
