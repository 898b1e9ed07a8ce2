import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isPathInside, toGitPath } from '../common/paths.ts';
import { listUntrackedFiles, listUntrackedMatches, listWorktreeIncludes } from '../git/untracked.ts';

interface CopyOptions {
  /** The root of the checkout. */
  root: string;
  projectDirectory: string;
  /** Relative to the project. */
  patterns: string[];
  /** Additional files and directories, as absolute paths. */
  paths?: string[];
}

/** Lists the untracked paths that Reins copies into a worktree, relative to `root`. A directory ends in a slash. */
export async function listFilesToCopy({ root, projectDirectory, patterns, paths = [] }: CopyOptions) {
  const pathsInCheckout = paths.filter((path) => isPathInside(path, root) && path !== root && existsSync(path));
  const literalPathspecs = pathsInCheckout.map((path) => `:(literal)${toGitPath(root, path)}`);
  const [patternMatches, includedFiles, explicitFiles] = await Promise.all([
    patterns.length > 0 ? listUntrackedMatches(projectDirectory, patterns) : [],
    listWorktreeIncludes(root),
    literalPathspecs.length > 0 ? listUntrackedFiles(root, '--exclude=node_modules', '--', ...literalPathspecs) : [],
  ]);
  const matchedFiles = patternMatches.map((file) => toGitPath(root, join(projectDirectory, file)));
  const allFiles = new Set([...matchedFiles, ...includedFiles, ...explicitFiles]);
  return [...allFiles].filter((file) => existsSync(join(root, file)));
}
