import { statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';

const createExec = ({ env }) => execa({ env, extendEnv: false, reject: false, stdin: 'ignore' });

test('without a display, npm start prints a notice and serves the dashboard until it receives a signal', async () => {
  const startProcess = createExec(await createTestFixture())(process.execPath, [
    join(REPOSITORY_ROOT, 'scripts/start.ts'),
    '--port',
    '0',
  ]);
  onTestFinished(() => void startProcess.kill());
  let stdout = '';
  startProcess.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  await expect.poll(() => stdout).toMatch(/no display.*served at \S+\n/s);
  const response = await fetch(/served at (\S+)/.exec(stdout)[1]);
  expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('<script')]);
  startProcess.kill('SIGTERM');
  expect((await startProcess).exitCode).toBe(143);
});

test('on Node 24, the command prints the required version and exits with code 2', async () => {
  const fakeVersion = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"24.18.1"})';
  const args = ['--import', fakeVersion, join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'), 'list'];
  expect(await createExec(await createTestFixture())(process.execPath, args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: 'reins: Node 26 or newer is required, but this is Node 24.18.1.',
  });
});

test("setup makes node-pty's macOS spawn-helper executable", () => {
  const helperPath = join(REPOSITORY_ROOT, 'apps/desktop/node_modules/node-pty/prebuilds/darwin-arm64/spawn-helper');
  expect(statSync(helperPath).mode & 0o111).toBe(0o111);
});
