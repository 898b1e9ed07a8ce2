import {
  formatFindingLocation,
  formatTruncatedList,
  getParentPath,
  isBlockingFinding,
  pluralize,
  type ReviewFinding,
  type RunFlag,
} from '@reins/shared-types';
import { z } from 'zod';
import type { PhaseReply } from './phase-replies.ts';

const MAX_FINDINGS = 100;
const MAX_REASON_LENGTH = 2000;
const SEVERITIES = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];

const reviewSchema = z.object({
  findings: z.array(
    z.looseObject({
      severity: z.string(),
      file: z.string().optional().catch(undefined),
      line: z.int().optional().catch(undefined),
    }),
  ),
});

/**
 * Returns the findings of each review, except reviews that were followed by a change and another review. Sorted by
 * descending severity.
 */
export function extractReviewFindings(replies: PhaseReply[], mask: (text: string) => string): ReviewFinding[] {
  const reviews = replies.filter(({ plan, output }) => plan?.agent.reviews && output);
  const hasChangedFiles = ({ phase, isBuilder }: PhaseReply) =>
    isBuilder && phase.status === 'succeeded' && phase.commit !== phase.checkpoint?.head;
  const findings = reviews.flatMap((review) => {
    const laterReplies = replies.slice(replies.indexOf(review) + 1);
    const modifyingReplies = laterReplies.filter(hasChangedFiles);
    const repliesAfterChange = modifyingReplies[0] ? laterReplies.slice(laterReplies.indexOf(modifyingReplies[0])) : [];
    const isSiblingReview = (reply: PhaseReply) =>
      reviews.includes(reply) && getParentPath(reply.phase.path) === getParentPath(review.phase.path);
    if (repliesAfterChange.some(isSiblingReview)) return [];
    const reportedFindings = reviewSchema.safeParse(review.output).data?.findings ?? [];
    return reportedFindings.map(({ severity, file, line, ...otherFields }) => {
      const reason = mask(String(otherFields.reason ?? Object.values(otherFields).join(' '))).slice(
        0,
        MAX_REASON_LENGTH,
      );
      // A follow-up receives a single finding, and a phase that references the review receives the blocking findings.
      const hasReceivedFinding = ({ plan, isFollowUp }: PhaseReply) =>
        isFollowUp
          ? (plan?.exchange?.text ?? plan?.prompt)?.includes(reason)
          : isBlockingFinding({ severity }) &&
            `${plan?.prompt} ${plan?.when}`.includes(`phases.${review.phase.id.split('.').at(-1)}.`);
      const addressedBy = modifyingReplies.find(hasReceivedFinding)?.phase.path;
      return { severity: severity.toUpperCase(), file, line, reason, addressedBy };
    });
  });
  return findings
    .sort((left, right) => SEVERITIES.indexOf(right.severity) - SEVERITIES.indexOf(left.severity))
    .slice(0, MAX_FINDINGS);
}

export function flagOpenFindings(findings: ReviewFinding[]): RunFlag[] {
  const openFindings = findings.filter((finding) => isBlockingFinding(finding) && !finding.addressedBy);
  const locations = formatTruncatedList(openFindings.map(formatFindingLocation).filter(Boolean), 3);
  const message = `The review left ${pluralize(openFindings.length, 'serious finding')} open${locations && `, at ${locations}`}.`;
  return openFindings.length > 0 ? [{ kind: 'findings-open', message }] : [];
}
