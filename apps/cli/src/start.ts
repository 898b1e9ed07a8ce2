import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import {
  type Api,
  type ControlResult,
  durationSchema,
  formatBudget,
  getAgentLabel,
  parseDuration,
  type StartInput,
} from '@reins/shared-types';
import { createArgumentParser } from './arguments.ts';
import { isDetached, spawnDetachedCommand } from './detach.ts';
import { getApi, isInteractiveTerminal } from './engine.ts';
import { executeInForeground, type ForegroundOptions } from './foreground.ts';
import { formatDryRunReport } from './terminal/dry-run-report.ts';
import { formatLoopSetup } from './terminal/loop.ts';
import { promptForConfirmation } from './terminal/prompts.ts';
import { printStderr, printStdout, printWarning } from './terminal/text.ts';

/** Adds the options of a command that may start or resume a run in this process. */
export const withForegroundOptions = <Args extends unknown[]>(command: Command<Args>) =>
  command
    .option('--wait', 'keep waiting when the run needs user action, until another client answers')
    .option(
      '--max-wait <duration>',
      'pause and exit with code 3 if the total wait, for a timer or a user, would exceed this',
      createArgumentParser(durationSchema.transform(parseDuration)),
    )
    .option('--detach', 'run in the background, even after the terminal closes')
    .option('--json', 'print one event per line; progress goes to stderr');

export async function startInForeground(
  client: Api,
  initialInput: StartInput,
  options: ForegroundOptions & { dryRun?: boolean },
) {
  const { project } = initialInput;
  const canPrompt = isInteractiveTerminal && !options.dryRun;
  if (
    canPrompt &&
    !(await client.projects.inspect({ project })).isGit &&
    (await promptForConfirmation(`${project} is not a git repository. Run git init there?`))
  ) {
    await client.projects.trust({ project, gitInit: true });
  }

  let startInput = initialInput;
  let planSummary = await client.runs.preview(startInput);
  const proposal = planSummary.takesChecks ? await client.projects.propose({ project }) : undefined;
  const setup =
    startInput.inPlace || planSummary.plan.setup.length > 0 || !proposal?.setup.length ? undefined : proposal.setup;
  const formatOptions = (name: string, commands: string[] = []) =>
    commands.map((command) => `--${name} ${JSON.stringify(command)}`);
  const suggestedOptions =
    proposal?.check.length && [...formatOptions('setup', setup), ...formatOptions('check', proposal.check)].join(' ');
  if (
    suggestedOptions &&
    canPrompt &&
    (await promptForConfirmation(`The project has no checks. Use ${suggestedOptions}?`, true))
  ) {
    startInput = { ...startInput, check: proposal.check, setup: setup ?? startInput.setup };
    planSummary = await client.runs.preview(startInput);
  } else if (suggestedOptions)
    planSummary.warnings.push(`The project's files suggest: ${suggestedOptions}. To try and save these: reins init`);

  if (planSummary.loop && !(options.dryRun && options.json))
    (options.json ? printStderr : printStdout)(formatLoopSetup(planSummary.loop));
  for (const warning of planSummary.warnings) printWarning(warning);
  if (options.dryRun) return printStdout(options.json ? JSON.stringify(planSummary) : formatDryRunReport(planSummary));
  for (const { name, weaker: limitations } of planSummary.agents)
    if (limitations.length > 0) printStderr(`${getAgentLabel(name)} uses its own login. ${limitations.join(' ')}`);
  if (canPrompt && planSummary.loop?.isPlaceholder && !(await promptForConfirmation('Start anyway?')))
    throw new ReinsError('Nothing was started.', 'conflict');

  // Starting a run trusts its project, whose workflows and Claude Code settings can run commands.
  await client.projects.trust({ project });
  const run = await client.runs.start(startInput);
  const { credential } = await client.runs.show(run);
  const locationText = run.branch ? `on the branch ${run.branch}` : 'in place';
  printStderr(
    `Run ${run.id} works ${locationText}, with a budget of ${formatBudget(run.budgetUsd)}${credential ? `, ${planSummary.agents.length > 1 ? 'and Claude is ' : ''}billed to ${credential}` : ''}.`,
  );
  await executeInForeground(client, run, options);
}

/** Calls `sendCommand` to resume run `id`. If no other process owns the run, executes it in the foreground. */
export async function resumeInForeground(
  id: string,
  options: ForegroundOptions & { detach?: boolean; mayLackChecks?: boolean },
  sendCommand: (runs: Api['runs']) => Promise<ControlResult>,
) {
  if (options.detach && !isDetached) return spawnDetachedCommand(options.json);
  const client = await getApi();
  if (options.requireChecks && !options.mayLackChecks && (await client.runs.show({ id })).unchecked)
    throw new ReinsError(`No command checks the run ${id}. Give it one with: reins resume ${id} --check <command>`);
  const initialSnapshot = await client.runs.open({ id });
  const run = await sendCommand(client.runs);
  // With `requireChecks`, the exit code reports whether the run ends checked, so wait even for another owner.
  if (run.drivenHere || options.requireChecks) return executeInForeground(client, run, options, initialSnapshot);
  if (isDetached) process.send?.(run);
  printStdout(
    options.json
      ? JSON.stringify({ runId: run.id, type: 'run.resumed' })
      : `Run ${run.id} resumes in the Reins process that owns it.`,
  );
}
