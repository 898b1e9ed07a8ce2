import { describeCommandChanges, getPlanCommands, withPlanCommands } from '../../workflow/commands.ts';
import { type Check, findPhasePlan } from '../../workflow/plan.ts';
import type { RunEvent } from '../events.ts';
import type { PhaseState } from '../phase.ts';
import type { RunState } from '../state.ts';
import { isFinalStatus } from '../status.ts';
import { getPhaseLineage } from '../tree.ts';

type PlanCorrectedEvent = Extract<RunEvent, { type: 'plan.corrected' }>;

/** Lists the checks of unfinished phases, by phase path. The checks of a finished phase cannot be corrected. */
export function listPendingChecks({ spec, root }: RunState): [string, Check[]][] {
  const unfinishedIds = new Set(root.children.filter(({ status }) => !isFinalStatus(status)).map(({ id }) => id));
  return Object.entries(getPlanCommands(spec.plan).checks).filter(([path]) =>
    unfinishedIds.has(path.replace(/\/.*/, '')),
  );
}

/** The checks that a correction replaces: the blocking ones, or else the first that an unfinished phase has. */
export function getCurrentChecks(run: RunState): Check[] {
  // An item's merge phase and an iteration have no plan, and run the checks of the enclosing phase.
  const ancestorChecks = getPhaseLineage(run.root, run.root.block?.path ?? '').map(
    ({ path }) => findPhasePlan(run.spec.plan.phases, path)?.checks ?? [],
  );
  const blockingChecks = ancestorChecks.findLast((checks) => checks.length > 0);
  if (blockingChecks) return blockingChecks;
  const checksByPhase = Map.groupBy(listPendingChecks(run), ([path]) => path.replace(/\/.*/, ''));
  const checkLists = [...checksByPhase.values()].map((entries) => entries.flatMap(([, checks]) => checks));
  return checkLists.find((checkList) => checkList.length > 0) ?? [];
}

export function applyRunCorrection(
  { spec, plannedCommands = getPlanCommands(spec.plan), corrections = [] }: RunState,
  event: PlanCorrectedEvent,
) {
  const { commands, source } = event;
  return {
    spec: { ...spec, plan: withPlanCommands(spec.plan, commands) },
    plannedCommands:
      source === 'files'
        ? { ...plannedCommands, ...commands, checks: { ...plannedCommands.checks, ...commands.checks } }
        : plannedCommands,
    corrections: source === 'proposal' ? corrections : [...corrections, ...describeCommandChanges(spec.plan, commands)],
  };
}

/**
 * Applies corrected commands to the tree. Worktrees are set up again, and a blocked phase runs the checks before the
 * agent is called again.
 */
export function applyTreeCorrection(phase: PhaseState, event: PlanCorrectedEvent): PhaseState {
  if (isFinalStatus(phase.status)) return phase;
  const { setup, copy, checks = {} } = event.commands;
  const children = phase.children.map((child) => applyTreeCorrection(child, event));
  if ((phase.kind === 'root' || phase.kind === 'branch') && phase.prepared && (setup ?? copy))
    return { ...phase, children, setupChanged: true };
  if ((phase.kind === 'prompt' || phase.kind === 'merge') && phase.status === 'blocked')
    return { ...phase, hasExternalChanges: true };
  // Ignores the finished iterations, so the loop cannot end on results of the previous checks.
  if (phase.kind === 'loop' && Object.keys(checks).length > 0)
    return { ...phase, children, ignoredIterationCount: children.filter(({ status }) => isFinalStatus(status)).length };
  return { ...phase, children };
}
