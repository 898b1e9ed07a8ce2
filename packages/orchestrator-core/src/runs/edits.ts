import { getOutcome, isActiveStatus, isFinalStatus, type ListRunsInput, type RunState } from '@reins/shared-types';
import { getChangeSize, listChangedPaths } from '../git/diff.ts';
import { getCommitTree } from '../git/repository.ts';
import { combineBases, findBases } from '../workspace/change-range.ts';
import { publishBranch, readPrivateTip } from '../workspace/isolation/run-branch.ts';
import { getWorkCommit } from './changes.ts';
import type { Services } from './services.ts';
import type { WorkspaceDependencies } from './workspace.ts';
import { getRunWorkspace, requireRepository } from './workspace.ts';

const MAX_FILE_NAMES = 1000;

/**
 * Journals `run.edited` if an ended run's files diverge from the checked tree, or match it again. Resolves to the
 * current state.
 */
export async function detectRunEdits(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'transaction'>,
  run: RunState,
): Promise<RunState> {
  const { journal } = services;
  const { id, delivery, spec } = run;
  const { assessment, edited } = run.change;
  if (!assessment || !isFinalStatus(run.status) || getOutcome(run) || delivery.status === 'merging' || !spec.worktree)
    return run;
  async function computeEdits() {
    await requireRepository(run);
    const workspace = getRunWorkspace(services, run);
    const tip = await getWorkCommit(workspace);
    // Commits that the user has made in the worktree become visible in their repository.
    const privateTip = await readPrivateTip(workspace.paths);
    if (privateTip) await publishBranch(workspace.paths, privateTip);
    const tree = await getCommitTree(workspace.repository, tip);
    if (!assessment || tree === (edited ?? assessment).tree) return undefined;
    const fileNames = await listChangedPaths(workspace.repository, assessment.tree, tree);
    const bases = await findBases(workspace.repository, run, tip);
    const base = await combineBases(workspace.repository, bases);
    return {
      tree,
      bases,
      files: fileNames.slice(0, MAX_FILE_NAMES),
      size: await getChangeSize(workspace.repository, base, tree),
    };
  }
  const edits = await computeEdits();
  if (!edits) return run;
  return services.transaction(() =>
    journal.getState(id).seq === run.seq
      ? journal.append(id, { type: 'run.edited', path: '', ...edits })
      : journal.getState(id),
  );
}

/** Ignores errors, so that a run can be shown after its project has moved. */
const withEditsIfReadable = (
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'transaction'>,
  run: RunState,
) => detectRunEdits(services, run).catch(() => run);

/**
 * Detects edits of a run that the user opens, and refreshes its refs, because the user may run git in its worktree
 * next.
 */
export async function refreshRunForUser(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'transaction'>,
  run: RunState,
): Promise<RunState> {
  const refreshRefs = async () => getRunWorkspace(services, run).refreshRefs();
  if (!isActiveStatus(run.status) && !getOutcome(run)) await refreshRefs().catch(() => {});
  return withEditsIfReadable(services, run);
}

const MAX_CONCURRENCY = 8;

/** Lists runs, after detecting edits in each one that can still be merged. */
export async function listRunsWithEdits(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'transaction'>,
  filter: ListRunsInput,
) {
  const { journal } = services;
  const runs = journal.list(filter);
  const mergeableRuns = runs.filter(({ size, outcome, branch, unchecked }) => size && !outcome && branch && !unchecked);
  const runIterator = mergeableRuns.values();
  const processRuns = async () => {
    for (const { id } of runIterator) if (journal.has(id)) await withEditsIfReadable(services, journal.getState(id));
  };
  await Promise.all(Array.from({ length: MAX_CONCURRENCY }, processRuns));
  return mergeableRuns.length > 0 ? journal.list(filter) : runs;
}
