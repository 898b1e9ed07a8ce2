import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { formatRetainedFiles, formatTruncatedList, getErrorMessage, type RetainedFiles } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { isPathInside } from '../common/paths.ts';
import { listChangedPaths } from '../git/diff.ts';
import type { Checkout } from '../git/git.ts';
import { findCheckoutAt, getCommonDir } from '../git/git-directory.ts';
import { listRefs, readReflog } from '../git/refs.ts';
import { getCommitTree, hasExclusiveCommits, resolveObject } from '../git/repository.ts';
import { readGitStatus } from '../git/status.ts';
import { hasSameContent, movePath, removeDirectory } from './file-system.ts';
import { preservePrivateRefs } from './isolation/mirrored-refs.ts';
import { deletePrivateRepository, hasPrivateRepository } from './isolation/private-repository.ts';
import { preserveFiles } from './recovery/restore.ts';
import { describeRetentionExcess, listIgnoredWork, retainFiles } from './retained-files.ts';
import { findUninitializedSubmodulesWithFiles, type Snapshot } from './snapshot.ts';
import { USER_BRANCHES_REF_PREFIX } from './submodules.ts';
import type { Workspace } from './workspace.ts';
import { createScratchDirectory } from './workspace-paths.ts';

/** A sentinel for `retainedCommit`: the user has chosen to discard the worktree's contents. */
export const DISCARDED = 'discarded';

interface RemovalOptions {
  /** A commit that outlives the worktree, and that must contain all of its files. */
  retainedCommit: string;
  tearDown(): Promise<void>;
  /** Journals where the worktree's ignored files were copied. */
  onRetained?(retainedFiles: RetainedFiles): void;
}

/**
 * The only function that removes a worktree. If the worktree contains work that exists nowhere else, or can't be
 * removed, the directory is preserved and this resolves to the reason. It never throws.
 */
export async function removeWorktree(
  workspace: Workspace,
  { retainedCommit, tearDown, onRetained }: RemovalOptions,
): Promise<string | undefined> {
  const { root, paths } = workspace;
  try {
    await workspace.migrate();
    if (workspace.exists && retainedCommit !== DISCARDED) {
      const checkout = await workspace.open();
      const unreferencedWork = await findUnreferencedWork(workspace, await workspace.takeSnapshot(), retainedCommit);
      if (unreferencedWork.length > 0)
        return `${root} was not removed, because it has the only copy of ${unreferencedWork.join(', and ')}.`;
      await preserveUncommittedFiles(workspace, checkout, onRetained);
    }
    if (hasPrivateRepository(paths)) {
      const commit = retainedCommit === DISCARDED ? await workspace.getFinishedCommit() : retainedCommit;
      await preservePrivateRefs(paths, commit);
    }
    if (workspace.exists) await tearDown();
    publishCrashPoint('torn down');

    const trashDirectory = await createScratchDirectory(paths, 'old');
    // Moved atomically, because a partially deleted worktree would be indistinguishable from work that deletes files.
    if (existsSync(root)) await movePath(root, join(trashDirectory, basename(root)));
    publishCrashPoint('worktree moved aside');
    await deletePrivateRepository(paths);
    await removeDirectory(trashDirectory);
    return undefined;
  } catch (error) {
    return `${root} could not be removed: ${getErrorMessage(error)}`;
  }
}

/** Copies out the files that are never committed: edited copied files, and the ignored files that the run wrote. */
export async function preserveUncommittedFiles(
  workspace: Workspace,
  checkout: Checkout,
  onRetained?: RemovalOptions['onRetained'],
) {
  const { repository, root, paths, exclusions } = workspace;
  await preserveFiles(
    paths,
    exclusions.listEditedCopies().filter((file) => !hasSameContent(join(root, file), join(repository.root, file))),
    'was copied from your checkout and then edited, and is never committed',
  );
  const retainedFiles = await retainFiles(workspace, await listIgnoredWork(workspace, checkout));
  if (!retainedFiles) return;
  publishCrashPoint('ignored files retained');
  onRetained?.(retainedFiles);
  paths.warn(formatRetainedFiles(retainedFiles));
}

