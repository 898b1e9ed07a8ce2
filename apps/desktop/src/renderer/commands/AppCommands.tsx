import { requiresUserAction, type Screen } from '@reins/shared-types';
import { Suspense, useDeferredValue, useState } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { navigateTo, openRun, openSettings } from '../app/screen.ts';
import { setUiState, showError, useUiState } from '../app/view-store.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { useCurrentRuns } from '../connection/runs.ts';
import { runCommand, useCommand } from './registry.ts';

const CommandPalette = createLazyComponent(() => import('./CommandPalette.tsx'));

/** Registers the commands that are available on every screen. */
export function AppCommands({ screen }: { screen: Screen }) {
  const [isPaletteOpen, setPaletteOpen] = useState(false);
  const isLoaded = useDeferredValue(isPaletteOpen);
  const sidebarState = useUiState('sidebar');
  const actionRequiredRuns = useCurrentRuns().filter(requiresUserAction);
  const currentIndex = actionRequiredRuns.findIndex(({ id }) => screen.name === 'run' && screen.id === id);
  const nextRun = actionRequiredRuns[(currentIndex + 1) % actionRequiredRuns.length];

  const canControl = useCanControl();
  useCommand(
    'new',
    canControl &&
      (() => {
        navigateTo({ name: 'new' });
        if (screen.name === 'new') runCommand('guide');
      }),
  );
  useCommand('projects', () => navigateTo({ name: 'projects' }));
  useCommand('manual', () => navigateTo({ name: 'help' }));
  useCommand('shortcuts', () => navigateTo({ name: 'help', topic: 'shortcuts' }));
  useCommand('demo', canControl && (() => api.runs.demo().then(openRun, showError)));
  useCommand('doctor', isDesktop && (() => openSettings('This computer')));
  useCommand('settings', isDesktop && (() => navigateTo({ name: 'settings' })));
  useCommand('back', () => history.back());
  useCommand('home', () => navigateTo({ name: 'home' }));
  useCommand('queue', () => navigateTo({ name: 'queue' }));
  useCommand('history', () => navigateTo({ name: 'history' }));
  useCommand('spend', () => navigateTo({ name: 'spend' }));
  useCommand('workflows', () => navigateTo({ name: 'workflows' }));
  useCommand('search', () => {
    navigateTo({ name: 'history' });
    document.querySelector<HTMLInputElement>('[name=history]')?.select();
  });
  useCommand('sidebar', () => setUiState('sidebar', sidebarState ? '' : 'hidden'));
  useCommand('next', nextRun && (() => openRun(nextRun)));
  useCommand('palette', () => setPaletteOpen(!isPaletteOpen));

  return <Suspense>{isPaletteOpen && isLoaded && <CommandPalette onClose={() => setPaletteOpen(false)} />}</Suspense>;
}
