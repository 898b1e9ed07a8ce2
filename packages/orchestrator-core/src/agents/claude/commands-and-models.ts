import type { AgentCatalog } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import type { LaunchOptions } from '../driver.ts';
import { launchForInspection, withStartupTimeout } from './launch.ts';

/** Queries Claude Code for the user's commands and skills in `launch.cwd`, and for the available models. */
export async function listCommandsAndModels(launch: LaunchOptions): Promise<AgentCatalog> {
  const claude = await launchForInspection(launch, { persistSession: false });
  const initialization = await withStartupTimeout(claude.query.initializationResult()).finally(claude.close);
  if (!initialization) throw new ReinsError('Claude Code did not respond. See: reins doctor', 'internal');
  return {
    // A built-in command, such as /clear or /model, would change the session outside Reins' control.
    commands: initialization.commands
      .filter(({ builtin }) => !builtin)
      .map(({ name, description, argumentHint: hint }) => ({ name, description, hint })),
    models: initialization.models
      .filter(({ value }) => value !== 'default')
      .map(({ value: id, displayName: name, description }) => ({ id, name, description })),
  };
}
