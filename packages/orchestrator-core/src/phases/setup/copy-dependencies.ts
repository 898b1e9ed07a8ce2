import { constants, readFileSync, readlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { delimiter, dirname, join, resolve } from 'node:path';
import { findFiles, isPathInside } from '../../common/paths.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import { getRecursiveStatus } from '../../git/status.ts';
import { findPackagesDirectory } from '../../workspace/file-system.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/**
 * If no setup is configured, the scratch worktree at `targetRoot` gets the installed packages that the run's own checks
 * used, and for an in-place run also its individually ignored files. If the worktree has been removed, it gets the
 * checkout's packages. Resolves to the environment variables that those packages need.
 */
export async function copyDependencies(
  workspace: Workspace,
  targetRoot: string,
  env: NodeJS.ProcessEnv,
): Promise<NodeJS.ProcessEnv> {
  const checkout = workspace.exists ? (await workspace.takeSnapshot()).checkout : workspace.repository;
  const { root } = checkout;
  const { ignored, uncommitted } = await getRecursiveStatus(checkout);
  const packageDirectories = new Set(
    [...ignored, ...uncommitted, 'node_modules/'].flatMap((path) => findPackagesDirectory(path) ?? []),
  );
  const ignoredFiles = workspace.worktree ? [] : ignored.filter((path) => !path.endsWith('/'));
  /** Through such a symlink, a check in the scratch worktree would read and write the run's own files. */
  function isLinkIntoSource(source: string, destination: string) {
    const target = tryOrUndefined(() => resolve(dirname(destination), readlinkSync(source)));
    return target !== undefined && isPathInside(target, root) && !isPathInside(target, targetRoot);
  }
  for (const path of [...packageDirectories, ...ignoredFiles]) {
    const options = { recursive: true, force: false, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };
    // A file that can't be copied, such as a socket, causes a failed check if it was needed.
    await cp(join(root, path), join(targetRoot, path), {
      ...options,
      filter: (source, destination) => !isLinkIntoSource(source, destination),
    }).catch(() => {});
  }
  const sourceDirectories = [...packageDirectories]
    .flatMap((directory) => findEditableSources(root, directory))
    .map((path) => join(targetRoot, path));
  return sourceDirectories.length > 0
    ? { PYTHONPATH: [...sourceDirectories, env.PYTHONPATH].filter(Boolean).join(delimiter) }
    : {};
}

/**
 * Returns the project directories that a Python `environment` imports from. It references them by absolute path,
 * wherever it is copied.
 */
function findEditableSources(root: string, environment: string): string[] {
  const links = findFiles(join(root, environment), '{lib/*,Lib}/site-packages/{*.pth,*.egg-link,__editable__*.py}');
  return links.flatMap((link) => {
    const content = readFileSync(join(root, environment, link), 'utf8');
    const [, ...pathSuffixes] = content.split(root);
    // A finder module lists each package, while the other link types list the parent directory.
    return pathSuffixes
      .map((pathSuffix) => pathSuffix.split(/['"\r\n]/, 1).join())
      .map((path) => (link.endsWith('.py') ? dirname(path) : path));
  });
}
