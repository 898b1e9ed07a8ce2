import { queries } from '../connection/api.ts';

const CACHE_TTL_MS = 60_000;

/** Queries the user's slash commands and the models. It starts Claude Code, so its result is cached. */
export const getCatalogQueryOptions = (project?: string) =>
  queries.projects.offer.queryOptions({ input: { project }, staleTime: CACHE_TTL_MS, gcTime: CACHE_TTL_MS });
