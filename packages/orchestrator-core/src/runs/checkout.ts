import type { RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { getCurrentBranch } from '../git/refs.ts';
import { listUserBranches } from '../workspace/workspace-paths.ts';
import type { Services } from './services.ts';
import { findRunRepository } from './workspace.ts';

/**
 * Returns the id of another run that is working in place in `repository`. Two agents in one checkout would overwrite
 * each other's changes.
 */
export function findRunUsingCheckout(
  { journal }: Pick<Services, 'journal'>,
  repository: string,
  runId: string,
): string | undefined {
  return journal
    .list({ status: ['running', 'waiting', 'queued'] })
    .filter(({ id, branch }) => id !== runId && !branch)
    .map(({ id }) => journal.getState(id))
    .find(({ spec, deferral }) => spec.repository === repository && deferral !== 'queued')?.id;
}

export function requireCheckoutFree(services: Pick<Services, 'journal'>, repository: string, runId: string) {
  const otherRunId = findRunUsingCheckout(services, repository, runId);
  if (otherRunId)
    throw new ReinsError(
      `Run ${otherRunId} is already working in place in ${repository}. Pause or stop it first.`,
      'conflict',
    );
}

/** Returns whether the run's repository still exists at its path, and the branches that the run can be merged into. */
export async function describeCheckout(run: RunState) {
  const repository = await findRunRepository(run);
  if (!repository) return { found: false, current: null, branches: [] };
  const currentBranchName = await getCurrentBranch(repository);
  const branchNames = new Set([
    ...(currentBranchName ? [currentBranchName] : []),
    ...(await listUserBranches(repository)).keys(),
  ]);
  return { found: true, current: currentBranchName ?? null, branches: [...branchNames] };
}
