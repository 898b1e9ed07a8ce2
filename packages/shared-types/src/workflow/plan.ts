import { DEFAULT_AGENT } from '../agents.ts';
import type { UserMessage } from '../run/schemas.ts';
import type { Settings } from '../settings.ts';
import type { AgentOptions } from './schema.ts';

/** A workflow with all options, settings, roles and defaults resolved. A run snapshots it at its start. */
export interface Plan {
  name: string;
  budget: number;
  timeoutMs: number;
  setup: Check[];
  /** The setup inferred from the project's files if none is configured. It is tried if the baseline fails. */
  proposedSetup?: Check[];
  teardown: Check[];
  copy: string[];
  /** Run once before the first phase. A failure is recorded and does not block the run. */
  baseline: Check[];
  phases: PhasePlan[];
  /** Resolves the merges of parallel items and of updates. */
  resolver: { agent: AgentPlan; attempts: number };
  /** The setting overrides for this run. */
  settings?: Partial<Settings>;
}

export interface Check {
  run?: string;
  serve?: string;
  url?: string;
  /** The pages to open in a browser, relative to `url`. */
  screenshots?: string[];
  /** Whether the check must pass only when its own phase ends, and not on the run's final files. */
  once?: boolean;
  timeoutMs: number;
  /** True for a preview server, which also receives its port as `PORT`. */
  isPreview?: boolean;
  /** For a setup command whose result may be reused: the files that it depends on. */
  inputs?: string[];
  /** For a check that runs outside its own phase: that phase's `env`, as templates. */
  env?: Record<string, string>;
  /** Set with `env`: the id of the top-level phase that defines the check. */
  of?: string;
  /** Set with `env`: the `use` phases that enclose the check. */
  uses?: WorkflowInclusion[];
}

export interface AgentPlan extends Pick<AgentOptions, 'fallback' | 'escalate' | 'effort' | 'tools' | 'mcpServers'> {
  /** The agent's name. Undefined for Claude. */
  name?: string;
  model: string;
  maxTurns: number;
  timeoutMs: number;
  hat?: { name: string; prompt: string };
  output?: Record<string, unknown>;
  protect: string[];
  rules: NonNullable<AgentOptions['rules']>;
  sandbox: boolean;
  readOnly: boolean;
  reviews: boolean;
}

/** The restrictions on an agent's file and tool access. */
export type Guards = Pick<AgentPlan, 'protect' | 'rules' | 'sandbox' | 'tools' | 'mcpServers'>;

/** The `use` phase that included a phase. */
export interface WorkflowInclusion {
  id: string;
  workflow: string;
  /** Like `when`, these are templates over the variables of the workflow that contains the `use`. */
  inputs: Record<string, string>;
  when?: string;
}

interface BasePhasePlan {
  id: string;
  /** Outermost first. The phase's `id` is prefixed with their ids, each followed by a dot. */
  uses?: WorkflowInclusion[];
  when?: string;
  env: Record<string, string>;
  budget?: number;
  allowPush?: boolean;
  checks: Check[];
}

export interface PromptPlan extends BasePhasePlan {
  kind: 'prompt';
  prompt: string;
  agent: AgentPlan;
  attempts: number;
  checkFirst: boolean;
  mustChange: boolean;
  exchange?: FollowUpMessage;
}

/**
 * A follow-up. `inTerminal` means that the user runs it in the agent's own interface. `quoting` means that its text is
 * by third parties.
 */
export type FollowUpMessage = UserMessage & { key?: string; inTerminal?: boolean; quoting?: boolean };

export interface CommandPlan extends BasePhasePlan {
  kind: 'run';
  command: Check;
  attempts: number;
}

export interface ApprovePlan extends BasePhasePlan {
  kind: 'approve';
  message: string;
  file?: string;
  rework?: string;
  auto: boolean;
  /** The maximum number of rejections. */
  attempts: number;
}

