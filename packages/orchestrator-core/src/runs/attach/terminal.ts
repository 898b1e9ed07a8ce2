import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, relative } from 'node:path';
import type { RunState } from '@reins/shared-types';
import { findEnclosingItem, getOutcome } from '@reins/shared-types';
import type { ProcessScope } from '../../processes/supervisor.ts';
import { getRunVariables } from '../command-environment.ts';
import { createRunConflictError } from '../control/commands.ts';
import type { Services } from '../services.ts';
import { getPhaseWorktree } from '../workspace.ts';

/** The command for a terminal that opens in the agent's working directory. */
export interface TerminalSpec {
  file: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The terminal's process must be started through this function, so that it is terminated with the host. */
  adopt: ProcessScope['adopt'];
  /** Terminates all processes started in the terminal, and records their cost. */
  close(): Promise<void>;
}

export function getRunWorkdir(run: RunState, item = ''): string {
  const { repository, project } = run.spec;
  const { remote, id } = findEnclosingItem(run.root, item) ?? {};
  if (remote && !remote.isLocal)
    throw createRunConflictError(
      run,
      `has the files of ${id} on a worker. They are copied to this machine if that item blocks.`,
    );
  const workdir = join(getPhaseWorktree(run, item)?.path ?? repository, relative(repository, project));
  if (existsSync(workdir)) return workdir;
  throw createRunConflictError(
    run,
    getOutcome(run)
      ? `has been ${run.delivery.status}, and its directory is gone.`
      : 'has no directory here at present.',
  );
}

export function createShellTerminal(
  services: Pick<Services, 'dataDirectory' | 'env' | 'ledger' | 'supervisor' | 'workDirectory'>,
  run: RunState,
  item?: string,
): TerminalSpec {
  const { supervisor } = services;
  const cwd = getRunWorkdir(run, item);
  const env: NodeJS.ProcessEnv = { ...services.env, ...getRunVariables(services, run.id, item), REINS_TERMINAL: '1' };
  const { adopt, end } = supervisor.createScope();
  const file = process.platform === 'win32' ? 'powershell.exe' : env.SHELL || userInfo().shell || '/bin/sh';
  return { file, args: [], cwd, env, adopt, close: end };
}
