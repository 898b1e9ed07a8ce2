import type { WorkerSnapshot } from '@reins/shared-types';
import { findPhase, formatBytes, getErrorMessage, isWithinPhase } from '@reins/shared-types';
import { getMonotonicTime, sleep } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import type { RunLog } from '../context/run-log.ts';
import { createPack } from '../git/packs.ts';
import type { Storage } from '../journal/storage.ts';
import { LEASE_TIMEOUT_MS } from '../journal/tables/jobs.ts';
import type { Mask } from '../secrets/redactor.ts';
import { redactDeep } from '../secrets/redactor.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { createTimeoutOptions, isOwnerRejection } from './owner-client.ts';
import type { JobAssignment, JobReport } from './protocol.ts';
import { isFileDependentEvent, isReportedEvent, MAX_REPORT_BYTES } from './protocol.ts';
import type { JobOutcome, WorkerLease } from './worker-lease.ts';

const REPORT_INTERVAL_MS = 50;
const RETRY_DELAY_MS = 250;
/** A lease survives this many consecutive failed reports only if the network is not the cause. */
const MAX_CONSECUTIVE_FAILURES = 60;
/** The interval between file snapshots during a session. */
const SNAPSHOT_INTERVAL_MS = 30_000;
/** Once a cost has been unreported for this long, the agent stops after its next reply. */
const MAX_UNREPORTED_COST_MS = 2000;

