import { isDeepStrictEqual } from 'node:util';
import {
  type Check,
  describeCommandChanges,
  findPhasePlan,
  getCheckLabel,
  getCurrentChecks,
  getErrorMessage,
  getPlanCommands,
  isHaltedStatus,
  listPendingChecks,
  listPhaseConditions,
  type NewEvent,
  type PlanCommands,
  type ProjectConfig,
  parseDuration,
  type RunState,
} from '@reins/shared-types';
import { computeJsonDigest } from '../../common/digest.ts';
import { ReinsError } from '../../common/errors.ts';
import { getRunSource, withProjectFiles } from '../../projects/config-source.ts';
import { CATALOG_PATTERNS, loadProjectConfig } from '../../workflow/catalog.ts';
import { deduplicateChecks } from '../../workflow/checks.ts';
import { createRunConflictError } from '../control/commands.ts';
import type { PlanDependencies } from './plan-run.ts';
import { planRun } from './plan-run.ts';

/** Corrects the checks and setup of a halted run, from user input or from the project's files. */

export interface Correction {
  check?: string[];
  setup?: string[];
  /** The id returned by `getConfigChanges`. */
  config?: string;
}

export const getConfigCommands = ({ check, defaults, setup, copy }: ProjectConfig) => ({
  check: defaults?.check ?? check,
  setup,
  copy,
});

/** Round-trips `value` through JSON as the journal does, which drops undefined properties. */
const normalizeJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
const isJsonEqual = (left: unknown, right: unknown) => isDeepStrictEqual(normalizeJson(left), normalizeJson(right));

/** Returns `checks` with `oldChecks` replaced by `newChecks`, or unchanged if it contains none of `oldChecks`. */
function replaceChecks(checks: Check[], oldChecks: Check[], newChecks: Check[]): Check[] {
  const labels = new Set(oldChecks.map(getCheckLabel));
  const index = checks.findIndex((check) => labels.has(getCheckLabel(check)));
  const { env, of, uses } = checks[index] ?? {};
  const remainingChecks = checks.filter((check) => !labels.has(getCheckLabel(check)));
  return index === -1
    ? checks
    : deduplicateChecks(
        remainingChecks.toSpliced(index, 0, ...newChecks.map((check) => ({ ...check, env, of, uses }))),
      );
}

function omitUnchangedCommands(run: RunState, { checks = {}, ...lists }: PlanCommands): PlanCommands {
  const currentCommands: Record<string, unknown> = getPlanCommands(run.spec.plan);
  const changedChecks = listPendingChecks(run).flatMap(([path, oldChecks]) =>
    checks[path] && !isJsonEqual(checks[path], oldChecks) ? [[path, checks[path]]] : [],
  );
  return {
    ...Object.fromEntries(
      Object.entries(lists).filter(([key, list]) => list && !isJsonEqual(list, currentCommands[key])),
    ),
    checks: Object.fromEntries(changedChecks),
  };
}

/**
 * Returns the commands that have changed in the project's files. A changed config key overrides the run's corresponding
 * option.
 */
async function readChangedCommands(services: PlanDependencies, run: RunState): Promise<PlanCommands> {
  const { request: startInput, config, project, plan, worktree } = run.spec;
  if (!config)
    throw new ReinsError(
      'An earlier version of Reins started this run, so give its commands with --check and --setup.',
    );
  if (plan.phases.length === 0) return {};
  const source = await getRunSource(run.spec);
  const currentConfig = await withProjectFiles(
    { project, root: run.spec.repository, source },
    { patterns: CATALOG_PATTERNS, paths: [] },
    ({ directory }) => getConfigCommands(loadProjectConfig(directory)),
  );
  const getOptionOverride = (key: keyof typeof currentConfig) =>
    isJsonEqual(currentConfig[key], config[key]) ? startInput[key] : undefined;
  const tasks = plan.phases.find((phase) => phase.kind === 'loop')?.tasks;
  const loop = startInput.loop && { ...startInput.loop, tasks };
  const updatedInput = {
    ...startInput,
    project,
    loop,
    check: getOptionOverride('check'),
    setup: getOptionOverride('setup'),
    copy: getOptionOverride('copy'),
  };
  const currentCommands = getPlanCommands((await planRun(services, updatedInput, { source })).plan);

  const previousCommands = run.plannedCommands ?? getPlanCommands(plan);
  const getIfChanged = <Key extends keyof PlanCommands>(key: Key) =>
    isJsonEqual(currentCommands[key], previousCommands[key]) ? undefined : currentCommands[key];
  const checks = Object.entries(currentCommands.checks).filter(
    ([path, list]) => path in previousCommands.checks && !isJsonEqual(list, previousCommands.checks[path]),
  );
  // Follow-up and update phases are not in the workflow file, and inherit their checks from the phases that are.
  const [oldChecks, addedChecks] = [
    checks.flatMap(([path]) => previousCommands.checks[path] ?? []),
    checks.flatMap(([, list]) => list),
  ];
  const appendedPhaseChecks = listPendingChecks(run).flatMap(([path, list]) =>
    run.appendedPhaseIds.includes(path) ? [[path, replaceChecks(list, oldChecks, addedChecks)]] : [],
  );
  const commands = omitUnchangedCommands(run, {
    ...(worktree && { setup: getIfChanged('setup'), teardown: getIfChanged('teardown'), copy: getIfChanged('copy') }),
    baseline: getIfChanged('baseline'),
    checks: Object.fromEntries([...checks, ...appendedPhaseChecks]),
  });
  const [pathWithoutChecks] = Object.entries(commands.checks ?? {}).find(([, list]) => list.length === 0) ?? [];
  if (pathWithoutChecks)
    throw new ReinsError(`They would leave ${pathWithoutChecks} with no check. To resume without that phase, skip it.`);
  return commands;
}

