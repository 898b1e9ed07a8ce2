import type { RunSummary } from '@reins/shared-types';
import { formatStatusWithWarnings, isCleanSuccess, isFinalStatus } from '@reins/shared-types';
import type { QueueEntryRow } from '../journal/tables/queue-entries.ts';

export interface TaskResult {
  entry: QueueEntryRow;
  /** Undefined if the run failed to start. */
  run?: RunSummary;
  verdict: keyof typeof VERDICT_LABELS;
}

export const VERDICT_LABELS = {
  clean: 'ready to merge',
  doubtful: 'to look at twice',
  done: 'already dealt with',
  nothing: 'with nothing to change',
  halted: 'waiting for you',
  failed: 'failed',
};

const hasEmptyResult = (run: RunSummary) =>
  run.status === 'succeeded' && run.size?.files === 0 && !run.failing && run.flags.length === 0;

export function classifyTaskResult(run?: RunSummary): TaskResult['verdict'] {
  if (!run || run.status === 'failed' || run.failing) return 'failed';
  if (!isFinalStatus(run.status)) return 'halted';
  if (hasEmptyResult(run)) return 'nothing';
  if (run.outcome || run.status === 'stopped') return 'done';
  return isCleanSuccess(run) ? 'clean' : 'doubtful';
}

export const getTaskFailureMessage = ({ entry, run }: TaskResult) =>
  (run ? (run.message ?? formatStatusWithWarnings(run)) : (entry.message ?? '')).split('\n', 1).join();
