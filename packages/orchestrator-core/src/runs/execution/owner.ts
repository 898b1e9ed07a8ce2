import { isAccruingWorkTime, isActiveStatus, isFinalStatus, type RunState } from '@reins/shared-types';
import { defer } from '../../common/disposable.ts';
import { ReinsError } from '../../common/errors.ts';
import { toHaltError } from '../../context/halt.ts';
import { RunLog, WORK_TIME_SAVE_INTERVAL_MS } from '../../context/run-log.ts';
import { CheckoutBackup } from '../../guards/checkout-backup.ts';
import { isSelfOrAlive, removeHostFiles } from '../../processes/host.ts';
import { terminateProcesses } from '../../processes/terminate.ts';
import { createEnvMask } from '../../secrets/redactor.ts';
import type { Services } from '../services.ts';
import { getRunWorkspace } from '../workspace.ts';
import { getFinalStatus } from './end-reopened-run.ts';
import { endRun, executeRun } from './execute.ts';
import { rewindRun } from './rewind.ts';
import { retryAfterStorageError } from './storage-error.ts';

const RECOVERY_INTERVAL_MS = 1000;

/**
 * Marks the run of a crashed owner as interrupted. Working time is saved only periodically, so the remainder is
 * estimated from the last write.
 */
function markInterrupted({ journal, transcript }: Pick<Services, 'journal' | 'transcript'>, run: RunState) {
  const lastWriteAt = Math.max(run.updatedAt, transcript.getLastRowTime(run.id));
  const unsavedMs = isAccruingWorkTime(run) ? Math.min(lastWriteAt - run.workingSince, WORK_TIME_SAVE_INTERVAL_MS) : 0;
  if (unsavedMs > 0) journal.append(run.id, { type: 'run.worked', path: '', ms: unsavedMs });
  journal.append(run.id, { type: 'run.interrupted', path: '' });
}

/** Pauses a run that became live while its host was closing. */
function pauseForQuit(log: RunLog) {
  if (!log.state.root.pauseRequest) log.record({ type: 'pause.requested', path: '', now: true, quit: true });
  log.record({ type: 'run.paused', path: '' });
}

/** Keeps the computer awake until the next event of a deferred run, or performs a requested pause. */
async function idleInQueue(
  { preventSleep, shutdownSignal }: Pick<Services, 'preventSleep' | 'shutdownSignal'>,
  log: RunLog,
) {
  const { seq, root } = log.state;
  if (root.pauseRequest) return void log.record({ type: 'run.paused', path: '' });
  using _wakeLock = preventSleep();
  await log.waitUntil(() => shutdownSignal.aborted || log.state.seq !== seq, { pollIntervalMs: 60_000 });
}

export const needsOwner = (run: RunState) => isActiveStatus(run.status) || Boolean(run.endRequest ?? run.rewindRequest);

export const createRunBusyError = (runId: string) =>
  new ReinsError(`Another command is using run ${runId}. Try again in a moment.`, 'conflict');

/** Manages the runs that this process owns. A run has at most one owner, and only the owner acts on it. */
export class Owner {
  readonly #services: Services;
  readonly #finishMerge: (runId: string) => Promise<void>;
  readonly #ownedRuns = new Map<string, { log: RunLog; completion: Promise<void> }>();
  readonly #recovery: { subscriberCount: number; timer?: NodeJS.Timeout } = { subscriberCount: 0 };
  readonly #exclusiveOperations = new Set<Promise<unknown>>();

  /** `finishMerge` completes or undoes a merge that a crash interrupted. It precedes all work on an ended run. */
  constructor(services: Services, finishMerge: (runId: string) => Promise<void>) {
    this.#finishMerge = finishMerge;
    this.#services = services;
  }

  getOwnedLog(runId: string): RunLog | undefined {
    return this.#ownedRuns.get(runId)?.log;
  }

