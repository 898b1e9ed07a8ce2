import { buildRunReport, getReportHeadline, isReopened, joinParagraphs, type RunState } from '@reins/shared-types';
import { escapeMentions } from '../github/escape-mentions.ts';
import { type Mask, redactDeep } from '../secrets/redactor.ts';
import { formatChangeMarkdown } from './markdown.ts';

const MAX_BODY_LENGTH = 60_000;

/**
 * Builds the title, commit messages and pull request body for a run's change. They are published, so secrets are
 * redacted and costs are omitted.
 */
export function buildChangeDescription(state: RunState, mask: Mask) {
  const run = redactDeep(buildRunReport(state), mask);
  const agentReport = run.report?.replaceAll('\0', '');
  // For a reopened run, `run.title` describes work that was already merged.
  const title = (isReopened(state) && getReportHeadline(run.goal)) || run.title;
  const warnings = run.flags.filter(({ kind }) => kind === 'unfinished').map(({ message }) => message);
  const formatCommitMessage = (subject: string) =>
    joinParagraphs(subject, agentReport, ...warnings, `Reins-Run: ${run.id}`);
  const issue = isReopened(state) ? undefined : state.spec.request.issue;
  // Omit checkout changes and the worktree's path, which are local to this machine.
  const workingDirectory = state.spec.worktree?.path ?? state.spec.repository;
  const flags = run.flags.flatMap((flag) =>
    flag.kind === 'checkout-changed'
      ? []
      : { ...flag, message: flag.message.replaceAll(workingDirectory, "the run's directory") },
  );
  return {
    title,
    merge: formatCommitMessage(`Merge ${run.branch}: ${title}`),
    squash: formatCommitMessage(title),
    pullRequest: joinParagraphs(
      issue && `Closes ${issue.url}`,
      formatChangeMarkdown({
        ...run,
        flags,
        report: agentReport ? escapeMentions(agentReport) : null,
        goal: issue ? run.title : run.goal,
      }).slice(0, MAX_BODY_LENGTH),
    ),
  };
}
