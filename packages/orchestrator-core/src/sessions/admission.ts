import type { Wait } from '@reins/shared-types';
import { defer } from '../common/disposable.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { performWait, waitWhile, withSlot } from '../context/waits.ts';

const BUDGET_SHARE_WAIT: Wait = { reason: 'slot', message: 'The rest of the budget is allocated to other sessions.' };

interface AdmissionOptions<Result> {
  /** The agent's name. Each agent has an account, and limits, of its own. */
  agent: string;
  /** Whether the session counts toward the hourly limit. */
  isCounted: boolean;
  /**
   * Journals the start, and returns the action to run. It is called inside a transaction, so that two processes can't
   * both use the last start under the hourly limit.
   */
  recordStart(): () => Promise<Result>;
}

/** Delays an agent process until it has budget, a slot and a budget share, and no other limit applies. */
export async function runWhenAdmitted<Result>(
  context: Context,
  { agent, isCounted, recordStart }: AdmissionOptions<Result>,
): Promise<Result> {
  const { limits, log, clock } = context;
  const queuedAt = clock.now();
  const getWait = () => limits.getSessionWait(agent, queuedAt, isCounted);
  let isOverridden = false;

  async function tryStart(): Promise<{ result: Result } | { wait: Wait }> {
    using _share = defer(() => {
      limits.shares.release(context.path);
      log.notify();
    });
    await waitForShare(context);
    const waitOrAction = log.transaction(() => (isOverridden ? undefined : getWait()) ?? recordStart());
    return typeof waitOrAction === 'function' ? { result: await waitOrAction() } : { wait: waitOrAction };
  }

  for (;;) {
    context.throwIfInterrupted();
    requireBudget(context);
    const attempt = await withSlot(context, 'session', tryStart);
    if ('result' in attempt) return attempt.result;
    // This wait may take an hour, so the slot is released first. The user can override it by resuming the run.
    isOverridden = await performWait(context, attempt.wait, () => getWait()?.reason !== attempt.wait.reason);
  }
}

function requireBudget(context: Context) {
  const { usd, ...block } = context.limits.getAllowance(context);
  if (usd <= 0) throw new HaltError(block);
}

async function waitForShare(context: Context) {
  const { getAllowance, shares } = context.limits;
  await waitWhile(context, () =>
    getAllowance(context).usd > 0 && shares.getRemainingUsd(context) <= 0 ? BUDGET_SHARE_WAIT : undefined,
  );
  requireBudget(context);
}
