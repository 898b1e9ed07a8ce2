import type { RunEvent } from './events.ts';
import type { RunState } from './state.ts';

/** Unattended work is started by the queue or a pull request, and has had no user intervention since. */

/** After this many crashes in one phase, the run is not resumed automatically, because it may be causing them. */
const MAX_CRASH_COUNT = 10;

const NON_INTERVENTION_EVENTS: RunEvent['type'][] = ['guidance.queued', 'ask.answered', 'pull-request.followed'];

export function reduceUnattended({ unattended }: RunState, event: RunEvent): Partial<RunState> {
  const isIntervention = event.by && event.by.kind !== 'trigger' && !NON_INTERVENTION_EVENTS.includes(event.type);
  if (isIntervention) return { unattended: undefined, isPausedByQuit: undefined };
  switch (event.type) {
    case 'phase.appended':
      return { unattended: event.by && { for: 'pull request', crashCount: 0 } };
    case 'pause.requested':
      return { isPausedByQuit: event.quit };
    case 'run.resumed':
      return { isPausedByQuit: undefined };
    case 'run.interrupted':
      return { unattended: unattended && { ...unattended, crashCount: unattended.crashCount + 1 } };
    case 'phase.finished':
      return { unattended: unattended && { ...unattended, crashCount: 0 } };
    default:
      return {};
  }
}

/** Returns whether `run` is halted only because its host exited, so the next dispatcher resumes it. */
export function shouldAutoResume(run: RunState): boolean {
  const { status, unattended, isPausedByQuit, attachedSession } = run;
  const hasLostHost = status === 'interrupted' || (status === 'paused' && isPausedByQuit === true);
  const isUnattended = unattended !== undefined && unattended.crashCount < MAX_CRASH_COUNT;
  return hasLostHost && !attachedSession && (run.deferral !== undefined || isUnattended);
}
