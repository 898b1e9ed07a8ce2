import type { RunState } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { commitUserEdits } from '../delivery/final-commit.ts';
import { setRefs } from '../git/refs.ts';
import { getPushedRef } from '../git/remotes.ts';
import { isAncestor, resolveCommit } from '../git/repository.ts';
import type { PullRequest } from '../github/types.ts';
import { detectRunEdits } from '../runs/edits.ts';
import { tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { findRunRepository, getRunWorkspace } from '../runs/workspace.ts';
import { getPreservedRefPrefix } from '../workspace/workspace-paths.ts';
import type { PollResult } from './status.ts';
import { getPullRequestStatus } from './status.ts';

/**
 * Records the run as merged or discarded after its pull request was merged or closed. Commits that exist only in the
 * run are preserved under a permanent ref.
 */
export async function recordPullRequestOutcome(
  services: TeardownDependencies & Pick<Services, 'transaction'>,
  initialRun: RunState,
  pullRequest: PullRequest,
): Promise<PollResult> {
  const { journal, transcript } = services;
  const run = await detectRunEdits(services, initialRun);
  const { id } = run;
  const workspace = getRunWorkspace(services, run);
  const { repository } = workspace;
  const tip = await commitUserEdits(workspace, run);
  const lastPushedCommit = await resolveCommit(repository, getPushedRef(repository));
  const isMerged = pullRequest.state === 'merged';
  const mergedHead = (await resolveCommit(repository, pullRequest.head.commit)) ?? lastPushedCommit;
  const preservedRef =
    isMerged && mergedHead && (await isAncestor(repository, tip, mergedHead)) && mergedHead === pullRequest.head.commit
      ? undefined
      : `${getPreservedRefPrefix(id)}/pull-request`;
  if (preservedRef) await setRefs(repository, { [preservedRef]: tip });

  const status = getPullRequestStatus(run, pullRequest);
  const preservationNote =
    preservedRef &&
    (isMerged
      ? `Not all of the run's work may be in it. The run's last commit is kept in ${preservedRef}.`
      : `Its work is kept in ${preservedRef}.`);
  services.transaction(() => {
    journal.append(id, { type: 'pull-request.seen', path: '', status });
    const outcome = isMerged
      ? ({ outcome: 'merged', commit: pullRequest.mergeCommit, into: pullRequest.base.branch } as const)
      : ({ outcome: 'discarded' } as const);
    journal.append(id, { type: 'run.settled', path: '', ...outcome });
    const text = [`The pull request was ${pullRequest.state} on GitHub.`, preservationNote].filter(Boolean).join(' ');
    transcript.append(id, '', { kind: 'note', tone: preservedRef && isMerged ? 'warning' : 'info', text });
  });
  publishCrashPoint('closed on GitHub');
  return cleanUpAfterPullRequest(services, journal.getState(id));
}

/**
 * Removes the worktree and branch of a run whose pull request was merged or closed. A local merge or discard does its
 * own cleanup.
 */
export async function cleanUpAfterPullRequest(services: TeardownDependencies, run: RunState): Promise<PollResult> {
  const status = run.delivery.pullRequest?.status;
  const isClosedOnGitHub = status && status.state !== 'open';
  const workspace = isClosedOnGitHub && (await findRunRepository(run)) ? getRunWorkspace(services, run) : undefined;
  const workCommit = workspace && (await resolveCommit(workspace.repository, `${workspace.repository.refPrefix}/work`));
  const removalFailure =
    workCommit &&
    (await tearDownAndRemoveWorktree(services, workspace, { retainedCommit: workCommit, shouldDeleteBranch: true }));
  if (removalFailure) workspace.paths.warn(removalFailure);
  return { shouldStopFollowing: true };
}
