import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getDataDirectory } from '@reins/orchestrator-core/data-directory';
import { app, dialog, Menu } from 'electron';
import { listenForPorts } from './ports.ts';
import { applySecurityPolicy, servePages } from './security.ts';
import { showWindow } from './window.ts';

const SCRIPT_SERVE_TIMEOUT_MS = 1000;
const CACHE_FLUSH_DELAY_MS = 500;

/** Loading the engine blocks this process, so the page's script is served first. Then the two start in parallel. */
async function startApp() {
  const setPortHandler = listenForPorts();
  await app.whenReady();
  const scriptServedPromise = servePages();
  showWindow();
  app.on('activate', () => showWindow()).on('second-instance', () => showWindow());
  enableCompileCache(join(app.getPath('userData'), 'compiled'));
  await Promise.race([scriptServedPromise, sleep(SCRIPT_SERVE_TIMEOUT_MS)]);
  const { startHost } = await import('./host.ts');
  setTimeout(flushCompileCache, CACHE_FLUSH_DELAY_MS);
  await startHost(setPortHandler);
}

// Allows one app instance per data directory.
app.setPath('userData', join(getDataDirectory(process.env), 'window'));
// Skips building Electron's default menu, to save startup time. `installMenus` sets the application menu later.
Menu.setApplicationMenu(null);
applySecurityPolicy();

if (app.requestSingleInstanceLock()) {
  startApp().catch((error: Error) => {
    console.error(error.message);
    dialog.showErrorBox("Reins can't start", error.message);
    app.exit(1);
  });
} else app.quit();
