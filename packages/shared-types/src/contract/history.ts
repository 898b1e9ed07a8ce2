import { z } from 'zod';
import { runStatusSchema } from '../run/schemas.ts';
import { runSummarySchema } from '../run/summary.ts';
import { searchTextSchema } from './fields.ts';
import { defineViewRoute } from './routes.ts';

/** Procedures for searching past runs and reporting their cost. */

export const runFilterSchema = z.object({
  status: z.array(runStatusSchema).optional(),
  project: z.string().optional(),
  workflow: z.string().optional(),
  since: z.number().optional().describe('Started at or after this time, in milliseconds since 1970'),
  before: z.number().optional().describe('Started before this time'),
});
export type RunFilter = z.infer<typeof runFilterSchema>;

export const searchHitSchema = z.object({
  run: runSummarySchema.pick({ id: true, title: true, project: true, status: true }),
  kind: z.enum(['goal', 'reply', 'guidance', 'message', 'command', 'check', 'note']),
  position: z.int().nullable().describe('The row of the transcript; null for a goal'),
  path: z.string(),
  at: z.number(),
  snippet: z.array(z.string()).describe('Alternating unmatched and matched segments, starting with an unmatched one'),
});
export type SearchHit = z.infer<typeof searchHitSchema>;

export const spendReportSchema = z.object({
  unpricedRuns: z
    .int()
    .describe('The number of runs started in this period that have unknown costs, which the totals exclude'),
  estimatedUsd: z
    .number()
    .optional()
    .describe('The cost of the runs in this period that is estimated at the default price'),
  days: z.array(z.object({ day: z.string(), costUsd: z.number() })),
  projects: z.array(z.object({ name: z.string(), costUsd: z.number() })),
  models: z.array(z.object({ name: z.string(), costUsd: z.number() })),
  phases: z.array(
    z.object({
      workflow: z.string(),
      phase: z.string(),
      tried: z.int().describe('First attempts that have ended'),
      passed: z.int().describe('First attempts that passed'),
      retryUsd: z.number().describe('The cost of retries'),
    }),
  ),
});
export type SpendReport = z.infer<typeof spendReportSchema>;

export const historyContract = {
  search: defineViewRoute('/search', 'Goals, then transcript rows, newest first')
    .input(
      runFilterSchema.extend({
        text: searchTextSchema,
        limit: z.int().min(1).max(1000).default(50),
        perRun: z.int().min(1).optional().describe('The maximum number of rows per run'),
      }),
    )
    .output(z.array(searchHitSchema)),
  facets: defineViewRoute('/facets', 'The projects and workflows that runs have used').output(
    z.object({ projects: z.array(z.string()), workflows: z.array(z.string()) }),
  ),
  spend: defineViewRoute('/spend', 'Cost and retries over the last days')
    .input(z.object({ days: z.int().min(1).max(366).default(30) }))
    .output(spendReportSchema),
};
