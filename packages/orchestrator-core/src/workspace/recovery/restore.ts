import { mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { ReinsError } from '../../common/errors.ts';
import { type FileChange, isSubmoduleChange, listChangedFiles } from '../../git/diff.ts';
import { type GitEnv, readGitFields, runGit } from '../../git/git.ts';
import { type Repository, resolveObject } from '../../git/repository.ts';
import { readCheckoutIndex, withScratchIndex } from '../../git/scratch-index.ts';
import { ensureSubmoduleCommit, GITLINK_MODE, getSubmoduleStore } from '../../git/submodules.ts';
import { copyFilesToTree } from '../../git/trees.ts';
import type { Exclusions } from '../exclusions.ts';
import {
  copyPath,
  getFileStats,
  hashFiles,
  listFilesRecursively,
  removeDirectory,
  walkToPath,
} from '../file-system.ts';
import { applyAtomically } from '../merge/undo-log.ts';
import type { Snapshot } from '../snapshot.ts';
import { generatePreservedFilesPath, type WorkspacePaths } from '../workspace-paths.ts';

/**
 * The only function that overwrites or deletes a run's files. `snapshot` must be reachable from a ref. Any obstructing
 * file that is not in `snapshot` is first copied to the preserved files directory, with a warning to the user.
 * `updateBranch` moves the branch as part of the same atomic change.
 */
export async function restoreTree(
  paths: WorkspacePaths,
  exclusions: Exclusions,
  snapshot: Snapshot,
  targetTree: string,
  updateBranch: () => Promise<void>,
) {
  const { repository, root, worktree } = paths;
  const allChanges = await listChangedFiles(repository, snapshot.tree, targetTree);
  const excludedFiles = allChanges.map(({ file }) => file).filter(exclusions.has);
  const skippedFiles = new Set(
    worktree ? [] : [...excludedFiles, ...(await findIgnoredAfterRestore(snapshot, targetTree, allChanges))],
  );
  const tree =
    skippedFiles.size > 0
      ? await copyFilesToTree(repository, targetTree, snapshot.tree, [...skippedFiles])
      : targetTree;
  const changes = allChanges.filter(({ file }) => !skippedFiles.has(file));
  if (changes.length === 0) return updateBranch();

  const obstructingFiles = findObstructingFiles(root, changes);
  // In a worktree, copied files and setup output can be recreated.
  const irreplaceableFiles = obstructingFiles.filter((file) => !worktree || !exclusions.has(file));
  await preserveFiles(paths, await filterDifferingFiles(snapshot, irreplaceableFiles, changes));
  const { checkout, head, branch } = snapshot;
  const change = { head, branch, changes, replacedFiles: obstructingFiles, trees: { from: snapshot.tree, to: tree } };
  await applyAtomically(paths, checkout, change, async (env) => {
    await writeFiles(repository, snapshot, tree, env);
    publishCrashPoint('files written');
    await updateBranch();
  });
  if (!worktree) return;
  exclusions.remove(excludedFiles);
  // Git doesn't delete the directory of a submodule that the tree no longer has. Its files are in the run's store.
  for (const { file, after } of changes)
    if (!after && snapshot.submodules.has(file)) await removeDirectory(join(root, file));
}

/** Writes only the files that differ between `snapshot.tree` and `targetTree`, and not the real index or HEAD. */
async function writeFiles(repository: Repository, snapshot: Snapshot, targetTree: string, env: GitEnv) {
  const { checkout } = snapshot;
  // Either index contains the snapshot's tree. With sparse-checkout rules, git would delete new files outside them.
  await withScratchIndex(snapshot.indexState?.index ?? readCheckoutIndex(checkout), (indexEnv) =>
    runGit(checkout, ['read-tree', '--reset', '-u', '--no-sparse-checkout', snapshot.tree, targetTree], {
      env: { ...env, ...indexEnv },
    }),
  );
  for (const [path, submodule] of snapshot.submodules) {
    const commit = await resolveObject(checkout, `${targetTree}:${path}`);
    if (!commit || commit === submodule.commit || (await resolveObject(checkout, `${commit}^{object}`))) continue;
    if (!(await ensureSubmoduleCommit(submodule.checkout, repository, path, commit)))
      throw new ReinsError(
        `The submodule ${path} lacks commit ${commit}. Run "git submodule update" in your checkout.`,
        'internal',
      );
    await writeFiles(getSubmoduleStore(repository, path), submodule, commit, env);
  }
}

/** Finds the existing files at the paths that `changes` add, except the files that `changes` replace. */
export function findObstructingFiles(root: string, changes: FileChange[]): string[] {
  const replacedFiles = new Set(changes.filter(({ before }) => before).map(({ file }) => file));
  const existingPaths = changes
    .filter((change) => change.after && (!change.before || isSubmoduleChange(change)))
    .flatMap((change) => {
      const { path, stats } = walkToPath(root, change.file);
      if (!stats?.isDirectory()) return stats ? [path] : [];
      return change.after?.mode === GITLINK_MODE ? [] : listFilesRecursively(root, path);
    });
  return [...new Set(existingPaths)].filter((file) => !replacedFiles.has(file));
}

/** Returns the entries of `files` whose content differs from what `changes` would write. */
async function filterDifferingFiles({ checkout }: Snapshot, files: string[], changes: FileChange[]): Promise<string[]> {
  const targetIds = new Map(changes.map(({ file, after }) => [file, after?.id]));
  const comparableFiles = files.filter((file) => targetIds.has(file) && getFileStats(checkout.root, file)?.isFile());
  const objectIds = await hashFiles(checkout, comparableFiles);
  return files.filter((file) => !objectIds.has(file) || objectIds.get(file) !== targetIds.get(file));
}

export async function preserveFiles(paths: WorkspacePaths, files: string[], reason = 'had to be replaced') {
  if (files.length === 0) return;
  const directory = generatePreservedFilesPath(paths);
  for (const file of files) await copyPath(join(paths.root, file), join(directory, file));
  paths.warn(`${formatTruncatedList(files)} ${reason}. What was there is kept in ${directory}.`);
}

/**
 * Finds the files that would be deleted although the restored .gitignore files ignore them. They are in the snapshot
 * only because the agent changed the rules, and ignored files are never modified.
 */
async function findIgnoredAfterRestore({ checkout }: Snapshot, tree: string, changes: FileChange[]): Promise<string[]> {
  const isGitignore = (file: string) => basename(file) === '.gitignore';
  const deletedFiles = changes.filter(({ file, after }) => !after && !isGitignore(file)).map(({ file }) => file);
  if (deletedFiles.length === 0 || !changes.some(({ file }) => isGitignore(file))) return [];
  await using temporary = await mkdtempDisposable(join(tmpdir(), 'reins-rules-'));
  const root = temporary.path;
  const treeFiles = await readGitFields(checkout, ['ls-tree', '-r', '-z', '--name-only', tree]);
  for (const file of treeFiles.filter(isGitignore)) {
    await mkdir(dirname(join(root, file)), { recursive: true });
    await writeFile(join(root, file), await runGit(checkout, ['cat-file', 'blob', `${tree}:${file}`]));
  }
  const args = ['check-ignore', '--no-index', '-z', '--stdin'];
  const input = deletedFiles.map((file) => `./${file}`).join('\0');
  const ignoredFiles = await readGitFields({ ...checkout, root }, args, { input, expectedExitCodes: [1] });
  return ignoredFiles.map((file) => file.slice(2));
}