export async function getConfigChanges(services: PlanDependencies, run: RunState) {
  try {
    const commands = isHaltedStatus(run.status) ? await readChangedCommands(services, run) : {};
    return {
      id: computeJsonDigest(commands),
      changes: describeCommandChanges(run.spec.plan, commands),
      isComparable: true,
    };
  } catch (error) {
    return { id: '', changes: [], error: getErrorMessage(error), isComparable: run.spec.config !== undefined };
  }
}

function parseCorrection(run: RunState, { check, setup }: Correction, timeoutMs: number): PlanCommands {
  const { plan, worktree } = run.spec;
  if (setup && !worktree)
    throw new ReinsError('A run in place has no setup. Run the command in your checkout, then resume.');
  if (check?.length === 0) throw new ReinsError('Give at least one check. To resume without the phase, skip it.');
  const oldChecks = getCurrentChecks(run);
  // A command that matches an existing one retains its options.
  const createCheckParser = (existingChecks: Check[]) => (label: string) =>
    existingChecks.find((existingCheck) => getCheckLabel(existingCheck) === label) ?? { run: label, timeoutMs };
  const newChecks = check?.map(createCheckParser(oldChecks));
  const openPhaseChecks = listPendingChecks(run);
  const { block } = run.root;
  if (newChecks && block?.reason === 'command' && findPhasePlan(plan.phases, block.path)?.checks.length === 0)
    throw new ReinsError(
      `The command of ${block.path} failed, and it is not a check. Fix the cause and resume, or skip it.`,
    );
  // Add an unchecked run's first check to a phase that always executes.
  const lastUnconditionalPhase = plan.phases.findLast(
    (phase) =>
      ['prompt', 'run', 'loop'].includes(phase.kind) &&
      listPhaseConditions(phase).length === 0 &&
      openPhaseChecks.some(([path]) => path === phase.id),
  );
  if (newChecks && oldChecks.length === 0 && !lastUnconditionalPhase)
    throw createRunConflictError(run, 'has no phase left that is sure to run a check.');
  const checks = openPhaseChecks.map(([path, list]) => [
    path,
    oldChecks.length === 0 && path === lastUnconditionalPhase?.id
      ? newChecks
      : newChecks && replaceChecks(list, oldChecks, newChecks),
  ]);
  return omitUnchangedCommands(run, {
    setup: setup?.map(createCheckParser(plan.setup)),
    baseline: newChecks && replaceChecks(plan.baseline, oldChecks, newChecks),
    checks: Object.fromEntries(checks),
  });
}

/** Resolves to a function that maps the run's current state to the events that correct it. */
export async function prepareCorrection(services: PlanDependencies, initialRun: RunState, correction: Correction) {
  const { check, setup, config } = correction;
  if (config !== undefined && (check ?? setup))
    throw new ReinsError("Give either the commands or the project's changes, not both.");
  const configCommands = config === undefined ? undefined : await readChangedCommands(services, initialRun);
  return (run: RunState): NewEvent[] => {
    if (!configCommands && !check && !setup) return [];
    if (!isHaltedStatus(run.status)) throw createRunConflictError(run, 'is running. Pause it first, then correct it.');
    if (configCommands && computeJsonDigest(configCommands) !== config)
      throw createRunConflictError(
        run,
        "was not resumed, because the project's files have changed again. Review them again.",
      );
    const commands =
      configCommands ?? parseCorrection(run, correction, parseDuration(services.settings.read().checkTimeout));
    const source = configCommands ? 'files' : 'typed';
    return describeCommandChanges(run.spec.plan, commands).length > 0
      ? [{ type: 'plan.corrected', path: '', commands, source }]
      : [];
  };
}
