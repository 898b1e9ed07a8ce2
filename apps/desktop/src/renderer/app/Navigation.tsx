import { requiresUserAction, type Screen, toUrlFragment } from '@reins/shared-types';
import {
  ChartColumn,
  CircleHelp,
  Folders,
  History,
  House,
  ListOrdered,
  PanelLeft,
  Plus,
  Search,
  Settings,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatShortcut, runCommand } from '../commands/registry.ts';
import { useCanControl } from '../connection/about.ts';
import { useConnection } from '../connection/connection.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { getDisplayStatus, groupRuns, useCurrentRuns } from '../connection/runs.ts';
import { getProjectLabel, useProjects } from '../projects/list.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Logo } from '../ui/Logo.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { navigateTo } from './screen.ts';
import { useUiState } from './view-store.ts';

const NAV_ITEMS = [
  { name: 'home', label: 'Home', Icon: House },
  { name: 'queue', label: 'Queue', Icon: ListOrdered },
  { name: 'history', label: 'History', Icon: History },
  { name: 'spend', label: 'Cost', Icon: ChartColumn },
  { name: 'workflows', label: 'Workflows', Icon: Workflow },
] as const;

const PROJECTS_NAV_ITEM = { name: 'projects', label: 'Projects', Icon: Folders } as const;

function isCurrentScreen(screen: Screen, target: Screen) {
  if (screen.name === 'run' && target.name === 'run') return screen.id === target.id;
  if (screen.name === 'project' && target.name === 'project') return screen.project === target.project;
  return (screen.name === 'new' ? 'home' : screen.name) === target.name;
}

/** The navigation on a wide screen. When collapsed, it shows only icons. */
export function Sidebar({ screen }: { screen: Screen }) {
  const groups = groupRuns(useCurrentRuns()).filter(({ runs }) => runs.length > 0);
  const queuedCount = useConnection(({ queue }) => queue?.waiting ?? 0);
  const isCollapsed = useUiState('sidebar') !== '';
  const canControl = useCanControl();
  const projects = useProjects(true) ?? [];
  const labelClassName = isCollapsed ? 'sr-only' : 'truncate';
  const renderNavItem = (target: Screen, icon: ReactNode, label: string) => (
    <button
      key={toUrlFragment(target)}
      type="button"
      title={label}
      aria-current={isCurrentScreen(screen, target) ? 'page' : undefined}
      className="flex h-7 w-full shrink-0 items-center gap-2 rounded-md px-2 text-left text-soft hover:bg-hover aria-[current]:bg-hover aria-[current]:text-ink"
      onClick={() => navigateTo(target)}
    >
      {icon}
      <span className={labelClassName}>{label}</span>
      {target.name === 'queue' && queuedCount > 0 && !isCollapsed && (
        <span className="ml-auto text-xs tabular-nums">{queuedCount}</span>
      )}
    </button>
  );
  return (
    <nav
      aria-label="Main"
      className={`flex shrink-0 flex-col gap-0.5 border-r bg-panel p-2 max-md:hidden short:hidden ${isCollapsed ? 'w-12' : 'w-48 xl:w-56'}`}
    >
      <div className="mb-1 flex h-9 shrink-0 items-center font-semibold">
        {!isCollapsed && (
          <>
            <Logo className="mx-2 size-5" /> <span className="flex-1">Reins</span>
            <IconButton
              icon={Search}
              label="Command palette"
              shortcut={formatShortcut('palette')}
              onClick={() => runCommand('palette')}
            />
          </>
        )}
        <IconButton
          icon={PanelLeft}
          label={isCollapsed ? 'Unfold the sidebar' : 'Fold the sidebar'}
          shortcut={formatShortcut('sidebar')}
          onClick={() => runCommand('sidebar')}
        />
      </div>
      {canControl && (
        <Button className="mb-2" title={`New run (${formatShortcut('new')})`} onClick={() => runCommand('new')}>
          <Plus /> <span className={labelClassName}>New run</span>
        </Button>
      )}
      {NAV_ITEMS.map(({ name, label, Icon }) => renderNavItem({ name }, <Icon />, label))}
      <div className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto">
        {groups.map(({ title, runs }) => (
          <section key={title} aria-label={title} className="mt-4">
            <h2 className={isCollapsed ? 'sr-only' : 'mb-1 flex justify-between px-2 text-xs font-medium text-soft'}>
              {title} <span className="tabular-nums">{runs.length}</span>
            </h2>
            {runs.map((run) =>
              renderNavItem({ name: 'run', id: run.id }, <StatusIcon status={getDisplayStatus(run)} />, run.title),
            )}
          </section>
        ))}
        <section aria-label="Projects" className="mt-4">
          {renderNavItem({ name: 'projects' }, <Folders />, 'Projects')}
          {!isCollapsed &&
            projects.map((project) =>
              renderNavItem(
                { name: 'project', project },
                <span className="w-3.5 shrink-0" />,
                getProjectLabel(project, projects),
              ),
            )}
        </section>
      </div>
      {renderNavItem({ name: 'help' }, <CircleHelp />, 'Help')}
      {isDesktop && renderNavItem({ name: 'settings' }, <Settings />, 'Settings')}
    </nav>
  );
}

/** The navigation on a phone, at the bottom of the screen. */
export function TabBar({ screen }: { screen: Screen }) {
  const actionRequiredCount = useCurrentRuns().filter(requiresUserAction).length;

  return (
    <nav
      aria-label="Main"
      className="flex shrink-0 border-t bg-panel pb-[env(safe-area-inset-bottom)] md:not-short:hidden"
    >
      {[...NAV_ITEMS, PROJECTS_NAV_ITEM].map(({ name, label, Icon }) => (
        <button
          key={name}
          type="button"
          aria-current={isCurrentScreen(screen, { name }) ? 'page' : undefined}
          className="relative flex h-14 flex-1 short:h-11 flex-col items-center justify-center gap-0.5 text-[11.5px] text-soft aria-[current]:text-accent"
          onClick={() => navigateTo({ name })}
        >
          <Icon className="size-5!" /> {label}
          {name === 'home' && actionRequiredCount > 0 && (
            <span className="absolute top-1 left-1/2 ml-1.5 min-w-4 rounded-full bg-accent-fill px-1 leading-4 text-on-accent">
              {actionRequiredCount}
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
