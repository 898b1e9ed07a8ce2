import { type Block, type Failure, joinParagraphs, type PromptPlan } from '@reins/shared-types';
import { withCheckEnv } from '../checks/env.ts';
import { runGuardedChecks } from '../checks/guarded-checks.ts';
import type { Context } from '../context/context.ts';
import { withHistoryGuard } from '../guards/history-guard.ts';
import { type AttemptPrompt, runAgentTurns } from '../sessions/agent-turns.ts';
import { hasGuidance } from '../sessions/guidance.ts';
import { buildChecksPrompt, buildFailurePrompt, readFailureScreenshots } from '../sessions/prompts.ts';
import { runAttempts } from './attempts.ts';
import { checkForSecrets } from './secret-guard.ts';

export interface CheckedWorkOptions
  extends Pick<PromptPlan, 'agent' | 'attempts' | 'checks' | 'checkFirst'>,
    Pick<AttemptPrompt, 'task' | 'userMessage' | 'continuation'> {
  /** Whether the checks have to run after the work. If this is absent, they always do. */
  needsChecks?(): Promise<boolean>;
  /** Throws a block if the agent can't do the task in the current state. */
  requirePreconditions?(): Promise<void>;
  /** Validates the agent's work before the checks run. */
  validateWork?(): Promise<Failure | undefined>;
  blockReason?: Block['reason'];
}

/** Runs the agent and then the checks, and sends each failure back to it. Resolves to the position of its answer. */
export async function runUntilChecksPass(phaseContext: Context, options: CheckedWorkOptions) {
  const { agent, checks, userMessage, continuation } = options;
  const task = joinParagraphs(options.task, buildChecksPrompt(phaseContext, options));
  const runChecksIfNeeded = async () =>
    (await options.needsChecks?.()) === false ? undefined : runGuardedChecks(phaseContext, checks, agent);
  const findSecrets = async () =>
    agent.readOnly
      ? undefined
      : checkForSecrets(phaseContext, (phaseContext.phase.merge ?? phaseContext.phase.checkpoint)?.tree);

  let initialFailure: Failure | undefined;
  if (options.checkFirst && !phaseContext.phase.session) {
    if (checks.length > 0) phaseContext.write({ kind: 'heading', text: phaseContext.path });
    initialFailure = await runChecksIfNeeded();
    if (!initialFailure && phaseContext.phase.attempts.length === 0) return undefined;
  }

  async function runAttempt(context: Context): Promise<Failure | undefined> {
    await options.requirePreconditions?.();
    const { failure: lastAttemptFailure, answer } = context.phase.attempts.at(-2) ?? {};
    let previousFailure = lastAttemptFailure ?? initialFailure;
    // The user may have fixed the failure, in which case no model call is needed.
    const isAccepted = lastAttemptFailure?.secrets?.every((id) => context.run.acceptedSecrets?.includes(id));
    const mayBeFixed =
      isAccepted ||
      (context.phase.hasExternalChanges && (lastAttemptFailure?.reason === 'check' || lastAttemptFailure?.secrets));
    if (mayBeFixed && answer !== undefined && !context.attempt.briefId) {
      previousFailure = (await findSecrets()) ?? (await runChecksIfNeeded());
      if (!previousFailure) context.record({ type: 'attempt.answered', answer });
      if (!previousFailure && !hasGuidance(context)) return undefined;
    }
    const attemptPrompt = {
      task,
      userMessage,
      continuation: continuation && {
        ...continuation,
        task: joinParagraphs(continuation.task, buildChecksPrompt(phaseContext, options)),
      },
      feedback: previousFailure && buildFailurePrompt(context, previousFailure),
      screenshots: await readFailureScreenshots(context, previousFailure),
    };
    const runAgent = () => runAgentTurns(withCheckEnv(context, checks), agent, attemptPrompt);
    for (;;) {
      const failure =
        (await withHistoryGuard(context, runAgent)) ??
        (await options.validateWork?.()) ??
        (await findSecrets()) ??
        (await runChecksIfNeeded());
      // Guidance that was typed during the checks is for this phase, and not for the next.
      if (failure || !hasGuidance(context)) return failure;
    }
  }

  await runAttempts(phaseContext, {
    maxAttempts: options.attempts,
    blockReason: options.blockReason ?? 'attempts',
    agent,
    runAttempt,
  });
  return phaseContext.attempt.answer;
}
