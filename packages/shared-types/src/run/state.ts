import type { CommandChange, PlanCommands } from '../workflow/commands.ts';
import type { ChangeState } from './change.ts';
import type { Delivery } from './delivery.ts';
import type { PhaseState } from './phase.ts';
import type {
  AgentRequest,
  AgentRequestReply,
  PreservedWork,
  RetainedFiles,
  SecretFinding,
  UserMessage,
} from './schemas.ts';
import type { RunSpec } from './spec.ts';
import type { RunStatus } from './status.ts';

export interface GuidanceReceipt {
  path: string;
  sessionId: string;
  messageId: string;
  delivered: boolean;
}

export interface Guidance extends UserMessage {
  id: string;
  at: number;
  now: boolean;
  fromAgent?: boolean;
  /** The path of the target parallel item. Empty for the whole run. */
  path: string;
  receipts: GuidanceReceipt[];
}

/** The state of a merged run when it was reopened. */
interface PreviousMerge extends Pick<RunState, 'change' | 'delivery'> {
  spec: Omit<RunSpec, 'plan'>;
  /** The number of top-level phases at that time. Their work is merged. */
  phaseCount: number;
  /** The commit that the run had ended with. */
  finalCommit?: string;
}

export interface RunState {
  id: string;
  seq: number;
  spec: RunSpec;
  createdAt: number;
  updatedAt: number;
  root: PhaseState;
  status: RunStatus;
  budget: number;
  timeoutMs: number;
  workedMs: number;
  /** While the run is running, the time since this timestamp is working time not yet added to `workedMs`. */
  workingSince: number;
  credential?: string;
  /** The agent of its latest session, or of its first one to come. */
  agent: string;
  /**
   * Whether an agent started the run and no user has resumed it since. Its cost then counts against the budget for
   * agent-started runs.
   */
  isDelegated?: boolean;
  /** The part of the budget that child runs have spent. */
  drawnUsd?: number;
  /**
   * The model that the user chose when resuming, which overrides every later phase's model. A tier applies to all
   * agents, and any other model only to `modelAgent`.
   */
  model?: string;
  modelAgent?: string;
  guidance: Guidance[];
  agentRequests: (AgentRequest & { reply?: AgentRequestReply })[];
  /** The permissions that the user granted for the rest of the run. */
  allowedGrants: string[];
  denials: { path: string; tool: string; subject: string; reason: string }[];
  endRequest?: 'failed' | 'stopped';
  /** `overwrite` lists the files in which the user has agreed to lose their own changes. */
  rewindRequest?: { path: string; attempt?: number; overwrite?: string[]; undo?: boolean };
  /** The ids of the follow-ups and updates, which were added after the run had ended. Dropped ones stay listed. */
  appendedPhaseIds: string[];
  /** Each `ref` preserves the reverted work. `dropped` lists the appended phases that the rewind removed. */
  rewinds: { ref: string; path: string; attempt?: number; dropped?: string[]; at: number }[];
  /** The phase whose session is attached to interactive Claude Code, and the host process that runs it. */
  attachedSession?: { path: string; host: string };
  /** Set once the plan is corrected: the commands last read from the project's files, and the user's changes. */
  plannedCommands?: Required<PlanCommands>;
  corrections?: CommandChange[];
  /** Set while the run is unattended. `crashCount` counts the crashes since a phase last finished. */
  unattended?: { for: 'batch' | 'pull request'; crashCount: number };
  isPausedByQuit?: boolean;
  /** For a deferred run, until its workspace is prepared: whether it still has its queue entry. */
  deferral?: 'queued' | 'dequeued';

  /** The findings of the latest scan of the run's commits, and the ids of those that the user has accepted. */
  secretFindings?: SecretFinding[];
  acceptedSecrets?: string[];
  /** True while a recheck that the user requested is in progress. */
  isRechecking?: boolean;

  preservedWork: PreservedWork[];
  retained?: RetainedFiles[];
  change: ChangeState;
  delivery: Delivery;
  /** One entry for each time that the run was reopened after a merge, oldest first. */
  previousMerges: PreviousMerge[];
  /** Whether the latest change needs no notification: a follow-up that changed no file, or an undo. */
  isQuiet?: boolean;
}
