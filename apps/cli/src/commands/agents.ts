import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Command } from '@commander-js/extra-typings';
import { type Engine, ReinsError } from '@reins/orchestrator-core';
import { buildCapabilityTable } from '@reins/shared-types';
import manifest from '../../../../package.json' with { type: 'json' };
import { createJsonOption, parseFutureTime } from '../arguments.ts';
import { getApi, getEngine, quitOnSignals } from '../engine.ts';
import { dimText, formatTable, printJson, printStdout } from '../terminal/text.ts';

type StartRunHandler = Parameters<Engine['serveMcp']>[0]['startRun'];

/** Starts a run with `reins run --detach`, so that it survives when an MCP client kills this process's descendants. */
const startDetachedRun: StartRunHandler = async (
  { project, workflow, goal = '', inputs, check = [], ...options },
  caller,
) => {
  const optionArgs = [
    ...Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`)),
    ...check.map((command) => `--check=${command}`),
    ...Object.entries(inputs).map(([name, value]) => `--input=${name}=${value}`),
  ];
  const commandArgs = [process.argv[1] ?? '', 'run', '--detach', '-C', project, ...optionArgs, '--', workflow, goal];
  const { stdout } = await promisify(execFile)(process.execPath, commandArgs, {
    // Run in the data directory, where no file can be mistaken for the workflow.
    cwd: (await getEngine()).dataDirectory,
    env: { ...process.env, REINS_CLIENT: caller.client, REINS_RUN: caller.name },
  }).catch((error: Error & { stderr?: string }) => {
    throw new ReinsError(error.stderr?.split('reins: ').at(-1)?.trim() || error.message);
  });
  return stdout.trim();
};

export function addAgentCommands(program: Command) {
  program
    .command('agents')
    .description('list the supported agents and their capabilities')
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const agents = await (await getApi()).agents();
      if (json) return printJson(agents);
      const installedRow = ['Installed', ...agents.map(({ found: isInstalled }) => (isInstalled ? 'yes' : 'no'))];
      const [headerRow = [], ...rows] = buildCapabilityTable(agents);
      printStdout(formatTable([headerRow.map(dimText), installedRow, ...rows]));
      for (const { label, found: isInstalled, install } of agents)
        if (!isInstalled && install) printStdout(dimText(`To get ${label}: ${install}`));
    });

  program
    .command('mcp')
    .description('start an MCP server on standard input and output, so that another agent can delegate work to Reins')
    .action(async () => {
      quitOnSignals();
      const { serveMcp } = await getEngine();
      await serveMcp({ version: manifest.version, startRun: startDetachedRun, parseTime: parseFutureTime });
    });
}
