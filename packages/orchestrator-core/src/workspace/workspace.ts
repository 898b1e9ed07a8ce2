import type { Checkpoint, Merge, WorkerSnapshot, Worktree } from '@reins/shared-types';
import { Mutex } from 'async-mutex';
import { publishCrashPoint } from '../common/crash-points.ts';
import { ReinsError } from '../common/errors.ts';
import { readRawDiff } from '../git/diff.ts';
import type { Checkout } from '../git/git.ts';
import { getOperationInProgress, listGitLockFiles, readLooseBranchTip } from '../git/git-directory.ts';
import { setRefs } from '../git/refs.ts';
import { commitAsUser, getCommitTree, isAncestor, type Repository } from '../git/repository.ts';
import { getIndexVersion, replaceIndex } from '../git/scratch-index.ts';
import { declaresSubmodules } from '../git/status.ts';
import { copyFilesToTree } from '../git/trees.ts';
import { moveBranch, repairGitState } from './branch.ts';
import { CheckpointStore } from './checkpoints.ts';
import { Exclusions } from './exclusions.ts';
import { isEmptyDirectory } from './file-system.ts';
import { hasGitRules, writeGitRules } from './isolation/git-rules.ts';
import { refreshMirroredRefs } from './isolation/mirrored-refs.ts';
import { createPrivateRepository, importObjects, replaceShallowCommit } from './isolation/private-repository.ts';
import { migrateSharedWorktree } from './isolation/worktree-migration.ts';
import { rollBackAbandonedChange } from './merge/undo-log.ts';
import { describeHistoryRecovery, planHistoryRecovery, type RecoveryPlan } from './recovery/history-recovery.ts';
import { findRequiredCommit } from './recovery/left-commits.ts';
import { restoreTree } from './recovery/restore.ts';
import { withRepositoryLock } from './repository-lock.ts';
import { filterExcludedChanges, type Snapshot, type SnapshotRules, takeSnapshot } from './snapshot.ts';
import { initializeSubmodules } from './submodules.ts';
import type { WorkspacePaths } from './workspace-paths.ts';
import { createWorktree, findWorktree, repairWorktree } from './worktree.ts';

type TreeAndHead = Pick<Checkpoint, 'tree' | 'head'>;

/** The files that a run works on. In an in-place run, it never moves a branch or modifies the index or the stash. */
export class Workspace {
  readonly paths: WorkspacePaths;
  readonly repository: Repository;
  readonly root: string;
  readonly workdir: string;
  readonly worktree?: Worktree;
  readonly exclusions: Exclusions;
  readonly checkpoints: CheckpointStore;
  /** Serializes operations, because parallel items branch from this workspace and merge into it concurrently. */
  readonly #mutex = new Mutex();
  #migrationPromise?: Promise<void>;
  #hasWrittenRules = false;
  #lastSnapshot?: Snapshot;
  /** The version of the index that Reins last wrote. While it matches, no other git command changed the worktree. */
  #indexVersion?: string;
  /**
   * The checkpoint of the latest commit, cached until the next event loop iteration. No command can have changed the
   * files by then.
   */
  #recentCommitCheckpoint?: Checkpoint;

  constructor(paths: WorkspacePaths) {
    this.paths = paths;
    this.repository = paths.repository;
    this.root = paths.root;
    this.workdir = paths.workdir;
    this.worktree = paths.worktree;
    this.checkpoints = new CheckpointStore(paths);
    this.exclusions = new Exclusions(paths);
  }

  get exists(): boolean {
    return !isEmptyDirectory(this.root);
  }

  /** Creates the worktree from its branch, or else from the finished commit, or else from `base`. */
  async create(base: string) {
    const { paths, root, worktree } = this;
    if (!worktree) return;
    await this.migrate();
    const commit = await this.checkpoints.createBranch(base);
    this.exclusions.clear();
    const repository = paths.privateRepository;
    const checkout = await createWorktree(paths, { repository, root, commit, branch: worktree.branch });
    this.#indexVersion = getIndexVersion(checkout);
  }

  /** Creates a worktree at `commit` that has no branch and never contains work. */
  async createDetached(commit: string): Promise<Checkout> {
    const { paths, root } = this;
    await Promise.all([createPrivateRepository(paths), hasGitRules(paths) || writeGitRules(paths)]);
    this.exclusions.clear();
    return createWorktree(paths, { repository: paths.privateRepository, root, commit });
  }

