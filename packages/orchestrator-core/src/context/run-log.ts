import {
  allowsBlockAction,
  type EntryBody,
  findPhase,
  isAccruingWorkTime,
  type NewEvent,
  type PhaseState,
  type RunState,
} from '@reins/shared-types';
import type { Clock, Stopwatch } from '../common/clock.ts';
import { defer } from '../common/disposable.ts';
import type { Topic } from '../journal/change-notifier.ts';
import type { Storage } from '../journal/storage.ts';
import { isStorageError } from '../journal/storage-errors.ts';
import type { PhaseResult } from '../journal/tables/results.ts';
import { type Mask, redactDeep } from '../secrets/redactor.ts';
import type { HaltError } from './halt.ts';

type RunStorage = Pick<Storage, 'changes' | 'journal' | 'results' | 'transaction' | 'transcript'>;

export const WORK_TIME_SAVE_INTERVAL_MS = 30_000;
const MAX_DRAFTS_LENGTH = 16_000;
const DRAFT_STEP_LENGTH = 500;

/** One run's events, transcript and results, as its owner reads and writes them. */
export class RunLog {
  readonly id: string;
  mask: Mask;
  /** The error that prevents journal writes. While it is set, all work stops. */
  storageError?: unknown;
  readonly #storage: RunStorage;
  readonly #clock: Clock;
  readonly #drafts = new Map<string, () => string>();
  readonly #deferredWrites: (() => void)[] = [];
  #workStopwatch?: Stopwatch;

  constructor(id: string, storage: RunStorage, clock: Clock, mask: Mask) {
    this.id = id;
    this.mask = mask;
    this.#storage = storage;
    this.#clock = clock;
  }

  get state(): RunState {
    return this.#storage.journal.getState(this.id);
  }

  get isTimedOut(): boolean {
    const { workedMs, timeoutMs } = this.state;
    return workedMs + (this.#workStopwatch?.ms ?? 0) >= timeoutMs;
  }

  record(event: NewEvent) {
    this.#guardWrite(() => this.#storage.journal.append(this.id, event));
  }

  write(path: string, body: EntryBody): number {
    const redactedBody = this.#redact(body);
    return this.#guardWrite(() => this.#storage.transcript.append(this.id, path, redactedBody));
  }

  rewrite(position: number, body: EntryBody) {
    const redactedBody = this.#redact(body);
    this.#guardWrite(() => this.#storage.transcript.replace(this.id, position, redactedBody));
    // The agent gets a failed check's output unredacted.
    const text = body.kind === 'check' && body.result?.failed && body.result.text;
    if (text && this.mask(text) !== text) this.saveResultAt(position, { text });
  }

  #redact(body: EntryBody): EntryBody {
    // A command that has finished may have written or linked a dotenv file.
    if ('result' in body && body.result) this.mask.knownSecrets.reload();
    return redactDeep(body, this.mask);
  }

  /** A row of the transcript, with its secrets masked. */
  read(position: number | undefined): EntryBody | undefined {
    return this.#storage.transcript.getBody(this.id, position);
  }

  /** Stores `result` in full, writes a masked transcript row for it, and returns the position that identifies both. */
  saveResult(path: string, result: PhaseResult, { collected }: { collected?: true } = {}): number {
    return this.transaction(() => {
      const position = this.write(path, { kind: 'result', ...result, collected });
      this.saveResultAt(position, result);
      return position;
    });
  }

  /** Stores a `result` whose transcript row at `position` is of another kind. */
  saveResultAt(position: number, result: PhaseResult) {
    this.#guardWrite(() => this.#storage.results.save(this.id, position, result));
  }

  readResult(position: number | undefined): PhaseResult {
    return this.#storage.results.read(this.id, position) ?? { text: '' };
  }

  /** Returns a finished phase's status and result, as exposed to templates. */
  readPhaseResult({ status, result }: PhaseState) {
    return { status, ...this.readResult(result) };
  }

  /** The unmasked values of an `each` phase's items. */
  readItemValues({ items }: PhaseState): unknown[] {
    const { output } = this.readResult(items);
    return Array.isArray(output) ? output : [];
  }

  transaction<Value>(action: () => Value): Value {
    return this.#guardWrite(() => this.#storage.transaction(action));
  }

