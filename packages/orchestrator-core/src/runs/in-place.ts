import { basename, join } from 'node:path';
import { type Checkpoint, isActiveStatus, type RewindPreview, type RunState } from '@reins/shared-types';
import { getSystemTime } from '../common/clock.ts';
import { listChangedPaths } from '../git/diff.ts';
import { setRefs } from '../git/refs.ts';
import { getEmptyTree, resolveCommit } from '../git/repository.ts';
import { listPathPrefixes } from '../workspace/file-system.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { getPreservedRefPrefix, readJsonFile, writeJsonFile } from '../workspace/workspace-paths.ts';
import { findRunRepository } from './workspace.ts';

/**
 * When a run works in place, the run and the user change the same files. The files are snapshotted whenever the run
 * starts or stops working, so that a rewind can attribute each change.
 */

/** The author of a change. `either` is used after a crash, when the end of the run's changes is unknown. */
type Author = 'run' | 'person' | 'either';

interface AuthorRecord extends Pick<Checkpoint, 'tree' | 'head'> {
  at: number;
  /** The author of the changes since the previous record. */
  by: Author;
}

const getAuthorsFile = ({ paths }: Workspace) => join(paths.metadataDirectory, 'authors.json');

function readAuthorRecords(workspace: Workspace, { root, updatedAt }: RunState): AuthorRecord[] {
  const storedRecords = readJsonFile<AuthorRecord[]>(getAuthorsFile(workspace));
  if (storedRecords || root.prepared === undefined) return storedRecords ?? [];
  // A run from before journal format 3. Its end was recorded, if it has one.
  const timestamp = root.endedAt ?? updatedAt;
  return root.commit ? [{ at: timestamp, tree: root.commit, by: 'run' }] : [];
}

export async function recordAuthor(workspace: Workspace, run: RunState, author: Author) {
  const { tree, head } = await workspace.createCheckpoint(`after work by ${author}`);
  const records = readAuthorRecords(workspace, run);
  const isUnknown = records.length === 0 && run.root.prepared !== undefined;
  writeJsonFile(getAuthorsFile(workspace), [
    ...records,
    { at: getSystemTime(), tree, head, by: isUnknown ? 'either' : author },
  ]);
}

/** Groups by author the files that have changed since `target`, which was recorded at `sinceTimestamp`. */
export async function groupChangesByAuthor(
  workspace: Workspace,
  run: RunState,
  target: Checkpoint,
  sinceTimestamp: number,
): Promise<Omit<RewindPreview, 'dropped'>> {
  const { repository } = workspace;
  const snapshot = await workspace.takeSnapshot();
  const records = readAuthorRecords(workspace, run);
  // A record authored by the user starts a period of the run's work, which is either in progress or ended in a crash.
  const isPeriodOpen = records.length === 0 || records.at(-1)?.by === 'person';
  const openPeriodAuthor = isActiveStatus(run.status) ? 'run' : 'either';
  const author = isPeriodOpen ? openPeriodAuthor : 'person';
  const latestRecord: AuthorRecord = { at: getSystemTime(), tree: snapshot.tree, head: snapshot.head, by: author };

  const [runFiles, userFiles] = [new Set<string>(), new Set<string>()];
  let previousRecord: Pick<Checkpoint, 'tree' | 'head'> = target;
  for (const record of [...records.filter(({ at }) => at >= sinceTimestamp), latestRecord]) {
    const editedFiles = await listChangedPaths(repository, previousRecord.tree, record.tree);
    // Changes by the run that the user has committed also count as the user's.
    const committedFiles =
      previousRecord.head && record.head ? await listChangedPaths(repository, previousRecord.head, record.head) : [];
    if (record.by !== 'person') for (const file of editedFiles) runFiles.add(file);
    if (record.by !== 'run') for (const file of [...editedFiles, ...committedFiles]) userFiles.add(file);
    previousRecord = { tree: record.tree, head: record.head ?? previousRecord.head };
  }

  const changedFiles = await listChangedPaths(repository, target.tree, snapshot.tree);
  // A file and a directory with the same path can't coexist.
  const runPaths = new Set(changedFiles.filter((file) => runFiles.has(file)).flatMap(listPathPrefixes));
  const overlapsRunChanges = (file: string) =>
    runPaths.has(file) || listPathPrefixes(file).some((path) => runFiles.has(path));
  const {
    undone = [],
    kept = [],
    contested = [],
  } = Object.groupBy(changedFiles, (file) => {
    if (!userFiles.has(file)) return 'undone';
    return overlapsRunChanges(file) ? 'contested' : 'kept';
  });
  return { undone, kept, contested };
}

/**
 * Creates permanent refs for the user's file versions before an in-place run is deleted. The run's refs may be the only
 * copy of uncommitted user changes that the run overwrote, and of edits that the user saved during the run and a rewind
 * reverted.
 */
export async function preserveUserVersions(run: RunState) {
  const { id, spec, root, rewinds } = run;
  const repository = spec.worktree ? undefined : await findRunRepository(run);
  if (!repository) return;
  const refs = new Map<string, string | undefined>();
  for (const { ref } of rewinds) refs.set(basename(ref), await resolveCommit(repository, ref));
  if (spec.includesChanges && root.commit) {
    const head = (await resolveCommit(repository, `${spec.base}^`)) ?? (await getEmptyTree(repository));
    const uncommittedFiles = new Set(await listChangedPaths(repository, head, spec.base));
    if ((await listChangedPaths(repository, spec.base, root.commit)).some((file) => uncommittedFiles.has(file)))
      refs.set('start', spec.base);
  }
  await setRefs(
    repository,
    Object.fromEntries([...refs].map(([name, commit]) => [`${getPreservedRefPrefix(id)}/${name}`, commit])),
  );
}
