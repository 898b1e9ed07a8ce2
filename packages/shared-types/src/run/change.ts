import type { RunEvent } from './events.ts';
import type { Assessment, Audit, RunFlag } from './evidence.ts';
import type { ChangeSize } from './schemas.ts';

/** What is known about a run's current change. Reopening a merged run starts a new change. */
export interface ChangeState {
  /** Files copied from the checkout, relative to the repository. They are never committed. */
  copied: string[];
  /** The flags that were raised during execution. `getRunFlags` adds those of `assessment`. */
  flags: RunFlag[];
  /** The latest audit. */
  audit?: Audit;
  /** The keys of the changes to checks that the user has accepted. */
  accepted: string[];
  /** Set only while the run is ended. */
  assessment?: Assessment;
  /** The run's files, if they were last seen to differ from `assessment.tree`. */
  edited?: { tree: string; size: ChangeSize; files: string[] };
  /** The bases of the change when it was last measured. Merging the target into the run adds to `spec.base`. */
  bases?: string[];
}

export const EMPTY_CHANGE: ChangeState = { copied: [], flags: [], accepted: [] };

const MAX_FLAGS = 100;

export function reduceChange(change: ChangeState, event: RunEvent): ChangeState {
  const { copied, flags, audit, accepted, assessment, bases } = change;
  switch (event.type) {
    case 'files.copied':
      return { ...change, copied: [...new Set([...copied, ...event.files])] };
    case 'run.flagged': {
      const otherFlags = flags.filter(({ message }) => message !== event.flag.message);
      return { ...change, flags: [...otherFlags, event.flag].slice(-MAX_FLAGS) };
    }
    case 'run.audited':
      return { ...change, audit: event.audit };
    case 'gate.approved':
      return event.path === '' && audit?.dispute ? { ...change, accepted: [...accepted, audit.dispute.key] } : change;
    case 'run.ended':
      return { ...change, assessment: event.assessment, edited: undefined, bases: event.assessment?.bases ?? bases };
    case 'base.moved':
      return { ...change, bases: undefined };
    case 'run.edited': {
      const { tree, size, files } = event;
      return { ...change, edited: tree === assessment?.tree ? undefined : { tree, size, files }, bases: event.bases };
    }
    case 'recheck.requested':
      return { ...change, assessment: undefined, edited: undefined, audit: undefined };
    case 'phase.appended':
    case 'run.rewound':
      return { ...change, assessment: undefined, edited: undefined };
    default:
      return change;
  }
}
