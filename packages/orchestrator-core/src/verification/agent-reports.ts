import {
  flattenPhases,
  formatTruncatedList,
  getAgentLabel,
  hasNoFileChanges,
  listUnmergedPhases,
  type PhaseState,
  type RunFlag,
} from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { listPhaseReplies, type PhaseReply } from './phase-replies.ts';
import { extractReviewFindings, flagOpenFindings } from './review-findings.ts';

const MAX_REPORT_LENGTH = 10_000;

/** Extracts the report, flags and review findings from the final replies of the run's agents. */
export function readAgentReports(context: Context) {
  const replies = listPhaseReplies(context);
  const findings = extractReviewFindings(replies, context.log.mask);
  const openPointsResolvedAt =
    replies.findLast((reply) => reply.isFollowUp && reply.resolvesOpenPoints)?.phase.startedAt ?? 0;
  const isOpen = ({ startedAt = 0 }: PhaseState) => startedAt >= openPointsResolvedAt;
  const openReplies = replies.filter(({ phase }) => isOpen(phase));
  const flags = [
    ...flagUnfinishedWork(openReplies, listUnmergedPhases(context.run).flatMap(flattenPhases).filter(isOpen)),
    ...flagUnansweredQuestions(openReplies),
    ...flagOpenFindings(findings),
  ];
  const reportReplies = selectReportReplies(replies);
  const reportText = reportReplies.map(({ text }) => text).join('\n\n');
  return {
    report: reportText.slice(0, MAX_REPORT_LENGTH).toWellFormed() || undefined,
    reporter: getPhaseAgent(reportReplies[0]?.phase),
    flags,
    findings,
  };
}

const getPhaseAgent = (phase?: PhaseState) => phase?.attempts.at(-1)?.agent;

function flagUnfinishedWork(replies: PhaseReply[], phases: PhaseState[]): RunFlag[] {
  const builderReplies = replies.filter(({ isBuilder, isCurrent }) => isBuilder && isCurrent);
  const formatPhaseSuffix = ({ path }: PhaseState) => (builderReplies.length > 1 ? ` in \`${path}\`` : '');
  const skippedTasks = phases
    .flatMap(({ tasks = [] }) => tasks)
    .filter(({ status, optional }) => status === 'skipped' && !optional);
  // A follow-up replaces an aborted loop, but the loop's tasks remain open.
  const remainingTasks = phases
    .flatMap(({ replaced, tasks = [] }) => (replaced ? tasks : []))
    .filter(({ status, optional }) => status !== 'done' && status !== 'skipped' && !optional);
  const messages = [
    remainingTasks.length > 0 &&
      `Still open when the loop ended: ${formatTruncatedList(remainingTasks.map(({ title }) => title))}`,
    ...builderReplies.map(
      ({ phase, incompleteReason }) =>
        incompleteReason &&
        `${getAgentLabel(getPhaseAgent(phase))} reports its work${formatPhaseSuffix(phase)} as ${incompleteReason}`,
    ),
    skippedTasks.length > 0 &&
      `Skipped, and so not done: ${formatTruncatedList(skippedTasks.map(({ title }) => title))}`,
  ];
  return messages.flatMap((message) => (message ? { kind: 'unfinished', message } : []));
}

function flagUnansweredQuestions(replies: PhaseReply[]): RunFlag[] {
  // A user who types a follow-up has seen the preceding replies.
  const lastUserReplyIndex = replies.findLastIndex(({ plan }) => plan?.exchange?.typed || plan?.exchange?.inTerminal);
  const questions = replies.flatMap(({ phase, isBuilder, question }, index) => [
    ...phase.attempts.flatMap((attempt) => attempt.unanswered ?? []),
    ...(isBuilder && question && index >= lastUserReplyIndex ? [question] : []),
  ]);
  if (questions.length === 0) return [];
  const quotedQuestions = [...new Set(questions)].map((question) => `"${question}"`);
  const agentLabel = getAgentLabel(getPhaseAgent(replies.findLast(({ isBuilder }) => isBuilder)?.phase));
  const message = `${agentLabel} asked ${formatTruncatedList(quotedQuestions, 3)}, and nobody answered.`;
  return [{ kind: 'unanswered', message }];
}

/**
 * Selects the replies for the run's report: those of the last builder phase, including all of its items, and of each
 * builder follow-up. Without a builder, it selects the last reply.
 */
function selectReportReplies(replies: PhaseReply[]): PhaseReply[] {
  const nonEmptyReplies = replies.filter(({ text }) => text);
  // A fixer's reply describes only its fixes.
  const builderReplies = nonEmptyReplies.filter(
    ({ isBuilder, plan, phase }) => isBuilder && plan?.agent.hat?.name !== 'fixer' && !hasNoFileChanges(phase),
  );
  const getTopLevelPhaseId = (reply?: PhaseReply) => reply?.phase.path.split('/', 1)[0];
  const lastBuilderPhaseId = getTopLevelPhaseId(builderReplies.findLast(({ isFollowUp }) => !isFollowUp));
  if (builderReplies.length > 0)
    return builderReplies.filter((reply) => reply.isFollowUp || getTopLevelPhaseId(reply) === lastBuilderPhaseId);
  const workflowReplies = nonEmptyReplies.filter(({ isFollowUp }) => !isFollowUp);
  return (workflowReplies.length > 0 ? workflowReplies : nonEmptyReplies).slice(-1);
}
