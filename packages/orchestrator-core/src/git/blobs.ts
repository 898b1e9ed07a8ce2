import { execa } from 'execa';
import { omitParentContext } from '../processes/environment.ts';
import type { Checkout } from './git.ts';

const CHUNK_BYTES = 4 * 1024 * 1024;

/**
 * Streams the content of the objects `ids` in chunks of about 4 MB, so that no object's size is a limit. Consecutive
 * chunks of one object share `overlapBytes`. Throws if an object is missing.
 */
export async function* readObjectChunks({ gitDir }: Checkout, ids: string[], overlapBytes: number) {
  if (ids.length === 0) return;
  const subprocess = execa('git', [`--git-dir=${gitDir}`, 'cat-file', '--batch', '--buffer'], {
    input: `${ids.join('\n')}\n`,
    env: omitParentContext(process.env),
    extendEnv: false,
    encoding: 'buffer',
    buffer: { stdout: false },
  });
  let parts: Buffer[] = [];
  let bufferedBytes = 0;
  let currentObject: { id: string; remainingBytes: number } | undefined;
  for await (const bytes of subprocess.iterable({ binary: true })) {
    let data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    while (data.length > 0) {
      const newlineIndex = currentObject ? -1 : data.indexOf('\n');
      const length = currentObject
        ? Math.min(currentObject.remainingBytes, data.length)
        : newlineIndex + 1 || data.length;
      parts.push(data.subarray(0, length));
      bufferedBytes += length;
      data = data.subarray(length);
      if (currentObject) currentObject.remainingBytes -= length;
      if (currentObject ? currentObject.remainingBytes > 0 && bufferedBytes < CHUNK_BYTES : newlineIndex === -1)
        continue;

      const content = Buffer.concat(parts);
      [parts, bufferedBytes] = [[], 0];
      if (!currentObject) {
        const [id = '', , size] = content.toString().trim().split(' ');
        if (size === undefined) throw new Error(`git cat-file found no object ${id} in ${gitDir}.`);
        // A newline follows the content.
        currentObject = { id, remainingBytes: Number(size) + 1 };
      } else if (currentObject.remainingBytes > 0) {
        yield { id: currentObject.id, content };
        parts = [content.subarray(-overlapBytes)];
      } else {
        yield { id: currentObject.id, content: content.subarray(0, -1) };
        currentObject = undefined;
      }
    }
  }
}
