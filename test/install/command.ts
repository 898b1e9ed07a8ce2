import { mkdirSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import { callWrite, replySequence } from '../script.ts';
import { PATH, waitForOutputMatch } from './fixture.ts';

/** npm inherits this machine's settings, which configure its registry. It never starts Claude Code. */
const runNpm = (cwd, ...args) =>
  execa('npm', [...args, '--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=warn'], {
    cwd,
    env: { PATH, FORCE_COLOR: undefined },
  });

/**
 * Runs `npm pack` with `packArgs`, and installs the tarball globally under the fixture's directory. Resolves to a
 * function that runs the installed command.
 */
export async function installCli(fixture, ...packArgs) {
  const [downloadDirectory, prefix] = ['downloads', 'global'].map((name) => join(fixture.base, name));
  mkdirSync(downloadDirectory);
  await runNpm(downloadDirectory, 'pack', ...packArgs);
  const { stderr } = await runNpm(
    downloadDirectory,
    'install',
    '--global',
    '--prefix',
    prefix,
    `./${readdirSync(downloadDirectory)[0]}`,
  );
  expect(stderr, 'the install prints no warning').toBe('');
  const binDirectory = process.platform === 'win32' ? prefix : join(prefix, 'bin');
  return (args) =>
    execa('reins', args, {
      cwd: fixture.project,
      env: { ...fixture.env, PATH: binDirectory + delimiter + PATH },
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
      killDescendants: true,
    });
}

export async function expectBuild(fixture, runCli) {
  fixture.script = replySequence(callWrite('cart.js', 'console.log("paid");\n'));
  const buildResult = await runCli(['run', 'build', 'Add a cart', '--check', 'node cart.js']);
  expect(buildResult.exitCode, buildResult.message).toBe(0);
  const [{ status, branch }] = JSON.parse((await runCli(['list', '--json'])).stdout);
  expect([status, fixture.git('show', `${branch}:cart.js`)]).toEqual(['succeeded', 'console.log("paid");']);
}

/** Checks the page, its script and a search. The search runs in a worker thread that has its own bundle. */
export async function expectDashboard(runCli) {
  const server = runCli(['serve', '--port', '0', '--no-pair']);
  try {
    const url = await waitForOutputMatch(server.stdout, /served at (\S+)/);
    const [, scriptPath] = /<script [^>]*src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(scriptPath, url))).headers.get('content-type')).toContain('text/javascript');
    const headers = { authorization: `Bearer ${(await runCli(['devices', 'add', 'test'])).stdout}` };
    expect(await (await fetch(`${url}/api/runs`, { headers })).json()).toMatchObject([{ status: 'succeeded' }]);
    expect((await runCli(['search', 'cart'])).stdout).toContain('Add a cart');
  } finally {
    server.kill();
    await server;
  }
}
