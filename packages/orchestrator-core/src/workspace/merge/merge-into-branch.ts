import { formatTruncatedList, getErrorMessage, type MergeTarget, type RunState } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { listChangedEntries, readRawDiff } from '../../git/diff.ts';
import { type Checkout, readGitLines, tryRunGit } from '../../git/git.ts';
import {
  findCheckoutAt,
  getOperationInProgress,
  isRebasingOrBisecting,
  listGitLockFiles,
} from '../../git/git-directory.ts';
import { computeMergeTree } from '../../git/merge.ts';
import { getBranchTip, getCurrentBranch, listWorktreesOnBranch, readReflog } from '../../git/refs.ts';
import { applyRange, type Range, replayRange } from '../../git/replay.ts';
import { getCommitTree, getEmptyTree, getIdentityEnv, isAncestor, type Repository } from '../../git/repository.ts';
import { isBasedOn } from '../change-range.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { mergeIntoRef } from './merge-into-ref.ts';
import { createNotMergedError, MERGE_REFLOG_ACTION, type MergeOptions } from './merge-options.ts';
import { copySubmoduleCommits } from './submodule-merge.ts';
import { removeReplacedFiles, requireNoOverwrite } from './uncommitted-changes.ts';
import { applyAtomically, type CheckoutChange, RollbackError, rollBackAbandonedChange } from './undo-log.ts';

/** Merges a run's work into one of the user's branches. The caller holds the repository's lock. */

/** Finds the user's checkout that has `branch` checked out. */
export async function findCheckoutOnBranch({ repository }: WorkspacePaths, branch: string) {
  if ((await getCurrentBranch(repository)) === branch) return repository;
  const otherCheckout = (await listWorktreesOnBranch(repository, branch)).map(findCheckoutAt).find(Boolean);
  return otherCheckout && { ...repository, ...otherCheckout, userCheckoutPath: otherCheckout.root };
}

interface MergePlanInput extends Range {
  into: string;
  /** Appended to the error message for a conflict. */
  conflictAdvice: string;
}

/**
 * Computes the merge of `base..tip` into the branch `into`, and throws if it would conflict. If the branch doesn't
 * contain `base`, the returned `tip` is the change replayed onto the branch.
 */
export async function planBranchMerge(
  { repository, message }: WorkspacePaths,
  run: RunState,
  { into, conflictAdvice, ...range }: MergePlanInput,
): Promise<MergeTarget> {
  const { tip } = range;
  const targetTip = await getBranchTip(repository, into);
  if (!targetTip) return { into, tip, tree: await getCommitTree(repository, tip) };
  const isDirectMerge = await isBasedOn(repository, run, tip, targetTip);
  const { tree, conflicts } = await (isDirectMerge
    ? computeMergeTree(repository, targetTip, tip)
    : applyRange(repository, range, targetTip));
  if (conflicts.length > 0) {
    const cause = isDirectMerge ? '' : `, because ${into} doesn't have the commit that the run started from`;
    throw createNotMergedError(
      `it would conflict with ${into} in ${formatTruncatedList(conflicts)}${cause}. ${conflictAdvice}`,
    );
  }
  const mergedTip = isDirectMerge ? tip : await replayRange(repository, range, { onto: targetTip, tree, message });
  return { into, from: targetTip, tree, tip: mergedTip };
}

/** Rolls back any incomplete change of a crashed host, and then throws if a git operation is in progress. */
export async function requireNoGitOperation(paths: WorkspacePaths, checkout: Checkout) {
  const rollbackWarning = await rollBackAbandonedChange(checkout, 'later');
  if (rollbackWarning) paths.warn(rollbackWarning);
  const operation = getOperationInProgress(checkout);
  if (operation)
    throw createNotMergedError(`a ${operation} of yours is under way in ${checkout.root}. Finish or abort it.`);
}

/** Merges atomically, with the user's hooks and signing. `onBegin` is called before anything changes. */
export async function mergeIntoBranch(
  paths: WorkspacePaths,
  mergePlan: MergeTarget,
  options: MergeOptions,
  onBegin: () => void,
) {
  const { repository } = paths;
  const { into, from, tree } = mergePlan;
  const checkout = await findCheckoutOnBranch(paths, into);
  if (!checkout && isRebasingOrBisecting(repository, into))
    throw createNotMergedError(`a rebase or bisect of ${into} is under way in another worktree. Finish or abort it.`);
  const trees = { from: from ?? (await getEmptyTree(repository)), to: tree };
  const changes = await listChangedEntries(repository, trees.from, tree);
  const replacedFiles = checkout
    ? await requireMergeableCheckout(paths, checkout, into, { changes, trees }, options.includedCommit)
    : [];
  await copySubmoduleCommits(paths, changes, { shouldValidateCheckout: checkout?.root === repository.root });
  onBegin();
  if (checkout) await mergeInCheckout(paths, checkout, mergePlan, options, { changes, trees, replacedFiles });
  else await mergeIntoRef(repository, mergePlan, options);
  publishCrashPoint('checkout merged');
}

