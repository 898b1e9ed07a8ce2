import { describeSecrets, dropAcceptedSecrets, type SecretFinding } from '@reins/shared-types';
import type { ToolCall } from '../agents/driver.ts';
import { type Context, isPushAllowed } from '../context/context.ts';
import { scanFiles } from '../secrets/scan.ts';
import { prepareSecretScan, scanRun } from '../secrets/scan-range.ts';
import { getStartCommit } from '../workspace/change-range.ts';

/** Prepares a scan of a live run's change. */
export const openScan = async ({ workspace: { repository }, log, run }: Context) =>
  prepareSecretScan(repository, log.mask, run, await getStartCommit(repository, run, run.spec.base));

/** Finds the secrets in the run's files and commits that a push could publish and that the user has not accepted. */
export async function findUnacceptedSecrets(context: Context): Promise<SecretFinding[]> {
  const { workspace, run } = context;
  const scan = await openScan(context);
  const { head = scan.base, tree } = await workspace.takeSnapshot();
  const findings = workspace.worktree
    ? [...(await scanRun(scan, run, head)), ...(await scanFiles(scan, head, tree))]
    : await scanRun(scan, run, tree);
  return dropAcceptedSecrets(run, findings);
}

/** Returns the reason, if any, to deny an agent's `git push` in a phase with `allowPush`. */
export async function getPushDenialReason(context: Context, { command = '' }: ToolCall): Promise<string | undefined> {
  if (!isPushAllowed(context) || !/\bpush\b/.test(command)) return undefined;
  const findings = await findUnacceptedSecrets(context);
  return findings.length > 0 ? `the push would carry a secret. ${describeSecrets(findings)}` : undefined;
}
