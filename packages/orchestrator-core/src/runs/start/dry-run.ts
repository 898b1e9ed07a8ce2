import { join, resolve } from 'node:path';
import {
  flattenPhasePlans,
  formatTruncatedList,
  getAgentLabel,
  getFirstAgentName,
  isUncheckedPlan,
  type PhasePlan,
  type Plan,
  type PlanSummary,
  pluralize,
  type StartInput,
} from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { isPathInside } from '../../common/paths.ts';
import { findCheckoutAt } from '../../git/git-directory.ts';
import { resolveCommit } from '../../git/repository.ts';
import { readGitStatus } from '../../git/status.ts';
import { createBrowserNotFoundError, findBrowser } from '../../processes/browser.ts';
import { requireTasks } from '../../tasks/task-file.ts';
import type { PlanSources } from '../../workflow/precedence.ts';
import { listStopConditions } from '../../workflow/stop-conditions.ts';
import { isInternalPath } from '../../workspace/workspace-paths.ts';
import { type BranchNameSpec, chooseBranchName } from '../branch-name.ts';
import { listCopiedFiles } from '../redactors.ts';
import type { Services } from '../services.ts';
import { getPhaseTaskFile } from '../untracked-tasks.ts';
import type { PlanDependencies } from './plan-run.ts';
import { type PlanOptions, planRun } from './plan-run.ts';
import { validateAgents } from './planned-agents.ts';

/** The services needed to validate and plan a start. */
export type DryRunDependencies = PlanDependencies &
  Pick<Services, 'agents' | 'attachments' | 'clock' | 'workDirectory' | 'workerPool'>;

/** Plans and validates `input` without side effects. */
export async function dryRunStart(services: DryRunDependencies, input: StartInput, options: PlanOptions = {}) {
  const planResult = await planRun(services, input, options);
  const { project, root, inputs, loopConfig, sources, plan, takesChecks } = planResult;
  const { loadedWorkflow, config } = sources;
  const settings = { ...services.settings.read(), ...plan.settings };

  requirePlanChecks(input, plan);
  const agentValidation = validateAgents(services, plan, settings);
  const takesScreenshots = flattenPhasePlans(plan.phases).some(({ checks }) =>
    checks.some(({ screenshots }) => screenshots?.length),
  );
  if (takesScreenshots && !findBrowser(services.env)) throw createBrowserNotFoundError(services.env);
  const usesWorkers = flattenPhasePlans(plan.phases).some((phase) => 'workers' in phase && phase.workers);
  if (usesWorkers) services.workerPool.requireInstalled();
  const repository = root && findCheckoutAt(root);
  if (!repository) throw new ReinsError(`${project} is not a git repository. Run \`git init\` there first.`);
  const { base, inPlace, includeChanges } = input;
  if (base && (inPlace || includeChanges)) {
    throw new ReinsError(
      `A base can't be combined with ${inPlace ? 'working in place' : 'including uncommitted changes'}. Omit one of the two options.`,
    );
  }
  const head = await resolveCommit(repository, base ?? 'HEAD');
  if (base && !head) throw new ReinsError(`"${base}" is not a branch, tag or commit in ${root}.`);
  const branchNameSpec = options.trial ? undefined : getBranchNameSpec(input, sources);
  if (branchNameSpec)
    await chooseBranchName(repository, branchNameSpec, {
      id: 'k3f9-goal',
      title: 'goal',
      workflow: plan.name,
      now: services.clock.now(),
    });

  const { staged, changed } = await readGitStatus(repository, { ignoreSubmodules: 'none' });
  const uncommittedFiles = [...new Set([...staged, ...changed])].filter(
    (file) => !isInternalPath(services, root, file),
  );
  // Reins reads its own files from the checkout, and copies others.
  const copiedFiles = new Set(await listCopiedFiles(services, { repository: root, project, plan }));
  const excludedFiles = uncommittedFiles.filter(
    (file) =>
      !copiedFiles.has(file) &&
      !isPathInside(join(root, file), join(project, '.reins')) &&
      !services.attachments.hasCopyOf(input.attachments ?? [], join(root, file)),
  );
  // Only the first phase's task file must already exist. The run may create the others.
  const taskFile = getPhaseTaskFile(plan.phases[0]);
  const warnings = [
    ...planResult.warnings,
    ...agentValidation.warnings,
    ...(taskFile && !base ? requireTasks(resolve(project, taskFile)).warnings : []),
    isUncheckedPlan(plan) &&
      flattenPhasePlans(plan.phases).some(mayWrite) &&
      `This run is unchecked: no command will test ${getAgentLabel(getFirstAgentName(plan))}'s word that the work is done.`,
    excludedFiles.length > 0 &&
      !inPlace &&
      !includeChanges &&
      `The run won't see your ${pluralize(excludedFiles.length, 'uncommitted change')} (${formatTruncatedList(excludedFiles, 3)}).`,
    inPlace === true &&
      Boolean(input.setup?.length) &&
      'The setup runs only in new worktrees, so it is not run in your checkout.',
  ].filter((warning) => warning !== false);
  const planSummary: PlanSummary = {
    plan,
    stops: listStopConditions(plan, settings, input.autoApprove),
    warnings,
    agents: agentValidation.agents,
    uncommitted: uncommittedFiles,
    takesChecks,
    loop: loopConfig?.describeLoopSetup(plan, settings, sources),
  };
  const declaredInputs = Object.keys(loadedWorkflow.workflow.inputs);
  return {
    shown: planSummary,
    project,
    repository,
    head,
    inputs,
    declared: declaredInputs,
    branchNameSpec,
    config,
    title: loopConfig?.title ?? plan.name,
  };
}

export function requirePlanChecks({ requireChecks }: StartInput, plan: Plan) {
  if (requireChecks && isUncheckedPlan(plan))
    throw new ReinsError(
      'No command would check this run. Give one with --check, or as `check` in .reins/config.yaml.',
    );
}

function getBranchNameSpec(
  { branch: name, inPlace }: StartInput,
  { loadedWorkflow, config }: PlanSources,
): BranchNameSpec | undefined {
  if (name && inPlace)
    throw new ReinsError('A run in place has no branch of its own to name. Omit one of the two options.');
  const template = loadedWorkflow.workflow.branch ?? config.branch;
  if (name) return { name };
  return template && !inPlace ? { template } : undefined;
}

const mayWrite = (phase: PhasePlan) =>
  phase.kind === 'run' || phase.kind === 'loop' || (phase.kind === 'prompt' && !phase.agent.readOnly);

export function requireInputs({
  declared: declaredInputs,
  inputs,
  shown: planSummary,
}: {
  declared: string[];
  inputs: Record<string, string>;
  shown: Pick<PlanSummary, 'plan'>;
}) {
  const missingInput = declaredInputs.find((name) => inputs[name] === undefined);
  if (!missingInput) return;
  const advice = missingInput === 'goal' ? 'Say what to build' : `Give it as --input ${missingInput}=…`;
  throw new ReinsError(`The workflow ${planSummary.plan.name} needs its input "${missingInput}". ${advice}.`);
}
