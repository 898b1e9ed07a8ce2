import type { Merge } from '@reins/shared-types';
import { listChangedEntries, resolveSubmoduleChange } from './diff.ts';
import { readGitFields } from './git.ts';
import { commitAsUser, getCommitTree, isAncestor, type Repository } from './repository.ts';
import { applyTreeChanges, commitInSubmodule, createGitlinkChange } from './trees.ts';

/** Computes the tree and the conflicts of merging `ours` and `theirs`, without changing any file. */
export async function computeMergeTree(repository: Repository, ours: string, theirs: string) {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '--allow-unrelated-histories', '-z'];
  const [tree = '', ...conflicts] = await readGitFields(repository, [...args, ours, theirs], {
    expectedExitCodes: [1],
  });
  return { tree, conflicts };
}

/** Like `computeMergeTree`, but also merges the submodules that both sides changed, with a commit there if needed. */
export async function mergeWithSubmodules(repository: Repository, ours: string, theirs: string) {
  const { tree, conflicts } = await computeMergeTree(repository, ours, theirs);
  const mergedSubmodules = new Map<string, string>();
  for (const change of conflicts.length > 0 ? await listChangedEntries(repository, ours, theirs) : []) {
    const update = conflicts.includes(change.file) && (await resolveSubmoduleChange(repository, change));
    const commit = update && (await mergeCommits(update.submodule, update.from, update.to));
    if (commit) mergedSubmodules.set(change.file, commit);
  }
  const gitlinkChanges = [...mergedSubmodules].map(([path, commit]) => createGitlinkChange(path, commit));
  return {
    tree: gitlinkChanges.length > 0 ? await applyTreeChanges(repository, tree, gitlinkChanges) : tree,
    conflicts: conflicts.filter((file) => !mergedSubmodules.has(file)),
  };
}

/** Returns a commit with `tree` that contains both `ours` and `theirs`, creating it if needed. No branch is updated. */
export async function createMergeCommit(
  repository: Repository,
  message: string,
  { ours, theirs, tree }: Omit<Merge, 'conflicts'>,
) {
  const containsMerge = async (candidate: string, otherSide: string) =>
    tree === (await getCommitTree(repository, candidate)) && isAncestor(repository, otherSide, candidate);
  if (await containsMerge(ours, theirs)) return ours;
  return (await containsMerge(theirs, ours)) ? theirs : commitAsUser(repository, tree, [theirs, ours], message);
}

async function mergeCommits(submodule: Repository, ours: string, theirs: string): Promise<string | undefined> {
  if (await isAncestor(submodule, ours, theirs)) return theirs;
  if (await isAncestor(submodule, theirs, ours)) return ours;
  const { tree, conflicts } = await mergeWithSubmodules(submodule, ours, theirs);
  return conflicts.length > 0 ? undefined : commitInSubmodule(submodule, tree, [theirs, ours], `Merge commit ${ours}`);
}

/** Lists the submodules in `conflicts` whose commit in `tree` lacks one of the two sides, with that side's commit. */
export async function listUnmergedSubmodules(
  repository: Repository,
  tree: string,
  { ours, theirs, conflicts }: Omit<Merge, 'tree'>,
) {
  const missingCommits: { path: string; commit: string }[] = [];
  for (const side of conflicts.length > 0 ? [ours, theirs] : []) {
    for (const change of await listChangedEntries(repository, side, tree)) {
      const update = conflicts.includes(change.file) && (await resolveSubmoduleChange(repository, change));
      if (update && !(await isAncestor(update.submodule, update.from, update.to)))
        missingCommits.push({ path: change.file, commit: update.from });
    }
  }
  return missingCommits;
}

/** Lists the files changed between `base` and `tree`, also in submodules, with a line that matches `markerPattern`. */
export async function listFilesWithConflictMarkers(
  repository: Repository,
  base: string,
  tree: string,
  markerPattern = '^(<<<<<<<|>>>>>>>) ',
) {
  const args = ['grep', '-lzE', '-e', markerPattern, tree];
  const matches = await readGitFields(repository, args, { expectedExitCodes: [1] });
  const matchingFiles = new Set(matches.map((name) => name.slice(tree.length + 1)));
  const files: string[] = [];
  for (const change of await listChangedEntries(repository, base, tree)) {
    if (matchingFiles.has(change.file)) files.push(change.file);
    const update = await resolveSubmoduleChange(repository, change);
    if (!update) continue;
    const nestedFiles = await listFilesWithConflictMarkers(update.submodule, update.from, update.to);
    files.push(...nestedFiles.map((file) => `${change.file}/${file}`));
  }
  return files;
}
