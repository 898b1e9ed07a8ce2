import type { Entry } from '@reins/shared-types';
import { useEffect } from 'react';
import { showError } from '../../app/view-store.ts';
import { useIsOnline } from '../../connection/connection.ts';
import { useFeed, useFeedState } from '../feed.ts';

/** Returns row `index` of the whole transcript, or of the phase at `path`. Its page is loaded on first use. */
export function useEntry(index: number | undefined, path?: string): Entry | undefined {
  const feed = useFeed();
  const entry = useFeedState(() => (index === undefined ? undefined : feed.getRow(path, index)));
  const isOnline = useIsOnline();
  useEffect(() => {
    if (!entry && index !== undefined && isOnline) feed.loadPage(path, index).catch(showError);
  }, [feed, entry, path, index, isOnline]);
  return entry;
}
