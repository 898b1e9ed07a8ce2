import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { isActiveStatus, isUnstarted, joinParagraphs, pluralize, type QueueEntry } from '@reins/shared-types';
import {
  collectValues,
  createJsonOption,
  parseDollars,
  parseFutureTime,
  parseIssueNumber,
  parseRunId,
} from '../arguments.ts';
import { getApi, getEngine, quitOnSignals } from '../engine.ts';
import { EXIT_CODES, getExitCodeForStatus } from '../exit-codes.ts';
import { prepareMessageOptions } from '../message-input.ts';
import {
  buildStartInput,
  getPullRequestMode,
  withPullRequestOptions,
  withRunOptions,
  withTrustedProject,
} from '../run-options.ts';
import { formatQueueLimits, formatQueueTable, warnIfNotServed } from '../terminal/queue.ts';
import { formatRunsTable } from '../terminal/report.ts';
import {
  formatStatusLabel,
  printJson,
  printStderr,
  printStdout,
  printWarning,
  toSingleLine,
} from '../terminal/text.ts';

const NAMED_POSITIONS = new Map(
  Object.entries({ first: 1, top: 1, last: Number.MAX_SAFE_INTEGER, bottom: Number.MAX_SAFE_INTEGER }),
);

const collectIssue = (text: string, previous: number[] = []) => [...previous, parseIssueNumber(text)];

async function readStdin(): Promise<string> {
  const bytes = await buffer(process.stdin);
  if (!isUtf8(bytes)) throw new ReinsError('The input is not UTF-8 text.');
  return bytes.toString();
}

function addQueueAddCommand(queueCommand: Command) {
  withPullRequestOptions(
    withRunOptions(queueCommand.command('add').description('queue one task or many, and print the id of each')),
  )
    .option(
      '--from <file>',
      'add a task for each open task in a task file, or for each line of a text file; - reads standard input',
    )
    .option('--issue <number>', 'a task for this GitHub issue; repeatable', collectIssue)
    .option('--issues <label>', 'a task for each open issue with this label, by users with write access')
    .option('--on <id>', 'start from the work of this task or run, once that has succeeded', parseRunId)
    .option('--stack', 'start each of several tasks from the work of the one before it')
    .option('--key <key>', 'an idempotency key: a task with this key is queued only once')
    .option('--branch <name>', "the name of the run's new branch")
    .option('--after <run>', 'start when that task or run has ended', parseRunId)
    .option('--at <time>', 'start at a time (22:30) or after a delay (90m)', parseFutureTime)
    .option('--dry-run', 'only show what would be queued')
    .addOption(createJsonOption())
    .action(async (firstArgument, secondArgument, allOptions) => {
      const { from, issue: issues, issues: label, at: startAt, pr, follow, json, ...options } = allOptions;
      const client = await getApi();
      const hasMultipleTasks = Boolean(from ?? label) || (issues ?? []).length > 1;
      const startInput = await buildStartInput(
        [firstArgument, secondArgument],
        options,
        Boolean(from ?? issues ?? label),
      );
      const source = from === '-' ? { list: await readStdin() } : { from: from && resolve(from) };
      const pullRequest = getPullRequestMode({ pr, follow });
      const result = await withTrustedProject(startInput.project, options.dryRun, () =>
        client.queue.add({ ...startInput, ...source, issues, label, startAt, pullRequest }),
      );
      const { requests: entries, repeated: duplicateCount, warnings } = result;

      for (const warning of warnings) printWarning(warning);
      if (duplicateCount > 0)
        printStderr(
          hasMultipleTasks ? `${duplicateCount} of them had been queued before.` : 'That has been queued before.',
        );
      if (json) printJson(hasMultipleTasks ? entries : entries[0]);
      else if (options.dryRun) printStdout(entries.map(({ title }) => toSingleLine(title)).join('\n'));
      else for (const { id } of entries) printStdout(id);
      if (!options.dryRun && entries.some(({ status }) => status === 'waiting'))
        warnIfNotServed(await client.queue.status());
    });
}

