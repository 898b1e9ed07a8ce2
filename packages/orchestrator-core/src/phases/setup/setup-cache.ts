import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Check, getErrorMessage } from '@reins/shared-types';
import { getCheckOutput } from '../../checks/output-buffer.ts';
import { recordCachedResults, runChecks } from '../../checks/run-checks.ts';
import { getSystemTime, HOUR_MS } from '../../common/clock.ts';
import type { Context } from '../../context/context.ts';
import type { Checkout } from '../../git/git.ts';
import { findNodeModulesDirectory, getRecursiveStatus, readGitStatus } from '../../git/status.ts';
import { listFilesRecursively } from '../../workspace/file-system.ts';
import type { CachedCheckResult } from '../../workspace/setup-cache.ts';
import { type CacheKeys, isCacheableSetup } from './cache-keys.ts';

/** It is short, because a check also fails for reasons outside the files, such as a database that is down. */
const FAILED_BASELINE_TTL_MS = HOUR_MS;

/** A worktree that no agent has modified, whose results may therefore be read from and written to the cache. */
export interface CleanWorktree {
  checkout: Checkout;
  keys: CacheKeys;
}

const getCheckResultsSince = ({ phase, log }: Context, startIndex: number): CachedCheckResult[] =>
  phase.checks
    .slice(startIndex)
    .map(({ entry, passed = false, summary = '' }) => ({ passed, summary, text: getCheckOutput(log.read(entry)) }));

/** Matches the exit codes of sh and cmd.exe for a program that is missing or not executable. */
export const isStartFailure = ({ summary }: CachedCheckResult) => /^exit (126|127|9009)$/.test(summary);

/** Whether cached results may be used. The trial of a setup, which has no phases, must really run its commands. */
const canUseCache = ({ run }: Context) => run.spec.plan.phases.length > 0;

const createCacheErrorHandler = (context: Context) => (error: unknown) =>
  context.writeNote(`The result could not be put in the cache: ${getErrorMessage(error)}`);

/** Lists the paths that differ from the commit, with a wholly new directory as one entry. */
async function listExtraPaths(checkout: Checkout): Promise<string[]> {
  const [{ uncommitted, ignored }, { nodeModulesFiles }] = await Promise.all([
    getRecursiveStatus(checkout),
    readGitStatus(checkout),
  ]);
  const paths = [...uncommitted, ...ignored, ...nodeModulesFiles];
  return [...new Set(paths.map((path) => findNodeModulesDirectory(path) ?? path.replace(/\/$/, '')))];
}

function hasChanged(root: string, path: string, sinceMs: number): boolean {
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  return (
    !stats ||
    stats.ctimeMs > sinceMs ||
    (stats.isDirectory() && listFilesRecursively(root, path).some((file) => hasChanged(root, file, sinceMs)))
  );
}

/** Runs the setup. The output of its leading cacheable `commands` is restored from the cache, if present. */
export async function runSetup(context: Context, commands: Check[], cleanWorktree?: CleanWorktree) {
  const { cache, workspace } = context;
  const firstUncacheableIndex = commands.findIndex((command) => !isCacheableSetup(command));
  const cacheableCommands = firstUncacheableIndex === -1 ? commands : commands.slice(0, firstUncacheableIndex);
  if (!cleanWorktree || cacheableCommands.length === 0) return runChecks(context, commands, 'setup');

  const cacheKey = cleanWorktree.keys.getSetupKey(cacheableCommands);
  const entry = cache.read(cacheKey);
  if (entry && !entry.unmovable && canUseCache(context) && (await cache.restore(cacheKey, entry, workspace.paths))) {
    recordCachedResults(context, cacheableCommands, 'setup', entry.verdicts);
    return runChecks(context, commands.slice(cacheableCommands.length), 'setup');
  }
  const previousPaths = await listExtraPaths(cleanWorktree.checkout);
  const previousCheckCount = context.phase.checks.length;
  const startedAt = getSystemTime();
  const failure = await runChecks(context, cacheableCommands, 'setup');
  if (failure) return failure;
  const createdPaths = (await listExtraPaths(cleanWorktree.checkout)).filter((path) => !previousPaths.includes(path));
  // The cache stores new files only, so it can't replace commands that modified a file or created none.
  const { tracked } = await readGitStatus(cleanWorktree.checkout);
  const isCacheable =
    createdPaths.length > 0 &&
    tracked.length === 0 &&
    !previousPaths.some((path) => hasChanged(workspace.root, path, startedAt));
  if (isCacheable && !cache.read(cacheKey)) {
    const nonRelocatableFile = await cache
      .store(cacheKey, getCheckResultsSince(context, previousCheckCount), workspace.root, createdPaths)
      .catch(createCacheErrorHandler(context));
    if (nonRelocatableFile)
      context.writeNote(`This setup can't be cached, because ${nonRelocatableFile} contains the path of its worktree.`);
  }
  return runChecks(context, commands.slice(cacheableCommands.length), 'setup');
}

interface BaselineOptions {
  checks: Check[];
  /** The commands that set up the worktree. */
  setup: Check[];
  /** Whether the first failure ends the baseline, to try the proposed setup. If so, no cached failure is reused. */
  stopsAtFailure: boolean;
}

/** Resolves to the check results, which may be cached from an earlier run on the same files. */
export async function runBaseline(
  context: Context,
  { checks, setup, stopsAtFailure }: BaselineOptions,
  cleanWorktree?: CleanWorktree,
): Promise<CachedCheckResult[]> {
  if (checks.length === 0) return [];
  const cacheKey = cleanWorktree?.keys.getBaselineKey(setup, checks);
  const { verdicts: cachedResults, createdAt = 0 } =
    (cacheKey && canUseCache(context) && context.cache.read(cacheKey)) || {};
  const canReuseFailure = !stopsAtFailure && context.clock.now() - createdAt < FAILED_BASELINE_TTL_MS;
  if (cachedResults && (canReuseFailure || cachedResults.every(({ passed }) => passed))) {
    recordCachedResults(context, checks, 'baseline', cachedResults);
    return cachedResults;
  }
  const getUncommittedPaths = async () =>
    cleanWorktree && (await getRecursiveStatus(cleanWorktree.checkout)).uncommitted.join();
  const [previousUncommitted, previousCheckCount] = [await getUncommittedPaths(), context.phase.checks.length];
  for (const check of checks) if ((await runChecks(context, [check], 'baseline')) && stopsAtFailure) break;
  const checkResults = getCheckResultsSince(context, previousCheckCount);
  // A missing program or a timeout is unrelated to the files. Files that the checks create must be observed, to be
  // excluded from commits, and the cache stores no artifacts.
  const isCacheable =
    checkResults.length === checks.length &&
    !context.phase.checks.slice(previousCheckCount).some(({ artifacts }) => artifacts) &&
    checkResults.every((result) => result.passed || (result.summary.startsWith('exit') && !isStartFailure(result)));
  if (cacheKey && isCacheable && previousUncommitted === (await getUncommittedPaths()))
    await context.cache.store(cacheKey, checkResults).catch(createCacheErrorHandler(context));
  return checkResults;
}
