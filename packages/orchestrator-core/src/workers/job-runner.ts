import { join } from 'node:path';
import { findPhase, getErrorMessage } from '@reins/shared-types';
import { getMonotonicTime } from '../common/clock.ts';
import { omitReinsSecrets } from '../processes/environment.ts';
import type { Services } from '../runs/services.ts';
import { removeDirectory } from '../workspace/file-system.ts';
import { CloneStore } from './clone-store.ts';
import type { JobReporter } from './job-reporter.ts';
import { JobWorkspace, WORKER_LEDGER_RUN_ID } from './job-workspace.ts';
import type { OwnerClient } from './owner-client.ts';
import { createTimeoutOptions } from './owner-client.ts';
import type { JobAssignment } from './protocol.ts';
import { openReplica, runReplica } from './replica.ts';
import type { JobOutcome } from './worker-lease.ts';
import { WorkerLease } from './worker-lease.ts';

const LEASE_REQUEST_TIMEOUT_MS = 30_000;
/** Without a backoff, a worker that fails immediately would claim every waiting item. */
const FAILURE_BACKOFF_MS = 15_000;
/** The maximum number of worktrees retained for reuse by paused, blocked and interrupted items. */
const MAX_RETAINED_WORKTREES = 32;

/** The retained worktree of a job that stopped before finishing. */
interface RetainedJob {
  jobWorkspace: JobWorkspace;
  reporter: JobReporter;
}

/** Executes the jobs assigned to one worker. */
export class JobRunner {
  readonly #services: Services;
  readonly #owner: OwnerClient;
  readonly #log: (text: string) => void;
  readonly #clones: CloneStore;
  /** The latest execution by item key. An item's next lease waits until the previous execution has settled. */
  readonly #executions = new Map<string, Promise<unknown>>();
  readonly #retainedJobs = new Map<string, RetainedJob>();
  /** Reporters of ended jobs that have costs not yet reported to the owner. */
  readonly #reportersWithLateCosts = new Set<JobReporter>();
  #backoffUntil = 0;

  constructor(services: Services, owner: OwnerClient, log: (text: string) => void) {
    this.#services = { ...services, env: omitReinsSecrets(services.env) };
    this.#owner = owner;
    this.#log = log;
    this.#clones = new CloneStore(join(services.workDirectory, 'jobs'));
  }

  get isBackingOff(): boolean {
    return getMonotonicTime() < this.#backoffUntil;
  }

  /** Leases and executes `jobId`. Resolves to whether the job is finished. */
  async run(jobId: string): Promise<boolean> {
    const requestedAt = getMonotonicTime();
    const assignment = await this.#owner.lease(
      { job: jobId, worker: this.#services.hostId },
      createTimeoutOptions(LEASE_REQUEST_TIMEOUT_MS),
    );
    if (typeof assignment === 'string') return assignment === 'over';
    const lease = new WorkerLease(this.#owner, assignment, requestedAt, this.#services.shutdownSignal);
    const itemKey = getItemKey(assignment);
    const execution = Promise.resolve(this.#executions.get(itemKey)).then(() =>
      this.#executeJob(itemKey, assignment, lease),
    );
    const settledExecution = execution.catch(() => {});
    this.#executions.set(itemKey, settledExecution);
    return execution.finally(() => {
      lease.release();
      if (this.#executions.get(itemKey) === settledExecution) this.#executions.delete(itemKey);
    });
  }

  async reportLateCosts() {
    for (const reporter of this.#reportersWithLateCosts) {
      await reporter.reportLateCosts();
      this.#reportersWithLateCosts.delete(reporter);
    }
  }

  /** Removes all clones and worktrees. The owner already has their work, except for reports that it rejected. */
  async clear() {
    for (const itemKey of [...this.#retainedJobs.keys()]) await this.#removeRetainedJob(itemKey);
    await removeDirectory(this.#clones.directory);
    this.#services.ledger.releaseWorktreeSlots(WORKER_LEDGER_RUN_ID);
  }

  async #executeJob(itemKey: string, assignment: JobAssignment, lease: WorkerLease): Promise<boolean> {
    const title = `${assignment.path} of run ${assignment.state.id}`;
    this.#log(`Took ${title}.`);
    const reusedWorkspace = await this.#reuseWorkspace(itemKey, assignment);
    const jobWorkspace = reusedWorkspace ?? new JobWorkspace(this.#services, this.#clones, assignment);

    let outcome: JobOutcome;
    let reporter: JobReporter | undefined;
    try {
      await jobWorkspace.fetch(assignment, lease);
      const replica = await openReplica(jobWorkspace, assignment, lease, reusedWorkspace !== undefined);
      reporter = replica.reporter;
      outcome = await runReplica(replica, assignment, jobWorkspace);
    } catch (error) {
      outcome = lease.transferOptions.signal.aborted
        ? {}
        : { failure: `The item could not be started: ${getErrorMessage(error)}` };
    }
    const isAccepted = await (reporter?.end(outcome) ?? lease.reportOutcome(outcome));
    this.#log(isAccepted ? formatJobOutcome(outcome, title) : `Lost ${title}. Its lease has ended.`);
    if (outcome.failure) this.#backoffUntil = getMonotonicTime() + FAILURE_BACKOFF_MS;
    if (reporter && !isAccepted) this.#reportersWithLateCosts.add(reporter);
    if (reporter && !(isAccepted && outcome.isDone)) this.#retainedJobs.set(itemKey, { jobWorkspace, reporter });
    else await jobWorkspace.remove();
    const [oldestKey] = this.#retainedJobs.keys();
    if (oldestKey && this.#retainedJobs.size > MAX_RETAINED_WORKTREES) await this.#removeRetainedJob(oldestKey);
    return isAccepted && !outcome.failure;
  }

  /**
   * Returns the item's retained worktree, and with it the agent's session, if the owner's journal has recorded
   * everything that happened there.
   */
  async #reuseWorkspace(itemKey: string, assignment: JobAssignment): Promise<JobWorkspace | undefined> {
    const retainedJob = this.#retainedJobs.get(itemKey);
    if (!retainedJob) return undefined;
    this.#retainedJobs.delete(itemKey);
    await retainedJob.reporter.reportLateCosts().catch(() => {});
    if (retainedJob.reporter.isInSyncWith(assignment)) return retainedJob.jobWorkspace;
    await retainedJob.jobWorkspace.remove();
    return undefined;
  }

  async #removeRetainedJob(itemKey: string) {
    const retainedJob = this.#retainedJobs.get(itemKey);
    this.#retainedJobs.delete(itemKey);
    await retainedJob?.jobWorkspace.remove();
  }
}

function formatJobOutcome({ isDone, block, failure }: JobOutcome, title: string): string {
  if (failure) return `Gave ${title} back. ${failure}`;
  if (block) return `${title} is blocked. ${block.message}`;
  return `${isDone ? 'Finished' : 'Paused'} ${title}.`;
}

/** Returns a key for the item. Unlike the item's path, it changes after a rewind. */
const getItemKey = ({ state, path }: JobAssignment) => findPhase(state.root, path)?.worktree?.branch ?? path;
