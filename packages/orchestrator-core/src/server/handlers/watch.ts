import { addAbortListener } from 'node:events';
import type { ListRunsInput, RunUpdate } from '@reins/shared-types';
import { sleep } from '../../common/clock.ts';
import { ReinsError } from '../../common/errors.ts';
import type { Topic } from '../../journal/change-notifier.ts';
import { getQueueOverview } from '../../queue/overview.ts';
import type { Owner } from '../../runs/execution/owner.ts';
import type { HostServices } from '../../runs/host-services.ts';
import type { Services } from '../../runs/services.ts';

const CHUNK_SIZE = 500;
const RUN_UPDATE_INTERVAL_MS = 25;
const LIST_UPDATE_INTERVAL_MS = 150;

/**
 * Yields immediately and then after each change, with backpressure. Nothing is buffered: the consumer reads missed data
 * from the journal, so a slow consumer uses no extra memory.
 */
async function* watchChanges(
  services: Pick<Services, 'changes'>,
  owner: Owner,
  topics: (Topic | 'any run')[],
  intervalMs: number,
  signal?: AbortSignal,
) {
  let nextChange = Promise.withResolvers<void>();
  const notifyChange = () => nextChange.resolve();
  using resources = new DisposableStack();
  resources.use(services.changes.subscribe(topics, notifyChange, { isViewer: true }));
  resources.use(owner.startPeriodicRecovery());
  resources.defer(notifyChange);
  // A reader that has aborted may never resume this generator.
  using _onAbort = signal && addAbortListener(signal, () => resources.dispose());
  while (!signal?.aborted) {
    nextChange = Promise.withResolvers();
    yield notifyChange;
    await Promise.all([nextChange.promise, sleep(intervalMs)]);
  }
}

export async function* watchRun(
  services: Pick<Services, 'changes' | 'journal' | 'readTransaction' | 'transcript'>,
  owner: Owner,
  { id, seq, revision }: { id: string; seq: number; revision: number },
  signal?: AbortSignal,
): AsyncGenerator<{ update: RunUpdate; cursor: string }> {
  const { readTransaction, journal, transcript } = services;
  let previousDrafts = '{}';
  for await (const requestNextChunk of watchChanges(
    services,
    owner,
    [`run ${id}`, `transcript ${id}`],
    RUN_UPDATE_INTERVAL_MS,
    signal,
  )) {
    const update = readTransaction(() => {
      if (!journal.has(id)) throw new ReinsError(`Run ${id} has been deleted.`, 'not-found');
      const entries = transcript.listChangedSince(id, revision, CHUNK_SIZE);
      // Send events only after all earlier transcript rows, so that the run's end is the last update a client receives.
      const events = entries.length < CHUNK_SIZE ? journal.listEvents(id, seq, CHUNK_SIZE) : [];
      return { events, entries, drafts: owner.getOwnedLog(id)?.getDrafts() ?? {} };
    });
    const { events, entries } = update;
    const draftsJson = JSON.stringify(update.drafts);
    if (events.length === CHUNK_SIZE || entries.length === CHUNK_SIZE) requestNextChunk();
    if (events.length === 0 && entries.length === 0 && draftsJson === previousDrafts) continue;
    seq = events.at(-1)?.seq ?? seq;
    revision = entries.at(-1)?.revision ?? revision;
    previousDrafts = draftsJson;
    yield { update, cursor: `${seq}.${revision}` };
  }
}

/** Yields the result of `readValue` on the first notification, and again whenever it changes. */
async function* yieldDistinctValues<Value>(
  notifications: AsyncIterable<unknown>,
  readValue: () => Value,
): AsyncGenerator<Value> {
  let previousJson = '';
  for await (const _ of notifications) {
    const value = readValue();
    const text = JSON.stringify(value);
    if (text !== previousJson) yield value;
    previousJson = text;
  }
}

export const watchList = (
  services: Pick<Services, 'changes' | 'journal'>,
  owner: Owner,
  filter: ListRunsInput,
  signal?: AbortSignal,
) =>
  yieldDistinctValues(watchChanges(services, owner, ['any run'], LIST_UPDATE_INTERVAL_MS, signal), () =>
    services.journal.list(filter),
  );

export const watchQueue = (services: HostServices, statusOnly?: boolean, signal?: AbortSignal) =>
  yieldDistinctValues(
    watchChanges(services, services.owner, ['queue', 'statuses', 'settings'], LIST_UPDATE_INTERVAL_MS, signal),
    () => getQueueOverview(services, statusOnly),
  );
