import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { Writable } from 'node:stream';
import { getProcessStartTime } from './process-table.ts';
import { getMarkerVariableName, sendSignal, terminateProcesses } from './terminate.ts';

/** A child in its own process group does not receive the terminal's SIGINT. */
const SHOULD_DETACH = process.platform !== 'win32';

interface SpawnOptions {
  cwd?: string;
  env: NodeJS.ProcessEnv;
  shell?: boolean;
  /** Text that the child can read from file descriptor 3. */
  descriptorInput?: string;
}

export interface ProcessScope {
  /** The environment variables that assign a process to this scope, for processes that a library spawns. */
  markerEnv: Record<string, string>;
  spawn(command: string, args: string[], options: SpawnOptions): ChildProcessWithoutNullStreams;
  /** For a library that spawns: the options to spawn with. Pass the child to `track` in the same tick. */
  prepareSpawn(env: NodeJS.ProcessEnv): { env: NodeJS.ProcessEnv; detached: boolean; windowsHide: true };
  track(child: ChildProcess): ChildProcess;
  /** Tracks a process that is spawned elsewhere, such as in a terminal. `startProcess` must pass `markerEnv` to it. */
  adopt<Child extends { pid: number; onExit(listener: () => void): unknown }>(
    startProcess: (markerEnv: NodeJS.ProcessEnv) => Child,
  ): Child;
  /** Terminates all processes in this scope and their descendants. */
  end(): Promise<void>;
}

export interface CheckoutOperation {
  /** The id by which `terminateProcesses` finds this operation's commands. */
  id: string;
  markerEnv: Record<string, string>;
  stop(): Promise<void>;
  end(): void;
}

export type WatchdogMessage =
  { started: number } | { ended: number } | { changing: string; env: NodeJS.ProcessEnv } | { changed: string };

/** Spawns and tags every process of a host's runs, so the host or its watchdog can find and terminate it. */
export class Supervisor {
  readonly #hostId: string;
  readonly #watchdogScript: string;
  /** The child pids of all scopes. A pid cannot be reused until the child's exit is reported. */
  readonly #childPids = new Set<number>();
  #watchdog?: ChildProcess;
  #scopeCount = 0;

  constructor(hostId: string, watchdogScript: string) {
    this.#hostId = hostId;
    this.#watchdogScript = watchdogScript;
  }

  createScope(): ProcessScope {
    // The dot keeps scope 1 from matching scope 12.
    const scopeName = `${++this.#scopeCount}.`;
    const pids = new Set<number>();
    const isForeign = (pid: number) => this.#childPids.has(pid) && !pids.has(pid);
    let firstStartTime: number | undefined;
    const markerEnv = { [getMarkerVariableName(this.#hostId)]: scopeName };
    /** Concurrent calls of `end` share one sweep, so that no process gets SIGTERM twice. */
    let endPromise: Promise<void> | undefined;
    const scope: ProcessScope = {
      markerEnv,
      prepareSpawn: (env) => {
        this.#startWatchdog();
        return { env: { ...env, ...markerEnv }, detached: SHOULD_DETACH, windowsHide: true };
      },
      spawn(command, args, { descriptorInput, ...options }) {
        const stdio = Array<'pipe'>(descriptorInput === undefined ? 3 : 4).fill('pipe');
        const child = spawn(command, args, { ...options, ...scope.prepareSpawn(options.env), stdio });
        const descriptor = child.stdio?.[3];
        if (descriptor instanceof Writable) descriptor.on('error', () => {}).end(descriptorInput);
        scope.track(child);
        return child;
      },
      track: (child) => {
        const { pid } = child;
        if (pid === undefined) return child;
        firstStartTime ??= getProcessStartTime(pid);
        endPromise = undefined;
        pids.add(pid);
        this.#childPids.add(pid);
        this.#sendToWatchdog({ started: pid });
        return child.once('exit', () => {
          pids.delete(pid);
          this.#childPids.delete(pid);
          this.#sendToWatchdog({ ended: pid });
          // Signals descendants that cleared their environment, before the process group id can be reused.
          if (SHOULD_DETACH) sendSignal(-pid, 'SIGTERM');
        });
      },
      adopt: (startProcess) => {
        this.#startWatchdog();
        const child = startProcess(markerEnv);
        firstStartTime ??= getProcessStartTime(child.pid);
        endPromise = undefined;
        pids.add(child.pid);
        this.#sendToWatchdog({ started: child.pid });
        child.onExit(() => pids.delete(child.pid) && this.#sendToWatchdog({ ended: child.pid }));
        return child;
      },
      end: () =>
        (endPromise ??= terminateProcesses(this.#hostId, scopeName, pids, { since: firstStartTime, isForeign }).finally(
          () => {
            endPromise = undefined;
          },
        )),
    };
    return scope;
  }

  /**
   * Begins an operation whose git commands change files. If `root` is set and the host crashes before `end`, the
   * watchdog terminates them and reverts that checkout. They have a separate marker, so processes that a hook or
   * signing program leaves running after success are not terminated with the host.
   */
  beginCheckoutOperation(root?: string): CheckoutOperation {
    const id = `${this.#hostId}_${++this.#scopeCount}`;
    if (root) this.#startWatchdog();
    if (root) this.#sendToWatchdog({ changing: root, env: process.env });
    return {
      id,
      markerEnv: { [getMarkerVariableName(id)]: '' },
      stop: () => terminateProcesses(id),
      end: () => void (root && this.#sendToWatchdog({ changed: root })),
    };
  }

  close() {
    const watchdog = this.#watchdog;
    this.#watchdog = undefined;
    watchdog?.stdin?.end();
  }

  #sendToWatchdog(message: WatchdogMessage) {
    this.#watchdog?.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  #startWatchdog() {
    if (this.#watchdog) return;
    const watchdog = spawn(process.execPath, [this.#watchdogScript, this.#hostId], {
      env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
    });
    watchdog.stdin.on('error', () => {});
    watchdog.once('exit', (_code, exitSignal) => {
      if (this.#watchdog !== watchdog) return;
      this.#watchdog = undefined;
      if (exitSignal) this.#startWatchdog();
    });
    watchdog.unref();
    this.#watchdog = watchdog;
    for (const pid of this.#childPids) this.#sendToWatchdog({ started: pid });
  }
}
