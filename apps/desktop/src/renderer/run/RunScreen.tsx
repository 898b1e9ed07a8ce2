import { Tabs } from '@base-ui/react/tabs';
import { ORPCError } from '@orpc/client';
import { getErrorMessage, getOutcome, getParentPath, isFinalStatus } from '@reins/shared-types';
import { Search } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { navigateTo } from '../app/screen.ts';
import { markRunSeen, showError } from '../app/view-store.ts';
import { formatShortcut, useCommand } from '../commands/registry.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { useIsOnline } from '../connection/connection.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { EmptyState, LoadingState } from '../ui/Layout.tsx';
import { Tab } from '../ui/Tabs.tsx';
import { ChecksPanel } from './ChecksPanel.tsx';
import { CostPanel } from './cost/CostPanel.tsx';
import { FeedContext, openRunFeed, type RunFeed, useRun } from './feed.ts';
import { CandidatesOverview } from './overview/CandidatesOverview.tsx';
import { ItemsOverview } from './overview/ItemsOverview.tsx';
import { ExitConditions, LoopOverview } from './overview/LoopOverview.tsx';
import { PhasePicker, PhaseSidebar, StepsBar } from './PhaseSidebar.tsx';
import { findSinglePhase, getPhaseView } from './phase-view.ts';
import { RewindButton } from './RewindButton.tsx';
import { RunHeader } from './RunHeader.tsx';
import { ActionBar } from './steering/ActionBar.tsx';
import { canAttachSession } from './steering/AttachButton.tsx';
import { useRunControls } from './steering/use-controls.ts';
import { FindBar, type TranscriptSearch } from './transcript/FindBar.tsx';
import { Transcript } from './transcript/Transcript.tsx';
import { type RunRoute, ShowChangesContext, usePhaseSelection } from './use-selection.ts';

const ChangesPanel = createLazyComponent(() => import('./changes/ChangesPanel.tsx'));
const ReportPanel = createLazyComponent(() => import('./report/ReportPanel.tsx'));
const TerminalPanel = createLazyComponent(() => import('./terminal/TerminalPanel.tsx'));

/** The tabs that hide the phase sidebar on all but the widest screens, because they need its width. */
const WIDE_TABS = ['Changes', 'Terminal'];

export default function RunScreen(route: RunRoute) {
  const { id } = route;
  const [feed, setFeed] = useState<RunFeed>();
  const [error, setError] = useState<string>();
  const canOpen = useIsOnline() || feed !== undefined;

  useEffect(() => {
    if (!canOpen) return undefined;
    const abortController = new AbortController();
    setError(undefined);
    openRunFeed(id, abortController.signal)
      .then((openedFeed) => {
        setFeed(openedFeed);
        return openedFeed.subscribe();
      })
      .catch((feedError: unknown) => {
        if (abortController.signal.aborted) return;
        const isDeleted = feedError instanceof ORPCError && feedError.code === 'NOT_FOUND';
        setError(isDeleted ? 'It has been deleted.' : getErrorMessage(feedError));
        if (isDeleted && isDesktop) void api.desktop.terminal.close({ id, kind: 'shell' });
      });
    return () => abortController.abort();
  }, [id, canOpen]);

  if (error) {
    return (
      <EmptyState title="This run can't be shown">
        {error}
        <Button onClick={() => navigateTo({ name: 'history' })}>Go to History</Button>
      </EmptyState>
    );
  }
  if (!feed) return <LoadingState />;
  return (
    <FeedContext value={feed}>
      <RunView route={route} />
    </FeedContext>
  );
}

function TabPanel({ value, children }: { value: string; children: ReactNode }) {
  return (
    <Tabs.Panel value={value} className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-4xl px-5 py-4 max-md:px-3">{children}</div>
    </Tabs.Panel>
  );
}

/** A panel whose content handles its own scrolling. */
function SelfScrollingPanel({ value, children }: { value: string; children: ReactNode }) {
  return (
    <Tabs.Panel value={value} tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
      <Suspense fallback={<LoadingState />}>{children}</Suspense>
    </Tabs.Panel>
  );
}

