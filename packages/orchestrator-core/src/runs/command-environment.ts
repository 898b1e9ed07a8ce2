import { delimiter, join } from 'node:path';
import { DEFAULT_AGENT, type Plan } from '@reins/shared-types';
import type { HostEnvironment } from '../agents/credentials.ts';
import type { AgentRegistry } from '../agents/registry.ts';
import { omitReinsSecrets, omitVariables, pickVariables, REINS_SECRET_PATTERN } from '../processes/environment.ts';
import { listPlannedSessions } from '../workflow/sessions.ts';
import type { Services } from './services.ts';

/** The host's `variables`, with the names of the credentials of Claude Code and of each agent that `plan` may call. */
export function getHostEnvironment(
  { agents, dataDirectory, env }: Pick<Services, 'agents' | 'dataDirectory' | 'env'>,
  plan: Plan,
  variables = env,
): HostEnvironment {
  const sessions = [...listPlannedSessions(plan), plan.resolver];
  const credentialNames = agents.getCredentialNames(sessions.map(({ agent }) => agent.name ?? DEFAULT_AGENT));
  return { variables, credentialNames, home: dataDirectory };
}

/** What a command of a run with `plan` inherits: the host's variables without the models' and Reins' credentials. */
export function getCommandEnvironment(
  services: Pick<Services, 'agents' | 'credentialSocket' | 'dataDirectory' | 'env'>,
  plan: Plan,
  variables = services.env,
): NodeJS.ProcessEnv {
  const { credentialNames } = getHostEnvironment(services, plan, variables);
  return {
    ...omitVariables(omitReinsSecrets(variables), credentialNames),
    REINS_HOST_SOCKET: services.credentialSocket.listen(),
  };
}

/** Every credential in `env` that a run may withhold from its commands. */
export const pickCredentials = (env: NodeJS.ProcessEnv, agents: AgentRegistry) =>
  pickVariables(env, [
    ...agents.getCredentialNames(),
    ...Object.keys(env).filter((name) => REINS_SECRET_PATTERN.test(name)),
  ]);

/** Returns the environment variables that a run's commands and sessions get in addition to the host's. */
export const getRunVariables = (
  { ledger, dataDirectory, workDirectory, env }: Pick<Services, 'dataDirectory' | 'env' | 'ledger' | 'workDirectory'>,
  id: string,
  path = '',
) => ({
  REINS_RUN: id,
  REINS_TERMINAL: undefined,
  REINS_CLIENT: undefined,
  REINS_SLOT: String(ledger.allocateWorktreeSlot(id, path)),
  // Without this, git would treat a worktree whose .git is missing as part of any repository that contains the data
  // directory.
  GIT_CEILING_DIRECTORIES: [
    ...new Set([dataDirectory, workDirectory].map((directory) => join(directory, 'worktrees'))),
    env.GIT_CEILING_DIRECTORIES,
  ]
    .filter(Boolean)
    .join(delimiter),
});
