import type { FileChange } from './diff.ts';
import { type Checkout, type GitEnv, readGitFields, runGit } from './git.ts';

export const isNestedRepository = (name: string) => name.endsWith('/');

/** Whether `name` was decoded from invalid UTF-8. It has then lost bytes, and only a glob can match it. */
export const hasInvalidUtf8 = (name: string) => name.includes('\uFFFD');

/** Whether `name` can be passed to git literally, in which case git accepts it even if the file does not exist. */
export const isLiteralPath = (name: string) => !isNestedRepository(name) && !hasInvalidUtf8(name);

/**
 * Stages `paths` in the index that `env` selects. Paths are passed literally, because pathspec patterns make git scan
 * every directory.
 */
export async function addToIndex(checkout: Checkout, paths: string[], deletedPaths: string[], env: GitEnv) {
  const literalPaths = new Set(paths.filter(isLiteralPath));
  const updateIndex = (options: string[], files: string[]) =>
    files.length > 0 &&
    runGit(checkout, ['update-index', ...options, '-z', '--stdin'], { env, input: files.join('\0') });
  // `--force-remove` is required, because git rejects a path where a directory or symlink has replaced the file.
  await updateIndex(['--force-remove'], [...literalPaths.intersection(new Set(deletedPaths))]);
  await updateIndex(['--add', '--remove', '--replace'], [...literalPaths.difference(new Set(deletedPaths))]);

  for (const directory of paths.filter(isNestedRepository))
    await addToIndex(checkout, await listNestedRepositoryFiles(checkout, directory, env), [], env);
  for (const name of paths.filter((path) => hasInvalidUtf8(path) && !isNestedRepository(path))) {
    const pattern = name.replace(/[*?[\\]/g, '\\$&').replace(/\uFFFD+/g, '*');
    await runGit(checkout, ['add', '--all', '--sparse', '--', `:(glob)${pattern}`], { env });
  }
}

/**
 * Lists the files of a nested repository. Git descends into one only while the index has an entry in its directory, so
 * a placeholder entry is added temporarily.
 */
async function listNestedRepositoryFiles(checkout: Checkout, directory: string, env: GitEnv): Promise<string[]> {
  const id = await runGit(checkout, ['hash-object', '-w', '--stdin']);
  const placeholderEntry = { file: `${directory}.reins-opener`, after: { mode: '100644', id } };
  await setIndexEntries(checkout, [placeholderEntry], env);
  const listUntrackedArgs = ['ls-files', '-z', '--others', '--exclude-standard', '--exclude=node_modules'];
  const files = await readGitFields(checkout, [...listUntrackedArgs, '--', `:(literal)${directory}`], { env });
  await setIndexEntries(checkout, [invertChange(placeholderEntry)], env);
  return files.filter((file) => file !== directory);
}

/** Sets the index entry of each file in `changes` to its `after` value, without reading the working tree. */
export async function setIndexEntries(checkout: Checkout, changes: FileChange[], env?: GitEnv) {
  const lines = changes
    .toSorted((a, b) => Number(Boolean(a.after)) - Number(Boolean(b.after)))
    .map(({ file, before, after }) => `${after ? `${after.mode} ${after.id}` : `0 ${before?.id}`}\t${file}\0`);
  if (lines.length > 0) await runGit(checkout, ['update-index', '-z', '--index-info'], { env, input: lines.join('') });
}

export const invertChange = ({ file, before, after }: FileChange): FileChange => ({
  file,
  before: after,
  after: before,
});