function RunView({ route }: { route: RunRoute }) {
  const run = useRun();
  const { id, root } = run;
  const { at: rowPosition, find: text = '' } = route;
  const [search, setSearch] = useState<TranscriptSearch | undefined>(
    rowPosition === undefined || route.phase ? undefined : { text, position: rowPosition },
  );
  const { path, endedAt, selectedTab, showPhase } = usePhaseSelection(route, search !== undefined);
  const { phase, transcriptPaths, overview, overviewName, controlledPath, rewindablePhase } = getPhaseView(run, path);
  const singlePhase = findSinglePhase(run);
  const controls = useRunControls(controlledPath);
  const canControl = useCanControl();
  const hasTerminal = isDesktop && !getOutcome(run);
  const tabs = [
    endedAt && 'Report',
    'Activity',
    overview && 'Overview',
    'Changes',
    'Checks',
    hasTerminal && 'Terminal',
    'Cost',
  ].filter((name) => typeof name === 'string');
  const tab = tabs.includes(selectedTab) ? selectedTab : 'Activity';
  const isFullLayoutTab = ['Report', 'Activity', 'Overview'].includes(tab);
  const isWideTab = WIDE_TABS.includes(tab);
  // "Review the changes" shows all changes that Merge or Approve would include, whichever phase is selected.
  const reviewedPath = isFinalStatus(root.status) ? '' : controlledPath;

  const setTab = (nextTab: string) => showPhase(path, nextTab);
  const showChanges = () => showPhase(reviewedPath || undefined, 'Changes');

  function selectPhase(nextPath?: string, shouldResetTab = false) {
    setSearch(undefined);
    showPhase(nextPath || undefined, shouldResetTab || isFullLayoutTab ? undefined : tab);
  }

  function openFindBar() {
    showPhase(undefined, 'Activity');
    setSearch(search ?? { text: '' });
    document.querySelector<HTMLInputElement>('[name=find]')?.select();
  }

  const attachSession =
    canAttachSession(run) &&
    (() =>
      api.desktop.terminal
        .open({ id, item: controlledPath, kind: 'claude' })
        .then(() => setTab('Terminal'), showError));
  useCommand('find', openFindBar);
  useCommand('changes', showChanges);
  useCommand('terminal', hasTerminal && (() => setTab('Terminal')));
  useCommand('takeOver', attachSession);

  useEffect(() => {
    if (endedAt) markRunSeen(id, endedAt);
  }, [id, endedAt]);

  return (
    <ShowChangesContext value={(phasePath) => showPhase(phasePath, 'Changes')}>
      <RunHeader
        controls={controls}
        onAttach={attachSession}
        onBack={path ? () => selectPhase(controlledPath ? getParentPath(controlledPath) : undefined, true) : undefined}
      />
      <div className="flex min-h-0 flex-1">
        {!singlePhase && (
          <PhaseSidebar
            selectedPath={path}
            onSelect={selectPhase}
            className={isWideTab ? 'max-2xl:hidden' : 'max-md:hidden short:hidden'}
          />
        )}
        <Tabs.Root value={tab} onValueChange={setTab} className="flex min-w-0 flex-1 flex-col">
          <div className="flex shrink-0 items-center gap-x-1 border-b px-5 max-md:flex-wrap max-md:pr-1 max-md:pl-3">
            <Tabs.List
              className={`flex h-10 min-w-0 flex-1 gap-5 max-md:h-12 max-md:gap-3.5 max-md:overflow-x-auto ${path ? 'max-md:basis-full' : ''}`}
            >
              {tabs.map((name) => (
                <Tab key={name} value={name}>
                  {name === 'Overview' ? overviewName : name}
                </Tab>
              ))}
            </Tabs.List>
            {!singlePhase && (
              <PhasePicker
                selectedPath={path}
                onSelect={selectPhase}
                className={isWideTab ? '2xl:hidden' : 'md:not-short:hidden'}
              />
            )}
            {singlePhase && (path || (isWideTab && (root.children.length > 1 || singlePhase.attempts.length > 1))) && (
              <PhasePicker selectedPath={path} onSelect={selectPhase} />
            )}
            {rewindablePhase && canControl && <RewindButton phase={rewindablePhase} />}
            {tab === 'Activity' && (
              <IconButton
                icon={Search}
                className="max-md:hidden"
                label="Find in the transcript"
                shortcut={formatShortcut('find')}
                onClick={openFindBar}
              />
            )}
          </div>
          {overview?.kind === 'loop' && !isWideTab && tab !== 'Report' && <ExitConditions loop={overview} />}
          {singlePhase && tab === 'Activity' && <StepsBar />}
          <TabPanel value="Report">
            <Suspense fallback={<LoadingState />}>
              <ReportPanel onShowChanges={showChanges} />
            </Suspense>
          </TabPanel>
          <SelfScrollingPanel value="Activity">
            {search && !path && <FindBar search={search} onChange={setSearch} />}
            <Transcript key={path} paths={transcriptPaths} search={path ? undefined : search} />
          </SelfScrollingPanel>
          <TabPanel value="Overview">
            {overview?.kind === 'loop' && <LoopOverview loop={overview} onSelect={selectPhase} />}
            {overview?.kind === 'each' && <ItemsOverview parent={overview} onSelect={selectPhase} />}
            {overview?.kind === 'compete' && <CandidatesOverview parent={overview} onSelect={selectPhase} />}
          </TabPanel>
          <SelfScrollingPanel value="Changes">
            <ChangesPanel key={phase.path} phase={phase} item={reviewedPath} />
          </SelfScrollingPanel>
          <TabPanel value="Checks">
            <ChecksPanel phase={phase} />
          </TabPanel>
          <SelfScrollingPanel value="Terminal">
            <TerminalPanel item={controlledPath} />
          </SelfScrollingPanel>
          <TabPanel value="Cost">
            <CostPanel phase={phase} />
          </TabPanel>
          <ActionBar
            controls={controls}
            isCompact={!isFullLayoutTab}
            onShowReport={tab === 'Report' ? undefined : () => showPhase(undefined, 'Report')}
            onSelect={(nextPath) => selectPhase(nextPath, true)}
            onExpand={() => setTab('Activity')}
            onReview={tab === 'Changes' && phase.path === reviewedPath ? undefined : showChanges}
          />
        </Tabs.Root>{' '}
      </div>{' '}
    </ShowChangesContext>
  );
}
