import { getErrorMessage, type RunState } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { getBranchTip } from '../git/refs.ts';
import { createRunConflictError } from '../runs/control/commands.ts';
import { requireMergeable } from '../runs/ended-run.ts';
import { returnToMerged } from '../runs/execution/end-reopened-run.ts';
import { deleteBranches, tearDownAndRemoveWorktree } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { getRunWorkspace, requireRepository } from '../runs/workspace.ts';
import { DISCARDED } from '../workspace/remove-worktree.ts';
import { preserveSubmoduleCommits, preserveUserCommits, removeRunResources } from './remove-run.ts';

/** Discards the work since the merge and restores the run's merged state. */
export async function discardSinceMerge(
  services: TeardownDependencies & Pick<Services, 'transaction'>,
  run: RunState,
): Promise<string[]> {
  const repository = await requireRepository(run);
  const { branch } = requireMergeable(run);
  const tip = (await getBranchTip(repository, branch)) ?? run.spec.base;
  await preserveSubmoduleCommits(services, run);
  const preservationNotes = await preserveUserCommits(services, run);
  const failure = await tearDownAndRemoveWorktree(services, getRunWorkspace(services, run), {
    retainedCommit: DISCARDED,
  });
  if (failure) throw createRunConflictError(run, `was not discarded. ${failure}`);
  await deleteBranches(repository, [branch]);
  returnToMerged(services, run.id, tip);
  const note = ['The work since the merge was discarded. What was merged before stays.', ...preservationNotes].join(
    ' ',
  );
  services.transcript.append(run.id, '', { kind: 'note', tone: 'info', text: note });
  return [note];
}

export async function discardRun(services: TeardownDependencies, id: string) {
  const { journal, transcript } = services;
  requireMergeable(journal.getState(id));
  await requireRepository(journal.getState(id));
  await preserveSubmoduleCommits(services, journal.getState(id));
  const preservationNotes = await preserveUserCommits(services, journal.getState(id));
  const run = journal.append(id, { type: 'run.settled', path: '', outcome: 'discarded' });
  publishCrashPoint('discard recorded');
  const notes = [
    ...preservationNotes,
    ...(await removeRunResources(services, run).catch((error: unknown) => [getErrorMessage(error)])),
  ];
  for (const text of notes) transcript.append(id, '', { kind: 'note', tone: 'warning', text });
  return notes;
}
