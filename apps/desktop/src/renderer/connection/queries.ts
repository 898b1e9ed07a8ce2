import { focusManager, onlineManager, QueryClient, type UseQueryOptions, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useConnection } from './connection.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Evicts a result once no component uses it, so a screen or dialog never opens with stale data.
      gcTime: 0,
      // Some queries have side effects, such as creating a pairing link or starting Claude Code.
      refetchOnWindowFocus: false,
      // A request that failed because the connection was lost is retried on reconnect. Other errors are not retried.
      retry: () => !onlineManager.isOnline(),
      retryDelay: 0,
    },
    // A mutation fails immediately while the connection is lost, instead of being deferred.
    mutations: { networkMode: 'always' },
  },
});

// Online means connected to Reins, regardless of the browser's network status.
onlineManager.setEventListener((setOnline) => {
  setOnline(useConnection.getState().status === 'open');
  return useConnection.subscribe(({ status }) => setOnline(status === 'open'));
});
// TanStack Query observes only visibility, which does not change when the user returns from another window.
window.addEventListener('focus', () => focusManager.onFocus());

/** `useQuery` that returns the previous data or error while a poll or a changed input is loading. */
export function useLatestResult<Data>(options: UseQueryOptions<Data>) {
  const { data, error, isPending } = useQuery(options);
  const latestResult = useRef<{ data?: Data; error?: Error }>({});
  if (!isPending) latestResult.current = error ? { error } : { data };
  return latestResult.current;
}
