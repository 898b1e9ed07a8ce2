import { posix } from 'node:path';
import {
  describeSecrets,
  dropAcceptedSecrets,
  type Failure,
  findEnclosingItem,
  flattenPhasePlans,
} from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { readGitLines } from '../git/git.ts';
import { type CommitNode, listCommits } from '../git/history.ts';
import { listRefs } from '../git/refs.ts';
import { getPushedRef } from '../git/remotes.ts';
import { commitAsUser, getCommitTree } from '../git/repository.ts';
import { findUnacceptedSecrets, openScan } from '../guards/push-check.ts';
import { scanCommits, scanFiles } from '../secrets/scan.ts';
import { listFindingIds, type RunScan, scanRun } from '../secrets/scan-range.ts';
import { isSecretFile } from '../secrets/secret-files.ts';
import { findFormattedSecrets } from '../secrets/secretlint.ts';
import { readPrivateTip } from '../workspace/isolation/run-branch.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { buildPhaseCommitMessage } from './commit-message.ts';

/** Keeps secrets out of a live run's files and commits. */

/**
 * For each workspace, a `head` with no commit to squash in its history and a `tree` that adds no finding to it, for one
 * `version` of the known secrets. A commit of that tree needs no scan for a squash. The final scan ignores this.
 */
const cleanStates = new WeakMap<Workspace, { head: string; tree: string; version: number }>();

function getCleanState({ workspace, log }: Context) {
  const state = cleanStates.get(workspace);
  return state?.version === log.mask.knownSecrets.version ? state : undefined;
}

/** Fails an attempt if the files contain a secret that is not in `baseTree`, and that the user has not accepted. */
export async function checkForSecrets(context: Context, baseTree: string | undefined): Promise<Failure | undefined> {
  if (baseTree === undefined || context.workspaceMode.kind === 'shared') return undefined;
  const scan = await openScan(context);
  const { workspace } = context;
  const { head, tree } = await workspace.takeSnapshot();
  const addedFindings = await scanFiles(scan, baseTree, tree);
  const isHeadClean = head && [context.run.spec.base, getCleanState(context)?.head].includes(head);
  if (addedFindings.length === 0 && isHeadClean && baseTree === (await getCommitTree(workspace.repository, head)))
    cleanStates.set(workspace, { head, tree, version: scan.mask.knownSecrets.version });
  else cleanStates.delete(workspace);

  const findings = dropAcceptedSecrets(context.run, addedFindings).filter(
    // In an in-place run, a new dotenv file may be the user's only copy of a key, so the agent is not told to empty it.
    ({ file = '' }) => workspace.worktree || !isSecretFile(posix.basename(file)),
  );
  if (findings.length === 0) return undefined;
  const message = `A secret must not be committed. ${describeSecrets(findings)}`;
  return { reason: 'secret', message, secrets: listFindingIds(findings) };
}

/** Throws a block if the files, or any commit of the run, contain a secret that the user has not accepted. */
export async function blockOnSecrets(context: Context) {
  const { path } = context;
  let findings = await findUnacceptedSecrets(context);
  // The user may have removed the secret from the files since the last attempt.
  if (findings.length > 0 && context.workspace.worktree) {
    await commitWithoutSecrets(context, buildPhaseCommitMessage(context, ' (before pushing)'));
    findings = await findUnacceptedSecrets(context);
  }
  if (findings.length === 0) return;
  const message = `This phase may push, and the run contains a secret. ${describeSecrets(findings)} Remove it, or accept it.`;
  throw new HaltError({ reason: 'secret', path, message, secrets: listFindingIds(findings) });
}

/** Journals the findings for the run's final `commit`. Those that the user doesn't accept become a flag. */
export async function recordSecretFindings(root: Context, commit: string) {
  const findings = await scanRun(await openScan(root), root.run, commit);
  if (findings.length > 0 || root.run.secretFindings?.length) root.record({ type: 'secrets.scanned', findings });
}

