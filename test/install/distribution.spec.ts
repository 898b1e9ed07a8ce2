import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import manifest from '../../package.json' with { type: 'json' };
import { REPOSITORY_ROOT } from '../fixture.ts';
import { expectWorkingApp } from './app.ts';
import { expectBuild, expectDashboard, installCli } from './command.ts';
import { test } from './fixture.ts';

test('the command, packed from the git URL of the last commit, runs a build and serves the dashboard', async ({
  fixture,
}) => {
  const runCli = await installCli(fixture, `git+${pathToFileURL(REPOSITORY_ROOT)}`);
  await expectBuild(fixture, runCli);
  await expectDashboard(runCli);
});

test('the app in the archive runs the demo and opens a terminal', async ({ fixture }) => {
  const [outputDirectory, directory] = ['release', 'My Programs'].map((name) => join(fixture.base, name));
  await execa(process.execPath, ['scripts/package.ts', `--config.directories.output=${outputDirectory}`], {
    cwd: REPOSITORY_ROOT,
  });
  const archiveName = readdirSync(outputDirectory).find((name) => name.endsWith('.tar.gz'));
  expect(archiveName).toBe(`reins-${manifest.version}-linux-${process.arch}.tar.gz`);
  mkdirSync(directory);
  await execa('tar', ['-xf', join(outputDirectory, archiveName), '--strip-components=1'], { cwd: directory });
  await expectWorkingApp(fixture, join(directory, 'reins-desktop'));
});