export interface LoopPlan extends BasePhasePlan {
  kind: 'loop';
  /** An iteration runs this single session if it is set, and `phases` otherwise. */
  work?: { prompt: string; promptFile?: string; agent: AgentPlan };
  phases: PhasePlan[];
  tasks?: string;
  optionalSections?: string[];
  /** Whether removing a task from the file marks it as done. */
  removeDone?: boolean;
  notes: string[];
  maxIterations: number;
  /** Undefined if every iteration starts a new session. */
  sessionExpiryMs?: number;
  stuckAfter: { noProgress: number; sameFailure: number; denials: number };
}

/** The `labels` that a worker needs to run a phase's items, and whether the copied files are sent to it. */
export interface WorkerPlacement {
  labels: string[];
  copy: boolean;
}

export interface EachPlan extends BasePhasePlan {
  kind: 'each';
  workers?: WorkerPlacement;
  items: { list: unknown[] } | { expression: string } | { file: string };
  phases: PhasePlan[];
  parallel: number;
  readOnly: boolean;
  /** The guards for all phases inside it. */
  guards: Guards;
}

export interface CompetePlan extends BasePhasePlan {
  kind: 'compete';
  workers?: WorkerPlacement;
  candidates: { id: string; brief: string; agent?: string; model?: string }[];
  phases: PhasePlan[];
  parallel: number;
  criteria: string[];
  pick: 'judge' | 'person';
  judge: PromptPlan;
  guards: Guards;
}

/** Workflow files cannot declare a merge phase. Reins adds one to a finished item, and to a run on an update. */
export interface MergePlan extends BasePhasePlan {
  kind: 'merge';
  theirs: string;
  /** Set if `theirs` was fetched from a pull request's remote: its branch, and the run's `base` after the merge. */
  fetched?: { side: 'head' | 'base' | 'history'; base: string };
  /** The unmerged run that this one is stacked on, if `theirs` is its tip. */
  parentRun?: string;
  /** The run's base before this update, which a rewind restores. */
  from?: string;
}

export type PhasePlan = PromptPlan | CommandPlan | ApprovePlan | LoopPlan | EachPlan | CompetePlan | MergePlan;

export const getCheckLabel = ({ run, serve, url }: Omit<Check, 'timeoutMs'>) =>
  serve ? `${serve} → ${run ?? url}` : (run ?? '');

export const listPhaseConditions = ({ uses = [], when }: PhasePlan) =>
  [...uses.map((inclusion) => inclusion.when), when].filter((condition) => condition !== undefined);

export const getNestedPhases = (phase: PhasePlan) => ('phases' in phase ? phase.phases : []);

/** Every phase of a plan, nested ones included. */
export const flattenPhasePlans = (phases: PhasePlan[]): PhasePlan[] =>
  phases.flatMap((phase) => [phase, ...flattenPhasePlans(getNestedPhases(phase))]);

/** The agent options of a phase that has sessions of its own. */
export function getPhaseAgent(phase?: PhasePlan): AgentPlan | undefined {
  if (phase?.kind === 'loop') return phase.work?.agent;
  return phase?.kind === 'prompt' ? phase.agent : undefined;
}

export const getFirstAgentName = ({ phases }: Plan) =>
  flattenPhasePlans(phases).map(getPhaseAgent).find(Boolean)?.name ?? DEFAULT_AGENT;

export const isUncheckedPlan = ({ phases }: Plan) =>
  flattenPhasePlans(phases).every(({ checks }) => checks.length === 0);

/** Returns the plan of the phase at `path`, in which every second segment is an iteration or item id. */
export function findPhasePlan(phases: PhasePlan[], path: string): PhasePlan | undefined {
  const [id, childId, ...remainingSegments] = path.split('/');
  const phase = phases.find((candidate) => candidate.id === id);
  return phase && childId !== undefined ? findPhasePlan(getNestedPhases(phase), remainingSegments.join('/')) : phase;
}
