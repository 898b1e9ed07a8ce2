import { requiresUserAction, type Screen } from '@reins/shared-types';
import { CircleAlert, WifiOff, X } from 'lucide-react';
import { Suspense, useDeferredValue, useEffect, useMemo } from 'react';
import { AppCommands } from '../commands/AppCommands.tsx';
import { onReconnect, useConnection } from '../connection/connection.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { PairingScreen } from '../connection/PairingScreen.tsx';
import { useCurrentRuns } from '../connection/runs.ts';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/Layout.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { createLazyComponent } from './lazy-component.ts';
import { Sidebar, TabBar } from './Navigation.tsx';
import { useFragment, useScreen } from './screen.ts';
import { dismissError, useViewStore } from './view-store.ts';

// Only the home screen is loaded at startup; the others are loaded lazily.
const QueueScreen = createLazyComponent(() => import('../queue/QueueScreen.tsx'));
const HistoryScreen = createLazyComponent(() => import('../history/HistoryScreen.tsx'));
const HelpScreen = createLazyComponent(() => import('../help/HelpScreen.tsx'));
const RerunScreen = createLazyComponent(() => import('../new-run/RerunScreen.tsx'));
const ProjectsScreen = createLazyComponent(() => import('../projects/ProjectsScreen.tsx'));
const ProjectScreen = createLazyComponent(() => import('../projects/ProjectScreen.tsx'));
const RunScreen = createLazyComponent(() => import('../run/RunScreen.tsx'));
const SettingsScreen = createLazyComponent(() => import('../settings/SettingsScreen.tsx'));
const CostScreen = createLazyComponent(() => import('../spend/CostScreen.tsx'));
const WorkflowsScreen = createLazyComponent(() => import('../workflows/WorkflowsScreen.tsx'));

window.addEventListener('hashchange', dismissError);
window.addEventListener('keydown', ({ key }) => key === 'Escape' && dismissError());
onReconnect(dismissError);

function renderScreen(screen: Screen) {
  switch (screen.name) {
    case 'home':
      return <HomeScreen />;
    case 'queue':
      return <QueueScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'spend':
      return <CostScreen />;
    case 'workflows':
      return <WorkflowsScreen />;
    case 'settings':
      return isDesktop ? <SettingsScreen /> : <EmptyState title="Settings are on the computer that runs Reins" />;
    case 'new':
      return screen.again && screen.project ? (
        <RerunScreen key={screen.again} project={screen.project} />
      ) : (
        <HomeScreen project={screen.project} />
      );
    case 'help':
      return <HelpScreen topic={screen.topic} />;
    case 'projects':
      return <ProjectsScreen />;
    case 'project':
      return <ProjectScreen key={screen.project} project={screen.project} />;
    case 'run':
      return <RunScreen key={`${screen.id} ${screen.at}`} {...screen} />;
  }
}

function DocumentTitle() {
  const actionRequiredCount = useCurrentRuns().filter(requiresUserAction).length;
  useEffect(() => {
    document.title = actionRequiredCount ? `(${actionRequiredCount}) Reins` : 'Reins';
  }, [actionRequiredCount]);
  return null;
}

function ErrorBanner() {
  const error = useViewStore((view) => view.error);
  if (!error) return null;
  return (
    <div role="alert" className="relative z-50 flex shrink-0 gap-2.5 border-b border-bad/50 bg-panel px-4 py-2.5">
      <CircleAlert className="mt-0.5 text-bad" />
      <p className="max-h-[25vh] flex-1 overflow-auto whitespace-pre-wrap wrap-anywhere">{error}</p>
      <Button variant="quiet" aria-label="Dismiss" className="-m-1.5" onClick={dismissError}>
        <X />
      </Button>
    </div>
  );
}

export function App() {
  // Keeps the previous screen rendered until the next screen's code has loaded.
  const screen = useDeferredValue(useScreen());
  const content = useMemo(() => renderScreen(screen), [screen]);
  const pairingCode = /^#pair=(.+)/.exec(useFragment())?.[1];
  const connectionStatus = useConnection((connection) => connection.status);

  if (pairingCode || connectionStatus === 'unpaired') return <PairingScreen key={pairingCode} code={pairingCode} />;
  return (
    <div className="flex h-full flex-col">
      {connectionStatus === 'lost' && (
        <p role="alert" className="flex items-center justify-center gap-2 border-b bg-warn/12 px-3 py-1.5 font-medium">
          <WifiOff /> The connection is lost. Reconnecting…
        </p>
      )}
      <ErrorBanner />
      <div className="flex min-h-0 flex-1">
        <Sidebar screen={screen} />
        <main className="flex min-w-0 flex-1 flex-col">
          <Suspense>
            <ErrorBoundary screen={screen}>{content}</ErrorBoundary>
          </Suspense>
        </main>
      </div>
      {screen.name !== 'run' && <TabBar screen={screen} />}
      <AppCommands screen={screen} />
      <DocumentTitle />
    </div>
  );
}
