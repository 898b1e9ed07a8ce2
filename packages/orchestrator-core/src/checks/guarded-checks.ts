import type { AgentPlan, Check } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { withFileGuards } from '../guards/file-guards.ts';
import { hasFileGuards } from '../guards/file-rules.ts';
import { withHistoryGuard } from '../guards/history-guard.ts';
import { runChecks } from './run-checks.ts';

/**
 * Runs checks under the agent's guards. They run the agent's code, which could change a protected file or move HEAD
 * just as the agent can.
 */
export async function runGuardedChecks(context: Context, checks: Check[], agent?: AgentPlan) {
  if (checks.length === 0) return undefined;
  const run = () => withHistoryGuard(context, () => runChecks(context, checks, 'check'), { final: true });
  if (!agent || !hasFileGuards(agent)) return run();
  const { result, violation } = await withFileGuards(context, agent, run);
  return violation ?? result;
}
