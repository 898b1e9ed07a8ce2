import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isOnPath } from '../../processes/path.ts';
import type { AgentDriver } from '../driver.ts';
import type { Profile } from './profiles.ts';
import { type AcpPaths, listAcpSessionFiles, SessionFile } from './session-file.ts';

/** Assumed true if `command` begins with shell syntax, such as a variable. */
function isCommandInstalled(command: string, env: NodeJS.ProcessEnv): boolean {
  const program = /^([^\s"'$~=%\\]+)(\s|$)/.exec(command)?.[1];
  return program === undefined || (isAbsolute(program) ? existsSync(program) : isOnPath(program, env));
}

/** Creates the driver for a user-installed agent that implements the Agent Client Protocol (ACP). */
export const createAcpDriver = (profile: Profile, paths: AcpPaths): AgentDriver => ({
  name: profile.name,
  capabilities: profile.capabilities,
  command: profile.command,
  install: profile.install,
  isInstalled: (env) => isCommandInstalled(profile.command, env),
  credentialNames: profile.credentialNames,
  hidesCredentials: profile.hideCredentials !== undefined,
  configNames: profile.configNames,
  listProjectFiles: (root, project) =>
    [...new Set([root, project])].flatMap((directory) =>
      [...profile.configNames, ...profile.instructionFiles].map((name) => join(directory, name)),
    ),
  async run(launch, request, delegate) {
    // Loaded on demand, because most runs never need the protocol's SDK.
    const { AcpProcess } = await import('./process.ts');
    return new AcpProcess(profile, paths, launch, request, delegate).run();
  },
  readSavedMessageIds: async (_env, id) => new Set(new SessionFile(paths.sessionsDirectory, id).read()?.heard),
  listSessionFiles: () => listAcpSessionFiles(paths.sessionsDirectory),
});
