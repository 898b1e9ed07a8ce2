import { isActiveStatus, type RunSummary, requiresUserAction } from '@reins/shared-types';
import { app, Menu, type MenuItemConstructorOptions, Tray } from 'electron';
import { sendToRenderer } from './commands.ts';
import { getIconPath } from './installation.ts';
import { showWindow } from './window.ts';

const MAX_LISTED_RUNS = 8;
const isMac = process.platform === 'darwin';

let tray: Tray | undefined;
let lastStateKey = '';

const createMenuGroup = (title: string, runs: RunSummary[]): MenuItemConstructorOptions[] =>
  runs.length === 0
    ? []
    : [
        { label: `${title} (${runs.length})`, enabled: false },
        // Escapes `&`, which otherwise marks a mnemonic.
        ...runs.slice(0, MAX_LISTED_RUNS).map(({ id, title: label }) => ({
          label: label.replaceAll('&', '&&'),
          click: () => sendToRenderer({ screen: { name: 'run', id } }),
        })),
        { type: 'separator' },
      ];

/** Updates the tray icon, its menu and the badge count from `openRuns`. */
export function updateTray(openRuns: RunSummary[]) {
  const actionRequiredRuns = openRuns.filter(requiresUserAction);
  const runningRuns = openRuns.filter((run) => isActiveStatus(run.status) && !requiresUserAction(run));
  const stateKey = [actionRequiredRuns, runningRuns].map((runs) => runs.map(({ id }) => id)).join('|');
  if (stateKey === lastStateKey) return;
  lastStateKey = stateKey;

  const colorIconName = actionRequiredRuns.length > 0 ? 'tray-alert' : 'tray';
  const iconPath = getIconPath(isMac ? 'trayTemplate' : colorIconName);
  tray ??= new Tray(iconPath).on('click', () => isMac || showWindow());
  tray.setImage(iconPath);
  tray.setToolTip(`Reins: ${actionRequiredRuns.length} need you, ${runningRuns.length} running`);
  if (isMac) tray.setTitle(actionRequiredRuns.length > 0 ? String(actionRequiredRuns.length) : '');
  tray.setContextMenu(
    Menu.buildFromTemplate([
      ...createMenuGroup('Needs you', actionRequiredRuns),
      ...createMenuGroup('Running', runningRuns),
      { label: 'Open Reins', click: () => showWindow() },
      { label: 'New run', click: () => sendToRenderer({ command: 'new' }) },
      { label: runningRuns.length > 0 ? 'Pause its runs and quit' : 'Quit', click: () => app.quit() },
    ]),
  );
  app.setBadgeCount(actionRequiredRuns.length);
}