  /** Migrates a worktree of an earlier journal format, once. Every method that uses the worktree calls this first. */
  migrate(): Promise<void> {
    this.#migrationPromise ??= migrateSharedWorktree(this.paths, this.exclusions);
    return this.#migrationPromise;
  }

  /**
   * Repairs any invalid git state left by a crash or an agent. Only the run's owner may call it, while no process runs
   * in the workspace.
   */
  open(): Promise<Checkout> {
    return this.#withLock(async (checkout) => {
      const { paths } = this;
      if (!this.#hasWrittenRules) await writeGitRules(paths);
      this.#hasWrittenRules = true;
      if (this.worktree && !this.#isGitStateUnchanged(checkout)) {
        await repairGitState(paths, checkout);
        await refreshMirroredRefs(paths, checkout);
      }
      return checkout;
    });
  }

  /** Updates the worktree's copies of the user's branches and tags. */
  async refreshRefs() {
    const checkout = this.worktree && this.#findCheckout();
    if (checkout) await refreshMirroredRefs(this.paths, checkout);
  }

  /** Takes a snapshot of the current files. Any process may call this at any time. */
  async takeSnapshot(): Promise<Snapshot> {
    await this.migrate();
    return this.#snapshotCheckout(this.#findCheckout() ?? (await this.#repair()));
  }

  async writeTree(): Promise<string> {
    return (await this.takeSnapshot()).tree;
  }

  /** Returns the last commit that Reins put on the branch, or the base for an in-place run. */
  getFinishedCommit(): Promise<string> {
    return this.checkpoints.getFinishedCommit();
  }

  /** Sets the files and the private branch to `target`, without changing the finished commit. */
  async moveTo(target: TreeAndHead) {
    this.#recentCommitCheckpoint = undefined;
    await this.#withLock(async (checkout) => this.#restoreState(await this.#snapshotCheckout(checkout), target));
  }

  /** The checkpoint also keeps the commits in `extraParents` reachable. */
  createCheckpoint(label: string, extraParents: string[] = []): Promise<Checkpoint> {
    return this.#withLock(async (checkout) =>
      this.checkpoints.add(await this.#snapshotCheckout(checkout), label, extraParents),
    );
  }

  /** Creates a checkpoint from which the work can resume in another worktree. */
  createTransferCheckpoint(label: string): Promise<WorkerSnapshot> {
    return this.#withLock(async (checkout) => ({
      ...(await this.checkpoints.add(await this.#snapshotCheckout(checkout), label)),
      finished: await this.getFinishedCommit(),
    }));
  }

  /** Creates a checkpoint for a later rewind, so it must contain the finished work. */
  async createRewindCheckpoint(label: string): Promise<Checkpoint> {
    if (this.#recentCommitCheckpoint) return this.#recentCommitCheckpoint;
    return this.#withLock(async (checkout) =>
      this.checkpoints.add((await this.#snapshotWithRecovery(checkout)).snapshot, label),
    );
  }

  /**
   * Call after a session or a command in a worktree. Repairs the worktree, and restores the finished work if HEAD no
   * longer contains it.
   */
  recoverHistory(): Promise<{ snapshot?: Snapshot; recovery?: RecoveryPlan & { backupCommit: string } }> {
    return this.#withLock(async (checkout) => {
      if (
        this.#isGitStateUnchanged(checkout) &&
        readLooseBranchTip(checkout, this.worktree?.branch) === (await this.getFinishedCommit())
      )
        return {};
      await repairGitState(this.paths, checkout);
      return this.#snapshotWithRecovery(checkout);
    });
  }

  /**
   * Commits the changes to the worktree's branch, on top of the finished work, and returns the commit. It is
   * idempotent, so crash recovery may repeat it.
   */
  async commit(message: string): Promise<string> {
    const { commit, tree } = await (this.worktree
      ? this.#withLock((checkout) => this.#commitToBranch(checkout, message))
      : this.createCheckpoint(message));
    const { lastCheckpoint } = this.checkpoints;
    this.#recentCommitCheckpoint =
      lastCheckpoint?.tree === tree && (!this.worktree || lastCheckpoint.head === commit) ? lastCheckpoint : undefined;
    setImmediate(() => {
      this.#recentCommitCheckpoint = undefined;
    });
    return commit;
  }

  async #commitToBranch(checkout: Checkout, message: string) {
    const { snapshot } = await this.#snapshotWithRecovery(checkout);
    const [{ tree, indexState }, finishedCommit] = [snapshot, await this.getFinishedCommit()];
    // The agent's commits are preserved, unless they contain excluded files: then they are squashed into this commit.
    const parent =
      snapshot.head && !(await this.#containsExcludedFiles(finishedCommit, snapshot.head))
        ? snapshot.head
        : finishedCommit;
    const isUnchanged = tree === (await getCommitTree(checkout, parent));
    const commit = isUnchanged ? parent : await commitAsUser(this.repository, tree, [parent], message);
    const isOnBranch = snapshot.branch === this.worktree?.branch;
    if (!isOnBranch || parent !== snapshot.head) await this.checkpoints.add(snapshot, 'before the branch moved');

    const isSimpleCommit = isOnBranch && parent === snapshot.head && !getOperationInProgress(checkout);
    const checkpointTree = parent === this.checkpoints.lastCheckpoint?.commit ? tree : undefined;
    // The snapshot's index already contains `tree`, so git doesn't need to reread every file.
    const stagedIndex = isSimpleCommit && !isUnchanged && indexState?.index;
    if (stagedIndex && this.#isGitStateUnchanged(checkout) && !snapshot.submodules.size) {
      replaceIndex(checkout, stagedIndex);
      this.#indexVersion = getIndexVersion(checkout);
      publishCrashPoint('files staged');
      // Updates the ref through the worktree, so that the update is in the reflog of its HEAD.
      await setRefs(checkout, { [`refs/heads/${snapshot.branch}`]: commit });
      publishCrashPoint('private branch moved');
      await this.checkpoints.setFinishedCommit(commit, { tree: checkpointTree });
    } else {
      if (!isSimpleCommit || !isUnchanged || indexState) await this.#moveBranch(snapshot, commit);
      if (commit !== finishedCommit) await this.checkpoints.setFinishedCommit(commit, { tree: checkpointTree });
    }
    return { commit, tree };
  }

  /**
   * Sets the files, and a worktree's branch, to `target`. Returns a checkpoint of the previous state. Pass
   * `finishedCommit` if `target.head` has unfinished commits on top of the finished work.
   */
  rewind(target: TreeAndHead, finishedCommit = target.head): Promise<Checkpoint> {
    return this.#withLock(async (checkout) =>
      this.#restoreState(await this.#snapshotCheckout(checkout), target, finishedCommit),
    );
  }

  /** Restores `files` from `tree`, and deletes those that `tree` lacks. */
  restoreFiles(tree: string, files: string[]): Promise<Checkpoint> {
    return this.#withLock(async (checkout) => {
      const snapshot = await this.#snapshotCheckout(checkout);
      return this.#restoreState(snapshot, { tree: await copyFilesToTree(this.repository, snapshot.tree, tree, files) });
    });
  }

  /** Resolves to false, with nothing changed, if the files no longer match `baseCommit`. */
  advance(baseCommit: string, commit: string): Promise<boolean> {
    return this.#withLock(async (checkout) => {
      const snapshot = await this.#snapshotCheckout(checkout);
      const [baseTree, tree] = [await getCommitTree(checkout, baseCommit), await getCommitTree(checkout, commit)];
      if (snapshot.tree !== baseTree) return false;
      // The branch may have gained commits that change no file.
      const isFastForward = !this.worktree || (await isAncestor(checkout, baseCommit, commit));
      const head = isFastForward
        ? commit
        : await commitAsUser(this.repository, tree, [baseCommit, commit], `Merge: ${this.paths.message}`);
      await this.#restoreState(snapshot, { tree, head }, head);
      return true;
    });
  }

  /** Commits the files as the merge commit, regardless of any commits that the agent made while it edited them. */
  commitMerge(createCommit: (tree: string) => Promise<string>): Promise<void> {
    return this.#withLock(async (checkout) => {
      const snapshot = await this.#snapshotCheckout(checkout);
      const commit = await createCommit(snapshot.tree);
      await this.checkpoints.add(snapshot, 'before committing a merge');
      await this.#moveBranch(snapshot, commit);
      await this.checkpoints.setFinishedCommit(commit);
    });
  }

  /** Reverts an unfinished merge and its conflict markers. Returns a checkpoint of the previous state. */
  async abortMerge({ ours }: Merge): Promise<Checkpoint> {
    return this.rewind({ tree: await getCommitTree(this.repository, ours), head: ours });
  }

  #isGitStateUnchanged(checkout: Checkout): boolean {
    const hasSameIndex = this.#indexVersion !== undefined && this.#indexVersion === getIndexVersion(checkout);
    return (
      hasSameIndex && !declaresSubmodules(checkout) && listGitLockFiles(checkout, this.worktree?.branch).length === 0
    );
  }

  async #snapshotWithRecovery(checkout: Checkout) {
    const snapshot = await this.#snapshotCheckout(checkout);
    const finishedCommit = await this.getFinishedCommit();
    const required = await findRequiredCommit(this.paths, snapshot, finishedCommit);
    const recovery = this.worktree && (await planHistoryRecovery(this.paths, snapshot, required));
    if (!recovery) return { snapshot };
    const { commit: backupCommit } = await this.#restoreState(snapshot, recovery, finishedCommit);
    publishCrashPoint('finished work restored');
    if (recovery.restoredFiles.length > 0) this.paths.warn(describeHistoryRecovery(recovery, backupCommit));
    return { snapshot: await this.#snapshotCheckout(checkout), recovery: { ...recovery, backupCommit } };
  }

  async #restoreState(snapshot: Snapshot, target: TreeAndHead, finishedCommit?: string): Promise<Checkpoint> {
    const backupCheckpoint = await this.checkpoints.add(snapshot, 'before going back');
    const head = this.worktree && target.head;
    await restoreTree(this.paths, this.exclusions, snapshot, target.tree, async () => {
      if (head) await this.#moveBranch(snapshot, head, target.tree);
    });
    if (head && finishedCommit) await this.checkpoints.setFinishedCommit(finishedCommit);
    if (head) await initializeSubmodules(this.paths, snapshot.checkout);
    return backupCheckpoint;
  }

  /** HEAD must be in a checkpoint already, or in the history of `commit`. */
  async #moveBranch(snapshot: Snapshot, commit: string, tree?: string) {
    await moveBranch(this.paths, snapshot, commit, tree);
    this.#indexVersion = getIndexVersion(snapshot.checkout);
  }

  async #containsExcludedFiles(baseCommit: string, head: string): Promise<boolean> {
    if (baseCommit === head) return false;
    const rules = await this.#getSnapshotRules();
    const rangeArgs = ['--ignore-missing', head, '--not', baseCommit, rules.upstream ?? baseCommit];
    const logArgs = ['log', '--format=', '--no-show-signature', '--diff-merges=first-parent', ...rangeArgs];
    return (await filterExcludedChanges(await readRawDiff(this.repository, logArgs), rules)).length > 0;
  }

  async #getSnapshotRules(): Promise<SnapshotRules> {
    const { repository, message, worktree, target } = this.paths;
    const upstream = worktree && (target ? `refs/heads/${target}` : 'HEAD');
    const trustedCommit = await this.getFinishedCommit();
    const isWorktree = worktree !== undefined;
    return { repository, message, trustedCommit, upstream, isExcluded: this.exclusions.has, isWorktree };
  }

  async #snapshotCheckout(checkout: Checkout): Promise<Snapshot> {
    this.#lastSnapshot = await takeSnapshot(checkout, await this.#getSnapshotRules(), this.#lastSnapshot);
    if (!this.worktree) return this.#lastSnapshot;
    importObjects(this.paths);
    return { ...this.#lastSnapshot, head: await replaceShallowCommit(this.paths, this.#lastSnapshot.head) };
  }

  #findCheckout(): Checkout | undefined {
    return this.worktree ? findWorktree(this.paths.privateRepository, this.root) : this.repository;
  }

  async #repair(): Promise<Checkout> {
    const { paths, root, worktree } = this;
    await this.migrate();
    if (!this.exists)
      throw new ReinsError(
        `The directory ${root} has been deleted. Resume the run to recreate it from its branch.`,
        'internal',
      );
    const commit = await this.getFinishedCommit();
    await createPrivateRepository(paths, commit);
    return repairWorktree(paths, { repository: paths.privateRepository, root, commit, branch: worktree?.branch });
  }

  /** Holds the mutex and, for an in-place run, the repository's lock. A worktree is repaired first. */
  #withLock<Result>(operation: (checkout: Checkout) => Promise<Result>): Promise<Result> {
    const { repository, worktree, paths } = this;
    const runAfterRollback = async (checkout: Checkout) => {
      const rollbackWarning = await rollBackAbandonedChange(checkout, 'later');
      if (rollbackWarning) paths.warn(rollbackWarning);
      return operation(checkout);
    };
    return this.#mutex.runExclusive(async () => {
      if (!worktree) return withRepositoryLock(repository, () => runAfterRollback(repository));
      return runAfterRollback(await this.#repair());
    });
  }
}
