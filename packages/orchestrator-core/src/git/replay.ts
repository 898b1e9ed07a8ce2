import { type Checkout, readGitLines, runGit } from './git.ts';
import { computeMergeTree } from './merge.ts';
import {
  commitAsUser,
  commitTree,
  getCommitTree,
  getIdentityEnv,
  type Repository,
  resolveCommit,
} from './repository.ts';

/** The change `base..tip`. `base` is the empty tree if the change starts from no commit. */
export interface Range {
  base: string;
  tip: string;
}

/**
 * Creates a commit with the tree of `commit` whose only parent is `base`, so that a merge with it uses `base` as the
 * merge base. `git merge-tree --merge-base` does the same, but needs git 2.40.
 */
export async function reparentCommit(repository: Checkout, commit: string, base: string): Promise<string> {
  const parent = await resolveCommit(repository, base);
  return commitTree(repository, await getCommitTree(repository, commit), [parent], `The files of ${commit}`);
}

/** Applies `range` to the tree of `onto` with a three-way merge. No file or ref changes. */
export const applyRange = async (repository: Repository, { base, tip }: Range, onto: string) =>
  computeMergeTree(repository, await reparentCommit(repository, onto, base), tip);

/**
 * Recreates the commits of `range` on `onto`, and returns the last one, whose tree is `tree`. If they can't be picked
 * one by one with that result, it creates a single commit with `message`.
 */
export async function replayRange(
  repository: Repository,
  range: Range,
  { onto, tree, message }: { onto: string; tree: string; message: string },
): Promise<string> {
  const pickedTip = await pickCommits(repository, range, onto);
  const matchesTree = pickedTip && (await getCommitTree(repository, pickedTip)) === tree;
  return matchesTree ? pickedTip : commitAsUser(repository, tree, [onto], message);
}

/** Resolves to undefined if `range` contains a merge commit or a root commit, or if a commit conflicts. */
async function pickCommits(repository: Repository, { base, tip }: Range, onto: string): Promise<string | undefined> {
  let head = onto;
  for (const line of await readGitLines(repository, ['rev-list', '--reverse', '--parents', tip, `^${base}`, '--'])) {
    const [commit, parent, secondParent] = line.split(' ');
    if (!commit || !parent || secondParent) return undefined;
    const { tree, conflicts } = await applyRange(repository, { base: parent, tip: commit }, head);
    if (conflicts.length > 0) return undefined;
    const showOptions = ['--no-patch', '--no-show-signature', '--format=%an%x00%ae%x00%aI%x00%B'];
    const metadata = await runGit(repository, ['show', ...showOptions, commit, '--']);
    const [name = '', email = '', date = '', message = ''] = metadata.split('\0');
    const authorEnv = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
    const env = { ...(await getIdentityEnv(repository)), ...authorEnv };
    head = await commitTree(repository, tree, [head], message.trimEnd(), env);
  }
  return head;
}
