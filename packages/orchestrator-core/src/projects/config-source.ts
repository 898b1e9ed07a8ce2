import { existsSync, realpathSync, statSync } from 'node:fs';
import { copyFile, mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, matchesGlob, sep } from 'node:path';
import type { RunSpec } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { findFiles, toGitPath } from '../common/paths.ts';
import { type Checkout, readGitFields, runGit } from '../git/git.ts';
import { findCheckoutAt } from '../git/git-directory.ts';
import { getCurrentBranch } from '../git/refs.ts';
import { getEmptyTree, isAncestor, resolveCommit } from '../git/repository.ts';
import { readGitStatus } from '../git/status.ts';

/**
 * A run is planned from the project files of its target branch, which may not be checked out. Uncommitted changes
 * belong to the checked-out branch. An untracked file that the branch lacks applies to every branch.
 */

export interface ConfigSource {
  revision: string;
  /** The local branch that `revision` represents. Defaults to the branch that `revision` names, if any. */
  branch?: string;
}

/** Returns the config source of a run that targets the branch `target` and starts from `base`. */
export async function getTargetSource(
  checkout: Checkout,
  base: string,
  { target, buildsOn }: Partial<Pick<RunSpec, 'target' | 'buildsOn'>>,
): Promise<ConfigSource> {
  const revision = `refs/heads/${target}`;
  if (!target || !(await resolveCommit(checkout, revision))) return { revision: base };
  // The remote's commits count as part of the branch. A parent run's commits don't, because they are unmerged.
  const isRemoteAhead = buildsOn && !buildsOn.run && (await isAncestor(checkout, revision, base));
  return { revision: isRemoteAhead ? base : revision, branch: target };
}

/** Returns the config source of an existing run, or undefined if the run uses the checkout's current files. */
export async function getRunSource(spec: RunSpec): Promise<ConfigSource | undefined> {
  const { request, target, buildsOn } = spec;
  const checkout = findCheckoutAt(spec.repository);
  if (!checkout || request.inPlace || request.includeChanges) return undefined;
  if (request.base && request.base !== target && !buildsOn) return { revision: request.base, branch: target };
  return getTargetSource(checkout, spec.base, spec);
}

export interface ProjectFiles {
  /** The directory to read in place of the project's directory. */
  directory: string;
  branch?: string;
  /** Replaces the paths under `directory` in `message` with user-facing names. */
  relabelPaths(message: string): string;
}

export interface FileSelection {
  /** Glob patterns and exact paths, both relative to the project. */
  patterns: string[];
  paths: string[];
}

/**
 * Calls `read` with a directory that contains the selected files of `project` at `source`. The directory is valid until
 * `read` returns.
 */
export async function withProjectFiles<Result>(
  { project, root, source }: { project: string; root?: string; source?: ConfigSource },
  selection: FileSelection,
  read: (files: ProjectFiles) => Result,
): Promise<Result> {
  const checkout = root ? findCheckoutAt(root) : undefined;
  const commit = checkout && source && (await resolveCommit(checkout, source.revision));
  const checkedOutBranch = checkout && (await getCurrentBranch(checkout));
  const checkoutFiles = { directory: project, branch: checkedOutBranch, relabelPaths: (message: string) => message };
  if (!checkout || !source || !commit) return read(checkoutFiles);

  const branch = source.branch ?? (await resolveBranchName(checkout, source.revision));
  const head = await resolveCommit(checkout, 'HEAD');
  const isCheckedOut = branch ? branch === checkedOutBranch : commit === head;
  if (isCheckedOut && commit === head) return read(checkoutFiles);

  const { patterns, paths } = selection;
  const localFiles = [...patterns.flatMap((pattern) => findFiles(project, pattern)), ...paths].filter(
    (file) => existsSync(join(project, file)) && statSync(join(project, file)).isFile(),
  );
  const { committed, uncommitted } = await listDifferences(checkout, head, commit);
  const differingFiles = isCheckedOut ? committed.difference(uncommitted) : committed.union(uncommitted);
  const isSelected = (file: string) => paths.includes(file) || patterns.some((pattern) => matchesGlob(file, pattern));
  const replacedFiles = new Set([
    ...[...differingFiles].map((file) => toGitPath(project, join(checkout.root, file))).filter(isSelected),
    // A symbolic link differs if its target does.
    ...localFiles.filter((file) =>
      differingFiles.has(toGitPath(checkout.root, realpathSync.native(join(project, file)))),
    ),
  ]);
  if (replacedFiles.size === 0) return read({ ...checkoutFiles, branch });

  await using temporary = await mkdtempDisposable(join(tmpdir(), 'reins-config-'));
  const directory = temporary.path;
  const label = branch ?? commit.slice(0, 8);
  const relabelPaths = (message: string) =>
    message.replaceAll(directory + sep, `${label}:`).replaceAll(directory, label);
  try {
    for (const file of replacedFiles.union(new Set(localFiles))) {
      const [name, destinationPath] = [toGitPath(checkout.root, join(project, file)), join(directory, file)];
      const text = replacedFiles.has(file) ? await readBlob(checkout, commit, name) : undefined;
      await mkdir(dirname(destinationPath), { recursive: true });
      if (text !== undefined) await writeFile(destinationPath, text);
      else if (localFiles.includes(file) && !committed.has(name)) await copyFile(join(project, file), destinationPath);
    }
    return read({ directory, branch, relabelPaths });
  } catch (error) {
    if (error instanceof ReinsError) error.message = relabelPaths(error.message);
    throw error;
  }
}

/** Lists the files that differ between `head` and `commit`, and those that differ between the checkout and `head`. */
async function listDifferences(checkout: Checkout, head: string | undefined, commit: string) {
  const [committed, { staged, changed }] = await Promise.all([
    readGitFields(checkout, ['diff-tree', '-r', '-z', '--name-only', head ?? (await getEmptyTree(checkout)), commit]),
    readGitStatus(checkout),
  ]);
  return { committed: new Set(committed), uncommitted: new Set([...staged, ...changed]) };
}

/** Reads `file` at `commit`, following symbolic links. Returns undefined if it is not a file in that commit. */
async function readBlob(checkout: Checkout, commit: string, file: string): Promise<string | undefined> {
  const output = await runGit(checkout, ['cat-file', '--batch', '--follow-symlinks'], { input: `${commit}:${file}\n` });
  return /^\w+ blob \d+\n(.*)$/s.exec(output)?.[1];
}

/** `develop` and `origin/develop` both give develop. A tag or a commit gives undefined. */
export async function resolveBranchName(checkout: Checkout, revision: string): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', revision];
  const fullName = await runGit(checkout, args, { expectedExitCodes: [1, 128] });
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(fullName)?.[1];
}
