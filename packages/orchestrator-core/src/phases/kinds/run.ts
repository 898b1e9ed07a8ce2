import type { CommandPlan } from '@reins/shared-types';
import { runGuardedChecks } from '../../checks/guarded-checks.ts';
import { runChecks } from '../../checks/run-checks.ts';
import type { Context } from '../../context/context.ts';
import { withHistoryGuard } from '../../guards/history-guard.ts';
import { runAttempts } from '../attempts.ts';

/** Runs a `run` phase. Its result is the command's output. */
export async function runCommandPhase(context: Context, plan: CommandPlan): Promise<number | undefined> {
  const findPassedCommand = () =>
    context.phase.checks.findLast(
      ({ purpose, attempt, passed }) => purpose === 'command' && attempt === context.phase.attempts.length && passed,
    );
  await runAttempts(context, {
    maxAttempts: plan.attempts,
    blockReason: 'command',
    // A pause between the command and its checks must not run the command twice.
    runAttempt: async () =>
      (await withHistoryGuard(context, async () =>
        findPassedCommand() ? undefined : runChecks(context, [plan.command], 'command'),
      )) ?? runGuardedChecks(context, plan.checks),
  });
  return findPassedCommand()?.entry;
}
