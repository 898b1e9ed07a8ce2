import {
  type Attempt,
  type Block,
  type Checkpoint,
  type EntryBody,
  findPhase,
  findPhasePlan,
  formatDuration,
  getAgentLabel,
  getLatestAgent,
  getPhaseLineage,
  isParallelItem,
  joinPhasePath,
  type NewEvent,
  type PhasePlan,
  type PhaseState,
  type RunState,
  type Settings,
  type WorkerPlacement,
  type Worktree,
} from '@reins/shared-types';
import type { HostEnvironment } from '../agents/credentials.ts';
import type { AgentRegistry } from '../agents/registry.ts';
import type { Clock } from '../common/clock.ts';
import type { BudgetConsumer } from '../limits/budget.ts';
import type { Limits } from '../limits/limits.ts';
import type { ProcessScope } from '../processes/supervisor.ts';
import type { TemplateVariables } from '../workflow/template.ts';
import type { ArtifactStore } from '../workspace/artifacts.ts';
import type { AttachmentStore } from '../workspace/attachments.ts';
import { isolateEnvironment } from '../workspace/isolation/git-rules.ts';
import type { SetupCache } from '../workspace/setup-cache.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { HaltError } from './halt.ts';
import type { RunLog } from './run-log.ts';

/** Runs parallel items on other machines. */
export interface WorkerPool {
  /** Throws if the workers package is not installed. */
  requireInstalled(): void;
  /** Runs `phases` for `item` on a worker that matches `placement`. */
  runItem(item: Context, phases: PhasePlan[], placement: WorkerPlacement): Promise<void>;
  /** Restores a worker's last snapshot of `item` into its local worktree. Does nothing for a local item. */
  restoreSnapshot(item: Context): Promise<void>;
}

/** The dependencies that the run's owner provides. They are the same for every phase. */
export interface RunResources {
  log: RunLog;
  clock: Clock;
  limits: Limits;
  agents: AgentRegistry;
  /** The host's environment with its credentials. Commands get `env`. */
  host: HostEnvironment;
  cache: SetupCache;
  artifacts: ArtifactStore;
  attachments: AttachmentStore;
  /** Whether a user is available to answer an agent's questions. */
  isAttended: boolean;
  getSettings(): Settings;
  /** Creates a scope for processes that are terminated together. */
  createScope(): ProcessScope;
  /** The worktrees of parallel items, each identified by its item's path. */
  worktrees: {
    getByName(name: string): Worktree;
    workspace(path: string): Workspace;
    env(path: string): NodeJS.ProcessEnv;
    /** Resolves to the reason if `workspace` can't be removed. */
    remove(workspace: Workspace): Promise<string | undefined>;
  };
  workerPool: WorkerPool;
  /** The scratch worktree, in which checks run on a tree other than the run's own. It never contains work. */
  scratchWorktree: { workspace(): Workspace; env(): NodeJS.ProcessEnv; remove(): Promise<void> };
}

/** How a phase uses its `workspace`. */
type WorkspaceMode =
  | { kind: 'exclusive' }
  /** Read-only items share one worktree. `checkpoint` replaces their own checkpoints and commits. */
  | { kind: 'shared'; checkpoint: Checkpoint }
  /** The scratch worktree. `description` names its files, such as "the original tests". */
  | { kind: 'scratch'; description: string };

/** What can interrupt a phase, besides a storage error. */
type Cancellation =
  /** A live run's pause, stop, rewind and time limit. `isCancelled` also interrupts at once. */
  | { kind: 'run-controls'; isCancelled(): boolean }
  /** Work on an ended run, which has no controls and no time limit. */
  | { kind: 'signal'; signal: AbortSignal };

/** The values that a phase inherits from its ancestors. */
interface InheritedContext extends Pick<BudgetConsumer, 'budgets' | 'concurrency'> {
  workspace: Workspace;
  workspaceMode: WorkspaceMode;
  cancellation: Cancellation;
  variables: TemplateVariables;
  env: NodeJS.ProcessEnv;
  /** The source of a new worktree's copied files: the user's checkout or, on a worker, the files sent with the job. */
  copySource: { directory: string; listFiles(): Promise<string[]> };
  /** Overrides the planned agent and model. */
  candidate: { agent?: string; model?: string };
  /** Whether sessions use the `escalate` model. */
  escalated: boolean;
  /** Text that is appended to every prompt. */
  briefing: string;
  /** Called with the path of each edit that the guards allow, relative to the workspace's root. */
  onEdit(file: string): void;
}

