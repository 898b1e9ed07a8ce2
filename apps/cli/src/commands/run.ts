import type { Command } from '@commander-js/extra-typings';
import { parseFutureTime, parseIssueNumber, parseRunId } from '../arguments.ts';
import { isDetached, spawnDetachedCommand } from '../detach.ts';
import { getApi } from '../engine.ts';
import { executeInForeground } from '../foreground.ts';
import { buildStartInput, withRunOptions } from '../run-options.ts';
import { startInForeground, withForegroundOptions } from '../start.ts';
import { printStderr, toShortId } from '../terminal/text.ts';

export function addRunCommands(program: Command) {
  withRunOptions(
    withForegroundOptions(program.command('run').description('run a workflow on its own branch and worktree')),
  )
    .option('--issue <number>', 'take the goal from this GitHub issue, through gh', parseIssueNumber)
    .option('--branch <name>', "the name of the run's new branch")
    .option('--in-place', 'work in your checkout, not in a worktree')
    .option('--after <run>', 'wait in the queue until that run or queued task has ended', parseRunId)
    .option('--at <time>', 'wait in the queue until a time (22:30) or for a delay (90m)', parseFutureTime)
    .option('--dry-run', 'validate the workflow and show what it would do')
    .action(async (firstArgument, secondArgument, options) => {
      const { issue: issueNumber, at: startAt, dryRun, json, wait, maxWait, detach, ...runOptions } = options;
      if (detach && !isDetached && !dryRun) return spawnDetachedCommand(json);
      const startInput = await buildStartInput([firstArgument, secondArgument], runOptions, issueNumber !== undefined);
      const api = await getApi();
      const [issue] = issueNumber
        ? await api.projects.issues({ project: startInput.project, number: issueNumber })
        : [];
      await startInForeground(api, { ...startInput, issue, startAt }, { json, wait, maxWait, dryRun });
    });

  withForegroundOptions(
    program.command('demo').description('watch a sample build with a scripted model; needs no account'),
  ).action(async (options) => {
    if (options.detach && !isDetached) return spawnDetachedCommand(options.json);
    const client = await getApi();
    const run = await client.runs.demo();
    printStderr('This is a demo: real Claude Code, files and checks, with a scripted model. Nothing is billed.');
    printStderr(`From another terminal, try: reins guide ${toShortId(run.id)} "keep it short"`);
    await executeInForeground(client, run, options);
  });
}
