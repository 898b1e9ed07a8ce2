import type { RunEvent } from './events.ts';
import type { RunState } from './state.ts';

/** State of the runs that agents start. */

const RESUMING_EVENTS: RunEvent['type'][] = ['run.resumed', 'phase.appended', 'rewind.requested'];

export function reduceDelegation({ drawnUsd = 0 }: RunState, event: RunEvent): Partial<RunState> {
  if (event.type === 'budget.drawn') return { drawnUsd: Math.round((drawnUsd + event.usd) * 1e9) / 1e9 };
  return event.by?.kind === 'person' && RESUMING_EVENTS.includes(event.type) ? { isDelegated: undefined } : {};
}

/** Returns the cost that counts against a run's budget, including that of its child runs. */
export const getBudgetSpentUsd = ({ root, drawnUsd = 0 }: RunState) => root.usage.costUsd + drawnUsd;
