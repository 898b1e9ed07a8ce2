import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { addToIndex, invertChange, isLiteralPath, isNestedRepository, setIndexEntries } from '../git/add.ts';
import { type FileChange, listChangedEntries, readRawDiff } from '../git/diff.ts';
import { type Checkout, type GitEnv, readGitConfig, readGitFields, runGit } from '../git/git.ts';
import { getCommonDir, getOperationInProgress } from '../git/git-directory.ts';
import { pinObjects, setRefs } from '../git/refs.ts';
import {
  commitAsUser,
  getCommitTree,
  getEmptyTree,
  type Repository,
  resolveCommit,
  resolveObject,
} from '../git/repository.ts';
import { type IndexSnapshot, readCheckoutIndex, readIndex, withScratchIndex } from '../git/scratch-index.ts';
import { declaresSubmodules, findNodeModulesDirectory, type GitStatus, readGitStatus } from '../git/status.ts';
import { fetchCommit, GITLINK_MODE, getSubmoduleStore, listSubmodules, readGitmodules } from '../git/submodules.ts';
import { createGitlinkChange } from '../git/trees.ts';
import { getFileStats, isEmptyDirectory } from './file-system.ts';
import { ensureSubmoduleStore, findSubmodule } from './submodules.ts';

export interface Snapshot extends Pick<GitStatus, 'head' | 'branch' | 'unmerged'> {
  checkout: Checkout;
  /** The current files, without ignored files, excluded files and any new node_modules. */
  tree: string;
  /** The checked-out submodules, by path. `commit` has the submodule's current files, and `tree` references it. */
  submodules: Map<string, Snapshot & { commit: string }>;
  /**
   * The inputs and result of building the tree: the real index, the files added to it, and the resulting index.
   * Undefined if nothing had changed.
   */
  indexState?: { sourceIndex?: IndexSnapshot; files: string[]; index?: IndexSnapshot };
}

export interface SnapshotRules {
  repository: Repository;
  /** A commit that is known to contain no excluded changes. Excluded files keep their version from this commit. */
  trustedCommit?: string;
  /** The run's target branch. Files that it tracks are never removed from the snapshot, however they were added. */
  upstream?: string;
  isExcluded(file: string): boolean;
  /** A nested repository is the run's work in a worktree, as from a scaffolding tool, and the user's in a checkout. */
  isWorktree: boolean;
  /** The commit message for uncommitted changes in a submodule. */
  message: string;
}

/**
 * Stores the files of `checkout` as a tree, without changing any file, index or branch. With `previousSnapshot` of the
 * same checkout, git reads only the files that have changed since. An in-place run never commits, so git would
 * otherwise reread all of its work each time.
 */
export async function takeSnapshot(
  checkout: Checkout,
  rules: SnapshotRules,
  previousSnapshot?: Snapshot,
): Promise<Snapshot> {
  const hasSubmodules = declaresSubmodules(checkout) || existsSync(rules.repository.submoduleStoreRoot);
  const status = await readGitStatus(checkout, { ignoreSubmodules: hasSubmodules ? 'all' : 'dirty' });
  const { head, branch, staged, unmerged } = status;
  const isInstalledPackage = await createUntrackedModulesMatcher(status.nodeModulesFiles, rules);
  const files = [...status.changed, ...status.nodeModulesFiles.filter((file) => !isInstalledPackage(file))].filter(
    (file) => !rules.isExcluded(file) && (rules.isWorktree || !isNestedRepository(file)),
  );
  const isIndexTrusted = head === rules.trustedCommit && staged.length === 0 && !hasSubmodules;
  const commonFields = { checkout, head, branch, unmerged };
  if (head && isIndexTrusted && files.length === 0)
    return { ...commonFields, tree: await getCommitTree(checkout, head), submodules: new Map() };

  const sourceIndex = readCheckoutIndex(checkout);
  const reusableIndex = !hasSubmodules && findReusableIndex(previousSnapshot, sourceIndex, files);
  return withScratchIndex(reusableIndex || sourceIndex, async (env) => {
    await addToIndex(checkout, files, status.deleted, env);
    const mayContainRepository = files.some(
      (file) => isNestedRepository(file) || getFileStats(checkout.root, file)?.isDirectory(),
    );
    if (!isIndexTrusted || mayContainRepository) await sanitizeIndex(checkout, rules, env);
    const submodules = hasSubmodules ? await addSubmodules(checkout, rules, env) : new Map();
    const tree = await runGit(checkout, ['write-tree'], { env });
    const indexState = { sourceIndex, files, index: readIndex(env.GIT_INDEX_FILE) };
    return { ...commonFields, tree, submodules, indexState };
  });
}

