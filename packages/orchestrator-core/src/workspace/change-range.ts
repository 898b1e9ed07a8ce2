import type { RunState } from '@reins/shared-types';
import { readGitLines } from '../git/git.ts';
import { computeMergeTree } from '../git/merge.ts';
import { getBranchTip } from '../git/refs.ts';
import {
  commitTree,
  getCommitTree,
  getEmptyTree,
  isInHistory,
  type Repository,
  resolveCommit,
} from '../git/repository.ts';

/** A run's change is `base..tip`. Its diff, size, merge, update and pull request all get `base` from this module. */

/** The commit with the uncommitted changes that the run started from, if it did. */
export const getIncludedCommit = async (repository: Repository, { spec }: RunState) =>
  spec.includesChanges ? resolveCommit(repository, `${repository.refPrefix}/base`) : undefined;

/** Uncommitted changes that were included are part of the run's change, so it starts at their parent. */
export async function getStartCommit(repository: Repository, run: RunState, base: string): Promise<string> {
  if (!run.spec.worktree || base !== (await getIncludedCommit(repository, run))) return base;
  return (await resolveCommit(repository, `${base}^`)) ?? getEmptyTree(repository);
}

/**
 * Finds the newest commits in the history of `tip` that the run did not create: its start commit, and the target's
 * commits that were merged into it. There are two if, for example, the target was merged into a stacked run. After the
 * run has ended, the result is constant while its files are unchanged.
 */
export async function findBases(repository: Repository, run: RunState, tip: string): Promise<string[]> {
  const { spec } = run;
  const { bases: recordedBases, edited, assessment } = run.change;
  if (!spec.worktree) return [spec.base];
  const startCommit = await getStartCommit(repository, run, spec.base);
  const candidates = new Set<string>();
  // A rewind or a manual rebase may have removed a base from the history.
  for (const commit of new Set([startCommit, ...(recordedBases ?? [])]))
    if (await isInHistory(repository, tip, commit)) candidates.add(commit);

  const areBasesFinal =
    recordedBases?.every((commit) => candidates.has(commit)) &&
    (edited ?? assessment)?.tree === (await getCommitTree(repository, tip));
  const targetTip = !areBasesFinal && spec.target && (await getBranchTip(repository, spec.target));
  const mergeBases =
    targetTip && !candidates.has(targetTip)
      ? await readGitLines(repository, ['merge-base', '--all', targetTip, tip], { expectedExitCodes: [1] })
      : [];
  // The target contains `tip` if the user has merged the run manually.
  for (const commit of mergeBases) if (commit !== tip) candidates.add(commit);
  if (candidates.size > 1) return readGitLines(repository, ['merge-base', '--independent', ...candidates]);
  return candidates.size > 0 ? [...candidates] : [startCommit];
}

/** Combines the bases into one commit. For several bases, it creates a merge commit that is on no branch. */
export async function combineBases(repository: Repository, [firstBase = '', ...otherBases]: string[]): Promise<string> {
  let base = firstBase;
  for (const otherBase of otherBases) {
    const { tree } = await computeMergeTree(repository, base, otherBase);
    base = await commitTree(repository, tree, [base, otherBase], 'Combined bases');
  }
  return base;
}

export const getChangeBase = async (repository: Repository, run: RunState, tip: string) =>
  combineBases(repository, await findBases(repository, run, tip));

/** Returns the base of the agents' changes, which exclude the uncommitted changes that the run started with. */
export async function getWorkBase(repository: Repository, run: RunState, tip: string): Promise<string> {
  const base = await getChangeBase(repository, run, tip);
  return base === (await getStartCommit(repository, run, run.spec.base)) ? run.spec.base : base;
}

/** The bases of the change, and those from before the run's updates that are still in the history of `tip`. */
export async function listAllBases(repository: Repository, run: RunState, tip: string): Promise<string[]> {
  const bases = await findBases(repository, run, tip);
  for (const phase of run.spec.plan.phases) {
    const previousBase = phase.kind === 'merge' && phase.from && (await getStartCommit(repository, run, phase.from));
    if (previousBase && (await isInHistory(repository, tip, previousBase))) bases.push(previousBase);
  }
  return bases;
}

/** Whether a git merge of `tip` into `target` would add only commits of the change. */
export async function isBasedOn(repository: Repository, run: RunState, tip: string, target: string): Promise<boolean> {
  for (const base of await listAllBases(repository, run, tip))
    if (!(await isInHistory(repository, target, base))) return false;
  return true;
}
