import type { RunState } from '@reins/shared-types';
import { getOutcome, getUncheckedReason, isFinalStatus, parseDuration, summarizeRun } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import { detectRunEdits } from '../runs/edits.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { MaskDependencies } from '../runs/redactors.ts';
import { loadRunMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { getCheckoutRoot, requireRepository } from '../runs/workspace.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { cleanUpAfterPullRequest, recordPullRequestOutcome } from './end.ts';
import { openPullRequest } from './open.ts';
import type { PollResult } from './status.ts';
import { getPullRequestStatus, listSeriousFlags, PULL_REQUEST_CALLER, toFailedPollResult } from './status.ts';
import { advancePullRequest } from './step.ts';

/** Polls a followed pull request once and performs the next required step. */

/**
 * Returns the delay until the next poll: a tenth of the time since the last change, clamped to between 1 and 10 times
 * the `pullRequestPoll` setting.
 */
function getPollIntervalMs({ settings, clock }: Pick<Services, 'clock' | 'settings'>, { delivery }: RunState): number {
  const minIntervalMs = parseDuration(settings.read().pullRequestPoll);
  return Math.round(
    Math.min(Math.max((clock.now() - (delivery.pullRequest?.changedAt ?? 0)) / 10, minIntervalMs), 10 * minIntervalMs),
  );
}

export async function pollPullRequest(services: HostServices, id: string) {
  const { journal, dispatch, owners, clock } = services;
  const run = journal.getState(id);
  if (isFinalStatus(run.status) && owners.isOwned(id)) return;
  if (!dispatch.claimPoll(id, clock.now() + getPollIntervalMs(services, run))) return;
  const result = await executePoll(services, run).catch((error: unknown) => toFailedPollResult(services, run, error));
  if (result?.shouldPollAgain) dispatch.requestPoll(id);
  if (result && !services.shutdownSignal.aborted && journal.has(id))
    recordPollResult(services, run, redactDeep(result, await loadRunMask(services, run)));
}

async function executePoll(
  services: TeardownDependencies &
    Pick<HostServices, 'dispatch' | 'getGitHubClient' | 'owner' | 'owners' | 'results' | 'transaction'>,
  run: RunState,
): Promise<PollResult | undefined> {
  const { id } = run;
  const { url, mode } = run.delivery.pullRequest ?? {};
  /**
   * Runs `operation` as the run's owner. If the run has another owner or has changed, schedules another poll instead.
   */
  const runIfUnchanged = async (operation: () => Promise<PollResult | undefined>) =>
    services.owners.isOwned(id) || services.journal.getState(id).seq !== run.seq
      ? void services.dispatch.requestPoll(id)
      : services.owner.withExclusiveOwnership(id, operation);

  if (getOutcome(run)) return runIfUnchanged(() => cleanUpAfterPullRequest(services, run));
  if (!url) return isFinalStatus(run.status) ? runIfUnchanged(() => openRunPullRequest(services, run)) : undefined;
  if (mode === 'open') return { isDone: true };
  await requireRepository(run);
  const pullRequest = await services.getGitHubClient(getCheckoutRoot(run.spec)).getPullRequest(url);
  if (pullRequest.state !== 'open' && !isFinalStatus(run.status)) {
    // Stop the run. Its end triggers the next poll, which records it as merged or discarded.
    services.owner.applyChange(id, () => {
      const { status, attachedSession } = services.journal.getState(id);
      if (!isFinalStatus(status) && !attachedSession)
        services.journal.append(id, { type: 'stop.requested', path: '', by: PULL_REQUEST_CALLER });
    });
  }
  if (!isFinalStatus(run.status) || run.attachedSession) return { status: getPullRequestStatus(run, pullRequest) };
  return runIfUnchanged(() =>
    pullRequest.state === 'open'
      ? advancePullRequest(services, run, pullRequest)
      : recordPullRequestOutcome(services, run, pullRequest),
  );
}

async function openRunPullRequest(
  services: WorkspaceDependencies & MaskDependencies & Pick<Services, 'getGitHubClient' | 'transaction'>,
  initialRun: RunState,
): Promise<PollResult> {
  const run = await detectRunEdits(services, initialRun);
  const { size, failing } = summarizeRun(run);
  if (size?.files === 0 || run.status !== 'succeeded') return { shouldStopFollowing: run.status === 'succeeded' };
  if (failing || run.change.edited) return { blockedReason: `No pull request was opened. ${getUncheckedReason(run)}` };
  await openPullRequest(services, run.id, { draft: listSeriousFlags(run).length > 0 });
  return { isDone: run.delivery.pullRequest?.mode === 'open' };
}

/**
 * Returns `previousText` if its first line equals that of `text`. Hook output and network errors differ on each retry,
 * which must not count as a change.
 */
const deduplicateMessage = (text?: string, previousText?: string) =>
  text?.split('\n', 1)[0] === previousText?.split('\n', 1)[0] ? previousText : text;

function recordPollResult(
  services: Pick<HostServices, 'journal' | 'notify' | 'transaction'>,
  previousRun: RunState,
  result: PollResult,
) {
  const { journal } = services;
  const { id } = previousRun;
  services.transaction(() => {
    const run = journal.getState(id);
    const { pullRequest } = run.delivery;
    // The user changed the follow mode during the poll, which triggers a new poll.
    if (!pullRequest?.mode || pullRequest.mode !== previousRun.delivery.pullRequest?.mode) return;
    const blockedReason = deduplicateMessage(result.blockedReason, pullRequest.needs);
    const currentState = {
      status: result.status ?? pullRequest.status,
      needs: blockedReason,
      delay: deduplicateMessage(result.delayReason, pullRequest.delay),
    };
    if (
      computeJsonDigest(currentState) !==
      computeJsonDigest({ status: pullRequest.status, needs: pullRequest.needs, delay: pullRequest.delay })
    )
      journal.append(id, { type: 'pull-request.seen', path: '', ...currentState });
    if (blockedReason && blockedReason !== pullRequest.needs)
      services.notify({ title: `Pull request needs you: ${run.spec.title}`, body: blockedReason }, [summarizeRun(run)]);
    const isDone = pullRequest.mode !== 'follow' && (result.isDone || (blockedReason && pullRequest.mode === 'once'));
    if (result.shouldStopFollowing || (isDone && !getOutcome(run)))
      journal.append(id, { type: 'pull-request.followed', path: '', by: PULL_REQUEST_CALLER });
  });
}
