import type { RunEvent } from '@reins/shared-types';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import { computeJsonDigest } from '../common/digest.ts';
import type { WorkerGrant } from '../journal/tables/jobs.ts';
import { LEASE_TIMEOUT_MS } from '../journal/tables/jobs.ts';
import type { OwnerClient } from './owner-client.ts';
import { isOwnerRejection } from './owner-client.ts';
import type { JobAssignment, JobReport } from './protocol.ts';

/** Shorter than the owner's `LEASE_TIMEOUT_MS` by the time that an agent needs to stop. */
const LOCAL_LEASE_TTL_MS = LEASE_TIMEOUT_MS - 3000;
const RETRY_DELAY_MS = 250;

export type JobOutcome = NonNullable<JobReport['ending']>;

/** The worker's side of a lease. It renews automatically, and ends when the owner rejects it or is unreachable. */
export class WorkerLease {
  readonly id: string;
  readonly owner: OwnerClient;
  grant?: WorkerGrant;
  /** User commands that have not been applied yet. */
  readonly pendingCommands: RunEvent[] = [];
  onChange = () => {};
  readonly #releaseController = new AbortController();
  readonly #stopController = new AbortController();
  readonly #shutdownSignal: AbortSignal;
  #expiryTimer?: NodeJS.Timeout;

  /** `requestedAt` is when the worker requested the lease. The owner's timer starts later than that. */
  constructor(owner: OwnerClient, { lease, state }: JobAssignment, requestedAt: number, shutdownSignal: AbortSignal) {
    this.id = lease;
    this.owner = owner;
    this.#shutdownSignal = shutdownSignal;
    this.#extend(requestedAt);
    void this.#pollOwner(state.seq);
  }

  get signal(): AbortSignal {
    return this.#releaseController.signal;
  }

  /** Call options that abort a transfer as soon as the job must stop. */
  get transferOptions() {
    return { signal: AbortSignal.any([this.signal, this.#shutdownSignal, this.#stopController.signal]) };
  }

  get stopMode(): WorkerGrant['stop'] {
    return this.signal.aborted || this.#shutdownSignal.aborted ? 'now' : this.grant?.stop;
  }

  release() {
    if (this.signal.aborted) return;
    clearTimeout(this.#expiryTimer);
    this.#releaseController.abort();
    this.onChange();
  }

  /** Reports `outcome` for a job that has written nothing. Resolves to whether the owner accepted it. */
  reportOutcome(outcome: JobOutcome): Promise<boolean> {
    const report = { lease: this.id, events: [], rows: [], ending: outcome };
    return this.owner.report(report, { signal: this.signal }).catch(() => false);
  }

  #extend(startTime: number) {
    clearTimeout(this.#expiryTimer);
    if (!this.signal.aborted)
      this.#expiryTimer = setTimeout(() => this.release(), startTime + LOCAL_LEASE_TTL_MS - getMonotonicTime());
  }

  async #pollOwner(initialSeq: number) {
    for (let [seq, hasFailed] = [initialSeq, false]; !this.signal.aborted;) {
      const requestedAt = getMonotonicTime();
      try {
        const update = await this.owner.follow(
          { lease: this.id, seq, grant: hasFailed ? '' : computeJsonDigest(this.grant ?? null) },
          { signal: this.signal },
        );
        this.#extend(requestedAt);
        ({ seq, grant: this.grant } = update);
        this.pendingCommands.push(...update.requests);
        if (update.grant?.stop) this.#stopController.abort();
        hasFailed = false;
      } catch (error) {
        // The next call then sends an empty grant digest, so the owner responds immediately.
        hasFailed = true;
        if (isOwnerRejection(error)) this.release();
        else await sleep(RETRY_DELAY_MS);
      }
      this.onChange();
    }
  }
}
