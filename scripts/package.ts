import { dirname } from 'node:path';
import { electronVersion, ensureElectron, isMirroredElectron } from './electron.ts';
import { ensureSystemPackages, exitWithError, findProgramPath, runScriptCommand } from './system.ts';

/**
 * Packages the app for this platform, into `release`. Arguments are passed to electron-builder, such as `--dir` for an
 * unpacked directory only.
 */
const userArgs = process.argv.slice(2);
const builderArgs = ['--publish', 'never', `--config.electronVersion=${electronVersion}`];
const env: NodeJS.ProcessEnv = {};

if (process.platform === 'linux') {
  const electronPath = await ensureElectron().catch(exitWithError);
  builderArgs.push(`--config.electronDist=${dirname(electronPath)}`);
  if (isMirroredElectron(electronPath) && !userArgs.includes('--dir')) {
    console.log("Electron's downloads can't be reached. AppImage and deb need them, so this makes only a tar.gz.");
    await ensureSystemPackages(electronPath, { '7zz': '7zip' }).catch(exitWithError);
    env.ELECTRON_BUILDER_7ZIP_PATH = await findProgramPath('7zz');
    // At its default compression level, 7-Zip takes many minutes for these 600 MB.
    env.ELECTRON_BUILDER_COMPRESSION_LEVEL = '1';
    builderArgs.push('--linux', 'tar.gz');
  }
}

process.exitCode = await runScriptCommand(['electron-builder', ...builderArgs, ...userArgs], { env });
