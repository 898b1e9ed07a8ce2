import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { createCacheEntry, getToolCachePath } from './cache.ts';

const VERSION = '1.7';
const DOWNLOAD_TIMEOUT_MS = 300_000;
const EXECUTABLE_NAME = process.platform === 'win32' ? 'temporal.exe' : 'temporal';

const executablePath = getToolCachePath(`temporal-${VERSION}`, EXECUTABLE_NAME);

/** Returns the path of the Temporal CLI, which includes the development server. It is downloaded on first use. */
export async function ensureTemporal(): Promise<string> {
  if (existsSync(executablePath)) return executablePath;
  console.log('Fetching Temporal…');
  await createCacheEntry(executablePath, (scratchDirectory) =>
    downloadTemporal(scratchDirectory).catch((error: Error) => installFromCondaForge(scratchDirectory, error)),
  );
  return executablePath;
}

async function downloadTemporal(scratchDirectory: string): Promise<string> {
  const platform = process.platform.replace('win32', 'windows');
  const query = new URLSearchParams({ platform, arch: process.arch.replace('x64', 'amd64') });
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const response = await fetch(`https://temporal.download/cli/archive/v${VERSION}.0?${query}`, { signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  await execa('tar', ['-xzf', '-', '-C', scratchDirectory, EXECUTABLE_NAME], { input: await response.bytes() });
  return join(scratchDirectory, EXECUTABLE_NAME);
}

async function installFromCondaForge(scratchDirectory: string, downloadError: Error): Promise<string> {
  const cause = `Temporal's download failed (${downloadError.message})`;
  if ((await execa('micromamba', ['--version'], { reject: false })).failed)
    throw new Error(`${cause}. Install micromamba, or put Temporal's command at ${executablePath}, and try again.`);
  console.log(`${cause}. Installing it from conda-forge.`);
  const prefix = join(scratchDirectory, 'env');
  await execa`micromamba create --quiet --yes --prefix ${prefix} --channel conda-forge temporalio-cli=${VERSION}`;
  return join(prefix, 'bin', EXECUTABLE_NAME);
}

/** Returns the arguments for a server on loopback that stores its state in `databasePath`. */
export const getDevServerArgs = (port: number, databasePath: string) => [
  ...['server', 'start-dev', '--headless', '--log-level', 'error'],
  ...['--ip', '127.0.0.1', '--port', String(port), '--db-filename', databasePath],
];
