import { eventIterator, type } from '@orpc/contract';
import { z } from 'zod';
import type { RunEvent } from '../run/events.ts';
import type { RunState } from '../run/state.ts';
import { runReportSchema, runSummarySchema } from '../run/summary.ts';
import { timelineSchema } from '../run/timeline.ts';
import { type Entry, entrySchema } from '../run/transcript.ts';
import { commandChangeSchema } from '../workflow/commands.ts';
import { phaseRefSchema, runIdSchema, searchTextSchema } from './fields.ts';
import { runFilterSchema } from './history.ts';
import { ALLOW_AGENTS, defineControlRoute, defineViewRoute, localProcedure } from './routes.ts';
import { controlResultSchema } from './run-control.ts';
import { type PlanSummary, startInputSchema } from './start.ts';

/** Procedures that start and read runs. */

/** A snapshot of a run, with the cursor from which to watch its stream. */
export interface OpenedRun {
  state: RunState;
  revision: number;
  /** The row count of the whole transcript, and of each phase. */
  rows: number;
  phaseRows: Record<string, number>;
}

/** One chunk of a run's stream. */
export interface RunUpdate {
  events: RunEvent[];
  entries: Entry[];
  /** The partial output of running agents and commands, keyed by phase. Available only from the run's owner. */
  drafts: Record<string, string>;
}

export const listRunsInputSchema = runFilterSchema.extend({
  ended: z.boolean().optional().describe('Only runs that have ended, the last to end first'),
  toReview: z.boolean().optional().describe('Only ended runs with changes that are neither merged nor discarded'),
  limit: z.int().min(1).optional(),
  offset: z.int().min(0).optional(),
});
export type ListRunsInput = z.infer<typeof listRunsInputSchema>;

/** The effects that a rewind would have. */
export const rewindPreviewSchema = z.object({
  undone: z.array(z.string()).describe('Files changed by the run, which are reverted'),
  dropped: z.array(z.string()).describe('The later follow-ups and updates, which are not run again'),
  kept: z.array(z.string()).describe('For a run in place: files changed only by the user, which are preserved'),
  contested: z
    .array(z.string())
    .describe('Files that both may have changed, which are reverted only if the user confirms'),
});
export type RewindPreview = z.infer<typeof rewindPreviewSchema>;

const cursorSchema = z.int().min(0).default(0);

export const runsContract = {
  preview: defineControlRoute('/preview', 'Plan a run without starting it')
    .meta(ALLOW_AGENTS)
    .input(startInputSchema)
    .output(type<PlanSummary>()),
  start: defineControlRoute('/runs', 'Start a run in a trusted project')
    .meta(ALLOW_AGENTS)
    .input(startInputSchema)
    .output(controlResultSchema),
  demo: defineControlRoute('/demo', 'Start the demo').output(controlResultSchema),

  list: defineViewRoute('/runs', 'The runs, newest first').input(listRunsInputSchema).output(z.array(runSummarySchema)),
  watchList: defineViewRoute('/events', 'The list of runs, again after each change')
    .input(listRunsInputSchema)
    .output(eventIterator(z.array(runSummarySchema))),
  show: defineViewRoute('/runs/{id}', 'A run with its phases').input(runIdSchema).output(runReportSchema),
  open: defineViewRoute('/runs/{id}/state', "A run's full state and its stream cursor")
    .input(runIdSchema)
    .output(type<OpenedRun>()),
  watch: defineViewRoute('/runs/{id}/events', "A run's events and transcript rows, from a cursor on")
    .input(runIdSchema.extend({ seq: cursorSchema, revision: cursorSchema }))
    .output(eventIterator(type<RunUpdate>())),
  entries: defineViewRoute('/runs/{id}/entries', 'A page of the transcript')
    .input(
      runIdSchema.extend({
        path: z.string().optional(),
        from: cursorSchema,
        limit: z.int().min(1).max(1000).default(100),
      }),
    )
    .output(z.array(entrySchema)),
  find: defineViewRoute('/runs/{id}/find', 'The positions of the transcript rows that contain a text')
    .input(runIdSchema.extend({ text: searchTextSchema }))
    .output(z.array(z.int())),
  timeline: defineViewRoute('/runs/{id}/timeline', "A run's time spans and their costs")
    .input(runIdSchema)
    .output(timelineSchema),
  diff: defineViewRoute('/runs/{id}/diff', 'The changes of a run, phase or attempt')
    .input(runIdSchema.extend({ phase: z.string().optional(), attempt: z.int().min(1).optional() }))
    .output(z.object({ patch: z.string() })),
  fileVersion: defineControlRoute(
    '/runs/{id}/file-version',
    'A whole file of a diff, by the object id in its index line',
  )
    .meta(ALLOW_AGENTS)
    .input(runIdSchema.extend({ object: z.string().regex(/^[0-9a-f]{4,64}$/, 'is not a git object id') }))
    .output(z.object({ text: z.string() })),
  checkout: defineViewRoute('/runs/{id}/checkout', "Whether a run's project still exists, and its branches")
    .input(runIdSchema)
    .output(z.object({ found: z.boolean(), current: z.string().nullable(), branches: z.array(z.string()) })),
  configChanges: defineControlRoute(
    '/runs/{id}/config-changes',
    "How the project's checks and setup have changed since the start",
  )
    .input(runIdSchema)
    .output(
      z.object({
        id: z.string(),
        changes: z.array(commandChangeSchema),
        error: z.string().optional(),
        isComparable: z.boolean().describe('False for a run that did not record its config'),
      }),
    ),
  previewRewind: defineViewRoute('/runs/{id}/rewind', 'The files that a rewind would change')
    .input(phaseRefSchema)
    .output(rewindPreviewSchema),
  artifact: defineViewRoute('/runs/{id}/artifact', 'An image or text file that a check produced')
    .input(runIdSchema.extend({ entry: z.int().min(0), name: z.string() }))
    .output(
      z.object({
        image: z.string().optional().describe('As a data URL'),
        text: z.string().optional(),
        path: z.string().describe('The path of the stored file'),
      }),
    ),
  describe: defineViewRoute('/runs/{id}/description', 'The default commit messages and pull request description')
    .input(runIdSchema)
    .output(z.object({ title: z.string(), merge: z.string(), squash: z.string(), pullRequest: z.string() })),
  /** Runs the preview server on the run's files while the stream is open. Yields the `url` once the server responds. */
  serve: localProcedure.input(runIdSchema).output(eventIterator(z.object({ command: z.string(), url: z.string() }))),
  export: defineViewRoute('/runs/{id}/export', 'A run as one document')
    .input(runIdSchema.extend({ format: z.enum(['markdown', 'json', 'summary']).default('markdown') }))
    .output(z.object({ text: z.string() })),
};
