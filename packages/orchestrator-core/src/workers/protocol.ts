import type { Entry, NewEvent, RunState } from '@reins/shared-types';
import {
  blockSchema,
  deviceNameSchema,
  entrySchema,
  eventSchema,
  isWithinPhase,
  MAX_WORKER_LABELS,
  workerLabelSchema,
} from '@reins/shared-types';
import { z } from 'zod';
import type { PhaseResult } from '../journal/tables/results.ts';
import type { Job } from '../phases/parallel/job.ts';
/** The protocol between a worker and the owner's server. */

export const JOBS_PATH = '/jobs';
/** The maximum size of one report, including its commits. */
export const MAX_REPORT_BYTES = 256 * 1024 * 1024;

export const objectIdSchema = z.string().regex(/^([\da-f]{40}|[\da-f]{64})$/);

export const heartbeatSchema = z.object({
  id: z.string().regex(/^\w{1,64}$/),
  name: deviceNameSchema,
  labels: z.array(workerLabelSchema).max(MAX_WORKER_LABELS + 1),
  slots: z.int().positive(),
  version: z.string().max(100),
});

/** A job as the owner posted it. */
export interface JobPosting {
  job: Job;
  copy: boolean;
  attended: boolean;
}

export interface JobAssignment extends JobPosting {
  lease: string;
  /** The id of the item's previous lease. */
  previous?: string;
  path: string;
  /**
   * The run state, reduced to this item and its ancestor phases. `rows` has the rows and results that it references.
   */
  state: RunState;
  rows: (Entry & { result?: PhaseResult })[];
  askTimeout: string;
  /** `key` identifies the repository, and `project` is the project's directory within it. */
  repository: {
    key: string;
    project: string;
    commits: string[];
    shallow: string[];
    /** The owner's ignore rules that are not committed. */
    excludes: string;
    user?: { name: string; email: string };
  };
}

export const jobReportSchema = z.object({
  lease: z.string(),
  events: z.array(z.object({ seq: z.int(), event: eventSchema })),
  rows: z.array(
    entrySchema
      .pick({ position: true, path: true, body: true })
      .extend({ result: z.object({ text: z.string(), output: z.unknown().optional() }).optional() }),
  ),
  drafts: z.record(z.string(), z.string()).optional(),
  /** The snapshot of the files after `events`. */
  files: z
    .object({
      saved: z.object({
        commit: objectIdSchema,
        tree: objectIdSchema,
        head: objectIdSchema.optional(),
        finished: objectIdSchema,
      }),
      pack: z.instanceof(Blob),
    })
    .optional(),
  ending: z
    .object({ isDone: z.boolean().optional(), block: blockSchema.optional(), failure: z.string().optional() })
    .optional(),
});
export type JobReport = z.infer<typeof jobReportSchema>;

/** Worker events that don't depend on the state of its files. */
const FILE_INDEPENDENT_EVENTS = new Set<NewEvent['type']>([
  'wait.started',
  'wait.ended',
  'session.started',
  'session.spent',
  'session.failed',
  'session.abandoned',
  'steps.listed',
  'guidance.handed',
  'guidance.delivered',
  'guidance.returned',
  'ask.opened',
  'ask.closed',
  'tool.denied',
  'check.started',
]);

/** Worker events that depend on the state of its files, and so are sent only together with a snapshot. */
const FILE_DEPENDENT_EVENTS = new Set<NewEvent['type']>([
  'phases.added',
  'phase.started',
  'phase.finished',
  'result.edited',
  'tasks.changed',
  'iteration.reviewed',
  'attempt.started',
  'attempt.answered',
  'attempt.ended',
  'guard.set',
  'work.kept',
  'check.finished',
]);

export const isFileDependentEvent = ({ type }: NewEvent) => FILE_DEPENDENT_EVENTS.has(type);
/** Whether a worker sends this event to the owner. Other events are local to the worker. */
export const isReportedEvent = ({ type }: NewEvent) =>
  FILE_INDEPENDENT_EVENTS.has(type) || FILE_DEPENDENT_EVENTS.has(type);

/**
 * Whether the event is a user command that the worker of `itemPath` must apply. A pause is sent in the grant instead.
 */
export function isCommandForItem({ type, path }: NewEvent, itemPath: string): boolean {
  if (type === 'ask.answered') return isWithinPhase(path, itemPath);
  return (type === 'guidance.queued' || type === 'run.resumed') && isWithinPhase(itemPath, path);
}
