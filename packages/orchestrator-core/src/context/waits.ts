import type { Wait } from '@reins/shared-types';
import { defer } from '../common/disposable.ts';
import type { Topic } from '../journal/change-notifier.ts';
import type { SlotKind } from '../limits/limits.ts';
import type { Context } from './context.ts';

/** The topics that can end each kind of wait, besides its deadline and the run's own events. */
const TOPICS_BY_WAIT_REASON: Partial<Record<Wait['reason'], Topic[]>> = {
  slot: ['slots', 'settings'],
  credentials: ['statuses'],
  'rate-limit': ['settings'],
};

/** Records `wait`, and waits for its deadline or for `isDone`. Resolves to whether the user resumed the run first. */
export async function performWait(context: Context, wait: Wait, isDone = () => false): Promise<boolean> {
  const { log, clock } = context;
  const getRemainingMs = () => (wait.until ?? Number.POSITIVE_INFINITY) - clock.now();
  context.throwIfInterrupted();
  context.record({ type: 'wait.started', wait });
  await log.waitUntil(() => !context.phase.wait || getRemainingMs() <= 0 || context.getInterruption() || isDone(), {
    topics: TOPICS_BY_WAIT_REASON[wait.reason],
    // Timers don't advance during system sleep, and a host that crashes publishes no notification.
    pollIntervalMs: Math.min(1000, Math.max(10, getRemainingMs())),
  });
  const wasResumed = !context.phase.wait;
  context.record({ type: 'wait.ended' });
  context.throwIfInterrupted();
  return wasResumed;
}

/** Waits while `getWait` returns a reason. Resuming the run doesn't override it. */
export async function waitWhile(context: Context, getWait: () => Wait | undefined) {
  for (let wait = getWait(); wait; wait = getWait()) await performWait(context, wait, () => !getWait());
}

/** Runs `action` once a slot of `kind` is free. Slots are shared by all runs and processes. */
export async function withSlot<Result>(context: Context, kind: SlotKind, action: () => Promise<Result>) {
  const ticket = context.limits.acquireTicket(kind);
  using _ticket = defer(() => context.log.writeOrDefer(ticket.release));
  await waitWhile(context, ticket.getWait);
  return await action();
}
