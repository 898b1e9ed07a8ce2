import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { formatTruncatedList, type RunFlag } from '@reins/shared-types';
import { listPathPrefixes } from '../workspace/file-system.ts';
import type { AuditContext } from './audit-context.ts';

const PACKAGE_IMPORT_PATTERN = /\b(?:from|import|require)\s*\(?\s*["']((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^"']*)?["']/g;

/** Flags Node packages that the run installed and its code imports, but that no package.json declares. */
export async function auditUndeclaredPackages({ context, diff, invalidate }: AuditContext) {
  const { root, exclusions, worktree } = context.workspace;
  const undeclaredPackages = new Set<string>();
  for (const entry of diff.files.filter(({ file, after }) => worktree && after && /\.[cm]?[jt]sx?$/.test(file))) {
    const ancestors = ['.', ...listPathPrefixes(posix.dirname(entry.file))];
    const directories = ancestors.filter((directory) => existsSync(join(root, directory, 'node_modules')));
    if (directories.length === 0) continue;
    const text = (await diff.getHunks(entry)).flatMap(({ added }) => added).join('\n');
    const importedPackages = [...text.matchAll(PACKAGE_IMPORT_PATTERN)].map(([, name = '']) => name);
    const isInstalledByRun = (name: string) =>
      directories
        .map((directory) => posix.join(directory, 'node_modules', name))
        .some(
          (path) => existsSync(join(root, path)) && !exclusions.has(path) && !exclusions.has(`${path}/package.json`),
        );
    const installedPackages = importedPackages.filter((name) => !isBuiltin(name) && isInstalledByRun(name));
    if (installedPackages.length === 0) continue;
    const manifestPaths = ancestors.flatMap((directory) =>
      ['package.json', 'package-lock.json'].map((name) => posix.join(directory, name)),
    );
    const manifestText = (await Promise.all(manifestPaths.map(diff.readFinalText))).join();
    for (const name of installedPackages) if (!manifestText.includes(`"${name}"`)) undeclaredPackages.add(name);
  }
  if (undeclaredPackages.size === 0) return undefined;
  invalidate("The checks ran with a package that a merge won't bring.");
  const message = `The run's code imports ${formatTruncatedList([...undeclaredPackages])}, which it installed and no package.json names. A merge won't bring that.`;
  return { kind: 'uncommitted-files', message } satisfies RunFlag;
}
