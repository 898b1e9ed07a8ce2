import {
  type Check,
  flattenPhasePlans,
  flattenPhases,
  getCheckLabel,
  getNestedPhases,
  listPhaseConditions,
  type PhasePlan,
  type Plan,
  type RunState,
} from '@reins/shared-types';

/**
 * Lists the checks of each of `phases` and their nested phases. Each check includes its `env`, so that it can run
 * outside its phase. The command of a phase in `failedPhaseIds` counts as one of its checks.
 */
export function listChecksByPhase(
  phases: PhasePlan[],
  failedPhaseIds: string[] = [],
  parentScope?: Pick<Check, 'env' | 'of' | 'uses'>,
): Check[][] {
  return phases.flatMap((phase) => {
    const uses = phase.uses ? [...(parentScope?.uses ?? []), ...phase.uses] : parentScope?.uses;
    const scope = { env: { ...parentScope?.env, ...phase.env }, of: parentScope?.of ?? phase.id, uses };
    const phaseChecks =
      phase.kind === 'run' && failedPhaseIds.includes(phase.id) ? [phase.command, ...phase.checks] : phase.checks;
    const ownChecks =
      Object.keys(scope.env).length > 0 ? phaseChecks.map((check) => ({ ...check, ...scope })) : phaseChecks;
    return [ownChecks, ...listChecksByPhase(getNestedPhases(phase), failedPhaseIds, scope)];
  });
}

export const getCheckLabels = ({ phases }: Plan) =>
  new Set(flattenPhasePlans(phases).flatMap(({ checks }) => checks.map(getCheckLabel)));

export const deduplicateChecks = (checks: Check[]) => [
  ...new Map(
    checks.map((check) => [JSON.stringify([getCheckLabel(check), check.env, check.uses, check.screenshots]), check]),
  ).values(),
];

/** Returns the plan's phases, excluding those whose condition was false or has not been evaluated yet. */
function getApplicablePhases({ spec, root }: RunState): PhasePlan[] {
  const startedPhaseIds = new Set(
    flattenPhases(root).flatMap(({ id, startedAt, skippedBy }) => (startedAt && skippedBy !== 'condition' ? id : [])),
  );
  const withoutSkipped = (phases: PhasePlan[]): PhasePlan[] =>
    phases
      .filter((phase) => listPhaseConditions(phase).length === 0 || startedPhaseIds.has(phase.id))
      .map((phase) => ('phases' in phase ? { ...phase, phases: withoutSkipped(phase.phases) } : phase));
  return withoutSkipped(spec.plan.phases);
}

/**
 * Returns the checks that a follow-up or an update must pass: those of the last phase that has any, or else of its last
 * nested phase that does.
 */
export function getLastChecks(run: RunState): Check[] {
  const checksPerPhase = getApplicablePhases(run).map((phase) => {
    const [ownChecks = [], ...nestedChecks] = listChecksByPhase([phase]);
    return [...nestedChecks, ownChecks].findLast((checks) => checks.length > 0);
  });
  return checksPerPhase.findLast(Boolean) ?? [];
}

/** Matches checks such as `! npm test`, which require a new test to fail before the work that makes it pass. */
const EXPECTED_FAILURE_PATTERN = /^\s*(!|test !|\[ !)|\bif \w.*; then\b.*\bexit 1\b/;

/**
 * Returns the checks that must pass on a run's final files for it to count as checked. If conditions skipped all of
 * them, they are still required.
 */
export function getFinalChecks(run: RunState): Check[] {
  const applicableChecks = listChecksByPhase(getApplicablePhases(run)).flat();
  const lastCheckLabels = new Set(getLastChecks(run).map(getCheckLabel));
  const isPersistent = (check: Check) =>
    !(check.once ?? (EXPECTED_FAILURE_PATTERN.test(check.run ?? '') && !lastCheckLabels.has(getCheckLabel(check))));
  const checks = applicableChecks.length > 0 ? applicableChecks : listChecksByPhase(run.spec.plan.phases).flat();
  return deduplicateChecks(checks.filter(isPersistent));
}
