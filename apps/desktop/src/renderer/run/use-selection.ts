import { findPhase, isFinalStatus, type Screen } from '@reins/shared-types';
import { createContext, useState } from 'react';
import { navigateTo } from '../app/screen.ts';
import { setUiState, useUiState } from '../app/view-store.ts';
import { useRun } from './feed.ts';
import { getPhaseView, isInConversation } from './phase-view.ts';

export type RunRoute = Extract<Screen, { name: 'run' }>;

/** Provides the callback that shows a phase's changes. */
export const ShowChangesContext = createContext((_path: string) => {});

/** The selected phase and its tab. The phase is stored in the route and the tab per phase, so Back restores both. */
export function usePhaseSelection(route: RunRoute, isSearching: boolean) {
  const run = useRun();
  const { id, root } = run;
  const path = route.phase && findPhase(root, route.phase) ? route.phase : undefined;
  const endedAt = isFinalStatus(root.status) && root.endedAt;
  // Each time the run ends it opens on the Report tab, whichever tab was open. A conversation stays on Activity.
  const initialTab = endedAt && !isInConversation(run) ? 'Report' : 'Activity';
  const stateKey = `tab ${id}${endedAt ? ` ${endedAt}` : ''}`;
  const lastTab = useUiState(stateKey, initialTab);
  const [tabsByPath, setTabsByPath] = useState<Record<string, string>>({ '': isSearching ? 'Activity' : lastTab });
  const [previousEndedAt, setPreviousEndedAt] = useState(endedAt);
  if (endedAt !== previousEndedAt) {
    setPreviousEndedAt(endedAt);
    if ((tabsByPath[''] === 'Activity' && !isSearching) || tabsByPath[''] === 'Report')
      setTabsByPath({ ...tabsByPath, '': initialTab });
  }

  function getDefaultTab(phasePath?: string) {
    const { phase, overview } = getPhaseView(run, phasePath);
    return phase === overview ? 'Overview' : 'Activity';
  }

  function showPhase(nextPath: string | undefined, tab: string = getDefaultTab(nextPath)) {
    setTabsByPath((previous) => ({ ...previous, [nextPath ?? '']: tab }));
    if (!nextPath) setUiState(stateKey, tab);
    if ((nextPath || undefined) !== route.phase) navigateTo({ ...route, phase: nextPath || undefined });
  }

  return { path, endedAt, selectedTab: tabsByPath[path ?? ''] ?? getDefaultTab(path), showPhase };
}
