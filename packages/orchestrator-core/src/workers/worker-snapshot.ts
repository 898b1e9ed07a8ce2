import { ReinsError } from '../common/errors.ts';
import type { Context } from '../context/context.ts';
import { readGitLines } from '../git/git.ts';
import { resolveObject } from '../git/repository.ts';
/** An item that runs on workers has its files on this machine only as commits, until it needs a local worktree. */

/** Restores a worker's last snapshot into the item's local worktree, for the user, the resolver, or a final commit. */
export async function restoreWorkerSnapshot(item: Context) {
  const { saved: snapshot, isLocal } = item.phase.remote ?? {};
  const workspace = item.worktrees.workspace(item.path);
  if (!snapshot || (isLocal && workspace.exists)) return;
  const { repository, paths } = workspace;
  const lastCheckpointTree = workspace.exists && (await resolveObject(repository, `${paths.refs}/checkpoints^{tree}`));
  if (!workspace.exists) {
    item.record({ type: 'worktree.prepared', prepared: false });
    await workspace.create(snapshot.finished);
  }
  await workspace.open();
  if (isLocal) return;
  const localSnapshot = await workspace.rewind(snapshot, snapshot.finished);
  if (lastCheckpointTree && localSnapshot.tree !== lastCheckpointTree && localSnapshot.tree !== snapshot.tree) {
    const backupNotice = `They are not part of its work, and are kept in commit ${localSnapshot.commit.slice(0, 10)}.`;
    item.writeNote(
      `The files in ${workspace.root} were edited while a worker had this item. ${backupNotice}`,
      'warning',
    );
    item.record({ type: 'work.kept', ref: localSnapshot.commit });
  }
  item.record({ type: 'job.returned' });
}

/** Saves the user's local changes as the snapshot that the next worker resumes from. */
export async function saveSnapshotForWorker(item: Context) {
  const { saved: snapshot, isLocal } = item.phase.remote ?? {};
  const workspace = item.worktrees.workspace(item.path);
  if (!snapshot || !isLocal) return;
  const currentSnapshot = workspace.exists
    ? await workspace.createTransferCheckpoint('before going to a worker')
    : snapshot;
  item.record({
    type: 'job.saved',
    saved:
      currentSnapshot.tree === snapshot.tree && currentSnapshot.head === snapshot.head ? snapshot : currentSnapshot,
  });
}

/** Throws if the repository uses submodules or git filters, because a worker receives only its commits. */
export async function requireWorkerCompatibility(item: Context) {
  const { repository } = item.workspace;
  const { tree = '' } = item.phase.checkpoint ?? {};
  const grepArgs = ['grep', '-lE', '-e', '^[^#].*[[:space:]]filter=', '-e', '^\\[submodule', tree, '--'];
  const [matchedFile] = await readGitLines(repository, [...grepArgs, '.gitmodules', ':(glob)**/.gitattributes'], {
    expectedExitCodes: [1],
  });
  if (!matchedFile) return;
  const feature = matchedFile.endsWith('.gitmodules') ? 'submodules' : 'a filter such as Git LFS or git-crypt';
  throw new ReinsError(
    `The project uses ${feature}, whose files can't go to a worker. Start it again without "workers".`,
  );
}
