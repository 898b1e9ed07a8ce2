import type { RunEvent } from '../events.ts';
import { hasNoFileChanges, isFollowUp } from '../follow-ups.ts';
import type { RunState } from '../state.ts';
import { findPhase } from '../tree.ts';

/** Applies follow-up, reopen and restore events to the run-level state. */
export function reduceFollowUps(run: RunState, event: RunEvent): Partial<RunState> {
  switch (event.type) {
    case 'phase.finished': {
      const phase = findPhase(run.root, event.path);
      return phase && isFollowUp(run, phase) ? { isQuiet: hasNoFileChanges(event) } : {};
    }
    case 'run.rewound':
      return { isQuiet: event.dropped?.includes(event.path) };
    case 'phase.appended':
    case 'recheck.requested':
      return { isQuiet: undefined };
    default:
      return {};
  }
}
