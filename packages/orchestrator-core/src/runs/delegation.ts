import { join, relative, sep } from 'node:path';
import {
  type Caller,
  flattenPhasePlans,
  flattenPhases,
  formatBudget,
  formatTruncatedList,
  getAgentLabel,
  type QueuedRunOptions,
  type RunState,
  type StartInput,
} from '@reins/shared-types';
import { listAgentLimitations } from '../agents/capabilities.ts';
import { isHostReference } from '../checks/env.ts';
import { ReinsError } from '../common/errors.ts';
import { isPathInside } from '../common/paths.ts';
import { resolveProjectDirectory } from '../projects/directory.ts';
import { isWorkflowFilePath } from '../workflow/catalog.ts';
import { getCheckLabels } from '../workflow/checks.ts';
import { listPlannedSessions } from '../workflow/sessions.ts';
import { getCaller, requireUser } from './callers.ts';
import { getWorktreeRunId } from './remove-worktrees.ts';
import type { Services } from './services.ts';
import type { PlanDependencies } from './start/plan-run.ts';
import { planRun } from './start/plan-run.ts';

/** Restrictions on runs that an agent starts or queues. Spending limits are in `limits`. */

const MAX_DELEGATION_DEPTH = 2;

/** Resolves `directory` to a project. For an agent inside a run, the run's worktrees resolve to the run's project. */
export function resolveCallerProject(services: Pick<Services, 'env' | 'journal'>, directory: string): string {
  const project = resolveProjectDirectory(directory);
  const { kind, name } = getCaller(services);
  if (kind !== 'agent' || !name) return project;
  const { spec, root } = services.journal.getState(name);
  const worktrees = [spec, ...flattenPhases(root)].flatMap(({ worktree }) => worktree ?? []);
  return worktrees.some(({ path }) => isPathInside(project, path)) ? spec.project : project;
}

/** Returns the id of the run whose worktree contains `directory`. */
export function findRunByDirectory(
  { journal, dataDirectory, workDirectory }: Pick<Services, 'dataDirectory' | 'journal' | 'workDirectory'>,
  directory: string,
): string | undefined {
  const names = [dataDirectory, workDirectory].map((rootDirectory) =>
    relative(join(rootDirectory, 'worktrees'), directory).split(sep, 1).join(),
  );
  return names.map(getWorktreeRunId).find((id) => journal.has(id));
}

/** Returns the ids of the runs whose budgets are charged for a run that this caller starts. */
export function getAncestorRunIds(
  { journal }: Pick<Services, 'journal'>,
  { kind, name }: Caller,
): string[] | undefined {
  if (kind !== 'agent' || !name) return undefined;
  return [name, ...((journal.has(name) && journal.getState(name).spec.ancestors) || [])];
}

/** Throws if `origin` is an agent and `input` is less strict than the project's config and the settings. */
export async function requireAgentPermission(
  services: PlanDependencies & Pick<Services, 'agents' | 'journal' | 'projects'>,
  input: StartInput & Partial<QueuedRunOptions>,
  origin: Caller,
) {
  if (origin.kind !== 'agent') return;
  const { autoApprove, inPlace, pullRequest, budget, loop = {}, check } = input;
  const { tasks: _, promptFile: __, ...limits } = loop;
  if (autoApprove) requireUser(origin, 'approve gates automatically');
  if (inPlace) requireUser(origin, 'let a run work in their checkout');
  if (pullRequest) requireUser(origin, 'have a pull request opened');
  if (Object.values(limits).some((value) => value !== undefined)) requireUser(origin, "change a loop's limits");
  if ((getAncestorRunIds(services, origin)?.length ?? 0) > MAX_DELEGATION_DEPTH)
    throw new ReinsError(
      `Runs can be started from inside runs only ${MAX_DELEGATION_DEPTH} deep. Do this work yourself.`,
      'conflict',
    );
  services.projects.requireTrusted(resolveProjectDirectory(input.project));
  const { agent, workflow } = input;
  if (agent && listAgentLimitations(services.agents.requireDriver(agent), services.settings.read()).budgetWarning)
    requireUser(origin, `choose ${getAgentLabel(agent)}, because its cost can't be limited by a budget`);
  if (!budget && !check && !input.base && !isWorkflowFilePath(workflow)) return;

  const { plan } = await planRun(services, input);
  const hasHostReference = flattenPhasePlans(plan.phases).some(({ env }) =>
    Object.entries(env).some(([name, template]) => isHostReference(name, template)),
  );
  if (isWorkflowFilePath(workflow) && hasHostReference)
    requireUser(origin, "pass the host's variables to a workflow file");
  if ((isWorkflowFilePath(workflow) || input.base) && flattenPhasePlans(plan.phases).some(({ allowPush }) => allowPush))
    requireUser(origin, 'let a workflow from a file or another base push');
  // The agent may have written the workflow file, so compare it with `build`.
  const referenceWorkflow = isWorkflowFilePath(workflow) ? { workflow: 'build', inputs: {}, loop: undefined } : {};
  // The agent may also control `base`, so use the checkout's config as the reference.
  const overrides = { budget: undefined, check: undefined, base: undefined };
  const { plan: referencePlan } = await planRun(services, { ...input, ...referenceWorkflow, ...overrides });
  if (plan.budget > referencePlan.budget)
    requireUser(origin, `raise the budget above ${formatBudget(referencePlan.budget)}`);
  const hasWritingAgent = listPlannedSessions(plan).some(({ agent: plannedAgent }) => !plannedAgent.readOnly);
  const omittedChecks =
    hasWritingAgent || check ? [...getCheckLabels(referencePlan).difference(getCheckLabels(plan))] : [];
  if (omittedChecks.length > 0)
    requireUser(origin, `leave out the project's checks. Give these too: ${formatTruncatedList(omittedChecks, 20)}`);
}

/**
 * Throws if agents have exceeded today's `agentRuns` limit, which rolls back the enclosing transaction. `pendingCount`
 * is the number of runs not yet added.
 */
export function requireWithinAgentRunLimit(
  { ledger, settings }: Pick<Services, 'ledger' | 'settings'>,
  origin: Caller,
  pendingCount = 0,
) {
  const { agentRuns } = settings.read();
  if (origin.kind === 'agent' && ledger.countAgentRunsToday() + pendingCount > agentRuns)
    throw new ReinsError(
      `Agents may start or queue ${agentRuns} runs a day. A user can raise the setting agentRuns.`,
      'conflict',
    );
}

/** An agent may guide any run but its own. It may pause and stop only those that agents have started. */
export function requireControlPermission(run: RunState, caller: Caller, { isGuidance }: { isGuidance: boolean }) {
  if (caller.name === run.id || (!isGuidance && !run.isDelegated)) requireUser(caller, 'control this run');
}
