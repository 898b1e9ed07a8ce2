import type { QueuedRunOptions, RunSpec, RunState } from '@reins/shared-types';
import { getErrorMessage, isMergedOnGitHub } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { readGitConfig } from '../git/git.ts';
import { getBranchTip } from '../git/refs.ts';
import { fetchBranch } from '../git/remotes.ts';
import type { Repository } from '../git/repository.ts';
import { findRepository, isAncestor, isInHistory } from '../git/repository.ts';
import { isStorageError } from '../journal/storage-errors.ts';
import { isDeferredRun, type QueueEntryRow } from '../journal/tables/queue-entries.ts';
import { isHostAlive } from '../processes/host.ts';
import { resolveProjectDirectory } from '../projects/directory.ts';
import { cleanUpFailedStart } from '../runs/branch-name.ts';
import { readWorkState } from '../runs/changes.ts';
import type { HostServices } from '../runs/host-services.ts';
import type { Services } from '../runs/services.ts';
import { generateRunId } from '../runs/start/naming.ts';
import type { StartDependencies } from '../runs/start/start.ts';
import { startRun } from '../runs/start/start.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { getRunWorkspace, openRunRepository } from '../runs/workspace.ts';
import type { SchedulerDependencies } from './scheduler.ts';
import { findParentEntryRun, planQueue } from './scheduler.ts';

/**
 * Starts each queue entry exactly once. A host claims the entry in one transaction, then creates its run and marks it
 * as started in a second one. If the host crashes in between, another host reclaims the entry.
 */

/** Claims the next queue entry that is due, if any. */
export function claimNextEntry(
  services: SchedulerDependencies & Pick<Services, 'dataDirectory' | 'hostId' | 'transaction'>,
): QueueEntryRow | undefined {
  const { queueEntries, hostId, dataDirectory } = services;
  function findNextEntry() {
    const { activeEntries, waitingEntries } = planQueue(services);
    // This host starts entries serially, so an existing claim of its own was interrupted by an error.
    const abandonedEntry = activeEntries.find(
      ({ status, host }) => status === 'starting' && host && (host === hostId || !isHostAlive(dataDirectory, host)),
    );
    return (
      abandonedEntry ?? waitingEntries.find(({ entry, waitReason }) => !waitReason && !isDeferredRun(entry))?.entry
    );
  }
  // Check first without taking the write lock.
  if (!findNextEntry()) return undefined;
  return services.transaction(() => {
    const entry = findNextEntry();
    if (!entry) return undefined;
    const claim = {
      status: 'starting',
      host: hostId,
      run: entry.run ?? generateRunId(services, entry.title, entry.id),
    } as const;
    queueEntries.update(entry, claim);
    return { ...entry, ...claim };
  });
}

async function findEntryRepository(services: Pick<Services, 'queueEntries'>, { id, run }: QueueEntryRow) {
  const root = await findRepository(resolveProjectDirectory(services.queueEntries.getPayload(id).runOptions.project));
  return root && run ? openRunRepository(root, run) : undefined;
}

/** Removes the refs that an incomplete start left in the repository. */
export async function cleanUpClaim(services: Pick<Services, 'journal' | 'queueEntries'>, entry: QueueEntryRow) {
  const repository = await findEntryRepository(services, entry).catch(() => undefined);
  if (repository && entry.run && !services.journal.has(entry.run)) await cleanUpFailedStart(repository, entry.run);
}

export async function startQueueEntry(
  services: StartDependencies & Pick<HostServices, 'owner' | 'shutdownSignal' | 'transaction' | 'transcript'>,
  entry: QueueEntryRow,
) {
  const { queueEntries, journal, shutdownSignal } = services;
  const { runOptions, origin } = queueEntries.getPayload(entry.id);
  const { pullRequest: mode, startAt: _, after: __, ...startInput } = runOptions;
  publishCrashPoint('request claimed');
  try {
    await cleanUpClaim(services, entry);
    const { base, ...spec } = await resolveEntryBase(services, entry, runOptions);
    const mayChangeNothing = (entry.schedule !== null && !runOptions.issue) || undefined;
    await startRun(
      services,
      services.owner,
      { ...startInput, base },
      {
        origin,
        id: entry.run ?? undefined,
        // Store the original input, so that the run can be repeated.
        spec: {
          ...spec,
          request: { ...startInput, credential: undefined },
          queued: entry.id,
          mayChangeNothing,
        },
        onCreated({ id }) {
          if (spec.buildsOn?.run) requireNotDiscarded(journal.getState(spec.buildsOn.run));
          queueEntries.update(entry, { status: 'started', host: null });
          if (mode) journal.append(id, { type: 'pull-request.followed', path: '', mode });
        },
      },
    );
  } catch (error) {
    // Retain the claim for the retry.
    if (shutdownSignal.aborted || isStorageError(error)) throw error;
    await cleanUpClaim(services, entry).catch(() => {});
    services.transaction(() =>
      queueEntries.update(entry, { status: 'failed', host: null, run: null, message: getErrorMessage(error) }),
    );
  }
}

type ResolvedBase = { base?: string } & Partial<Pick<RunSpec, 'target' | 'buildsOn'>>;

async function resolveEntryBase(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'queueEntries'>,
  entry: QueueEntryRow,
  { base, pullRequest }: QueuedRunOptions,
): Promise<ResolvedBase> {
  const repository = await findEntryRepository(services, entry);
  const parentRun = entry.parent && findParentEntryRun(services, entry.parent);
  if (repository && parentRun) return resolveParentBase(services, repository, services.journal.getState(parentRun.id));
  if (entry.parent) throw new ReinsError(`${entry.parent}, which it is stacked on, is gone.`);
  return repository && base ? resolveBranchBase(repository, base, pullRequest !== undefined) : { base };
}

/**
 * Returns the base commit for `branch`. With `mayFetch`, uses the remote tip if it is ahead, because pull requests are
 * merged on the remote without updating the local branch.
 */
async function resolveBranchBase(repository: Repository, branch: string, mayFetch: boolean): Promise<ResolvedBase> {
  const localTip = await getBranchTip(repository, branch);
  if (!localTip) return { base: branch };
  const remote = mayFetch && ((await readGitConfig(repository, `branch.${branch}.remote`)) || 'origin');
  const remoteTip = remote && (await fetchBranch(repository, { remote, branch }).catch(() => undefined));
  const isAhead = remoteTip && remoteTip !== localTip && (await isAncestor(repository, localTip, remoteTip));
  return isAhead ? { base: remoteTip, target: branch, buildsOn: {} } : { base: localTip, target: branch };
}

/** The scheduler doesn't start an entry whose parent is discarded, but the discard can happen after the claim. */
function requireNotDiscarded({ id, delivery }: RunState) {
  if (delivery.status === 'discarded') throw new ReinsError(`Run ${id}, which it is stacked on, was discarded.`);
}

async function resolveParentBase(
  services: WorkspaceDependencies,
  repository: Repository,
  parent: RunState,
): Promise<ResolvedBase> {
  requireNotDiscarded(parent);
  const { id, spec, root, delivery } = parent;
  const mergedBase = delivery.into ? await resolveBranchBase(repository, delivery.into, isMergedOnGitHub(parent)) : {};
  const tip = mergedBase.target && mergedBase.base;
  if (tip && delivery.commit && (await isInHistory(repository, tip, delivery.commit))) return mergedBase;
  if (!root.commit) throw new ReinsError(`Run ${id}, which it is stacked on, has left no commit.`);
  const { tip: parentTip } = await readWorkState(getRunWorkspace(services, parent));
  return { base: parentTip, target: spec.target, buildsOn: { run: id } };
}