  /** `predicate` is evaluated after each of the run's events, after `notify`, and every `pollIntervalMs`. */
  waitUntil(
    predicate: () => unknown,
    { topics = [], pollIntervalMs = 250 }: { topics?: Topic[]; pollIntervalMs?: number } = {},
  ) {
    return this.#storage.changes.waitUntil([`run ${this.id}`, ...topics], predicate, pollIntervalMs);
  }

  /** Notifies waiters of a change that is only in memory. */
  notify() {
    this.#storage.changes.notifyLocal(`run ${this.id}`);
  }

  /** Journals that the run, or its item at `path`, is blocked or paused, unless the pause was cancelled meanwhile. */
  recordHalt(path: string, { block }: HaltError) {
    this.transaction(() => {
      if (block) {
        const message = this.mask(block.message);
        const isAlreadyBlocked = findPhase(this.state.root, block.path)?.status === 'blocked';
        if (!isAlreadyBlocked && !allowsBlockAction(block, 'approve'))
          this.write(block.path, { kind: 'note', tone: 'warning', text: message });
        this.record({ type: 'run.blocked', path, block: { ...block, message } });
      } else if (findPhase(this.state.root, path)?.pauseRequest) this.record({ type: 'run.paused', path });
    });
  }

  /** Sets or clears a phase's streaming text. `text` is called only when there is a subscriber. */
  setDraft(path: string, text: (() => string) | undefined) {
    if (text) this.#drafts.set(path, text);
    else this.#drafts.delete(path);
    this.#storage.changes.notifyLocal(`transcript ${this.id}`);
  }

  /**
   * Returns the streaming texts, by path. Each update contains all of them, so long ones are truncated at the start.
   * The offset moves in steps, so that the text doesn't jitter.
   */
  getDrafts(): Record<string, string> {
    const maxLength = Math.max(DRAFT_STEP_LENGTH * 2, MAX_DRAFTS_LENGTH / this.#drafts.size);
    return Object.fromEntries(
      [...this.#drafts].map(([path, getText]) => {
        const text = this.mask.knownSecrets.trimPartialSecret(this.mask(getText()));
        const startIndex = Math.ceil((text.length - maxLength) / DRAFT_STEP_LENGTH) * DRAFT_STEP_LENGTH;
        return [path, startIndex > 0 ? `…${text.slice(startIndex).toWellFormed()}` : text];
      }),
    );
  }

  /** Runs a `write` that must not be lost. If it fails with a storage error, `recover` retries it later. */
  writeOrDefer(write: () => void) {
    try {
      this.#guardWrite(write);
    } catch (error) {
      if (!isStorageError(error)) throw error;
      this.#deferredWrites.push(write);
    }
  }

  /** Clears `storageError`, and runs the deferred writes. Throws while the journal still can't be written. */
  recover() {
    this.storageError = undefined;
    for (; this.#deferredWrites[0]; this.#deferredWrites.shift()) this.#guardWrite(this.#deferredWrites[0]);
  }

  /** Tracks working time while `action` runs. Time spent queued or waiting, including for the user, is excluded. */
  async withTimeTracking<Result>(action: () => Promise<Result>): Promise<Result> {
    const updateWorkTime = (isActive = isAccruingWorkTime(this.state)) => {
      if (this.#workStopwatch && (!isActive || this.#workStopwatch.ms >= WORK_TIME_SAVE_INTERVAL_MS)) {
        this.#workStopwatch.stop();
        const { ms } = this.#workStopwatch;
        this.#workStopwatch = undefined;
        this.writeOrDefer(() => this.record({ type: 'run.worked', path: '', ms }));
      }
      if (isActive) this.#workStopwatch ??= this.#clock.stopwatch();
    };
    using _finalSave = defer(() => updateWorkTime(false));
    using _subscription = this.#storage.changes.subscribe([`run ${this.id}`], () => updateWorkTime());
    using _timer = setInterval(() => updateWorkTime(), WORK_TIME_SAVE_INTERVAL_MS);
    updateWorkTime();
    return await action();
  }

  #guardWrite<Value>(write: () => Value): Value {
    // Each attempt to write to a locked journal would block this whole process again.
    if (this.storageError) throw this.storageError;
    try {
      return write();
    } catch (error) {
      if (isStorageError(error)) {
        this.storageError = error;
        this.notify();
      }
      throw error;
    }
  }
}
