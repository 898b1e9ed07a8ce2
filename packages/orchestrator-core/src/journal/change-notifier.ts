import { getMonotonicTime } from '../common/clock.ts';
import { defer } from '../common/disposable.ts';
import type { Store } from './store.ts';

/** `run` signals new events of a run, `transcript` new transcript rows, and `statuses` a status change of any run. */
export type Topic = `${'run' | 'transcript'} ${string}` | 'statuses' | 'queue' | 'slots' | 'settings' | 'devices';

interface Subscription {
  listener(): void;
  /** True for a UI subscriber, and false for a run that may have to handle a control signal. */
  isViewer: boolean;
  queue: NotificationQueue;
}

/** The subscriptions with a pending notification, and the function that schedules their listeners. */
interface NotificationQueue {
  pending: Set<Subscription>;
  defer(callback: () => void): void;
}

const POLL_INTERVAL_MS = 50;
/** Twenty polls per second cost an idle app 1.5% of a core, so viewers poll less often while nothing changes. */
const IDLE_POLLING = { afterMs: 10_000, intervalMs: 1000 };
const MAX_LOG_ROWS = 1000;

/** Notifies subscribers of changes made by any process. Other processes poll a bounded log of topics. */
export class ChangeNotifier {
  readonly #store: Store;
  readonly #subscriptions = new Set<Subscription>();
  readonly #subscriptionsByTopic = new Map<string, Set<Subscription>>();
  readonly #microtaskQueue: NotificationQueue = { pending: new Set(), defer: (callback) => queueMicrotask(callback) };
  /**
   * Used by `waitUntil`, which a run can call hundreds of times concurrently. Each predicate is evaluated once per
   * event loop iteration.
   */
  readonly #immediateQueue: NotificationQueue = { pending: new Set(), defer: (callback) => setImmediate(callback) };
  readonly #intervalTimers = new Map<number, NodeJS.Timeout>();
  #pollTimer?: NodeJS.Timeout;
  #lastChange = { version: 0, rowId: 0, timestamp: 0 };
  #isIdle = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Call inside a transaction. Its commit notifies the subscribers of `topic` in every process. */
  publish(topic: Topic) {
    const rowId = Number(this.#store.prepare('INSERT INTO changes VALUES (NULL, ?)').run(topic).lastInsertRowid);
    if (rowId % MAX_LOG_ROWS === 0) this.#store.prepare('DELETE FROM changes WHERE id < ?').run(rowId - MAX_LOG_ROWS);
    this.#store.afterCommit(() => this.notifyLocal(topic));
  }

  /** Notifies this process's subscribers of `topic` asynchronously. */
  notifyLocal(topic: Topic) {
    this.#notify(this.#subscriptionsByTopic.get(topic));
    if (topic.startsWith('run ')) this.#notify(this.#subscriptionsByTopic.get('any run'));
  }

  subscribe(
    topics: (Topic | 'any run' | `every ${number}`)[],
    listener: () => void,
    { isViewer = false, canWait = false } = {},
  ): Disposable {
    const subscription = { listener, isViewer, queue: canWait ? this.#immediateQueue : this.#microtaskQueue };
    for (const topic of topics) this.#subscriptionsByTopic.getOrInsert(topic, new Set()).add(subscription);
    if (this.#subscriptions.size === 0)
      this.#lastChange.rowId = this.#store.selectNumber('SELECT max(id) FROM changes');
    if (this.#subscriptions.add(subscription).size === 1 || this.#isIdle) this.#pollOtherProcesses();
    return defer(() => {
      for (const topic of topics) {
        const subscribers = this.#subscriptionsByTopic.get(topic);
        if (subscribers?.delete(subscription) && subscribers.size === 0) this.#subscriptionsByTopic.delete(topic);
      }
      if (this.#subscriptions.delete(subscription) && this.#subscriptions.size === 0) clearTimeout(this.#pollTimer);
    });
  }

  /**
   * Resolves when `predicate` is truthy. It is evaluated after each change to `topics`, and every `recheckIntervalMs`
   * for time-dependent conditions.
   */
  async waitUntil(topics: Topic[], predicate: () => unknown, recheckIntervalMs = 1000): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const evaluate = () => {
      try {
        if (predicate()) resolve();
      } catch (error) {
        reject(error);
      }
    };
    using _subscription = this.subscribe([...topics, `every ${recheckIntervalMs}`], evaluate, { canWait: true });
    this.#ensureIntervalTimer(recheckIntervalMs);
    evaluate();
    await promise;
  }

  /** Starts one timer per `intervalMs`, so its subscribers are notified together and share one journal read. */
  #ensureIntervalTimer(intervalMs: number) {
    if (this.#intervalTimers.has(intervalMs)) return;
    const onTick = () => {
      const subscriptions = this.#subscriptionsByTopic.get(`every ${intervalMs}`);
      if (subscriptions) return this.#notify(subscriptions);
      clearInterval(this.#intervalTimers.get(intervalMs));
      this.#intervalTimers.delete(intervalMs);
    };
    this.#intervalTimers.set(intervalMs, setInterval(onTick, intervalMs).unref());
  }

  close() {
    for (const timer of this.#intervalTimers.values()) clearInterval(timer);
    clearTimeout(this.#pollTimer);
    this.#subscriptions.clear();
  }

  #notify(subscriptions: Iterable<Subscription> = []) {
    for (const subscription of subscriptions) {
      const { queue } = subscription;
      if (queue.pending.size === 0) queue.defer(() => this.#callListeners(queue));
      queue.pending.add(subscription);
    }
  }

  #callListeners(queue: NotificationQueue) {
    const pendingSubscriptions = [...queue.pending];
    queue.pending.clear();
    for (const subscription of pendingSubscriptions) if (this.#subscriptions.has(subscription)) subscription.listener();
  }

  #pollOtherProcesses() {
    const dataVersion = this.#store.selectNumber('PRAGMA data_version');
    if (dataVersion !== this.#lastChange.version) {
      const { rowId: lastRowId } = this.#lastChange;
      const rows = this.#store
        .prepare<{ id: number; topic: Topic }>('SELECT * FROM changes WHERE id > ?')
        .all(lastRowId);
      const hasMissedRows = (rows[0]?.id ?? 0) > lastRowId + 1;
      if (hasMissedRows) this.#notify(this.#subscriptions);
      for (const { topic } of rows) this.notifyLocal(topic);
      this.#lastChange = { version: dataVersion, rowId: rows.at(-1)?.id ?? lastRowId, timestamp: getMonotonicTime() };
    }
    this.#isIdle =
      getMonotonicTime() - this.#lastChange.timestamp > IDLE_POLLING.afterMs &&
      this.#subscriptions.values().every(({ isViewer }) => isViewer);
    clearTimeout(this.#pollTimer);
    const intervalMs = this.#isIdle ? IDLE_POLLING.intervalMs : POLL_INTERVAL_MS;
    this.#pollTimer = setTimeout(() => this.#pollOtherProcesses(), intervalMs);
  }
}
