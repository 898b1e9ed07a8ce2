/**
 * The interface between the engine and the workers' package, which implements it with Temporal. Only ids and queue
 * names pass through it.
 */

export interface QueuedJob {
  id: string;
  queue: string;
  /** A queue that is tried first, with a short timeout. */
  preferred?: string;
}

export interface JobQueue {
  /** Does nothing if `job` is already queued or running. */
  enqueue(job: QueuedJob): Promise<void>;
  cancel(id: string): Promise<void>;
}

/** `address` overrides the server address in Temporal's environment variables and configuration file. */
export interface QueueAddress {
  address?: string;
  env: Record<string, string | undefined>;
  /** The queue on which the jobs of one data directory are tracked. */
  owner: string;
}

export interface JobConsumer {
  name: string;
  queues: string[];
  hasCapacity(): boolean;
  /**
   * Resolves to whether the job has ended. If false, the job is requeued. It never throws, so no error message is sent
   * to Temporal.
   */
  runJob(id: string): Promise<boolean>;
  onReady(): void;
  /** Aborting it stops the consumer from accepting jobs. */
  signal: AbortSignal;
}

export interface WorkersPackage {
  openQueue(address: QueueAddress): JobQueue & { close(): Promise<void> };
  consumeJobs(address: QueueAddress, consumer: JobConsumer): Promise<void>;
}
