import { resolve } from 'node:path';
import { type Command, Option } from '@commander-js/extra-typings';
import { runStatusSchema, type SearchHit } from '@reins/shared-types';
import { createJsonOption, createRunArgument, parseCount } from '../arguments.ts';
import { getApi } from '../engine.ts';
import { formatDateTime } from '../terminal/report.ts';
import {
  applyStyle,
  dimText,
  printJson,
  printStdout,
  sanitizeForTerminal,
  toShortId,
  toSingleLine,
} from '../terminal/text.ts';

function formatSearchHit({ run, kind, path, at: timestamp, snippet }: SearchHit): string {
  const text = snippet.map((part, index) =>
    index % 2 === 0 ? sanitizeForTerminal(part) : applyStyle(['bold', 'yellow'], sanitizeForTerminal(part)),
  );
  const location = [kind, path, formatDateTime(timestamp)].filter(Boolean).join(' · ');
  return `${toShortId(run.id)}  ${applyStyle('bold', toSingleLine(run.title, 50))}  ${dimText(sanitizeForTerminal(location))}\n      ${text.join('')}`;
}

export function addHistoryCommands(program: Command) {
  program
    .command('search')
    .description('search goals, replies, commands and check output')
    .argument('<text...>', 'search terms, all of which must match; quote "a phrase"')
    .option('-C <dir>', 'only runs of this project')
    .option('--workflow <name>', 'only runs of this workflow')
    .addOption(new Option('--status <status>', 'only runs with this status').choices(runStatusSchema.options))
    .option('-n, --limit <n>', 'the maximum number of results (default: 50)', parseCount)
    .addOption(createJsonOption())
    // Treat a word that looks like an option, such as --force, as a search term.
    .allowUnknownOption()
    .action(async (words, { C, workflow, status, limit, json }) => {
      const { history, projects } = await getApi();
      const project = C && (await projects.inspect({ project: resolve(C) })).project;
      const text = words.join(' ');
      const hits = await history.search({ text, project, workflow, status: status && [status], limit });
      if (json) printJson(hits);
      else printStdout(hits.length > 0 ? hits.map(formatSearchHit).join('\n') : 'Nothing was found.');
    });

  program
    .command('export')
    .description('print a run and its transcript as Markdown')
    .addArgument(createRunArgument())
    .addOption(new Option('--summary', 'omit the transcript').conflicts('json'))
    .addOption(createJsonOption())
    .action(async (id, { summary, json }) => {
      const textFormat = summary ? 'summary' : 'markdown';
      const { text } = await (await getApi()).runs.export({ id, format: json ? 'json' : textFormat });
      process.stdout.write(process.stdout.isTTY ? sanitizeForTerminal(text) : text);
    });

  program
    .command('delete')
    .description('delete an ended run from the history')
    .addArgument(createRunArgument())
    .option('--discard', 'delete it even if it has unmerged work, which is then lost')
    .action(async (id, { discard }) => {
      await (await getApi()).runs.delete({ id, discard });
      printStdout('Deleted.');
    });
}
