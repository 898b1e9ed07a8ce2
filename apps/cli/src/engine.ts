import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Engine, openEngine } from '@reins/orchestrator-core';
import { EXIT_CODES, SIGNAL_EXIT_CODES } from './exit-codes.ts';
import { printStderr, sanitizeForTerminal } from './terminal/text.ts';

export const isInteractiveTerminal = Boolean(process.stdin.isTTY && process.stderr.isTTY);

let enginePromise: Promise<Engine> | undefined;
let quitPromise: Promise<never> | undefined;

/** Returns this process's engine, which is opened lazily on the first call. */
export function getEngine() {
  enginePromise ??= openEngine({
    // The bundle is in `dist`.
    installation: join(import.meta.dirname, '..'),
    env: process.env,
    attended: isInteractiveTerminal || process.argv.includes('--wait') || process.argv[2] === 'serve',
    onStorageError(message) {
      printStderr(`reins: ${sanitizeForTerminal(message)}`);
      void quitProcess(EXIT_CODES.userActionRequired);
    },
  });
  return enginePromise;
}

export const getApi = async () => (await getEngine()).api;

/** Pauses any run that this process owns, lets the output drain, and exits. */
export function quitProcess(exitCode: number): Promise<never> {
  // The first call determines the exit code.
  quitPromise ??= closeAndExit(exitCode);
  return quitPromise;
}

/**
 * Calls `listener` on each termination signal. It stays installed, so that a second signal can't kill the process while
 * it pauses its work.
 */
function onSignals(listener: (exitCode: number) => void) {
  for (const [signal, exitCode] of Object.entries(SIGNAL_EXIT_CODES)) process.on(signal, () => listener(exitCode));
}

/** Closes the engine on a signal, so that an incomplete operation such as a merge is rolled back before the exit. */
export const quitOnSignals = () => onSignals((exitCode) => void quitProcess(exitCode));

export const waitForSignalExitCode = () => new Promise<number>(onSignals);

async function closeAndExit(exitCode: number): Promise<never> {
  await enginePromise?.then((engine) => engine.close()).catch(() => {});
  // Yield once, so that the interrupted command can print its outcome.
  await setImmediate();
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))),
  );
  process.exit(exitCode);
}
