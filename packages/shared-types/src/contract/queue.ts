import { eventIterator } from '@orpc/contract';
import { z } from 'zod';
import { agentNameSchema } from '../agents.ts';
import { callerSchema, runStatusSchema, usageSchema } from '../run/schemas.ts';
import { dollarsSchema } from '../units.ts';
import { nonEmptyTextSchema } from './fields.ts';
import { ALLOW_AGENTS, defineControlRoute, defineViewRoute } from './routes.ts';
import { startInputSchema } from './start.ts';

/** Procedures for the queue and schedules. */

const pullRequestModeSchema = z
  .enum(['open', 'follow'])
  .optional()
  .describe('Once the run has succeeded, open a pull request, or open one and follow it');

/** The options of the run that a queue entry or schedule starts. */
export const queuedRunOptionsSchema = startInputSchema
  .omit({ key: true, inPlace: true })
  .extend({ pullRequest: pullRequestModeSchema });
export type QueuedRunOptions = z.output<typeof queuedRunOptionsSchema>;

const idempotencyKeySchema = z
  .string()
  .min(1)
  .max(100)
  .optional()
  .describe('Idempotency key. A repeated call with the same key has no effect');

const enqueueInputSchema = queuedRunOptionsSchema.extend({
  key: idempotencyKeySchema,
  on: nonEmptyTextSchema.optional().describe('The queue entry or run to stack on'),
  list: nonEmptyTextSchema.optional().describe('Several tasks, one to a line'),
  from: nonEmptyTextSchema.optional().describe('A task file, relative to the project'),
  issues: z.array(z.int().min(1)).max(100).optional().describe('The numbers of GitHub issues'),
  label: nonEmptyTextSchema.optional().describe('The open issues with this label, by users with write access'),
  stack: z.boolean().optional().describe('Each task starts from the work of the one before it'),
  dryRun: z.boolean().optional(),
});
export type EnqueueInput = z.output<typeof enqueueInputSchema>;

export const queueEntrySchema = z.object({
  id: z.string(),
  status: z
    .enum(['waiting', 'started', 'ended', 'failed', 'removed'])
    .describe('`failed` means that it could not start'),
  run: z
    .string()
    .nullable()
    .describe('Set once it has started, and from the beginning for a start with `startAt` or `after`'),
  runStatus: runStatusSchema.nullable(),
  message: z.string().nullable().describe('Why the entry is waiting, or failed to start'),
  until: z.number().nullable().describe('When that wait ends'),
  title: z.string(),
  goal: z.string(),
  typed: z.boolean().describe('Whether the user typed the goal'),
  project: z.string(),
  workflow: z.string(),
  on: z.string().nullable().describe('The parent task or run'),
  key: z.string().nullable().describe('The idempotency key'),
  budgetUsd: z.number().nullable(),
  agent: z.string().nullable(),
  model: z.string().nullable(),
  schedule: z.string().nullable().describe('The schedule that queued it'),
  origin: callerSchema,
  createdAt: z.number(),
});
export type QueueEntry = z.infer<typeof queueEntrySchema>;

const scheduleExecutionSchema = z.object({
  at: z.number(),
  outcome: z.enum(['started', 'succeeded', 'nothing', 'skipped', 'failed']),
  message: z.string().optional(),
  runs: z.array(z.string()).optional(),
});
export type ScheduleExecution = z.infer<typeof scheduleExecutionSchema>;

const timingSchema = z.object({
  cron: z.string().trim().min(1, 'is empty').max(200),
  timeZone: z.string().max(100).optional().describe("Such as Europe/Berlin. Without it, the host's"),
});

const newScheduleSchema = queuedRunOptionsSchema
  .omit({ startAt: true, after: true, issue: true, branch: true })
  .extend({
    ...timingSchema.shape,
    key: idempotencyKeySchema,
    label: nonEmptyTextSchema.optional().describe('Each open issue with this label becomes a run, once'),
  });
export type NewSchedule = z.output<typeof newScheduleSchema>;

export const scheduleSchema = z.object({
  id: z.string(),
  cron: z.string(),
  timeZone: z.string(),
  project: z.string(),
  workflow: z.string(),
  title: z.string(),
  label: z.string().nullable().describe('The label of the issues that it queues'),
  pullRequest: pullRequestModeSchema,
  status: z.enum(['active', 'paused']),
  message: z.string().nullable().describe('Why it is paused'),
  nextAt: z.number().nullable().describe('The next trigger time'),
  firings: z.array(scheduleExecutionSchema).describe('The latest triggers, newest first'),
});
export type Schedule = z.infer<typeof scheduleSchema>;

