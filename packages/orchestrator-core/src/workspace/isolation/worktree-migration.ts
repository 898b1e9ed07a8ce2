import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { toGitPath } from '../../common/paths.ts';
import { findWorktreeGitDir, linkWorktree } from '../../git/git-directory.ts';
import { getBranchTip, setRefs } from '../../git/refs.ts';
import type { Exclusions } from '../exclusions.ts';
import { isEmptyDirectory } from '../file-system.ts';
import type { WorkspacePaths } from '../workspace-paths.ts';
import { writeGitRules } from './git-rules.ts';
import { createPrivateRepository } from './private-repository.ts';
import { getPublishedRef } from './run-branch.ts';

/**
 * Migrates a worktree from before journal format 9 from the user's repository to a private one, with its index, HEAD
 * and reflog. It does nothing for any other worktree. Each step is idempotent, and two processes may run it
 * concurrently.
 */
export async function migrateSharedWorktree(paths: WorkspacePaths, exclusions: Exclusions) {
  const { repository, privateRepository, root, worktree } = paths;
  const sharedGitDir = worktree && findWorktreeGitDir(repository, root);
  if (!sharedGitDir) return;
  const tip = await getBranchTip(repository, worktree.branch);
  await Promise.all([
    createPrivateRepository(paths, tip),
    setRefs(repository, { [getPublishedRef(paths)]: tip }),
    writeGitRules(paths),
  ]);
  if (!isEmptyDirectory(root)) copyLocalSettings(paths, exclusions);

  const gitDir = join(privateRepository.gitDir, 'worktrees', basename(sharedGitDir));
  mkdirSync(dirname(gitDir), { recursive: true });
  await rename(sharedGitDir, gitDir).catch((error: unknown) => existsSync(gitDir) || Promise.reject(error));
  publishCrashPoint('worktree converted');
  if (existsSync(join(root, '.git'))) linkWorktree({ root, gitDir });
}

/** Claude Code previously found `settings.local.json`, which may contain deny rules, through the shared repository. */
function copyLocalSettings({ repository, root, workdir }: WorkspacePaths, exclusions: Exclusions) {
  for (const directory of new Set([root, workdir])) {
    const file = toGitPath(root, join(directory, '.claude', 'settings.local.json'));
    if (!existsSync(join(repository.root, file)) || existsSync(join(root, file))) continue;
    exclusions.add([file]);
    mkdirSync(join(directory, '.claude'), { recursive: true });
    copyFileSync(join(repository.root, file), join(root, file));
  }
}