/** The values that a run's root phase starts with. */
export const ROOT_DEFAULTS = {
  workspaceMode: { kind: 'exclusive' },
  cancellation: { kind: 'run-controls', isCancelled: () => false },
  budgets: [],
  concurrency: 1,
  candidate: {},
  escalated: false,
  briefing: '',
  onEdit() {},
} satisfies Partial<InheritedContext>;

type WithoutPath<Event> = Event extends unknown ? Omit<Event, 'path'> : never;

/** One node in an active run's phase tree, and all the dependencies available to that phase's code. */
export interface Context extends RunResources, InheritedContext {
  path: string;
  /** These three are read from the journal each time. */
  readonly run: RunState;
  readonly phase: PhaseState;
  readonly attempt: Attempt;
  with(changes: Partial<InheritedContext & Pick<RunResources, 'limits'>>): Context;
  createChild(id: string): Context;
  record(event: WithoutPath<NewEvent>): void;
  write(body: EntryBody): number;
  writeNote(text: string, tone?: 'info' | 'warning'): void;
  /** Creates the error to throw when this phase requires user action. */
  createBlockError(reason: Block['reason'], message: string, evidence?: number): HaltError;
  /** Returns whether work in this phase should stop: immediately (`now`) or at the next safe point (`safe`). */
  getInterruption(): 'now' | 'safe' | undefined;
  /** Marks a safe point: throws the journal's storage error, or a `HaltError` if work in this phase should stop. */
  throwIfInterrupted(): void;
}

export const getActiveAgentLabel = ({ run, path }: Context) => getAgentLabel(getLatestAgent(run, path));

/** Whether the phase or an ancestor has `allowPush`. Checks that are rerun in the scratch worktree never push. */
export const isPushAllowed = ({ run, path, workspaceMode }: Context) =>
  workspaceMode.kind !== 'scratch' &&
  getPhaseLineage(run.root, path).some((phase) => findPhasePlan(run.spec.plan.phases, phase.path)?.allowPush);

export const getSharedCheckpoint = ({ workspaceMode }: Context) =>
  workspaceMode.kind === 'shared' ? workspaceMode.checkpoint : undefined;

/** Whether the files differ from the phase's checkpoint. Ignored files don't count. */
export const hasChangedFiles = async ({ workspace, phase }: Context) =>
  (await workspace.writeTree()) !== phase.checkpoint?.tree;

export function createContext(base: RunResources & InheritedContext, path = ''): Context {
  const { log, cancellation } = base;
  const context: Context = {
    ...base,
    path,
    get env() {
      return isolateEnvironment(base.env, base.workspace.paths, { allowPush: isPushAllowed(context) });
    },
    get run() {
      return log.state;
    },
    get phase() {
      const phase = findPhase(log.state.root, path);
      if (!phase) throw new Error(`Run ${log.id} has no phase ${path}`);
      return phase;
    },
    get attempt() {
      const attempt = context.phase.attempts.at(-1);
      if (!attempt) throw new Error(`Phase ${path} has no attempt`);
      return attempt;
    },
    with: (changes) => createContext({ ...base, ...changes }, path),
    createChild: (id) => createContext(base, joinPhasePath(path, id)),
    record: (event) => log.record({ ...event, path }),
    write: (body) => log.write(path, body),
    writeNote: (text, tone = 'info') => void log.write(path, { kind: 'note', text, tone }),
    createBlockError: (reason, message, evidence) => new HaltError({ reason, path, message, evidence }),
    getInterruption() {
      const { state, storageError, isTimedOut } = log;
      if (cancellation.kind === 'signal') return storageError || cancellation.signal.aborted ? 'now' : undefined;
      if (storageError || isTimedOut || state.endRequest || state.rewindRequest || cancellation.isCancelled())
        return 'now';
      const stopSignals = getPhaseLineage(state.root, path).map((phase) =>
        isParallelItem(phase) && phase.skipRequest === 'phase' ? 'now' : phase.pauseRequest,
      );
      return stopSignals.includes('now') ? 'now' : stopSignals.find(Boolean);
    },
    throwIfInterrupted() {
      const { state, storageError, isTimedOut } = log;
      if (storageError) throw storageError;
      if (isTimedOut && cancellation.kind === 'run-controls') {
        const [limit, extension] = [state.timeoutMs, state.spec.plan.timeoutMs].map(formatDuration);
        throw context.createBlockError(
          'timeout',
          `The run has worked for ${limit}, which is its limit. Resuming grants ${extension} more.`,
        );
      }
      if (context.getInterruption()) throw new HaltError();
    },
  };
  return context;
}
