import type { PhasePlan, WorkerPlacement } from '@reins/shared-types';
import type { Context, WorkerPool } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { createItemJob } from '../phases/parallel/job.ts';
import { PostedJob } from './posted-job.ts';
import { createRunJobs, type RunJobs, type RunJobsDependencies } from './run-jobs.ts';
import type { TemporalLoader } from './temporal-loader.ts';
import { requireWorkerCompatibility, restoreWorkerSnapshot, saveSnapshotForWorker } from './worker-snapshot.ts';

export const createWorkerPool = (storage: RunJobsDependencies, temporal: TemporalLoader): WorkerPool => ({
  requireInstalled: temporal.requireInstalled,
  runItem: (item, phases, placement) =>
    runOnWorker(item, phases, placement, createRunJobs(storage, item.log), temporal),
  restoreSnapshot: restoreWorkerSnapshot,
});

/** Runs `phases` for `item` on a worker. The server writes the worker's events, so this only grants budget and waits. */
async function runOnWorker(
  item: Context,
  phases: PhasePlan[],
  placement: WorkerPlacement,
  runJobs: RunJobs,
  temporal: TemporalLoader,
) {
  const job = createItemJob(item, phases);
  item.throwIfInterrupted();
  await requireWorkerCompatibility(item);
  await saveSnapshotForWorker(item);
  try {
    // A job also ends when its worker exits, and when a pause is cancelled too late.
    for (; ; item.throwIfInterrupted()) {
      const { isDone, block } = await new PostedJob(
        item,
        runJobs,
        await temporal.getQueue(),
        job,
        placement,
      ).waitForOutcome();
      if (isDone) return;
      if (block) throw new HaltError(block);
    }
  } catch (error) {
    if (error instanceof HaltError && error.block) await restoreWorkerSnapshot(item);
    throw error;
  }
}
