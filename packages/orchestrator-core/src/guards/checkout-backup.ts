import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { publishCrashPoint } from '../common/crash-points.ts';
import { listNames } from '../common/paths.ts';
import type { RunLog } from '../context/run-log.ts';
import { cloneFile, removeDirectory } from '../workspace/file-system.ts';
import {
  type BackupOptions,
  backUpFiles,
  type ChangedFile,
  type FileSnapshot,
  findChangedFiles,
  type WriteTarget,
} from '../workspace/recovery/file-backup.ts';
import { backUpRefs, preserveRemovedRefs, type RefSnapshot } from '../workspace/recovery/ref-backup.ts';
import {
  generatePreservedFilesPath,
  getReinsDirectory,
  readJsonFile,
  type WorkspacePaths,
  writeJsonFile,
} from '../workspace/workspace-paths.ts';

const MAX_COPIED_BYTES = 1_000_000_000;
const MAX_LABEL_LENGTH = 100;

export interface WatchedCommand {
  /** The command's text, or a description of the tool call. */
  label: string;
  targets: WriteTarget[];
  /** Whether the user approved this specific call. Its changes are then reported as a note instead of a flag. */
  isPermitted?: boolean;
}

/** The state needed to report a command's changes after a crash. */
interface BackupManifest {
  phasePath: string;
  worktree: WorkspacePaths['worktree'];
  command?: WatchedCommand;
  keptDirectory?: string;
  files?: FileSnapshot;
  refs?: RefSnapshot;
}

/** Outside the run's metadata directory, so that deleting that can't remove a backup that has not been compared yet. */
const getBackupsDirectory = ({ repository, runId }: WorkspacePaths) =>
  join(getReinsDirectory(repository), 'backups', runId);

/** Backs up the user's checkout before a command, and reports what the command changed in it. */
export class CheckoutBackup {
  readonly #log: RunLog;
  readonly #paths: WorkspacePaths;
  readonly #directory: string;
  #manifest: BackupManifest;

  constructor(log: RunLog, paths: WorkspacePaths, phasePath: string, name: string = randomUUID()) {
    this.#log = log;
    this.#directory = join(getBackupsDirectory(paths), name);
    this.#manifest = readJsonFile<BackupManifest>(this.#manifestFile) ?? { phasePath, worktree: paths.worktree };
    this.#paths = { ...paths, worktree: this.#manifest.worktree };
  }

  /** Reports and deletes the backups that a crash left. No command of the run may be running. */
  static async recoverAll(log: RunLog, paths: WorkspacePaths) {
    const directory = getBackupsDirectory(paths);
    for (const name of listNames(directory)) {
      const backup = new CheckoutBackup(log, paths, '', name);
      await backup.reportChanges({ isAfterCrash: true });
      await backup.delete();
    }
    await removeDirectory(directory);
  }

  get #manifestFile() {
    return join(this.#directory, 'manifest.json');
  }

  get #filesDirectory() {
    return join(this.#directory, 'files');
  }

  /** Backs up the files under `targets`. With `command`, their changes are from now on attributed to it. */
  async saveFiles(targets: WriteTarget[], command?: WatchedCommand, options: Partial<BackupOptions> = {}) {
    const defaults = { previous: this.#manifest.files, maxCopiedBytes: MAX_COPIED_BYTES, useHardLinks: true };
    mkdirSync(this.#directory, { recursive: true, mode: 0o700 });
    const files = await backUpFiles(this.#paths, this.#filesDirectory, targets, { ...defaults, ...options });
    this.#updateManifest({ files, command });
  }

  async saveRefs(command?: WatchedCommand) {
    this.#updateManifest({ refs: await backUpRefs(this.#paths), command });
  }

  /** Preserves the previous versions of changed files and refs, and records a flag with their location. */
  async reportChanges({ isAfterCrash = false } = {}) {
    const [paths, log] = [this.#paths, this.#log];
    const { phasePath, command, files, refs } = this.#manifest;
    const changes = command && files ? await findChangedFiles(paths, this.#filesDirectory, command.targets, files) : [];
    const removedRefs = refs && (await preserveRemovedRefs(paths, refs));
    const descriptions = [...(await this.#preserveFiles(changes)), ...(removedRefs?.descriptions ?? [])];
    if (descriptions.length > 0) {
      publishCrashPoint('checkout backup kept');
      const label = log.mask(command?.label ?? '').replace(/\s+/g, ' ');
      const excerpt = label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH).toWellFormed()}…` : label;
      const cause = `${isAfterCrash ? 'during or after' : 'during'} ${label ? `\`${excerpt}\`` : 'a command of the run'}`;
      const permissionSuffix = command?.isPermitted ? ', which you allowed' : '';
      const message = log.mask(`Your checkout changed ${cause}${permissionSuffix}. ${descriptions.join(' ')}`);
      log.transaction(() => {
        log.write(phasePath, { kind: 'note', tone: permissionSuffix ? 'info' : 'warning', text: message });
        if (!permissionSuffix)
          log.record({ type: 'run.flagged', path: '', flag: { kind: 'checkout-changed', message } });
      });
      this.#updateManifest({ command: undefined, keptDirectory: undefined });
    }
    removedRefs?.saveOwnership();
  }

  async delete() {
    // The manifest is deleted first, because a partially deleted backup would be reported as missing files.
    await rm(this.#manifestFile, { force: true });
    await removeDirectory(this.#directory);
  }

  /** Copies the backups of `changes` to a permanent directory, and describes the changes. */
  async #preserveFiles(changes: ChangedFile[]): Promise<string[]> {
    if (changes.length === 0) return [];
    const { keptDirectory = generatePreservedFilesPath(this.#paths), files } = this.#manifest;
    this.#updateManifest({ keptDirectory });
    const { created = [], modified = [], deleted = [] } = Object.groupBy(changes, ({ kind }) => kind);
    const { backup = [], commit = [], none = [] } = Object.groupBy([...modified, ...deleted], ({ source }) => source);
    if (backup.length > 0) mkdirSync(keptDirectory, { recursive: true, mode: 0o700 });
    for (const { file } of backup) await cloneFile(join(this.#filesDirectory, file), join(keptDirectory, file));
    const describeGroup = (group: ChangedFile[], format: (names: string) => string) =>
      group.length > 0 ? [format(formatTruncatedList(group.map(({ file }) => file)))] : [];
    return [
      ...describeGroup(modified, (names) => `Modified: ${names}.`),
      ...describeGroup(deleted, (names) => `Deleted: ${names}.`),
      ...describeGroup(created, (names) => `Created: ${names}.`),
      ...describeGroup(commit, (names) => `Commit ${files?.head?.slice(0, 10)} has the previous version of ${names}.`),
      ...describeGroup(none, (names) => `There is no backup of ${names}.`),
      ...describeGroup(backup, (names) => `The previous version of ${names} is kept in ${keptDirectory}.`),
    ];
  }

  #updateManifest(update: Partial<BackupManifest>) {
    this.#manifest = { ...this.#manifest, ...update };
    writeJsonFile(this.#manifestFile, this.#manifest);
  }
}
