import { z } from 'zod';
import { ALLOW_AGENTS, localProcedure } from './routes.ts';

/** Procedures that report and clean up Reins' disk usage. */

export const worktreeUsageSchema = z.object({
  run: z.string(),
  path: z.string(),
  bytes: z.number(),
  state: z
    .enum(['in use', 'unmerged', 'spare'])
    .describe('Spare: its run has ended, and your branch contains all of its changes'),
  reason: z.string().optional().describe('The data that exists only in this directory, which prevents its removal'),
});
export type WorktreeUsage = z.infer<typeof worktreeUsageSchema>;

export const storageEntrySchema = z.object({
  kind: z.enum([
    'checkpoints',
    'sessions',
    'kept files',
    'kept commits',
    'retained files',
    'artifacts',
    'attachments',
    'demo',
    'backup',
    'cache',
  ]),
  run: z.string().optional(),
  path: z.string().describe('A directory, a file, or a prefix of refs'),
  bytes: z.number(),
  removable: z.boolean().describe('Whether cleaning all removes it'),
  expiresAt: z.number().optional().describe('When it is deleted, if it expires'),
});
export type StorageEntry = z.infer<typeof storageEntrySchema>;

export const worktreesContract = {
  list: localProcedure.meta(ALLOW_AGENTS).output(z.array(worktreeUsageSchema)),
  /** Lists all stored data other than worktrees. */
  leftovers: localProcedure.meta(ALLOW_AGENTS).output(z.array(storageEntrySchema)),
  clean: localProcedure
    .input(z.object({ all: z.boolean().default(false), cache: z.boolean().optional() }))
    .output(z.array(worktreeUsageSchema)),
};
