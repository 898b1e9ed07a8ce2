import { z } from 'zod';
import { agentRequestReplySchema } from '../run/schemas.ts';
import { runSummarySchema } from '../run/summary.ts';
import { dollarsSchema } from '../units.ts';
import { messageOptionsSchema, nonEmptyTextSchema, phaseRefSchema, runIdSchema, textSchema } from './fields.ts';
import { ALLOW_AGENTS, defineControlRoute } from './routes.ts';

/** Procedures that control a run. */

export const controlResultSchema = runSummarySchema.extend({
  drivenHere: z.boolean().describe('Whether this process now owns the run'),
});
export type ControlResult = z.infer<typeof controlResultSchema>;

const messageFields = {
  ...messageOptionsSchema.shape,
  key: z.string().max(100).optional().describe('Idempotency key. A repeated call with the same key has no effect'),
};
const itemRefSchema = runIdSchema.extend({
  item: z.string().optional().describe('One parallel item, not the whole run'),
});
const overwriteSchema = z.array(z.string()).optional().describe('The contested files that may be reverted');
const interruptSchema = z.boolean().default(false).describe('Interrupt the running reply or command');

/** Defines the POST procedure for `action` on a run, which returns the run's summary. */
export const defineRunCommand = <Input extends z.ZodType>(action: string, summary: string, inputSchema: Input) =>
  defineControlRoute(`/runs/{id}/${action}`, summary).input(inputSchema).output(controlResultSchema);

export const runControlContract = {
  pause: defineRunCommand('pause', 'Pause', itemRefSchema.extend({ now: interruptSchema })).meta(ALLOW_AGENTS),
  guide: defineRunCommand(
    'guide',
    'Send guidance to the agent',
    itemRefSchema.extend({ text: textSchema, ...messageFields, now: interruptSchema }),
  ).meta(ALLOW_AGENTS),
  resume: defineRunCommand(
    'resume',
    'Resume',
    itemRefSchema.extend({
      budget: dollarsSchema.optional(),
      model: nonEmptyTextSchema.optional(),
      guidance: textSchema.optional(),
      ...messageFields,
      check: z.array(nonEmptyTextSchema).optional().describe('Replaces the checks of the current phase'),
      setup: z.array(nonEmptyTextSchema).optional().describe('Replaces the setup, which then runs again'),
      config: z.string().optional().describe("The id of the project's config changes to apply"),
    }),
  ),
  skip: defineRunCommand('skip', 'Skip the phase or item', itemRefSchema),
  stop: defineRunCommand('stop', 'End the run, and keep its work', runIdSchema).meta(ALLOW_AGENTS),
  answer: defineRunCommand(
    'answer',
    "Answer the agent's request or question",
    runIdSchema.extend({ ask: z.string(), reply: agentRequestReplySchema }),
  ),
  rewind: defineRunCommand(
    'rewind',
    'Rewind to before a phase',
    phaseRefSchema.extend({
      guidance: nonEmptyTextSchema.optional(),
      ...messageOptionsSchema.shape,
      overwrite: overwriteSchema,
    }),
  ),
  approve: defineRunCommand(
    'approve',
    'Pass a gate, pick a candidate, or accept secrets in the changes',
    itemRefSchema.extend({
      edited: nonEmptyTextSchema.optional(),
      pick: z.string().optional(),
      secrets: z
        .array(z.string())
        .optional()
        .describe('The ids of the secret findings that the user reviewed. Rejected if there are others now'),
      seen: z.int().optional().describe("The block's `evidence` that the user reviewed. Rejected if it has changed"),
    }),
  ),
  reject: defineRunCommand(
    'reject',
    'Reject a gate, and rework the phase before it',
    itemRefSchema.extend({ comment: nonEmptyTextSchema }),
  ),
  update: defineRunCommand('update', 'Merge the target branch into the run', runIdSchema),
  recheck: defineRunCommand(
    'recheck',
    "Run an ended run's checks and its audit again, on its files as they are",
    runIdSchema,
  ),
  followUp: defineRunCommand(
    'follow-up',
    'Send a follow-up to an ended or merged run, in its session',
    runIdSchema.extend({ text: textSchema, ...messageFields }),
  ),
  undo: defineRunCommand(
    'undo',
    'Undo a follow-up and all later ones',
    runIdSchema.extend({
      phase: z.string().optional().describe('The latest follow-up, unless one is named'),
      overwrite: overwriteSchema,
    }),
  ),
};
