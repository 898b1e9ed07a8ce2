import type { Checkpoint } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { getBranchTip, listRefs, setRefs } from '../git/refs.ts';
import { commitTree, getCommitTree, resolveCommit } from '../git/repository.ts';
import { createPrivateRepository, hasPrivateRepository } from './isolation/private-repository.ts';
import {
  type BranchState,
  getPublishedRef,
  publishBranch,
  readBranch,
  readPrivateTip,
} from './isolation/run-branch.ts';
import type { Snapshot } from './snapshot.ts';
import type { WorkspacePaths } from './workspace-paths.ts';

/**
 * Manages the two hidden refs that protect a workspace from git commands run in it. Every recorded state is reachable
 * from `checkpoints`, and `finished` is the last commit that Reins put on the branch.
 */
export class CheckpointStore {
  lastCheckpoint?: Checkpoint;
  readonly #paths: WorkspacePaths;
  #finishedCommit?: string;

  constructor(paths: WorkspacePaths) {
    this.#paths = paths;
  }

  /**
   * Returns the last commit that Reins put on the branch. For a run from before journal format 3 it is the branch's
   * tip, and for an in-place run it is the run's base.
   */
  async getFinishedCommit(): Promise<string> {
    return (await this.findFinishedCommit()) ?? this.#paths.base;
  }

  /** Returns undefined if the worktree was never created. */
  async findFinishedCommit(): Promise<string | undefined> {
    const { repository, worktree, refs } = this.#paths;
    if (!worktree) return undefined;
    this.#finishedCommit ??=
      (await resolveCommit(repository, `${refs}/finished`)) ?? (await getBranchTip(repository, worktree.branch));
    return this.#finishedCommit;
  }

  /**
   * Creates the private repository and both copies of the branch for a new worktree. The branch keeps its tip if it
   * has one, and otherwise starts at `base`. Resolves to that tip.
   */
  async createBranch(base: string): Promise<string> {
    const paths = this.#paths;
    const { repository, privateRepository, refs, worktree } = paths;
    const branchRef = `refs/heads/${worktree?.branch}`;
    const existingRefs = await listRefs(repository, branchRef, `${refs}/finished`, `${refs}/checkpoints`);
    const branch = existingRefs.size > 0 ? await readBranch(paths) : undefined;
    const tip = branch?.tip ?? base;
    if (hasPrivateRepository(paths)) await setRefs(privateRepository, { [branchRef]: tip });
    else await createPrivateRepository(paths, tip);
    if (branch) await this.markAccepted(branch);

    const finishedCommit = existingRefs.get(`${refs}/finished`) ?? tip;
    const tree = existingRefs.has(`${refs}/checkpoints`) ? undefined : await getCommitTree(repository, finishedCommit);
    await this.setFinishedCommit(finishedCommit, { tree, visibleTip: tip });
    return tip;
  }

  /** Records that the private branch now contains the user's commits on the visible one. */
  async markAccepted({ visibleTip, conflicts }: BranchState) {
    if (visibleTip && conflicts.length === 0)
      await setRefs(this.#paths.repository, { [getPublishedRef(this.#paths)]: visibleTip });
  }

  /**
   * Records `commit` as the finished work, and publishes it on the visible branch. Pass its `tree` if it follows the
   * last checkpoint, and it becomes the next one.
   */
  async setFinishedCommit(commit: string, { tree, visibleTip = commit }: { tree?: string; visibleTip?: string } = {}) {
    const { refs } = this.#paths;
    await publishBranch(this.#paths, visibleTip, {
      [`${refs}/finished`]: commit,
      ...(tree && { [`${refs}/checkpoints`]: commit }),
    });
    publishCrashPoint('branch published');
    this.#finishedCommit = commit;
    if (tree) this.lastCheckpoint = { commit, tree, head: commit };
  }

  /** Each checkpoint has the previous one as a parent, so all are reachable from one ref. */
  async add({ tree, head, branch }: Snapshot, label: string, extraParents: string[] = []): Promise<Checkpoint> {
    const { repository, worktree, refs } = this.#paths;
    const isOnBranch = !worktree || branch === worktree.branch;
    const { lastCheckpoint } = this;
    const isUnchanged = lastCheckpoint?.tree === tree && lastCheckpoint.head === head;
    if (isOnBranch && isUnchanged && extraParents.length === 0) return lastCheckpoint;
    const previousCheckpoint = lastCheckpoint?.commit ?? (await resolveCommit(repository, `${refs}/checkpoints`));
    const abandonedTip = isOnBranch ? undefined : await readPrivateTip(this.#paths);
    const parents = [head, previousCheckpoint, abandonedTip, await this.findFinishedCommit(), ...extraParents];
    const canReuseHead =
      head && parents.every((parent) => !parent || parent === head) && tree === (await getCommitTree(repository, head));
    const commit = canReuseHead ? head : await commitTree(repository, tree, parents, `Checkpoint: ${label}`);
    await setRefs(repository, { [`${refs}/checkpoints`]: commit });
    this.lastCheckpoint = { commit, tree, head };
    return this.lastCheckpoint;
  }
}
