import type { Context } from '../context/context.ts';
import type { FileChange } from '../git/diff.ts';
import type { ScratchCheckFailure } from '../phases/setup/scratch-checks.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { DefinitionPart } from './definition-parts.ts';
import type { CheckStatus } from './final-checks.ts';
import type { RunDiff } from './run-diff.ts';

/** The inputs and callbacks shared by all audit steps. */
export interface AuditContext {
  context: Context;
  diff: RunDiff;
  definitions: CheckDefinitions;
  /** Checks that passed on the final tree. The audit reruns only these. */
  passingChecks: CheckStatus[];
  /** Runs `checks` in a scratch worktree of the final tree with `entries` applied. Undefined if the run is stopping. */
  runInScratchWorktree?(
    entries: FileChange[],
    description: string,
    checks?: CheckStatus[],
    onFinished?: (scratchWorkspace: Workspace) => void,
  ): Promise<ScratchCheckFailure | undefined>;
  /**
   * Returns the checks' failure, if any, in an unmodified scratch worktree of the final tree. If this control run
   * fails, a failure in any other scratch worktree is inconclusive.
   */
  getControlFailure(): Promise<ScratchCheckFailure | undefined>;
  addNote(text: string): void;
  /** Marks the run as unchecked for `reason`, although its checks passed. */
  invalidate(reason: string): void;
}

export interface CheckDefinitions {
  /** The files whose entire content is part of a check's definition. */
  files: Set<string>;
  changedParts: DefinitionPart[];
  affectedChecks: CheckStatus[];
  /** The checks that invoke a test script or target that the run created, and so have no original definition. */
  newlyDefinedChecks: { status: CheckStatus; part: DefinitionPart }[];
  /** The changed files, with `changedParts` restored to their original content. */
  restoredFiles: FileChange[];
}
