import { join } from 'node:path';
import { getErrorMessage } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { type FileChange, listChangedEntries } from '../../git/diff.ts';
import { type Checkout, runGit } from '../../git/git.ts';
import { pinObjects, setRefs } from '../../git/refs.ts';
import {
  getEmptyTree,
  hasExclusiveCommits,
  isAncestor,
  type Repository,
  resolveCommit,
  resolveObject,
} from '../../git/repository.ts';
import { readGitStatus } from '../../git/status.ts';
import {
  ensureSubmoduleCommit,
  findSubmoduleWithCommits,
  findUserSubmodule,
  GITLINK_MODE,
} from '../../git/submodules.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { createNotMergedError } from './merge-options.ts';
import { removeReplacedFiles, requireNoOverwrite } from './uncommitted-changes.ts';
import { applyAtomically, rollBackAbandonedChange } from './undo-log.ts';

/** Transfers the commits that a run made in submodules during a merge. */

export interface SubmoduleUpdate {
  /** Relative to the project root. */
  path: string;
  fromCommit?: string;
  toCommit: string;
  /** The user's repository of the submodule, if it is checked out. */
  userRepository?: Repository;
  /** Whether no remote has the commit. */
  isUnpushed: boolean;
  parent: Repository;
  name: string;
}

/** Lists the submodules whose commits `changes` update, including nested ones. */
export async function listSubmoduleUpdates(
  parent: Repository,
  changes: FileChange[],
  pathPrefix = '',
): Promise<SubmoduleUpdate[]> {
  const updates: SubmoduleUpdate[] = [];
  for (const { file, before, after } of changes) {
    if (after?.mode !== GITLINK_MODE) continue;
    const fromCommit = before?.mode === GITLINK_MODE ? before.id : undefined;
    const userRepository = findUserSubmodule(parent, file);
    const sourceRepository = await findSubmoduleWithCommits(parent, file, after.id);
    const hasUnpushedCommits = (checkout: Checkout) =>
      hasExclusiveCommits(checkout, [after.id], ['--remotes', ...(fromCommit ? [fromCommit] : [])]);
    const isPushedByUser =
      userRepository && (await resolveCommit(userRepository, after.id)) && !(await hasUnpushedCommits(userRepository));
    const isUnpushed =
      sourceRepository !== undefined && !isPushedByUser && (await hasUnpushedCommits(sourceRepository));
    const path = pathPrefix + file;
    updates.push({ path, fromCommit, toCommit: after.id, userRepository, isUnpushed, parent, name: file });
    if (!sourceRepository) continue;
    const baseRevision =
      fromCommit && (await ensureSubmoduleCommit(sourceRepository, parent, file, fromCommit))
        ? fromCommit
        : await getEmptyTree(sourceRepository);
    const nestedChanges = await listChangedEntries(sourceRepository, baseRevision, after.id);
    updates.push(...(await listSubmoduleUpdates(sourceRepository, nestedChanges, `${path}/`)));
  }
  return updates;
}

/**
 * Before a merge: copies each commit into the user's submodule. Throws if that is impossible, or if checking it out
 * would overwrite the user's work. It changes no file.
 */
export async function copySubmoduleCommits(
  paths: WorkspacePaths,
  changes: FileChange[],
  { shouldValidateCheckout = false } = {},
) {
  const updates = await listSubmoduleUpdates(paths.repository, changes);
  for (const { path, fromCommit, toCommit, userRepository, isUnpushed, parent, name } of updates) {
    if (!userRepository && isUnpushed) {
      const advice = fromCommit
        ? `Run "git submodule update --init --recursive" in your checkout`
        : `Push it from ${join(paths.root, path)}`;
      throw createNotMergedError(
        `only this run has commit ${toCommit.slice(0, 10)} of the submodule ${path}, which your checkout lacks. ${advice}, and merge again.`,
      );
    }
    if (!userRepository || !(await ensureSubmoduleCommit(userRepository, parent, name, toCommit))) continue;
    await pinObjects(userRepository, toCommit);
    if (shouldValidateCheckout) await planSubmoduleCheckout(paths, userRepository, { path, fromCommit, toCommit });
  }
  publishCrashPoint('submodule commits carried');
}

