import { existsSync } from 'node:fs';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { flattenPhases, formatPreservedWork, isFinalStatus, type RunState } from '@reins/shared-types';
import { DAY_MS } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import { getBranchTip } from '../git/refs.ts';
import type { Owner } from '../runs/execution/owner.ts';
import { preserveUserVersions } from '../runs/in-place.ts';
import { listRunWorktrees } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { createWorkspace, findRunRepository, isScratchWorktree } from '../runs/workspace.ts';
import { getArtifactsDirectory } from '../workspace/artifacts.ts';
import { removeDirectory } from '../workspace/file-system.ts';
import { preserveUncommittedFiles } from '../workspace/remove-worktree.ts';
import { deleteExpiredFiles } from '../workspace/retained-files.ts';
import { removeSessions } from './disk-usage.ts';
import { preserveSubmoduleCommits, removeRunResources } from './remove-run.ts';
import { getWorktreeState } from './worktrees.ts';

const DELETE_CHUNK_SIZE = 500;

/** Whether `run` has unmerged work in any worktree, on its own branch, or on the branch of an unmerged item. */
async function hasUnmergedWork(services: WorkspaceDependencies, run: RunState): Promise<boolean> {
  const { delivery, spec, root } = run;
  if (delivery.status === 'discarded') return false;
  if (delivery.status !== 'merged' && run.preservedWork.length > 0) return true;
  for (const worktree of await listRunWorktrees(services, run))
    if ((await getWorktreeState(services, run, worktree)).state === 'unmerged') return true;

  const items = flattenPhases(root).flatMap(({ kind, children }) => (kind === 'each' ? children : []));
  const unfinishedWorktrees = items.flatMap(
    ({ status, worktree }) => (status !== 'succeeded' && status !== 'pending' && worktree) || [],
  );
  const missingWorktrees = [
    ...(spec.worktree && delivery.status !== 'merged' ? [spec.worktree] : []),
    ...unfinishedWorktrees,
  ].filter(({ path }) => !existsSync(path));
  const repository = await findRunRepository(run);
  for (const { branch } of missingWorktrees) if (!repository || (await getBranchTip(repository, branch))) return true;
  return false;
}

/** `removeRunResources` deletes worktrees unconditionally, so copy their uncommitted files first. */
async function preserveWorktreeFiles(services: WorkspaceDependencies, run: RunState) {
  for (const worktree of await listRunWorktrees(services, run)) {
    if (isScratchWorktree(run.id, worktree.path)) continue;
    const workspace = createWorkspace(services, run, worktree);
    if (workspace.exists) await preserveUncommittedFiles(workspace, await workspace.open());
  }
}

/** Deletes a run with its transcript, checkpoints, worktrees, branches and agent session files. */
export async function deleteRun(
  services: TeardownDependencies & Pick<Services, 'attachments' | 'queueEntries'>,
  owner: Owner,
  id: string,
  shouldDiscard = false,
) {
  const { journal, transcript } = services;
  if (!isFinalStatus(journal.getState(id).status))
    throw new ReinsError(`Run ${id} has not ended. Stop it first.`, 'conflict');
  await owner.withExclusiveOwnership(id, async () => {
    const run = journal.getState(id);
    const stackedEntry = services.queueEntries
      .listVisible()
      .find(({ parent, run: startedRunId }) => !startedRunId && parent && [id, run.spec.queued].includes(parent));
    if (stackedEntry)
      throw new ReinsError(
        `Queued task ${stackedEntry.id} is stacked on run ${id}. Remove it, or unstack it first.`,
        'conflict',
      );
    if (!shouldDiscard && (await hasUnmergedWork(services, run))) {
      throw new ReinsError(
        [
          `Run ${id} has work that is not merged.`,
          ...run.preservedWork.map(formatPreservedWork),
          'Merge it first, or delete that too (--discard).',
        ].join(' '),
        'conflict',
      );
    }
    await preserveSubmoduleCommits(services, run);
    if (!shouldDiscard) await preserveUserVersions(run);
    if (!shouldDiscard && run.delivery.status !== 'discarded') await preserveWorktreeFiles(services, run);
    const [failure] = await removeRunResources(services, run);
    if (failure) throw new ReinsError(`Run ${id} was not deleted. ${failure}`, 'internal');
    await removeSessions(services, id);
    await removeDirectory(getArtifactsDirectory(services.dataDirectory, id));
    while (transcript.deleteChunk(id, DELETE_CHUNK_SIZE)) await yieldToEventLoop();
    const attachmentIds = journal.listAttachmentIds(id);
    journal.delete(id);
    await services.attachments.prune(journal.listAttachmentIds(), attachmentIds);
  });
}

/**
 * Expires retained files and applies the `keepDays` setting. A run that is neither merged nor discarded is never
 * deleted.
 */
export function createRetention(
  services: TeardownDependencies & Pick<Services, 'attachments' | 'queueEntries' | 'settings'>,
  owner: Owner,
) {
  const { journal, settings, clock } = services;
  let pendingCleanup: Promise<void> | undefined;
  let isClosing = false;

  async function deleteExpiredRuns() {
    // A directory that can't be deleted now is tried again the next time.
    await deleteExpiredFiles(services.dataDirectory, clock.now()).catch(() => {});
    const { keepDays } = settings.read();
    if (keepDays === 0) return;
    const expiredRunIds = journal.listFinalizedBefore(clock.now() - keepDays * DAY_MS);
    // A run that can't be deleted now, e.g. because another process owns it, is retried on the next cleanup.
    for (const id of expiredRunIds) if (!isClosing) await deleteRun(services, owner, id).catch(() => {});
  }

  return {
    apply() {
      pendingCleanup ??= deleteExpiredRuns().finally(() => {
        pendingCleanup = undefined;
      });
      return pendingCleanup;
    },
    async close() {
      isClosing = true;
      await pendingCleanup;
    },
  };
}

export type Retention = ReturnType<typeof createRetention>;
