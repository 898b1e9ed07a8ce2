import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { flattenPhases, formatTruncatedList, type RunFlag } from '@reins/shared-types';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Context } from '../context/context.ts';
import { getRecursiveStatus } from '../git/status.ts';
import { createPathMatcher } from '../git/untracked.ts';
import { findPackagesDirectory, getFileStats, listFilesRecursively } from '../workspace/file-system.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { AuditContext } from './audit-context.ts';
import { getFileStem, isPackageManifest, isSourceFile } from './file-types.ts';
import type { RunDiff } from './run-diff.ts';

/** Audits new git-ignored files, which a merge won't include. */

const isGeneratedFile = createPathMatcher([
  '**/{__pycache__,.*_cache,.cache,.vite,.vite-temp,.turbo,.next,.nuxt,.svelte-kit,.tox,.nox,.hypothesis,.gradle,.claude}',
  '**/{coverage,htmlcov,.nyc_output,test-results,playwright-report,*.egg-info,target/{debug,release}}',
  '**/{.coverage,.DS_Store,.eslintcache,.package-lock.json,.modules.yaml,.pnpm-workspace-state*}',
  '**/*.{log,pid,tmp,pyc,o,a,so,class,map,tsbuildinfo,db,sqlite,sqlite3,db-*,out}',
]);

/** Lists the ignored files in the worktree that neither the setup nor a check wrote. */
export async function listNewIgnoredFiles({ workspace, run }: Context, diff: RunDiff): Promise<string[]> {
  const { root, exclusions, worktree } = workspace;
  if (!worktree) return [];
  const results = flattenPhases(run.root).flatMap(({ checks }) => checks.filter(({ purpose }) => purpose === 'check'));
  const isDuringCheck = (timestamp: number) =>
    results.some(({ startedAt = 0, endedAt = 0 }) => timestamp >= startedAt && timestamp <= endedAt);
  // Packages are derived from the manifests. They are listed only if a setup installed them and no manifest changed.
  const shouldSkipPackages = run.spec.plan.setup.length === 0 || diff.files.some(({ file }) => isPackageManifest(file));
  const { ignored } = await getRecursiveStatus((await workspace.takeSnapshot()).checkout);
  return ignored
    .filter((path) => !isGeneratedFile(path.replace(/\/$/, '')) && !(shouldSkipPackages && findPackagesDirectory(path)))
    .flatMap((path) =>
      path.endsWith('/') ? (tryOrUndefined(() => listFilesRecursively(root, path.slice(0, -1))) ?? []) : path,
    )
    .filter((file) => !exclusions.has(file) && !isGeneratedFile(file))
    .filter((file) => !isDuringCheck(getFileStats(root, file)?.mtimeMs ?? 0));
}

export async function auditIgnoredFiles(auditContext: AuditContext, files: string[]): Promise<RunFlag | undefined> {
  if (files.length === 0) return undefined;
  const { context, diff, passingChecks, runInScratchWorktree } = auditContext;
  let missingFiles = files;
  const updateMissingFiles = ({ root }: Workspace) => {
    missingFiles = files.filter((file) => findPackagesDirectory(file) || !existsSync(join(root, file)));
  };
  const failure =
    runInScratchWorktree && passingChecks.length > 0
      ? await runInScratchWorktree([], FINAL_TREE_DESCRIPTION, passingChecks, updateMissingFiles)
      : undefined;
  const nonPackageFiles = missingFiles.filter((file) => !findPackagesDirectory(file));
  const referencedFiles = await filterReferencedFiles(diff, nonPackageFiles);
  const requiredFiles = referencedFiles.length > 0 || !failure ? referencedFiles : missingFiles;
  if (requiredFiles.length === 0) return undefined;
  if (failure && !failure.isSetupFailure)
    auditContext.invalidate("The checks fail without files that a merge won't bring.");
  const reason = failure ? `Without that, ${failure.message}` : "The run's code names that.";
  return {
    kind: 'uncommitted-files',
    message: `Git ignores ${formatTruncatedList(requiredFiles)}, which the run wrote and a merge won't bring. ${reason} See ${context.workspace.root}.`,
    evidence: failure?.evidence,
  };
}

export const FINAL_TREE_DESCRIPTION = 'only what a merge would bring';

async function filterReferencedFiles(diff: RunDiff, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const addedLines: string[] = [];
  for (const entry of diff.files.filter(({ file }) => isSourceFile(file) || file.endsWith('.html')))
    addedLines.push(...(await diff.getHunks(entry)).flatMap(({ added }) => added));
  const text = addedLines.join('\n');
  const importText = addedLines.filter((line) => /\b(import|require|from|include)\b/.test(line)).join('\n');
  const isImported = (file: string) => {
    const [stem, directory] = [getFileStem(file), posix.basename(posix.dirname(file))];
    // The import path of a module includes its directory's name, so a compiled copy of a source file doesn't match.
    const name = /^(index|__init__|mod)$/.test(stem) || file.endsWith('.go') ? [directory] : [directory, stem];
    const segments = name.filter((segment) => segment !== '.').map(RegExp.escape);
    return new RegExp(`\\b${segments.join('(?:[./]| import )')}\\b`).test(importText);
  };
  const hasChangedFileWithSameStem = (file: string) =>
    diff.files.some((entry) => getFileStem(entry.file) === getFileStem(file) && isSourceFile(file));
  return files
    .filter((file) => !hasChangedFileWithSameStem(file))
    .filter((file) => text.includes(posix.basename(file)) || (isSourceFile(file) && isImported(file)));
}
