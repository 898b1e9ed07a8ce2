import { join } from 'node:path';
import { readGitLines } from '../../git/git.ts';
import { getCurrentBranch, listRefs, pinObjects, setRefs } from '../../git/refs.ts';
import { isAncestor, resolveObject } from '../../git/repository.ts';
import { listStash } from '../../git/stash.ts';
import { type GitCommand, getTraceOffset, readGitCommands } from '../../git/trace.ts';
import { getPreservedRefPrefix, readJsonFile, type WorkspacePaths, writeJsonFile } from '../workspace-paths.ts';
import { getGitTraceFile } from './activity-log.ts';

/** An in-place run shares the user's branches, tags and stash. Those that its git commands remove are preserved. */

export interface RefSnapshot {
  branch?: string;
  /** Branches and tags by their full names, and each stash entry as `stash <commit>`. */
  refs: [name: string, id: string][];
  stashSubjects: Record<string, string>;
  traceOffset: number;
}

/** For each ref that the run has written: the run's last value, and the user's last value that it still contains. */
type RefOwnership = Record<string, { runTip?: string; userTip?: string } | undefined>;

async function readRefs(paths: WorkspacePaths): Promise<RefSnapshot> {
  const { repository } = paths;
  const traceOffset = getTraceOffset(getGitTraceFile(paths));
  const [branch, refs, stash] = await Promise.all([
    getCurrentBranch(repository),
    listRefs(repository, 'refs/heads', 'refs/tags'),
    listStash(repository),
  ]);
  return {
    branch,
    refs: [...refs, ...stash.map(({ commit }): [string, string] => [`stash ${commit}`, commit])],
    stashSubjects: Object.fromEntries(stash.map(({ commit, subject }) => [commit, subject])),
    traceOffset,
  };
}

/** Reads the refs, and pins the commits that a command could both unreference and prune. */
export async function backUpRefs(paths: WorkspacePaths): Promise<RefSnapshot> {
  const { repository } = paths;
  const listUnmergedArgs = ['for-each-ref', '--format=%(objectname)', '--no-merged=HEAD', 'refs/heads', 'refs/tags'];
  const [snapshot, unmergedCommits] = await Promise.all([
    readRefs(paths),
    readGitLines(repository, listUnmergedArgs, { expectedExitCodes: [128, 129] }),
  ]);
  await pinObjects(repository, ...new Set([...unmergedCommits, ...Object.keys(snapshot.stashSubjects)]));
  return snapshot;
}

const HEAD_WRITE_COMMANDS = ['commit', 'reset', 'rebase', 'merge', 'pull', 'cherry-pick', 'revert', 'am', 'update-ref'];
const REF_WRITE_COMMANDS = ['branch', 'tag', 'checkout', 'switch', 'update-ref', 'rebase', 'worktree'];
const LIST_OPTION_PATTERN = /^(-l|--list|--(no-)?(contains|merged)|--points-at)$/;
const REMOVE_OPTION_PATTERN = /^(-\w*[dDmM]\w*|--delete|--move)$/;
const STASH_REMOVE_SUBCOMMANDS = ['drop', 'clear', 'pop', 'branch'];
const STASH_READ_SUBCOMMANDS = ['list', 'show', 'apply'];

function canWriteRef({ name, args }: GitCommand, ref: string, isRemoved: boolean, headRefs: string[]): boolean {
  if (ref.startsWith('stash ')) {
    if (name === 'update-ref' || name === 'reflog') return args.some((arg) => /^(refs\/)?stash\b/.test(arg));
    const [subcommand = ''] = args;
    return (
      name === 'stash' &&
      !STASH_READ_SUBCOMMANDS.includes(subcommand) &&
      STASH_REMOVE_SUBCOMMANDS.includes(subcommand) === isRemoved
    );
  }
  const isRename = name === 'branch' && args.some((arg) => /^(-[mM]|--move)$/.test(arg));
  if ((HEAD_WRITE_COMMANDS.includes(name) || isRename) && headRefs.includes(ref)) return true;
  const refNames = [ref, ref.replace(/^refs\/\w+\//, '')];
  // Only the destination of a refspec is written.
  if (name === 'fetch' || name === 'push') return args.some((arg) => refNames.includes(arg.split(':')[1] ?? ''));
  const isListing = (name === 'branch' || name === 'tag') && args.some((arg) => LIST_OPTION_PATTERN.test(arg));
  if (isListing || (isRemoved && !args.some((arg) => REMOVE_OPTION_PATTERN.test(arg)))) return false;
  return REF_WRITE_COMMANDS.includes(name) && args.some((arg) => refNames.includes(arg));
}

/**
 * Describes each of the user's stash entries, branches and tags that the run's git commands removed or reset since
 * `previousSnapshot`, and creates a permanent ref for it. Call `saveOwnership` once the descriptions are journaled.
 */
export async function preserveRemovedRefs(paths: WorkspacePaths, previousSnapshot: RefSnapshot) {
  const { repository, runId } = paths;
  const commands = await readGitCommands(getGitTraceFile(paths), previousSnapshot.traceOffset, repository.root);
  const currentSnapshot = commands.length > 0 ? await readRefs(paths) : previousSnapshot;
  const [oldIds, newIds] = [new Map(previousSnapshot.refs), new Map(currentSnapshot.refs)];
  const headRefs = [previousSnapshot.branch, currentSnapshot.branch].map((branch) => `refs/heads/${branch}`);
  const ownershipFile = join(paths.metadataDirectory, 'ref-ownership.json');
  const ownership = readJsonFile<RefOwnership>(ownershipFile) ?? {};
  const descriptions: string[] = [];

  for (const ref of new Set([...oldIds.keys(), ...newIds.keys()])) {
    const [oldId, newId] = [oldIds.get(ref), newIds.get(ref)];
    if (oldId === newId || !commands.some((command) => canWriteRef(command, ref, !newId, headRefs))) continue;
    const userTip = oldId && ownership[ref]?.runTip === oldId ? ownership[ref].userTip : oldId;
    const userTipExists =
      userTip !== undefined && (await resolveObject(repository, `${userTip}^{object}`)) !== undefined;
    const isContained =
      userTipExists && newId && ref.startsWith('refs/heads/') && (await isAncestor(repository, userTip, newId));
    ownership[ref] = { runTip: newId, userTip: isContained ? userTip : undefined };
    if (!userTip || isContained) continue;
    const preservedRef = `${getPreservedRefPrefix(runId)}/${userTip.slice(0, 10)}`;
    if (userTipExists) await setRefs(repository, { [preservedRef]: userTip });
    const name = ref.replace('refs/heads/', 'The branch ').replace('refs/tags/', 'The tag ');
    const changeDescription = ref.startsWith('stash ')
      ? `The stash entry "${previousSnapshot.stashSubjects[userTip]}" was dropped`
      : `${name} was ${newId ? 'reset' : 'deleted'}`;
    descriptions.push(`${changeDescription}${userTipExists ? `, and is kept as ${preservedRef}` : ''}.`);
  }
  return {
    descriptions,
    saveOwnership: () => currentSnapshot !== previousSnapshot && writeJsonFile(ownershipFile, ownership),
  };
}
