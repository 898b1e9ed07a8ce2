import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemTime } from '../common/clock.ts';
import { toGitPath } from '../common/paths.ts';
import { isNestedRepository } from '../git/add.ts';
import type { Checkout } from '../git/git.ts';
import { getRecursiveStatus, readGitStatus } from '../git/status.ts';
import { digestFile, getFileStats, listPathPrefixes, readChunks } from './file-system.ts';
import { listInternalDirectories, readJsonFile, type WorkspacePaths, writeJsonFile } from './workspace-paths.ts';

interface ExclusionRecord {
  /** Copied files and, for an in-place run, the paths that were ignored at the start. A directory ends in a slash. */
  always: string[];
  /** Ignored paths that setup created. A file under them is the run's work only if it is written after `setUpAt`. */
  ignoredAfterSetup: string[];
  setUpAt: number;
  /** Other files that setup created or changed. Such a file is the run's work only once its digest differs. */
  madeBySetup: [file: string, digest: string][];
  /** The copied files, each with its digest from when the work started. */
  copied?: [file: string, digest: string][];
  /** When the worktree was first ready for work. */
  copiedAt?: number;
  /** Set while setup runs: the files that were uncommitted before it started. */
  beforeSetup?: string[];
}

const EMPTY_RECORD: ExclusionRecord = { always: [], ignoredAfterSetup: [], setUpAt: 0, madeBySetup: [] };

const containsPathOrAncestor = (pathSet: Set<string>, file: string) =>
  pathSet.size > 0 && listPathPrefixes(file).some((path) => pathSet.has(path) || pathSet.has(`${path}/`));

/**
 * The files of a workspace that never count as the run's work. They are not stored, committed or restored, regardless
 * of the agent's changes to the ignore rules or the index.
 */
export class Exclusions {
  readonly #paths: WorkspacePaths;
  readonly #recordFile: string;
  readonly #digestCache = new Map<string, { changedAt: number; digest: string }>();
  #record: ExclusionRecord;
  #lookup;
  isRecorded: boolean;

