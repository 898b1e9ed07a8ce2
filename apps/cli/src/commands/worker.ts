import { hostname } from 'node:os';
import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import {
  createIntegerSchema,
  deviceNameSchema,
  formatTruncatedList,
  MAX_WORKER_LABELS,
  workerLabelSchema,
} from '@reins/shared-types';
import { createArgumentParser, createJsonOption } from '../arguments.ts';
import { getApi, getEngine, waitForSignalExitCode } from '../engine.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { formatDateTime } from '../terminal/report.ts';
import { dimText, formatTable, printJson, printStdout, toSingleLine } from '../terminal/text.ts';

const DEFAULT_SLOT_COUNT = 4;

function collectLabel(text: string, previous: string[] = []) {
  if (previous.length >= MAX_WORKER_LABELS)
    throw new InvalidArgumentError(`A worker can have at most ${MAX_WORKER_LABELS} labels.`);
  return [...previous, createArgumentParser(workerLabelSchema)(text)];
}

function parseServerUrl(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Expected a URL that starts with http:// or https://.');
}

export function addWorkerCommands(program: Command) {
  program
    .command('worker')
    .description("execute parallel items for another machine's runs")
    .requiredOption('--server <url>', "the URL of that machine's Reins server", parseServerUrl)
    .option('--temporal <address>', "Temporal's host and port (default: TEMPORAL_ADDRESS, or localhost:7233)")
    .option('--label <label>', 'a capability of this machine, such as gpu; repeatable', collectLabel)
    .option(
      '--slots <n>',
      'the maximum number of concurrent items',
      createArgumentParser(createIntegerSchema(1, 256)),
      DEFAULT_SLOT_COUNT,
    )
    .option('--name <name>', 'the display name (default: the host name)', createArgumentParser(deviceNameSchema))
    .addHelpText(
      'after',
      '\nIts token comes from REINS_TOKEN. Make one on that machine with: reins devices add <name> --worker',
    )
    .action(async ({ server, temporal, label: labels = [], slots, name = hostname() }) => {
      const token = process.env.REINS_TOKEN?.trim();
      if (!token)
        throw new ReinsError(
          `Set REINS_TOKEN to a worker's token. Make one on the machine at ${server} with: reins devices add <name> --worker`,
        );
      const signalExitCode = waitForSignalExitCode();
      const log = (text: string) => printStdout(`${dimText(formatDateTime(Date.now()))} ${toSingleLine(text)}`);
      const workerPromise = (await getEngine()).runWorker({ server, token, temporal, name, labels, slots, log });
      process.exitCode = await Promise.race([signalExitCode, workerPromise.then(() => EXIT_CODES.ok)]);
    });

  program
    .command('workers')
    .description("list the workers that execute items for this machine's runs, and their current items")
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const workers = await (await getApi()).workers.list();
      if (json) return printJson(workers);
      const rows = workers.map(({ name, state, labels, slots, jobs }) => [
        toSingleLine(name),
        state,
        labels.join(' '),
        `${jobs.length} of ${slots}`,
        toSingleLine(formatTruncatedList(jobs.map(({ path }) => path))),
      ]);
      const headerRow = ['NAME', 'STATE', 'LABELS', 'SLOTS', 'ITEMS'].map(dimText);
      printStdout(
        workers.length > 0 ? formatTable([headerRow, ...rows]) : 'No worker is connected. Start one with: reins worker',
      );
    });
}
