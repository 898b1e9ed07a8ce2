import { z } from 'zod';
import { formatCount } from '../format.ts';
import { ATTACHMENT_LIMITS } from '../run/message.ts';

/** Input schemas shared by several parts of the contract. */

const MAX_TEXT_LENGTH = 1_000_000;
export const textSchema = z
  .string()
  .max(MAX_TEXT_LENGTH, `is longer than the limit of ${formatCount(MAX_TEXT_LENGTH)} characters`);
export const nonEmptyTextSchema = textSchema.refine((value) => value.trim() !== '', 'is empty');

const { maxFiles: MAX_ATTACHMENTS } = ATTACHMENT_LIMITS;

/** The options that accompany the text of a goal, guidance or follow-up. */
export const messageOptionsSchema = z.object({
  typed: z
    .boolean()
    .optional()
    .describe('Whether the user typed the text, so that @ file mentions and / commands are expanded'),
  attachments: z
    .array(z.string())
    .max(MAX_ATTACHMENTS, `names more than the limit of ${MAX_ATTACHMENTS} files`)
    .optional()
    .describe('The ids of uploaded attachments'),
});
export type MessageOptions = z.infer<typeof messageOptionsSchema>;

export const searchTextSchema = z.string().max(1000, 'is longer than the limit of 1,000 characters');

export const runIdSchema = z.object({ id: z.string().describe('A run id, a unique id prefix, or `last`') });
export const phaseRefSchema = runIdSchema.extend({ phase: z.string(), attempt: z.int().min(1).optional() });
