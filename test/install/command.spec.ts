import { REPOSITORY_ROOT } from '../fixture.ts';
import { expectBuild, expectDashboard, installCli } from './command.ts';
import { test } from './fixture.ts';

test('the command, installed from a tarball, runs a build and serves the dashboard', async ({ fixture }) => {
  // The checkout is built already.
  const runCli = await installCli(fixture, REPOSITORY_ROOT, '--ignore-scripts');
  await expectBuild(fixture, runCli);
  await expectDashboard(runCli);
});
