import { join } from 'node:path';
import { getErrorMessage, pluralize } from '@reins/shared-types';
import { sleep } from '../common/clock.ts';
import { getErrorCode, ReinsError } from '../common/errors.ts';
import { LEASE_TIMEOUT_MS } from '../journal/tables/jobs.ts';
import { tryLockFile } from '../processes/file-lock.ts';
import type { Services } from '../runs/services.ts';
import { JobRunner } from './job-runner.ts';
import { createOwnerClient, createTimeoutOptions, isOwnerRejection } from './owner-client.ts';
import { getJobQueueName, getWorkerQueueName } from './run-jobs.ts';
import type { TemporalLoader } from './temporal-loader.ts';

const HEARTBEAT_INTERVAL_MS = 2000;
const OS_NAMES: Partial<Record<NodeJS.Platform, string>> = { darwin: 'macos', win32: 'windows' };

export interface WorkerOptions {
  /** The URL of the owner's server, and the worker's token for it. */
  server: string;
  token: string;
  temporal?: string;
  name: string;
  labels: string[];
  slots: number;
  /** Writes one line to the worker's log. */
  log(text: string): void;
}

const listLabelSubsets = (labels: string[]): string[][] =>
  labels.reduce<string[][]>((subsets, label) => subsets.flatMap((subset) => [subset, [...subset, label]]), [[]]);

/** Replaces the server's advice for an invalid token, which is to pair again, because a worker can't pair. */
const formatRejectionReason = (error: unknown, server: string) =>
  getErrorCode(error) === 'UNAUTHORIZED'
    ? `This token is unknown, or has been revoked. Make another on the machine at ${server} with: reins devices add <name> --worker`
    : getErrorMessage(error);

/** Executes jobs from Temporal for the owner, until the engine closes or the server rejects this worker. */
export async function runWorker(services: Services, temporal: TemporalLoader, options: WorkerOptions) {
  const { name, slots, log, server } = options;
  const { hostId: id, version } = services;
  temporal.requireInstalled();
  const hasOsLabel = options.labels.some((label) => label.startsWith('os='));
  const labels = [
    ...new Set([...options.labels, ...(hasOsLabel ? [] : [`os=${OS_NAMES[process.platform] ?? process.platform}`])]),
  ];
  const owner = createOwnerClient(server, options.token);
  using lock = tryLockFile(join(services.dataDirectory, 'worker.lock'));
  if (!lock)
    throw new ReinsError(
      `Another worker is using ${services.dataDirectory}. Give it more --slots, or give this one its own REINS_HOME.`,
      'conflict',
    );
  const rejectionController = new AbortController();
  const signal = AbortSignal.any([services.shutdownSignal, rejectionController.signal]);
  const waitForNextHeartbeat = () => sleep(HEARTBEAT_INTERVAL_MS, { signal });
  const jobRunner = new JobRunner({ ...services, shutdownSignal: signal }, owner, log);
  const state = { owner: '', isConnected: false, trouble: '', activeJobCount: 0 };

  async function sendHeartbeat() {
    try {
      ({ owner: state.owner } = await owner.greet(
        { id, name, labels, slots, version },
        createTimeoutOptions(LEASE_TIMEOUT_MS / 2),
      ));
      await jobRunner.reportLateCosts();
      if (state.trouble) log(`Connected to ${server} again.`);
      Object.assign(state, { isConnected: true, trouble: '' });
    } catch (error) {
      const isOlderServer = getErrorCode(error) === 'NOT_FOUND' && !state.owner;
      const reason = isOlderServer
        ? `${server} is not a Reins of this version, ${version}.`
        : formatRejectionReason(error, server);
      if (isOlderServer || isOwnerRejection(error))
        return rejectionController.abort(new ReinsError(reason, 'conflict'));
      if (!state.trouble) log(`Can't reach ${server} (${getErrorMessage(error)}). Trying again.`);
      Object.assign(state, { isConnected: false, trouble: getErrorMessage(error) });
    }
  }

  const hasFreeSlot = () =>
    state.isConnected && state.activeJobCount < slots && !jobRunner.isBackingOff && !signal.aborted;
  async function runJob(jobId: string) {
    if (!hasFreeSlot()) return false;
    state.activeJobCount++;
    try {
      return await jobRunner.run(jobId);
    } catch (error) {
      log(`A job could not be taken: ${getErrorMessage(error)}`);
      return false;
    } finally {
      state.activeJobCount--;
    }
  }

  let heartbeatLoop: Promise<void> | undefined;
  try {
    await jobRunner.clear();
    for (await sendHeartbeat(); !state.isConnected && !signal.aborted; await sendHeartbeat())
      await waitForNextHeartbeat();
    heartbeatLoop = (async () => {
      for (await waitForNextHeartbeat(); !signal.aborted; await waitForNextHeartbeat()) await sendHeartbeat();
    })();
    const queues = [
      getWorkerQueueName(state.owner, id),
      ...listLabelSubsets(labels).map((subset) => getJobQueueName(state.owner, subset)),
    ];
    const onReady = () =>
      log(`Worker ${name} is ready, with ${pluralize(slots, 'slot')} and the labels ${labels.join(', ')}.`);
    if (!signal.aborted)
      await temporal.consumeJobs(
        { address: options.temporal, owner: state.owner },
        { name, queues, hasCapacity: hasFreeSlot, runJob, onReady, signal },
      );
    rejectionController.signal.throwIfAborted();
  } finally {
    const wasRejected = rejectionController.signal.aborted;
    rejectionController.abort();
    await heartbeatLoop;
    await jobRunner.reportLateCosts().catch(() => {});
    if (!wasRejected) await owner.leave({ id }, createTimeoutOptions(HEARTBEAT_INTERVAL_MS)).catch(() => {});
    await jobRunner.clear();
  }
}
