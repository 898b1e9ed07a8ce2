import { join } from 'node:path';
import { ensureElectron } from './electron.ts';
import { ensureSystemPackages, exitWithError, hasDisplay, isRoot, requireSandbox, runScriptCommand } from './system.ts';

const repositoryRoot = join(import.meta.dirname, '..');

if (hasDisplay) {
  const electronPath = await ensureElectron().catch(exitWithError);
  await ensureSystemPackages(electronPath, {}).catch(exitWithError);
  await requireSandbox(electronPath).catch(exitWithError);
  // Chromium's sandbox refuses to run as root.
  const electronArgs = isRoot ? ['--no-sandbox'] : [];
  process.exitCode = await runScriptCommand(
    [electronPath, join(repositoryRoot, 'apps/desktop'), ...electronArgs, ...process.argv.slice(2)],
    {
      env: { ELECTRON_RUN_AS_NODE: undefined },
    },
  );
} else {
  console.log('There is no display, so this starts `reins serve`: the same screens, in a browser.');
  // Import it into this process, so that a signal reaches it and it pauses its runs.
  process.argv.splice(2, 0, 'serve');
  await import(new URL('../apps/cli/bin/reins.js', import.meta.url).href);
}
