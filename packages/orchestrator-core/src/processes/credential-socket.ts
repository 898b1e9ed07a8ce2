import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { getHostSocketPath } from './host.ts';

/**
 * A run's commands inherit no credential, but a `reins` that one of them starts needs the host's. It reads them from
 * a socket that only the user can open, so they are neither in a command's environment nor on disk.
 */

/** The size of `sun_path` on macOS, less the terminator. Linux allows 107. */
const MAX_SOCKET_PATH_BYTES = 103;
const READ_TIMEOUT_MS = 20_000;

const responseSchema = z.object({ home: z.string(), credentials: z.record(z.string(), z.string()) });

export class CredentialSocket {
  readonly #dataDirectory: string;
  readonly #hostId: string;
  readonly #getCredentials: () => NodeJS.ProcessEnv;
  #listener?: { server: Server; path: string };
  #temporaryDirectory?: string;

  constructor(dataDirectory: string, hostId: string, getCredentials: () => NodeJS.ProcessEnv) {
    this.#dataDirectory = dataDirectory;
    this.#hostId = hostId;
    this.#getCredentials = getCredentials;
  }

  /** Starts to listen on the first call, and returns the socket's path. */
  listen(): string {
    if (this.#listener) return this.#listener.path;
    const path = this.#choosePath();
    const server = createServer((socket) => {
      socket
        .on('error', () => {})
        .end(JSON.stringify({ home: this.#dataDirectory, credentials: this.#getCredentials() }));
    });
    // On a file system without sockets the run still works, and a nested run reports that it has no credentials.
    server.on('error', () => {});
    this.#listener = { server: server.listen(path).unref(), path };
    return path;
  }

  close() {
    this.#listener?.server.close();
    if (this.#temporaryDirectory) rmSync(this.#temporaryDirectory, { recursive: true, force: true });
  }

  #choosePath(): string {
    if (process.platform === 'win32') return `\\\\.\\pipe\\reins-${this.#hostId}`;
    const path = getHostSocketPath(this.#dataDirectory, this.#hostId);
    if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return path;
    this.#temporaryDirectory = mkdtempSync(join(tmpdir(), 'reins-'));
    return join(this.#temporaryDirectory, 'host.sock');
  }
}

/**
 * Returns `env` with the credentials of the host whose run started this process. They are added only if that run is in
 * `dataDirectory` and `hasRun` returns true for it, because otherwise no budget would count this process's cost.
 */
export async function inheritCredentials(
  env: NodeJS.ProcessEnv,
  dataDirectory: string,
  hasRun: (id: string) => boolean,
) {
  const { REINS_HOST_SOCKET: path, REINS_RUN: runId } = env;
  if (!path || (runId && !hasRun(runId))) return env;
  const socket = connect({ path, signal: AbortSignal.timeout(READ_TIMEOUT_MS) });
  const response = responseSchema.safeParse(await json(socket).catch(() => undefined)).data;
  if (response?.home !== dataDirectory) return env;
  return { ...env, ...Object.fromEntries(Object.entries(response.credentials).filter(([name]) => !env[name])) };
}
