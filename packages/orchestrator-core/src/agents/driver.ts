import type { UUID } from 'node:crypto';
import type {
  AgentCatalog,
  AgentPlan,
  AgentRequest,
  AgentRequestReply,
  AgentStep,
  Attachment,
  Block,
  Capabilities,
  Denial,
  EntryBody,
  Failure,
  NewEvent,
  Settings,
  Usage,
} from '@reins/shared-types';
import type { Clock } from '../common/clock.ts';
import type { ProcessScope } from '../processes/supervisor.ts';
import type { WithheldCredentials } from './credentials.ts';

/** The interface to one coding agent. It encapsulates the agent's tool names, files and model names. */
export interface AgentDriver {
  name: string;
  capabilities: Capabilities;
  /** The commands that start and install the agent. Both are absent for a bundled agent. */
  command?: string;
  install?: string;
  isInstalled(env: NodeJS.ProcessEnv): boolean;
  /** The environment variables that contain its model credentials. */
  credentialNames: string[];
  /** Whether it can hide `credentialNames` from the commands that it runs. */
  hidesCredentials: boolean;
  /** The names of a project's directories and files that contain the agent's settings. */
  configNames: string[];
  /** Lists the paths that the agent reads in `project`, and that git may not check out in a worktree. */
  listProjectFiles(root: string, project: string): string[];
  /** Runs one process on one session until it exits. */
  run(launch: LaunchOptions, request: ProcessRequest, delegate: AgentDelegate): Promise<ProcessOutcome>;
  /** Returns the IDs of the messages in the saved history of `sessionId`. Empty if the session can't be resumed. */
  readSavedMessageIds(env: NodeJS.ProcessEnv, sessionId: string): Promise<Set<string>>;
  /** Lists the files stored for the agent's sessions, by session ID. */
  listSessionFiles(env: NodeJS.ProcessEnv): Map<string, string[]>;
}

/** The agent bundled with Reins, in which the user can attach to a run. */
export interface BundledDriver extends AgentDriver {
  /** Describes the account that would be billed. It calls no model. */
  findCredential(launch: LaunchOptions): Promise<string>;
  /** Lists the user's commands in `launch.cwd`, and the available models. It calls no model. */
  listCommandsAndModels(launch: LaunchOptions): Promise<AgentCatalog>;
  /** A session's running total, as the agent last saved it. */
  readSavedUsage(launch: LaunchOptions, sessionId: string): Promise<Usage | undefined>;
  /** The command that opens a session in the agent's own terminal interface. With a `briefing`, the session is a new one. */
  getInteractiveCommand(
    launch: LaunchOptions,
    session: { id: string; model: string; briefing?: string },
  ): { file: string; args: string[]; env: NodeJS.ProcessEnv };
}

export interface LaunchOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The credentials removed from `env`. Undefined for a process that runs no command, whose `env` is the host's. */
  withheldCredentials?: WithheldCredentials;
  settings: Settings;
  scope: ProcessScope;
}

export interface MessageImage {
  type: NonNullable<Attachment['image']>;
  base64: string;
}

export interface AgentMessage {
  id: UUID;
  /** May contain text from an agent or an issue, so mentions and commands in it are never expanded. */
  text: string;
  images?: MessageImage[];
  /** The part of `text` that the user typed, if it mentions files or a command. Only in a turn's first message. */
  expandableText?: string;
}

export interface ProcessRequest {
  sessionId: string;
  shouldResume: boolean;
  agent: AgentPlan;
  model: string;
  initialMessage: AgentMessage;
  /** In a worktree: the root of the user's checkout, and the project directory in it. */
  checkout?: { root: string; project: string };
  /** The remaining budget, and the share of it that is currently allocated to this session. */
  budgetUsd: number;
  shareUsd: number;
  /** The session's running total as last recorded in the journal. */
  recordedTotal: Usage;
  /** The agent's own task list in this session so far. */
  steps: AgentStep[];
  /** The credential that the user approved for billing. */
  credential?: string;
}

