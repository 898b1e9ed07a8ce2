import { randomUUID } from 'node:crypto';
import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { defer } from './disposable.ts';
import { tryOrUndefined } from './try-or-undefined.ts';

/**
 * Replaces the content of `file`, or throws and leaves it unchanged. Follows symlinks, and preserves the file mode
 * unless `mode` is given. write-file-atomic is not used because it ignores a short write, and so installs a truncated
 * file on a full disk.
 */
export function writeFileAtomic(
  file: string,
  data: string | Uint8Array,
  options: { mode?: number; flush?: boolean } = {},
) {
  const targetPath = tryOrUndefined(() => realpathSync(file)) ?? file;
  const { mode = statSync(targetPath, { throwIfNoEntry: false })?.mode, flush = true } = options;
  const temporaryPath = `${targetPath}.${randomUUID().slice(0, 8)}`;
  using _temporary = defer(() => rmSync(temporaryPath, { force: true }));
  writeFileSync(temporaryPath, data, { mode, flush });
  if (mode !== undefined) chmodSync(temporaryPath, mode);
  renameSync(temporaryPath, targetPath);
}
