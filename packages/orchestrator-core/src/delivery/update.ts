import type { MergePlan, NewEvent, RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { getBranchTip, pinObjects } from '../git/refs.ts';
import { isAncestor, resolveCommit } from '../git/repository.ts';
import { readWorkState } from '../runs/changes.ts';
import { getUnusedPhaseId, listUnfinishedPhases } from '../runs/control/append-phase.ts';
import { requireMergeable } from '../runs/ended-run.ts';
import type { Services } from '../runs/services.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { getRunWorkspace, requireRepository } from '../runs/workspace.ts';
import { getLastChecks } from '../workflow/checks.ts';
import { isBasedOn } from '../workspace/change-range.ts';
import { findUnmergedParent } from './stack.ts';

type UpdateSource = Pick<MergePlan, 'theirs' | 'fetched' | 'parentRun'>;

/**
 * Returns what an update would merge: the tip of the unmerged parent run, or else of the run's target, or else of the
 * checkout's branch.
 */
export async function findUpdateSource(
  services: WorkspaceDependencies & Pick<Services, 'journal'>,
  run: RunState,
): Promise<UpdateSource> {
  requireMergeable(run);
  const { target, buildsOn } = run.spec;
  const repository = await requireRepository(run);
  const targetTip = target && (await getBranchTip(repository, target));
  const head = targetTip ?? (await resolveCommit(repository, 'HEAD'));
  const parent = head ? await findUnmergedParent(services.journal, repository, run, head) : undefined;
  const sourceCommit = parent ? (await readWorkState(getRunWorkspace(services, parent))).tip : head;
  const { tip } = await readWorkState(getRunWorkspace(services, run));

  // A base that was fetched from the remote is ahead of the local branch, and was not dropped from it.
  const isFetched = buildsOn && !buildsOn.run;
  const isCurrent = async (commit: string) =>
    (await isAncestor(repository, commit, tip)) && (isFetched || (await isBasedOn(repository, run, tip, commit)));
  if (!sourceCommit || (await isCurrent(sourceCommit))) {
    const source = parent ? `run ${parent.id}, which it is stacked on` : targetTip && target;
    throw new ReinsError(`Run ${run.id} is already up to date${source ? ` with ${source}` : ''}.`, 'conflict');
  }
  await pinObjects(repository, sourceCommit);
  return { theirs: sourceCommit, parentRun: parent?.id };
}

/**
 * Returns the event that appends an update phase, which merges `source`. For an unfinished run the phase has no checks,
 * because the resolver would otherwise spend budget finishing the work. The update doesn't make such a run succeed.
 */
export function decideUpdate(run: RunState, source: UpdateSource): NewEvent[] {
  requireMergeable(run);
  const checks = listUnfinishedPhases(run).every(({ kind }) => kind === 'merge') ? getLastChecks(run) : [];
  const plan: MergePlan = {
    id: getUnusedPhaseId(run, 'update'),
    kind: 'merge',
    env: {},
    checks,
    ...source,
    from: run.spec.base,
  };
  return [{ type: 'phase.appended', path: '', plan }];
}
