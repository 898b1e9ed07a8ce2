import { proxyActivities } from '@temporalio/workflow';
import type { QueuedJob } from '../../shared-types/src/job-queue.ts';

export interface Activities {
  take(id: string): Promise<void>;
}

/** The owner, not Temporal, limits a job's duration and how often it may lose its worker. */
const ACTIVITY_TIMEOUTS = { startToCloseTimeout: '30 days', heartbeatTimeout: '10s' } as const;

/** Offers a job to successive workers, until one reports that it is finished. */
export async function job({ id, queue, preferred }: QueuedJob): Promise<void> {
  if (preferred) {
    const { take } = proxyActivities<Activities>({
      ...ACTIVITY_TIMEOUTS,
      taskQueue: preferred,
      scheduleToStartTimeout: '10s',
      retry: { maximumAttempts: 1 },
    });
    if (
      await take(id).then(
        () => true,
        () => false,
      )
    )
      return;
  }
  const retry = { initialInterval: '500ms', maximumInterval: '3s' } as const;
  await proxyActivities<Activities>({ ...ACTIVITY_TIMEOUTS, taskQueue: queue, retry }).take(id);
}
