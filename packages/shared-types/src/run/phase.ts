import type { Artifact } from './evidence.ts';
import type {
  AgentStep,
  Block,
  ChangeSize,
  CheckPurpose,
  Checkpoint,
  Failure,
  FileGuards,
  IterationResult,
  Merge,
  PhaseOutline,
  Ranking,
  Session,
  Task,
  Usage,
  Wait,
  WorkerSnapshot,
} from './schemas.ts';

export interface Attempt {
  startedAt: number;
  endedAt?: number;
  /** The agent (undefined for Claude) and the model of the attempt's latest process. */
  agent?: string;
  model?: string;
  checkpoint?: Checkpoint;
  usage: Usage;
  turns: number;
  workedMs: number;
  /** The id of the message that contains this attempt's prompt. */
  briefId?: string;
  /** The transcript position of the agent's final reply. */
  answer?: number;
  /** Whether one of the attempt's sessions was abandoned as unresumable. */
  hasAbandonedSession?: boolean;
  /** The agent's questions that received no answer. */
  unanswered?: string[];
  failure?: Failure;
}

export interface CheckResult {
  purpose: CheckPurpose;
  label: string;
  attempt: number;
  entry: number;
  startedAt?: number;
  /** The tree before the check, and in `left` the tree after it if they differ. Only for the purpose `check`. */
  tree?: string;
  left?: string;
  /** A digest of the check's commands and environment variables. */
  definition?: string;
  /** Undefined while the check is running. */
  passed?: boolean;
  summary?: string;
  ms?: number;
  endedAt?: number;
  artifacts?: Artifact[];
}

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/**
 * A union in which each member declares the other members' fields as undefined. Any field can be read, but only a
 * member's own can be written.
 */
export type ExclusiveUnion<Union, Keys extends PropertyKey = KeysOf<Union>> = Union extends unknown
  ? Union & { [Key in Exclude<Keys, keyof Union>]?: undefined }
  : never;

interface UnfinishedFields {
  skipRequest?: 'setup' | 'phase';
}

interface ActiveFields extends UnfinishedFields {
  pauseRequest?: 'safe' | 'now';
}

interface EndedFields {
  endedAt: number;
  commit?: string;
  result?: number;
}

/** `by` is the follow-up or update that superseded an unfinished phase. Dropping it restores the other fields. */
interface Replacement {
  by: string;
  status: 'failed' | 'stopped';
  block?: Block;
}

/** A phase's status, with the fields that exist only while it has that status. */
export type StatusFields = ExclusiveUnion<
  | ({ status: 'pending' | 'paused' } & UnfinishedFields)
  // A wait for the agent's service persists across a crash, so `running` and `interrupted` can have a `wait` that has
  // yet to be resumed.
  | ({ status: 'running'; wait?: Wait } & ActiveFields)
  | ({ status: 'interrupted'; wait?: Wait } & UnfinishedFields)
  | ({ status: 'queued' | 'waiting'; wait: Wait } & ActiveFields)
  | ({ status: 'blocked'; block: Block } & UnfinishedFields)
  | ({ status: 'succeeded' } & EndedFields)
  | ({ status: 'skipped'; skippedBy?: 'condition' | 'person'; replaced?: Replacement } & EndedFields)
  // `block` is the block that was active when the user stopped the run.
  | ({ status: 'failed' | 'stopped'; block?: Block } & EndedFields)
>;

interface SessionFields {
  session?: Session;
  steps?: AgentStep[];
  /** Set when the user attaches to the session or corrects the plan, until the agent or the checks have run. */
  hasExternalChanges?: boolean;
}

interface WorktreeFields {
  /** False once the worktree exists, and true once it is set up. */
  prepared?: boolean;
  /** Whether the setup was corrected after the worktree was prepared. */
  setupChanged?: boolean;
}

interface WorkerFields {
  /** `isLocal` is true if the item's worktree on the owner's machine is authoritative. */
  remote?: { worker?: string; saved?: WorkerSnapshot; isLocal?: boolean };
}

interface ApprovalFields {
  /** `seen` is the transcript position of the result that was shown to the user. */
  approval?: { edited?: string; pick?: string; seen?: number };
}

/** A phase's kind, with the fields that only that kind has. `branch` is a parallel item or a candidate. */
type PhaseKindFields = ExclusiveUnion<
  // The root or an item has a session if the user opened one when there was none to attach to.
  | ({ kind: 'root' } & WorktreeFields & SessionFields)
  // Only a follow-up has a `size`.
  | ({ kind: 'prompt'; size?: ChangeSize } & SessionFields)
  | { kind: 'run' }
  | ({ kind: 'approve'; rejections?: number } & ApprovalFields)
  // `ignoredIterationCount` is the number of iterations before the user last resumed the loop, which stall detection
  // ignores. `completedTasks` lists the tasks that remain done after a rewind, until the task file is read again.
  | { kind: 'loop'; tasks?: Task[]; completedTasks?: Task[]; ignoredIterationCount?: number }
  | ({ kind: 'iteration'; review?: IterationResult; size?: ChangeSize } & SessionFields)
  // `items` is the transcript position of the result that contains the unredacted items.
  | { kind: 'each'; items?: number }
  | ({ kind: 'compete'; ranking?: Ranking; winner?: string } & ApprovalFields)
  | ({ kind: 'branch'; size?: ChangeSize } & Omit<PhaseOutline, 'id' | 'kind'> &
      WorktreeFields &
      WorkerFields &
      SessionFields)
  | ({ kind: 'merge'; merge?: Merge } & SessionFields)
>;

interface CommonPhaseFields {
  id: string;
  path: string;
  startedAt?: number;
  checkpoint?: Checkpoint;
  /** Includes the usage of children and of rewound work. */
  usage: Usage;
  attempts: Attempt[];
  checks: CheckResult[];
  /** The usage at the time when the user last reset the limits. Limits are counted from these values. */
  round: { attempts: number; costUsd: number };
  /**
   * The tree before a session or check, and the guards that apply. Both are cleared once the changes have been
   * validated against `guards`.
   */
  guardBaseTree?: string;
  guards?: FileGuards;
  /** The number of consecutive outage failures. */
  outageCount: number;
  children: PhaseState[];
}

/** A node of the run's tree. The run as a whole is the root, whose path is empty. */
export type PhaseState = CommonPhaseFields & PhaseKindFields & StatusFields;

/** Replaces all status fields of `phase`. Always use it to change a status, so no stale field remains. */
export function setPhaseStatus(phase: PhaseState, statusFields: StatusFields): PhaseState {
  const { status, skipRequest, pauseRequest, wait, block, endedAt, commit, result, skippedBy, replaced, ...rest } =
    phase;
  return { ...rest, ...statusFields };
}
