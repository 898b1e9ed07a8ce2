import {
  countMergedPhases,
  type FollowUpMessage,
  formatTruncatedList,
  isWithinPhase,
  joinParagraphs,
  type PhaseState,
  type PromptPlan,
} from '@reins/shared-types';
import { type Context, hasChangedFiles } from '../../context/context.ts';
import { HaltError } from '../../context/halt.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { listIgnoredFilesSince } from '../../git/untracked.ts';
import { buildConversationRecap, buildRecap, findBuilderPhase } from '../../sessions/conversation.ts';
import { FOLLOW_UP_PROMPT } from '../../sessions/final-reply.ts';
import { renderTemplate } from '../../workflow/template.ts';
import { runUntilChecksPass } from '../checked-work.ts';

/** Runs one follow-up. It continues the builder's session if that can be resumed. */
export async function runFollowUp(
  context: Context,
  plan: PromptPlan,
  followUp: FollowUpMessage,
): Promise<number | undefined> {
  const { run, path } = context;
  if (followUp.inTerminal) pauseForUser(context);
  const phaseIndex = run.root.children.findIndex(({ id }) => id === path);
  const earlierPhases = run.root.children.slice(0, phaseIndex);
  const messageText = followUp.inTerminal
    ? 'The person who runs this build has been working in these files themselves.'
    : joinParagraphs(!followUp.quoting && 'The person who runs this build says:', followUp.text);
  const prompt = joinParagraphs(messageText, renderTemplate(plan.prompt, {}), FOLLOW_UP_PROMPT);
  const lastBuilderPhase = findBuilderPhase(run, '', path);
  return runUntilChecksPass(context, {
    ...plan,
    userMessage: followUp,
    task: joinParagraphs(buildConversationRecap(context, earlierPhases), prompt),
    continuation: lastBuilderPhase?.session && {
      session: lastBuilderPhase.session,
      task: joinParagraphs(await describeChangesSinceReply(context, lastBuilderPhase, earlierPhases), prompt),
    },
    needsChecks: () => hasWrittenFiles(context, followUp),
  });
}

/** Ignored files count, because one such as a generated file can break a check too. */
async function hasWrittenFiles(context: Context, followUp: FollowUpMessage) {
  const { workspace, phase } = context;
  if (await hasChangedFiles(context)) return true;
  const mayHaveWritten = followUp.inTerminal || phase.attempts.some(({ turns }) => turns > 1);
  return Boolean(mayHaveWritten) && (await listIgnoredFilesSince(workspace.root, phase.startedAt ?? 0)).length > 0;
}

async function describeChangesSinceReply(context: Context, lastBuilderPhase: PhaseState, earlierPhases: PhaseState[]) {
  const { run, phase, workspace } = context;
  const builderIndex = earlierPhases.findIndex(({ id }) => isWithinPhase(lastBuilderPhase.path, id));
  const recapText = buildRecap(context, earlierPhases.slice(builderIndex + 1));
  const changedPaths =
    lastBuilderPhase.commit && phase.checkpoint
      ? await listChangedPaths(workspace.repository, lastBuilderPhase.commit, phase.checkpoint.tree).catch(() => [])
      : [];
  return joinParagraphs(
    builderIndex < countMergedPhases(run) &&
      `Your work has been merged, and the files now start from ${run.spec.target}.`,
    recapText && `Since your last reply:\n\n${recapText}`,
    changedPaths.length > 0 &&
      `Others have changed these files since your last reply: ${formatTruncatedList(changedPaths, 30)}.`,
  );
}

/** Reserves the first attempt for the user. The run pauses, and the attempt counts as answered when the run resumes. */
function pauseForUser(context: Context) {
  const { log, path, phase } = context;
  const [attempt] = phase.attempts;
  if (!attempt) {
    log.transaction(() => {
      context.record({ type: 'attempt.started' });
      log.record({ type: 'pause.requested', path: '', now: true });
    });
    throw new HaltError();
  }
  if (attempt.answer === undefined && !attempt.briefId && !attempt.endedAt)
    context.record({ type: 'attempt.answered', answer: log.saveResult(path, { text: '' }) });
}
