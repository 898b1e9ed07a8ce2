import type { RunSummary } from '@reins/shared-types';
import { getErrorMessage, shouldAutoResume } from '@reins/shared-types';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { isDeferredRun } from '../journal/tables/queue-entries.ts';
import { findRunUsingCheckout } from '../runs/checkout.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { Services } from '../runs/services.ts';
import { reportFinishedBatches } from './batches.ts';
import { advanceDeferredRun } from './deferred-runs.ts';
import { planQueue } from './scheduler.ts';
import { claimNextEntry, startQueueEntry } from './start.ts';
import { triggerSchedule } from './trigger.ts';

const TICK_INTERVAL_MS = 1000;
/** Fallback for changes that emit no event, such as the end of `queueHours` or a time zone change. */
const MAX_IDLE_INTERVAL_MS = 60_000;
const RETRY_DELAY_MS = 10_000;

/** Calls `callback` on `wake`, and again at the timestamp that it resolves to. Calls never overlap. */
class RepeatingTask {
  pendingExecution?: Promise<void>;
  dueAt = 0;
  readonly #services: Pick<Services, 'clock' | 'shutdownSignal'>;
  readonly #callback: () => Promise<number>;

  constructor(services: Pick<Services, 'clock' | 'shutdownSignal'>, callback: () => Promise<number>) {
    this.#services = services;
    this.#callback = callback;
  }

  wake() {
    this.dueAt = 0;
    this.tick();
  }

  tick() {
    const { clock, shutdownSignal } = this.#services;
    if (this.pendingExecution || shutdownSignal.aborted || clock.now() < this.dueAt) return;
    this.dueAt = clock.now() + MAX_IDLE_INTERVAL_MS;
    this.pendingExecution = this.#callback()
      .catch((error: unknown) => {
        if (!shutdownSignal.aborted) console.error(`The queue will try again: ${getErrorMessage(error)}`);
        return clock.now() + RETRY_DELAY_MS;
      })
      .then((nextDueAt) => {
        this.dueAt = Math.min(this.dueAt, nextDueAt);
        this.pendingExecution = undefined;
        setImmediate(() => this.tick());
      });
  }
}

const getEarliestTime = (times: (number | undefined)[]) =>
  times.reduce<number>((earliestTime, time) => Math.min(earliestTime, time ?? earliestTime), Number.POSITIVE_INFINITY);

/**
 * Starts queue entries, triggers schedules and polls followed pull requests. Any number of hosts may run one
 * concurrently.
 */
export class Dispatcher {
  readonly #services: HostServices;
  readonly #pollPullRequest: (runId: string) => Promise<void>;
  readonly #runIds = new Set<string>();
  #includesAll = false;
  readonly #tasks: RepeatingTask[];
  readonly #resources = new DisposableStack();

