import type { RunState, SecretFinding } from '@reins/shared-types';
import { listCommits } from '../git/history.ts';
import type { PushRequest } from '../git/push-hook.ts';
import { type Repository, resolveCommit } from '../git/repository.ts';
import type { Mask } from './redactor.ts';
import { type SecretScan, scanCommits, scanFiles } from './scan.ts';

/** Selects the commits of a run to scan, and the trusted commits whose content produces no finding. */

export interface RunScan extends SecretScan {
  /** The commit, or the empty tree, that the run's files are compared with. */
  base: string;
  /** The commits and refs whose history is excluded from the scan. */
  excludedRevisions: string[];
}

/** Prepares a scan of the commits after `base`, the result of `getStartCommit`, and reads the run's secret files again. */
export function prepareSecretScan(repository: Repository, mask: Mask, { spec }: RunState, base: string): RunScan {
  mask.knownSecrets.reload(true);
  const targetRefs = spec.target ? [`refs/heads/${spec.target}`] : [];
  // In an in-place run, the agent commits directly to the target branch.
  const excludedRevisions = spec.worktree ? [base, ...targetRefs] : [base, '--remotes'];
  // The base of a stacked run may contain a secret that the user has not accepted.
  const trustedBases = spec.buildsOn?.run && spec.target ? [] : [base];
  const trustedRevisions = spec.worktree ? [...trustedBases, ...targetRefs] : [base, '@{upstream}'];
  return { repository, mask, trustedRevisions, excludedRevisions, base };
}

export const scanHistory = async (scan: RunScan, tip: string) =>
  scanCommits(scan, await listCommits(scan.repository, [tip], scan.excludedRevisions));

export const listFindingIds = (findings: SecretFinding[]) => [...new Set(findings.map(({ id }) => id))];

/** The findings in the commits that a push would send, from any repository. */
export async function scanPush(runScan: SecretScan, { checkout, updates }: PushRequest): Promise<SecretFinding[]> {
  // Resolved in the user's repository, because a run can move its own copy of the target branch.
  const resolvedCommits = await Promise.all(
    runScan.trustedRevisions.map((name) => resolveCommit(runScan.repository, name)),
  );
  const trustedRevisions = resolvedCommits.filter((commit) => commit !== undefined);
  const scan = { ...runScan, trustedRevisions, repository: { ...runScan.repository, ...checkout } };
  const excludedRevisions = [...trustedRevisions, ...updates.map(({ remoteId }) => remoteId), '--remotes'];
  const tips = updates.map(({ localId }) => localId);
  return scanCommits(scan, await listCommits(checkout, tips, excludedRevisions));
}

/**
 * Returns the findings for a run that ends at `tip`. For an in-place run, `tip` is a checkpoint and the scanned commits
 * are those of HEAD.
 */
export async function scanRun(scan: RunScan, { spec }: RunState, tip: string): Promise<SecretFinding[]> {
  if (spec.worktree) return scanHistory(scan, tip);
  const committedFindings = await scanHistory(scan, 'HEAD');
  const uncommittedFindings = await scanFiles(scan, scan.base, tip);
  const committedIds = new Set(listFindingIds(committedFindings));
  return [...committedFindings, ...uncommittedFindings.filter(({ id }) => !committedIds.has(id))];
}
