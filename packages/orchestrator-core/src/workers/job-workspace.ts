import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Worktree } from '@reins/shared-types';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { isPathInside } from '../common/paths.ts';
import type { Context } from '../context/context.ts';
import type { Ledger } from '../journal/tables/ledger.ts';
import type { Services } from '../runs/services.ts';
import { resolveWorktreeByName } from '../runs/workspace.ts';
import { AttachmentStore } from '../workspace/attachments.ts';
import { removeDirectory } from '../workspace/file-system.ts';
import type { CloneStore } from './clone-store.ts';
import type { JobAssignment } from './protocol.ts';
import type { WorkerLease } from './worker-lease.ts';
/** The placeholder run id under which the ledger records every worktree that a worker creates. */
export const WORKER_LEDGER_RUN_ID = 'worker';

/**
 * The directories in which a worker executes one item: a worktree of its clone, and a directory for attachments and
 * check artifacts.
 */
export class JobWorkspace {
  readonly worktree: Worktree;
  readonly root: string;
  /** Stores files that exist nowhere else. Reins never deletes it. */
  readonly preservedDirectory: string;
  readonly services: Services;
  /** The copied files that were received with the job. */
  readonly copySource: Context['copySource'];
  #copiedFiles: string[] = [];
  /** Runs the teardown, and removes the worktree. Set as soon as the worktree may exist. */
  removeWorktree?: () => Promise<unknown>;
  readonly #clones: CloneStore;
  readonly #ledger: Ledger;

  constructor(services: Services, clones: CloneStore, assignment: JobAssignment) {
    const name = `${assignment.state.id}--${assignment.lease.slice(0, 8)}`;
    const filesDirectory = join(clones.directory, 'files', name);
    this.worktree = resolveWorktreeByName(clones.directory, {}, name);
    this.root = clones.getCloneRoot(assignment);
    this.preservedDirectory = join(services.dataDirectory, 'kept', name);
    this.services = {
      ...services,
      dataDirectory: filesDirectory,
      workDirectory: clones.directory,
      attachments: new AttachmentStore(filesDirectory),
    };
    this.copySource = { directory: join(filesDirectory, 'copied'), listFiles: async () => this.#copiedFiles };
    this.#clones = clones;
    this.#ledger = services.ledger;
  }

  /** Returns the worktree's `REINS_SLOT` value. */
  getSlotNumber = () => this.#ledger.allocateWorktreeSlot(WORKER_LEDGER_RUN_ID, this.worktree.path);

  async fetch(assignment: JobAssignment, lease: WorkerLease) {
    const { state, copy, repository } = assignment;
    await this.#clones.fetch(assignment, lease);
    await mkdir(join(this.root, repository.project), { recursive: true });
    if (copy || [state.spec.said, ...state.guidance].some((message) => message?.attachments?.length))
      await this.fetchFiles(lease);
  }

  async fetchFiles({ owner, id, transferOptions }: WorkerLease) {
    const { attached, copied } = await owner.files({ lease: id }, transferOptions);
    for (const { name, content } of attached) await this.services.attachments.add(new File([content], name));
    for (const { file, mode, content } of copied) {
      const path = join(this.copySource.directory, file);
      if (!isPathInside(path, this.copySource.directory))
        throw new Error(`The copied file ${file} is outside the project`);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      writeFileAtomic(path, Buffer.from(await content.bytes()), { mode });
    }
    this.#copiedFiles = copied.map(({ file }) => file);
  }

  /** Removes the job's directories. Anything that can't be removed now is removed when the worker exits. */
  async remove() {
    await this.removeWorktree?.().catch(() => {});
    await removeDirectory(this.services.dataDirectory).catch(() => {});
    this.#ledger.releaseWorktreeSlots(WORKER_LEDGER_RUN_ID, this.worktree.path);
  }
}
