import type {
  NewEvent,
  PullRequestHead,
  PullRequestRound,
  PullRequestStatus,
  RunFlag,
  RunState,
} from '@reins/shared-types';
import {
  formatBudget,
  formatTruncatedList,
  getBudgetSpentUsd,
  getUncheckedReason,
  isUncheckedPlan,
  MAX_PULL_REQUEST_ROUNDS,
  pluralize,
} from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { decideUpdate } from '../delivery/update.ts';
import { pinObjects, setRefs } from '../git/refs.ts';
import { fetchBranch, getPushedRef } from '../git/remotes.ts';
import type { Repository } from '../git/repository.ts';
import { getCommitTree, isAncestor, resolveCommit } from '../git/repository.ts';
import type { PullRequest } from '../github/types.ts';
import { readWorkState } from '../runs/changes.ts';
import { decideFollowUp } from '../runs/control/append-phase.ts';
import { recordCommandEvents } from '../runs/control/command-transcript.ts';
import { detectRunEdits } from '../runs/edits.ts';
import type { MaskDependencies } from '../runs/redactors.ts';
import { loadRunMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { getCheckoutRoot, getRunWorkspace } from '../runs/workspace.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { fetchPullRequestBase, resolveBaseForHead, resolvePullRequestHead } from './commits.ts';
import { buildRoundFeedback, fetchCheckFailures } from './feedback.ts';
import { getLostCommitsReason, pushWork } from './open.ts';
import { postRoundReplies } from './reply.ts';
import type { PollResult } from './status.ts';
import {
  filterChecksByState,
  getPullRequestStatus,
  listSeriousFlags,
  listUnhandledComments,
  PULL_REQUEST_CALLER,
  toFailedPollResult,
  toPostPushStatus,
} from './status.ts';

/**
 * Performs the next step for an open pull request, with exclusive ownership of its run. Each step can be repeated after
 * a crash.
 */

/** How long a failed check waits for pending checks, so that one round can address all failures. */
const PENDING_CHECKS_TIMEOUT_MS = 1_800_000;

export async function advancePullRequest(
  services: WorkspaceDependencies &
    MaskDependencies &
    Pick<Services, 'clock' | 'dispatch' | 'getGitHubClient' | 'results' | 'transaction'>,
  initialRun: RunState,
  pullRequest: PullRequest,
): Promise<PollResult> {
  const run = await detectRunEdits(services, initialRun);
  const status = getPullRequestStatus(run, pullRequest);
  try {
    return { status, ...(await executeStep(services, run, pullRequest, status)) };
  } catch (error) {
    return { status, ...toFailedPollResult(services, run, error) };
  }
}

async function executeStep(
  services: WorkspaceDependencies &
    MaskDependencies &
    Pick<Services, 'clock' | 'getGitHubClient' | 'results' | 'transaction'>,
  run: RunState,
  pullRequest: PullRequest,
  status: PullRequestStatus,
): Promise<PollResult> {
  const workspace = getRunWorkspace(services, run);
  const { repository } = workspace;
  const head = run.delivery.pullRequest?.head ?? (await resolvePullRequestHead(repository, pullRequest));
  const lastPushedCommit = await resolveCommit(repository, getPushedRef(repository));
  const { tip } = await readWorkState(workspace);
  const remoteTip =
    pullRequest.head.commit === lastPushedCommit && lastPushedCommit === tip
      ? lastPushedCommit
      : await fetchBranch(repository, head);
  if (lastPushedCommit && !(await isAncestor(repository, lastPushedCommit, remoteTip)))
    return {
      blockedReason: `Another user has rewritten ${head.branch}, and Reins never forces a push. To continue from the new history, adopt it: reins pr --adopt ${pullRequest.url}`,
    };
  const notReadyReason = getNotReadyReason(run);

  if (!(await isAncestor(repository, remoteTip, tip))) {
    const lostCommitsReason = await getLostCommitsReason(repository, run, tip);
    if (lostCommitsReason) return { blockedReason: `Nothing was pushed: ${lostCommitsReason}` };
    const isUndone =
      lastPushedCommit &&
      !(await isAncestor(repository, lastPushedCommit, tip)) &&
      (await getCommitTree(repository, lastPushedCommit)) !== (await getCommitTree(repository, tip));
    if (isUndone)
      return {
        blockedReason:
          'Work that is in the pull request has been undone here. Push to revert it in the pull request too.',
      };
    const side = remoteTip === lastPushedCommit ? 'history' : 'head';
    const isRoundLimitReached = side === 'head' && !hasRoundsLeft(run) && !run.delivery.pullRequest?.open;
    const reason = isRoundLimitReached ? `Reins has used all ${MAX_PULL_REQUEST_ROUNDS} rounds.` : notReadyReason;
    if (reason) return { blockedReason: `The pull request's new commits were not merged. ${reason}` };
    const base = await resolveBaseForHead(repository, pullRequest, remoteTip, run.spec.base);
    await pinObjects(repository, remoteTip, base);
    await recordPhaseEvents(services, run, decideUpdate(run, { theirs: remoteTip, fetched: { side, base } }));
    return {};
  }
  if (remoteTip !== lastPushedCommit) await setRefs(repository, { [getPushedRef(repository)]: remoteTip });

  const flags = listSeriousFlags(run).filter(({ message }) => !run.delivery.pullRequest?.pushedFlags.includes(message));
  if (tip !== remoteTip) {
    const reason = notReadyReason ?? getUnpushableReason(run, flags);
    if (reason) return { blockedReason: `Nothing was pushed. ${reason}` };
    if (!(await tryPush(services, workspace, { tip, remoteTip, head }))) return { shouldPollAgain: true };
    await postRoundReplies(services, run, tip);
    return { status: toPostPushStatus(status), isDone: run.delivery.pullRequest?.rounds.length !== 0 };
  }
  if (run.delivery.pullRequest?.open) {
    if (notReadyReason) return { blockedReason: `The last round did not finish. ${notReadyReason}` };
    await postRoundReplies(services, run, tip);
    return {
      ...(remoteTip !== pullRequest.head.commit && { status: toPostPushStatus(status) }),
      isDone: true,
      shouldPollAgain: true,
    };
  }
  // Record the flags as pushed, because commits pushed by other users may have raised them.
  if (flags.length > 0) services.journal.append(run.id, { type: 'pull-request.pushed', path: '', commit: remoteTip });
  if (remoteTip !== pullRequest.head.commit) return { status: toPostPushStatus(status) };
  return beginRound(services, run, pullRequest, repository, notReadyReason);
}

const hasRoundsLeft = ({ delivery }: RunState) => (delivery.pullRequest?.rounds.length ?? 0) < MAX_PULL_REQUEST_ROUNDS;

/** Returns the reason why no further work may be based on the run's files, if any. */
function getNotReadyReason(run: RunState): string | undefined {
  if (run.change.edited) return `${getUncheckedReason(run)} Check them again first.`;
  return run.status === 'succeeded'
    ? undefined
    : `The run has ${run.status === 'failed' ? 'failed' : 'been stopped'}. Undo that part, or send a follow-up.`;
}

function getUnpushableReason(run: RunState, newFlags: RunFlag[]): string | undefined {
  const uncheckedReason = isUncheckedPlan(run.spec.plan) ? undefined : getUncheckedReason(run);
  return (
    uncheckedReason ?? (newFlags[0] && `${newFlags[0].message} Review the changes, and push them if they are right.`)
  );
}

/** Resolves to false if another user pushed first. */
async function tryPush(
  services: MaskDependencies,
  workspace: Workspace,
  { tip, remoteTip, head }: { tip: string; remoteTip: string; head: PullRequestHead },
) {
  try {
    await pushWork(services, workspace, tip, head);
    return true;
  } catch (error) {
    if ((await fetchBranch(workspace.repository, head).catch(() => remoteTip)) === remoteTip) throw error;
    return false;
  }
}

async function beginRound(
  services: MaskDependencies & Pick<Services, 'clock' | 'getGitHubClient' | 'transaction' | 'transcript'>,
  run: RunState,
  pullRequest: PullRequest,
  repository: Repository,
  notReadyReason?: string,
): Promise<PollResult> {
  const { rounds = [], changedAt = 0 } = run.delivery.pullRequest ?? {};
  const isAwaitingChecks =
    filterChecksByState(pullRequest, 'pending').length > 0 &&
    services.clock.now() - changedAt < PENDING_CHECKS_TIMEOUT_MS;
  const failedChecks = isAwaitingChecks ? [] : filterChecksByState(pullRequest, 'failed');
  const comments = listUnhandledComments(run, pullRequest);
  const base = pullRequest.conflicts ? await fetchPullRequestBase(repository, pullRequest) : undefined;
  // GitHub keeps reporting a conflict for a short time after it is resolved.
  const conflictingBase = base && !(await isAncestor(repository, base, pullRequest.head.commit)) ? base : undefined;

  if (!conflictingBase && failedChecks.length + comments.length === 0) {
    const stalledCheckNames = isAwaitingChecks
      ? []
      : filterChecksByState(pullRequest, 'stalled').map(({ name }) => name);
    if (stalledCheckNames.length > 0)
      return {
        blockedReason: `${formatTruncatedList(stalledCheckNames)} was cancelled or waits for approval. Resolve that on GitHub.`,
      };
    const unaddressedComments = pullRequest.comments.filter(({ id }) => run.delivery.pullRequest?.unmet.includes(id));
    if (unaddressedComments.length > 0)
      return {
        blockedReason: `The round for ${pluralize(unaddressedComments.length, 'comment')} was undone or skipped, and that has not been answered.`,
      };
    return { isDone: filterChecksByState(pullRequest, 'failed').length === 0 };
  }
  if (notReadyReason) return { blockedReason: notReadyReason };
  if (!hasRoundsLeft(run))
    return {
      blockedReason: `Reins has used all ${MAX_PULL_REQUEST_ROUNDS} rounds, and the pull request still needs work.`,
    };
  if (getBudgetSpentUsd(run) >= run.budget)
    return {
      blockedReason: `The run has spent its ${formatBudget(run.budget)}. Follow it again with a further budget.`,
    };

  if (conflictingBase) {
    await pinObjects(repository, conflictingBase);
    await recordPhaseEvents(
      services,
      run,
      decideUpdate(run, { theirs: conflictingBase, fetched: { side: 'base', base: conflictingBase } }),
      {
        failures: [],
        comments: [],
      },
    );
    return {};
  }
  const failures = await fetchCheckFailures(
    services.getGitHubClient(getCheckoutRoot(run.spec)),
    pullRequest,
    failedChecks,
  );
  const repeatedFailure = failures.find(({ key }) => rounds.some((round) => round.failures.includes(key)));
  if (repeatedFailure)
    return {
      blockedReason: `The check ${repeatedFailure.name} fails in the same way as before the last try to fix it.`,
    };
  const { text, instructions, includedComments } = buildRoundFeedback(failures, comments);
  const round = { failures: failures.map(({ key }) => key), comments: includedComments };
  await recordPhaseEvents(services, run, decideFollowUp(run, { text, quoting: true }, instructions), round);
  return {};
}

/** Journals the `events` of a new phase, and its `round`. The run resumes when this host releases it. */
async function recordPhaseEvents(
  services: MaskDependencies & Pick<Services, 'transaction' | 'transcript'>,
  run: RunState,
  events: NewEvent[],
  round?: Omit<PullRequestRound, 'phase'>,
) {
  const mask = await loadRunMask(services, run);
  const [phase] = events.flatMap((event) => (event.type === 'phase.appended' ? event.plan.id : []));
  const roundEvents: NewEvent[] =
    round && phase ? [{ type: 'pull-request.taken-up', path: '', round: { phase, ...round } }] : [];
  services.transaction(() => {
    const currentRun = services.journal.getState(run.id);
    // The user may have stopped following, or attached to the session, during the GitHub request.
    if (currentRun.delivery.pullRequest?.mode && !currentRun.attachedSession)
      recordCommandEvents(services, currentRun, PULL_REQUEST_CALLER, mask, [...events, ...roundEvents]);
  });
  publishCrashPoint('round begun');
}
