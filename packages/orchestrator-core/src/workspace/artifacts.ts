import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Artifact, formatBytes, formatTruncatedList, getImageType } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { isPathInside } from '../common/paths.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Mask } from '../secrets/redactor.ts';
import { getTotalBytes, isEmptyDirectory, listFilesRecursively, removeDirectory } from './file-system.ts';

const PER_CHECK_LIMITS = { fileCount: 50, bytes: 20e6 };
const MAX_BYTES_PER_RUN = 200e6;
const MAX_TEXT_LENGTH = 200_000;

export const getArtifactsDirectory = (dataDirectory: string, runId = '') => join(dataDirectory, 'artifacts', runId);

/** Stores the output files of a run's checks, keyed by the index of each check's transcript row. */
export class ArtifactStore {
  readonly #directory: string;

  constructor(dataDirectory: string, runId: string) {
    this.#directory = getArtifactsDirectory(dataDirectory, runId);
  }

  /** Creates an empty directory for a check to write to. */
  async createStagingDirectory(entryIndex: number): Promise<string> {
    await mkdir(this.#getStagingDirectory(entryIndex), { recursive: true, mode: 0o700 });
    return this.#getStagingDirectory(entryIndex);
  }

  /**
   * Saves the files that the check wrote, within `PER_CHECK_LIMITS` and with secrets masked. Symbolic links are never
   * followed.
   */
  async save(entryIndex: number, mask: Mask, isBaseline: boolean) {
    const stagingDirectory = this.#getStagingDirectory(entryIndex);
    const fileNames = isEmptyDirectory(stagingDirectory)
      ? []
      : listFilesRecursively(stagingDirectory, '.').map((name) => name.slice(2));
    // The screenshots that Reins took are sorted first.
    const isScreenshot = (name: string) => Number(name.startsWith('page-'));
    fileNames.sort((left, right) => isScreenshot(right) - isScreenshot(left) || left.localeCompare(right));
    const [savedArtifacts, droppedNames]: [Artifact[], string[]] = [[], []];
    let remainingBytes = PER_CHECK_LIMITS.bytes;
    for (const name of fileNames) {
      const stats = tryOrUndefined(() => lstatSync(join(stagingDirectory, name)));
      const isWithinLimits =
        stats?.isFile() &&
        stats.size <= remainingBytes &&
        savedArtifacts.length < PER_CHECK_LIMITS.fileCount &&
        mask(name) === name;
      const content = isWithinLimits && tryOrUndefined(() => readFileSync(join(stagingDirectory, name)));
      if (!content) {
        droppedNames.push(name);
        continue;
      }
      const file = join(this.#directory, isBaseline ? 'baseline' : 'later', String(entryIndex), name);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, isUtf8(content) ? mask(content.toString()) : content);
      savedArtifacts.push({ name, bytes: content.length });
      remainingBytes -= content.length;
    }
    await removeDirectory(stagingDirectory);
    if (savedArtifacts.length > 0) await this.#enforceSizeLimit();
    const limitDescription = `${PER_CHECK_LIMITS.fileCount} plain files of ${formatBytes(PER_CHECK_LIMITS.bytes)} in all`;
    return {
      savedArtifacts,
      note: droppedNames[0] && `Not kept: ${formatTruncatedList(droppedNames)}. A check may leave ${limitDescription}.`,
    };
  }

  async read(entryIndex: number, name: string) {
    for (const subdirectory of ['later', 'baseline']) {
      const directory = join(this.#directory, subdirectory, String(entryIndex));
      const path = join(directory, name);
      if (!isPathInside(path, directory) || !tryOrUndefined(() => lstatSync(path).isFile())) continue;
      const [content, imageFormat] = [await readFile(path), getImageType(name)];
      if (imageFormat) return { path, image: `data:image/${imageFormat};base64,${content.toString('base64')}` };
      const text = isUtf8(content) ? content.toString() : undefined;
      return { path, text: text && text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}\n[…]` : text };
    }
    throw new ReinsError(
      `${name} is not kept. A run keeps the latest ${formatBytes(MAX_BYTES_PER_RUN)} of such files.`,
      'not-found',
    );
  }

  #getStagingDirectory(entryIndex: number) {
    return join(this.#directory, `writing-${entryIndex}`);
  }

  /** Deletes the oldest artifacts until the run is within `MAX_BYTES_PER_RUN`. Baseline artifacts are never deleted. */
  async #enforceSizeLimit() {
    const nonBaselineDirectory = join(this.#directory, 'later');
    let totalBytes = await getTotalBytes(join(this.#directory, 'baseline'));
    const names = isEmptyDirectory(nonBaselineDirectory) ? [] : await readdir(nonBaselineDirectory);
    for (const name of names.sort((left, right) => Number(right) - Number(left))) {
      totalBytes += await getTotalBytes(join(nonBaselineDirectory, name));
      if (totalBytes > MAX_BYTES_PER_RUN) await removeDirectory(join(nonBaselineDirectory, name));
    }
  }
}