export type ProcessOutcome =
  | { kind: 'answered'; text: string; output: unknown }
  /** Stopped at a safe point or by an interrupt. The session can be resumed. */
  | { kind: 'yielded' }
  | { kind: 'outage'; message: string; retryAfterMs?: number }
  /** With `isOverage`, the service would continue and bill paid credits. */
  | { kind: 'usage-limit'; until?: number; message?: string; isOverage?: boolean }
  /** A non-retryable error. */
  | ({ kind: 'refused' } & Omit<Block, 'path'>)
  /** Resuming this session would fail the same way, but a new session may succeed. */
  | { kind: 'unresumable'; message: string }
  | { kind: 'failed'; failure: Failure }
  | { kind: 'unstarted'; message: string };

/** The pending control signals for the process. Each applies immediately (`now`) or at the next safe point (`safe`). */
export interface ControlState {
  stop?: 'now' | 'safe';
  guidance?: 'now' | 'safe';
  /** Whether the pending guidance must start a new turn. */
  needsNewTurn?: boolean;
}

export interface Overage {
  /** When the limit resets, in epoch milliseconds. */
  resetsAt?: number;
  /** Whether the limit applies to one model only. */
  isPerModel: boolean;
}

export type UsageReport = Omit<Extract<NewEvent, { type: 'session.spent' }>, 'type' | 'path'>;
export type PermissionDecision = { action: 'allow' } | { action: 'ask' } | { action: 'deny'; reason: string };
export type PermissionRequest = Pick<AgentRequest, 'tool' | 'subject' | 'questions' | 'grant' | 'warning'> & {
  /** For an edit: the file and the proposed diff. */
  edit?: { file: string; diff: string };
};
export interface Refusal {
  /** The message returned to the agent. */
  message: string;
  denial?: Denial;
}

export interface TranscriptSink {
  write(body: EntryBody): number;
  rewrite(position: number, body: EntryBody): void;
  setDraft(text: (() => string) | undefined): void;
  recordSteps(steps: AgentStep[]): void;
}

/** A call that can write files. It has either a shell `command` or the `file` that it edits. */
export interface ToolCall {
  command?: string;
  file?: string;
  cwd?: string;
  /** Whether the user approved this specific call. */
  isPermitted?: boolean;
}

export interface ToolPermissions {
  /** Resolves to the reason if `call` must be denied. */
  findDenialReason(call: ToolCall): Promise<string | undefined>;
  /** Backs up what `call` may write in the user's checkout. The call must wait for it. */
  beginCall(id: string, call: ToolCall): Promise<void>;
  endCall(id: string): Promise<void>;
  /** Whether edits reach the user's checkout only through a merge. */
  isInWorktree: boolean;
  checkEditPermission(path: string): PermissionDecision;
  /** Journals the denial, and returns the message for the agent. */
  deny(request: PermissionRequest, reason: string): Refusal;
  ask(request: PermissionRequest, signal: AbortSignal): Promise<AgentRequestReply | Refusal>;
}

/** The operations that an agent process needs from its run. */
export interface AgentDelegate extends TranscriptSink, ToolPermissions {
  clock: Clock;
  /** Returns the time that this process has waited for the user, which doesn't count as working time. */
  getWaitedMs(): number;
  /** `unreportedMs` is the working time since the last `reportUsage` call. */
  getControlState(unreportedMs: number): ControlState;
  /** Resolves when `predicate` is truthy. It is evaluated whenever the control state may have changed. */
  waitUntil(predicate: () => unknown): Promise<void>;
  /** Journals the pending guidance as sent, and returns it. Call it right after `getControlState` reports guidance. */
  takeGuidance(hasAnswered: boolean, startsTurn?: boolean): AgentMessage;
  markDelivered(messageId: string): void;
  reportUsage(usageReport: UsageReport): void;
  reportCredential(credential: string): void;
  /** Reports that the subscription has reached a limit, and that the current reply is billed to paid credits. */
  reportOverage(overage: Overage): void;
}
