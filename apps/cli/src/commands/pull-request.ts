import { resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import {
  type Api,
  describePullRequestStatus,
  isActiveStatus,
  isHaltedStatus,
  reduceRunState,
  summarizeRun,
} from '@reins/shared-types';
import { parseRunId } from '../arguments.ts';
import { isDetached, spawnDetachedCommand } from '../detach.ts';
import { getApi, getEngine, quitOnSignals } from '../engine.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { executeInForeground } from '../foreground.ts';
import { withPlanOptions, withTrustedProject } from '../run-options.ts';
import { createEntryFormatter } from '../terminal/entries.ts';
import { formatRunReport } from '../terminal/report.ts';
import { printStderr, printStdout, printWarning, sanitizeForTerminal } from '../terminal/text.ts';

/** Follows the pull request of run `id` in this process, until following ends or user action is required. */
async function followInForeground(id: string, mode: 'follow' | 'once') {
  const { api: client, dispatch, ownsRun } = await getEngine();
  const snapshot = await client.runs.open({ id });
  const formatEntry = createEntryFormatter(false);
  let { state } = snapshot;
  let previousStatusText = '';
  if (isDetached) process.send?.(summarizeRun(state));
  quitOnSignals();
  dispatch(id);

  const cursor = { id, seq: state.seq, revision: snapshot.revision };
  for await (const { entries, events } of await client.runs.watch(cursor)) {
    for (const line of entries.map(formatEntry)) if (line) printStderr(line);
    state = events.reduce(reduceRunState, state);
    const run = summarizeRun(state);
    const statusText = run.following
      ? [...describePullRequestStatus(run.following), run.following.delay].filter(Boolean).join(', ')
      : '';
    if (statusText && statusText !== previousStatusText)
      printStderr(sanitizeForTerminal(`Pull request: ${statusText}`));
    previousStatusText = statusText;
    const requiresUserAction = run.following?.needs !== undefined || (isHaltedStatus(run.status) && !run.goesOn);
    // Finish a round that this process started, even if following has been stopped.
    if (ownsRun(id) && isActiveStatus(run.status)) continue;
    if (run.following?.mode && !(requiresUserAction && !isDetached)) continue;
    if (run.following?.needs) printWarning(run.following.needs);
    if (isHaltedStatus(run.status)) printStderr(formatRunReport(await client.runs.show({ id })));
    if (run.outcome === 'discarded') process.exitCode = EXIT_CODES.failed;
    else if (requiresUserAction) process.exitCode = EXIT_CODES.userActionRequired;
    else if (mode === 'follow' && !run.outcome) {
      printStderr('The pull request is no longer followed, and has not been merged.');
      process.exitCode = EXIT_CODES.failed;
    }
    return;
  }
}

async function adoptPullRequest(adoptInput: Parameters<Api['runs']['adopt']>[0]) {
  const client = await getApi();
  const run = await withTrustedProject(adoptInput.project, false, () => client.runs.adopt(adoptInput));
  printStderr(`Run ${run.id} has the pull request's work, on the branch ${run.branch}.`);
  return run;
}

export function addPullRequestCommand(program: Command) {
  withPlanOptions(
    program
      .command('pr')
      .description("push an ended run's branch, open a pull request with gh, and optionally follow it"),
  )
    .argument('[run]', "the run's id, an id prefix, or last", parseRunId)
    .option('--title <text>', "its title (default: the run's)")
    .option('--body <text>', "its description (default: the goal, the agent's report, the flags and the checks)")
    .option('--into <branch>', "its base (default: the run's target)")
    .option('--draft', 'open it as a draft')
    .option(
      '--follow',
      'fix its failing checks, answer its reviews and resolve its conflicts until it is merged or closed',
    )
    .option('--once', 'handle the currently open failures, reviews and conflicts once')
    .option('--unfollow', 'stop following it')
    .option('--adopt <number>', 'create a run from an existing pull request, by number or URL')
    .option('--trust-author', 'adopt it even if its author has no write access')
    .option('--detach', 'follow it in the background')
    .action(async (idPrefix, options) => {
      const { follow, once, unfollow, adopt, trustAuthor, detach: shouldDetach, ...runOptions } = options;
      const { title, body, into, draft, C, budget, ...planOptions } = runOptions;
      const mode = follow ? 'follow' : once && 'once';
      if (Boolean(idPrefix) === Boolean(adopt))
        throw new ReinsError('Name a run, or a pull request to adopt with --adopt.');
      if ([follow, once, unfollow].filter(Boolean).length > 1)
        throw new ReinsError('Give only one of --follow, --once and --unfollow.');
      const [unexpectedOption] = adopt ? [] : [...Object.keys(planOptions), ...(budget && !mode ? ['budget'] : [])];
      if (unexpectedOption)
        throw new ReinsError(
          `--${unexpectedOption} goes with ${unexpectedOption === 'budget' ? '--follow, --once or ' : ''}--adopt.`,
        );
      if (shouldDetach && !mode) throw new ReinsError('--detach goes with --follow or --once.');
      if (shouldDetach && !isDetached) return spawnDetachedCommand();
      const client = await getApi();
      const { runs } = client;

      const project = resolve(C ?? '.');
      const run = adopt
        ? await adoptPullRequest({ ...planOptions, budget, project, pullRequest: adopt, trustAuthor })
        : await runs.show({ id: idPrefix ?? '' });
      const { id } = run;
      if (unfollow) {
        await runs.follow({ id, mode: 'off' });
        return printStdout('Reins no longer follows its pull request.');
      }
      if (adopt && !mode) return executeInForeground(client, { ...run, drivenHere: true }, {});
      // Don't push to an existing pull request that will be followed: following pushes only checked work.
      const url = (mode && run.following?.url) || (await runs.pullRequest({ id, title, body, into, draft })).url;
      printStdout(sanitizeForTerminal(url));
      if (!mode) return;
      await runs.follow({ id, mode, budget: adopt ? undefined : budget });
      await followInForeground(id, mode);
    });
}
