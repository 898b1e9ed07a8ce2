import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { findFreePort } from '../../packages/orchestrator-core/src/processes/free-port.ts';
import { createScriptedEnvironment } from '../../packages/scripted-model/src/index.ts';
import { LOOPBACK_ONLY_PREFIX } from '../../scripts/agents.ts';
import { ensureTemporal, getDevServerArgs } from '../../scripts/temporal.ts';
import { REPOSITORY_ROOT } from '../fixture.ts';
import { startCliServer } from '../serve.ts';

/** Starts a real Temporal server that stores its state in a file. */
export async function startTemporal() {
  const [executablePath, port, directory] = [
    await ensureTemporal(),
    await findFreePort(),
    mkdtempSync(join(tmpdir(), 'reins-temporal-')),
  ];
  const options = { env: { HOME: directory }, extendEnv: false, reject: false };
  const address = `127.0.0.1:${port}`;
  const runCommand = (...args) => execa(executablePath, [...args, '--address', address], options);
  let server;
  const temporal = {
    port,
    address,
    runCommand,
    file: join(directory, 'temporal.db'),
    async start() {
      server = execa(executablePath, getDevServerArgs(port, temporal.file), { ...options, stdio: 'ignore' });
      while ((await runCommand('workflow', 'count')).failed) await sleep(200);
    },
    async kill() {
      server.kill('SIGKILL');
      await server;
    },
    async close() {
      await temporal.kill();
      rmSync(directory, { recursive: true, force: true });
    },
  };
  await temporal.start();
  return temporal;
}

/**
 * Proxies the Unix socket `path` to `port`. While partitioned, it drops traffic without refusing connections, like a
 * network outage.
 */
function startSocketProxy(path, port) {
  const openSockets = new Set();
  let isPartitioned = false;
  const server = createServer((clientSocket) => {
    const sockets = isPartitioned ? [clientSocket] : [clientSocket, connect(port, '127.0.0.1')];
    if (sockets[1]) clientSocket.pipe(sockets[1]).pipe(clientSocket);
    for (const socket of sockets) {
      openSockets.add(socket.setNoDelay(true));
      socket
        .on('error', () => {})
        .on('close', () => openSockets.delete(socket) && sockets.map((peer) => isPartitioned || peer.end()));
    }
  }).listen(path);
  const destroySockets = () => [...openSockets].map((socket) => socket.destroy());
  return {
    partition() {
      isPartitioned = true;
      for (const socket of openSockets) socket.unpipe().pause();
    },
    reconnect() {
      destroySockets();
      isPartitioned = false;
    },
    close: () => destroySockets() && server.close(),
  };
}

/** Manages the server and workers of `fixture`. Each worker has its own network namespace, home and data directory. */
export async function openFleet(fixture, temporal) {
  const port = await findFreePort();
  const socketDirectory = mkdtempSync(join(tmpdir(), 'reins-net-'));
  const token = (await fixture.reins(['devices', 'add', 'Workers', '--worker'])).stdout;
  const workers = [];
  const fleet = {
    token,
    url: `http://127.0.0.1:${port}`,
    async serve() {
      fleet.server = (await startCliServer(fixture, '--port', String(port))).server;
    },
    async startWorker(name, { flags: cliOptions = [], env: extraEnv = {} } = {}) {
      const home = join(fixture.base, `${name} ${workers.length}`);
      mkdirSync(home);
      const ports = [port, temporal.port, Number(new URL(fixture.env.ANTHROPIC_BASE_URL).port)];
      const getSocketPath = (targetPort) => join(socketDirectory, `${workers.length}-${targetPort}`);
      const proxies = ports.map((targetPort) => startSocketProxy(getSocketPath(targetPort), targetPort));
      const bridgeCommands = ports.map(
        (targetPort) =>
          `setpriv --pdeathsig KILL socat TCP-LISTEN:${targetPort},bind=127.0.0.1,fork,nodelay,backlog=128 UNIX:${getSocketPath(targetPort)} 2>/dev/null &`,
      );
      const waitForBridgesCommand = `until [ "$(grep -c ' 0A ' /proc/net/tcp)" -ge 3 ]; do sleep 0.02; done`;
      const command = [
        process.execPath,
        join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'),
        'worker',
        '--name',
        name,
        ...cliOptions,
      ];
      const [file, ...args] = [
        ...LOOPBACK_ONLY_PREFIX,
        'sh',
        '-c',
        `${bridgeCommands.join(' ')} ${waitForBridgesCommand}; echo "pid $$"; exec "$@"`,
        'sh',
        ...command,
      ];
      const env = {
        ...createScriptedEnvironment(fixture.env.ANTHROPIC_BASE_URL, home),
        REINS_HOME: join(home, 'data'),
        TEST_ROOT: fixture.base,
      };
      const child = execa(file, [...args, '--server', fleet.url, '--temporal', temporal.address], {
        env: { ...env, REINS_TOKEN: token, WORKER: name, ...extraEnv },
        extendEnv: false,
        reject: false,
        all: true,
        detached: true,
      });
      const sendSignal = (pid, name) => {
        try {
          process.kill(pid, name);
        } catch {}
      };
      // The socat bridges are in the child's process group.
      child.nodeChildProcess.once('exit', () => sendSignal(-child.pid, 'SIGKILL'));
      const worker = {
        home,
        log: '',
        /** The model stays reachable, so that only lease expiry can stop a partitioned worker from spending. */
        partition: () => proxies.slice(0, 2).map((proxy) => proxy.partition()),
        reconnect: () => proxies.slice(0, 2).map((proxy) => proxy.reconnect()),
        ended: child,
        async kill(name = 'SIGKILL') {
          if (child.nodeChildProcess.exitCode === null) sendSignal(Number(/pid (\d+)/.exec(worker.log)[1]), name);
          await child;
        },
        async close() {
          await worker.kill();
          for (const proxy of proxies) proxy.close();
        },
      };
      workers.push(worker);
      const readySignal = Promise.withResolvers();
      child.all.on('data', (text) => {
        worker.log += text;
        if (worker.log.includes('is ready')) readySignal.resolve();
      });
      await Promise.race([readySignal.promise, child]);
      return worker;
    },
    async close() {
      await Promise.all(workers.map((worker) => worker.close()));
      rmSync(socketDirectory, { recursive: true, force: true });
    },
  };
  return fleet;
}
