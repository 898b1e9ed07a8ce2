import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { execa } from 'execa';
import { writeFiles } from '../fixture.ts';
import { PATH, waitForOutputMatch } from './fixture.ts';

const FILES = {
  'no-node/node': '#!/bin/sh\nexit 127\n',
  'no-node/node.cmd': '@exit /b 127\n',
  // Ignores SIGHUP, so only the watchdog can terminate it.
  'stay.cjs': `process.on('SIGHUP', () => {});
console.log('staying as ' + process.pid + ' with ' + process.env.NODE_EXTRA_CA_CERTS.slice(-6));
setInterval(() => {}, 1000);`,
};

const PERSISTENT_PROCESS_COMMAND =
  process.platform === 'win32' ? '& $env:TEST_NODE "$env:TEST_ROOT/stay.cjs"' : '"$TEST_NODE" "$TEST_ROOT/stay.cjs"';

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Tests the packaged `executable` without Node on the PATH: runs the demo, a terminal and a search, and then kills it.
 */
export async function expectWorkingApp(fixture, executable) {
  writeFiles(fixture.base, { ...FILES, 'ca.pem': '' });
  chmodSync(join(fixture.base, 'no-node/node'), 0o755);
  const { DISPLAY, XAUTHORITY } = process.env;
  // Playwright's Electron launcher needs Node's inspector, which a fuse disables.
  const args = [
    '--remote-debugging-port=0',
    '--disable-gpu',
    ...(process.platform === 'linux' ? ['--no-sandbox'] : []),
  ];
  const app = execa(executable, args, {
    cwd: fixture.base,
    env: {
      ...fixture.env,
      DISPLAY,
      XAUTHORITY,
      // When TERM is set, the app doesn't load environment variables from this machine's login shell.
      TERM: 'dumb',
      // Desktops use a UTF-8 locale. In the C locale, the packaged app doesn't load from a non-ASCII path.
      LANG: 'C.UTF-8',
      PATH: join(fixture.base, 'no-node') + delimiter + PATH,
      TEST_NODE: process.execPath,
      NODE_EXTRA_CA_CERTS: join(fixture.base, 'ca.pem'),
    },
    extendEnv: false,
    reject: false,
  });
  try {
    const browser = await chromium.connectOverCDP(await waitForOutputMatch(app.stderr, /DevTools listening on (\S+)/));
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(30_000);
    // Without a GPU, a spinner animation uses a whole CPU core.
    await page.emulateMedia({ reducedMotion: 'reduce' });

    await page.getByRole('button', { name: 'Watch the demo' }).click();
    await expect(page.getByRole('status')).toHaveText('Succeeded', { timeout: 120_000 });
    await expect(page.getByRole('img', { name: 'The page /' })).toBeVisible();

    await page.getByRole('tab', { name: 'Terminal' }).click();
    const screen = page.locator('.xterm-rows');
    await expect(screen).toContainText(/\S/);
    await page.keyboard.type(`${PERSISTENT_PROCESS_COMMAND}\n`);
    // Claude Code needs NODE_EXTRA_CA_CERTS behind a corporate proxy, and one of the fuses would remove it.
    await expect(screen).toContainText(/staying as \d+ with ca\.pem/);
    const pid = Number(/staying as (\d+)/.exec(await screen.textContent())[1]);

    await page.getByRole('button', { name: 'History' }).click();
    await page.getByRole('searchbox').fill('rounding');
    await expect(page.getByRole('main')).toContainText('each share loses a cent');

    expect(isAlive(pid)).toBe(true);
    app.kill('SIGKILL');
    await expect.poll(() => isAlive(pid)).toBe(false);
  } finally {
    app.kill('SIGKILL');
    await app;
  }
}
