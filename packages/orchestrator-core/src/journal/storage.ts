import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Clock } from '../common/clock.ts';
import { ChangeNotifier } from './change-notifier.ts';
import { Journal } from './journal.ts';
import { createInMemoryDatabase, openDatabase } from './open.ts';
import { reindexRuns } from './reindex.ts';
import { HistoryReader } from './search/reader.ts';
import { createHealthChecks } from './storage-errors.ts';
import { Store } from './store.ts';
import { createDeviceStore } from './tables/devices.ts';
import { createDispatchStore } from './tables/dispatch.ts';
import { createIdempotencyKeys } from './tables/idempotency-keys.ts';
import { createJobStore } from './tables/jobs.ts';
import { createLedger } from './tables/ledger.ts';
import { createOwnerStore } from './tables/owners.ts';
import { createProjectStore } from './tables/projects.ts';
import { createQueueEntryStore } from './tables/queue-entries.ts';
import { createResultStore } from './tables/results.ts';
import { createScheduleStore } from './tables/schedules.ts';
import { createSettingsStore } from './tables/settings.ts';
import { createTotalsStore } from './tables/totals.ts';
import { createWorkerStore } from './tables/workers.ts';
import { Transcript } from './transcript.ts';

/** Opens reins.db and returns the stores through which the engine accesses it. */
export async function openStorage(dataDirectory: string, readerScript: string, clock: Clock) {
  const db = await openDatabase(dataDirectory);
  return createStorage(db, new HistoryReader(readerScript, join(dataDirectory, 'reins.db')), clock);
}

/** Opens the storage for a worker's replica of a run, which exists while the worker has one of the run's jobs. */
export const openInMemoryStorage = (reader: HistoryReader, clock: Clock) =>
  createStorage(createInMemoryDatabase(), reader, clock);

function createStorage(db: Sqlite.Database, reader: HistoryReader, clock: Clock) {
  const store = new Store(db);
  const changes = new ChangeNotifier(store);
  const journal = new Journal(store, changes, clock);
  const transcript = new Transcript(store, changes, clock);
  const storage = {
    transaction: store.write.bind(store),
    dryRunTransaction: store.dryRun.bind(store),
    afterCommit: store.afterCommit.bind(store),
    readTransaction: store.read.bind(store),
    changes,
    journal,
    transcript,
    reader,
    results: createResultStore(store),
    owners: createOwnerStore(store, changes),
    ledger: createLedger(store, changes, clock),
    settings: createSettingsStore(store, changes),
    projects: createProjectStore(store, clock),
    devices: createDeviceStore(store, changes, clock),
    queueEntries: createQueueEntryStore(store, changes, clock),
    idempotencyKeys: createIdempotencyKeys(store),
    schedules: createScheduleStore(store, changes),
    dispatch: createDispatchStore(store, changes, clock),
    jobs: createJobStore(store, changes),
    workers: createWorkerStore(store),
    totals: createTotalsStore(store),
    health: createHealthChecks(store),
  };
  function close() {
    reader.close();
    changes.close();
    store.db.close();
  }
  return { storage, reindex: () => reindexRuns(store, journal, transcript), close };
}

export type Storage = Awaited<ReturnType<typeof openStorage>>['storage'];
