import { Client, Connection, defaultGrpcRetryOptions, makeGrpcRetryInterceptor } from '@temporalio/client';
import type { WorkersPackage } from '../../shared-types/src/job-queue.ts';
import { createConnectionError, resolveAddress } from './address.ts';
import type { job } from './workflow.ts';

const CALL_TIMEOUT_MS = 5000;

export const openQueue: WorkersPackage['openQueue'] = (address) => {
  const { namespace, options } = resolveAddress(address);
  const connection = Connection.lazy({
    ...options,
    channelArgs: { 'grpc.max_reconnect_backoff_ms': CALL_TIMEOUT_MS },
    // `maxAttempts` is low enough to finish before the deadline, whose error would hide the cause.
    interceptors: [makeGrpcRetryInterceptor(defaultGrpcRetryOptions({ maxAttempts: 4 }))],
  });
  const { workflow } = new Client({ connection, namespace });
  const pendingCalls = new Set<Promise<unknown>>();
  async function callWithDeadline(operation: () => Promise<unknown>) {
    const call = connection.withDeadline(Date.now() + CALL_TIMEOUT_MS, operation);
    pendingCalls.add(call);
    try {
      await call;
    } catch (error) {
      throw createConnectionError(options.address, error);
    } finally {
      pendingCalls.delete(call);
    }
  }

  return {
    enqueue: (queuedJob) =>
      callWithDeadline(() =>
        workflow.start<typeof job>('job', {
          args: [queuedJob],
          taskQueue: address.owner,
          workflowId: queuedJob.id,
          workflowIdConflictPolicy: 'USE_EXISTING',
          // The maximum delay of a job if a worker crashes while it holds the job's workflow task.
          workflowTaskTimeout: '5s',
        }),
      ),
    cancel: (id) => callWithDeadline(() => workflow.getHandle(id).terminate('Withdrawn by its owner')),
    async close() {
      // A retry that starts on a closed connection throws from a timer, which would end the process.
      while (pendingCalls.size > 0) await Promise.allSettled(pendingCalls);
      await connection.close();
    },
  };
};
