import type { Block, QueuedJob, Worker } from '@reins/shared-types';
import { getSystemTime } from '../common/clock.ts';
import type { RunLog } from '../context/run-log.ts';
import type { JobStore } from '../journal/tables/jobs.ts';
import { LEASE_TIMEOUT_MS } from '../journal/tables/jobs.ts';
import { isSelfOrAlive } from '../processes/host.ts';
import type { Services } from '../runs/services.ts';
/** Worker status and job queue access for a run's owner. */

export const getJobQueueName = (owner: string, labels: string[]) => `${owner}/jobs/${labels.toSorted().join()}`;
export const getWorkerQueueName = (owner: string, id: string) => `${owner}/worker/${id}`;

export function listWorkers({ workers, jobs, version }: Pick<Services, 'jobs' | 'version' | 'workers'>): Worker[] {
  const leases = jobs.listActiveLeases();
  return workers.list().map(({ device, ...worker }) => {
    const state = getSystemTime() - worker.seenAt < LEASE_TIMEOUT_MS ? 'connected' : 'lost';
    return {
      ...worker,
      state: worker.version === version ? state : 'other version',
      jobs: leases.flatMap(({ run, path, worker: id }) => (id === worker.id ? { run, path } : [])),
    };
  });
}

/** After this time, a job that no idle worker has taken is considered stuck. */
const JOB_PICKUP_TIMEOUT_MS = 20_000;
/**
 * Block reasons that may be caused by the worker's machine. After one of these, the item's last worker is not
 * preferred.
 */
const MACHINE_FAILURE_REASONS: (Block['reason'] | undefined)[] = ['error', 'setup', 'credentials', 'credit', 'outage'];

function describeWorkerWait(
  services: Pick<Services, 'clock' | 'devices' | 'dataDirectory' | 'hostId' | 'jobs' | 'version' | 'workers'>,
  labels: string[],
  waitingSince: number,
): string {
  if (!getServerUrl(services))
    return 'No worker can reach this run, because nothing is serving it. Start `reins serve`.';
  const matchingWorkers = listWorkers(services).filter((worker) =>
    labels.every((label) => worker.labels.includes(label)),
  );
  const connectedWorkers = matchingWorkers.filter(({ state }) => state === 'connected');
  const hasRecentLease = services.jobs.getLastRenewalTime() > getSystemTime() - JOB_PICKUP_TIMEOUT_MS;
  if (connectedWorkers.length > 0 && !hasRecentLease && services.clock.now() - waitingSince > JOB_PICKUP_TIMEOUT_MS)
    return "Workers are connected, but none takes this item. See their logs, and that they use this machine's Temporal and namespace.";
  if (connectedWorkers.length > 0) return 'Waiting for a worker that is free.';
  const outdatedWorker = matchingWorkers.find(({ state }) => state === 'other version');
  if (outdatedWorker)
    return `Worker ${outdatedWorker.name} runs Reins ${outdatedWorker.version}, and this is ${services.version}. Update it.`;
  return `No worker${labels.length > 0 ? ` with ${labels.join(' and ')}` : ''} is connected. Start one with \`reins worker\`.`;
}

export const getServerUrl = (services: Pick<Services, 'devices' | 'dataDirectory' | 'hostId'>) =>
  services.devices.listServers().find(({ host }) => isSelfOrAlive(services, host))?.url;

/** The services needed to post a run's jobs and to explain why they wait. */
export type RunJobsDependencies = Pick<
  Services,
  'clock' | 'devices' | 'dataDirectory' | 'hostId' | 'jobs' | 'transcript' | 'version' | 'workers'
>;

export function createRunJobs(services: RunJobsDependencies, log: RunLog): RunJobs {
  const { jobs, workers, hostId: host, transcript } = services;
  const run = log.id;
  return {
    findLeaseByJob: jobs.findLeaseByJob,

    grant: (id, grant) => log.transaction(() => jobs.grant(id, grant)),
    post: (path, body) => log.transaction(() => jobs.post({ run, path, host, body })),
    whyWaiting: (labels, waitingSince) => describeWorkerWait(services, labels, waitingSince),
    queuesFor(path, labels) {
      const [owner, { worker, ending } = {}] = [workers.getOwnerId(), jobs.findLastLease(run, path)];
      const lastWorkerId =
        ending?.failure || MACHINE_FAILURE_REASONS.includes(ending?.block?.reason) ? undefined : worker;
      const isConnected =
        lastWorkerId && listWorkers(services).some(({ id, state }) => id === lastWorkerId && state === 'connected');
      return {
        queue: getJobQueueName(owner, labels),
        preferred: isConnected ? getWorkerQueueName(owner, lastWorkerId) : undefined,
      };
    },
    withdraw: jobs.withdraw,
    unplace: (path) =>
      log.transaction(() => {
        transcript.abortUnfinished(run, path);
        log.record({ type: 'job.placed', path });
      }),
  };
}

/** The journal operations on one run's posted jobs. */
export interface RunJobs extends Pick<JobStore, 'findLeaseByJob' | 'grant' | 'withdraw'> {
  /** Makes a job available to the server, and returns its id. */
  post(path: string, body: string): string;
  /** Returns the queue of the workers that have `labels`, and that of the worker that last ran the item at `path`. */
  queuesFor(path: string, labels: string[]): Omit<QueuedJob, 'id'>;
  whyWaiting(labels: string[], waitingSince: number): string;
  /** Journals that the item at `path` has lost its worker, and ends that worker's in-progress operations. */
  unplace(path: string): void;
}
