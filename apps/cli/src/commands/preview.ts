import { spawn } from 'node:child_process';
import type { Command } from '@commander-js/extra-typings';
import { createRunArgument } from '../arguments.ts';
import { getApi, quitOnSignals } from '../engine.ts';
import { printStderr, printStdout, sanitizeForTerminal } from '../terminal/text.ts';

const OPEN_COMMANDS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

export function addPreviewCommand(program: Command) {
  program
    .command('preview')
    .description("start the project from a run's files on a free port, and open it in the browser")
    .addArgument(createRunArgument())
    .option('--no-open', 'only print the URL')
    .action(async (id, { open }) => {
      const { runs } = await getApi();
      quitOnSignals();
      for await (const { command, url } of await runs.serve({ id })) {
        printStderr(sanitizeForTerminal(`\`${command}\` is serving the run's files. Ctrl-C ends it.`));
        printStdout(url);
        if (!open) continue;
        spawn(OPEN_COMMANDS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
          .on('error', () => printStderr('Open that address in a browser.'))
          .unref();
      }
    });
}
