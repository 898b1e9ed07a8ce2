import type { RunSpec, StartInput } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { ReinsError } from '../../common/errors.ts';
import type { RunLog } from '../../context/run-log.ts';
import { getBranchTip, getCurrentBranch, listWorktreesOnBranch, pinObjects, setRefs } from '../../git/refs.ts';
import {
  commitAsUser,
  getCommitTree,
  getEmptyTree,
  isAncestor,
  type Repository,
  resolveCommit,
} from '../../git/repository.ts';
import { resolveBranchName } from '../../projects/config-source.ts';
import { listFilesToCopy } from '../../workspace/copied-files.ts';
import { isPrivateWorktree } from '../../workspace/isolation/private-repository.ts';
import { withRepositoryLock } from '../../workspace/repository-lock.ts';
import { takeSnapshot } from '../../workspace/snapshot.ts';
import { isInternalPath, listUserBranches } from '../../workspace/workspace-paths.ts';
import type { Services } from '../services.ts';
import { openRunRepository, requireRepository } from '../workspace.ts';

const UNCOMMITTED_CHANGES_MESSAGE = 'Uncommitted changes at the start of a run';

interface BaseContext {
  id: string;
  root: string;
  project: string;
  head?: string;
  copy: string[];
}

/**
 * Resolves a new run's base commit and target branch, including for uncommitted changes and for a repository with no
 * commits.
 */
export async function resolveRunBase(
  services: Pick<Services, 'dataDirectory' | 'workDirectory'>,
  baseContext: BaseContext,
  input: StartInput,
): Promise<Pick<RunSpec, 'base' | 'includesChanges' | 'target' | 'branchPrefix' | 'buildsOn'>> {
  const { id, root, head } = baseContext;
  const repository = openRunRepository(root, id);
  if (!repository) throw new ReinsError(`${root} is no longer a git repository.`);
  if (isPrivateWorktree(repository))
    throw new ReinsError(
      `${root} is the worktree of another run. Start from your checkout, with that run's branch as the base.`,
    );
  const headTree = head ? await getCommitTree(repository, head) : await getEmptyTree(repository);
  const tree =
    input.inPlace || input.includeChanges
      ? await snapshotUncommittedTree(services, repository, baseContext, input)
      : headTree;
  const includesChanges = tree !== headTree;
  const message = includesChanges ? UNCOMMITTED_CHANGES_MESSAGE : 'Initial commit';
  const base = head && !includesChanges ? head : await commitAsUser(repository, tree, [head], message);
  const [branches] = await Promise.all([
    listUserBranches(repository),
    setRefs(repository, { [`${repository.refPrefix}/base`]: base }),
  ]);
  publishCrashPoint('base held');

  const baseBranch = input.base && (await resolveBranchName(repository, input.base));
  const target = baseBranch && branches.has(baseBranch) ? baseBranch : await getCurrentBranch(repository);
  // The base can be ahead of the local branch, e.g. `origin/main` before a pull.
  const localTip = baseBranch && branches.get(baseBranch);
  const isAhead = localTip && localTip !== base && (await isAncestor(repository, localTip, base));
  // Git can't have both a branch `reins` and branches under `reins/`.
  return {
    base,
    includesChanges,
    target,
    buildsOn: isAhead ? {} : undefined,
    branchPrefix: branches.has('reins') ? 'reins-' : undefined,
  };
}

/**
 * Moves the base of a run that waited for its start time or a predecessor to the current state of its branch or
 * checkout.
 */
export async function renewBase(services: Pick<Services, 'dataDirectory' | 'workDirectory'>, log: RunLog) {
  const { id, spec } = log.state;
  const { request: input, target, worktree, project, plan } = spec;
  const repository = await requireRepository(log.state);
  const followsCheckout = input.inPlace || input.includeChanges;
  // The user may have switched branches since the run was created.
  if (followsCheckout && target && (await getCurrentBranch(repository)) !== target)
    throw new ReinsError(
      `The run uses the files of your checkout, which is no longer on ${target}. Switch to ${target}, then resume.`,
      'conflict',
    );
  const ref = followsCheckout ? 'HEAD' : (input.base ?? (target ? `refs/heads/${target}` : undefined));
  const head = ref && (await resolveCommit(repository, ref));
  if (!head) return;
  const baseContext = { id, root: repository.root, project, head, copy: plan.copy };
  const { base, includesChanges, buildsOn } = await resolveRunBase(services, baseContext, input);
  // A named branch was created with the run, and is not moved if the user has committed to it.
  const tip = worktree && (await getBranchTip(repository, worktree.branch));
  if (tip && tip !== spec.base && !(await isAncestor(repository, tip, base))) return pinObjects(repository, spec.base);
  if (tip && (await listWorktreesOnBranch(repository, worktree.branch)).length > 0)
    return pinObjects(repository, spec.base);
  if (tip) await setRefs(repository, { [`refs/heads/${worktree.branch}`]: base });
  if (base !== spec.base)
    log.record({ type: 'base.moved', path: '', base, includesChanges, isAhead: buildsOn && true });
}

async function snapshotUncommittedTree(
  services: Pick<Services, 'dataDirectory' | 'workDirectory'>,
  repository: Repository,
  baseContext: BaseContext,
  { inPlace }: StartInput,
) {
  const { root, project, head, copy } = baseContext;
  const copiedFiles = new Set(
    inPlace ? [] : await listFilesToCopy({ root, projectDirectory: project, patterns: copy }),
  );
  const isExcluded = (file: string) => copiedFiles.has(file) || isInternalPath(services, root, file);
  const rules = {
    repository,
    trustedCommit: head,
    isExcluded,
    isWorktree: false,
    message: UNCOMMITTED_CHANGES_MESSAGE,
  };
  // Take the lock, so that the snapshot doesn't capture a partially applied merge.
  return (await withRepositoryLock(repository, () => takeSnapshot(repository, rules))).tree;
}