/** The previous index is reusable if the real index is unchanged, and every file that was added is added again. */
function findReusableIndex(previous: Snapshot | undefined, sourceIndex: IndexSnapshot | undefined, files: string[]) {
  const state = previous?.indexState;
  if (!state?.sourceIndex || !sourceIndex?.content.equals(state.sourceIndex.content)) return undefined;
  return state.files.every(isLiteralPath) && new Set(files).isSupersetOf(new Set(state.files))
    ? state.index
    : undefined;
}

/** Returns a predicate for whether one of `files` is in a node_modules directory that the project doesn't track. */
async function createUntrackedModulesMatcher(files: string[], { repository, trustedCommit, upstream }: SnapshotRules) {
  const untrackedDirectories = new Set<string | undefined>();
  for (const directory of new Set(files.flatMap((file) => findNodeModulesDirectory(file) ?? []))) {
    const objectIds = await Promise.all(
      [trustedCommit, upstream].map((commit) => commit && resolveObject(repository, `${commit}:${directory}`)),
    );
    if (!objectIds.some(Boolean)) untrackedDirectories.add(directory);
  }
  return (file: string) => untrackedDirectories.has(findNodeModulesDirectory(file));
}

/** Returns the entries of `changes` that must not be stored. */
export async function filterExcludedChanges(changes: FileChange[], rules: SnapshotRules): Promise<FileChange[]> {
  const { repository, upstream, isExcluded } = rules;
  const addedFiles = changes.filter(({ before }) => !before).map(({ file }) => file);
  const isInstalledPackage = await createUntrackedModulesMatcher(addedFiles, rules);
  const excludedChanges = changes.filter(
    ({ file, before }) => isExcluded(file) || (!before && isInstalledPackage(file)),
  );
  const tip = excludedChanges.length > 0 && upstream && (await resolveCommit(repository, upstream));
  if (!tip) return excludedChanges;
  const base = rules.trustedCommit ?? (await getEmptyTree(repository));
  const upstreamChanges = await listChangedEntries(repository, base, tip);
  const upstreamIds = new Map(upstreamChanges.map(({ file, after }) => [file, after?.id]));
  return excludedChanges.filter(({ file, after }) => !upstreamIds.has(file) || upstreamIds.get(file) !== after?.id);
}

/** Removes the excluded files, and gitlinks to undeclared nested repositories, that the agent staged or committed. */
async function sanitizeIndex(checkout: Checkout, rules: SnapshotRules, env: GitEnv) {
  const { trustedCommit, isWorktree } = rules;
  const base = trustedCommit ?? (await getEmptyTree(checkout));
  const diffIndex = () => readRawDiff(checkout, ['diff-index', '--cached', base], env);
  let changes = await diffIndex();

  const newGitlinks = changes.filter(
    ({ before, after }) => after?.mode === GITLINK_MODE && before?.mode !== GITLINK_MODE,
  );
  if (isWorktree && newGitlinks.length > 0) {
    const declaredSubmodules = await readGitmodules(checkout);
    const nestedRepositories = newGitlinks.filter(
      ({ file }) => !declaredSubmodules.has(file) && !isEmptyDirectory(join(checkout.root, file)),
    );
    const directories = nestedRepositories.map(({ file }) => `${file}/`);
    await addToIndex(checkout, directories, [], env);
    changes = await diffIndex();
  }
  await setIndexEntries(checkout, (await filterExcludedChanges(changes, rules)).map(invertChange), env);
}

async function addSubmodules(checkout: Checkout, rules: SnapshotRules, env: GitEnv): Promise<Snapshot['submodules']> {
  const submodules: Snapshot['submodules'] = new Map();
  for (const { path, commit: recordedCommit } of await listSubmodules(checkout, env)) {
    const stats = getFileStats(checkout.root, path);
    if (!stats?.isDirectory()) {
      await addToIndex(checkout, [path], [path], env);
      if (stats) await addToIndex(checkout, [path], [], env);
      continue;
    }
    const submoduleCheckout = findSubmodule(checkout, rules.repository, path);
    if (!submoduleCheckout) continue;
    const snapshot = await snapshotSubmodule(submoduleCheckout, path, recordedCommit, rules);
    submodules.set(path, snapshot);
    if (snapshot.commit !== recordedCommit)
      await setIndexEntries(checkout, [createGitlinkChange(path, snapshot.commit)], env);
  }
  return submodules;
}

