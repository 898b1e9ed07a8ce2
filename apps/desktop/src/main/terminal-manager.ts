import { type Engine, ReinsError } from '@reins/orchestrator-core';
import { getErrorMessage, type TerminalId } from '@reins/shared-types';
import { Terminal } from './terminal.ts';

const getTerminalKey = ({ id, item = '', kind }: TerminalId) => `${id} ${kind} ${item}`;

/** Manages the app's terminals. They keep running while another screen is shown, and close with the window. */
export class TerminalManager {
  readonly #engine: Engine;
  readonly #entries = new Map<string, { terminalId: TerminalId; terminal: Promise<Terminal> }>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async open(terminalId: TerminalId) {
    const key = getTerminalKey(terminalId);
    const terminal = this.#entries.get(key)?.terminal ?? this.#spawnTerminal(terminalId);
    this.#entries.set(key, { terminalId, terminal });
    terminal
      .then(({ closed }) => closed)
      .catch(() => {})
      .finally(() => this.#entries.get(key)?.terminal === terminal && this.#entries.delete(key));
    await terminal;
  }

  get(terminalId: TerminalId): Promise<Terminal> | undefined {
    return this.#entries.get(getTerminalKey(terminalId))?.terminal;
  }

  async close(terminalId: TerminalId) {
    await (await this.get(terminalId))?.close(terminalId.kind === 'shell');
  }

  /** Closes the terminals of `runId`, or all terminals if it is omitted. */
  async closeAll(runId?: string) {
    const entries = [...this.#entries.values()].filter(
      ({ terminalId }) => runId === undefined || terminalId.id === runId,
    );
    await Promise.allSettled(entries.map(({ terminalId }) => this.close(terminalId)));
  }

  async #spawnTerminal({ kind, id, item }: TerminalId): Promise<Terminal> {
    const { spawn } = await import('node-pty');
    const spec = await this.#engine.openTerminal(kind, id, item);
    try {
      return new Terminal(spec, spawn);
    } catch (error) {
      await spec.close();
      throw new ReinsError(`${spec.file} can't be started: ${getErrorMessage(error)}`);
    }
  }
}
