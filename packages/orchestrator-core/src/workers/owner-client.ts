import { createORPCClient, ORPCError } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import type { RouterClient } from '@orpc/server';
import { JOBS_PATH } from './protocol.ts';
import type { JobRouter } from './server/router.ts';
export type OwnerClient = RouterClient<JobRouter>;

/**
 * Whether `error` is a rejection from the Reins server itself. Any other error, including a proxy's error page, may be
 * transient.
 */
export const isOwnerRejection = (error: unknown) =>
  error instanceof ORPCError && error.status < 500 && error.status !== 429 && error.data === undefined;

export const createTimeoutOptions = (timeoutMs: number) => ({ signal: AbortSignal.timeout(timeoutMs) });

export const createOwnerClient = (serverUrl: string, token: string): OwnerClient =>
  createORPCClient(new RPCLink({ url: new URL(JOBS_PATH, serverUrl), headers: { authorization: `Bearer ${token}` } }));
