import { readStaticFile } from '@reins/orchestrator-core/static-files';
import { app, protocol, shell } from 'electron';
import { installationDirectory } from './installation.ts';

/** Time for the script's response to be sent, before loading the engine blocks this process. */
const RESPONSE_FLUSH_DELAY_MS = 25;
export const APP_ORIGIN = 'reins://app';

/** Must be called before the app is ready. */
export function applySecurityPolicy() {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'reins', privileges: { standard: true, secure: true, codeCache: true } },
  ]);

  app.on('session-created', (session) => {
    // The spellchecker downloads its dictionaries at startup. Both calls are required to prevent that.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
    session.setPermissionRequestHandler((_contents, _permission, callback) => callback(false));
    session.setPermissionCheckHandler(() => false);
  });

  app.on('web-contents-created', (_event, contents) => {
    // Allows a reload and blocks all other navigation.
    contents.on('will-frame-navigate', (event) => event.url === contents.getURL() || event.preventDefault());
    contents.on('will-redirect', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(({ url }) => {
      if (/^https?:\/\//.test(url)) void shell.openExternal(url);
      return { action: 'deny' };
    });
  });
}

/**
 * Serves the renderer over a custom scheme, so that it has no `file:` origin with disk access. Resolves when its script
 * has been served.
 */
export function servePages(): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  // Its replacement, `protocol.handle`, loads all of Node's fetch, which delays the first screen by a tenth.
  protocol.registerBufferProtocol('reins', async ({ url }, respond) => {
    const page = url.startsWith(`${APP_ORIGIN}/`) && (await readStaticFile(installationDirectory, new URL(url)));
    if (/\/index-[^/]*\.js$/.test(url)) setTimeout(resolve, RESPONSE_FLUSH_DELAY_MS);
    respond(page ? { data: page.body, headers: page.headers } : { data: Buffer.alloc(0), statusCode: 404 });
  });
  return promise;
}
