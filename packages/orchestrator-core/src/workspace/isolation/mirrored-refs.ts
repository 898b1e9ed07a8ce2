import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { type Checkout, readGitLines } from '../../git/git.ts';
import { linkObjects } from '../../git/objects.ts';
import { deleteRefs, getCurrentBranch, readReflog, setRefs } from '../../git/refs.ts';
import { hasExclusiveCommits } from '../../git/repository.ts';
import { getPreservedRefPrefix, readJsonFile, type WorkspacePaths, writeJsonFile } from '../workspace-paths.ts';

/** A private repository has a copy of the user's branches, tags and remote-tracking branches. */

type RefMap = Record<string, string | undefined>;

const MIRRORED_NAMESPACES = ['refs/heads', 'refs/tags', 'refs/remotes', 'refs/notes', 'refs/replace'];

/** Makes git skip a mirrored ref whose commit the user has deleted and pruned, instead of failing on it. */
export const IGNORE_BROKEN_REFS = { GIT_REF_PARANOIA: '0' };

/** The file with the value that each ref had when it was last mirrored. */
const getRecordPath = (gitDir: string) => join(gitDir, 'mirrored-refs.json');

/** Lists the mirrored namespaces, without the worktree's own branch. */
async function listMirroredRefs({ worktree }: WorkspacePaths, repository: Checkout) {
  const args = ['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...MIRRORED_NAMESPACES];
  const lines = await readGitLines(repository, args, { env: IGNORE_BROKEN_REFS });
  const [directRefs, symbolicRefs]: [RefMap, RefMap] = [{}, {}];
  for (const [ref = '', id, target] of lines.map((line) => line.split(' '))) {
    if (target) symbolicRefs[ref] = target;
    else if (ref !== `refs/heads/${worktree?.branch}`) directRefs[ref] = id;
  }
  return { directRefs, symbolicRefs };
}

/** Writes the refs of a new private repository. One packed-refs file is far faster than a loose file for each tag. */
export async function createMirroredRefs(paths: WorkspacePaths, gitDir: string, branchTip?: string) {
  const { directRefs, symbolicRefs } = await listMirroredRefs(paths, paths.repository);
  const looseRefs = Object.entries(symbolicRefs).map(([ref, target]) => [ref, `ref: ${target}`]);
  if (branchTip) looseRefs.push([`refs/heads/${paths.worktree?.branch}`, branchTip]);
  mkdirSync(join(gitDir, 'refs'));
  for (const [ref = '', content] of looseRefs) {
    mkdirSync(dirname(join(gitDir, ref)), { recursive: true });
    writeFileSync(join(gitDir, ref), `${content}\n`);
  }
  const packedRefs = Object.entries(directRefs).map(([ref, id]) => `${id} ${ref}\n`);
  writeFileSync(join(gitDir, 'packed-refs'), packedRefs.join(''));
  writeFileSync(getRecordPath(gitDir), JSON.stringify(directRefs));
}

/** Updates the mirrored refs that the user has moved, except those that were moved or checked out in `worktree`. */
export async function refreshMirroredRefs(paths: WorkspacePaths, worktree: Checkout) {
  const { privateRepository, repository } = paths;
  const recordPath = getRecordPath(privateRepository.gitDir);
  const previousRefs = readJsonFile<RefMap>(recordPath) ?? {};
  const { directRefs: latestRefs } = await listMirroredRefs(paths, repository);
  const allRefs = Object.keys({ ...previousRefs, ...latestRefs });
  const movedRefs = allRefs.filter((ref) => previousRefs[ref] !== latestRefs[ref]);
  if (movedRefs.length === 0) return;

  const [{ directRefs: privateRefs }, branch] = await Promise.all([
    listMirroredRefs(paths, privateRepository),
    getCurrentBranch(worktree),
  ]);
  const checkedOutRef = `refs/heads/${branch}`;
  const outdatedRefs = movedRefs.filter(
    (ref) => ref !== checkedOutRef && (!privateRefs[ref] || privateRefs[ref] === previousRefs[ref]),
  );
  const { updated = [], deleted = [] } = Object.groupBy(outdatedRefs, (ref) =>
    latestRefs[ref] ? 'updated' : 'deleted',
  );
  try {
    await deleteRefs(privateRepository, deleted);
    await setRefs(privateRepository, Object.fromEntries(updated.map((ref) => [ref, latestRefs[ref]])));
  } catch {
    // A git command in the worktree holds a ref's lock. The next refresh tries again.
    return;
  }
  writeJsonFile(recordPath, { ...latestRefs, [checkedOutRef]: previousRefs[checkedOutRef] });
}

/** The branches and tags that were created or moved in the private repository, each with its object. */
export async function listCreatedRefs(paths: WorkspacePaths): Promise<[string, string][]> {
  const mirroredRefs = readJsonFile<RefMap>(getRecordPath(paths.privateRepository.gitDir)) ?? {};
  const { directRefs } = await listMirroredRefs(paths, paths.privateRepository);
  return Object.entries(directRefs).flatMap(([ref, id]) =>
    id && id !== mirroredRefs[ref] && !ref.startsWith('refs/remotes/') ? [[ref, id]] : [],
  );
}

/**
 * Call before the private repository is deleted. Preserves each branch, tag and stash entry that was created there, if
 * its commit is reachable from neither the user's refs nor `retainedCommit`.
 */
export async function preservePrivateRefs(paths: WorkspacePaths, retainedCommit: string) {
  const { privateRepository, repository, runId, root } = paths;
  const [refs, stash] = await Promise.all([listCreatedRefs(paths), readReflog(privateRepository, 'refs/stash')]);
  const createdRefs = [...refs, ...stash.map(({ commit }) => [`refs/stash/${commit.slice(0, 10)}`, commit])];
  if (createdRefs.length === 0) return;

  linkObjects(privateRepository, repository);
  const prefix = `${getPreservedRefPrefix(runId)}/${basename(root) === runId ? '' : `${basename(root)}/`}`;
  const preservedRefs: RefMap = {};
  for (const [ref = '', id = ''] of createdRefs)
    if (await hasExclusiveCommits(repository, [id], ['--branches', '--tags', '--remotes', retainedCommit]))
      preservedRefs[ref.replace('refs/', prefix)] = id;
  await setRefs(repository, preservedRefs);
  publishCrashPoint('private refs kept');
  const refNames = Object.keys(preservedRefs);
  if (refNames.length > 0)
    paths.warn(
      `Branches and stash entries that were made in the worktree are kept as ${formatTruncatedList(refNames)}.`,
    );
}
