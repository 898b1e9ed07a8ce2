import { type Checkout, readGitFields, readGitLines, runGit } from './git.ts';
import { readLooseRef } from './git-directory.ts';
import { type Repository, resolveCommit } from './repository.ts';

export async function getCurrentBranch(checkout: Checkout) {
  const ref = await runGit(checkout, ['symbolic-ref', '--quiet', 'HEAD'], { expectedExitCodes: [1] });
  return ref.replace('refs/heads/', '') || undefined;
}

/** Uses the full ref name, because a tag may have the same short name. */
export const getBranchTip = (checkout: Checkout, branch: string) => readRef(checkout, `refs/heads/${branch}`);

/** The commit of the full ref name `ref`. It starts git only if the ref is not a loose file. */
export const readRef = async (repository: Checkout, ref: string) =>
  readLooseRef(repository, ref) ?? resolveCommit(repository, ref);

/** Returns the refs that match `patterns` (prefixes or globs), mapped to their object ids. */
export async function listRefs(checkout: Checkout, ...patterns: string[]): Promise<Map<string, string>> {
  const lines = await readGitLines(checkout, ['for-each-ref', '--format=%(refname) %(objectname)', ...patterns]);
  return new Map(lines.map((line) => line.split(' ')).map(([ref = '', id = '']) => [ref, id]));
}

/** Updates `refs` atomically. A ref whose value is undefined is deleted. */
export async function setRefs(checkout: Checkout, refs: Record<string, string | undefined>) {
  const lines = Object.entries(refs).map(([ref, id]) => (id ? `update ${ref} ${id}\n` : `delete ${ref}\n`));
  if (lines.length > 0) await runGit(checkout, ['update-ref', '--stdin'], { input: lines.join('') });
}

export const deleteRefs = (checkout: Checkout, refs: Iterable<string>) =>
  setRefs(checkout, Object.fromEntries([...refs].map((ref) => [ref, undefined])));

/** Protects the commits and trees in `ids` from garbage collection while the run's refs exist. */
export const pinObjects = (repository: Repository, ...ids: string[]) =>
  setRefs(repository, Object.fromEntries(ids.map((id) => [`${repository.refPrefix}/held/${id}`, id])));

/** Lists the working trees in which `branch` is checked out. */
export async function listWorktreesOnBranch(checkout: Checkout, branch: string): Promise<string[]> {
  const lines = await readGitFields(checkout, ['worktree', 'list', '--porcelain', '-z']);
  return lines.flatMap((line, index) =>
    line === `branch refs/heads/${branch}` ? (lines[index - 2]?.replace('worktree ', '') ?? []) : [],
  );
}

/** Returns the reflog entries of `ref`, newest first. */
export async function readReflog(checkout: Checkout, ref: string): Promise<{ commit: string; subject: string }[]> {
  const args = ['reflog', 'show', '--no-show-signature', '--format=%H %gs', ref, '--'];
  const lines = await readGitLines(checkout, args, { expectedExitCodes: [128] });
  return lines.map((line) => ({ commit: line.split(' ', 1)[0] ?? '', subject: line.slice(line.indexOf(' ') + 1) }));
}
