import { join, relative } from 'node:path';
import type { Caller, Plan, PlanSummary, ProjectConfig, RunSpec, RunState, StartInput } from '@reins/shared-types';
import { DEFAULT_AGENT, getTextToExpand } from '@reins/shared-types';
import type { LaunchOptions } from '../../agents/driver.ts';
import { findCheckoutAt, getCommonDir } from '../../git/git-directory.ts';
import { findRepository } from '../../git/repository.ts';
import { getTargetSource } from '../../projects/config-source.ts';
import { resolveProjectDirectory } from '../../projects/directory.ts';
import { claimBranch, cleanUpFailedStart } from '../branch-name.ts';
import { requireCheckoutFree } from '../checkout.ts';
import { resolveMessage } from '../control/message-input.ts';
import { getAncestorRunIds, requireWithinAgentRunLimit } from '../delegation.ts';
import type { Owner } from '../execution/owner.ts';
import type { Services } from '../services.ts';
import { openRunRepository, resolveWorktreeByName } from '../workspace.ts';
import { resolveRunBase } from './base-commit.ts';
import { getConfigCommands } from './correction.ts';
import type { DryRunDependencies } from './dry-run.ts';
import { dryRunStart, requireInputs } from './dry-run.ts';
import { deriveRunTitle, generateRunId } from './naming.ts';

/** The services needed to create a run. */
export type StartDependencies = DryRunDependencies &
  Pick<Services, 'journal' | 'ledger' | 'projects' | 'queueEntries' | 'supervisor'>;

export const createLaunchOptions = (
  { env, settings, supervisor }: Pick<Services, 'env' | 'settings' | 'supervisor'>,
  cwd: string,
): LaunchOptions => ({
  cwd,
  env,
  settings: settings.read(),
  scope: supervisor.createScope(),
});

export const getClaudeCredential = (
  services: Pick<Services, 'agents' | 'env' | 'settings' | 'supervisor'>,
  cwd: string,
) => services.agents.claude.findCredential(createLaunchOptions(services, cwd));

/**
 * Returns the credential that Claude Code would bill in the run. A run that may never call Claude Code can start
 * without one.
 */
async function resolveRunCredential(
  services: Pick<Services, 'agents' | 'env' | 'settings' | 'supervisor'>,
  { agents }: PlanSummary,
  project: string,
  confirmedCredential?: string,
) {
  const claude = agents.find(({ name }) => name === DEFAULT_AGENT);
  if (!claude) return undefined;
  const credential = confirmedCredential ?? getClaudeCredential(services, project);
  return claude.isCertain ? credential : Promise.resolve(credential).catch(() => undefined);
}

interface StartOptions {
  origin: Caller;
  startDemo?: true;
  trial?: ProjectConfig;
  /** A pre-generated run id. */
  id?: string;
  /**
   * Transforms the plan for existing work. Such a run starts ahead of its base, so the branch template is not applied.
   */
  transformPlan?(plan: Plan): Plan;
  spec?: Partial<RunSpec>;
  /** Called in the transaction that creates the run. Throwing rolls the creation back. */
  onCreated?(run: RunState): void;
}

export type StartHooks = Pick<StartOptions, 'spec' | 'onCreated'>;

/** Calls `startRun`, unless another call with `key` has created a run. Resolves to the id of the one run. */
export async function startRunOnce(
  services: StartDependencies & Pick<Services, 'idempotencyKeys'>,
  owner: Owner,
  { key: inputKey, ...input }: StartInput,
  options: StartOptions,
): Promise<string> {
  const { idempotencyKeys } = services;
  const key = inputKey || undefined;
  function onCreated(run: RunState) {
    if (idempotencyKeys.claim('start', key, run.id)) throw new Error(`The key "${key}" has started another run.`);
    options.onCreated?.(run);
  }
  try {
    return idempotencyKeys.find('start', key) ?? (await startRun(services, owner, input, { ...options, onCreated }));
  } catch (error) {
    // A concurrent call with the same key may have taken the key, the branch name or the checkout first.
    const existingId = idempotencyKeys.find('start', key);
    if (!existingId) throw error;
    return existingId;
  }
}

