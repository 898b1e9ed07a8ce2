import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';

/** Without a `PATH` in `env`, nothing is found. `which` would fall back to that of this process. */
export function findOnPath(program: string, env: NodeJS.ProcessEnv): string | undefined {
  const path = env.PATH ?? env.Path;
  return (path && which.sync(program, { path, nothrow: true })) || undefined;
}

export const isOnPath = (program: string, env: NodeJS.ProcessEnv) => findOnPath(program, env) !== undefined;

/** Appends the directory with Git for Windows' `sh`, `test` and other tools to `PATH`, which Git does not do itself. */
export function withGitTools(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const pathKey = Object.keys(env).find((key) => key.toUpperCase() === 'PATH');
  if (process.platform !== 'win32' || !pathKey) return env;
  const directories = env[pathKey]?.split(delimiter) ?? [];
  const toolDirectories = directories
    .filter((directory) => existsSync(join(directory, 'git.exe')))
    .flatMap((directory) => ['..', '../..'].map((parentPath) => join(directory, parentPath, 'usr', 'bin')))
    .filter((directory) => existsSync(join(directory, 'sh.exe')));
  return { ...env, [pathKey]: [...directories, ...toolDirectories.slice(0, 1)].join(delimiter) };
}
