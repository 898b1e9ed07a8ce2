import { z } from 'zod';
import type { PlanCommands } from '../workflow/commands.ts';
import type { PhasePlan, Plan } from '../workflow/plan.ts';
import type { ProjectConfig } from '../workflow/schema.ts';
import { artifactSchema, assessmentSchema, auditSchema, flagSchema } from './evidence.ts';
import {
  agentRequestReplySchema,
  agentRequestSchema,
  agentStepSchema,
  blockSchema,
  callerSchema,
  changeSizeSchema,
  checkPurposeSchema,
  checkpointSchema,
  entryRefSchema,
  failureSchema,
  fileGuardsSchema,
  followModeSchema,
  iterationResultSchema,
  mergeSchema,
  mergeTargetSchema,
  phaseOutlineSchema,
  pullRequestHeadSchema,
  pullRequestRoundSchema,
  pullRequestStatusSchema,
  rankingSchema,
  retainedFilesSchema,
  secretFindingSchema,
  sessionSchema,
  taskSchema,
  usageSchema,
  userMessageSchema,
  waitSchema,
  workerSnapshotSchema,
} from './schemas.ts';
import type { RunSpec } from './spec.ts';

const defineEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), path: z.string(), by: callerSchema.optional(), ...shape });

/**
 * All run events. `path` identifies the phase, and is empty for the whole run. `by` is the caller, on events that were
 * requested.
 */