/**
 * Commits the workspace's files. If earlier commits contain a secret that the files no longer do, those commits and all
 * later ones are squashed into this one. The checkpoints retain the originals. Resolves to the branch's tip.
 */
export async function commitWithoutSecrets(context: Context, rawMessage: string): Promise<string> {
  const { workspace, log } = context;
  const { repository } = workspace;
  const scan = await openScan(context);
  log.mask.knownSecrets.add(await findFormattedSecrets('COMMIT_MSG', rawMessage));
  const message = log.mask(rawMessage);
  const finishedCommit = await workspace.getFinishedCommit();
  const privateTip = await readPrivateTip(workspace.paths);
  const commit = await workspace.commit(message);
  if (!workspace.worktree) return commit;
  const tree = await getCommitTree(repository, commit);
  const cleanState = getCleanState(context);
  if (cleanState?.tree === tree && cleanState.head === finishedCommit && privateTip === finishedCommit) {
    cleanStates.set(workspace, { ...cleanState, head: commit });
    return commit;
  }
  const parents = await planSquash(context, scan, commit);
  if (!parents) return commit;

  const squashedCommit = await commitAsUser(repository, tree, parents, message);
  await workspace.rewind({ tree, head: squashedCommit });
  publishCrashPoint('secret folded');
  context.writeNote(
    `Earlier commits contained a secret that is no longer in the files, so they are squashed into one. The originals end at ${commit.slice(0, 10)}, which is neither merged nor pushed.`,
  );
  return squashedCommit;
}

/** The parents of a commit that replaces the commits with a removed secret. Undefined if there are none to replace. */
async function planSquash(context: Context, scan: RunScan, tip: string): Promise<string[] | undefined> {
  const { workspace, run, path } = context;
  const { repository } = workspace;
  const item = findEnclosingItem(run.root, path);
  // Commits that a remote has, and those of the run that a parallel item belongs to, are never rewritten.
  const mayHavePushed = flattenPhasePlans(run.spec.plan.phases).some(({ allowPush }) => allowPush);
  const remoteRefs = mayHavePushed ? await listRefs(workspace.paths.privateRepository, 'refs/remotes') : undefined;
  const immutableRevisions = [
    ...new Set(remoteRefs?.values()),
    ...scan.excludedRevisions,
    run.spec.base,
    getPushedRef(repository),
    `--glob=${repository.refPrefix}/fetched/*`,
    ...(item?.worktree && item.checkpoint ? [item.checkpoint.commit, `${repository.refPrefix}/finished`] : []),
  ];
  const commits = await listCommits(repository, [tip], immutableRevisions);
  const findings = dropAcceptedSecrets(run, await scanCommits(scan, commits));
  if (findings.length === 0) {
    const tree = await getCommitTree(repository, tip);
    cleanStates.set(workspace, { head: tip, tree, version: scan.mask.knownSecrets.version });
    return undefined;
  }
  const remainingIds = listFindingIds(await scanFiles(scan, scan.base, tip));
  const offendingCommits = findings.filter(({ id }) => !remainingIds.includes(id)).map(({ commit }) => commit);
  const parents = findBoundary(commits, new Set(offendingCommits));
  if (parents.length === 0) return undefined;
  const independentCommits = await readGitLines(repository, ['merge-base', '--independent', ...parents]);
  return parents.filter((parent) => independentCommits.includes(parent));
}

/**
 * Returns the parents of `offendingCommits` and their descendants that are not themselves in that set. The one on the
 * first-parent line is first.
 */
function findBoundary(commits: CommitNode[], offendingCommits: Set<string | undefined>): string[] {
  const boundaries = new Map<string, string[]>();
  for (const { id, parents } of commits) {
    if (offendingCommits.has(id) || parents.some((parent) => boundaries.has(parent)))
      boundaries.set(id, [...new Set(parents.flatMap((parent) => boundaries.get(parent) ?? parent))]);
  }
  return boundaries.get(commits.at(-1)?.id ?? '') ?? [];
}
