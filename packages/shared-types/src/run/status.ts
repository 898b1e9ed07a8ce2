/** The statuses of runs and phases. They are separate from the schemas, so the app's first screen loads without zod. */

export const RUN_STATUSES = [
  'queued',
  'running',
  'paused',
  'waiting',
  'blocked',
  'interrupted',
  'succeeded',
  'failed',
  'stopped',
] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];
export type PhaseStatus = RunStatus | 'pending' | 'skipped';

export const isActiveStatus = (status: PhaseStatus) =>
  status === 'running' || status === 'queued' || status === 'waiting';
export const isHaltedStatus = (status: PhaseStatus) =>
  status === 'paused' || status === 'blocked' || status === 'interrupted';
export const isFinalStatus = (status: PhaseStatus) =>
  !isActiveStatus(status) && !isHaltedStatus(status) && status !== 'pending';

export const UNFINISHED_STATUSES = RUN_STATUSES.filter((status) => !isFinalStatus(status));
