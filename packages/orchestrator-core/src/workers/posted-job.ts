import type { JobQueue, WorkerPlacement } from '@reins/shared-types';
import { getErrorMessage } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import type { Lease, WorkerGrant } from '../journal/tables/jobs.ts';
import { MIN_SHARE_USD } from '../limits/budget-shares.ts';
import type { Job } from '../phases/parallel/job.ts';
import type { RunJobs } from './run-jobs.ts';

const MAX_LOST_LEASES = 5;
const SUBMIT_INTERVAL_MS = 10_000;
const WAIT_REASON_INTERVAL_MS = 1000;
/** The time that a worker has to upload its work after an immediate stop. */
const STOP_TIMEOUT_MS = 30_000;

type JobOutcome = NonNullable<Lease['ending']>;

/**
 * One submission of an item's job, until a worker ends it or the item is interrupted. If a worker is lost, Temporal
 * assigns another.
 */
export class PostedJob {
  readonly #item: Context;
  readonly #runJobs: RunJobs;
  readonly #queue: JobQueue;
  readonly #labels: string[];
  readonly #id: string;
  readonly #draftPaths = new Set<string>();
  readonly #postedAt: number;
  /** The IDs of the leases that ended before the job finished. */
  readonly #lostLeaseIds = new Set<string>();
  #submittedAt = 0;
  #waitReasonUpdatedAt = 0;
  #stoppedAt?: number;
  /** The error from the last submission to Temporal. */
  #submitError = '';

  constructor(item: Context, runJobs: RunJobs, queue: JobQueue, job: Job, { labels, copy }: WorkerPlacement) {
    this.#runJobs = runJobs;
    this.#item = item;
    this.#queue = queue;
    this.#labels = labels;
    this.#postedAt = item.clock.now();
    this.#id = this.#runJobs.post(item.path, JSON.stringify({ job, copy, attended: item.isAttended }));
  }

  async waitForOutcome(): Promise<JobOutcome> {
    const { log, limits, path } = this.#item;
    let outcome: JobOutcome | undefined;
    try {
      await log.waitUntil(() => (outcome ??= this.#poll()));
      return outcome ?? {};
    } finally {
      limits.shares.release(path);
      this.#publishDrafts({});
      if (!outcome?.isDone) void this.#queue.cancel(this.#id).catch(() => {});
      log.writeOrDefer(() => {
        const wasAborted = this.#runJobs.findLeaseByJob(this.#id)?.isLive;
        this.#runJobs.withdraw(this.#id);
        if (wasAborted) this.#runJobs.unplace(path);
      });
      log.notify();
    }
  }

  #poll(): JobOutcome | undefined {
    const item = this.#item;
    if (item.log.storageError) return {};
    const lease = this.#runJobs.findLeaseByJob(this.#id);
    if (lease?.ending && !lease.ending.failure) return lease.ending;
    if (lease?.isLive) return this.#updateGrant(lease);
    if (lease && !this.#lostLeaseIds.has(lease.id)) this.#handleLostLease(lease);
    return item.getInterruption() ? {} : this.#updatePendingJob();
  }

  #updateGrant(lease: Lease): JobOutcome | undefined {
    const grant = calculateGrant(this.#item);
    if (hasGrantChanged(grant, lease.grant)) this.#runJobs.grant(lease.id, grant);
    this.#publishDrafts(lease.drafts ?? {});
    const now = this.#item.clock.now();
    this.#stoppedAt = grant.stop === 'now' ? (this.#stoppedAt ?? now) : undefined;
    return now - (this.#stoppedAt ?? now) > STOP_TIMEOUT_MS ? {} : undefined;
  }

  #handleLostLease({ id, ending: outcome }: Lease) {
    const item = this.#item;
    const reason = outcome?.failure ?? `Worker ${item.phase.remote?.worker} has stopped responding.`;
    item.limits.shares.release(item.path);
    this.#publishDrafts({});
    // Skipped if another worker has just acquired the lease.
    item.log.transaction(() => this.#runJobs.findLeaseByJob(this.#id)?.id === id && this.#runJobs.unplace(item.path));
    if (this.#lostLeaseIds.add(id).size >= MAX_LOST_LEASES)
      throw item.createBlockError(
        'error',
        `${reason} This item has lost its worker ${MAX_LOST_LEASES} times. Check the workers, then resume.`,
      );
    item.writeNote(`${reason} ${item.path} resumes from its last checkpoint.`, 'warning');
  }

  #updatePendingJob(): undefined {
    const [item, now] = [this.#item, this.#item.clock.now()];
    // Submission to Temporal is idempotent, so repeating it restores a job that Temporal has lost.
    if (now - this.#submittedAt > SUBMIT_INTERVAL_MS) {
      this.#submittedAt = now;
      void this.#submit();
    }
    if (item.phase.wait && now - this.#waitReasonUpdatedAt < WAIT_REASON_INTERVAL_MS) return;
    this.#waitReasonUpdatedAt = now;
    const message = this.#submitError || this.#runJobs.whyWaiting(this.#labels, this.#postedAt);
    if (item.phase.wait?.message !== message) item.record({ type: 'wait.started', wait: { reason: 'slot', message } });
  }

  async #submit() {
    try {
      await this.#queue.enqueue({ id: this.#id, ...this.#runJobs.queuesFor(this.#item.path, this.#labels) });
      this.#submitError = '';
    } catch (error) {
      this.#submitError = getErrorMessage(error);
    }
  }

  #publishDrafts(drafts: Record<string, string>) {
    const { log } = this.#item;
    for (const path of this.#draftPaths)
      if (drafts[path] === undefined && this.#draftPaths.delete(path)) log.setDraft(path, undefined);
    for (const [path, text] of Object.entries(drafts)) {
      this.#draftPaths.add(path);
      log.setDraft(path, () => text);
    }
  }
}

/**
 * The limits are expressed as the item's total cost, so that they stay valid however many replies are still unreported.
 */
function calculateGrant(item: Context): WorkerGrant {
  const { usd, ...block } = item.limits.getAllowance(item);
  const { costUsd } = item.phase.usage;
  return {
    shareUntil: costUsd + Math.max(0, item.limits.shares.getRemainingUsd(item)),
    budgetUntil: costUsd + usd,
    block: usd > 0 ? undefined : block,
    stop: item.getInterruption(),
  };
}

/** Ignores `budgetUntil`, which changes with every other item's reply and is only a fallback limit for the share. */
const hasGrantChanged = (grant: WorkerGrant, previousGrant?: WorkerGrant) =>
  !previousGrant ||
  Math.abs(grant.shareUntil - previousGrant.shareUntil) >= MIN_SHARE_USD ||
  grant.stop !== previousGrant.stop ||
  grant.block?.reason !== previousGrant.block?.reason;
