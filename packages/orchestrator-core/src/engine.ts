import { join } from 'node:path';
import { createRouterClient } from '@orpc/server';
import type { Api } from '@reins/shared-types';
import manifest from '../../../package.json' with { type: 'json' };
import { toUnpackedPath } from './agents/claude/executable.ts';
import { createAgentRegistry } from './agents/registry.ts';
import { type Clock, repeatDaily, systemClock } from './common/clock.ts';
import { createDataDirectory } from './common/create-data-directory.ts';
import { getDataDirectory, getWorktreeRoot } from './common/data-directory.ts';
import { createRetention } from './delivery/delete.ts';
import { finishInterruptedMerge } from './delivery/merge.ts';
import { createGitHubClientFactory } from './github/client.ts';
import { migrations } from './journal/migrations.ts';
import { openStorage } from './journal/storage.ts';
import { CredentialSocket, inheritCredentials } from './processes/credential-socket.ts';
import { omitParentContext } from './processes/environment.ts';
import { acquireHostLock } from './processes/host.ts';
import { withGitTools } from './processes/path.ts';
import { Supervisor } from './processes/supervisor.ts';
import { createWakeLock } from './processes/wake-lock.ts';
import { pollPullRequest } from './pull-requests/poll.ts';
import { Dispatcher } from './queue/dispatcher.ts';
import { attachSession } from './runs/attach/attach.ts';
import { createShellTerminal, getRunWorkdir, type TerminalSpec } from './runs/attach/terminal.ts';
import { getCaller, requireUser } from './runs/callers.ts';
import { pickCredentials } from './runs/command-environment.ts';
import { createRunController } from './runs/control/run-controller.ts';
import { findRunByDirectory } from './runs/delegation.ts';
import { refreshRunForUser } from './runs/edits.ts';
import { Owner } from './runs/execution/owner.ts';
import { createNotifier } from './runs/notifications.ts';
import type { Services } from './runs/services.ts';
import { createRouter, type Router } from './server/handlers/router.ts';
import { createRunActions } from './server/handlers/run-actions.ts';
import type { ListenOptions } from './server/http/address.ts';
import type { RemoteServer } from './server/http/server.ts';
import type { McpOptions } from './server/mcp/tools.ts';
import { createTemporalClient } from './workers/temporal-loader.ts';
import type { WorkerOptions } from './workers/worker.ts';
import { createWorkerPool } from './workers/worker-pool.ts';
import { AttachmentStore } from './workspace/attachments.ts';
import { SetupCache } from './workspace/setup-cache.ts';

// Ignore SIGXFSZ, so that exceeding a file size limit is a reportable error instead of a crash. Node ignores it by
// default, but only until execa has added a listener for it.
process.on('SIGXFSZ', () => {});

export interface EngineOptions extends Pick<Services, 'env' | 'attended' | 'onStorageError'> {
  /** The directory that contains `resources` and `dist`. */
  installation: string;
  clock?: Clock;
  /** False for a host that implements the `keepAwake` setting itself. */
  managesWakeLock?: boolean;
}

export interface Engine {
  dataDirectory: string;
  /** The router for a transport to serve. */
  router: Router;
  /** An in-process client for `router`. */
  api: Api;
  ownsRun(runId: string): boolean;
  /**
   * The working directory of a run or one of its items. `openTerminal` returns the command that a terminal runs there.
   * Neither is exposed on the network.
   */
  getWorkingDirectory(runId: string, item?: string): Promise<string>;
  openTerminal(kind: 'shell' | 'claude', runId: string, item?: string): Promise<TerminalSpec>;
  /**
   * Processes the queue, the schedules and the followed pull requests until the engine closes. With `onlyRunId`,
   * follows only that run's pull request.
   */
  dispatch(onlyRunId?: string): { idle(): Promise<void> };
  /**
   * For a long-running host: starts the dispatcher, applies the `resumeInterrupted` setting, and applies `keepDays`
   * daily in addition to each run start.
   */
  startBackgroundServices(): Promise<void>;
  /** Calls `listener` whenever any process has changed a setting, until the engine closes. */
  onSettingsChange(listener: () => void): void;
  /** Serves the dashboard and the router on the network, to paired devices. */
  serve(address: ListenOptions): Promise<RemoteServer>;
  /** Serves MCP on this process's standard input and output, until the client disconnects. */
  serveMcp(options: McpOptions): Promise<void>;
  /** Executes jobs for another machine's runs, until the engine closes. */
  runWorker(options: WorkerOptions): Promise<void>;
  /** Pauses the runs that this process owns, and resolves when none of their processes is running. */
  close(): Promise<void>;
}

