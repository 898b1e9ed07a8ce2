import { existsSync } from 'node:fs';
import type { Caller } from '@reins/shared-types';
import { type OriginalSetup, type ProjectSetup, UNFINISHED_STATUSES } from '@reins/shared-types';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { findRepository, initRepository } from '../git/repository.ts';
import { getCurrentFeature, resolveProjectDirectory } from '../projects/directory.ts';
import { searchProjectFiles } from '../projects/file-search.ts';
import { proposeProjectSetup } from '../projects/propose.ts';
import { getRunWorkdir } from '../runs/attach/terminal.ts';
import { requireUser } from '../runs/callers.ts';
import type { ControllerDependencies } from '../runs/control/run-controller.ts';
import { resolveCallerProject } from '../runs/delegation.ts';
import type { Owner } from '../runs/execution/owner.ts';
import type { StartDependencies } from '../runs/start/start.ts';
import { createLaunchOptions, getClaudeCredential } from '../runs/start/start.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { findTaskFiles } from '../tasks/discover.ts';
import { loadProjectConfig } from '../workflow/catalog.ts';
import { type CopyWorkflowOptions, copyWorkflow } from '../workflow/library.ts';
import { draftSetup, runSetupTrial, saveSetup } from './project-setup.ts';
import { relocateProjects } from './relocate.ts';

/**
 * Creates the project operations that need no run. Those that execute commands or write files require a trusted
 * project.
 */
export function createProjectActions(
  services: StartDependencies & TeardownDependencies & ControllerDependencies,
  owner: Owner,
) {
  const { journal, projects: projectStore } = services;

  function requireTrustedProject(directory: string) {
    const project = resolveProjectDirectory(directory);
    projectStore.requireTrusted(project);
    return project;
  }

  return {
    list: () => projectStore.list().filter((project) => existsSync(project)),
    async relocate(relocation: Parameters<typeof relocateProjects>[1]) {
      await owner.recover();
      return relocateProjects(services, relocation);
    },
    async inspect(directory: string) {
      const project = resolveCallerProject(services, directory);
      const isGit = (await findRepository(project)) !== undefined;
      return { project, isGit, trusted: projectStore.list().includes(project) };
    },
    async trust(directory: string, caller: Caller, gitInit?: boolean) {
      const project = resolveCallerProject(services, directory);
      if (gitInit || !projectStore.list().includes(project))
        requireUser(caller, `trust ${project}, by running \`reins trust\` there`);
      if (gitInit) await initRepository(project);
      projectStore.trust(project);
      return project;
    },
    copyWorkflow: ({ project, ...copyOptions }: CopyWorkflowOptions & { project?: string }) =>
      copyWorkflow(
        {
          dataDirectory: services.dataDirectory,
          resources: services.resources,
          project: project && (copyOptions.forUser ? resolveProjectDirectory(project) : requireTrustedProject(project)),
        },
        copyOptions,
      ),
    async propose(directory: string) {
      await owner.recover();
      const project = resolveProjectDirectory(directory);
      const [unfinishedLoop] = journal.list({ status: UNFINISHED_STATUSES, project, workflow: 'loop', limit: 1 });
      const { files } = findTaskFiles(project, await getCurrentFeature(await findRepository(project), services.env));
      const proposal = await proposeProjectSetup(project);
      // An empty `setup` in the config means that the project needs no setup.
      if (tryOrUndefined(() => loadProjectConfig(project))?.setup?.length === 0) proposal.setup = [];
      return { ...proposal, taskFiles: files, unfinishedLoop };
    },
    draftSetup: (directory: string) => draftSetup(resolveProjectDirectory(directory)),
    runTrial: (directory: string, setup: ProjectSetup, signal?: AbortSignal) =>
      runSetupTrial(services, owner, requireTrustedProject(directory), setup, signal),
    saveSetup: (directory: string, setup: ProjectSetup, originalSetup: OriginalSetup) =>
      saveSetup(requireTrustedProject(directory), setup, originalSetup),
    searchFiles({ project, run, text }: { project: string; run?: string; text: string }) {
      const workdir = run && tryOrUndefined(() => getRunWorkdir(journal.getState(journal.resolveRunId(run))));
      return searchProjectFiles(workdir || requireTrustedProject(project), text);
    },
    getAgentOffer: (directory?: string) =>
      services.agents.claude.listCommandsAndModels(
        createLaunchOptions(services, directory ? requireTrustedProject(directory) : services.dataDirectory),
      ),
    getCredential: (directory: string) => getClaudeCredential(services, requireTrustedProject(directory)),
  };
}
