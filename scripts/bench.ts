import { ensureElectron } from './electron.ts';
import { ensureSystemPackages, exitWithError, runScriptCommand, XVFB_PACKAGES } from './system.ts';

/** Runs the benchmarks on a virtual display, so that the window is measured consistently on every machine. */
const electronPath = await ensureElectron().catch(exitWithError);
await ensureSystemPackages(electronPath, XVFB_PACKAGES).catch(exitWithError);
process.exitCode = await runScriptCommand([process.execPath, 'bench/index.ts', ...process.argv.slice(2)], {
  virtual: true,
  env: { REINS_ELECTRON: electronPath },
});
