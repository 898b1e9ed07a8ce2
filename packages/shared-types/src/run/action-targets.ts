import { findPhasePlan } from '../workflow/plan.ts';
import type { PhaseState } from './phase.ts';
import type { Block } from './schemas.ts';
import type { RunState } from './state.ts';
import { isFinalStatus } from './status.ts';
import { findEnclosingItem, findPhase, getParentPath, isParallelItem, isWithinPhase } from './tree.ts';

/** Resolves the phases that a user action targets, for both the engine and the app. */

/** Returns the parallel item that contains `block`. A skip drops only that item, not its siblings. */
export function findBlockedItem({ root }: RunState, block?: Block): PhaseState | undefined {
  const item = block && findEnclosingItem(root, block.path);
  return item && findPhase(root, getParentPath(item.path))?.kind === 'each' ? item : undefined;
}

/** Returns the phase that a rejection at `gatePath` reworks, and whether it has a session to receive the rejection. */
export function getReworkTarget({ root, spec }: RunState, gatePath: string) {
  const plan = findPhasePlan(spec.plan.phases, gatePath);
  const succeededPhases =
    findPhase(root, getParentPath(gatePath))?.children.filter(
      ({ kind, status }) => status === 'succeeded' && kind !== 'approve',
    ) ?? [];
  const configuredPhase = plan?.kind === 'approve' && succeededPhases.find(({ id }) => id === plan.rework);
  const phase = configuredPhase || (succeededPhases.findLast(({ kind }) => kind !== 'run') ?? succeededPhases.at(-1));
  return {
    path: phase?.path ?? gatePath,
    isReworkable: plan?.kind === 'approve' && phase?.kind === 'prompt' && phase.attempts.length > 0,
  };
}

/** Returns the unfinished phase with a session in `itemPath`, or in the run itself if `itemPath` is empty. */
export function findActiveSessionPhase({ root }: RunState, itemPath = ''): PhaseState | undefined {
  let phase = findPhase(root, itemPath);
  while (phase && !isFinalStatus(phase.status)) {
    if (phase.session && phase.path !== itemPath) return phase;
    phase = phase.children.find((child) => !isParallelItem(child) && !isFinalStatus(child.status));
  }
  return undefined;
}

/** Lists the follow-ups and updates that a rewind to before `path` drops, since they depend on reverted changes. */
export function listPhasesDroppedByRewind({ root, appendedPhaseIds }: RunState, path: string, isUndo = false) {
  const phaseIds = root.children.map(({ id }) => id);
  return phaseIds
    .slice(phaseIds.findIndex((id) => isWithinPhase(path, id)) + (isUndo ? 0 : 1))
    .filter((id) => appendedPhaseIds.includes(id));
}
