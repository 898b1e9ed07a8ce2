import { channel } from 'node:diagnostics_channel';

/**
 * The points at which git or the disk has changed but the journal has not yet recorded it, or at which a change is
 * partially applied. Recovery must handle a crash at each, and a test kills the host at each.
 */
export const CRASH_POINTS = [
  'base held',
  'private repository created',
  'branch published',
  'worktree built',
  'worktree created',
  'submodule filled',
  'files copied',
  'setup recorded',
  'phase checkpointed',
  'attempt checkpointed',
  'guard checkpointed',
  'guard undone',
  'files staged',
  'private branch moved',
  'user commits applied',
  'branch moved',
  'secret folded',
  'phase committed',
  'finished work restored',
  'undo log written',
  'files written',
  'merge tried',
  'merge committed',
  'base moved',
  'item landed',
  'item held',
  'item cleared',
  'winner adopted',
  'gate file written',
  'checkout backed up',
  'checkout backup kept',
  'copy made',
  'unfinished work committed',
  'rewind saved',
  'rewound',
  'submodule commits carried',
  'checkout merged',
  'merge recorded',
  'private refs kept',
  'ignored files retained',
  'torn down',
  'worktree moved aside',
  'discard recorded',
  'traces removed',
  'checkpoints released',
  'branch pushed',
  'pull request created',
] as const;

/** The crash points of the queue and of pull request following. */
export const QUEUE_CRASH_POINTS = [
  'request claimed',
  'issues read',
  'round begun',
  'reply posted',
  'closed on GitHub',
] as const;

/** The crash point in the migration of a run from an earlier release. */
type ConversionCrashPoint = 'worktree converted';

const crashPointChannel = channel('reins:crash-point');

/** Publishes `name` on the diagnostics channel. A no-op without subscribers. */
export const publishCrashPoint = (
  name: (typeof CRASH_POINTS | typeof QUEUE_CRASH_POINTS)[number] | ConversionCrashPoint,
) => crashPointChannel.publish(name);