type SubmoduleCheckoutTarget = Pick<SubmoduleUpdate, 'path' | 'fromCommit' | 'toCommit'>;

/**
 * Plans checking out `toCommit` in the user's submodule. Returns undefined if it is already checked out, and throws if
 * the checkout would lose work.
 */
async function planSubmoduleCheckout(
  { repository }: WorkspacePaths,
  userRepository: Repository,
  { path, fromCommit, toCommit }: SubmoduleCheckoutTarget,
) {
  const { head, branch } = await readGitStatus(userRepository, { ignoreSubmodules: 'all' });
  if (!head || head === toCommit) return undefined;
  if (head !== fromCommit && !(await isAncestor(userRepository, head, toCommit)))
    throw createNotMergedError(
      `the submodule ${path} is not at the commit that your branch names. Commit that change, or run "git submodule update".`,
    );
  const changes = await listChangedEntries(userRepository, head, toCommit);
  const startCommit = await resolveObject(repository, `${repository.refPrefix}/base:${path}`);
  const includedCommit = startCommit && (await resolveCommit(userRepository, startCommit));
  const overwriteOptions = { checkout: userRepository, pathPrefix: `${path}/`, includedCommit };
  const replacedFiles = await requireNoOverwrite(overwriteOptions, changes);
  return { head, branch, changes, replacedFiles, trees: { from: head, to: toCommit } };
}

/**
 * After a merge: creates a branch for each unpushed commit in the user's submodule, and checks the commit out if
 * `isCheckedOut`. It is idempotent, and resolves to notes for the user.
 */
export async function finalizeSubmoduleMerge(paths: WorkspacePaths, changes: FileChange[], isCheckedOut: boolean) {
  const notes: string[] = [];
  const branch = `reins-${paths.runId}`;
  const updates = await listSubmoduleUpdates(paths.repository, changes);
  for (const { path, fromCommit, toCommit, userRepository, isUnpushed } of updates) {
    if (!userRepository || !(await resolveCommit(userRepository, toCommit))) {
      if (isCheckedOut && (userRepository || !fromCommit))
        notes.push(`Run "git submodule update --init" to bring the submodule ${path} up to date.`);
      continue;
    }
    if (isUnpushed) {
      await setRefs(userRepository, { [`refs/heads/${branch}`]: toCommit });
      notes.push(
        `The submodule ${path} has new commits on its branch ${branch}. Push them before you push this merge.`,
      );
    }
    if (!isCheckedOut) continue;
    await checkOutSubmodule(paths, userRepository, { path, fromCommit, toCommit }).catch((error: unknown) =>
      notes.push(
        `The submodule ${path} is still at its old commit. Run "git submodule update". ${getErrorMessage(error)}`,
      ),
    );
  }
  return notes;
}

async function checkOutSubmodule(paths: WorkspacePaths, userRepository: Repository, target: SubmoduleCheckoutTarget) {
  await rollBackAbandonedChange(userRepository, 'later');
  const change = await planSubmoduleCheckout(paths, userRepository, target);
  if (!change) return;
  await applyAtomically(paths, userRepository, change, async (env) => {
    await removeReplacedFiles(userRepository, change.replacedFiles, env);
    await runGit(userRepository, ['checkout', '--quiet', '--no-overwrite-ignore', '--detach', target.toCommit], {
      env,
    });
  });
}

/**
 * For a run that the user merged manually, `branch` references submodule commits that exist only in the run's stores.
 * Creates branches for them in the user's submodules, or throws. Resolves to notes for the user.
 */
export async function importManuallyMergedSubmodules(paths: WorkspacePaths, tip: string, branch: string) {
  const { repository, base } = paths;
  const changes: FileChange[] = [];
  for (const change of await listChangedEntries(repository, base, tip)) {
    const referencedCommit =
      change.after?.mode === GITLINK_MODE && (await resolveObject(repository, `refs/heads/${branch}:${change.file}`));
    if (referencedCommit === change.after?.id) changes.push(change);
  }
  await copySubmoduleCommits(paths, changes);
  return finalizeSubmoduleMerge(paths, changes, false);
}
