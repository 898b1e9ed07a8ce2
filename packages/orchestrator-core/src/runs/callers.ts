import type { Caller } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import type { Services } from './services.ts';

/** The source of a call that does not come from the app or the CLI. */
export interface CallSource {
  device?: { name: string };
  /** The name of a client of `reins mcp`. */
  client?: string;
}

/**
 * Identifies the caller. A paired device counts as a user. A command that inherited `REINS_RUN` was started by that
 * run's agent, unless it was entered in the run's terminal. `reins mcp` sets `REINS_CLIENT` for the commands that it
 * starts.
 */
export function getCaller(
  { env, journal }: Pick<Services, 'env' | 'journal'>,
  { device, client = env.REINS_CLIENT }: CallSource = {},
): Caller {
  if (device) return { kind: 'person', name: device.name };
  const name = env.REINS_RUN && !env.REINS_TERMINAL && journal.has(env.REINS_RUN) ? env.REINS_RUN : undefined;
  return name || client ? { kind: 'agent', name, client } : { kind: 'person' };
}

/**
 * Throws if the caller is an agent. This guards against accidents, not attacks: a blocked agent may try a command that
 * it sees in a message.
 */
export function requireUser({ kind, name }: Caller, action: string) {
  if (kind !== 'agent') return;
  const callerDescription = name
    ? `This command was started from inside run ${name}.`
    : 'This request comes from an agent.';
  throw new ReinsError(`${callerDescription} Only a user may ${action}.`, 'conflict');
}