  /** It does nothing until `include` is called. */
  constructor(services: HostServices, pollPullRequest: (runId: string) => Promise<void>) {
    this.#pollPullRequest = pollPullRequest;
    this.#services = services;
    const callbacks = [
      () => this.#startDueEntries(),
      () => this.#pollDuePullRequests(),
      () => this.#triggerDueSchedules(),
    ];
    this.#tasks = callbacks.map((callback) => new RepeatingTask(services, callback));
    const wakeTasks = () => this.#wake();
    const tick = () => {
      for (const task of this.#tasks) task.tick();
    };
    this.#resources.use(services.changes.subscribe(['queue', 'statuses', 'settings'], wakeTasks, { isViewer: true }));
    this.#resources.use(services.owner.startPeriodicRecovery());
    // Timers don't advance during system sleep, so each tick reads the clock.
    this.#resources.use(setInterval(tick, TICK_INTERVAL_MS));
  }

  /** Adds the deferred start and the pull request of `runId` to its work. Without `runId`, it adds all work. */
  include(runId?: string) {
    if (runId) this.#runIds.add(runId);
    else if (!this.#includesAll) this.#services.dispatch.registerHost(this.#services.hostId);
    this.#includesAll ||= !runId;
    this.#wake();
    return this;
  }

  /** Resolves when no work is in progress or due. */
  async idle() {
    const services = this.#services;
    const isActiveOwnedRun = ({ id, reason }: RunSummary) =>
      services.owner.getOwnedLog(id) && reason !== 'scheduled' && reason !== 'predecessor';
    const isIdle = () =>
      services.shutdownSignal.aborted ||
      (this.#tasks.every(({ pendingExecution, dueAt }) => !pendingExecution && dueAt > services.clock.now()) &&
        services.queueEntries.listUnreported().length === 0 &&
        planQueue(services).activeEntries.length === 0 &&
        !services.journal.list({ status: ['running', 'queued', 'waiting'] }).some(isActiveOwnedRun) &&
        this.#listDuePolls().length === 0);
    await services.changes.waitUntil([], isIdle, 100);
  }

  /** Stops dispatching and waits for work in progress. Call it after the engine has begun to shut down. */
  async close() {
    this.#resources.dispose();
    await Promise.all(this.#tasks.map(({ pendingExecution }) => pendingExecution));
    tryOrUndefined(() => this.#services.dispatch.unregisterHost(this.#services.hostId));
  }

  #wake() {
    for (const task of this.#tasks) task.wake();
  }

  #includes(runId: string) {
    return this.#includesAll || this.#runIds.has(runId);
  }

  async #startDueEntries(): Promise<number> {
    const services = this.#services;
    const { journal, owner, shutdownSignal, clock } = services;
    await owner.recover();
    for (const { id, goesOn } of journal.list({ status: ['interrupted', 'paused'] })) {
      if (!goesOn || !this.#includes(id)) continue;
      const { spec, deferral } = journal.getState(id);
      if (deferral === 'dequeued' && !spec.worktree && findRunUsingCheckout(services, spec.repository, id)) continue;
      const resumeEvent = { type: 'run.resumed', path: '', by: { kind: 'trigger', name: 'queue' } } as const;
      owner.applyChange(id, () => shouldAutoResume(journal.getState(id)) && journal.append(id, resumeEvent));
    }
    const deferred = services.queueEntries
      .listWaiting()
      .filter((entry) => isDeferredRun(entry) && this.#includes(entry.id));
    const checkedAt = clock.now();
    for (const { id } of deferred) advanceDeferredRun(services, id);
    const nextStartAt = getEarliestTime(
      deferred.flatMap(({ startAt }) => (startAt && startAt > checkedAt ? startAt : [])),
    );
    if (!this.#includesAll) return nextStartAt;
    for (
      let entry = claimNextEntry(services);
      entry;
      entry = shutdownSignal.aborted ? undefined : claimNextEntry(services)
    )
      await startQueueEntry(services, entry);

    const needsRetry = await reportFinishedBatches(services);
    const { activeEntries, waitingEntries } = planQueue(services);
    // Poll while an entry is starting, because a host that crashes with a claim emits no event.
    const retryAt =
      needsRetry || activeEntries.some(({ status }) => status === 'starting')
        ? clock.now() + TICK_INTERVAL_MS
        : undefined;
    return getEarliestTime([retryAt, nextStartAt, ...waitingEntries.map(({ waitReason }) => waitReason?.until)]);
  }

  async #triggerDueSchedules(): Promise<number> {
    if (!this.#includesAll) return Number.POSITIVE_INFINITY;
    const { schedules, clock } = this.#services;
    for (const schedule of schedules.list())
      if (schedule.nextAt !== undefined && schedule.nextAt <= clock.now())
        await triggerSchedule(this.#services, schedule);
    return getEarliestTime(schedules.list().map(({ nextAt }) => nextAt));
  }

  #listFollowedPullRequests() {
    return this.#services.dispatch.listFollowedRuns().filter(({ run }) => this.#includes(run));
  }

  #listDuePolls() {
    return this.#listFollowedPullRequests().filter(({ dueAt }) => dueAt <= this.#services.clock.now());
  }

  /** Polls the due pull requests serially, as GitHub recommends. Resolves to the time of the next poll. */
  async #pollDuePullRequests(): Promise<number> {
    for (const { run } of this.#listDuePolls())
      if (!this.#services.shutdownSignal.aborted) await this.#pollPullRequest(run);
    // A pull request that was skipped because its run had another owner is still due.
    return Math.max(
      getEarliestTime(this.#listFollowedPullRequests().map(({ dueAt }) => dueAt)),
      this.#services.clock.now() + TICK_INTERVAL_MS / 2,
    );
  }
}