const queueStatusSchema = z.object({
  waiting: z.int(),
  running: z.int(),
  spentUsd: z.number().describe('The cost of the latest batch'),
  estimatedUsd: usageSchema.shape.estimatedUsd,
  unpriced: usageSchema.shape.unpriced,
  parallel: z.int(),
  hours: z.string(),
  budgetUsd: z.number(),
  isServed: z.boolean().describe('Whether the app, `reins serve` or `reins queue run` is running'),
  hasWork: z.boolean().describe('Whether a queue entry, a schedule or a pull request requires a running dispatcher'),
  notices: z.array(
    z.object({ id: z.int(), at: z.number(), title: z.string(), body: z.string(), run: z.string().nullable() }),
  ),
});
export type QueueStatus = z.infer<typeof queueStatusSchema>;

const queueOverviewSchema = z.object({
  status: queueStatusSchema,
  requests: z.array(queueEntrySchema),
  schedules: z.array(scheduleSchema),
});
export type QueueOverview = z.infer<typeof queueOverviewSchema>;

const idInputSchema = z.object({ id: z.string() });

const editSchema = idInputSchema.extend({
  goal: nonEmptyTextSchema.optional(),
  typed: z.boolean().optional(),
  workflow: nonEmptyTextSchema.optional(),
  check: z.array(nonEmptyTextSchema).optional(),
  budget: dollarsSchema.nullish(),
  agent: agentNameSchema.nullish(),
  model: nonEmptyTextSchema.nullish(),
  on: nonEmptyTextSchema.nullish(),
  startAt: z.number().nullish(),
});
export type QueueEntryEdit = z.output<typeof editSchema>;

const moveSchema = idInputSchema.extend({
  to: z.int().min(1).describe('The 1-based position among the waiting entries'),
});

export const queueContract = {
  add: defineControlRoute('/queue', 'Queue a task, a list, a task file or issues')
    .meta(ALLOW_AGENTS)
    .input(enqueueInputSchema)
    .output(
      z.object({
        requests: z.array(queueEntrySchema),
        repeated: z.int().describe('How many of them had been queued before, by their key'),
        warnings: z.array(z.string()),
      }),
    ),
  list: defineViewRoute('/queue', 'The waiting entries, and the rest of the latest batch').output(
    z.array(queueEntrySchema),
  ),
  status: defineViewRoute('/queue-status', 'The status of the queue').output(queueStatusSchema),
  watch: defineViewRoute('/queue-events', 'The queue and the schedules, again after each change')
    .input(z.object({ statusOnly: z.boolean().optional() }))
    .output(eventIterator(queueOverviewSchema)),
  edit: defineControlRoute(
    '/queue/{id}/edit',
    'Edit a waiting entry, or requeue one that failed to start. Null clears a field',
  )
    .input(editSchema)
    .output(queueEntrySchema),
  move: defineControlRoute('/queue/{id}/move', 'Move an entry to another position').input(moveSchema),
  remove: defineControlRoute('/queue-removals', 'Atomically remove entries that have not started').input(
    z.object({ ids: z.array(z.string()) }),
  ),
  limit: defineControlRoute(
    '/queue-limits',
    'Set how many run at once, the hours in which they start, and the budget of a batch',
  ).input(z.object({ parallel: z.unknown(), hours: z.unknown(), budget: z.unknown() }).partial()),
};

export const schedulesContract = {
  add: defineControlRoute('/schedules', 'Add a schedule')
    .input(newScheduleSchema)
    .output(scheduleSchema.extend({ warnings: z.array(z.string()) })),
  list: defineViewRoute('/schedules', 'The schedules, with their next and latest executions').output(
    z.array(scheduleSchema),
  ),
  upcoming: defineViewRoute('/schedule-times', 'The next times that match a cron expression')
    .input(timingSchema)
    .output(z.array(z.number())),
  pause: defineControlRoute('/schedules/{id}/pause', 'Pause a schedule').input(idInputSchema).output(scheduleSchema),
  resume: defineControlRoute('/schedules/{id}/resume', 'Resume a schedule').input(idInputSchema).output(scheduleSchema),
  remove: defineControlRoute('/schedules/{id}', 'Remove a schedule. Its runs stay', 'DELETE').input(idInputSchema),
};
