import type { StartInput } from '../contract/start.ts';
import type { Plan } from '../workflow/plan.ts';
import type { ProjectConfig } from '../workflow/schema.ts';
import type { Caller, UserMessage, Worktree } from './schemas.ts';

/** The configuration of a run, set at its creation. */
export interface RunSpec {
  title: string;
  project: string;
  /** The root of the project's git checkout. */
  repository: string;
  /** The repository's common git directory, if `repository` is a linked worktree, which the user may remove. */
  commonDirectory?: string;
  /** The working directory: the project's directory inside the worktree, or the project itself for a run in place. */
  workdir: string;
  /** Undefined for a run in place. */
  worktree?: Worktree;
  /** The branch that the run is for. Absent if it began on none, or if that is unknown. */
  target?: string;
  /** The prefix of the run's branch names, if not `reins/`. */
  branchPrefix?: string;
  /** Whether the user named the branch, with an option or a template. */
  hasNamedBranch?: boolean;
  /** The root directory of the run's worktrees, if it is not the data directory. */
  workFolder?: string;
  /** The commit that the run's work starts from. */
  base: string;
  /** Set if `base` contains commits that `target` may lack, from the parent run or from a remote. */
  buildsOn?: { run?: string };
  /** Whether `base` includes the checkout's uncommitted changes. */
  includesChanges: boolean;
  inputs: Record<string, string>;
  plan: Plan;
  credential?: string;
  demo?: boolean;
  /** What was asked for, and by whom. */
  request: StartInput;
  origin: Caller;
  /** For a run that an agent started from another run: the id of that run, followed by its ancestors. */
  ancestors?: string[];
  /**
   * The project's commands at the start, for detecting later changes. Absent if they were not recorded, and the run
   * then cannot be planned again.
   */
  config?: Pick<ProjectConfig, 'check' | 'setup' | 'copy'>;
  /** The user-typed part of the goal, and its attachments. */
  said?: UserMessage;
  /** The id of the queue entry that started the run. */
  queued?: string;
  /** Set for scheduled tasks, for which making no changes is not a failure. */
  mayChangeNothing?: boolean;
  /** Whether the run was created with a queue entry, which decides when it starts. */
  isDeferred?: boolean;
}
