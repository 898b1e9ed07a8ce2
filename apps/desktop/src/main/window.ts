import { join } from 'node:path';
import { type Screen, toUrlFragment } from '@reins/shared-types';
import { BrowserWindow, Menu, nativeTheme, type Rectangle, screen } from 'electron';
import { getIconPath } from './installation.ts';
import { APP_ORIGIN } from './security.ts';
import { loadWindowState, updateWindowState } from './window-state.ts';

const CRASH_WINDOW_MS = 30_000;

/** Whether the saved bounds are on a connected display. The window's previous display may have been disconnected. */
const isOnDisplay = ({ x, y, width }: Rectangle) =>
  screen
    .getAllDisplays()
    .some(
      ({ workArea }) =>
        x + width > workArea.x + 50 &&
        x < workArea.x + workArea.width - 50 &&
        y >= workArea.y - 20 &&
        y < workArea.y + workArea.height - 50,
    );

/** Shows the existing window, or opens one on `initialScreen`. Returns whether a window already existed. */
export function showWindow(initialScreen: Screen = { name: 'home' }): boolean {
  const [existingWindow] = BrowserWindow.getAllWindows();
  if (existingWindow) {
    if (existingWindow.isMinimized()) existingWindow.restore();
    existingWindow.show();
    return true;
  }
  const { bounds, maximized, theme = 'system' } = loadWindowState();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    width: 1240,
    height: 800,
    ...(bounds && isOnDisplay(bounds) ? bounds : {}),
    minWidth: 900,
    minHeight: 600,
    autoHideMenuBar: true,
    icon: process.platform === 'linux' ? getIconPath('tray') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#151619' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const loadScreen = (targetScreen: Screen) =>
    void window.loadURL(`${APP_ORIGIN}/index.html${toUrlFragment(targetScreen)}`).catch(() => {});
  loadScreen(initialScreen);
  if (maximized) window.maximize();

  const saveBounds = () => updateWindowState({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  window.on('resize', saveBounds).on('move', saveBounds).on('close', saveBounds);
  // The renderer's data is all in the journal, so it is reloaded after a crash. A second crash loads Home.
  let crashTimestamps: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    crashTimestamps = [...crashTimestamps.filter((timestamp) => timestamp > Date.now() - CRASH_WINDOW_MS), Date.now()];
    if (reason === 'clean-exit' || reason === 'launch-failed' || crashTimestamps.length > 2) return;
    setImmediate(
      () => window.isDestroyed() || (crashTimestamps.length > 1 ? loadScreen({ name: 'home' }) : window.reload()),
    );
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable)
      Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]).popup();
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup();
  });
  return false;
}
