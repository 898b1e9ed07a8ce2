import { cp, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { formatRetainedFiles, formatTruncatedList } from '@reins/shared-types';
import { getSystemTime } from '../common/clock.ts';
import type { Context } from '../context/context.ts';
import { readReflog } from '../git/refs.ts';
import { hasExclusiveCommits } from '../git/repository.ts';
import { listStash, parseStashBranch } from '../git/stash.ts';
import { findUnreferencedWork } from '../workspace/remove-worktree.ts';
import { deleteExpiredFiles, listIgnoredWork, retainFiles } from '../workspace/retained-files.ts';

/** A worker deletes its worktrees and clones, so it first preserves any work that is not on the item's branch. */

/** Sends the commits that the agent left on other branches or in the stash to the owner, with the next checkpoint. */
export async function preserveSideCommits({ workspace, record }: Context) {
  const { checkout, branch, head } = await workspace.takeSnapshot();
  const reflog = await readReflog(checkout, 'HEAD');
  const abandonedTips = reflog.flatMap(
    ({ subject }, index) => (subject.startsWith('checkout:') && reflog[index + 1]) || [],
  );
  const stashEntries = (await listStash(checkout)).filter(({ subject }) => parseStashBranch(subject) === branch);
  const preservedCommits = [await workspace.getFinishedCommit(), ...(head ? [head] : [])];
  for (const { commit } of [...abandonedTips, ...stashEntries]) {
    if (!(await hasExclusiveCommits(checkout, [commit], preservedCommits))) continue;
    preservedCommits.push(commit);
    await workspace.createCheckpoint('with other commits', [commit]);
    record({ type: 'work.kept', ref: commit });
  }
}

/**
 * Copies work that git can't transfer, such as an edited `.env` or a nested repository, to `directory` on the worker.
 */
export async function preserveJobFiles({ workspace, writeNote }: Context, directory: string) {
  const snapshot = await workspace.takeSnapshot();
  const editedCopiedFiles = workspace.exclusions.listEditedCopies();
  const unreferencedWork = await findUnreferencedWork(workspace, snapshot, snapshot.tree);
  if (editedCopiedFiles.length > 0)
    unreferencedWork.push(`its edits to the copy of ${formatTruncatedList(editedCopiedFiles)}`);
  await deleteExpiredFiles(workspace.paths.dataDirectory, getSystemTime());
  const retainedFiles =
    unreferencedWork.length === 0 && (await retainFiles(workspace, await listIgnoredWork(workspace)));
  if (retainedFiles) writeNote(`On the worker: ${formatRetainedFiles(retainedFiles)}`, 'warning');
  if (unreferencedWork.length === 0) return;
  const shouldCopy = (path: string) => basename(path) !== 'node_modules' && path !== join(workspace.root, '.git');
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await cp(workspace.root, directory, { recursive: true, verbatimSymlinks: true, filter: shouldCopy });
  writeNote(
    `This item's commits lack ${unreferencedWork.join(', and ')}. A copy of its files is in ${directory} on the worker.`,
    'warning',
  );
}
