import { resolve } from 'node:path';
import {
  type Failure,
  flattenPhasePlans,
  isWithinPhase,
  joinParagraphs,
  type LoopPlan,
  type Task,
} from '@reins/shared-types';
import { chooseModel } from '../../agents/model.ts';
import { runGuardedChecks } from '../../checks/guarded-checks.ts';
import { readTextFile } from '../../common/text-file.ts';
import type { Context } from '../../context/context.ts';
import { getChangeSize } from '../../git/diff.ts';
import { withHistoryGuard } from '../../guards/history-guard.ts';
import { runAgentTurns } from '../../sessions/agent-turns.ts';
import { buildChecksPrompt, readFailureScreenshots } from '../../sessions/prompts.ts';
import { renderTemplate } from '../../workflow/template.ts';
import type { RunPhases } from '../phase.ts';
import { checkForSecrets } from '../secret-guard.ts';
import { isChecklistComplete, refreshChecklist } from './checklist.ts';
import { buildIterationPrompt } from './iteration-prompt.ts';
import { computeFailureKey, type FingerprintFunction } from './progress.ts';
import { parseLoopSignals } from './signals.ts';

interface IterationOptions {
  loop: Context;
  plan: LoopPlan;
  /** Why the loop has stalled, if this is its extra retry iteration. */
  retryReason?: string;
  taskFileError?: string;
  runPhases: RunPhases;
  computeFingerprint: FingerprintFunction;
}

const countDoneTasks = (tasks: Task[] = []) => tasks.filter(({ status }) => status === 'done').length;

/** Runs the agent and the checks, and journals the review that determines the loop's next step. */
export async function runIteration(context: Context, options: IterationOptions): Promise<number | undefined> {
  const { loop, plan, retryReason, computeFingerprint } = options;
  const getReplyPosition = () =>
    context.phase.attempts[0]?.answer ??
    context.phase.children.findLast(({ kind, result }) => kind === 'prompt' && result !== undefined)?.result;
  if (context.phase.review) return getReplyPosition();

  let abortFailure: Failure | undefined;
  if (plan.work) abortFailure = await runAgentIteration(context, options, plan.work);
  else {
    const { instructions, notes } = buildIterationPrompt(loop, plan, '', options);
    await options.runPhases(context.with({ briefing: joinParagraphs(notes, instructions) }), plan.phases);
  }
  const failure =
    (await checkForSecrets(context, loop.phase.checkpoint?.tree)) ??
    (await runGuardedChecks(context, plan.checks, plan.work?.agent));
  const tree = await context.workspace.writeTree();
  const signals = parseLoopSignals(
    abortFailure ? '' : context.log.readResult(getReplyPosition()).text,
    renderLoopPrompt(context, plan),
  );

  const previousTasks = loop.phase.tasks ?? [];
  const startTree = context.phase.checkpoint?.tree ?? tree;
  const taskFileError = refreshChecklist(loop, plan, 'agent');
  const tasks = loop.phase.tasks ?? [];
  const startFingerprint = await computeFingerprint(startTree, previousTasks);
  const [endFingerprint, size] = await Promise.all([
    computeFingerprint(tree, tasks),
    getChangeSize(context.workspace.repository, startTree, tree),
  ]);
  // Searches from the end, where an iteration's start fingerprint nearly always is.
  const isKnownFingerprint = (candidate: string) =>
    !!loop.phase.children.findLast(({ review }) => review?.states.includes(candidate));
  const isRepeatedState = endFingerprint === startFingerprint || isKnownFingerprint(endFingerprint);
  const removedTasks = tasks.filter(
    ({ vanished, title }) => vanished && !previousTasks.some((task) => task.vanished && task.title === title),
  );
  for (const { title } of removedTasks)
    context.writeNote(`A task vanished without being done, and still counts as open: ${title}`, 'warning');

  const review = {
    complete: plan.tasks ? !taskFileError && isChecklistComplete(tasks) : signals.status === 'COMPLETE',
    signal: signals.shouldExit,
    checked: !failure,
    progress: !isRepeatedState,
    states: isKnownFingerprint(startFingerprint) ? [endFingerprint] : [startFingerprint, endFingerprint],
    finished: Math.max(0, countDoneTasks(tasks) - countDoneTasks(previousTasks)),
    blocked: signals.status === 'BLOCKED' || undefined,
    denied: context.run.denials.some(({ path }) => isWithinPhase(path, context.path)) || undefined,
    rescue: retryReason !== undefined || undefined,
    cut: abortFailure?.message,
    failure,
    failureKey: failure && computeFailureKey(context, failure),
  };
  context.record({ type: 'iteration.reviewed', review, size });
  return getReplyPosition();
}

/** Read on every iteration, because users edit it while the loop runs. It is plain text, never a template. */
const readPromptFile = ({ workspace }: Context, { work }: LoopPlan) =>
  work?.promptFile && readTextFile(resolve(workspace.workdir, work.promptFile));

/** Returns the user's prompt for each iteration. */
function renderLoopPrompt(context: Context, plan: LoopPlan): string {
  const { work, phases } = plan;
  if (!work)
    return joinParagraphs(...flattenPhasePlans(phases).map((phase) => phase.kind === 'prompt' && phase.prompt));
  const promptFileText = readPromptFile(context, plan);
  return joinParagraphs(
    promptFileText && `These instructions are from ${work.promptFile}:\n\n${promptFileText}`,
    renderTemplate(work.prompt, context.variables),
  );
}

/** Runs one attempt. If it exceeds its timeout or turn limit, its changes are preserved and the loop continues. */
async function runAgentIteration(
  context: Context,
  { loop, plan, ...loopStatus }: IterationOptions,
  { agent, promptFile }: NonNullable<LoopPlan['work']>,
) {
  if (context.phase.attempts.length === 0)
    context.record({ type: 'attempt.started', model: chooseModel(context, agent) });
  if (context.attempt.failure) return context.attempt.failure;

  if (promptFile && !readPromptFile(context, plan)) {
    const message = `The prompt file ${promptFile} is missing or empty. Put it back, then resume.`;
    throw loop.createBlockError('tasks', message);
  }
  const prompt = renderLoopPrompt(context, plan);
  const { instructions, notes } = buildIterationPrompt(loop, plan, prompt, loopStatus);
  const checksPrompt = buildChecksPrompt(context, { checks: plan.checks, agent });

  const previousSession = loop.phase.children.at(-2)?.session;
  const canResume =
    !loopStatus.retryReason &&
    previousSession &&
    context.clock.now() - previousSession.startedAt < (plan.sessionExpiryMs ?? 0);
  const attemptPrompt = {
    task: joinParagraphs(prompt, notes, checksPrompt, instructions),
    screenshots: await readFailureScreenshots(context, loop.phase.children.at(-2)?.review?.failure),
    continuation: canResume
      ? { session: previousSession, task: joinParagraphs(prompt, checksPrompt, instructions) }
      : undefined,
  };
  const failure = await withHistoryGuard(context, () => runAgentTurns(context, agent, attemptPrompt));
  if (!context.attempt.endedAt || failure) context.record({ type: 'attempt.ended', failure });
  return failure;
}