/** Sends the owner the events, rows and files that the engine writes on a worker. */
export class JobReporter {
  /** Whether the item's work has been restored to the worktree. No snapshot may be taken until then. */
  hasFiles = false;
  readonly lease: WorkerLease;
  readonly #storage: Storage;
  readonly #log: RunLog;
  readonly #workspace: Workspace;
  readonly #path: string;
  /** The state that the owner has acknowledged. */
  readonly #acknowledged: {
    seq: number;
    revision: number;
    drafts: string;
    commits: string[];
    saved?: WorkerSnapshot;
    savedAt: number;
  };
  /** Results are sent unredacted, except for this machine's secrets. */
  readonly #maskOwnSecrets: Mask;
  #firstUnreportedCostAt?: number;
  #isSuperseded = false;
  #outcome?: JobOutcome;
  #sendLoop?: Promise<boolean>;

  constructor(
    storage: Storage,
    log: RunLog,
    lease: WorkerLease,
    workspace: Workspace,
    { state, path, repository }: JobAssignment,
    maskOwnSecrets: Mask,
  ) {
    this.#storage = storage;
    this.#log = log;
    this.lease = lease;
    this.#workspace = workspace;
    this.#path = path;
    this.#maskOwnSecrets = maskOwnSecrets;
    const snapshot = findPhase(state.root, path)?.remote?.saved;
    const revision = storage.transcript.getRevision(log.id);
    this.#acknowledged = {
      seq: state.seq,
      revision,
      drafts: '{}',
      commits: repository.commits,
      saved: snapshot,
      savedAt: getMonotonicTime(),
    };
    storage.journal.onCommit(({ type }) => {
      if (type === 'session.spent') this.#firstUnreportedCostAt ??= getMonotonicTime();
    });
  }

  get hasOverdueCosts(): boolean {
    return getMonotonicTime() - (this.#firstUnreportedCostAt ?? Number.POSITIVE_INFINITY) > MAX_UNREPORTED_COST_MS;
  }

  start() {
    this.#sendLoop = this.#runSendLoop();
  }

  /** Sends the final report with `outcome`. Resolves to whether the owner accepted everything. */
  async end(outcome: JobOutcome): Promise<boolean> {
    this.#outcome ??= outcome;
    this.#log.notify();
    return (await this.#sendLoop) ?? false;
  }

  /** Reports the costs that are still unsent after the lease has ended. */
  async reportLateCosts() {
    if (this.#firstUnreportedCostAt === undefined) return;
    const lateEvents = this.#listUnsentEvents().filter(
      ({ event }) => event.type === 'session.spent' || event.type === 'session.started',
    );
    const response = await this.lease.owner
      .lateCosts({ lease: this.lease.id, events: lateEvents }, createTimeoutOptions(LEASE_TIMEOUT_MS))
      .catch((error: unknown) => {
        // A rejection means that the run has been deleted.
        if (!isOwnerRejection(error)) throw error;
      });
    this.#isSuperseded ||= !response?.isLatest;
    this.#firstUnreportedCostAt = undefined;
  }

  /**
   * Whether the item can resume in this worktree, as after a crash: the owner has missed no file-dependent event, and
   * no other worker has changed the item.
   */
  isInSyncWith({ previous, state, path }: JobAssignment): boolean {
    const hasUnsentProgress = this.#listUnsentEvents().some(
      ({ event }) => isFileDependentEvent(event) || event.type === 'session.started',
    );
    const isSameSnapshot = findPhase(state.root, path)?.remote?.saved?.commit === this.#acknowledged.saved?.commit;
    const hasUnreportedCosts = this.#firstUnreportedCostAt !== undefined;
    return (
      this.hasFiles &&
      previous === this.lease.id &&
      isSameSnapshot &&
      !hasUnsentProgress &&
      !hasUnreportedCosts &&
      !this.#isSuperseded
    );
  }

  #listUnsentEvents(afterSeq = this.#acknowledged.seq): JobReport['events'] {
    return this.#storage.journal
      .listEvents(this.#log.id, afterSeq)
      .map(({ runId, at, seq, ...event }) => ({ seq, event }))
      .filter(({ event }) => isReportedEvent(event));
  }

  #isSnapshotDue(): boolean {
    return this.hasFiles && getMonotonicTime() - this.#acknowledged.savedAt > SNAPSHOT_INTERVAL_MS;
  }

  async #runSendLoop(): Promise<boolean> {
    const { signal } = this.lease;
    const { id } = this.#log;
    const hasUpdates = () =>
      this.#isSnapshotDue() ||
      this.#log.state.seq > this.#acknowledged.seq ||
      this.#storage.transcript.getRevision(id) > this.#acknowledged.revision ||
      JSON.stringify(this.#log.getDrafts()) !== this.#acknowledged.drafts;
    for (let failureCount = 0; !signal.aborted;) {
      await this.#log.waitUntil(() => signal.aborted || this.#outcome || hasUpdates(), {
        topics: [`transcript ${id}`],
      });
      const outcome = this.#outcome;
      try {
        if (!(await this.#sendReport(outcome))) break;
        if (outcome) return true;
        failureCount = 0;
        await sleep(REPORT_INTERVAL_MS);
      } catch (error) {
        if (signal.aborted) break;
        if (isOwnerRejection(error) || ++failureCount >= MAX_CONSECUTIVE_FAILURES) return this.#reportFailure(error);
        await sleep(RETRY_DELAY_MS);
      }
    }
    this.lease.release();
    return false;
  }

  /** Ends the lease after a report fails permanently. The item resumes from the state that the owner has received. */
  async #reportFailure(error: unknown): Promise<false> {
    await this.lease.reportOutcome({
      failure: `The work could not be sent to the owner: ${this.#log.mask(getErrorMessage(error))}`,
    });
    this.lease.release();
    return false;
  }

  /**
   * Takes a snapshot that no file-dependent event has followed, so that the owner gets the state that a crash at that
   * point would have left.
   */
  async #takeSnapshot(): Promise<WorkerSnapshot> {
    for (;;) {
      const { seq } = this.#log.state;
      const snapshot = await this.#workspace.createTransferCheckpoint('for the owner');
      if (!this.#listUnsentEvents(seq).some(({ event }) => isFileDependentEvent(event))) return snapshot;
    }
  }

  async #sendReport(outcome?: JobOutcome): Promise<boolean> {
    const [acknowledged, { transcript, results }, { id }] = [this.#acknowledged, this.#storage, this.#log];
    const shouldSnapshot =
      outcome || this.#isSnapshotDue() || this.#listUnsentEvents().some(({ event }) => isFileDependentEvent(event));
    const snapshot = shouldSnapshot && this.hasFiles ? await this.#takeSnapshot() : undefined;
    const cursor = { seq: this.#log.state.seq, revision: transcript.getRevision(id), timestamp: getMonotonicTime() };
    const [events, drafts] = [this.#listUnsentEvents(), this.#log.getDrafts()];
    const rows = transcript
      .listChangedSince(id, acknowledged.revision, -1)
      .filter(({ path }) => isWithinPhase(path, this.#path))
      .sort((left, right) => left.position - right.position)
      .map((row) => ({ ...row, ...redactDeep({ result: results.read(id, row.position) }, this.#maskOwnSecrets) }));
    const isNewSnapshot =
      snapshot && (snapshot.commit !== acknowledged.saved?.commit || snapshot.finished !== acknowledged.saved.finished);
    const files = isNewSnapshot ? { saved: snapshot, pack: await this.#createPack(snapshot) } : undefined;
    const { owner, id: leaseId, signal } = this.lease;
    const report = { lease: leaseId, events, rows, drafts, files, ending: outcome };
    // The final report ends the lease, so keep waiting briefly for its response after `signal` aborts.
    if (!(await owner.report(report, { signal: outcome ? createDelayedAbortSignal(signal) : signal }))) return false;
    Object.assign(acknowledged, { seq: cursor.seq, revision: cursor.revision, drafts: JSON.stringify(drafts) });
    if (snapshot) Object.assign(acknowledged, { saved: snapshot, savedAt: cursor.timestamp });
    this.#firstUnreportedCostAt = this.#listUnsentEvents().some(({ event }) => event.type === 'session.spent')
      ? cursor.timestamp
      : undefined;
    this.#log.notify();
    return true;
  }

  async #createPack(snapshot: WorkerSnapshot): Promise<Blob> {
    const { commits, saved: previousSnapshot } = this.#acknowledged;
    const packfile = await createPack(
      this.#workspace.repository,
      [snapshot.commit, snapshot.finished],
      [...commits, ...(previousSnapshot ? [previousSnapshot.commit] : [])],
    );
    if (packfile.size < MAX_REPORT_BYTES) return packfile;
    throw new ReinsError(
      `its changes take ${formatBytes(packfile.size)}, and the limit is ${formatBytes(MAX_REPORT_BYTES)}.`,
    );
  }
}

function createDelayedAbortSignal(signal: AbortSignal): AbortSignal {
  const delayedController = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => delayedController.abort(), MAX_UNREPORTED_COST_MS).unref());
  return signal.aborted ? signal : delayedController.signal;
}
