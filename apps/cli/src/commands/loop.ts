import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { type Api, isActiveStatus, type RunSummary } from '@reins/shared-types';
import { collectValues, createJsonOption, parseCount, parseDollars } from '../arguments.ts';
import { isDetached, spawnDetachedCommand } from '../detach.ts';
import { getApi, isInteractiveTerminal } from '../engine.ts';
import { resumeInForeground, startInForeground, withForegroundOptions } from '../start.ts';
import { offerConfigChanges } from '../terminal/config-changes.ts';
import { formatTaskLine, renderLoopDashboard } from '../terminal/loop.ts';
import { monitorLoop } from '../terminal/monitor.ts';
import { promptForConfirmation, promptForText } from '../terminal/prompts.ts';
import { printJson, printStderr, printStdout, printWarning, sanitizeForTerminal } from '../terminal/text.ts';

/** Resolves `file` if it exists in the current directory. The engine resolves any other in the project. */
const resolveIfExists = (file?: string) => (file && existsSync(file) ? resolve(file) : file);

export function addLoopCommands(program: Command) {
  withForegroundOptions(
    program
      .command('loop')
      .description("loop over this directory's task file, in place; accepts Ralph's options")
      .argument('[goal]', 'the goal, if there is no task file or prompt'),
  )
    .option('-C <dir>', 'the project (default: this directory)')
    .option('--tasks <file>', 'the task file, if there are several')
    .option('-p, --prompt <file>', 'the prompt file')
    .option('--remove-done', 'count a task as done when the agent removes it from the file')
    .option('--check <command>', 'a command that must pass; repeatable', collectValues)
    .option('--require-checks', 'refuse to start if no command would check the work, and fail if it ends unchecked')
    .option('--budget <usd>', 'the maximum cost of the loop', parseDollars)
    .option('--agent <name>', 'the agent')
    .option('--model <model>', 'the model')
    .option('--max-iterations <n>', 'the maximum number of iterations', parseCount)
    .option('-c, --calls <n>', 'the maximum number of iterations per hour')
    .option('-t, --timeout <minutes>', 'the timeout for one iteration')
    .option('--allowed-tools <list>', 'the only tools that Claude may use')
    .option('--continue', 'reuse one session across iterations')
    .option('--no-continue', 'start each iteration in a fresh session')
    .option('--session-expiry <hours>', 'the maximum age of a reused session')
    .option('--resume', "resume this project's unfinished loop")
    .option('--new', 'start a new loop even if one is unfinished')
    .option('-m, --monitor', 'show a dashboard, with keys to pause and guide')
    .option('-v, --verbose', 'print prompts and all output in full')
    .option('-n, --notify', "ring the terminal's bell when the loop ends or needs you")
    .option('-s, --status', "show the latest loop's state, and start nothing")
    .option('--dry-run', 'show the tasks and the settings, and start nothing')
    .addOption(new Option('-l, --live', 'no effect: the output is always live'))
    .addOption(new Option('--circuit-status', 'the same as --status').implies({ status: true }))
    .option('--reset-circuit', 'there is nothing to reset: see --resume')
    .option('--reset-session', 'there is nothing to reset: see --new')
    .action(async (goal, options) => {
      const { requireChecks, budget, agent, model, json } = options;
      if (options.resetCircuit)
        return printStdout('The circuit breaker resets automatically, or when you resume with: reins loop --resume');
      if (options.resetSession) return printStdout('Each new loop starts with a fresh session: reins loop --new');
      if (options.detach && !isDetached && !options.dryRun && !options.status) return spawnDetachedCommand(json);
      if (options.monitor && !isInteractiveTerminal && !options.dryRun)
        throw new ReinsError('--monitor needs a terminal. Leave it out, or use --json.');
      const client = await getApi();
      const { project, isGit } = await client.projects.inspect({ project: resolve(options.C ?? '.') });
      if (options.status) return showStatus(client, project, json);

      const proposal = isGit ? await client.projects.propose({ project }) : undefined;
      const unfinishedLoop = options.new || options.dryRun ? undefined : proposal?.unfinishedLoop;
      if (options.resume && !unfinishedLoop)
        throw new ReinsError('There is no unfinished loop here. Start one with: reins loop');
      if (unfinishedLoop && options.monitor && isActiveStatus(unfinishedLoop.status) && !options.resume)
        return monitorLoop(client, unfinishedLoop.id);
      const { check, tasks, prompt, maxIterations, timeout, sessionExpiry } = options;
      const settings = {
        removeDone: options.removeDone,
        continueSession: options.continue,
        callsPerHour: options.calls,
        tools: options.allowedTools,
        maxIterations,
        timeout,
        sessionExpiry,
      };
      const hasNewSettings = [goal, check, tasks, prompt, agent, ...Object.values(settings)].some(
        (value) => value !== undefined,
      );
      if (options.resume && hasNewSettings)
        throw new ReinsError(
          'A resumed loop keeps its settings, except --budget and --model. Leave the others out, or use --new.',
        );
      if (unfinishedLoop && (options.resume || (await offerResume(unfinishedLoop, hasNewSettings)))) {
        const { id } = unfinishedLoop;
        return resumeInForeground(id, options, async (runs) =>
          runs.resume({ id, budget, model, config: await offerConfigChanges(runs, id) }),
        );
      }

      const loop = {
        tasks: resolveIfExists(tasks) ?? (await chooseTasks(proposal?.taskFiles ?? [])),
        promptFile: resolveIfExists(prompt),
        ...settings,
      };
      const input = { project, workflow: 'loop', goal, inputs: {}, check, requireChecks, budget, agent, model };
      await startInForeground(client, { ...input, inPlace: true, loop }, options);
    });

  program
    .command('tasks')
    .description('show how a task file is parsed')
    .argument('<file>', 'a Markdown checklist, or a task list in JSON')
    .addOption(createJsonOption())
    .action(async (file, { json }) => {
      const { tasks, warnings } = await (await getApi()).tasks({ file: resolve(file) });
      for (const warning of warnings) printWarning(warning);
      if (json) return printJson({ tasks });
      const filterByStatus = (status: string) => tasks.filter((task) => task.status === status);
      const optionalCount = filterByStatus('open').filter((task) => task.optional).length;
      printStdout(tasks.map((task) => formatTaskLine(task, 200)).join('\n'));
      printStdout(
        `\n${filterByStatus('open').length} open (${optionalCount} of them optional), ${filterByStatus('done').length} done, ${filterByStatus('skipped').length} skipped.`,
      );
    });
}

