import { z } from 'zod';
import { runSummarySchema } from '../run/summary.ts';
import { dollarsSchema } from '../units.ts';
import { nonEmptyTextSchema, runIdSchema, textSchema } from './fields.ts';
import { defineControlRoute } from './routes.ts';
import { controlResultSchema, defineRunCommand } from './run-control.ts';
import { startInputSchema } from './start.ts';

/** Procedures that merge, publish or discard a run's changes. */

const targetBranchSchema = nonEmptyTextSchema.optional().describe('The target branch');
const reviewedTipSchema = nonEmptyTextSchema
  .optional()
  .describe("The reviewed commit or tree, such as the run's `tip`. Refused if the files differ");
const notesSchema = z.array(z.string()).describe('Remaining manual steps, and cleanup that failed');

export const deliveryContract = {
  merge: defineControlRoute('/runs/{id}/merge', 'Merge into a branch of the project')
    .input(
      runIdSchema.extend({
        squash: z.boolean().optional(),
        into: targetBranchSchema,
        reviewedTip: reviewedTipSchema,
        commitMessage: nonEmptyTextSchema.optional(),
        check: z.boolean().optional().describe('Merge only if the checks pass on the merged tree'),
        after: z.array(z.string()).optional().describe('With `check`: runs merged before, whose checks must pass too'),
      }),
    )
    .output(z.object({ into: z.string(), commit: z.string(), notes: notesSchema })),
  pullRequest: defineControlRoute('/runs/{id}/pull-request', 'Push the branch, and open a pull request with gh')
    .input(
      runIdSchema.extend({
        title: nonEmptyTextSchema.optional(),
        body: textSchema.optional(),
        draft: z.boolean().optional(),
        into: targetBranchSchema,
        reviewedTip: reviewedTipSchema,
        follow: z.boolean().optional(),
      }),
    )
    .output(z.object({ url: z.string() })),
  follow: defineRunCommand(
    'follow',
    "Follow a run's pull request with a new set of rounds, handle it once, or stop following it",
    runIdSchema.extend({
      mode: z.enum(['follow', 'once', 'off']).default('follow'),
      budget: dollarsSchema.optional().describe("The budget from now on. Defaults to the run's remaining budget"),
    }),
  ),
  adopt: defineControlRoute('/adopt', 'Create a run from an existing pull request')
    .input(
      startInputSchema
        .pick({
          project: true,
          check: true,
          setup: true,
          copy: true,
          protect: true,
          budget: true,
          agent: true,
          model: true,
        })
        .extend({
          pullRequest: nonEmptyTextSchema.describe('The pull request number or URL'),
          trustAuthor: z.boolean().optional().describe('Run its code here although its author has no write access'),
        }),
    )
    .output(controlResultSchema),
  discard: defineControlRoute('/runs/{id}/discard', 'Delete the branch and its worktree')
    .input(runIdSchema)
    .output(runSummarySchema.extend({ notes: notesSchema })),
  delete: defineControlRoute('/runs/{id}', 'Delete an ended run from the history', 'DELETE').input(
    runIdSchema.extend({ discard: z.boolean().optional().describe('Delete the run even if it has unmerged changes') }),
  ),
};
