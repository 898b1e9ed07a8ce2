import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { type FileChange, isSubmoduleChange, listChangedPaths } from '../../git/diff.ts';
import { type GitEnv, runGitOnFiles } from '../../git/git.ts';
import type { Repository } from '../../git/repository.ts';
import { readGitStatus } from '../../git/status.ts';
import { GITLINK_MODE } from '../../git/submodules.ts';
import { getFileStats, isEmptyDirectory } from '../file-system.ts';
import { findObstructingFiles } from '../recovery/restore.ts';
import { takeSnapshot } from '../snapshot.ts';
import { createNotMergedError } from './merge-options.ts';

/** Protects the user's uncommitted changes, in their checkout or one of its submodules, during a merge. */

interface OverwriteCheckOptions {
  checkout: Repository;
  /** A submodule's path, which prefixes its file names in messages. */
  pathPrefix?: string;
  /** The commit with the uncommitted changes that the run started with. */
  includedCommit?: string;
}

/** Throws if `changes` would overwrite uncommitted work. Returns the uncommitted files that are safe to replace. */
export async function requireNoOverwrite(
  { checkout, pathPrefix = '', includedCommit }: OverwriteCheckOptions,
  changes: FileChange[],
) {
  const replacedSubmodule = changes.find(
    ({ file, before, after }) =>
      before?.mode === GITLINK_MODE &&
      after?.mode !== GITLINK_MODE &&
      changes.some((otherChange) => otherChange.after && `${otherChange.file}/`.startsWith(`${file}/`)) &&
      !isEmptyDirectory(join(checkout.root, file)),
  );
  if (replacedSubmodule)
    throw createNotMergedError(
      `it replaces the submodule ${pathPrefix}${replacedSubmodule.file} with plain files. Empty that first, with "git submodule deinit".`,
    );

  const { changed, nodeModulesFiles, staged } = await readGitStatus(checkout, { ignoreSubmodules: 'all' });
  const uncommittedFiles = new Set([...changed, ...nodeModulesFiles, ...staged]);
  const affectedFiles = new Set(changes.filter((change) => !isSubmoduleChange(change)).map(({ file }) => file));
  const obstructingFiles = uncommittedFiles
    .intersection(affectedFiles)
    .union(new Set(findObstructingFiles(checkout.root, changes)));
  const recoverableFiles = includedCommit
    ? await filterUnchangedFiles(checkout, includedCommit, obstructingFiles.intersection(uncommittedFiles))
    : new Set();
  // A file that was edited again after it was staged has a second version, which is in no commit.
  const partiallyStagedFiles = new Set(changed).intersection(new Set(staged));
  const overwrittenFiles = [...obstructingFiles]
    .filter((file) => !recoverableFiles.has(file) || partiallyStagedFiles.has(file))
    .map((file) => pathPrefix + file);
  if (overwrittenFiles.length > 0)
    throw createNotMergedError(
      `it would overwrite uncommitted work in ${formatTruncatedList(overwrittenFiles)}. Commit or stash it first.`,
    );
  return [...obstructingFiles];
}

async function filterUnchangedFiles(repository: Repository, commit: string, files: Set<string>) {
  if (files.size === 0) return files;
  const isExcluded = (file: string) => !files.has(file);
  const rules = { repository, trustedCommit: commit, isExcluded, isWorktree: false, message: '' };
  const { tree } = await takeSnapshot(repository, rules);
  return files.difference(new Set(await listChangedPaths(repository, commit, tree)));
}

/** Deletes and unstages `replacedFiles`. Git refuses to overwrite an edited file, but writes a missing one. */
export async function removeReplacedFiles(checkout: Repository, replacedFiles: string[], env: GitEnv) {
  for (const file of replacedFiles)
    if (getFileStats(checkout.root, file)?.isDirectory() === false) await rm(join(checkout.root, file));
  await runGitOnFiles(checkout, ['reset', '--quiet'], replacedFiles, env);
}
