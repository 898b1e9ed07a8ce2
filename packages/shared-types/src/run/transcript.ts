import { z } from 'zod';
import { artifactSchema } from './evidence.ts';
import { callerSchema, checkPurposeSchema, denialSchema, userMessageSchema } from './schemas.ts';

const defineEntryKind = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.object({ kind: z.literal(name), ...shape });

/** The agent-independent category of a tool call. */
const toolActionSchema = z.enum(['read', 'edit', 'execute', 'fetch', 'delegate', 'ask', 'other']);
export type ToolAction = z.infer<typeof toolActionSchema>;

const userMessageFields = { ...userMessageSchema.omit({ typed: true }).shape, by: callerSchema.optional() };

const entryBodySchema = z.discriminatedUnion('kind', [
  defineEntryKind('heading', { text: z.string() }),
  defineEntryKind('prompt', { text: z.string() }),
  defineEntryKind('guidance', { ...userMessageFields, guidanceId: z.string() }),
  /** A follow-up, or the comment of a rejection. */
  defineEntryKind('message', userMessageFields),
  defineEntryKind('reply', {
    text: z.string(),
    subagent: z.boolean().optional(),
    agent: z.string().optional().describe('Absent for Claude'),
  }),
  defineEntryKind('tool', {
    name: z.string().describe("The agent's own name for the tool"),
    action: toolActionSchema,
    subject: z.string().describe('The command, file or pattern'),
    detail: z.string().describe('The rest of the input, as text; a diff for an edit'),
    lines: z.object({ added: z.int(), removed: z.int() }).optional(),
    subagent: z.boolean().optional(),
    result: z
      .object({
        text: z.string(),
        failed: z.boolean(),
        exitCode: z.int().optional(),
        cutShort: z.boolean().optional().describe('A pause or a crash ended the call'),
        denial: denialSchema.optional(),
      })
      .optional(),
  }),
  defineEntryKind('check', {
    purpose: checkPurposeSchema,
    label: z.string(),
    on: z.string().optional().describe('For a check in a scratch worktree: which files the worktree contains'),
    result: z
      .object({
        text: z.string(),
        failed: z.boolean(),
        summary: z.string(),
        reused: z.boolean().optional().describe('From an earlier run'),
        artifacts: z.array(artifactSchema).optional(),
        pictures: z.array(z.string()).optional().describe('The artifacts that show the pages which failed'),
      })
      .optional(),
  }),
  defineEntryKind('result', {
    text: z.string(),
    output: z.unknown().optional(),
    collected: z.boolean().optional().describe('Aggregated from other rows, which already display it'),
  }),
  defineEntryKind('note', { text: z.string(), tone: z.enum(['info', 'warning']) }),
]);

/** A row of the transcript. Tool calls and checks are written when they start and again with their result. */
export const entrySchema = z.object({
  position: z.int().describe('The index in the run, from 0'),
  phasePosition: z.int().describe('The index in the phase, from 0'),
  revision: z.int().describe('Incremented by every write to the transcript'),
  path: z.string().describe('The phase'),
  at: z.number(),
  body: entryBodySchema.describe('One of the kinds below'),
});

export type EntryBody = z.infer<typeof entryBodySchema>;
export type Entry = z.infer<typeof entrySchema>;

/** Returns the tool call or check `body` with a result that marks it as aborted. */
export function markEntryAborted(body: EntryBody): EntryBody {
  if (body.kind === 'tool') return { ...body, result: { text: 'Cut short.', failed: true, cutShort: true } };
  return body.kind === 'check' ? { ...body, result: { text: '', summary: 'cut short', failed: true } } : body;
}
