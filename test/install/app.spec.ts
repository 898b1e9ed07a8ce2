import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import { REPOSITORY_ROOT } from '../fixture.ts';
import { expectWorkingApp } from './app.ts';
import { test } from './fixture.ts';

const getArmSuffix = (suffix) => (process.arch === 'arm64' ? suffix : '');
const [directory, executable] = {
  linux: [`linux${getArmSuffix('-arm64')}-unpacked`, 'reins-desktop'],
  darwin: [`mac${getArmSuffix('-arm64')}`, 'Reins.app/Contents/MacOS/Reins'],
  win32: [`win${getArmSuffix('-arm64')}-unpacked`, 'Reins.exe'],
}[process.platform];

test('the packaged app, copied to another directory, runs the demo, opens a terminal, and leaves no process when killed', async ({
  fixture,
}) => {
  await execa(process.execPath, ['scripts/package.ts', '--dir'], { cwd: REPOSITORY_ROOT });
  const installDirectory = join(fixture.base, 'My Programs');
  cpSync(join(REPOSITORY_ROOT, 'release', directory), installDirectory, { recursive: true, verbatimSymlinks: true });
  await expectWorkingApp(fixture, join(installDirectory, executable));

  const fuseWire = await getCurrentFuseWire(join(installDirectory, executable));
  const isFuseEnabled = (name) => String.fromCharCode(fuseWire[FuseV1Options[name]]) === '1';
  expect(['EnableNodeCliInspectArguments', 'GrantFileProtocolExtraPrivileges'].map(isFuseEnabled)).toEqual([
    false,
    false,
  ]);
  expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].map(isFuseEnabled)).toEqual([true, true]);
});
