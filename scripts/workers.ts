import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { getDataDirectory } from '../packages/orchestrator-core/src/common/data-directory.ts';
import { exitWithError } from './system.ts';
import { ensureTemporal, getDevServerArgs } from './temporal.ts';

/** Starts Temporal's development server, `reins serve` and two workers on this machine, until Ctrl-C. */

const TEMPORAL_PORT = 7233;
const TOKEN_NAME = 'Workers on this machine';

const temporalPath = await ensureTemporal().catch(exitWithError);
const workersDirectory = join(getDataDirectory(process.env), 'local-workers');
const cliPath = join(import.meta.dirname, '..', 'apps', 'cli', 'bin', 'reins.js');
const runReins = async (...args: string[]) =>
  (await execa(process.execPath, [cliPath, ...args]).catch(exitWithError)).stdout;
const childProcesses: { stop(): void; exited: Promise<unknown> }[] = [];
const { promise: shutdownRequested, resolve: requestShutdown } = Promise.withResolvers<void>();

/**
 * Starts `file` in its own process group, so that Ctrl-C doesn't reach it and this script can stop the processes in
 * order.
 */
function startProcess(file: string, args: string[], env = {}) {
  const child = execa(file, args, { env, stdio: ['ignore', 'inherit', 'inherit'], reject: false, detached: true });
  childProcesses.push({ stop: () => child.kill(), exited: child.then(() => requestShutdown()) });
}

async function revokeTokens() {
  const devices: { id: string; name: string }[] = JSON.parse(await runReins('devices', '--json'));
  for (const { id, name } of devices) if (name === TOKEN_NAME) await runReins('devices', 'revoke', id);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => requestShutdown());
mkdirSync(workersDirectory, { recursive: true });
await revokeTokens();
const token = await runReins('devices', 'add', TOKEN_NAME, '--worker');
const serverUrl = `http://127.0.0.1:${JSON.parse(await runReins('config', '--json')).remotePort}`;
const temporalAddress = `127.0.0.1:${TEMPORAL_PORT}`;
const isTemporalRunning = async () =>
  !(await execa(temporalPath, ['workflow', 'count', '--address', temporalAddress], { reject: false })).failed;

if (!(await isTemporalRunning()))
  startProcess(temporalPath, getDevServerArgs(TEMPORAL_PORT, join(workersDirectory, 'temporal.db')));
// The app may be serving already.
await fetch(serverUrl).catch(() => startProcess(process.execPath, [cliPath, 'serve', '--no-pair']));
let isShuttingDown = false;
void shutdownRequested.then(() => {
  isShuttingDown = true;
});
while (!isShuttingDown && !(await isTemporalRunning())) await sleep(250);
for (const name of isShuttingDown ? [] : ['one', 'two'])
  startProcess(
    process.execPath,
    [cliPath, 'worker', '--temporal', temporalAddress, '--server', serverUrl, '--name', name, '--slots', '2'],
    {
      REINS_HOME: join(workersDirectory, name),
      REINS_TOKEN: token,
    },
  );

await shutdownRequested;
for (const { stop, exited } of childProcesses.toReversed()) {
  stop();
  await exited;
}
await revokeTokens();
