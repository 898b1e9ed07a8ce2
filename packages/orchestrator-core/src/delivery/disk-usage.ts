import { existsSync, statSync } from 'node:fs';
import { readdir, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { RunState, StorageEntry } from '@reins/shared-types';
import { getSystemTime, HOUR_MS } from '../common/clock.ts';
import { publishCrashPoint } from '../common/crash-points.ts';
import { isPathInside } from '../common/paths.ts';
import { type Checkout, runGit } from '../git/git.ts';
import { findCheckoutAt, getCommonDir } from '../git/git-directory.ts';
import { listRefs, setRefs } from '../git/refs.ts';
import type { Owner } from '../runs/execution/owner.ts';
import { getWorktreeRunId, listWorktreeNames } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { findRunRepository, getCheckoutRoot } from '../runs/workspace.ts';
import { getArtifactsDirectory } from '../workspace/artifacts.ts';
import { getTotalBytes, removeDirectory } from '../workspace/file-system.ts';
import { listRetainedDirectories } from '../workspace/retained-files.ts';
import { getPreservedFilesDirectory, getRunDirectory, getScratchDirectory } from '../workspace/workspace-paths.ts';
import { removeCheckpoints, removeRunResources } from './remove-run.ts';

/** Lists and removes the data that Reins stores on disk, other than worktrees and the journal. */

const listDirectoryNames = async (directory: string) => (existsSync(directory) ? readdir(directory) : []);

async function bytesInAll(paths: string[]): Promise<number> {
  let bytes = 0;
  for (const path of paths) bytes += await getTotalBytes(path);
  return bytes;
}

/** Returns the bytes that git could reclaim if the refs under `prefix` were deleted. */
async function getRefDiskUsage(repository: Checkout, prefix: string): Promise<number> {
  const userRefOptions = ['--branches', '--tags', '--remotes'];
  return Number(
    await runGit(repository, ['rev-list', '--objects', '--disk-usage', `--glob=${prefix}`, '--not', ...userRefOptions]),
  );
}

async function listRepositoryStorage(
  repository: Checkout,
  isRemovable: (run: string) => boolean,
): Promise<StorageEntry[]> {
  const refs = [...(await listRefs(repository, 'refs/reins', 'refs/reins-kept')).keys()];
  // A merged run retains two refs into the user's history, which identify its repository and its merge commit.
  const prefixes = refs
    .filter((ref) => !/^refs\/reins\/[^/]+\/(base|merged)$/.test(ref))
    .map((ref) => ref.split('/', 3).join('/'));
  const entries: StorageEntry[] = [];
  for (const path of new Set(prefixes)) {
    const [, refNamespace, run = ''] = path.split('/');
    const bytes = await getRefDiskUsage(repository, path);
    if (refNamespace === 'reins-kept') entries.push({ kind: 'kept commits', run, path, bytes, removable: false });
    else
      entries.push({
        kind: 'checkpoints',
        run,
        path,
        bytes: bytes + (await getTotalBytes(getRunDirectory(repository, run))),
        removable: isRemovable(run),
      });
  }
  for (const run of await listDirectoryNames(getPreservedFilesDirectory(repository, ''))) {
    const path = getPreservedFilesDirectory(repository, run);
    entries.push({ kind: 'kept files', run, path, bytes: await getTotalBytes(path), removable: false });
  }
  return entries;
}

export async function listStorageEntries(
  services: Pick<Services, 'agents' | 'attachments' | 'cache' | 'dataDirectory' | 'env' | 'journal' | 'workDirectory'>,
): Promise<StorageEntry[]> {
  const { journal, dataDirectory, env } = services;
  const runs = journal.list({});
  const runIdsWithWorktree = new Set((await listWorktreeNames(services)).map(getWorktreeRunId));
  // A retained worktree needs its run's refs.
  const removableRunIds = new Set(
    runs.filter(({ id, outcome }) => outcome && !runIdsWithWorktree.has(id)).map(({ id }) => id),
  );
  const entryGroups: StorageEntry[][] = [];

  const repositories = new Map<string, Checkout>();
  for (const { id } of new Map(runs.filter(({ demo }) => !demo).map((run) => [run.project, run])).values()) {
    const checkout = findCheckoutAt(getCheckoutRoot(journal.getState(id).spec));
    if (checkout) repositories.set(getCommonDir(checkout), checkout);
  }
  for (const repository of repositories.values())
    entryGroups.push(await listRepositoryStorage(repository, (run) => removableRunIds.has(run)).catch(() => []));

  for (const { run, path, expiresAt } of await listRetainedDirectories(dataDirectory))
    entryGroups.push([
      { kind: 'retained files', run, path, bytes: await getTotalBytes(path), removable: false, expiresAt },
    ]);

  const files = services.agents.listSessionFiles(env);
  for (const [run, sessions] of Map.groupBy(journal.listSessions(), ({ run }) => run)) {
    const paths = sessions.flatMap(({ id }) => files.get(id) ?? []);
    if (paths[0])
      entryGroups.push([
        {
          kind: 'sessions',
          run,
          path: dirname(paths[0]),
          bytes: await bytesInAll(paths),
          removable: removableRunIds.has(run),
        },
      ]);
  }
  for (const name of await listDirectoryNames(join(dataDirectory, 'demo'))) {
    const path = join(dataDirectory, 'demo', name);
    const isUsed = runs.some(({ project, demo }) => (name === 'claude' ? demo : isPathInside(project, path)));
    entryGroups.push([{ kind: 'demo', path, bytes: await getTotalBytes(path), removable: !isUsed }]);
  }
  for (const name of (await listDirectoryNames(dataDirectory)).filter((fileName) => fileName.endsWith('.backup')))
    entryGroups.push([
      {
        kind: 'backup',
        path: join(dataDirectory, name),
        bytes: await getTotalBytes(join(dataDirectory, name)),
        removable: false,
      },
    ]);
  const directories = [
    ['artifacts', getArtifactsDirectory(dataDirectory)],
    ['attachments', services.attachments.directory],
  ] as const;
  for (const [kind, path] of directories) {
    const bytes = await getTotalBytes(path);
    if (bytes > 0) entryGroups.push([{ kind, path, bytes, removable: false }]);
  }
  const bytes = services.cache.getTotalBytes();
  if (bytes > 0) entryGroups.push([{ kind: 'cache', path: services.cache.directory, bytes, removable: true }]);
  return entryGroups.flat();
}

/** Removes the checkpoints and the sessions of merged and discarded runs, demo projects that no run uses, and the cache. */
export async function removeStorageEntries(
  services: TeardownDependencies & Pick<Services, 'attachments' | 'cache'>,
  owner: Owner,
) {
  for (const { kind, run, path, removable } of await listStorageEntries(services)) {
    const removeEntry = async () => {
      if (kind === 'cache') await services.cache.evict(0);
      else if (!run) await removeDirectory(path);
      else if (kind === 'sessions') await removeSessions(services, run);
      else await owner.withExclusiveOwnership(run, () => releaseCheckpoints(services, services.journal.getState(run)));
    };
    // An entry that can't be removed now stays in the list.
    if (removable) await removeEntry().catch(() => {});
  }
}

async function releaseCheckpoints(services: TeardownDependencies, run: RunState) {
  const { delivery } = run;
  if (delivery.status === 'discarded') return void (await removeRunResources(services, run));
  const repository = await findRunRepository(run);
  // The run may have been reopened since it was listed.
  if (!repository || delivery.status !== 'merged') return;
  const [baseRef, mergedRef] = [`${repository.refPrefix}/base`, `${repository.refPrefix}/merged`];
  await setRefs(repository, { [mergedRef]: delivery.commit });
  if (!delivery.checkpointsRemoved) services.journal.append(run.id, { type: 'checkpoints.removed', path: '' });
  publishCrashPoint('checkpoints released');
  await removeCheckpoints(repository, run.id, [baseRef, mergedRef]);
}

export async function removeSessions(
  { journal, agents, env }: Pick<Services, 'agents' | 'env' | 'journal'>,
  runId: string,
) {
  const sessions = journal.listSessions(runId);
  const files = sessions.length > 0 ? agents.listSessionFiles(env) : undefined;
  for (const path of sessions.flatMap(({ id }) => files?.get(id) ?? [])) {
    await removeDirectory(path);
    // `rmdir` succeeds only if the directory is now empty.
    if (path.endsWith('.jsonl')) await rmdir(dirname(path)).catch(() => {});
  }
}

const SCRATCH_RETENTION_MS = HOUR_MS;

/** Removes partial worktrees that a crash left during creation or deletion. */
export async function cleanScratchDirectories({
  dataDirectory,
  workDirectory,
}: Pick<Services, 'dataDirectory' | 'workDirectory'>) {
  for (const directory of new Set([dataDirectory, workDirectory].map(getScratchDirectory))) {
    for (const name of await listDirectoryNames(directory)) {
      const ageMs = getSystemTime() - (statSync(join(directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (name.startsWith('old-') || ageMs > SCRATCH_RETENTION_MS)
        await removeDirectory(join(directory, name)).catch(() => {});
    }
  }
}