/**
 * Throws if `checkout` is not ready for the merge. Returns the uncommitted files that the merge replaces, because the
 * run's branch contains them too.
 */
async function requireMergeableCheckout(
  paths: WorkspacePaths,
  checkout: Repository,
  targetBranch: string,
  { changes, trees }: Pick<CheckoutChange, 'changes' | 'trees'>,
  includedCommit?: string,
) {
  await requireNoGitOperation(paths, checkout);
  const [lockFile] = listGitLockFiles(checkout, targetBranch);
  if (lockFile)
    throw createNotMergedError(
      `${lockFile} exists. Let the git command that is running end. If none is, delete that file.`,
    );
  const replacedFiles = await requireNoOverwrite({ checkout, includedCommit }, changes);
  // A squash would commit whatever is staged.
  const stagedChanges = await readRawDiff(checkout, ['diff-index', '--cached', trees.from]);
  const stagedFiles = new Set(stagedChanges.map(({ file }) => file));
  const otherStagedFiles = [...stagedFiles.difference(new Set(replacedFiles))];
  if (otherStagedFiles.length > 0)
    throw createNotMergedError(`${formatTruncatedList(otherStagedFiles)} is staged. Commit or unstage it first.`);
  return replacedFiles;
}

async function mergeInCheckout(
  paths: WorkspacePaths,
  checkout: Repository,
  mergePlan: MergeTarget,
  { message, squash, signal }: MergeOptions,
  { changes, trees, replacedFiles }: CheckoutChange,
) {
  const { into, from, tip } = mergePlan;
  const change = { changes, replacedFiles, trees, head: from, branch: into, merging: tip, signal };
  const env = { ...(await getIdentityEnv(checkout)), GIT_REFLOG_ACTION: MERGE_REFLOG_ACTION, REINS_NO_OPTIONS: '' };
  const mergeArgs = [
    // A merge strategy from the user's config could give a different result from the one that was shown.
    ...[`--config-env=branch.${into}.mergeOptions=REINS_NO_OPTIONS`, 'merge', '--strategy=ort'],
    ...['--no-edit', '--no-autostash', '--no-overwrite-ignore', '--allow-unrelated-histories'],
  ];
  const commands =
    from && squash
      ? [
          [...mergeArgs, '--squash', '--ff', '--no-commit', tip],
          ['commit', '--cleanup=whitespace', '-m', message],
        ]
      : [[...mergeArgs, '--commit', '--no-squash', ...(from ? ['--no-ff', '-m', message] : []), tip]];

  try {
    await applyAtomically(paths, checkout, change, async (markerEnv) => {
      await removeReplacedFiles(checkout, replacedFiles, markerEnv);
      for (const args of commands) {
        signal.throwIfAborted();
        const { ok, stdout, stderr } = await tryRunGit(checkout, args, {
          asUser: true,
          expectedExitCodes: [1, 2, 128],
          env: { ...env, ...markerEnv },
        });
        if (!ok) throw new Error(stderr.trim() || stdout.trim());
      }
    });
  } catch (error) {
    if (error instanceof RollbackError) throw error;
    // The merge may have completed, for example if a post-commit hook was interrupted.
    if (await findMergeCommit(paths, mergePlan)) return;
    throw createNotMergedError(signal.aborted ? 'it was interrupted.' : `git declined.\n${getErrorMessage(error)}`);
  }
}

/** Finds the commit of the planned merge, if it was made. The branch may have advanced since. */
export async function findMergeCommit({ repository }: WorkspacePaths, { into, from, tip, tree }: MergeTarget) {
  const currentTip = await getBranchTip(repository, into);
  if (!currentTip || currentTip === from) return undefined;
  if (!from) return (await isAncestor(repository, tip, currentTip)) ? tip : undefined;
  const formatArgs = ['--first-parent', '--reverse', '--no-commit-header', '--format=%H %T %P'];
  for (const line of await readGitLines(repository, ['rev-list', ...formatArgs, `${from}..${currentTip}`, '--'])) {
    const [commit, commitTreeId, ...parents] = line.split(' ');
    if (commitTreeId === tree || parents.includes(tip)) return commit;
  }
  // A hook may have changed the files of a squash.
  const reflogEntries = await readReflog(repository, `refs/heads/${into}`);
  return reflogEntries.find(
    ({ subject }, index) => subject.startsWith(MERGE_REFLOG_ACTION) && reflogEntries[index + 1]?.commit === from,
  )?.commit;
}
