import type { RunState } from '@reins/shared-types';
import pRetry, { AbortError } from 'p-retry';
import { toLocalDateTime } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import { type Checkout, readGitLines, runGit, tryRunGit } from '../git/git.ts';
import { deleteRefs, getBranchTip, listRefs, listWorktreesOnBranch, setRefs } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import { resolveCommit } from '../git/repository.ts';
import { renderTemplate } from '../workflow/template.ts';
import { getBranchClaimPrefix } from '../workspace/workspace-paths.ts';

/**
 * A branch name that the user set with an option or a template. Reins deletes the branch only while the run's claim ref
 * exists.
 */

export type BranchNameSpec = { name: string } | { template: string };

export const toSlugWords = (title: string) =>
  title
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? [];

interface BranchNameContext {
  id: string;
  title: string;
  workflow: string;
  now: number;
}

/**
 * Returns a branch name that is unused locally and on all remotes. A name from a template gets a numeric suffix on
 * conflict.
 */
export async function chooseBranchName(
  repository: Checkout,
  nameSpec: BranchNameSpec,
  { id, title, workflow, now }: BranchNameContext,
) {
  const [idPrefix = id] = id.split('-');
  const slug = toSlugWords(title).slice(0, 6).join('-').slice(0, 48) || idPrefix;
  const date = toLocalDateTime(now).toPlainDate().toString();
  const name =
    'name' in nameSpec
      ? nameSpec.name
      : renderTemplate(nameSpec.template, { id: idPrefix, run: { id }, slug, workflow, date }).trim();
  const isValid = !/^-|^(HEAD|@)$|^(refs|heads|tags|remotes)\/|\p{Cc}/u.test(name) && Buffer.byteLength(name) <= 200;
  if (
    !isValid ||
    !(await tryRunGit(repository, ['check-ref-format', `refs/heads/${name}`], { expectedExitCodes: [1] })).ok
  )
    throw new ReinsError(
      `"${name}" can't be the name of a branch. Use up to 200 letters, digits and - _ /, with no spaces.`,
    );

  const refs = [...(await listRefs(repository, 'refs/heads', 'refs/remotes', 'refs/tags')).keys()];
  // Some file systems are case-insensitive.
  const existingNames = refs.map((ref) => ref.replace(/^refs\/(heads|tags|remotes\/[^/]+)\//, '').toLowerCase());
  const remote = (await readGitLines(repository, ['remote'])).find((remoteName) => name.startsWith(`${remoteName}/`));
  if (remote)
    throw new ReinsError(
      `Git would confuse a branch ${name} with a branch of the remote ${remote}. Choose another name.`,
    );
  const prefixBranch = existingNames.find((existingName) => name.toLowerCase().startsWith(`${existingName}/`));
  if (prefixBranch)
    throw new ReinsError(`Git can't have a branch ${name} beside the branch ${prefixBranch}. Choose another name.`);
  const findConflict = (candidate: string) =>
    existingNames.find((existingName) => `${existingName}/`.startsWith(`${candidate.toLowerCase()}/`));
  if ('name' in nameSpec && findConflict(name))
    throw new ReinsError(
      `A branch or tag ${findConflict(name)} exists already. Choose a new name. To start from that branch, use --base.`,
    );
  let availableName = name;
  for (let suffix = 2; findConflict(availableName); suffix++) availableName = `${name}-${suffix}`;
  return availableName;
}

/** Creates the branch immediately, to reserve its name until the run begins. */
export function claimBranch(
  repository: Checkout,
  nameSpec: BranchNameSpec,
  run: BranchNameContext,
  base: string,
): Promise<string> {
  async function createBranch() {
    // Only a lost race for the name is retried.
    const name = await chooseBranchName(repository, nameSpec, run).catch((error: Error) =>
      Promise.reject(new AbortError(error)),
    );
    const input = `create refs/heads/${name} ${base}\ncreate ${getBranchClaimPrefix(run.id)}/${name} ${base}\n`;
    await runGit(repository, ['update-ref', '--stdin'], { input });
    return name;
  }
  return pRetry(createBranch, { retries: 10, minTimeout: 0 });
}

/** Removes the refs of a start that created no run, and its claimed branch unless that has moved. */
export async function cleanUpFailedStart(repository: Repository, id: string) {
  for (const [claimRef, commit] of await listRefs(repository, getBranchClaimPrefix(id))) {
    const branch = claimRef.slice(getBranchClaimPrefix(id).length + 1);
    const isUnused =
      (await getBranchTip(repository, branch)) === commit &&
      (await listWorktreesOnBranch(repository, branch)).length === 0;
    await deleteRefs(repository, isUnused ? [claimRef, `refs/heads/${branch}`] : [claimRef]);
  }
  await deleteRefs(repository, (await listRefs(repository, repository.refPrefix)).keys());
}

const getClaimRef = ({ id, spec }: RunState) =>
  spec.hasNamedBranch && `${getBranchClaimPrefix(id)}/${spec.worktree?.branch}`;

export async function ownsBranch(repository: Checkout, run: RunState, branch: string): Promise<boolean> {
  const claimRef = branch === run.spec.worktree?.branch && getClaimRef(run);
  return !claimRef || (await resolveCommit(repository, claimRef)) !== undefined;
}

export async function releaseBranch(repository: Checkout, run: RunState) {
  const claimRef = getClaimRef(run);
  if (claimRef) await setRefs(repository, { [claimRef]: undefined });
}
