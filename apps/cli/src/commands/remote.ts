import { resolve } from 'node:path';
import { type Command, Option } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { type Access, buildPairingLink, settingsSchema } from '@reins/shared-types';
import { renderUnicodeCompact } from 'uqr';
import { createArgumentParser, createJsonOption } from '../arguments.ts';
import { getApi, getEngine, waitForSignalExitCode } from '../engine.ts';
import { formatDateTime } from '../terminal/report.ts';
import {
  applyStyle,
  dimText,
  formatTable,
  printJson,
  printStderr,
  printStdout,
  printWarning,
  toSingleLine,
} from '../terminal/text.ts';

const { remotePort, remoteUrl } = settingsSchema.shape;

const toAccessLevel = (viewOnly?: boolean): Access => (viewOnly ? 'view' : 'control');

async function printPairingLink(baseUrl: string | undefined, viewOnly?: boolean) {
  const { devices, settings } = await getApi();
  const { code, servedAt: servedUrl } = await devices.invite({ access: toAccessLevel(viewOnly) });
  const { remoteUrl: url, remotePort: port } = await settings.get();
  const link = buildPairingLink(new URL(baseUrl || servedUrl || url || `http://127.0.0.1:${port}`).origin, code);
  if (!baseUrl && !servedUrl) printWarning('The dashboard is not being served. Start it with: reins serve');
  printStdout(
    `To pair a device that may ${viewOnly ? 'only watch' : 'watch and control runs'}, open this on it. It works once, for 10 minutes.\n\n  ${link}\n`,
  );
  if (process.stdout.isTTY)
    printStdout(applyStyle(['whiteBright', 'bgBlack'], renderUnicodeCompact(link, { border: 2 })));
}

export function addRemoteCommands(program: Command) {
  program
    .command('serve')
    .description('process the queue and the schedules, and serve the dashboard and the API to paired devices')
    .option('--port <n>', 'the port (default: the remotePort setting, 7346)', createArgumentParser(remotePort))
    .option('--host <address>', 'the address to listen on (default: the remoteHost setting, 127.0.0.1)')
    .option('--url <address>', 'the public URL of a tunnel or proxy', createArgumentParser(remoteUrl))
    .option('--view-only', 'print a pairing link that grants view-only access')
    .option('--no-pair', 'print no pairing link, for example under a service manager that logs the output')
    .action(async ({ port, host, url, viewOnly, pair }) => {
      const { api: client, serve, startBackgroundServices } = await getEngine();
      const settings = await client.settings.get();
      const signalExitCode = waitForSignalExitCode();
      const dashboard = await serve({
        host: host || settings.remoteHost,
        port: port ?? settings.remotePort,
        url: url ?? settings.remoteUrl,
      });
      if (dashboard.warning) printStderr(applyStyle('yellow', dashboard.warning));
      printStdout(
        `Reins is served at ${dashboard.localUrl}${dashboard.url === dashboard.localUrl ? '' : `, as ${dashboard.url}`}`,
      );
      if (pair) await printPairingLink(dashboard.url, viewOnly);
      await startBackgroundServices();
      process.exitCode = await signalExitCode;
    });

  const devicesCommand = program
    .command('devices')
    .description('list, pair and revoke the devices that may use the dashboard');
  devicesCommand
    .command('list', { isDefault: true })
    .description('list them')
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const devices = await (await getApi()).devices.list();
      if (json) return printJson(devices);
      const rows = devices.map(({ id, name, access, seenAt }) => [
        id,
        toSingleLine(name),
        access,
        seenAt ? formatDateTime(seenAt) : 'never',
      ]);
      printStdout(
        devices.length > 0
          ? formatTable([['ID', 'NAME', 'ACCESS', 'LAST SEEN'].map(dimText), ...rows])
          : 'None yet. Pair one with: reins devices pair',
      );
    });
  devicesCommand
    .command('pair')
    .description('print a link that pairs one device')
    .option('--view-only', 'grant view-only access')
    .option(
      '--url <address>',
      "the dashboard's URL (default: that of the running server)",
      createArgumentParser(remoteUrl),
    )
    .action(({ viewOnly, url }) => printPairingLink(url, viewOnly));
  devicesCommand
    .command('add')
    .description('print a new token, for a script or a worker')
    .argument('<name>', 'a name for the token')
    .option('--view-only', 'grant read-only access')
    .addOption(new Option('--worker', 'grant access only to the jobs assigned to `reins worker`').conflicts('viewOnly'))
    .action(async (name, { viewOnly, worker }) => {
      printStdout(await (await getApi()).devices.add({ name, access: worker ? 'worker' : toAccessLevel(viewOnly) }));
    });
  devicesCommand
    .command('revoke')
    .description('revoke a token, and close its open connections')
    .argument('<id>', 'the device id, as listed')
    .action(async (id) => {
      await (await getApi()).devices.revoke({ id });
      printStdout('Revoked.');
    });

  program
    .command('trust')
    .description('trust a project, so that runs can be started in it from the app and the dashboard')
    .argument('[dir]', 'the project', '.')
    .option('--revoke', 'revoke trust; its runs and files are kept')
    .action(async (directory, { revoke }) => {
      const { projects } = await getApi();
      const { project, isGit } = await projects.inspect({ project: resolve(directory) });
      if (revoke) return projects.distrust({ project }).then(() => printStdout(`${project} is no longer trusted.`));
      if (!isGit) throw new ReinsError(`${project} is not a git repository. Run \`git init\` there first.`);
      printStdout(`${await projects.trust({ project })} is trusted.`);
    });
}
