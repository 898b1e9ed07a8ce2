import { type Checkout, readGitFields } from './git.ts';
import { readReflog } from './refs.ts';

/** The stash's entries, newest first. All worktrees of a repository share one stash. */
export const listStash = (checkout: Checkout) => readReflog(checkout, 'refs/stash');

/** Parses the branch name from the `subject` that git generated for a stash entry. */
export const parseStashBranch = (subject: string) => /^(?:WIP on|On) ([^:]+):/.exec(subject)?.[1];

/** The files that the stash entry `commit` changes, including untracked ones. */
export const listStashedFiles = (checkout: Checkout, commit: string) =>
  readGitFields(checkout, ['stash', 'show', '--include-untracked', '--name-only', '--no-renames', '-z', commit], {
    expectedExitCodes: [1, 128],
  });