export const eventSchema = z.discriminatedUnion('type', [
  // Commands, which any process may append.
  defineEvent('pause.requested', { now: z.boolean(), quit: z.boolean().optional() }),
  defineEvent('stop.requested', {}),
  defineEvent('skip.requested', { what: z.enum(['setup', 'phase']) }),
  /** With `undo` the phase is dropped, and not run again. */
  defineEvent('rewind.requested', {
    attempt: z.int().optional(),
    overwrite: z.array(z.string()).optional(),
    undo: z.boolean().optional(),
  }),
  defineEvent('run.resumed', { budget: z.number().optional(), model: z.string().optional() }),
  defineEvent('guidance.queued', { id: z.string(), ...userMessageSchema.shape, now: z.boolean() }),
  defineEvent('ask.answered', { id: z.string(), reply: agentRequestReplySchema }),
  defineEvent('gate.approved', { edited: z.string().optional(), pick: z.string().optional() }),
  defineEvent('gate.rejected', { rework: z.string(), comment: z.string() }),
  defineEvent('phase.appended', { plan: z.custom<PhasePlan>() }),
  /** A merged run resumes from `base` on the new `branch`. */
  defineEvent('run.reopened', { base: z.string(), branch: z.string() }),
  /**
   * `source` is `typed` for user input, `files` for a changed project config, and `proposal` for the owner's trial of
   * the proposed setup.
   */
  defineEvent('plan.corrected', { commands: z.custom<PlanCommands>(), source: z.enum(['typed', 'files', 'proposal']) }),
  /** Replaces the plan of a delayed run before its first phase starts. */
  defineEvent('plan.renewed', {
    plan: z.custom<Plan>(),
    inputs: z.record(z.string(), z.string()),
    config: z.custom<Pick<ProjectConfig, 'check' | 'setup' | 'copy'>>(),
  }),
  defineEvent('recheck.requested', {}),
  /** Replaces the findings of the previous scan. */
  defineEvent('secrets.scanned', { findings: z.array(secretFindingSchema) }),
  defineEvent('secrets.accepted', { ids: z.array(z.string()) }),
  /** An ended run's files now differ from its final tree, or match it again. */
  defineEvent('run.edited', {
    tree: z.string(),
    bases: z.array(z.string()).optional(),
    size: changeSizeSchema,
    files: z.array(z.string()),
  }),
  defineEvent('session.taken', { host: z.string() }),
  defineEvent('session.returned', {}),
  defineEvent('pull-request.opened', {
    url: z.string(),
    head: pullRequestHeadSchema.optional(),
    handled: z.array(z.string()).optional(),
  }),
  /** An undefined `mode` stops following the pull request. */
  defineEvent('pull-request.followed', { mode: followModeSchema.optional(), budget: z.number().optional() }),
  defineEvent('pull-request.seen', {
    status: pullRequestStatusSchema.optional(),
    needs: z.string().optional(),
    delay: z.string().optional(),
  }),
  defineEvent('pull-request.taken-up', { round: pullRequestRoundSchema }),
  defineEvent('pull-request.pushed', { commit: z.string() }),
  defineEvent('pull-request.answered', { isMet: z.boolean() }),
  /** A child run has spent `usd` of this run's budget. */
  defineEvent('budget.drawn', { usd: z.number() }),
  defineEvent('run.relocated', { from: z.string(), to: z.string() }),

  // State changes, which only the run's owner appends.
  defineEvent('run.created', { spec: z.custom<RunSpec>() }),
  defineEvent('run.paused', {}),
  defineEvent('run.blocked', { block: blockSchema }),
  defineEvent('run.interrupted', {}),
  defineEvent('run.worked', { ms: z.number() }),
  defineEvent('run.rewound', { attempt: z.int().optional(), ref: z.string(), dropped: z.array(z.string()).optional() }),
  defineEvent('run.audited', { audit: auditSchema }),
  defineEvent('run.ended', {
    status: z.enum(['succeeded', 'failed', 'stopped']),
    commit: z.string().optional(),
    assessment: assessmentSchema.optional(),
  }),
  defineEvent('run.flagged', { flag: flagSchema }),
  /**
   * Appended with `landing` just before the user's branch is updated, and without it once that merge is reverted or
   * cleaned up.
   */
  defineEvent('run.merging', { landing: mergeTargetSchema.optional() }),
  defineEvent('run.settled', {
    outcome: z.enum(['merged', 'discarded']),
    commit: z.string().optional(),
    into: z.string().optional(),
    /** The previous tip of `into`, if the merge changed it. */
    from: z.string().optional(),
  }),
  /** A reopened run has changed nothing, and returns to its merged state. */
  defineEvent('run.restored', {}),
  defineEvent('checkpoints.removed', {}),
  defineEvent('files.copied', { files: z.array(z.string()) }),
  defineEvent('worktree.prepared', { prepared: z.boolean() }),
  defineEvent('worktree.removed', {}),
  /** The item was assigned to `worker`. An undefined `worker` means that the item's worker was lost. */
  defineEvent('job.placed', { worker: z.string().optional() }),
  defineEvent('job.saved', { saved: workerSnapshotSchema }),
  /** The worker's snapshot was restored to the item's worktree on the owner's machine. */
  defineEvent('job.returned', {}),
  defineEvent('wait.started', { wait: waitSchema }),
  defineEvent('wait.ended', {}),
  defineEvent('run.dequeued', {}),
  defineEvent('phases.added', { phases: z.array(phaseOutlineSchema), items: entryRefSchema.optional() }),
  defineEvent('phase.started', { checkpoint: checkpointSchema }),
  defineEvent('phase.finished', {
    skippedBy: z.enum(['condition', 'person']).optional(),
    commit: z.string().optional(),
    result: entryRefSchema.optional(),
    /** True for a candidate that failed while another passed. */
    failed: z.boolean().optional(),
    size: changeSizeSchema.optional(),
  }),
  defineEvent('result.edited', { result: entryRefSchema }),
  defineEvent('tasks.changed', { count: z.int(), changed: z.array(z.tuple([z.int(), taskSchema])) }),
  defineEvent('iteration.reviewed', { review: iterationResultSchema, size: changeSizeSchema }),
  defineEvent('merge.begun', { merge: mergeSchema }),
  defineEvent('base.moved', {
    base: z.string(),
    isAhead: z.boolean().optional(),
    parentRun: z.string().optional(),
    includesChanges: z.boolean().optional(),
  }),
  defineEvent('candidates.ranked', { ranking: rankingSchema }),
  defineEvent('candidate.kept', { id: z.string() }),
  defineEvent('attempt.started', { model: z.string().optional(), checkpoint: checkpointSchema.optional() }),
  defineEvent('attempt.answered', { answer: entryRefSchema.optional() }),
  defineEvent('attempt.ended', { failure: failureSchema.optional() }),
  defineEvent('session.started', {
    session: sessionSchema,
    model: z.string().optional(),
    fresh: z.boolean(),
    counted: z.boolean(),
    briefId: z.string().optional(),
  }),
  defineEvent('session.spent', {
    usage: usageSchema,
    total: usageSchema,
    turns: z.int(),
    ms: z.number(),
    model: z.string(),
    contextTokens: z.number(),
    contextWindow: z.number().optional(),
    /** Whether a complete reply was received, which ends any outage. */
    replied: z.boolean(),
  }),
  defineEvent('session.failed', { message: z.string() }),
  defineEvent('session.abandoned', { message: z.string() }),
  defineEvent('steps.listed', { steps: z.array(agentStepSchema) }),
  defineEvent('credentials.refused', { agent: z.string() }),
  /** Appended if the run's credential was unknown at its start. */
  defineEvent('credentials.found', { credential: z.string() }),
  defineEvent('guard.set', { tree: z.string().optional(), guards: fileGuardsSchema.optional() }),
  defineEvent('work.kept', { ref: z.string() }),
  defineEvent('files.retained', { retained: retainedFilesSchema }),
  defineEvent('check.started', {
    purpose: checkPurposeSchema,
    label: z.string(),
    entry: entryRefSchema,
    tree: z.string().optional(),
    definition: z.string().optional(),
  }),
  defineEvent('check.finished', {
    label: z.string(),
    passed: z.boolean(),
    summary: z.string(),
    ms: z.number(),
    left: z.string().optional(),
    artifacts: z.array(artifactSchema).optional(),
  }),
  defineEvent('guidance.handed', { ids: z.array(z.string()), sessionId: z.string(), messageId: z.string() }),
  defineEvent('guidance.delivered', { messageId: z.string() }),
  defineEvent('guidance.returned', { messageId: z.string() }),
  defineEvent('ask.opened', { ask: agentRequestSchema }),
  defineEvent('ask.closed', { id: z.string() }),
  defineEvent('tool.denied', {
    tool: z.string(),
    subject: z.string(),
    reason: z.string(),
    unanswered: z.boolean().optional(),
  }),
]);

export type NewEvent = z.infer<typeof eventSchema>;
export type RunEvent = NewEvent & { runId: string; seq: number; at: number };
