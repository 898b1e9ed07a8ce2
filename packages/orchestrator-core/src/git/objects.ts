import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkout } from './git.ts';
import { getCommonDir } from './git-directory.ts';

const OBJECT_FILE_PATTERN = /^([\da-f]{2}|[\da-f]{38,64}|pack|pack-[\da-f]+\.(pack|promisor|rev|idx))$/;

/** Lists the loose objects and packs under `directory`, without git's temporary files. */
function listObjectFiles(directory: string, prefix = ''): string[] {
  const path = join(directory, prefix);
  return (existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [])
    .filter(({ name }) => OBJECT_FILE_PATTERN.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? listObjectFiles(directory, join(prefix, entry.name)) : join(prefix, entry.name),
    );
}

function linkFile(source: string, destination: string) {
  mkdirSync(dirname(destination), { recursive: true });
  try {
    linkSync(source, destination);
  } catch {
    // Either a concurrent git has created or packed the file, or the file system has no hard links.
    if (existsSync(destination) || !existsSync(source)) return;
    const temporaryFile = join(dirname(destination), `tmp_obj_${process.pid}`);
    copyFileSync(source, temporaryFile);
    renameSync(temporaryFile, destination);
  }
}

/**
 * Hard-links the git and LFS objects of `source` that `destination` lacks into it. Unlike a fetch, this starts no
 * process and includes objects that no ref reaches, such as a snapshot's tree.
 */
export function linkObjects(source: Checkout, destination: Checkout) {
  for (const objectDirectory of ['objects', join('lfs', 'objects')]) {
    const sourceDirectory = join(getCommonDir(source), objectDirectory);
    const targetDirectory = join(getCommonDir(destination), objectDirectory);
    const missingFiles = listObjectFiles(sourceDirectory).filter((file) => !existsSync(join(targetDirectory, file)));
    // Git uses a pack as soon as its index exists.
    for (const file of missingFiles.sort((a, b) => Number(a.endsWith('.idx')) - Number(b.endsWith('.idx'))))
      linkFile(join(sourceDirectory, file), join(targetDirectory, file));
  }
}