async function offerResume({ id, status }: RunSummary, hasNewSettings: boolean): Promise<boolean> {
  if (isActiveStatus(status))
    throw new ReinsError(`The loop ${id} is already running here. Watch it with: reins loop --monitor`, 'conflict');
  if (isInteractiveTerminal && !hasNewSettings)
    return promptForConfirmation(`The loop ${id} is ${status}. Resume it?`, true);
  printStderr(`The loop ${id} is ${status}. This starts a new one; to resume that one, use --resume.`);
  return false;
}

/** Prompts for one of several `files`. Returns undefined without a terminal, and the engine's error lists them. */
async function chooseTasks(files: string[]): Promise<string | undefined> {
  if (files.length < 2 || !isInteractiveTerminal) return undefined;
  printStderr(files.map((file, index) => `  ${index + 1}. ${sanitizeForTerminal(file)}`).join('\n'));
  const answer = await promptForText('Which task file? ');
  return files[Number(answer) - 1] ?? (answer || undefined);
}

async function showStatus(client: Api, project: string, json?: boolean) {
  const [latestRun] = await client.runs.list({ project, workflow: 'loop', limit: 1 });
  if (!latestRun) throw new ReinsError('No loop has run here. Start one with: reins loop');
  if (json) printJson(await client.runs.show(latestRun));
  else
    printStdout(renderLoopDashboard((await client.runs.open(latestRun)).state, await client.limits(), 30).join('\n'));
}
