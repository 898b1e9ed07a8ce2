import { join } from 'node:path';
import type { PhaseState, RunState } from '@reins/shared-types';
import { flattenPhases, updatePhase } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { toHaltError } from '../context/halt.ts';
import { RunLog } from '../context/run-log.ts';
import { setRefs } from '../git/refs.ts';
import { openInMemoryStorage } from '../journal/storage.ts';
import { runJob } from '../phases/parallel/job.ts';
import { runPhases } from '../phases/sequence.ts';
import { prepareWorktree } from '../phases/setup/prepare.ts';
import { createRootContext } from '../runs/execution/root-context.ts';
import { loadRunMask } from '../runs/redactors.ts';
import { tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import { getRunWorkspace } from '../runs/workspace.ts';
import { createEnvMask } from '../secrets/redactor.ts';
import { DISCARDED } from '../workspace/remove-worktree.ts';
import { JobReporter } from './job-reporter.ts';
import type { JobWorkspace } from './job-workspace.ts';
import { createLeasedLimits } from './leased-limits.ts';
import { preserveJobFiles, preserveSideCommits } from './preserve-work.ts';
import type { JobAssignment } from './protocol.ts';
import type { JobOutcome, WorkerLease } from './worker-lease.ts';
/**
 * A worker's replica of the run, reduced to one item. The engine treats it like any journal, and `reporter` sends its
 * writes to the owner.
 */
export interface Replica {
  /** The item's context, in its worktree. */
  item: Context;
  reporter: JobReporter;
  /** Whether the worktree is reused from the item's previous lease. */
  isReused: boolean;
}

export async function openReplica(
  jobWorkspace: JobWorkspace,
  assignment: JobAssignment,
  lease: WorkerLease,
  isReused: boolean,
): Promise<Replica> {
  const { path, rows, attended, askTimeout } = assignment;
  const { clock, env, reader, settings } = jobWorkspace.services;
  const { storage } = openInMemoryStorage(reader, clock);
  const state = toLocalRunState(assignment, jobWorkspace, isReused);
  storage.journal.seed(state);
  for (const { result, ...row } of rows) {
    storage.transcript.seed(state.id, row);
    if (result) storage.results.save(state.id, row.position, result);
  }
  const services: Services = {
    ...jobWorkspace.services,
    ...storage,
    attended,
    ledger: { ...storage.ledger, allocateWorktreeSlot: jobWorkspace.getSlotNumber },
    settings: { ...settings, read: () => ({ ...settings.read(), askTimeout, dailyBudget: 0 }) },
  };
  const log = new RunLog(state.id, services, clock, await loadRunMask(services, state, jobWorkspace.copySource));
  const workspace = getRunWorkspace(services, state, path);
  const reporter = new JobReporter(storage, log, lease, workspace, assignment, createEnvMask(env));
  const root = createRootContext(services, log, workspace);
  const item = root
    .with({ limits: createLeasedLimits(root.limits, lease, path, reporter), copySource: jobWorkspace.copySource })
    .createChild(path);
  jobWorkspace.removeWorktree = () =>
    tearDownAndRemoveWorktree(services, workspace, { retainedCommit: DISCARDED, shouldDeleteBranch: true });

  // Apply commands sequentially, because guidance must wait for its attachments to download.
  let applyQueue = Promise.resolve();
  async function applyPendingCommands() {
    for (const { runId, seq, at, ...command } of lease.pendingCommands.splice(0)) {
      if (command.type === 'guidance.queued' && command.attachments?.length)
        await jobWorkspace.fetchFiles(lease).catch(() => {});
      log.record(command.type === 'run.resumed' ? { ...command, budget: undefined } : command);
    }
    applyStopSignal();
  }
  function applyStopSignal() {
    const { stopMode } = lease;
    if (stopMode && item.phase.pauseRequest !== 'now' && item.phase.pauseRequest !== stopMode)
      log.record({ type: 'pause.requested', path, now: stopMode === 'now' });
    log.notify();
  }
  lease.onChange = () => {
    applyStopSignal();
    applyQueue = applyQueue.then(applyPendingCommands);
  };
  lease.onChange();
  return { item, reporter, isReused };
}

/** Returns the run state with this machine's directories. */
function toLocalRunState(
  { state, path, repository }: JobAssignment,
  { root, worktree, services }: JobWorkspace,
  isReused: boolean,
): RunState {
  const project = join(root, repository.project);
  const assignLocalWorktree = (item: PhaseState): PhaseState =>
    item.kind === 'branch' ? { ...item, worktree, prepared: isReused || undefined } : item;
  return {
    ...state,
    spec: { ...state.spec, repository: root, project, workdir: project, workFolder: services.workDirectory },
    root: updatePhase(state.root, path, assignLocalWorktree, (ancestor) => ancestor),
  };
}

export async function runReplica(
  { item, reporter, isReused }: Replica,
  { job }: JobAssignment,
  jobWorkspace: JobWorkspace,
): Promise<JobOutcome> {
  reporter.start();
  try {
    await (isReused ? prepareWorktree(item, '') : restoreFromCheckpoint(item));
    reporter.hasFiles = true;
    await item.log.waitUntil(() => reporter.lease.grant ?? item.getInterruption());
    await runJob(item, job, runPhases).finally(() => preserveSideCommits(item));
    await preserveJobFiles(item, jobWorkspace.preservedDirectory);
    return { isDone: true };
  } catch (error) {
    return { block: toHaltError(error, item.path).block };
  }
}

/** Restores the worktree from the item's last checkpoint. */
async function restoreFromCheckpoint(item: Context) {
  const { workspace, phase } = item;
  const snapshot = phase.remote?.saved;
  if (snapshot) await setRefs(workspace.repository, { [`${workspace.paths.refs}/checkpoints`]: snapshot.commit });
  await prepareWorktree(item, snapshot?.finished ?? phase.checkpoint?.commit ?? '');
  if (snapshot) await workspace.rewind(snapshot, snapshot.finished);
  // Abandon existing sessions: each is on another machine, or has context about work that these files lack.
  for (const { path, session } of flattenPhases(item.phase))
    if (session && !session.deadEnd)
      item.log.record({ type: 'session.abandoned', path, message: 'The item has moved to another worktree.' });
}
