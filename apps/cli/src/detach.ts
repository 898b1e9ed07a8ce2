import { fork } from 'node:child_process';
import { runSummarySchema } from '@reins/shared-types';
import { EXIT_CODES } from './exit-codes.ts';
import { printStdout } from './terminal/text.ts';

/** Whether this process is the background child that `--detach` spawned. */
export const isDetached = process.env.REINS_DETACHED === '1';
delete process.env.REINS_DETACHED;

/**
 * Reruns the current command in a process that outlives the terminal. Forwards its stderr and exit code until its run
 * starts.
 */
export function spawnDetachedCommand(json?: boolean): Promise<void> {
  const child = fork(import.meta.filename, process.argv.slice(2), {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // Remove the `REINS_MARK_*` variables inherited from any enclosing run. Otherwise the child would be killed when
    // that agent's session ends.
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('REINS_MARK_'))),
      REINS_DETACHED: '1',
    },
  });
  child.stderr?.pipe(process.stderr);
  return new Promise((resolve) => {
    child.once('message', (message) => {
      const { id } = runSummarySchema.parse(message);
      printStdout(json ? JSON.stringify({ runId: id, type: 'run.detached' }) : id);
      resolve();
    });
    child.once('close', (exitCode) => {
      process.exitCode = exitCode ?? EXIT_CODES.failed;
      resolve();
    });
  });
}
