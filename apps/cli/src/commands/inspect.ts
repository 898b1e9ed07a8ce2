import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { type Entry, formatTruncatedList, getBaseName, isActiveStatus, reduceRunState } from '@reins/shared-types';
import { createJsonOption, createRunArgument, parseCount } from '../arguments.ts';
import { getApi } from '../engine.ts';
import { createEntryFormatter } from '../terminal/entries.ts';
import { listArtifactPaths } from '../terminal/evidence.ts';
import { formatEventLine } from '../terminal/progress.ts';
import { formatRunReport, formatRunsTable } from '../terminal/report.ts';
import { printJson, printStdout } from '../terminal/text.ts';

const PAGE_SIZE = 500;

async function resolveProject(nameOrPath: string): Promise<string> {
  const { history, projects } = await getApi();
  const knownProjects = [...new Set([...(await history.facets()).projects, ...(await projects.list())])];
  const directory = existsSync(nameOrPath)
    ? (await projects.inspect({ project: resolve(nameOrPath) })).project
    : resolve(nameOrPath);
  if (knownProjects.includes(directory)) return directory;
  const [firstMatch, secondMatch] = knownProjects.filter((project) => getBaseName(project) === nameOrPath);
  if (firstMatch && secondMatch)
    throw new ReinsError(`"${nameOrPath}" could be ${firstMatch} or ${secondMatch}. Give its directory.`);
  if (firstMatch || existsSync(directory)) return firstMatch ?? directory;
  throw new ReinsError(
    `There is no project "${nameOrPath}". Choose from: ${formatTruncatedList(knownProjects.map(getBaseName), 30)}.`,
    'not-found',
  );
}

export function addInspectCommands(program: Command) {
  program
    .command('list')
    .description('list the runs, newest first')
    .option('-n, --limit <n>', 'the maximum number of runs', parseCount)
    .option('--project <project>', 'only runs of this project, by directory path or name')
    .addOption(createJsonOption())
    .action(async ({ limit, json, project: nameOrPath }) => {
      const project = nameOrPath === undefined ? undefined : await resolveProject(nameOrPath);
      const runs = await (await getApi()).runs.list({ limit, project });
      if (json) printJson(runs);
      else if (runs.length > 0) printStdout(formatRunsTable(runs));
      else printStdout(`No runs yet. Try: reins ${project ? 'run "…"' : 'demo'}`);
    });

  program
    .command('show')
    .description("show a run's report: its result, flags, checks, cost and any required action")
    .addArgument(createRunArgument())
    .addOption(createJsonOption())
    .action(async (id, { json }) => {
      const { runs } = await getApi();
      const run = await runs.show({ id });
      if (json) printJson(run);
      else printStdout(formatRunReport(run, true, await listArtifactPaths(runs, run)));
    });

  program
    .command('logs')
    .description("print a run's transcript")
    .addArgument(createRunArgument())
    .option('-f, --follow', 'keep printing until the run ends or needs user action')
    .option('-v, --verbose', 'print prompts and all output in full')
    .option('--item <id>', 'only one parallel item')
    .option('--json', 'print one transcript row per line')
    .action(async (id, { follow, verbose = false, item, json }) => {
      const { runs } = await getApi();
      const snapshot = await runs.open({ id });
      const formatEntry = createEntryFormatter(verbose);
      const printIfDefined = (text?: string) => text !== undefined && printStdout(text);
      const matchesItemFilter = ({ path }: Entry) => !item || `/${path}/`.includes(`/${item}/`);
      const printEntry = (entry: Entry) =>
        matchesItemFilter(entry) && printIfDefined(json ? JSON.stringify(entry) : formatEntry(entry));

      for (let offset = 0; offset < snapshot.rows; offset += PAGE_SIZE) {
        const entries = await runs.entries({ id, from: offset, limit: Math.min(PAGE_SIZE, snapshot.rows - offset) });
        entries.forEach(printEntry);
      }
      let { state } = snapshot;
      const isActive = () => isActiveStatus(state.status) || state.status === 'paused';
      if (!follow || !isActive()) return;
      for await (const { entries, events } of await runs.watch({ id, seq: state.seq, revision: snapshot.revision })) {
        entries.forEach(printEntry);
        if (!json) for (const event of events) printIfDefined(formatEventLine(event, state));
        state = events.reduce(reduceRunState, state);
        if (!isActive() || process.stdout.destroyed) break;
      }
    });
}
