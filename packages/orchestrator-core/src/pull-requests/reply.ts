import type { RunState } from '@reins/shared-types';
import {
  findPhase,
  getAgentLabel,
  getLatestAgent,
  getUncheckedReason,
  hasNoFileChanges,
  joinParagraphs,
} from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import type { MaskDependencies } from '../runs/redactors.ts';
import { loadRunMask } from '../runs/redactors.ts';
import type { Services } from '../runs/services.ts';
import { getCheckoutRoot } from '../runs/workspace.ts';
import { parseFinalReply } from '../sessions/final-reply.ts';
import { extractCommentReply } from './feedback.ts';

/**
 * Replies to the comments of the open round after its commits are pushed. Each reply has a marker, so that none is
 * posted twice.
 */
export async function postRoundReplies(
  services: MaskDependencies & Pick<Services, 'getGitHubClient' | 'results'>,
  run: RunState,
  tip: string,
) {
  const { id } = run;
  const { url, open: openRound } = run.delivery.pullRequest ?? {};
  if (!url || !openRound) return;
  const { phase: path, comments } = openRound;
  const phase = findPhase(run.root, path);
  // A round that was undone or skipped posts no replies.
  const isAddressed = phase?.status === 'succeeded';
  if (isAddressed && comments.length > 0) {
    const github = services.getGitHubClient(getCheckoutRoot(run.spec));
    const pullRequest = await github.getPullRequest(url);
    const mask = await loadRunMask(services, run);
    const attemptReplies = phase.attempts.map(({ answer }) =>
      answer === undefined ? '' : (services.results.read(id, answer)?.text ?? ''),
    );
    // Prefer the last attempt with REPLY lines, because a later attempt describes only the check that it fixed.
    const finalReply = parseFinalReply(
      mask(attemptReplies.findLast((text) => text.includes('REPLY ')) ?? attemptReplies.at(-1) ?? ''),
    ).text;
    const checkNote = getUncheckedReason(run)
      ? 'No check ran on it before the push.'
      : 'Its checks passed before the push.';
    const outcome = hasNoFileChanges(phase) ? 'No file was changed.' : `This is in ${tip.slice(0, 10)}. ${checkNote}`;
    const marker = `${id}/${path}`;

    for (const thread of new Set(comments.map((comment) => comment.thread))) {
      if (pullRequest.markers.some((postedMarker) => postedMarker.marker === marker && postedMarker.thread === thread))
        continue;
      if (thread && !pullRequest.threads.includes(thread)) continue;
      const commentNumbers = comments.flatMap((comment, index) => (comment.thread === thread ? index + 1 : []));
      const reply = extractCommentReply(commentNumbers, finalReply);
      if (reply === undefined) continue;
      await github.postReply(pullRequest, {
        thread,
        marker,
        text: joinParagraphs(
          reply,
          `Written by ${getAgentLabel(getLatestAgent(run, path))}, through Reins. ${outcome}`,
        ),
      });
      publishCrashPoint('reply posted');
    }
  }
  services.journal.append(id, { type: 'pull-request.answered', path: '', isMet: isAddressed });
}
