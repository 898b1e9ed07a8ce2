import { type Failure, getPhaseLineage, joinParagraphs, type PromptPlan } from '@reins/shared-types';
import { type Context, getActiveAgentLabel, hasChangedFiles } from '../../context/context.ts';
import { FINAL_REPLY_PROMPT } from '../../sessions/final-reply.ts';
import { buildReviewPrompt } from '../../sessions/reviewer.ts';
import { renderTemplate } from '../../workflow/template.ts';
import { listIgnoredResults } from '../../workspace/retained-files.ts';
import { runUntilChecksPass } from '../checked-work.ts';

/** A `prompt` phase. Its result is the agent's final reply. */
export async function runPrompt(context: Context, plan: PromptPlan): Promise<number | undefined> {
  const { variables, briefing, run, path } = context;
  const isInLoop = getPhaseLineage(run.root, path).some(({ kind }) => kind === 'iteration');
  const { reviews, readOnly, output } = plan.agent;
  const finalReplyPrompt = isInLoop ? briefing : !readOnly && !output && FINAL_REPLY_PROMPT;
  const task = joinParagraphs(
    renderTemplate(plan.prompt, variables),
    reviews && (await buildReviewPrompt(context)),
    finalReplyPrompt,
  );
  async function checkForChanges(): Promise<Failure | undefined> {
    // Inside a loop, the loop decides what to do about an iteration that changes nothing.
    if (!plan.mustChange || isInLoop || run.spec.mayChangeNothing || (await hasChangedFiles(context))) return undefined;
    if ((await listIgnoredResults(context.workspace, context.phase.startedAt)).length > 0) return undefined;
    return {
      reason: 'unchanged',
      message: `${getActiveAgentLabel(context)} finished without changing any file.`,
      evidence: context.attempt.answer,
    };
  }
  return runUntilChecksPass(context, { ...plan, task, validateWork: checkForChanges });
}