  /** Calls `mutate`, and in the same transaction claims the run if it then needs an owner and has none. */
  applyChange(runId: string, mutate: () => void) {
    const { transaction, journal, shutdownSignal } = this.#services;
    if (shutdownSignal.aborted) throw new ReinsError('Reins is quitting. Try again after it has started.', 'conflict');
    const isClaimed = transaction(() => {
      const previousRun = journal.has(runId) && journal.getState(runId);
      mutate();
      if (!needsOwner(journal.getState(runId))) return false;
      if (this.#claim(runId)) return true;
      // The owner of an ended run is merging or deleting it.
      if (previousRun && isFinalStatus(previousRun.status) && !needsOwner(previousRun)) throw createRunBusyError(runId);
      return false;
    });
    if (isClaimed) this.#startOwning(runId);
  }

  /** Runs `operation` with exclusive ownership of an ended run. */
  async withExclusiveOwnership<Result>(runId: string, operation: () => Promise<Result>): Promise<Result> {
    if (!this.#services.transaction(() => this.#claim(runId))) throw createRunBusyError(runId);
    const pendingOperation = this.#finishMerge(runId).then(operation);
    this.#exclusiveOperations.add(pendingOperation);
    try {
      return await pendingOperation;
    } finally {
      this.#exclusiveOperations.delete(pendingOperation);
      if (this.#services.journal.has(runId)) this.#startOwning(runId);
    }
  }

  /** Terminates the processes that crashed owners left running, and marks their live runs as interrupted. */
  async recover() {
    const { transaction, journal, transcript, owners, ledger, dataDirectory } = this.#services;
    for (const owner of owners.listHosts().filter((host) => !isSelfOrAlive(this.#services, host))) {
      await terminateProcesses(owner);
      const orphanedRunIds = transaction(() => {
        const ids = owners.listRunsByHost(owner);
        for (const id of ids) {
          owners.release(id);
          if (needsOwner(journal.getState(id))) markInterrupted(this.#services, journal.getState(id));
          // Also for an ended run, whose pre-merge checks may have been running.
          transcript.abortUnfinished(id);
        }
        ledger.releaseHostTickets(owner);
        return ids.filter((id) => isFinalStatus(journal.getState(id).status) || journal.getState(id).rewindRequest);
      });
      removeHostFiles(dataDirectory, owner);
      for (const id of orphanedRunIds) await this.finishInterrupted(id);
    }
  }

  /**
   * Finishes operations that a crash interrupted and a resume would not repeat: a merge, a rewind, or the report on a
   * command that wrote to the checkout. On failure, the next command for the run retries.
   */
  async finishInterrupted(runId: string) {
    const services = this.#services;
    await this.withExclusiveOwnership(runId, async () => {
      const log = new RunLog(runId, services, services.clock, createEnvMask(services.env));
      const { rewindRequest } = log.state;
      await CheckoutBackup.recoverAll(log, getRunWorkspace(services, log.state).paths);
      if (!rewindRequest) return;
      await rewindRun(services, log, rewindRequest);
      // The command that detected the crash may be read-only, so it must not start an agent or a check.
      if (rewindRequest.undo) await endRun(services, log, getFinalStatus(log.state.root));
      else markInterrupted(services, log.state);
    }).catch(() => {});
  }

  /** Recovers once a second, on one timer for all who ask, until the result is disposed. */
  startPeriodicRecovery(): Disposable {
    const recovery = this.#recovery;
    if (recovery.subscriberCount++ === 0)
      recovery.timer = setInterval(() => this.recover().catch(() => {}), RECOVERY_INTERVAL_MS);
    return defer(() => --recovery.subscriberCount === 0 && clearInterval(recovery.timer));
  }

  /**
   * Pauses every owned run and releases it once its agents have stopped. Waits for a merge to complete or roll back.
   */
  async close() {
    for (const { log } of this.#ownedRuns.values()) {
      const { status, root, isPausedByQuit } = log.state;
      // A pause that the user requested is not marked as caused by quitting.
      const isQuit = !root.pauseRequest || isPausedByQuit;
      if (isActiveStatus(status))
        log.writeOrDefer(() => log.record({ type: 'pause.requested', path: '', now: true, quit: isQuit }));
      log.notify();
    }
    await Promise.allSettled(this.#exclusiveOperations);
    await Promise.all([...this.#ownedRuns.values()].map(({ completion }) => completion));
  }

  #claim(runId: string): boolean {
    return this.#services.owners.claim(runId, this.#services.hostId);
  }

  #startOwning(runId: string) {
    const services = this.#services;
    const log = new RunLog(runId, services, services.clock, createEnvMask(services.env));
    const ownedRun = { log, completion: Promise.resolve() };
    this.#ownedRuns.set(runId, ownedRun);
    ownedRun.completion = this.#runOwnerLoop(log).finally(() => {
      if (this.#ownedRuns.get(runId) === ownedRun) this.#ownedRuns.delete(runId);
    });
  }

  async #runOwnerLoop(log: RunLog) {
    for (;;) {
      try {
        if (await this.#executeNextStep(log).catch((error: unknown) => log.recordHalt('', toHaltError(error, ''))))
          return;
      } catch (error) {
        if (!(await retryAfterStorageError(this.#services, log, error))) return;
      }
    }
  }

  /** Performs the next action for the run's state. Resolves to whether this process has released the run. */
  async #executeNextStep(log: RunLog): Promise<boolean> {
    const services = this.#services;
    const { shutdownSignal } = services;
    const { endRequest, rewindRequest, status, deferral } = log.state;
    if (log.storageError) throw log.storageError;
    if (endRequest) await endRun(services, log, endRequest);
    else if (rewindRequest) await rewindRun(services, log, rewindRequest);
    else if (isActiveStatus(status) && shutdownSignal.aborted) pauseForQuit(log);
    else if (isActiveStatus(status) && deferral === 'queued') await idleInQueue(services, log);
    else if (isActiveStatus(status)) await executeRun(services, log);
    else if (isFinalStatus(status) || shutdownSignal.aborted) return this.#tryRelease(log);
    else await log.waitUntil(() => shutdownSignal.aborted || needsOwner(log.state), { pollIntervalMs: 60_000 });
    return false;
  }

  /**
   * Releases the run unless it needs an owner. Uses one transaction, so that a concurrent command is either seen here
   * or finds the run unowned.
   */
  #tryRelease(log: RunLog): boolean {
    return log.transaction(() => {
      if (needsOwner(log.state)) return false;
      this.#services.owners.release(log.id);
      return true;
    });
  }
}
