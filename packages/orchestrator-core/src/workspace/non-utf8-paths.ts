import { isUtf8 } from 'node:buffer';
import { lstatSync, rmSync } from 'node:fs';
import { sep } from 'node:path';
import { type Checkout, readGitLines, runGit } from '../git/git.ts';
import { withScratchIndex } from '../git/scratch-index.ts';

/**
 * A file name that is not valid UTF-8 loses bytes when decoded to a string. Git's quoted form preserves them, and git
 * also accepts it as input.
 */

/** Stored in the undo log. */
export interface TreeRange {
  from: string;
  to: string;
}

const ESCAPE_SEQUENCES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

function unquoteToBytes(quotedPath: string): Buffer {
  const decodeEscape = (_: string, escapeCode: string) =>
    escapeCode.length === 3
      ? String.fromCharCode(Number.parseInt(escapeCode, 8))
      : (ESCAPE_SEQUENCES[escapeCode] ?? escapeCode);
  return Buffer.from(quotedPath.slice(1, -1).replace(/\\([0-7]{3}|.)/g, decodeEscape), 'latin1');
}

async function listNonUtf8Changes(checkout: Checkout, { from, to }: TreeRange) {
  const args = ['-c', 'core.quotePath=true', 'diff-tree', '-r', '--name-status', '--no-renames', from, to];
  const lines = await readGitLines(checkout, args);
  return lines
    .map((line) => ({ isAdded: line.startsWith('A'), quotedPath: line.slice(2) }))
    .filter(({ quotedPath }) => quotedPath.startsWith('"') && !isUtf8(unquoteToBytes(quotedPath)))
    .map((change) => ({
      ...change,
      path: Buffer.concat([Buffer.from(checkout.root + sep), unquoteToBytes(change.quotedPath)]),
    }));
}

/** Returns the quoted non-UTF-8 paths that the change adds and that already exist on disk. */
export const findConflictingNonUtf8Paths = async (checkout: Checkout, trees: TreeRange) =>
  (await listNonUtf8Changes(checkout, trees))
    .filter(({ isAdded, path }) => isAdded && lstatSync(path, { throwIfNoEntry: false }))
    .map(({ quotedPath }) => quotedPath);

/** Restores the files with non-UTF-8 paths to their state in `trees.from`. */
export async function revertNonUtf8Files(checkout: Checkout, trees: TreeRange) {
  const files = await listNonUtf8Changes(checkout, trees);
  for (const { isAdded, path } of files) if (isAdded) rmSync(path, { force: true });
  const input = files.flatMap(({ isAdded, quotedPath }) => (isAdded ? [] : `${quotedPath}\n`)).join('');
  await withScratchIndex(undefined, async (env) => {
    await runGit(checkout, ['read-tree', trees.from], { env });
    await runGit(checkout, ['checkout-index', '--force', '--stdin'], { env, input });
  });
}