export async function startRun(
  services: StartDependencies,
  owner: Owner,
  input: StartInput,
  { origin, startDemo, trial, ...options }: StartOptions,
): Promise<string> {
  const { journal, projects, dataDirectory } = services;
  const source = await getStartSource(input, options.spec);
  const dryRunResult = await dryRunStart(services, input, { trial, source });
  const { shown, project, repository, head, inputs, branchNameSpec, config } = dryRunResult;
  requireInputs(dryRunResult);
  if (!startDemo) projects.requireTrusted(project);
  const hasMentionsOrAttachments = (input.typed && input.goal?.trim()) || input.attachments?.length;
  const goalMessage = hasMentionsOrAttachments
    ? resolveMessage(services, { ...input, text: input.goal ?? '' }, origin)
    : undefined;
  const credential = startDemo ? undefined : await resolveRunCredential(services, shown, project, input.credential);

  // Check before anything is written to the repository.
  if (!options.spec?.queued) requireWithinAgentRunLimit(services, origin, 1);
  const title = deriveRunTitle(services, { ...input, project, inputs }) || dryRunResult.title;
  const id = options.id ?? generateRunId(services, title);
  const baseSpec = await resolveRunBase(
    services,
    { id, root: repository.root, project, head, copy: shown.plan.copy },
    input,
  );

  const workDirectory = services.workDirectory === dataDirectory ? undefined : services.workDirectory;
  const branchContext = { id, title, workflow: shown.plan.name, now: services.clock.now() };
  const branch =
    branchNameSpec && !options.transformPlan
      ? await claimBranch(repository, branchNameSpec, branchContext, baseSpec.base)
      : undefined;
  const defaultWorktree = resolveWorktreeByName(dataDirectory, { ...baseSpec, workFolder: workDirectory }, id);
  const worktree = input.inPlace ? undefined : { ...defaultWorktree, branch: branch ?? defaultWorktree.branch };
  const workdir = worktree ? join(worktree.path, relative(repository.root, project)) : project;
  const plan = options.transformPlan?.(shown.plan) ?? shown.plan;
  const spec: RunSpec = {
    title,
    project,
    repository: repository.root,
    commonDirectory: getCommonDir(repository) === repository.gitDir ? undefined : getCommonDir(repository),
    workdir,
    worktree,
    ...baseSpec,
    hasNamedBranch: branch ? true : undefined,
    workFolder: workDirectory,
    config: getConfigCommands(config),
    inputs,
    plan,
    credential,
    demo: startDemo,
    request: { ...input, credential: undefined, typed: goalMessage?.typed },
    origin,
    ancestors: getAncestorRunIds(services, origin),
    said: goalMessage && (getTextToExpand(goalMessage) || goalMessage.attachments) ? goalMessage : undefined,
    ...options.spec,
  };
  try {
    owner.applyChange(id, () => {
      const run = journal.append(id, { type: 'run.created', path: '', spec });
      options.onCreated?.(run);
      if (!worktree && !spec.isDeferred) requireCheckoutFree(services, repository.root, id);
      if (!spec.queued) requireWithinAgentRunLimit(services, origin);
      if (!startDemo) projects.trust(project);
    });
  } catch (error) {
    const runRepository = openRunRepository(repository.root, id);
    if (runRepository && !journal.has(id)) await cleanUpFailedStart(runRepository, id).catch(() => {});
    throw error;
  }
  return id;
}

/** Returns the config source of a run whose target the caller has chosen. Otherwise `input.base` determines it. */
async function getStartSource({ project, base }: StartInput, spec?: Partial<RunSpec>) {
  const root = base && spec?.target && (await findRepository(resolveProjectDirectory(project)));
  const checkout = root && findCheckoutAt(root);
  return checkout ? getTargetSource(checkout, base, spec) : undefined;
}
