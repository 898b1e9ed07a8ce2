import type { WorkersPackage } from '../../shared-types/src/job-queue.ts';

export { openQueue } from './queue.ts';

/** Imported lazily, because an owner doesn't need the worker's native code. */
export const consumeJobs: WorkersPackage['consumeJobs'] = async (address, consumer) =>
  (await import('./consume-jobs.ts')).consumeJobs(address, consumer);
