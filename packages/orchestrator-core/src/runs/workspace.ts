import { basename, join, relative } from 'node:path';
import { findEnclosingItem, type RunSpec, type RunState, type Worktree } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { findCheckoutAt, findRepositoryCheckoutRoot } from '../git/git-directory.ts';
import { getBranchTip, readRef } from '../git/refs.ts';
import { type Repository, resolveCommit } from '../git/repository.ts';
import { Workspace } from '../workspace/workspace.ts';
import { getRunDirectory } from '../workspace/workspace-paths.ts';
import type { Services } from './services.ts';

/** The services needed to open a run's workspace. */
export type WorkspaceDependencies = Pick<Services, 'dataDirectory' | 'env' | 'supervisor' | 'transcript'>;

/** The prefix of all refs that Reins creates for a run, except its branches. */
const getHiddenRefPrefix = (runId: string) => `refs/reins/${runId}`;

type WorktreeNaming = Pick<RunSpec, 'branchPrefix' | 'workFolder' | 'worktree'>;

/**
 * A worktree and its branch are named after the run or one of its items, unless the user has named the run's branch.
 */
export function resolveWorktreeByName(
  home: string,
  { branchPrefix = 'reins/', workFolder = home, worktree }: WorktreeNaming,
  name: string,
): Worktree {
  const isRunWorktree = worktree !== undefined && basename(worktree.path) === name;
  return { path: join(workFolder, 'worktrees', name), branch: isRunWorktree ? worktree.branch : branchPrefix + name };
}

/**
 * The name suffix of the scratch worktree, where checks are rerun on other trees. In the ledger, it is used instead of
 * an item's path.
 */
export const SCRATCH_SUFFIX = '--copy';
export const isScratchWorktree = (runId: string, directory: string) => basename(directory) === runId + SCRATCH_SUFFIX;

export function openRunRepository(root: string, runId: string): Repository | undefined {
  const checkout = findCheckoutAt(root);
  const submoduleStores = checkout && join(getRunDirectory(checkout, runId), 'submodules');
  return submoduleStores
    ? { ...checkout, refPrefix: getHiddenRefPrefix(runId), userCheckoutPath: root, submoduleStoreRoot: submoduleStores }
    : undefined;
}

/** The checkout that the run was started from or, if that linked worktree is removed, another of its repository. */
export function getCheckoutRoot({ repository, commonDirectory, worktree }: RunSpec): string {
  return (
    (worktree && commonDirectory && !findCheckoutAt(repository) && findRepositoryCheckoutRoot(commonDirectory)) ||
    repository
  );
}

/** Returns the repository at `root` if the run started in it. Another clone has none of the run's refs. */
export async function findRunRepository(
  { id, spec }: RunState,
  root = getCheckoutRoot(spec),
): Promise<Repository | undefined> {
  const repository = openRunRepository(root, id);
  if (!repository) return undefined;
  const runCommit =
    (await readRef(repository, `${repository.refPrefix}/base`)) ??
    (spec.worktree ? await getBranchTip(repository, spec.worktree.branch) : await resolveCommit(repository, spec.base));
  return runCommit ? repository : undefined;
}

const createRepositoryMissingError = ({ id, spec }: RunState) =>
  new ReinsError(
    `The repository of run ${id} is no longer in ${spec.repository}. If it has moved, locate the directory in the app, or run: reins relocate "${spec.repository}" <new directory>`,
    'conflict',
  );

export async function requireRepository(run: RunState): Promise<Repository> {
  const repository = await findRunRepository(run);
  if (!repository) throw createRepositoryMissingError(run);
  return repository;
}

/** The workspace in one of the run's worktrees. Without a worktree, it is the user's checkout. */
export function createWorkspace(services: WorkspaceDependencies, run: RunState, worktree?: Worktree): Workspace {
  const { dataDirectory, supervisor, transcript, env: hostEnv } = services;
  const { id, spec } = run;
  const { copied } = run.change;
  const repository = openRunRepository(getCheckoutRoot(spec), id);
  if (!repository) throw createRepositoryMissingError(run);
  const root = worktree?.path ?? spec.repository;
  const name = worktree ? basename(worktree.path) : id;
  const privateGitDir = join(getRunDirectory(repository, id), 'repositories', name);
  const warnings: string[] = [];
  return new Workspace({
    runId: id,
    repository,
    privateRepository: { root: privateGitDir, gitDir: privateGitDir },
    root,
    workdir: join(root, relative(spec.repository, spec.project)),
    worktree,
    refs: name === id ? repository.refPrefix : `${repository.refPrefix}/branches/${name}`,
    metadataDirectory: join(getRunDirectory(repository, id), 'workspaces', name),
    base: spec.base,
    target: spec.target,
    message: `${spec.title}\n\nReins-Run: ${id}`,
    dataDirectory,
    workDirectory: spec.workFolder ?? dataDirectory,
    supervisor,
    hostEnv,
    copiedFiles: worktree ? copied : [],
    warnings,
    warn(text) {
      warnings.push(text);
      transcript.append(id, '', { kind: 'note', tone: 'warning', text });
    },
  });
}

/** The worktree of the phase at `path`: its parallel item's, or the run's. */
export const getPhaseWorktree = ({ root, spec }: RunState, path: string) =>
  findEnclosingItem(root, path)?.worktree ?? spec.worktree;

export const getRunWorkspace = (services: WorkspaceDependencies, run: RunState, path = '') =>
  createWorkspace(services, run, getPhaseWorktree(run, path));
