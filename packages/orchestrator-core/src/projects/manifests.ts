import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectSetup } from '@reins/shared-types';
import { findFiles } from '../common/paths.ts';
import { readTextFile } from '../common/text-file.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';

const MAX_LOCKFILE_BYTES = 20 * 1024 * 1024;

export const isWindows = process.platform === 'win32';
export const PORT_VARIABLE = isWindows ? '%PORT%' : '$PORT';

/** Creates a reader for the project files that a setup proposal inspects. An unreadable file is treated as empty. */
export function createManifestReader(directory: string) {
  return {
    directory,
    hasFile: (file: string) => existsSync(join(directory, file)),
    glob: (pattern: string) => findFiles(directory, pattern),
    readText: (file: string) => tryOrUndefined(() => readTextFile(join(directory, file), MAX_LOCKFILE_BYTES)) ?? '',
  };
}

export type ManifestReader = ReturnType<typeof createManifestReader>;

/** Proposes a setup from one language's files. `root` is the repository root, where a monorepo keeps its lockfile. */
export type StackDetector = (
  project: ManifestReader,
  root: ManifestReader,
) => Partial<Omit<ProjectSetup, 'copy'>> | undefined;

/** Returns `commands` without the falsy entries, which stand for conditions that were not met. */
export const compactCommands = (...commands: (string | false | undefined)[]) =>
  commands.flatMap((command) => command || []);
