import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';

/**
 * Node spawns a process by forking, which blocks for longer the more memory it uses: in a busy host, several times as
 * long as a git command takes. Short commands therefore run in a pool of small shells. A shell exits when its stdin
 * closes.
 */

const IDLE_TIMEOUT_MS = 30_000;
export const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface ShellCommand {
  file: string;
  args: string[];
  input: string;
  /** `inheritedEnv` is shared by all commands, and `env` is added for this command. */
  inheritedEnv: NodeJS.ProcessEnv;
  env: Record<string, string>;
}

export interface ProcessResult {
  /**
   * The shell's exit code, which is 127 if the program is not found. Undefined if the shell was killed or the output
   * exceeded `MAX_OUTPUT_BYTES`.
   */
  exitCode?: number;
  stdout: string;
  stderr: string;
}

const idleShells = new Set<Shell>();

/** Runs `command` in a pooled shell in `/`, outside the terminal's process group. Not supported on Windows. */
export async function runInShell(command: ShellCommand): Promise<ProcessResult> {
  const shell =
    [...idleShells].findLast((candidate) => candidate.environment === command.inheritedEnv) ??
    new Shell(command.inheritedEnv);
  return shell.run(buildCommandLine(command));
}

/** Inside single quotes, the shell treats every character literally except the single quote. */
function quoteArgument(argument: string): string {
  if (argument.includes('\0')) throw new Error('A command argument contains a null byte');
  return `'${argument.replaceAll("'", "'\\''")}'`;
}

function buildCommandLine({ file, args, input, env }: ShellCommand): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${quoteArgument(value)}`);
  const commandLine = [...assignments, ...[file, ...args].map(quoteArgument)].join(' ');
  const escapedInput = input.replaceAll('\\', '\\\\').replaceAll('\0', '\\0000');
  return input ? `printf %b ${quoteArgument(escapedInput)} | ${commandLine}` : `${commandLine} </dev/null`;
}

class Shell {
  readonly environment: NodeJS.ProcessEnv;
  readonly #child;
  #idleTimer?: NodeJS.Timeout;
  #spawnError = '';

  constructor(env: NodeJS.ProcessEnv) {
    this.environment = env;
    this.#child = spawn('/bin/sh', [], { cwd: '/', env, detached: true });
    this.#child.on('error', ({ message }) => {
      this.#spawnError = message;
    });
    this.#child.once('exit', () => idleShells.delete(this));
    this.#child.stdin.on('error', () => {});
  }

  async run(commandLine: string): Promise<ProcessResult> {
    const { stdin, stdout, stderr } = this.#child;
    idleShells.delete(this);
    clearTimeout(this.#idleTimer);
    this.#setRefState('ref');
    const delimiter = randomUUID();
    // The braces prevent the shell from executing a partial line if the host crashes during the write.
    stdin.write(`{ ${commandLine}; printf '${delimiter}%03d' $?; printf ${delimiter}000 >&2; }\n`);
    const [output, errors] = await Promise.all([
      readUntilDelimiter(stdout, delimiter),
      readUntilDelimiter(stderr, delimiter),
    ]);
    if (output.exitCode !== undefined && errors.exitCode !== undefined) this.#returnToPool();
    if (output.isTruncated) return { stdout: '', stderr: `it printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MB` };
    return { exitCode: output.exitCode, stdout: output.text, stderr: errors.text || this.#spawnError };
  }

  #returnToPool() {
    idleShells.add(this);
    this.#setRefState('unref');
    this.#idleTimer = setTimeout(() => idleShells.delete(this) && this.#child.stdin.end(), IDLE_TIMEOUT_MS).unref();
  }

  #setRefState(method: 'ref' | 'unref') {
    this.#child[method]();
    for (const stream of this.#child.stdio) if (stream instanceof Socket) stream[method]();
  }
}

interface StreamOutput {
  text: string;
  exitCode?: number;
  isTruncated?: boolean;
}

/** Reads one command's output, up to `delimiter` and a three-digit exit code, or until `stream` closes. */
function readUntilDelimiter(stream: Readable, delimiter: string): Promise<StreamOutput> {
  const { promise, resolve } = Promise.withResolvers<StreamOutput>();
  const trailerLength = delimiter.length + 3;
  const chunks: Buffer[] = [];
  let tail = '';
  let byteCount = 0;
  const onClose = () => resolve({ text: Buffer.concat(chunks).toString() });
  const onData = (chunk: Buffer) => {
    byteCount += chunk.length;
    const isTruncated = byteCount > MAX_OUTPUT_BYTES;
    if (isTruncated) chunks.length = 0;
    else chunks.push(chunk);
    tail = (tail + chunk.subarray(-trailerLength).toString('latin1')).slice(-trailerLength);
    if (tail.length < trailerLength || !tail.startsWith(delimiter)) return;
    stream.off('data', onData).off('close', onClose);
    const text = Buffer.concat(chunks).subarray(0, -trailerLength).toString();
    resolve({ text, exitCode: Number(tail.slice(-3)), isTruncated });
  };
  stream.on('data', onData).once('close', onClose);
  if (stream.closed) onClose();
  return promise;
}
