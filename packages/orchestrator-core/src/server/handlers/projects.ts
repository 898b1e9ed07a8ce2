import { createProjectActions } from '../../onboarding/project-actions.ts';
import { resolveProjectDirectory } from '../../projects/directory.ts';
import { getCaller } from '../../runs/callers.ts';
import type { ControllerDependencies } from '../../runs/control/run-controller.ts';
import type { Owner } from '../../runs/execution/owner.ts';
import type { Services } from '../../runs/services.ts';
import type { StartDependencies } from '../../runs/start/start.ts';
import type { TeardownDependencies } from '../../runs/teardown.ts';
import { listWorkflows } from '../../workflow/library.ts';
import { procedures } from './procedures.ts';

export function createProjectsRouter(
  services: StartDependencies & TeardownDependencies & ControllerDependencies & Pick<Services, 'getGitHubClient'>,
  owner: Owner,
) {
  const { projects } = procedures;
  const actions = createProjectActions(services, owner);
  return {
    list: projects.list.handler(actions.list),
    distrust: projects.distrust.handler(({ input }) => services.projects.distrust(input.project)),
    relocate: projects.relocate.handler(({ input }) => actions.relocate(input)),
    inspect: projects.inspect.handler(({ input }) => actions.inspect(input.project)),
    trust: projects.trust.handler(({ input, context }) =>
      actions.trust(input.project, getCaller(services, context), input.gitInit),
    ),
    workflows: projects.workflows.handler(({ input }) =>
      listWorkflows(
        {
          dataDirectory: services.dataDirectory,
          resources: services.resources,
          project: input.project && resolveProjectDirectory(input.project),
        },
        services.settings.readOverrides(),
      ),
    ),
    copyWorkflow: projects.copyWorkflow.handler(({ input }) => actions.copyWorkflow(input)),
    propose: projects.propose.handler(({ input }) => actions.propose(input.project)),
    draft: projects.draft.handler(({ input }) => actions.draftSetup(input.project)),
    trial: projects.trial.handler(({ input, signal }) => actions.runTrial(input.project, input.setup, signal)),
    save: projects.save.handler(({ input }) => actions.saveSetup(input.project, input.setup, input.original)),
    files: projects.files.handler(({ input }) => actions.searchFiles(input)),
    offer: projects.offer.handler(({ input }) => actions.getAgentOffer(input.project)),
    credential: projects.credential.handler(({ input }) => actions.getCredential(input.project)),
    issues: projects.issues.handler(({ input }) =>
      services.getGitHubClient(resolveProjectDirectory(input.project)).listIssues(input.number),
    ),
  };
}
