import { findPromptPlan, formatBytes, isFinalStatus, type PhasePlan } from '@reins/shared-types';
import { resolveEnvVariable } from '../checks/env.ts';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { type Context, getSharedCheckpoint, isPushAllowed } from '../context/context.ts';
import { toHaltError } from '../context/halt.ts';
import { getChangeSize } from '../git/diff.ts';
import { withPushGuard } from '../guards/push-guard.ts';
import { evaluateTemplateCondition } from '../workflow/template.ts';
import { abortPhase } from './abort-phase.ts';
import { buildPhaseCommitMessage } from './commit-message.ts';
import { blockOnSecrets, commitWithoutSecrets } from './secret-guard.ts';

/** Passed to the phase kinds that have child phases. */
export type RunPhases = (parent: Context, plans: PhasePlan[]) => Promise<void>;

/**
 * Runs `action` as the phase of `context`, with the steps common to every kind: its condition, a checkpoint before it
 * and a commit after it. `action` is called again after every pause and crash, so it reads its progress from the state.
 * It resolves to the position of its result.
 */
export async function executePhase(
  context: Context,
  { when, env = {}, budget }: Partial<Pick<PhasePlan, 'when' | 'env' | 'budget'>>,
  action: (context: Context) => Promise<number | undefined>,
) {
  if (isFinalStatus(context.phase.status)) return;
  try {
    context.throwIfInterrupted();
    if (context.phase.status === 'pending') {
      const checkpoint =
        getSharedCheckpoint(context) ?? (await context.workspace.createRewindCheckpoint(`before ${context.path}`));
      publishCrashPoint('phase checkpointed');
      context.record({ type: 'phase.started', checkpoint });
    }
    if (context.phase.skipRequest) {
      await abortPhase(context);
      return await finishPhase(context, { skippedBy: 'person' });
    }
    if (when && !evaluateTemplateCondition(when, context.variables))
      return context.record({ type: 'phase.finished', skippedBy: 'condition' });

    if (isPushAllowed(context)) await blockOnSecrets(context);

    const variables = Object.entries(env).map(([name, value]) => [
      name,
      requireWithinEnvLimit(name, resolveEnvVariable(name, value, context.variables, context.host.variables)),
    ]);
    const budgets = budget === undefined ? context.budgets : [...context.budgets, { path: context.path, usd: budget }];
    const phaseContext = context.with({ env: { ...context.env, ...Object.fromEntries(variables) }, budgets });
    const result = await (isPushAllowed(context) ? withPushGuard(phaseContext, action) : action(phaseContext));
    await finishPhase(context, { result });
  } catch (error) {
    throw toHaltError(error, context.path);
  }
}

/** The operating system's size limit for one environment variable, including its name. */
const MAX_VARIABLE_BYTES = process.platform === 'win32' ? 32_766 : 131_070;

function requireWithinEnvLimit(name: string, value?: string) {
  const byteCount = Buffer.byteLength(name + (value ?? ''));
  if (byteCount <= MAX_VARIABLE_BYTES) return value;
  throw new ReinsError(
    `The variable ${name} in this phase's env would hold ${formatBytes(byteCount)}, and the limit is ${formatBytes(MAX_VARIABLE_BYTES)}. Pass it in a file, or shorten it with the filter truncate.`,
  );
}

async function finishPhase(context: Context, outcome: { result?: number; skippedBy?: 'person' }) {
  const reply = ['prompt', 'iteration'].includes(context.phase.kind)
    ? context.log.readResult(outcome.result)
    : undefined;
  const subjectSuffix = outcome.skippedBy && ' (skipped unfinished)';
  const message = buildPhaseCommitMessage(context, subjectSuffix, reply?.output ? '' : reply?.text);
  const commit = getSharedCheckpoint(context)?.commit ?? (await commitWithoutSecrets(context, message));
  publishCrashPoint('phase committed');
  const baseCheckpoint =
    !outcome.skippedBy && findPromptPlan(context.run, context.path)?.exchange && context.phase.checkpoint;
  const size = baseCheckpoint
    ? await getChangeSize(context.workspace.repository, baseCheckpoint.tree, commit)
    : undefined;
  context.record({ type: 'phase.finished', commit, size, ...outcome });
}
