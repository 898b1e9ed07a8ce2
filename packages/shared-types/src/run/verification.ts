import { formatTruncatedList } from '../format.ts';
import { isUncheckedPlan } from '../workflow/plan.ts';
import type { RunFlag } from './evidence.ts';
import { describeSecrets, listOpenSecrets } from './secrets.ts';
import type { RunState } from './state.ts';
import { isFinalStatus } from './status.ts';

/** The verification status of a run's result, shared by all screens, commands and messages. */

/** Why the run doesn't count as checked, or undefined if it does. */
export function getUncheckedReason({ status, spec, change: { assessment, edited } }: RunState): string | undefined {
  if (isUncheckedPlan(spec.plan)) return 'The run has no check.';
  if (!isFinalStatus(status)) return 'The run has not ended.';
  if (!assessment) return 'No check is known to have run on the final files.';
  return edited
    ? `Since the run ended, there are edits to ${formatTruncatedList(edited.files)}.`
    : assessment.uncheckedBecause;
}

export function getRunFlags(run: RunState): RunFlag[] {
  const { flags, audit, assessment } = run.change;
  const flagSource = run.root.block?.reason === 'check-changed' ? (assessment ?? audit) : assessment;
  const secrets = isFinalStatus(run.status) ? listOpenSecrets(run) : [];
  const secretFlags: RunFlag[] =
    secrets.length > 0 ? [{ kind: 'secret-committed', message: describeSecrets(secrets) }] : [];
  return [...secretFlags, ...(flagSource?.flags ?? []), ...flags];
}

export const isBlockingFinding = ({ severity }: { severity: string }) => /^(critical|high)$/i.test(severity);