  constructor(paths: WorkspacePaths) {
    this.#paths = paths;
    this.#recordFile = join(paths.metadataDirectory, 'exclusions.json');
    const record = readJsonFile<ExclusionRecord>(this.#recordFile);
    this.isRecorded = record !== undefined;
    this.#record = record ?? { ...EMPTY_RECORD, always: paths.copiedFiles };
    this.#lookup = this.#buildLookup();
  }

  has = (file: string): boolean => {
    const { always, ignoredPaths, setupDigests } = this.#lookup;
    if (containsPathOrAncestor(always, file)) return true;
    if (setupDigests.has(file)) return setupDigests.get(file) === this.#getDigest(file);
    if (!containsPathOrAncestor(ignoredPaths, file)) return false;
    return isNestedRepository(file) || (getFileStats(this.#paths.root, file)?.ctimeMs ?? 0) <= this.#record.setUpAt;
  };

  /** Whether `file` was copied into the worktree, or is in a directory that was. */
  isCopied = (file: string): boolean => containsPathOrAncestor(this.#lookup.always, file);

  /** Whether `file` is excluded by its own name, and not through a directory. */
  isListed = (file: string): boolean => this.#lookup.always.has(file);

  /** Whether a write to `file` at `timestamp` is attributable to file copying or the setup. */
  isWrittenBySetup(file: string, timestamp: number): boolean {
    const { copiedAt = Infinity, setUpAt } = this.#record;
    return this.isCopied(file)
      ? timestamp <= copiedAt
      : containsPathOrAncestor(this.#lookup.ignoredPaths, file) && timestamp <= setUpAt;
  }

  /** Removes all exclusions, for a new worktree. */
  clear() {
    this.#save({ ...EMPTY_RECORD, copied: [], copiedAt: undefined, beforeSetup: undefined });
  }

  add(excludedPaths: string[]) {
    if (excludedPaths.length > 0 || !this.isRecorded)
      this.#save({ always: [...new Set([...this.#record.always, ...excludedPaths])] });
  }

  /** Call once the worktree is ready. Records the digests that `listEditedCopies` compares. */
  recordCopiedFiles() {
    const { always, copied, copiedAt = getSystemTime() + 1 } = this.#record;
    const recordedDigests = new Map(copied);
    if (always.length === 0) return;
    this.#save({ copiedAt, copied: always.map((file) => [file, recordedDigests.get(file) ?? this.#getDigest(file)]) });
  }

  /**
   * Lists the copied text files that were edited after copying. A binary file is skipped, because it is probably a
   * database that the checks wrote to.
   */
  listEditedCopies(): string[] {
    const { root } = this.#paths;
    const isText = (file: string) => !readChunks(join(root, file)).some((chunk) => chunk.includes(0));
    return (this.#record.copied ?? [])
      .filter(([file]) => this.has(file) && getFileStats(root, file)?.isFile() && isText(file))
      .filter(([file, digest]) => this.#getDigest(file) !== digest)
      .map(([file]) => file);
  }

  /** Stops excluding files that a merge has brought under version control. */
  remove(files: string[]) {
    const trackedFiles = new Set(files);
    const { always, madeBySetup } = this.#record;
    if (files.length === 0) return;
    this.#save({
      always: always.filter((file) => !trackedFiles.has(file)),
      madeBySetup: madeBySetup.filter(([file]) => !trackedFiles.has(file)),
    });
  }

  /**
   * Calls `runSetup` and excludes the files that it creates or changes, even if it fails, and those from an attempt
   * before a crash. If `hasWork` is true, its changes to tracked files count as work, because a lockfile then results
   * from the agent's changes.
   */
  async excludeSetupOutput(checkout: Checkout, runSetup: () => Promise<void>, hasWork = false) {
    if (!this.#record.beforeSetup) {
      const { uncommitted } = await getRecursiveStatus(checkout);
      this.#save({ beforeSetup: uncommitted.filter((file) => !this.has(file)) });
    }
    try {
      await runSetup();
    } finally {
      const filesBeforeSetup = new Set(this.#record.beforeSetup);
      const { uncommitted, ignored } = await getRecursiveStatus(checkout);
      // A file that the user had edited before setup is not excluded, even if setup changed it.
      const trackedFiles = new Set(hasWork ? (await readGitStatus(checkout)).tracked : []);
      const setupFiles = uncommitted.filter(
        (file) => !filesBeforeSetup.has(file) && (!trackedFiles.has(file) || this.has(file)),
      );
      this.#save({
        ignoredAfterSetup: [...ignored, ...setupFiles.filter(isNestedRepository)],
        setUpAt: getSystemTime(),
        madeBySetup: setupFiles
          .filter((file) => !isNestedRepository(file))
          .map((file) => [file, this.#getDigest(file)]),
        beforeSetup: undefined,
      });
    }
  }

  #getDigest(file: string): string {
    const path = join(this.#paths.root, file);
    const stats = getFileStats(this.#paths.root, file);
    if (stats?.isSymbolicLink()) return `link to ${readlinkSync(path)}`;
    if (!stats?.isFile()) return 'no file';
    const cachedDigest = this.#digestCache.get(file);
    if (cachedDigest?.changedAt === stats.ctimeMs) return cachedDigest.digest;
    const digest = digestFile(path);
    this.#digestCache.set(file, { changedAt: stats.ctimeMs, digest });
    return digest;
  }

  #save(update: Partial<ExclusionRecord>) {
    this.#record = { ...this.#record, ...update };
    this.#lookup = this.#buildLookup();
    writeJsonFile(this.#recordFile, this.#record);
    this.isRecorded = true;
  }

  #buildLookup() {
    const { root } = this.#paths;
    const { always, ignoredAfterSetup, madeBySetup } = this.#record;
    const internalPaths = listInternalDirectories(this.#paths, root).map((path) => `${toGitPath(root, path)}/`);
    return {
      always: new Set([...always, ...internalPaths]),
      ignoredPaths: new Set(ignoredAfterSetup),
      setupDigests: new Map(madeBySetup),
    };
  }
}
