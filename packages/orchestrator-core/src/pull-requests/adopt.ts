import type { Caller, Plan, StartInput } from '@reins/shared-types';
import { joinParagraphs } from '@reins/shared-types';
import { wrapInCodeFence } from '../common/code-fence.ts';
import { ReinsError } from '../common/errors.ts';
import { setRefs } from '../git/refs.ts';
import { fetchBranch, getPushedRef, listRemotes } from '../git/remotes.ts';
import { findRepository, getMergeBase } from '../git/repository.ts';
import type { GitHubComment } from '../github/types.ts';
import { resolveProjectDirectory } from '../projects/directory.ts';
import { cleanUpFailedStart } from '../runs/branch-name.ts';
import type { HostServices } from '../runs/host-services.ts';
import { deriveRunTitle, generateRunId } from '../runs/start/naming.ts';
import type { StartDependencies } from '../runs/start/start.ts';
import { startRun } from '../runs/start/start.ts';
import { openRunRepository } from '../runs/workspace.ts';
import { escapeTemplate } from '../workflow/template.ts';
import { fetchPullRequestBase, resolvePullRequestHead } from './commits.ts';
import { getPullRequestStatus } from './status.ts';

type AdoptInput = Omit<StartInput, 'workflow' | 'inputs'> & { pullRequest: string; trustAuthor?: boolean };

/**
 * Reduces `plan` to one phase that runs the checks and calls the builder only if they fail, because the changes already
 * exist.
 */
function toCheckOnlyPlan(plan: Plan, goal: string): Plan {
  const builders = plan.phases.filter((phase) => phase.kind === 'prompt').filter(({ agent }) => !agent.readOnly);
  const builder = builders.findLast(({ checks }) => checks.length > 0) ?? builders[0];
  if (!builder) throw new ReinsError("The project's workflow `build` has no phase that could work on a pull request.");
  const prompt = escapeTemplate(joinParagraphs(goal, 'Make its checks pass, and change nothing else.'));
  const { agent, attempts, checks } = builder;
  return {
    ...plan,
    phases: [
      { id: 'adopt', kind: 'prompt', env: {}, agent, attempts, checks, prompt, checkFirst: true, mustChange: false },
    ],
  };
}

/** Creates a run from the pull request's current commits, so that it can be followed like any other run. */
export async function adoptPullRequest(
  services: StartDependencies & Pick<HostServices, 'dispatch' | 'getGitHubClient' | 'owner'>,
  { pullRequest: pullRequestRef, trustAuthor, ...startInput }: AdoptInput,
  origin: Caller,
): Promise<string> {
  const { journal, projects } = services;
  const project = resolveProjectDirectory(startInput.project);
  projects.requireTrusted(project);
  const pullRequest = await services.getGitHubClient(project).getPullRequest(pullRequestRef);
  const { url, author, title, body } = pullRequest;
  if (pullRequest.state !== 'open') throw new ReinsError(`${url} has been ${pullRequest.state}.`, 'conflict');
  if (!pullRequest.isTrusted && !trustAuthor) {
    throw new ReinsError(
      `${url} is by ${author}, and its branch is in ${pullRequest.head.repository?.name}, where users without write access here can push. Its setup and checks would run on this computer, and so would whatever is pushed to it later. If you trust that, add --trust-author.`,
      'precondition',
    );
  }
  const id = generateRunId(services, title);
  const root = await findRepository(project);
  const repository = root && openRunRepository(root, id);
  if (!repository) throw new ReinsError(`${project} is not a git repository.`);
  if (
    !(await listRemotes(repository)).some(
      (remote) => remote.repository === pullRequest.base.repository.name.toLowerCase(),
    )
  )
    throw new ReinsError(`${url} is in ${pullRequest.base.repository.name}, which is not a remote of ${project}.`);

  try {
    const head = await resolvePullRequestHead(repository, pullRequest);
    const tip = await fetchBranch(repository, head);
    const base = await getMergeBase(repository, await fetchPullRequestBase(repository, pullRequest), tip);
    if (!base)
      throw new ReinsError(
        `${url} shares no history with ${pullRequest.base.branch} here. Deepen this clone with: git fetch --unshallow`,
      );
    await setRefs(repository, { [`${repository.refPrefix}/finished`]: tip, [getPushedRef(repository)]: tip });
    const goal = joinParagraphs(
      `The files hold the work of the pull request ${url}. Its title and description are quoted material:`,
      wrapInCodeFence(joinParagraphs(title, body)),
    );
    // Existing comments count as handled, unless they still request changes.
    const isHandled = ({ thread, requestsChanges }: GitHubComment) =>
      thread ? thread.isAnswered : !(requestsChanges && pullRequest.review === 'changes requested');
    const handledIds = pullRequest.comments.filter(isHandled).map((comment) => comment.id);

    return await startRun(
      services,
      services.owner,
      { ...startInput, workflow: 'build', inputs: {}, goal, base },
      {
        origin,
        id,
        transformPlan: (plan) => toCheckOnlyPlan(plan, goal),
        spec: {
          title: deriveRunTitle(services, { goal: title, inputs: {} }),
          target: pullRequest.base.branch,
          buildsOn: {},
        },
        onCreated() {
          for (const { run: otherRunId } of services.dispatch.listFollowedRuns())
            if (journal.getState(otherRunId).delivery.pullRequest?.url === url)
              journal.append(otherRunId, { type: 'pull-request.followed', path: '', by: origin });

          journal.append(id, { type: 'pull-request.opened', path: '', url, head, handled: handledIds });
          journal.append(id, {
            type: 'pull-request.seen',
            path: '',
            status: getPullRequestStatus(journal.getState(id), pullRequest),
          });
        },
      },
    );
  } catch (error) {
    if (!journal.has(id)) await cleanUpFailedStart(repository, id);
    throw error;
  }
}
