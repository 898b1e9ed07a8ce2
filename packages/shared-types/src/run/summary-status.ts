import { pluralize } from '../format.ts';
import { STATUS_LABELS } from './format.ts';
import { isFinalStatus } from './status.ts';
import type { RunSummary } from './summary.ts';

/** Returns whether the run succeeded, passed its checks and has no flags. */
export const isCleanSuccess = ({ status, checked, flags }: RunSummary) =>
  status === 'succeeded' && checked && flags.length === 0;

/** "checked", "checks fail" or "unchecked". Empty while that is not known yet. */
export function getCheckStatusLabel({ status, checked, failing, unchecked }: RunSummary) {
  if (checked) return 'checked';
  if (failing) return 'checks fail';
  return unchecked || isFinalStatus(status) ? 'unchecked' : '';
}

/** Formats a run's status, with its failing checks and flag count if it has ended. */
export function formatStatusWithWarnings({ status, failing, flags }: RunSummary): string {
  const warnings = [
    status === 'succeeded' && failing && 'but its checks fail',
    flags.length > 0 && `with ${pluralize(flags.length, 'flag')}`,
  ];
  return [STATUS_LABELS[status], ...(isFinalStatus(status) ? warnings : [])].filter(Boolean).join(', ');
}

/** The label to display next to `formatStatusWithWarnings`. Empty if that already reports failing checks. */
export const getSecondaryCheckLabel = (run: RunSummary) =>
  run.status === 'succeeded' && run.failing ? '' : getCheckStatusLabel(run);
