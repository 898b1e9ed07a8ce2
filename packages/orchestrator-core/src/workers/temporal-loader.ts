import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { JobConsumer, JobQueue, QueueAddress, WorkersPackage } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';

const getEntryPath = (directory: string) => join(directory, 'dist', 'index.js');

/**
 * Accesses Temporal through the @reins/workers package, which is large and therefore installed separately and loaded
 * lazily.
 */
export function createTemporalClient(installationDirectory: string, env: NodeJS.ProcessEnv, getOwnerId: () => string) {
  // The package is either in a clone of Reins or installed by npm next to Reins.
  const directories = env.REINS_WORKERS
    ? [env.REINS_WORKERS]
    : [join(installationDirectory, 'packages', 'workers'), join(installationDirectory, '..', '@reins', 'workers')];
  let jobQueue: ReturnType<WorkersPackage['openQueue']> | undefined;

  function requireEntryPath(): string {
    const entryPath = directories.map(getEntryPath).find(existsSync);
    if (entryPath) return entryPath;
    throw new ReinsError(
      "Workers need the package @reins/workers, which is not installed. In a clone of Reins, run `npm run build:workers`. From anywhere else, set REINS_WORKERS to that clone's packages/workers.",
    );
  }
  const loadWorkersPackage = (): Promise<WorkersPackage> => import(pathToFileURL(requireEntryPath()).href);

  return {
    requireInstalled: () => void requireEntryPath(),
    async getQueue(): Promise<JobQueue> {
      const { openQueue } = await loadWorkersPackage();
      jobQueue ??= openQueue({ env, owner: getOwnerId() });
      return jobQueue;
    },
    consumeJobs: async (address: Omit<QueueAddress, 'env'>, jobHandler: JobConsumer) =>
      (await loadWorkersPackage()).consumeJobs({ ...address, env }, jobHandler),
    close: () => jobQueue?.close(),
  };
}

export type TemporalLoader = ReturnType<typeof createTemporalClient>;
