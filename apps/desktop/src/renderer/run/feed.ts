import { type Entry, type OpenedRun, reduceRunState } from '@reins/shared-types';
import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import { api } from '../connection/api.ts';

const PAGE_SIZE = 100;
const MAX_CACHED_ROWS = 3000;

interface FeedState extends OpenedRun {
  drafts: Record<string, string>;
  /** Incremented whenever rows arrive. It triggers a render, because the rows are cached outside the store. */
  loadCount: number;
}

/** A row's cache key: its index in the whole run, or among the rows of one phase. */
const getRowKey = (path: string | undefined, index: number) => (path === undefined ? `${index}` : `${index} ${path}`);

/** Opens a run's state, reduced from the same events as in the engine, and a bounded cache of transcript rows. */
export async function openRunFeed(id: string, signal: AbortSignal) {
  const openedRun = await api.runs.open({ id }, { signal });
  const store = createStore<FeedState>(() => ({ ...openedRun, drafts: {}, loadCount: 0 }));
  const rowCache = new Map<string, Entry>();
  const pendingPages = new Set<string>();

  function cacheEntries(entries: Entry[]) {
    for (const entry of entries) {
      for (const key of [getRowKey(undefined, entry.position), getRowKey(entry.path, entry.phasePosition)]) {
        // Keeps the newer revision. A page may have been read before the stream delivered a row's result.
        if ((rowCache.get(key)?.revision ?? 0) <= entry.revision) rowCache.set(key, entry);
      }
    }
    for (const key of rowCache.keys().take(Math.max(0, rowCache.size - MAX_CACHED_ROWS * 2))) rowCache.delete(key);
  }

  async function subscribe() {
    const cursor = { id, seq: openedRun.state.seq, revision: openedRun.revision };
    for await (const { events, entries, drafts } of await api.runs.watch(cursor, { signal })) {
      cacheEntries(entries);
      store.setState((previous) => {
        const next = { ...previous, drafts, state: events.reduce(reduceRunState, previous.state) };
        if (entries.length === 0) return next;
        next.phaseRows = { ...previous.phaseRows };
        for (const { position, phasePosition, path } of entries) {
          next.rows = Math.max(next.rows, position + 1);
          next.phaseRows[path] = Math.max(next.phaseRows[path] ?? 0, phasePosition + 1);
        }
        return { ...next, loadCount: previous.loadCount + 1 };
      });
    }
  }

  async function loadPage(path: string | undefined, index: number) {
    const startIndex = index - (index % PAGE_SIZE);
    const pageKey = getRowKey(path, startIndex);
    if (pendingPages.has(pageKey)) return;
    pendingPages.add(pageKey);
    const pagePromise = api.runs.entries({ id, path, from: startIndex, limit: PAGE_SIZE });
    cacheEntries(await pagePromise.finally(() => pendingPages.delete(pageKey)));
    store.setState(({ loadCount }) => ({ loadCount: loadCount + 1 }));
  }

  const getRow = (path: string | undefined, index: number) => rowCache.get(getRowKey(path, index));
  return { store, subscribe, loadPage, getRow };
}

export type RunFeed = Awaited<ReturnType<typeof openRunFeed>>;

export const FeedContext = createContext<RunFeed | undefined>(undefined);

export function useFeed(): RunFeed {
  const feed = use(FeedContext);
  if (!feed) throw new Error('useFeed must be called inside a FeedContext provider');
  return feed;
}

export const useFeedState = <Slice>(selector: (state: FeedState) => Slice) => useStore(useFeed().store, selector);

export const useRun = () => useFeedState(({ state }) => state);
