import { describeSecrets, dropAcceptedSecrets, type RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import type { Repository } from '../git/repository.ts';
import type { MaskDependencies } from '../runs/redactors.ts';
import { loadRunMask } from '../runs/redactors.ts';
import { scanFiles } from '../secrets/scan.ts';
import { prepareSecretScan, scanHistory } from '../secrets/scan-range.ts';
import { getStartCommit } from '../workspace/change-range.ts';

/** `merge` and `push` include every commit of the range, and `squash` only the final files. */
type Delivery = 'merge' | 'squash' | 'push';

/**
 * Throws if delivering `base..tip` would include a secret that no user has accepted. The findings are journaled, so
 * that they appear as a flag on the run and can be accepted.
 */
export async function requireNoSecrets(
  services: MaskDependencies,
  { id }: RunState,
  repository: Repository,
  { base, tip }: { base: string; tip: string },
  delivery: Delivery,
) {
  const { journal } = services;
  const run = journal.getState(id);
  const scan = prepareSecretScan(
    repository,
    await loadRunMask(services, run),
    run,
    await getStartCommit(repository, run, base),
  );
  const scanSquash = async () => dropAcceptedSecrets(run, await scanFiles(scan, scan.base, tip));
  const fileFindings = delivery === 'squash' ? await scanSquash() : undefined;
  if (fileFindings?.length === 0) return;

  const findings = await scanHistory(scan, tip);
  findings.push(
    ...(fileFindings ?? []).filter((finding) => !findings.some((existingFinding) => existingFinding.id === finding.id)),
  );
  if (JSON.stringify(findings) !== JSON.stringify(run.secretFindings ?? []))
    journal.append(id, { type: 'secrets.scanned', path: '', findings });
  const unacceptedFindings = dropAcceptedSecrets(journal.getState(id), findings);
  if (unacceptedFindings.length === 0) return;

  const canSquash = delivery === 'merge' && (await scanSquash()).length === 0;
  const advice = canSquash
    ? 'The final files are clean, so a squash leaves it out. To merge it anyway, accept it'
    : 'Have it removed in a follow-up, or accept it';
  throw new ReinsError(
    `Nothing was ${delivery === 'push' ? 'pushed' : 'merged'}: the run contains a secret. ${describeSecrets(unacceptedFindings)} ${advice} (reins approve).`,
    'conflict',
  );
}
