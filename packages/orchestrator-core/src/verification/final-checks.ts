import {
  type Check,
  type CheckResult,
  type CheckRun,
  type FinalCheck,
  flattenPhases,
  formatTruncatedList,
  getCheckLabel,
  type RunState,
} from '@reins/shared-types';
import { getCheckContexts, getCheckDigest } from '../checks/env.ts';
import type { Context } from '../context/context.ts';
import { listChangedEntries, listChangedPaths } from '../git/diff.ts';
import { findGuardViolations } from '../guards/file-guards.ts';
import { getFinalChecks } from '../workflow/checks.ts';
import { restrictAgent } from '../workflow/guards.ts';
import { addPhaseResult } from '../workflow/variables.ts';
import { isPackageManifest, isSourceFile } from './file-types.ts';

/** Determines whether a run's checks passed on its final tree. */

/** The number of most recent check results that are inspected for generated files. */
const MAX_INSPECTED_RESULTS = 20;

export interface CheckStatus {
  check: Check;
  label: string;
  /** Whether the check has run on any tree in this run. */
  hasRun: boolean;
  /** The latest result on the final tree. For a check that runs once per item, a failure takes precedence. */
  result?: CheckResult;
}

/** Extends `rootContext` with the phase results that a check's `env` may reference. */
export function withPhaseResults(rootContext: Context): Context {
  const phases = {};
  for (const phase of rootContext.run.root.children)
    addPhaseResult(phases, phase.id, phase.status === 'skipped', () => rootContext.log.readPhaseResult(phase));
  return rootContext.with({ variables: { ...rootContext.variables, phases } });
}

export async function getCheckStatuses(context: Context, tree: string): Promise<CheckStatus[]> {
  const { run, log, workspace } = context;
  const results = flattenPhases(run.root)
    .flatMap(({ checks }) => checks.filter(({ purpose, passed }) => purpose === 'check' && passed !== undefined))
    .sort((left, right) => right.entry - left.entry);

  // An item's worktree may have contained ignored files that the run's worktree lacks.
  const itemResults = new Set(
    flattenPhases(run.root)
      .filter(({ worktree }) => worktree)
      .flatMap(flattenPhases)
      .flatMap(({ checks }) => checks),
  );

  let checkOutputsPromise: Promise<Set<string>> | undefined;
  /** Whether a result is valid for `tree`. Files that checks generated, such as a coverage report, may differ. */
  async function appliesToTree({ tree: checkedTree }: CheckResult) {
    if (!checkedTree || checkedTree === tree) return checkedTree === tree;
    checkOutputsPromise ??= collectCheckOutputs(context, results.slice(0, MAX_INSPECTED_RESULTS));
    const checkOutputs = await checkOutputsPromise;
    if (checkOutputs.size === 0) return false;
    const differences = await listChangedEntries(workspace.repository, checkedTree, tree);
    return differences.every(({ file, after }) => checkOutputs.has(`${after?.id} ${file}`));
  }
  async function findResult(checkContext: Context, check: Check) {
    const definition = getCheckDigest(checkContext, check);
    const matchingResults = results.filter((result) => result.definition === definition && !itemResults.has(result));
    return matchingResults[0] && (await appliesToTree(matchingResults[0]))
      ? matchingResults[0]
      : matchingResults.find((result) => result.tree === tree);
  }

  const statuses: CheckStatus[] = [];
  for (const check of getFinalChecks(run)) {
    const label = log.mask(getCheckLabel(check));
    const contextResults = await Promise.all(
      getCheckContexts(context, check).map((checkContext) => findResult(checkContext, check)),
    );
    const result =
      contextResults.find((candidate) => candidate?.passed === false) ??
      (contextResults.every(Boolean) ? contextResults[0] : undefined);
    statuses.push({ check, label, result, hasRun: results.some((candidate) => candidate.label === label) });
  }
  return statuses;
}

/** Returns every version of the files that checks created, except source files, which can affect a check's result. */
async function collectCheckOutputs({ workspace }: Context, results: CheckResult[]): Promise<Set<string>> {
  const writtenEntries = [];
  for (const { tree, left } of results)
    if (tree && left) writtenEntries.push(...(await listChangedEntries(workspace.repository, tree, left)));
  const createdFiles = new Set(
    writtenEntries
      .filter(({ before, file }) => !before && !isSourceFile(file) && !isPackageManifest(file))
      .map(({ file }) => file),
  );
  return new Set(
    writtenEntries.filter(({ file }) => createdFiles.has(file)).map(({ file, after }) => `${after?.id} ${file}`),
  );
}

/** Returns the guards that apply while checks run on the final tree. */
export const getFinalGuards = ({ spec: { plan } }: RunState) => restrictAgent(plan.resolver.agent, plan.phases);

/** Describes a check that passed while it changed a protected file. The change was reverted, so the pass is invalid. */
export async function describeProtectedFileChanges(context: Context, tree: string, statuses: CheckStatus[]) {
  for (const { label, result } of statuses) {
    if (!result?.passed || result.tree !== tree || !result.left) continue;
    const changedPaths = await listChangedPaths(context.workspace.repository, tree, result.left);
    const violations = await findGuardViolations(context, getFinalGuards(context.run), changedPaths);
    const protectedFiles = violations.map(({ file }) => file);
    if (protectedFiles.length > 0)
      return `\`${label}\` passed only while it changed ${formatTruncatedList(protectedFiles)}, which a phase protects.`;
  }
  return undefined;
}

export function explainUncheckedTree(statuses: CheckStatus[]): string | undefined {
  if (statuses.length === 0) return 'No check applies to the final files.';
  const formatLabels = (predicate: (status: CheckStatus) => boolean) => {
    const labels = statuses.filter(predicate).map(({ label }) => `\`${label}\``);
    return formatTruncatedList(labels, 3);
  };
  const failedLabels = formatLabels(({ result }) => result?.passed === false);
  const neverRunLabels = formatLabels(({ hasRun }) => !hasRun);
  const staleLabels = formatLabels(({ result }) => !result);
  if (failedLabels) return `${failedLabels} failed on the final files.`;
  if (neverRunLabels) return `${neverRunLabels} never ran.`;
  return staleLabels ? `The files changed after ${staleLabels} last began.` : undefined;
}

const toCheckRun = (result?: CheckResult): CheckRun | undefined =>
  result && { entry: result.entry, passed: result.passed === true, ms: result.ms ?? 0, artifacts: result.artifacts };

export const pairWithBaseline = ({ run }: Context, statuses: CheckStatus[]): FinalCheck[] =>
  statuses.map(({ label, result }) => ({
    label,
    before: toCheckRun(run.root.checks.findLast((check) => check.purpose === 'baseline' && check.label === label)),
    after: toCheckRun(result),
  }));
