import { getOutcome, isReopened, type RunState } from '@reins/shared-types';
import { computeMergeTree } from '../git/merge.ts';
import { getCommitTree, isAncestor, type Repository } from '../git/repository.ts';
import type { Journal } from '../journal/journal.ts';

/** The run that `run` is stacked on. Undefined if there is none, or if it has been deleted. */
export function findParentRun(journal: Journal, { spec }: RunState): RunState | undefined {
  const parentId = spec.buildsOn?.run;
  return parentId && journal.has(parentId) ? journal.getState(parentId) : undefined;
}

/** The run that `run` is stacked on, unless that has been merged or discarded, or `target` has its change already. */
export async function findUnmergedParent(
  journal: Journal,
  repository: Repository,
  run: RunState,
  target: string,
): Promise<RunState | undefined> {
  const { spec } = run;
  const parent = findParentRun(journal, run);
  if (!parent || getOutcome(parent) || (await isAncestor(repository, spec.base, target))) return undefined;
  // A parent that was reopened after its merge is unmerged again, but only its later work is.
  if (isReopened(parent) && !(await isAncestor(repository, parent.spec.base, spec.base))) return undefined;
  // The user may have squashed the parent's branch manually.
  const { tree } = await computeMergeTree(repository, target, spec.base);
  return tree === (await getCommitTree(repository, target)) ? undefined : parent;
}
