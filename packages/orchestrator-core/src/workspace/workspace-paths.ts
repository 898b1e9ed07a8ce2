import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Worktree } from '@reins/shared-types';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { getSystemTime } from '../common/clock.ts';
import { isPathInside } from '../common/paths.ts';
import type { Checkout } from '../git/git.ts';
import { getCommonDir } from '../git/git-directory.ts';
import { listRefs } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import type { Supervisor } from '../processes/supervisor.ts';

/** The locations of a workspace, for a run or one of its parallel items, and of Reins' metadata about it. */
export interface WorkspacePaths {
  runId: string;
  /** The user's repository, which has the run's hidden refs and all of its objects. */
  repository: Repository;
  /** The repository that the worktree belongs to. It exists only while the worktree does. */
  privateRepository: Checkout;
  /** The root of the worktree, or of the user's checkout for an in-place run. */
  root: string;
  /** The working directory of commands and agents. */
  workdir: string;
  /** Undefined for an in-place run. */
  worktree?: Worktree;
  /** The prefix of this workspace's hidden refs. */
  refs: string;
  /** The directory for this workspace's metadata files. */
  metadataDirectory: string;
  /** The run's base commit, which is in the history of all of its workspaces. */
  base: string;
  /** The run's target branch. */
  target?: string;
  /** The commit message for changes that the run leaves uncommitted in a submodule. */
  message: string;
  /** The data directory, and the directory that contains the run's worktrees. */
  dataDirectory: string;
  workDirectory: string;
  supervisor: Supervisor;
  /** The host's environment, which locates the user's global git config. */
  hostEnv: NodeJS.ProcessEnv;
  /** The copied files of a worktree that has no exclusion record. */
  copiedFiles: string[];
  /** Warns the user that something was repaired or backed up. */
  warn(text: string): void;
  /** Every message passed to `warn`. */
  warnings: string[];
}

/** Apart from refs, all data that Reins stores in a repository is in this directory. */
export const getReinsDirectory = (checkout: Checkout) => join(getCommonDir(checkout), 'reins');

export const getRunDirectory = (checkout: Checkout, runId: string) => join(getReinsDirectory(checkout), 'runs', runId);

/** The directory for backups of obstructing files that exist nowhere else. Reins never deletes these. */
export const getPreservedFilesDirectory = (checkout: Checkout, runId: string) =>
  join(getReinsDirectory(checkout), 'kept', runId);

export const generatePreservedFilesPath = ({ repository, runId }: Pick<WorkspacePaths, 'repository' | 'runId'>) =>
  join(getPreservedFilesDirectory(repository, runId), new Date(getSystemTime()).toISOString().replaceAll(':', '-'));

/** Worktrees are built here before they are moved to their final path, and moved here before they are deleted. */
export const getScratchDirectory = (worktreeRoot: string) => join(worktreeRoot, 'scratch');

/**
 * Creates a scratch directory. It has mode 0700, as does the worktree root if this creates it, because worktrees
 * contain copied secrets.
 */
export async function createScratchDirectory({ workDirectory }: WorkspacePaths, purpose: 'new' | 'old') {
  await mkdir(getScratchDirectory(workDirectory), { recursive: true, mode: 0o700 });
  return mkdtemp(join(getScratchDirectory(workDirectory), `${purpose}-`));
}

type InternalDirectories = Pick<WorkspacePaths, 'dataDirectory' | 'workDirectory'>;

/**
 * Lists Reins' directories that are inside `root`, as when the repository is the user's home directory. They are not
 * part of that repository.
 */
export const listInternalDirectories = ({ dataDirectory, workDirectory }: InternalDirectories, root: string) =>
  [dataDirectory, workDirectory].filter((directory) => isPathInside(directory, root));

export const isInternalPath = (paths: InternalDirectories, root: string, file: string) =>
  listInternalDirectories(paths, root).some((directory) => isPathInside(join(root, file), directory));

export const readJsonFile = <Value>(file: string): Value | undefined =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;

export function writeJsonFile(file: string, value: unknown) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic(file, JSON.stringify(value));
}

/** A branch with a user-chosen name belongs to a run for as long as it has a ref under this prefix. */
export const getBranchClaimPrefix = (runId?: string) => `refs/reins-branches${runId ? `/${runId}` : ''}`;

/**
 * Lists a repository's branches, excluding those of runs. Run branches start with `reins-` instead of `reins/` only if
 * a branch is named `reins`.
 */
export async function listUserBranches(repository: Checkout): Promise<Map<string, string>> {
  const refs = await listRefs(repository, 'refs/heads', getBranchClaimPrefix());
  const claimedBranches = new Set(refs.keys().map((ref) => /^refs\/reins-branches\/[^/]+\/(.*)/.exec(ref)?.[1]));
  const prefix = refs.has('refs/heads/reins') ? 'reins-' : 'reins/';
  const branches = [...refs].flatMap(([ref, id]) =>
    ref.startsWith('refs/heads/') ? [[ref.slice(11), id] as const] : [],
  );
  return new Map(branches.filter(([name]) => !name.startsWith(prefix) && !claimedBranches.has(name)));
}

/** The ref prefix for commits that may be the user's and that no other ref reaches. Reins never deletes these refs. */
export const getPreservedRefPrefix = (runId: string) => `refs/reins-kept/${runId}`;
