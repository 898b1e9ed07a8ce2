import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { chromium, devices } from '@playwright/test';
import { test as baseTest, createPageObject } from './app.ts';

/** `pairPhone(link, options)` opens `link` in a new browser context and pairs it. */
export const test = baseTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  pairPhone: async ({}, use) => {
    const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
    await use(async (link, options) => {
      const context = await browser.newContext({ ...devices['Pixel 7'], ...options });
      const phone = await createPageObject(await context.newPage());
      await phone.page.goto(link);
      await phone.getButton('Pair').tap();
      return { ...phone, newTab: async () => createPageObject(await context.newPage()) };
    });
    await browser.close();
  },
});

/**
 * Starts a TCP proxy to `url` that can go offline or drop the traffic in one direction. `serverFactory` creates its
 * server.
 */
export async function startNetworkProxy(url, serverFactory = createServer) {
  const openSockets = new Set();
  const state = { isOnline: true, droppedDirection: undefined };
  const server = serverFactory((clientSocket) => {
    if (!state.isOnline) return void clientSocket.destroy();
    const upstreamSocket = connect(Number(new URL(typeof url === 'string' ? url : url()).port), '127.0.0.1');
    for (const [source, destination, direction] of [
      [clientSocket, upstreamSocket, 'requests'],
      [upstreamSocket, clientSocket, 'answers'],
    ]) {
      openSockets.add(source);
      source
        .on('error', () => {})
        .on('close', () => destination.end())
        .on('data', (chunk) => state.droppedDirection === direction || destination.write(chunk));
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    dropTraffic: (direction) => Object.assign(state, { droppedDirection: direction }),
    setOnline(isOnline) {
      Object.assign(state, { isOnline, droppedDirection: undefined });
      for (const socket of openSockets) socket.destroy();
    },
  };
}