async function snapshotSubmodule(checkout: Checkout, path: string, recordedCommit: string, rules: SnapshotRules) {
  const store = getSubmoduleStore(rules.repository, path);
  const repository = { ...store, ...checkout };
  const trustedGitlink =
    rules.trustedCommit && (await resolveObject(rules.repository, `${rules.trustedCommit}:${path}`));
  const trustedCommit =
    (trustedGitlink && (await resolveCommit(checkout, trustedGitlink))) || (await resolveCommit(checkout, 'HEAD'));
  const isExcluded = (file: string) => rules.isExcluded(`${path}/${file}`);
  const submoduleRules = { ...rules, repository, trustedCommit, isExcluded, upstream: undefined };
  const snapshot = await takeSnapshot(checkout, submoduleRules);

  const commit = await getOrCreateSubmoduleCommit(repository, snapshot, recordedCommit, rules.message);
  if (commit !== trustedGitlink) {
    await pinObjects(repository, commit);
    // A submodule that the agent cloned itself would be deleted with the worktree.
    if (rules.isWorktree && getCommonDir(checkout) !== store.gitDir) {
      await ensureSubmoduleStore(store, checkout);
      await fetchCommit(store, checkout, commit);
      await pinObjects(store, commit);
    }
  }
  return { ...snapshot, commit };
}

/** Returns a commit with a submodule's files. The same files on the same HEAD always give the same commit. */
async function getOrCreateSubmoduleCommit(
  submodule: Repository,
  { head, tree }: Snapshot,
  recordedCommit: string,
  message: string,
) {
  for (const commit of [head, recordedCommit])
    if (commit && (await resolveObject(submodule, `${commit}^{tree}`)) === tree) return commit;
  const ref = `${submodule.refPrefix}/uncommitted/${head}-${tree}`;
  const existingCommit = await resolveCommit(submodule, ref);
  if (existingCommit) return existingCommit;
  const commit = await commitAsUser(submodule, tree, [head], message);
  await setRefs(submodule, { [ref]: commit });
  return commit;
}

/**
 * Clears the assume-unchanged and skip-worktree bits, which hide a file's changes from git. A sparse checkout keeps its
 * skip-worktree bits.
 */
export async function clearIndexSkipBits(checkout: Checkout) {
  const entries = await readGitFields(checkout, ['ls-files', '-z', '-v']);
  const markedEntries = entries.filter((line) => /^[Sa-z]/.test(line));
  if (markedEntries.length === 0) return;
  const isSparse = (await readGitConfig(checkout, '--bool', 'core.sparseCheckout')) === 'true';
  const input = markedEntries.map((line) => line.slice(2)).join('\0');
  for (const option of isSparse ? ['--no-assume-unchanged'] : ['--no-skip-worktree', '--no-assume-unchanged'])
    await runGit(checkout, ['update-index', option, '-z', '--stdin'], { input });
}

/**
 * Finds the submodules that are not checked out but whose directories contain files. Git ignores those files, so no
 * snapshot includes them.
 */
export async function findUninitializedSubmodulesWithFiles({ checkout, submodules }: Snapshot): Promise<string[]> {
  const submodulePaths = (await listSubmodules(checkout))
    .map(({ path }) => path)
    .filter((path) => !submodules.has(path) && !isEmptyDirectory(join(checkout.root, path)));
  for (const [path, submodule] of submodules)
    for (const nestedPath of await findUninitializedSubmodulesWithFiles(submodule))
      submodulePaths.push(`${path}/${nestedPath}`);
  return submodulePaths;
}

/**
 * Describes the unfinished git operation or conflict in the checkout, if any. Committing the files would end it and
 * commit its conflict markers.
 */
export function describeUnfinishedGitOperation({ checkout, unmerged }: Snapshot): string | undefined {
  const operation = getOperationInProgress(checkout);
  if (operation) return `an unfinished ${operation}`;
  return unmerged.length > 0 ? `an unresolved conflict in ${formatTruncatedList(unmerged)}` : undefined;
}
