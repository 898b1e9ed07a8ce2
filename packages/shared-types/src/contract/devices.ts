import { z } from 'zod';
import { accessSchema, defineViewRoute, localProcedure } from './routes.ts';

/** Paired devices, and workers. */

/** A `worker` token grants access only to the worker's own jobs, and to no procedure. */
export const tokenKindSchema = z.enum([...accessSchema.options, 'worker']);

export const workerSchema = z.object({
  id: z.string(),
  name: z.string(),
  labels: z.array(z.string()),
  slots: z.int(),
  version: z.string(),
  seenAt: z.number(),
  state: z.enum(['connected', 'lost', 'other version']),
  jobs: z.array(z.object({ run: z.string(), path: z.string() })),
});
export type Worker = z.infer<typeof workerSchema>;

export const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  access: tokenKindSchema,
  createdAt: z.number(),
  seenAt: z.number().nullable(),
});
export type Device = z.infer<typeof deviceSchema>;

export const deviceNameSchema = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(80, 'is longer than the limit of 80 characters');

export const devicesContract = {
  list: localProcedure.output(z.array(deviceSchema)),
  /** Returns a single-use `code` that a device exchanges for a token, and the URL of a running server. */
  invite: localProcedure
    .input(z.object({ access: accessSchema }))
    .output(z.object({ code: z.string(), expiresAt: z.number(), servedAt: z.string().optional() })),
  /** Creates a token without pairing, for a script or a worker. */
  add: localProcedure.input(z.object({ access: tokenKindSchema, name: deviceNameSchema })).output(z.string()),
  revoke: localProcedure.input(z.object({ id: z.string() })),
};

export const workersContract = {
  list: defineViewRoute('/workers', 'The workers that have been connected in the last hour, and their jobs').output(
    z.array(workerSchema),
  ),
};
