/** The worker thread of `HistoryReader`. It runs one query at a time on its own read-only connection. */
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { createHistoryQueries, type HistoryQueries } from './queries.ts';

const queries = createHistoryQueries(new Sqlite(workerData, { readonly: true }));

parentPort?.on('message', ({ name, input }: { name: keyof HistoryQueries; input: never }) =>
  parentPort?.postMessage(queries[name](input)),
);
