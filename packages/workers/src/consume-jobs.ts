import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure, Context } from '@temporalio/activity';
import {
  DefaultLogger,
  makeTelemetryFilterString,
  NativeConnection,
  Runtime,
  Worker,
  type WorkerTuner,
} from '@temporalio/worker';
import type { JobConsumer, WorkersPackage } from '../../shared-types/src/job-queue.ts';
import { createConnectionError, resolveAddress } from './address.ts';
import type { Activities } from './workflow.ts';

const HEARTBEAT_INTERVAL_MS = 2000;
const SLOT_POLL_INTERVAL_MS = 20;

export const consumeJobs: WorkersPackage['consumeJobs'] = async (address, consumer) => {
  const { namespace, options } = resolveAddress(address);
  const filter = makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' });
  Runtime.install({
    logger: new DefaultLogger('ERROR'),
    shutdownSignals: [],
    telemetryOptions: { logging: { filter } },
  });
  const rejectWithConnectionError = (error: unknown) => Promise.reject(createConnectionError(options.address, error));
  const connection = await NativeConnection.connect(options).catch(rejectWithConnectionError);
  const sharedOptions = { connection, namespace, identity: consumer.name };
  const workers = await Promise.all([
    Worker.create({
      ...sharedOptions,
      taskQueue: address.owner,
      workflowBundle: { codePath: join(import.meta.dirname, 'workflow.js') },
      // Disable sticky execution, so that no job waits for a worker that has exited. A job's history is short, and
      // cheap to replay.
      maxCachedWorkflows: 0,
    }),
    ...consumer.queues.map((taskQueue) =>
      Worker.create({
        ...sharedOptions,
        taskQueue,
        activities: createActivities(consumer),
        tuner: createTuner(consumer),
        maxConcurrentActivityTaskPolls: 1,
        maxHeartbeatThrottleInterval: HEARTBEAT_INTERVAL_MS,
      }),
    ),
  ]).catch(rejectWithConnectionError);
  const runPromises = workers.map((worker) => worker.run());
  const stopWorkers = () => {
    for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
  };
  consumer.signal.addEventListener('abort', stopWorkers);
  if (consumer.signal.aborted) stopWorkers();
  else consumer.onReady();
  await Promise.all(runPromises).catch(rejectWithConnectionError).finally(stopWorkers);
  await connection.close();
};

/**
 * Creates the activity that runs a job. It ignores Temporal's cancellation: the lease determines whether a job
 * continues, and it survives a Temporal restart.
 */
const createActivities = (consumer: JobConsumer): Activities => ({
  async take(id) {
    const context = Context.current();
    const heartbeatTimer = setInterval(() => context.heartbeat(), HEARTBEAT_INTERVAL_MS);
    const isFinished = await consumer.runJob(id);
    clearInterval(heartbeatTimer);
    if (!isFinished) throw ApplicationFailure.retryable(`Job ${id} is not finished.`);
  },
});

/** The worker's slots are shared by all its queues, so each is polled only while one is free. */
function createTuner({ hasCapacity: hasFreeSlot }: JobConsumer): WorkerTuner {
  const unusedSlotSupplier = { type: 'fixed-size', numSlots: 2 } as const;
  return {
    workflowTaskSlotSupplier: unusedSlotSupplier,
    localActivityTaskSlotSupplier: unusedSlotSupplier,
    nexusTaskSlotSupplier: unusedSlotSupplier,
    activityTaskSlotSupplier: {
      type: 'custom',
      async reserveSlot(_, signal) {
        // Sleep before the first poll, so that a job that has just arrived is counted.
        do await sleep(SLOT_POLL_INTERVAL_MS, undefined, { signal });
        while (!hasFreeSlot());
        return {};
      },
      tryReserveSlot: () => null,
      markSlotUsed() {},
      releaseSlot() {},
    },
  };
}