/** Executes the queue entries that are due, prints their progress, and exits with their runs' highest exit code. */
async function runQueue({ json }: { json?: boolean }) {
  const { api: client, dispatch } = await getEngine();
  quitOnSignals();
  const formatEntryLine = ({ id, title, status, runStatus }: QueueEntry) =>
    `${id}  ${runStatus ? formatStatusLabel(runStatus) : status}  ${toSingleLine(title, 60)}`;
  const printedLines = new Map((await client.queue.list()).map((entry) => [entry.id, formatEntryLine(entry)]));
  const changedIds = new Set<string>();
  function printChanges(entries: QueueEntry[]) {
    for (const entry of entries) {
      const line = formatEntryLine(entry);
      if (line === printedLines.get(entry.id)) continue;
      printedLines.set(entry.id, line);
      changedIds.add(entry.id);
      if (entry.status !== 'waiting') printStderr(line);
    }
  }
  const autoResumedRuns = (await client.runs.list({})).filter(
    ({ goesOn: autoResumes, following }) => autoResumes || following?.mode,
  );
  const watchController = new AbortController();
  const watchPromise = (async () => {
    for await (const { requests: entries } of await client.queue.watch({}, { signal: watchController.signal }))
      printChanges(entries);
  })();
  await dispatch().idle();
  watchController.abort();
  await watchPromise;

  const entries = await client.queue.list();
  printChanges(entries);
  const results = entries.filter(({ id, status }) => changedIds.has(id) || status === 'waiting');
  const runIds = new Set([
    ...autoResumedRuns.map(({ id }) => id),
    ...results.map(({ run, status }) => status !== 'waiting' && run),
  ]);
  const runs = (await client.runs.list({})).filter(({ id, goesOn: autoResumes }) => runIds.has(id) && !autoResumes);
  const otherRuns = runs.filter(({ id }) => !results.some(({ run }) => run === id));
  const tables = [results.length > 0 && formatQueueTable(results), otherRuns.length > 0 && formatRunsTable(otherRuns)];
  if (json) printJson(results);
  else printStdout(joinParagraphs(...tables) || 'Nothing was due.');
  for (const { id, following } of runs) if (following?.needs) printWarning(`${id}: ${following.needs}`);
  const exitCodes = runs.map(({ status, following }) =>
    following?.needs
      ? EXIT_CODES.userActionRequired
      : getExitCodeForStatus(isActiveStatus(status) ? 'succeeded' : status),
  );
  let hasFailed = results.some(({ status }) => status === 'failed');
  for (const { id } of runs.filter(({ status, checked }) => status === 'succeeded' && !checked)) {
    if (!(await client.runs.open({ id })).state.spec.request.requireChecks) continue;
    printWarning(`This command fails, because run ${id} is not checked.`);
    hasFailed = true;
  }
  process.exitCode = Math.max(hasFailed ? EXIT_CODES.failed : EXIT_CODES.ok, ...exitCodes);
}

export function addQueueCommands(program: Command) {
  const queueCommand = program
    .command('queue')
    .description('queue tasks, each of which becomes a run on its own branch');
  const addEntryCommand = (name: string, description: string) =>
    queueCommand.command(name).description(description).argument('<task>', 'its id');

  queueCommand
    .command('list', { isDefault: true })
    .description('list the waiting tasks, and the rest of the latest batch')
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const client = await getApi();
      const [entries, status] = [await client.queue.list(), await client.queue.status()];
      if (json) return printJson(entries);
      printStdout(
        entries.length > 0
          ? `${formatQueueTable(entries)}\n\n${formatQueueLimits(status)}`
          : 'The queue is empty. Try: reins queue add "…"',
      );
      // A deferred run whose status is `queued` has an owner, which dispatches it.
      if (entries.some((entry) => entry.status === 'waiting' && entry.runStatus !== 'queued')) warnIfNotServed(status);
    });
  addQueueAddCommand(queueCommand);

  addEntryCommand('edit', 'edit a waiting task, or requeue one that failed to start')
    .argument('[goal]', 'its new goal')
    .option('--goal <text>', 'its new goal')
    .option('--workflow <workflow>', 'its workflow')
    .option('--check <command>', 'a command that must pass; repeatable', collectValues)
    .option('--budget <usd>', 'the maximum cost of its run', parseDollars)
    .option('--agent <name>', 'the agent for every phase')
    .option('--model <model>', 'the model for every phase')
    .option('--on <id>', 'stack it on this task or run', parseRunId)
    .option('--unstack', 'unstack it, so that it starts from its branch')
    .option('--at <time>', 'start at a time (22:30) or after a delay (90m)', parseFutureTime)
    .option('--now', 'clear its start time')
    .action(async (id, goal, { unstack, on, at, now, ...changes }) => {
      const { typed } = await prepareMessageOptions();
      const editInput = { id, goal, ...changes, typed, on: unstack ? null : on, startAt: now ? null : at };
      printStdout(formatQueueTable([await (await getApi()).queue.edit(editInput)]));
    });

  addEntryCommand('move', 'move a task to another position')
    .argument('[position]', 'the position among the waiting tasks: a number, first or last', 'first')
    .action(async (id, positionText) => {
      const client = await getApi();
      const position = NAMED_POSITIONS.get(positionText) ?? Number(positionText);
      if (!Number.isInteger(position) || position < 1)
        throw new ReinsError(`"${positionText}" is not a valid position. Give a number from 1, first or last.`);
      await client.queue.move({ id, to: position });
      printStdout(
        formatQueueTable((await client.queue.list()).filter(({ status }) => status === 'waiting').slice(0, 20)),
      );
    });

  queueCommand
    .command('remove')
    .description('remove tasks that have not started')
    .argument('[task...]', 'their ids')
    .option('--all', 'all tasks that are waiting or failed to start')
    .action(async (requestedIds, { all }) => {
      const client = await getApi();
      if (requestedIds.length === 0 && !all) throw new ReinsError('Name a task, or give --all.');
      const entryIds = all ? (await client.queue.list()).filter(isUnstarted).map(({ id }) => id) : requestedIds;
      await client.queue.remove({ ids: entryIds });
      printStdout(`Removed ${pluralize(entryIds.length, 'task')}.`);
    });

  queueCommand
    .command('limit')
    .description('set the concurrency, the hours in which runs may start, and the batch budget')
    .option('--parallel <n>', 'the maximum number of concurrent runs; 0 pauses the queue')
    .option('--hours <from-to>', 'such as 22:00-06:00, or "" for any time')
    .option('--budget <usd>', 'the total budget of a batch; 0 means no limit')
    .action(async (limits) => {
      const client = await getApi();
      await client.queue.limit(limits);
      printStdout(formatQueueLimits(await client.queue.status()));
    });

  queueCommand
    .command('run')
    .description('run the tasks that are due, then exit')
    .addOption(createJsonOption())
    .action(runQueue);
}
