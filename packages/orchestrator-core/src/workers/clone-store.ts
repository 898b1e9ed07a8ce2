import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Mutex } from 'async-mutex';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { runGit } from '../git/git.ts';
import { findCheckoutAt } from '../git/git-directory.ts';
import { addShallowCommits, importPack } from '../git/packs.ts';
import type { JobAssignment } from './protocol.ts';
import type { WorkerLease } from './worker-lease.ts';

/** The maximum number of a clone's existing commits that are reported to the server. */
const MAX_KNOWN_COMMITS = 100;

/** A worker's clones, one per owner repository. They contain only the objects that jobs have needed. */
export class CloneStore {
  readonly directory: string;

  readonly #knownCommits = new Map<string, string[]>();
  /** Serializes fetches, so that jobs that start together don't each fetch the whole history. */
  readonly #fetchMutex = new Mutex();

  constructor(directory: string) {
    this.directory = directory;
  }

  getCloneRoot({ repository }: JobAssignment): string {
    return join(this.directory, repository.key);
  }

  fetch(assignment: JobAssignment, lease: WorkerLease): Promise<void> {
    const { key, commits, shallow, excludes, user } = assignment.repository;
    const root = this.getCloneRoot(assignment);
    return this.#fetchMutex.runExclusive(async () => {
      const knownCommits = this.#knownCommits.get(key) ?? [];

      if (knownCommits.length === 0) await this.#createClone(root, commits, user);
      const clone = findCheckoutAt(root);
      if (!clone) throw new Error(`git init created no repository in ${root}`);
      await mkdir(join(clone.gitDir, 'info'), { recursive: true });
      writeFileAtomic(join(clone.gitDir, 'info', 'exclude'), excludes);
      if (commits.every((commit) => knownCommits.includes(commit))) return;
      addShallowCommits(clone, shallow);
      await importPack(
        clone,
        await lease.owner.commits({ lease: lease.id, known: knownCommits }, lease.transferOptions),
        commits,
        knownCommits,
      );
      this.#knownCommits.set(key, [...new Set([...commits, ...knownCommits])].slice(0, MAX_KNOWN_COMMITS));
    });
  }

  async #createClone(directory: string, [commit = '']: string[], user: JobAssignment['repository']['user']) {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await runGit({ from: directory }, ['init', '--quiet', `--object-format=${commit.length > 40 ? 'sha256' : 'sha1'}`]);
    // Disable garbage collection, because fetched commits have no refs in this clone.
    const gitConfig = {
      'gc.auto': '0',
      'maintenance.auto': 'false',
      ...(user && { 'user.name': user.name, 'user.email': user.email }),
    };
    for (const [name, value] of Object.entries(gitConfig))
      await runGit({ from: directory }, ['config', '--', name, value]);
  }
}
