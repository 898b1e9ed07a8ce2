import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { writeFileAtomic } from '../../common/atomic-write.ts';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { deferAsync } from '../../common/disposable.ts';
import { toGitPath } from '../../common/paths.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import { type ConfigEntry, formatConfig } from '../../git/config-file.ts';
import { type Checkout, readGitConfig, tryRunGit } from '../../git/git.ts';
import { getCommonDir } from '../../git/git-directory.ts';
import { linkObjects } from '../../git/objects.ts';
import { listShallowCommits } from '../../git/packs.ts';
import { commitTree, getCommitTree } from '../../git/repository.ts';
import { removeDirectory } from '../file-system.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { createMirroredRefs } from './mirrored-refs.ts';

/**
 * Each worktree belongs to a private repository, so git commands in it can't change the user's branches, stash, hooks
 * or config. It reads the user's objects through an alternates file, and includes their config.
 */

const SHA256_HEX_LENGTH = 64;

export const hasPrivateRepository = ({ privateRepository }: WorkspacePaths) => existsSync(privateRepository.gitDir);

/** Makes the objects that were written in the worktree available in the user's repository. */
export const importObjects = ({ privateRepository, repository }: WorkspacePaths) =>
  linkObjects(privateRepository, repository);

/**
 * Returns `commit`, or a root commit with its tree if a shallow fetch in the worktree has left its history incomplete.
 * A ref to such a commit would corrupt the user's repository.
 */
export async function replaceShallowCommit({ privateRepository, repository, base }: WorkspacePaths, commit?: string) {
  const boundaryCommits = new Set(listShallowCommits(privateRepository));
  if (!commit || boundaryCommits.isSubsetOf(new Set(listShallowCommits(repository)))) return commit;
  const args = ['rev-list', '--quiet', commit, `^${base}`, '--'];
  const { ok } = await tryRunGit(repository, args, { expectedExitCodes: [128] });
  return ok ? commit : commitTree(repository, await getCommitTree(repository, commit), [], `The files of ${commit}`);
}

/**
 * Creates the private repository, or repairs it after the project has moved. It is built under a temporary name and
 * renamed, so creation is atomic. `branchTip` is the commit for the worktree's branch.
 */
export async function createPrivateRepository(paths: WorkspacePaths, branchTip?: string) {
  const { gitDir } = paths.privateRepository;
  if (hasPrivateRepository(paths)) return writeAlternates(paths, gitDir);
  mkdirSync(dirname(gitDir), { recursive: true });
  const temporaryDirectory = mkdtempSync(`${gitDir}.new-`);
  await using _temporary = deferAsync(() => removeDirectory(temporaryDirectory));
  await populateRepository(paths, temporaryDirectory, branchTip);
  // Another process may have created it concurrently.
  await rename(temporaryDirectory, gitDir).catch(
    (error: unknown) => hasPrivateRepository(paths) || Promise.reject(error),
  );
  publishCrashPoint('private repository created');
}

async function populateRepository(paths: WorkspacePaths, gitDir: string, branchTip?: string) {
  const { repository } = paths;
  const commonDir = getCommonDir(repository);
  const [hooksPaths] = await Promise.all([
    readGitConfig(repository, '--path', '--get-all', 'core.hooksPath'),
    createMirroredRefs(paths, gitDir, branchTip),
  ]);
  // The last value is the override that disables hooks for Reins' own commands.
  const hooksPath = hooksPaths.split('\n').at(-2) ?? '';
  const copyIfPresent = (sourcePath: string, name: string) => {
    // Symbolic links are dereferenced, because a hook installer would otherwise write to their targets.
    const shouldCopy = (path: string) => existsSync(path) && !path.endsWith('.sample');
    if (existsSync(sourcePath))
      cpSync(sourcePath, join(gitDir, name), { recursive: true, dereference: true, filter: shouldCopy });
  };
  const hooksDirectory = isAbsolute(hooksPath) ? hooksPath : join(commonDir, 'hooks');
  if (statSync(hooksDirectory, { throwIfNoEntry: false })?.isDirectory()) copyIfPresent(hooksDirectory, 'hooks');
  for (const name of ['info/exclude', 'info/attributes', 'shallow']) copyIfPresent(join(commonDir, name), name);
  for (const name of ['info/sparse-checkout', 'config.worktree', 'git-crypt'])
    copyIfPresent(join(repository.gitDir, name), name);

  for (const name of ['hooks', 'info', 'objects/info']) mkdirSync(join(gitDir, name), { recursive: true });
  writeAlternates(paths, gitDir);
  writeFileSync(join(gitDir, 'config'), formatConfig(listConfigEntries(paths, gitDir, isAbsolute(hooksPath))));
  writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/reins-private-repository\n');
}

/** The path is absolute, because Git LFS doesn't resolve a relative one. */
function writeAlternates({ repository }: WorkspacePaths, gitDir: string) {
  const file = join(gitDir, 'objects', 'info', 'alternates');
  const text = `${join(getCommonDir(repository), 'objects')}\n`;
  if (tryOrUndefined(() => readFileSync(file, 'utf8')) !== text) writeFileAtomic(file, text, { flush: false });
}

function listConfigEntries(paths: WorkspacePaths, gitDir: string, hasAbsoluteHooksPath: boolean): ConfigEntry[] {
  const isSha256 = paths.base.length === SHA256_HEX_LENGTH;
  const entries = [
    // First, so that whatever `git config` adds to the sections below takes precedence.
    ['include', 'path', toGitPath(gitDir, join(getCommonDir(paths.repository), 'config'))],
    ['core', 'repositoryFormatVersion', isSha256 ? '1' : '0'],
    ['core', 'hooksPath', hasAbsoluteHooksPath && join(paths.privateRepository.gitDir, 'hooks')],
    ['extensions', 'objectFormat', isSha256 && 'sha256'],
    ['extensions', 'worktreeConfig', existsSync(join(gitDir, 'config.worktree')) && 'true'],
    ['gc', 'auto', '0'],
    ['maintenance', 'auto', 'false'],
  ] as const;
  return entries.flatMap(([section, key, value]) => (value ? { section, key, value } : []));
}

/** Renames the repository first, so that a crash can't leave it partially deleted. */
export async function deletePrivateRepository(paths: WorkspacePaths) {
  const { gitDir } = paths.privateRepository;
  await removeDirectory(`${gitDir}.old`);
  if (hasPrivateRepository(paths)) await rename(gitDir, `${gitDir}.old`);
  await removeDirectory(`${gitDir}.old`);
}

/** Whether `checkout` is one of a run's worktrees, whose repository is deleted with it. */
export const isPrivateWorktree = (checkout: Checkout) =>
  /[\\/]reins[\\/]runs[\\/][^\\/]+[\\/]repositories[\\/][^\\/]+$/.test(getCommonDir(checkout));
