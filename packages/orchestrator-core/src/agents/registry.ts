import { type AgentListing, getAgentLabel, type Settings } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { createAcpDriver } from './acp/driver.ts';
import { getAgentProfile, PROFILES } from './acp/profiles.ts';
import type { AcpPaths } from './acp/session-file.ts';
import { claudeDriver } from './claude/driver.ts';
import type { AgentDriver } from './driver.ts';

/** Creates the registry of agents: Claude Code, the built-in profiles, and agents with a `command` in the settings. */
export function createAgentRegistry({ getSettings, ...paths }: AcpPaths & { getSettings(): Settings }) {
  function listDrivers(): AgentDriver[] {
    const { agents } = getSettings();
    const names = new Set([...PROFILES.keys(), ...Object.keys(agents).filter((name) => agents[name]?.command)]);
    names.delete(claudeDriver.name);
    const acpDrivers = [...names].map((name) => createAcpDriver(getAgentProfile(name, agents[name]?.command), paths));
    return [claudeDriver, ...acpDrivers];
  }
  const findDriver = (name: string) =>
    name === claudeDriver.name ? claudeDriver : listDrivers().find((driver) => driver.name === name);

  function requireDriver(name: string): AgentDriver {
    const driver = findDriver(name);
    if (driver) return driver;
    const names = listDrivers().map((candidate) => candidate.name);
    throw new ReinsError(
      `There is no agent "${name}". ${formatSuggestion(name, names)} Add one with: reins config set agents.${name}.command <command>`,
    );
  }

  return {
    claude: claudeDriver,
    findDriver,
    requireDriver,
    list: (env: NodeJS.ProcessEnv): AgentListing[] =>
      listDrivers().map(({ name, command, install, capabilities, isInstalled }) => ({
        name,
        label: getAgentLabel(name),
        command,
        found: isInstalled(env),
        install,
        capabilities,
      })),
    /** The names of the files and directories in a project through which an agent can be made to run commands. */
    listConfigNames: () => listDrivers().flatMap(({ configNames }) => configNames),
    /** The credential variables of Claude Code and of the agents in `names`, or of all agents. */
    getCredentialNames(names?: string[]): string[] {
      const drivers = names
        ? [claudeDriver, ...[...new Set(names)].flatMap((name) => findDriver(name) ?? [])]
        : listDrivers();
      return [...new Set(drivers.flatMap(({ credentialNames }) => credentialNames))];
    },
    listSessionFiles: (env: NodeJS.ProcessEnv) =>
      new Map(listDrivers().flatMap((driver) => [...driver.listSessionFiles(env)])),
  };
}
export type AgentRegistry = ReturnType<typeof createAgentRegistry>;
