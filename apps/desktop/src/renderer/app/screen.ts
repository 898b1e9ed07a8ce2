import { parseUrlFragment, type Screen, toUrlFragment } from '@reins/shared-types';
import { useMemo, useSyncExternalStore } from 'react';
import { setUiState } from './view-store.ts';

function subscribeToHashChange(listener: () => void) {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export const useFragment = () => useSyncExternalStore(subscribeToHashChange, () => location.hash);

export function useScreen(): Screen {
  const fragment = useFragment();
  return useMemo(() => parseUrlFragment(fragment), [fragment]);
}

export function navigateTo(screen: Screen) {
  location.hash = toUrlFragment(screen);
}

export function openSettings(section: string) {
  setUiState('settings', section);
  navigateTo({ name: 'settings' });
}

export const openRun = ({ id }: { id: string }) => navigateTo({ name: 'run', id });
