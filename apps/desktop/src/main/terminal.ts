import { EventEmitter, once } from 'node:events';
import type { TerminalSpec } from '@reins/orchestrator-core';
import type { IPty } from 'node-pty';

const MAX_BUFFERED_CHARACTERS = 200_000;

/** A process in a pseudo-terminal. Its most recent output is buffered for a renderer that reconnects. */
export class Terminal {
  /** Resolves when the process and its descendants have exited and the engine has been notified. */
  readonly closed: Promise<void>;
  readonly #pty: IPty;
  readonly #emitter = new EventEmitter();
  readonly #closeSignal = Promise.withResolvers<void>();
  #outputBuffer = '';
  #outputLength = 0;
  #hasExited = false;
  #isClosed = false;

  constructor({ file, args, cwd, env, adopt, close }: TerminalSpec, spawn: typeof import('node-pty').spawn) {
    this.#pty = adopt((markerEnv) =>
      spawn(file, args, {
        name: 'xterm-256color',
        cols: 100,
        rows: 30,
        cwd,
        // An app launched from the dock has no locale, and without one a shell corrupts non-ASCII text.
        env: {
          LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
          ...env,
          ...markerEnv,
          COLORTERM: 'truecolor',
        },
      }),
    );
    this.#pty.onData((data) => {
      this.#outputBuffer += data;
      if (this.#outputBuffer.length > MAX_BUFFERED_CHARACTERS * 2)
        this.#outputBuffer = this.#outputBuffer.slice(-MAX_BUFFERED_CHARACTERS);
      this.#outputLength += data.length;
      this.#emitter.emit('change');
    });
    this.#pty.onExit(() => {
      this.#hasExited = true;
      this.#closeSignal.resolve();
    });
    this.closed = this.#closeSignal.promise.then(close).finally(() => {
      this.#isClosed = true;
      this.#emitter.emit('change');
    });
  }

  async read(offset: number, signal?: AbortSignal) {
    if (offset === this.#outputLength && !this.#isClosed) await once(this.#emitter, 'change', { signal });
    const unreadLength = this.#outputLength - offset;
    return {
      data: unreadLength > 0 ? this.#outputBuffer.slice(-unreadLength) : '',
      next: this.#outputLength,
      ended: this.#isClosed,
    };
  }

  write(data?: string, size?: { cols: number; rows: number }) {
    if (this.#hasExited) return;
    if (size) this.#pty.resize(size.cols, size.rows);
    if (data) this.#pty.write(data);
  }

  /**
   * A shell ignores SIGTERM and needs SIGHUP (`shouldSendHangup`). Claude Code needs SIGTERM to save its cost; the
   * cleanup callback of the `TerminalSpec` sends it.
   */
  close(shouldSendHangup: boolean): Promise<void> {
    if (shouldSendHangup && !this.#hasExited) this.#pty.kill();
    this.#closeSignal.resolve();
    return this.closed;
  }
}
