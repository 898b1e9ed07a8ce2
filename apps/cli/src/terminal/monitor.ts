import { emitKeypressEvents } from 'node:readline';
import {
  type AgentRequestReply,
  type Api,
  isFinalStatus,
  listOpenAgentRequests,
  type RunState,
  reduceRunState,
} from '@reins/shared-types';
import { createEntryFormatter } from './entries.ts';
import { type Limits, renderLoopDashboard } from './loop.ts';
import { formatAgentQuestion } from './report.ts';
import { dimText, sanitizeForTerminal, toSingleLine } from './text.ts';

const MAX_LOG_LINES = 5;
/** Switches to the alternate screen, hides the cursor and disables wrapping. */
const ENTER_ALTERNATE_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const EXIT_ALTERNATE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const DECISIONS_BY_KEY: Record<string, AgentRequestReply['decision']> = { a: 'once', w: 'run', d: 'deny' };

/** A full-screen dashboard that uses only plain escape codes, so that it works in tmux and over SSH. */
export class Monitor {
  readonly #api: Api;
  readonly #onQuit: () => void;
  #logLines: string[] = [];
  #state?: RunState;
  #limits?: Limits;
  /** The guidance or answer that is being typed. */
  #inputBuffer?: string;
  /** The answers entered so far, for a request with several questions. */
  #partialAnswers?: { askId: string; answers: string[] };

  constructor(api: Api, onQuit: () => void) {
    this.#api = api;
    this.#onQuit = onQuit;
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).resume().on('keypress', this.#handleKeypress);
    process.stderr.write(ENTER_ALTERNATE_SCREEN);
    process.once('exit', this.close);
  }

  writeLine(text: string | undefined) {
    if (text) this.#logLines = [...this.#logLines, ...text.split('\n').filter(Boolean)].slice(-MAX_LOG_LINES);
  }

  update(state = this.#state) {
    this.#state = state;
    this.#api.limits().then(
      (limits) => {
        this.#limits = limits;
        this.#render();
      },
      () => {},
    );
  }

  readonly close = () => {
    if (!process.stdin.isRaw) return;
    this.#state = undefined;
    process.stdin.off('keypress', this.#handleKeypress).setRawMode(false).pause();
    process.stderr.write(EXIT_ALTERNATE_SCREEN);
  };

  #render() {
    if (!this.#state || !this.#limits) return;
    const { rows = 24, columns = 80 } = process.stderr;
    const [pendingAsk] = listOpenAgentRequests(this.#state);
    let footer = dimText('p pause   r resume   g guide   q quit');
    if (pendingAsk)
      footer = `${pendingAsk.questions ? 'g answer' : 'a allow   w allow for the run'}   d deny: ${toSingleLine(`${pendingAsk.tool} ${pendingAsk.subject}`)}`;
    if (this.#inputBuffer !== undefined)
      footer = `${pendingAsk?.questions ? 'Answer' : 'Guidance'} (Enter sends, Esc cancels): ${this.#inputBuffer.slice(40 - columns)}▏`;
    const dashboardLines = renderLoopDashboard(this.#state, this.#limits, rows - MAX_LOG_LINES - 3);
    const lines = [...[...dashboardLines, '', ...this.#logLines, ...Array(rows).fill('')].slice(0, rows - 1), footer];
    process.stderr.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join('\r\n')}`);
  }

  readonly #handleKeypress = (text: string | undefined, { name, ctrl }: { name?: string; ctrl?: boolean }) => {
    if (!this.#state) return;
    if (ctrl && name === 'c') return this.#onQuit();
    this.#dispatchKey(this.#state, text ?? '', name)?.catch((error: Error) =>
      this.writeLine(sanitizeForTerminal(error.message)),
    );
    this.#render();
  };

  #dispatchKey(state: RunState, text: string, key?: string): Promise<unknown> | undefined {
    const { runs } = this.#api;
    const { id } = state;
    const [pendingAsk] = listOpenAgentRequests(state);
    const inputBuffer = this.#inputBuffer;
    if (inputBuffer !== undefined) {
      this.#inputBuffer =
        key === 'backspace' ? [...inputBuffer].slice(0, -1).join('') : inputBuffer + sanitizeForTerminal(text);
      if (key === 'return' || key === 'escape') this.#inputBuffer = undefined;
      if (key !== 'return' || !inputBuffer.trim()) return undefined;
      if (!pendingAsk?.questions) return runs.guide({ id, text: inputBuffer });
      const previousAnswers = this.#partialAnswers?.askId === pendingAsk.id ? this.#partialAnswers.answers : [];
      const answers = [...previousAnswers, inputBuffer];
      const nextQuestion = pendingAsk.questions[answers.length];
      this.#partialAnswers = nextQuestion && { askId: pendingAsk.id, answers };
      if (!nextQuestion) return runs.answer({ id, ask: pendingAsk.id, reply: { decision: 'once', answers } });
      this.#inputBuffer = '';
      this.writeLine(formatAgentQuestion(nextQuestion));
      return undefined;
    }
    const decision = DECISIONS_BY_KEY[text];
    if (pendingAsk && decision) return runs.answer({ id, ask: pendingAsk.id, reply: { decision } });
    if (text === 'g') this.#inputBuffer = '';
    if (text === 'q') this.#onQuit();
    if (text === 'p') return runs.pause({ id, now: state.root.pauseRequest !== undefined });
    return text === 'r' ? runs.resume({ id }) : undefined;
  }
}

/** Shows the dashboard for a loop that another process executes. Quitting leaves the loop running. */
export async function monitorLoop(api: Api, id: string) {
  const snapshot = await api.runs.open({ id });
  const watchController = new AbortController();
  const monitor = new Monitor(api, () => watchController.abort());
  const formatEntry = createEntryFormatter(false);
  using _ticker = setInterval(() => monitor.update(), 1000);
  let { state } = snapshot;
  monitor.update(state);
  const cursor = { id, seq: state.seq, revision: snapshot.revision };
  for await (const { events, entries } of await api.runs.watch(cursor, { signal: watchController.signal })) {
    state = events.reduce(reduceRunState, state);
    for (const entry of entries) monitor.writeLine(formatEntry(entry));
    monitor.update(state);
    if (isFinalStatus(state.status)) break;
  }
  monitor.close();
  process.stdout.write(`${renderLoopDashboard(state, await api.limits(), 30).join('\n')}\n`);
}