export async function openEngine(options: EngineOptions): Promise<Engine> {
  const { installation, attended, onStorageError, clock = systemClock, managesWakeLock = true } = options;
  const dataDirectory = createDataDirectory(getDataDirectory(options.env));
  const database = await openStorage(dataDirectory, join(installation, 'dist', 'reader.js'), clock);
  const env = await inheritCredentials(options.env, dataDirectory, (id) => database.storage.journal.has(id));
  const host = acquireHostLock(dataDirectory);
  const supervisor = new Supervisor(host.id, join(installation, 'dist', 'watchdog.js'));
  const shutdownController = new AbortController();
  const temporal = createTemporalClient(installation, env, database.storage.workers.getOwnerId);
  const version = `${manifest.version} (journal format ${migrations.length})`;
  const services: Services = {
    ...database.storage,
    dataDirectory,
    workDirectory: getWorktreeRoot(env, dataDirectory),
    cache: new SetupCache(join(dataDirectory, 'cache'), clock, () => database.storage.settings.read().cacheSize * 1e9),
    attachments: new AttachmentStore(dataDirectory),
    preventSleep: createWakeLock(env, () => managesWakeLock && database.storage.settings.read().keepAwake),
    // These files are copied and opened in editors, which is not possible inside a packaged app's archive.
    resources: toUnpackedPath(join(installation, 'resources')),
    hostId: host.id,
    env: withGitTools(omitParentContext(env)),
    credentialSocket: new CredentialSocket(dataDirectory, host.id, () => pickCredentials(env, services.agents)),
    attended,
    clock,
    agents: createAgentRegistry({
      sessionsDirectory: join(dataDirectory, 'sessions'),
      resultToolScript: toUnpackedPath(join(installation, 'dist', 'result-tool.js')),
      getSettings: database.storage.settings.read,
    }),
    getGitHubClient: createGitHubClientFactory(omitParentContext(env), clock),
    workerPool: createWorkerPool({ ...database.storage, clock, dataDirectory, hostId: host.id, version }, temporal),
    version,
    supervisor,
    shutdownSignal: shutdownController.signal,
    onStorageError,
  };
  database.reindex();
  const notificationService = createNotifier(services);
  const owner = new Owner(services, (runId) => finishInterruptedMerge(services, runId));
  const retention = createRetention(services, owner);
  const queueServices = { ...services, owner, notify: notificationService.notify };
  const router = createRouter(queueServices, createRunActions(services, owner, retention));
  let dispatcher: Dispatcher | undefined;
  const getDispatcher = () =>
    (dispatcher ??= new Dispatcher(queueServices, (runId) => pollPullRequest(queueServices, runId)));
  function startDispatcher(onlyRunId?: string) {
    requireUser(getCaller(services), 'process the queue');
    return getDispatcher().include(onlyRunId);
  }
  // The host that creates or resumes a deferred run dispatches it, also if it serves nothing else of the queue.
  services.journal.onCommit(({ type }, { id, deferral }) => {
    if (deferral === 'queued' && (type === 'run.created' || type === 'run.resumed')) getDispatcher().include(id);
  });
  const api = createRouterClient(router, { context: {} });
  const { findRun } = createRunController(services, owner);
  /** The timers and subscriptions that end as soon as the engine starts to close. */
  const listeners = new DisposableStack();

  const dashboards: RemoteServer[] = [];
  let workerPromise: Promise<void> | undefined;
  let closePromise: Promise<void> | undefined;
  const closeEngine = async () => {
    listeners.dispose();
    shutdownController.abort();
    await retention.close();
    // Pause the runs immediately, and again after the dispatcher closes, in case its last step started another.
    await Promise.all([owner.close(), dispatcher?.close().then(() => owner.close())]);
    // The servers close after the runs, because workers report through them that their items have paused.
    for (const dashboard of dashboards) dashboard.close();
    await Promise.allSettled([workerPromise, temporal.close(), notificationService.flush()]);
    supervisor.close();
    services.credentialSocket.close();
    database.close();
    host.release();
  };
  return {
    dataDirectory,
    router,
    api,
    ownsRun: (id) => owner.getOwnedLog(id) !== undefined,
    getWorkingDirectory: async (id, item) => getRunWorkdir(await findRun(id), item),
    async openTerminal(kind, id, item) {
      const run = await refreshRunForUser(services, await findRun(id));
      return kind === 'shell' ? createShellTerminal(services, run, item) : attachSession(services, owner, run.id, item);
    },
    dispatch: startDispatcher,
    async startBackgroundServices() {
      startDispatcher();
      void retention.apply();
      if (!listeners.disposed) listeners.use(repeatDaily(clock, retention.apply));
      if (!services.settings.read().resumeInterrupted) return;
      const interruptedRuns = await api.runs.list({ status: ['interrupted'] });
      await Promise.allSettled(
        interruptedRuns.map(({ id, goesOn: autoResumes }) => autoResumes || api.runs.resume({ id })),
      );
    },
    onSettingsChange(listener) {
      if (!listeners.disposed) listeners.use(services.changes.subscribe(['settings'], listener, { isViewer: true }));
    },
    // Imported lazily, because most processes never serve.
    async serve(address) {
      const dashboard = await (await import('./server/http/server.ts')).startRemoteServer(
        services,
        router,
        installation,
        address,
      );
      dashboards.push(dashboard);
      return dashboard;
    },
    runWorker(workerOptions) {
      requireUser(getCaller(services), 'start a worker');
      workerPromise = import('./workers/worker.ts').then(({ runWorker }) =>
        runWorker(services, temporal, workerOptions),
      );
      return workerPromise;
    },
    async serveMcp(mcpOptions) {
      // Some agents start an MCP server without passing on their environment variables.
      services.env.REINS_RUN ??= findRunByDirectory(services, process.cwd());
      const { serveMcp } = await import('./server/mcp/server.ts');
      await serveMcp(router, (client) => getCaller(services, { client }), mcpOptions);
    },
    close: () => (closePromise ??= closeEngine()),
  };
}
