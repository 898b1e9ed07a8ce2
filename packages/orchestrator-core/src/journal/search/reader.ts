import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Mutex } from 'async-mutex';
import type { HistoryQueries } from './queries.ts';

const IDLE_TIMEOUT_MS = 60_000;

/** Runs slow queries in a worker thread, so they block neither runs nor the UI. An idle thread is terminated. */
export class HistoryReader {
  readonly #scriptPath: string;
  readonly #databasePath: string;
  readonly #mutex = new Mutex();
  #thread?: Worker;
  #idleTimer?: NodeJS.Timeout;

  constructor(scriptPath: string, databasePath: string) {
    this.#scriptPath = scriptPath;
    this.#databasePath = databasePath;
  }

  /** Throws if `signal` aborts while the query is queued, such as when the user keeps typing. */
  query<Name extends keyof HistoryQueries>(
    name: Name,
    input: Parameters<HistoryQueries[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<HistoryQueries[Name]>> {
    return this.#mutex.runExclusive(async () => {
      signal?.throwIfAborted();
      clearTimeout(this.#idleTimer);
      this.#thread ??= new Worker(this.#scriptPath, { workerData: this.#databasePath, execArgv: [] });
      this.#thread.postMessage({ name, input });
      const [result] = await once(this.#thread, 'message').catch((error: unknown) => {
        this.close();
        throw error;
      });
      this.#idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS).unref();
      return result;
    });
  }

  close() {
    void this.#thread?.terminate();
    this.#thread = undefined;
  }
}
