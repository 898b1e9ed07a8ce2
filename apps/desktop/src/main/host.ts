import { setTimeout as sleep } from 'node:timers/promises';
import { RPCHandler } from '@orpc/server/message-port';
import { type Engine, openEngine } from '@reins/orchestrator-core';
import { app, BrowserWindow, dialog, Notification } from 'electron';
import { installationDirectory } from './installation.ts';
import { installMenus } from './menu.ts';
import type { listenForPorts } from './ports.ts';
import { createDesktopRouter } from './router.ts';
import { RunMonitor } from './run-monitor.ts';
import { createSettingsApplier } from './settings.ts';
import { TerminalManager } from './terminal-manager.ts';

const IDLE_POLL_INTERVAL_MS = 500;
const SHELL_PROFILE_TIMEOUT_MS = 5000;
const FIRST_PAINT_DELAY_MS = 500;

/**
 * Copies the environment of the user's shell into `process.env`. An app launched from the dock has only a minimal
 * `PATH` and none of the shell's variables.
 */
async function loadShellEnvironment() {
  if (process.platform === 'win32' || process.env.TERM) return;
  const { shellEnv } = await import('shell-env');
  // A shell profile that prompts for input never exits.
  const shellEnvironment = await Promise.race([shellEnv(), sleep(SHELL_PROFILE_TIMEOUT_MS)]);
  if (!shellEnvironment) {
    const detail = `Your shell's profile didn't finish in ${SHELL_PROFILE_TIMEOUT_MS / 1000} seconds, perhaps because it asks a question. Runs may not find your tools or your API key. Fix the profile, or start Reins from a terminal.`;
    console.error(detail);
    return new Notification({ title: "Reins can't read your shell's settings", body: detail }).show();
  }
  Object.assign(process.env, { ...shellEnvironment, ...process.env, PATH: shellEnvironment.PATH });
}

/**
 * After the last window closes, quits once this process owns no active run and `shouldKeepRunning` returns false.
 * Opening a window cancels the quit.
 */
function quitWhenIdle({ api, ownsRun }: Engine, shouldKeepRunning: () => boolean) {
  const timer = setInterval(async () => {
    const activeRuns = await api.runs.list({ status: ['queued', 'running', 'waiting'] });
    const hasWindow = BrowserWindow.getAllWindows().length > 0;
    if (!hasWindow && (shouldKeepRunning() || activeRuns.some(({ id }) => ownsRun(id)))) return;
    clearInterval(timer);
    if (!hasWindow) app.quit();
  }, IDLE_POLL_INTERVAL_MS);
  app.once('before-quit', () => clearInterval(timer));
}

/** Opens the engine in this process, and connects it to the window and the desktop. */
export async function startHost(setPortHandler: ReturnType<typeof listenForPorts>) {
  await loadShellEnvironment();
  const engine = await openEngine({
    installation: installationDirectory,
    env: process.env,
    attended: true,
    managesWakeLock: false,
    onStorageError: (detail) =>
      void dialog.showMessageBox({ type: 'error', message: 'A run has been stopped', detail }),
  });
  const { api } = engine;
  const terminals = new TerminalManager(engine);
  const runMonitor = new RunMonitor(api, (id) => void terminals.closeAll(id));
  const appSettings = createSettingsApplier(engine, runMonitor);

  const handler = new RPCHandler({
    ...engine.router,
    desktop: createDesktopRouter(engine, terminals, appSettings.apply),
  });
  setPortHandler((port) => handler.upgrade(port, { context: {} }));

  app.on('will-quit', (event) => {
    event.preventDefault();
    runMonitor.close();
    void terminals
      .closeAll()
      .then(engine.close)
      .finally(() => app.exit());
  });
  app.on('window-all-closed', () => {
    void terminals.closeAll();
    if (process.platform !== 'darwin')
      quitWhenIdle(
        engine,
        () => runMonitor.hasClickableNotification || runMonitor.hasQueuedWork || appSettings.isServing(),
      );
  });

  // Creating the menus and the tray is slow, so it is deferred until the first screen has rendered.
  await sleep(FIRST_PAINT_DELAY_MS);
  installMenus();
  await appSettings.apply();
  engine.onSettingsChange(() => appSettings.apply().catch(console.error));
  // Listing marks runs whose owner process has exited as interrupted. Listing before the monitor starts prevents
  // notifications for them.
  await api.runs.list({ limit: 1 });
  runMonitor.start();
  await engine.startBackgroundServices();
}
