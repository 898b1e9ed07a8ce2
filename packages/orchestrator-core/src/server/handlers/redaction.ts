import { mapEventIterator } from '@orpc/client';
import { ORPCError } from '@orpc/server';
import { z } from 'zod';
import type { MaskDependencies } from '../../runs/redactors.ts';
import { getProjectMask, loadRunMask } from '../../runs/redactors.ts';
import type { Services } from '../../runs/services.ts';
import { type Mask, redactDeep, redactPatch } from '../../secrets/redactor.ts';
import { extractEnvSecrets, type Secret } from '../../secrets/secret-values.ts';
import type { CallContext } from './procedures.ts';

/** Redacts API responses for callers that may not see secrets. */

/** True for a view-only device, a `reins mcp` client, and the commands that such a client starts. */
export const needsRedaction = ({ env }: Pick<Services, 'env'>, { device, client = env.REINS_CLIENT }: CallContext) =>
  device ? device.access === 'view' : client !== undefined;

const runInputSchema = z.object({ id: z.string() });
const envSchema = z.record(z.string(), z.string());
const diffSchema = z.object({ patch: z.string() });

const isStream = (value: unknown): value is AsyncIterableIterator<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

/** Returns the secrets in the `env` of every plan nested in `value`. */
function findPlannedSecrets(value: unknown): Secret[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    key === 'env' ? extractEnvSecrets(envSchema.safeParse(child).data ?? {}) : findPlannedSecrets(child),
  );
}

function redactValue(value: unknown, mask: Mask): unknown {
  if (value === undefined) return value;
  const diff = diffSchema.safeParse(value).data;
  if (diff) return { patch: redactPatch(diff.patch, mask) };
  // A match in a base64 image would be a false positive, and redacting it would corrupt the image.
  return redactDeep(value, (text) => (text.startsWith('data:image/') ? text : mask(text)));
}

/** Redacts the `output` of the procedure at `path`, with its run's redactor, or else with that of all trusted projects. */
export async function redactOutput(
  services: MaskDependencies & Pick<Services, 'projects'>,
  path: readonly string[],
  input: unknown,
  output: unknown,
) {
  const { journal, projects } = services;
  const id = path[0] === 'runs' ? runInputSchema.safeParse(input).data?.id : undefined;
  const mask = id
    ? await loadRunMask(services, journal.getState(journal.resolveRunId(id)))
    : getProjectMask(services, projects.list());
  if (path.join('.') === 'projects.workflows') mask.knownSecrets.add(findPlannedSecrets(output));
  if (!isStream(output)) return redactValue(output, mask);
  return mapEventIterator(output, {
    async value(value) {
      mask.knownSecrets.reload();
      return redactValue(value, mask);
    },
    error: async (error) => (error instanceof ORPCError ? redactError(error, mask) : error),
  });
}

export const redactError = <ErrorType extends Error>(error: ErrorType, mask: Mask) =>
  Object.assign(error, { message: mask(error.message) });
