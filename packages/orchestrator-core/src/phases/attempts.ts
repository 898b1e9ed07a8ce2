import { type AgentPlan, type Block, type Failure, findPromptPlan, pluralize } from '@reins/shared-types';
import { chooseModel } from '../agents/model.ts';
import { publishCrashPoint } from '../common/crash-points.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';

interface AttemptOptions {
  maxAttempts: number;
  /** The block reason to use when all attempts have failed. */
  blockReason: Block['reason'];
  agent?: AgentPlan;
  /** Called again for the same attempt after a pause or a crash. */
  runAttempt(context: Context): Promise<Failure | undefined>;
}

/** Retries until an attempt passes. Resuming the blocked phase grants a new attempt budget. */
export async function runAttempts(context: Context, { maxAttempts, blockReason, agent, runAttempt }: AttemptOptions) {
  for (;;) {
    const { attempts, round } = context.phase;
    const lastAttempt = attempts.at(-1);
    if (lastAttempt?.endedAt && !lastAttempt.failure) return;
    const isInProgress = lastAttempt !== undefined && !lastAttempt.endedAt;
    const usedAttemptCount = attempts.length - round.attempts - (isInProgress ? 1 : 0);
    const attemptContext =
      maxAttempts > 1 && usedAttemptCount === maxAttempts - 1 ? context.with({ escalated: true }) : context;

    if (!isInProgress) {
      const failure = usedAttemptCount > 0 ? lastAttempt?.failure : undefined;
      if (failure?.reason === 'unchanged')
        throw context.createBlockError('unchanged', failure.message, failure.evidence);
      if (failure && usedAttemptCount >= maxAttempts) {
        const attemptSummary =
          attempts.length > 1 ? ` Phase ${context.path} has had ${pluralize(attempts.length, 'attempt')}.` : '';
        const { evidence, secrets } = failure;
        const message = failure.message + attemptSummary;
        if (secrets) throw new HaltError({ reason: 'secret', path: context.path, message, secrets });
        throw context.createBlockError(blockReason, message, evidence);
      }
      await startAttempt(attemptContext, attempts.length + 1, agent);
    }
    context.record({ type: 'attempt.ended', failure: await runAttempt(attemptContext) });
  }
}

async function startAttempt(context: Context, attemptNumber: number, agent?: AgentPlan) {
  const { path, workspace, log } = context;
  context.throwIfInterrupted();
  // The first attempt starts from the phase's own checkpoint.
  const checkpoint =
    attemptNumber > 1 ? await workspace.createCheckpoint(`before attempt ${attemptNumber} of ${path}`) : undefined;
  publishCrashPoint('attempt checkpointed');
  log.transaction(() => {
    context.record({ type: 'attempt.started', model: agent && chooseModel(context, agent), checkpoint });
    // A follow-up starts with the user's message instead of a heading.
    if (attemptNumber > 1 || !findPromptPlan(context.run, path)?.exchange)
      context.write({ kind: 'heading', text: attemptNumber > 1 ? `${path} · attempt ${attemptNumber}` : path });
  });
}
