import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from '@commander-js/extra-typings';
import { findClosestMatch } from '@reins/orchestrator-core';
import { collectInput, collectValues, parseDollars } from './arguments.ts';
import { getApi } from './engine.ts';
import { createAttachOption, prepareMessageOptions } from './message-input.ts';

/** Adds the options that determine a run's plan. `pr --adopt` accepts only these. */
export const withPlanOptions = <Args extends unknown[], Options extends Record<string, unknown>>(
  command: Command<Args, Options>,
) =>
  command
    .option('-C <dir>', 'the project (default: this directory)')
    .option(
      '--check <command>',
      'a command that must pass, instead of the configured checks; repeatable',
      collectValues,
    )
    .option(
      '--setup <command>',
      'a command that prepares the worktree, instead of the configured setup; repeatable',
      collectValues,
    )
    .option('--copy <pattern>', 'untracked files that the worktree needs, such as .env; repeatable', collectValues)
    .option('--protect <pattern>', 'existing files that the agent must not change; repeatable', collectValues)
    .option('--budget <usd>', 'the maximum cost of the run', parseDollars)
    .option('--agent <name>', 'the agent for every phase: claude, codex, gemini, opencode, or one of your own')
    .option('--model <model>', 'the model for every phase, or a tier: strong, standard or fast');

/** Adds the arguments and options that `run`, `queue add` and `schedule add` have in common. */
export const withRunOptions = <Args extends unknown[], Options extends Record<string, unknown>>(
  command: Command<Args, Options>,
) =>
  withPlanOptions(command)
    .argument('[workflow]', "a workflow's name, or a YAML file (default: build)")
    .argument('[goal]', 'the goal of the run')
    .addOption(createAttachOption())
    .option('--input <name=value>', 'an input of the workflow; repeatable', collectInput)
    .option('--require-checks', 'refuse to start if no command would check the work, and fail if it ends unchecked')
    .option('--base <ref>', 'start from this commit, not from the current one')
    // The queue accepts this option only to report why it is unsupported there.
    .addOption(new Option('--include-changes', 'include your uncommitted changes').hideHelp(command.name() !== 'run'))
    .option('--auto-approve', 'pass approval gates, and let the judge pick, without asking');

/** Whether the sole `argument` is a goal, rather than a file or an actual or possible workflow name. */
async function isGoalArgument(argument: string, project: string): Promise<boolean> {
  const fileExists = [argument, resolve(project, argument)].some(
    (path) => /\.ya?ml$|[\\/]/i.test(argument) && existsSync(path),
  );
  const looksLikePath = /\s/.test(argument)
    ? /^(\.{0,2}\/\S*\/|\.{1,2}\/|\w:\\).*\.ya?ml$/i.test(argument)
    : /\.ya?ml$|.[\\/]/i.test(argument);
  if (fileExists || looksLikePath || /^[a-z\d_-]+$/.test(argument)) return false;
  const workflowNames = (await (await getApi()).projects.workflows({ project })).map(({ name }) => name);
  return /\s|^\//.test(argument)
    ? !workflowNames.includes(argument)
    : findClosestMatch(argument, workflowNames) === undefined;
}

interface RawRunOptions {
  C?: string;
  attach?: string[];
  input?: Record<string, string>;
}

/**
 * Builds the start input from the arguments and options. A single word is a workflow name if `hasOtherGoal` is true,
 * for example when an issue supplies the goal.
 */
export async function buildStartInput<Options extends RawRunOptions>(
  [firstArgument, secondArgument]: (string | undefined)[],
  { C, attach, input, ...options }: Options,
  hasOtherGoal: boolean,
) {
  const project = resolve(C ?? '.');
  const mayBeGoal =
    firstArgument !== undefined &&
    secondArgument === undefined &&
    (/\s/.test(firstArgument) || !(hasOtherGoal || input));
  const [name = 'build', goal] =
    mayBeGoal && (await isGoalArgument(firstArgument, project))
      ? [undefined, firstArgument]
      : [firstArgument, secondArgument];
  // Resolve a workflow file against the current directory first, then against the project.
  const workflow = /[\\/.]/.test(name) && existsSync(name) ? resolve(name) : name;
  return { ...options, ...(await prepareMessageOptions(attach)), project, workflow, goal, inputs: input ?? {} };
}

/** Adds the options that open a pull request after a run succeeds. */
export const withPullRequestOptions = <Args extends unknown[], Options extends Record<string, unknown>>(
  command: Command<Args, Options>,
) =>
  command
    .option('--pr', 'open a pull request when the run has succeeded')
    .option('--follow', 'open a pull request, and follow its checks and reviews');

export function getPullRequestMode({ pr, follow }: { pr?: boolean; follow?: boolean }) {
  if (follow) return 'follow';
  return pr ? 'open' : undefined;
}

/**
 * Trusts the project, as starting a run does, and calls `action`. If `action` fails, the newly granted trust is
 * revoked. With `dryRun`, no trust is granted.
 */
export async function withTrustedProject<Result>(
  directory: string,
  dryRun: boolean | undefined,
  action: () => Promise<Result>,
) {
  const { projects } = await getApi();
  const { project, trusted, isGit } = await projects.inspect({ project: directory });
  if (trusted || dryRun || !isGit) return action();
  await projects.trust({ project });
  return action().catch(async (error: unknown) => {
    await projects.distrust({ project });
    throw error;
  });
}
