import { type Context, createContext, ROOT_DEFAULTS, type RunResources } from '../../context/context.ts';
import type { RunLog } from '../../context/run-log.ts';
import { createRunLimits } from '../../limits/limits.ts';
import { ArtifactStore } from '../../workspace/artifacts.ts';
import { DISCARDED, removeWorktree } from '../../workspace/remove-worktree.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { getCommandEnvironment, getHostEnvironment, getRunVariables } from '../command-environment.ts';
import { listCopiedFiles } from '../redactors.ts';
import { tearDownAndRemoveWorktree } from '../remove-worktrees.ts';
import type { Services } from '../services.ts';
import type { TeardownDependencies } from '../teardown.ts';
import { runTeardown } from '../teardown.ts';
import { createWorkspace, getRunWorkspace, resolveWorktreeByName, SCRATCH_SUFFIX } from '../workspace.ts';

/** The services needed to build the `Context` of a run's phases. */
export type ContextDependencies = TeardownDependencies &
  Pick<Services, 'attachments' | 'attended' | 'cache' | 'hostId' | 'settings' | 'workerPool'>;

/** The demo costs nothing, and its scripted model needs its dummy key. */
const DEMO_SETTINGS = { ignoreApiKey: false, dailyBudget: 0, callsPerHour: 0 };

export function createRootContext(
  services: ContextDependencies,
  log: RunLog,
  workspace: Workspace,
  env = services.env,
): Context {
  const { id, spec } = log.state;
  return createContext({
    ...ROOT_DEFAULTS,
    ...createResources(services, log),
    workspace,
    variables: { inputs: spec.inputs, run: { id } },
    host: getHostEnvironment(services, spec.plan, env),
    env: { ...getCommandEnvironment(services, spec.plan, env), ...getRunVariables(services, id) },
    copySource: { directory: spec.repository, listFiles: () => listCopiedFiles(services, log.state.spec) },
  });
}

/** Returns the engine resources that one run's phases may use. */
function createResources(services: ContextDependencies, log: RunLog): Omit<RunResources, 'host'> {
  const { clock, agents, attended, supervisor, dataDirectory, cache, attachments } = services;
  const { spec } = log.state;
  const getSettings = () => ({ ...services.settings.read(), ...spec.plan.settings, ...(spec.demo && DEMO_SETTINGS) });
  const getWorkspace = (path: string) => getRunWorkspace(services, log.state, path);
  const getScratchWorkspace = () =>
    createWorkspace(services, log.state, resolveWorktreeByName(dataDirectory, spec, log.id + SCRATCH_SUFFIX));
  return {
    log,
    clock,
    agents,
    isAttended: attended,
    cache,
    attachments,
    artifacts: new ArtifactStore(dataDirectory, log.id),
    getSettings,
    limits: createRunLimits(log.id, getSettings, services),
    createScope: () => supervisor.createScope(),
    workerPool: services.workerPool,
    worktrees: {
      workspace: getWorkspace,
      getByName: (name) => resolveWorktreeByName(dataDirectory, spec, name),
      env: (path) => getRunVariables(services, log.id, path),
      remove: async (itemWorkspace) =>
        tearDownAndRemoveWorktree(services, itemWorkspace, {
          retainedCommit: await itemWorkspace.getFinishedCommit(),
          shouldDeleteBranch: true,
        }),
    },
    scratchWorktree: {
      workspace: getScratchWorkspace,
      env: () => getRunVariables(services, log.id, SCRATCH_SUFFIX),
      async remove() {
        const scratchWorkspace = getScratchWorkspace();
        const failure = await removeWorktree(scratchWorkspace, {
          retainedCommit: DISCARDED,
          tearDown: () => runTeardown(services, scratchWorkspace.paths),
        });
        if (failure) scratchWorkspace.paths.warn(failure);
        else services.ledger.releaseWorktreeSlots(log.id, SCRATCH_SUFFIX);
      },
    },
  };
}
