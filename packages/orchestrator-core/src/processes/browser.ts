import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ReinsError } from '../common/errors.ts';
import { findOnPath } from './path.ts';

const BROWSER_EXECUTABLES = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'];
const MACOS_BROWSER_PATHS = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const WINDOWS_BROWSER_PATHS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** Returns the path in `REINS_BROWSER`, or else that of an installed Chrome, Edge or Chromium. */
export function findBrowser(env: NodeJS.ProcessEnv): string | undefined {
  const directories = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter(
    (path) => path !== undefined,
  );
  const defaultPaths = [
    ...BROWSER_EXECUTABLES.flatMap((program) => findOnPath(program, env) ?? []),
    ...MACOS_BROWSER_PATHS,
    ...directories.flatMap((directory) => WINDOWS_BROWSER_PATHS.map((file) => join(directory, file))),
  ];
  return (env.REINS_BROWSER ? [env.REINS_BROWSER] : defaultPaths).find(existsSync);
}

export const createBrowserNotFoundError = ({ REINS_BROWSER: configuredPath }: NodeJS.ProcessEnv) =>
  new ReinsError(
    `A check takes screenshots, and ${configuredPath ? `REINS_BROWSER names ${configuredPath}, which is not there` : 'no browser was found'}. Install Google Chrome, Microsoft Edge or Chromium (on Debian: apt install chromium), or set REINS_BROWSER to the path of one.`,
  );
