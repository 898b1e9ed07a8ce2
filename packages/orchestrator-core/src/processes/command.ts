import { addAbortListener } from 'node:events';
import { execa, type Options } from 'execa';
import { sleep } from '../common/clock.ts';
import type { ProcessScope } from './supervisor.ts';

/** How long output is still read after a supervised command has exited. Its descendants may never close the pipes. */
const OUTPUT_GRACE_MS = 500;

interface CommandOptions extends Pick<Options, 'cwd' | 'shell' | 'killDescendants' | 'maxBuffer'> {
  /** The whole environment. Nothing is inherited from this process. */
  env: NodeJS.ProcessEnv;
  input?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Supervises the command. `signal` then ends the whole scope. */
  scope?: ProcessScope;
  /** Receives stdout and stderr as they arrive, in place of the result. */
  onOutput?(text: string): void;
}

interface CommandResult {
  /** Undefined if the command did not start or was killed. */
  exitCode?: number;
  signal?: string;
  stdout: string;
  stderr: string;
  timedOut?: boolean;
  /** The system's error code, such as ENOENT, if the command did not start. */
  code?: string;
  /** Describes a failure, without the output. */
  shortMessage?: string;
}

/** Runs `file` until it exits, `timeoutMs` elapses or `signal` aborts. A failure is a result, not an exception. */
export async function executeCommand(
  file: string,
  args: string[],
  { input = '', timeoutMs, signal, scope, onOutput, ...options }: CommandOptions,
): Promise<CommandResult> {
  const subprocess = execa(file, args, {
    ...options,
    ...scope?.prepareSpawn(options.env),
    input,
    timeout: timeoutMs,
    buffer: !onOutput,
    extendEnv: false,
    reject: false,
    stripFinalNewline: false,
  });
  const result = subprocess.then((ending) => ({ ...ending, stdout: ending.stdout ?? '', stderr: ending.stderr ?? '' }));
  using _onAbort = signal && addAbortListener(signal, () => void (scope ? scope.end() : subprocess.kill()));
  if (onOutput)
    for (const stream of [subprocess.stdout, subprocess.stderr]) stream.setEncoding('utf8').on('data', onOutput);
  if (!scope) return await result;

  const exited = Promise.withResolvers<CommandResult>();
  scope.track(subprocess.nodeChildProcess).once('exit', async (exitCode, killedBy) => {
    await sleep(OUTPUT_GRACE_MS, { ref: false });
    exited.resolve({ exitCode: exitCode ?? undefined, signal: killedBy ?? undefined, stdout: '', stderr: '' });
  });
  return await Promise.race([result, exited.promise]);
}
