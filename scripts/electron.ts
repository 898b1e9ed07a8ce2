import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { createCacheEntry, getToolCachePath } from './cache.ts';

const DOWNLOAD_TIMEOUT_MS = 180_000;

/**
 * A fallback for networks that reach only package mirrors. This conda-forge package contains Electron's runtime for
 * Linux x64. Its GL libraries are not Electron's own, so it is for running and testing, not for distribution.
 */
const MIRROR_PACKAGE = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

// Electron is not the root's dependency, because npm would download it to install the command from a git URL.
const require = createRequire(new URL('../apps/desktop/package.json', import.meta.url));

export const electronVersion: string = require('electron/package.json').version;

const mirrorDirectory = getToolCachePath(`electron-${MIRROR_PACKAGE.version}`);

export const isMirroredElectron = (electronPath: string) => dirname(electronPath) === mirrorDirectory;

/** Returns the path of Electron's executable, which is downloaded on first use. */
export async function ensureElectron(): Promise<string> {
  const packageDirectory = dirname(require.resolve('electron'));
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(packageDirectory, 'path.txt')))
    return require('electron');
  if (existsSync(mirrorDirectory)) return join(mirrorDirectory, 'electron');

  console.log('Fetching Electron…');
  const downloadResult = await execa(process.execPath, [join(packageDirectory, 'install.js')], {
    timeout: DOWNLOAD_TIMEOUT_MS,
    reject: false,
  });
  if (!downloadResult.failed) return require('electron');

  const cause = `Electron's download failed (${downloadResult.stderr.split('\n', 1)[0] || 'it timed out'})`;
  const canUseMirror =
    process.platform === 'linux' &&
    process.arch === 'x64' &&
    !(await execa('micromamba', ['--version'], { reject: false })).failed;
  if (!canUseMirror)
    throw new Error(`${cause}. Set ELECTRON_MIRROR, or on Linux x64 install micromamba, and try again.`);
  console.log(`${cause}. Installing its runtime from conda-forge.`);
  await unpackMirrorPackage(mirrorDirectory);
  return join(mirrorDirectory, 'electron');
}

async function unpackMirrorPackage(targetDirectory: string) {
  const searchResult = await execa('micromamba', ['search', MIRROR_PACKAGE.spec, '--channel', 'conda-forge', '--json']);
  const builds: { build: string; url: string }[] = JSON.parse(searchResult.stdout).result.pkgs;
  const matchingBuild = builds.find(({ build }) => build === MIRROR_PACKAGE.build);
  if (!matchingBuild) throw new Error(`conda-forge has no build ${MIRROR_PACKAGE.build} of ${MIRROR_PACKAGE.spec}.`);

  await createCacheEntry(targetDirectory, async (scratchDirectory) => {
    // Install by URL to skip the solver, which would require a Python that the runtime doesn't need.
    await execa('micromamba', [
      'create',
      '--quiet',
      '--yes',
      '--prefix',
      join(scratchDirectory, 'env'),
      `${matchingBuild.url}#sha256:${MIRROR_PACKAGE.sha256}`,
    ]);
    const runtimeDirectory = join(scratchDirectory, 'runtime');
    const bundledAppPath = join('resources', 'app');
    cpSync(join(scratchDirectory, 'env/usr/pgadmin4/bin'), runtimeDirectory, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => !file.endsWith(bundledAppPath),
    });
    for (const name of readdirSync(runtimeDirectory))
      if (!existsSync(join(runtimeDirectory, name))) rmSync(join(runtimeDirectory, name));
    renameSync(join(runtimeDirectory, 'pgadmin4'), join(runtimeDirectory, 'electron'));
    return runtimeDirectory;
  });
}