/** Describes the work that removing the worktree would lose. Ignored files count only above the retention limits. */
export async function findUnreferencedWork(workspace: Workspace, snapshot: Snapshot, retainedCommit: string) {
  const { repository } = workspace;
  const retainedTree = await getCommitTree(repository, retainedCommit);
  const editedFiles = await listChangedPaths(repository, retainedTree, snapshot.tree);
  const nestedPaths = await findNestedRepositories(workspace.root);
  const descriptions = [
    editedFiles.length > 0 && `its changes to ${formatTruncatedList(editedFiles)}`,
    describeRetentionExcess(await listIgnoredWork(workspace, snapshot.checkout)),
    (await hasUnreachableCommits(repository, snapshot)) && 'commits that were made there on no branch',
    ...(await findSubmodulesWithUnreferencedWork(workspace, snapshot)).map(
      (path) => `a branch or a stash in the submodule ${path}`,
    ),
    ...(await findUninitializedSubmodulesWithFiles(snapshot)).map((path) => `the files in the empty submodule ${path}`),
  ];
  const nestedDescriptions = await Promise.all(
    nestedPaths.map((path) => describeNestedRepositoryWork(workspace, snapshot, path)),
  );
  return [...descriptions, ...nestedDescriptions].filter((description) => typeof description === 'string');
}

/**
 * Whether the worktree has commits that are unreachable from any ref. A detached HEAD, and each commit that a `git
 * checkout` moved away from, are recorded only in the worktree's reflog.
 */
async function hasUnreachableCommits(repository: Checkout, { checkout, head, branch }: Snapshot): Promise<boolean> {
  const reflogEntries = await readReflog(checkout, 'HEAD');
  const abandonedCommits = reflogEntries.flatMap(
    ({ subject }) => /^checkout: moving from ([\da-f]{40,}) /.exec(subject)?.[1] ?? [],
  );
  const commits = [...new Set([...abandonedCommits, ...(head && !branch ? [head] : [])])];
  if (commits.length === 0) return false;
  const privateTips = (await listRefs(checkout, 'refs/heads', 'refs/tags')).values();
  return hasExclusiveCommits(repository, commits, ['--glob=refs/*', ...new Set(privateTips)]);
}

/**
 * Finds the submodules with a branch or a stash that no other ref reaches. Only the run's main worktree is inspected:
 * the stores are deleted with the run's checkpoints, and exist for as long as that worktree does.
 */
async function findSubmodulesWithUnreferencedWork(
  { paths, repository }: Workspace,
  snapshot: Snapshot,
): Promise<string[]> {
  if (paths.refs !== repository.refPrefix) return [];
  async function collectPaths({ submodules }: Snapshot): Promise<string[]> {
    const submodulePaths: string[] = [];
    for (const [path, submodule] of submodules) {
      const retainedRevisions = ['--remotes', `--glob=${USER_BRANCHES_REF_PREFIX}`, submodule.commit];
      if (await hasExclusiveCommits(submodule.checkout, ['--branches', 'refs/stash'], retainedRevisions))
        submodulePaths.push(path);
      submodulePaths.push(...(await collectPaths(submodule)).map((nestedPath) => `${path}/${nestedPath}`));
    }
    return submodulePaths;
  }
  return collectPaths(snapshot);
}

/** The directories below `root` that have a `.git`, ignored ones included. */
async function findNestedRepositories(root: string, directory = ''): Promise<string[]> {
  const entries = await readdir(join(root, directory), { withFileTypes: true }).catch(() => []);
  const repositoryPaths = directory && entries.some(({ name }) => name === '.git') ? [directory] : [];
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    if (name !== '.git' && name !== 'node_modules')
      repositoryPaths.push(...(await findNestedRepositories(root, directory ? `${directory}/${name}` : name)));
  }
  return repositoryPaths;
}

async function describeNestedRepositoryWork({ root, exclusions }: Workspace, snapshot: Snapshot, path: string) {
  const nestedCheckout = findCheckoutAt(join(root, path));
  if (!nestedCheckout) return undefined;
  const isDeletedWithWorktree = (checkout: Checkout) =>
    [root, snapshot.checkout.gitDir].some((directory) => isPathInside(getCommonDir(checkout), directory));
  const isCreatedBySetup = exclusions.has(`${path}/.git`);
  const hasOwnCommits = () =>
    hasExclusiveCommits(nestedCheckout, ['HEAD', '--branches', 'refs/stash'], ['--remotes', '--glob=refs/reins']);
  if (isDeletedWithWorktree(nestedCheckout) && !isCreatedBySetup && (await hasOwnCommits()))
    return `the commits of the repository in ${path}`;

  const isInSnapshot = snapshot.submodules
    .keys()
    .some((submodulePath) => isPathInside(join(root, path), join(root, submodulePath)));
  if (isInSnapshot || (await resolveObject(snapshot.checkout, `${snapshot.tree}:${path}`))) return undefined;
  const { changed, staged } = await readGitStatus(nestedCheckout);
  const isEdited = [...changed, ...staged].some((file) => !exclusions.has(`${path}/${file}`));
  return isEdited ? `the uncommitted changes in the repository in ${path}` : undefined;
}
