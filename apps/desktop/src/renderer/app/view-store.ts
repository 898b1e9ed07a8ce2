import { getErrorMessage, type RunSummary } from '@reins/shared-types';
import { create } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import type { DiffSide } from '../run/changes/files.ts';
import type { FieldBinding } from '../ui/Input.tsx';
import { migrateDrafts } from './migrate-drafts.ts';

const MAX_STORED_ENTRIES = 200;
const DAY_MS = 86_400_000;

interface ViewState {
  /** Unsent input text, by draft key. */
  drafts: Record<string, string>;
  comments: ReviewComment[];
  /** Persisted UI state, such as the selected tab, filters and collapsed sections. */
  panes: Record<string, string>;
  /** A run counts as seen if it ended no later than `seenUpTo` or its own timestamp in `seen`. */
  seenUpTo: number;
  seen: Record<string, number>;
  error?: string;
  /** The progress label of a message, such as "Sending…", by draft key. */
  progressLabels: Record<string, string | undefined>;
}

/**
 * In Electron the main process stores the view state, because the first read of web storage can delay the first paint
 * by seconds.
 */
const mainProcessStorage: StateStorage = {
  getItem: () => api.desktop.view.load(),
  setItem: (_key, value) => useViewStore.persist.hasHydrated() && api.desktop.view.save(value),
  removeItem() {},
};

/** The user's drafts, comments and layout in this window or browser. They persist across restarts. */
export const useViewStore = create<ViewState>()(
  persist(
    (): ViewState => ({
      drafts: {},
      comments: [],
      panes: {},
      seenUpTo: Date.now() - DAY_MS,
      seen: {},
      progressLabels: {},
    }),
    {
      name: 'view',
      storage: createJSONStorage(() => (isDesktop ? mainProcessStorage : localStorage), { reviver: migrateDrafts }),
      partialize: ({ error: _error, progressLabels: _progressLabels, ...persistedState }) => persistedState,
    },
  ),
);

// Each browser tab saves the whole state, so it must first load what other tabs have saved. A suspended tab receives no
// `storage` events, so it also reloads on `visibilitychange`.
if (!isDesktop)
  for (const event of ['storage', 'visibilitychange'])
    window.addEventListener(event, () => useViewStore.persist.rehydrate());

/**
 * Returns `record` with `key` as its newest entry, or without it if `value` is undefined. At most `maxEntries` other
 * entries are retained.
 */
function withEntry<Value>(record: Record<string, Value>, key: string, value?: Value, maxEntries = Infinity) {
  const entries = Object.entries(record)
    .filter(([entryKey]) => entryKey !== key)
    .slice(-maxEntries);
  if (value !== undefined) entries.push([key, value]);
  return Object.fromEntries(entries);
}

/** Stores a draft, or removes it if `text` equals `defaultValue`. */
export const setDraft = (key: string, text: string, defaultValue = '') =>
  useViewStore.setState(({ drafts }) => ({ drafts: withEntry(drafts, key, text === defaultValue ? undefined : text) }));
export const getDraft = (key: string) => useViewStore.getState().drafts[key] ?? '';
export const useDraft = (key: string) => useViewStore(({ drafts }) => drafts[key] ?? '');

export const setUiState = (key: string, value: string) =>
  useViewStore.setState(({ panes }) => ({ panes: withEntry(panes, key, value, MAX_STORED_ENTRIES) }));
export const useUiState = (key: string, defaultValue = '') => useViewStore(({ panes }) => panes[key] ?? defaultValue);

/** Returns the props that bind an input to the draft at `key`. `useUiStateField` does the same for UI state. */
export const useDraftField = (key: string): FieldBinding => ({
  value: useDraft(key),
  onChange: (text) => setDraft(key, text),
});
export const useUiStateField = (key: string, defaultValue = ''): FieldBinding => ({
  value: useUiState(key, defaultValue),
  onChange: (text) => setUiState(key, text),
});

export const markRunSeen = (id: string, endedAt: number) =>
  useViewStore.setState(({ seen }) => ({ seen: withEntry(seen, id, endedAt, MAX_STORED_ENTRIES) }));

export function useIsUnseen(): (run: RunSummary) => boolean {
  const [seenUpTo, seenAtByRunId] = [useViewStore((view) => view.seenUpTo), useViewStore((view) => view.seen)];
  return ({ id, endedAt }) => (endedAt ?? 0) > Math.max(seenUpTo, seenAtByRunId[id] ?? 0);
}

export const dismissError = () => useViewStore.getState().error && useViewStore.setState({ error: undefined });
export const showError = (error: unknown) => useViewStore.setState({ error: getErrorMessage(error) });

/** A review comment on lines of a diff. Its text is the draft under its `key`. */
export interface ReviewComment {
  key: string;
  /** The run and item that receive the comment. */
  target: string;
  /** The phase and attempt of the diff that it was added to. */
  scope: string;
  file: string;
  side: DiffSide;
  from: number;
  to: number;
  /** The text of the lines when the comment was added, because the agent may move them before it is sent. */
  code: string[];
}
