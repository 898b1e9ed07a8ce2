import { posix } from 'node:path';
import { toGitPath } from '../common/paths.ts';
import type { Context } from '../context/context.ts';
import {
  type FileChange,
  getObjectSizes,
  isSubmoduleChange,
  listChangedEntries,
  listTree,
  MAX_DIFF_FILE_BYTES,
  type TreeEntry,
} from '../git/diff.ts';
import { runGit } from '../git/git.ts';
import { applyTreeChanges } from '../git/trees.ts';
import type { Mask } from '../secrets/redactor.ts';

export interface Hunk {
  /** The hunk's first line number in the old and in the new version of the file. */
  from: number;
  to: number;
  removed: string[];
  added: string[];
}

export type FileHunk = Hunk & { file: string };

/** Reads the diff from `base` to `tree`, using only git objects. File paths are relative to the repository root. */
export async function readRunDiff({ workspace, log }: Context, base: string, tree: string) {
  const { repository, root, workdir } = workspace;
  const files = (await listChangedEntries(repository, base, tree)).filter((change) => !isSubmoduleChange(change));
  const getIds = ({ before, after }: FileChange) => [before?.id ?? [], after?.id ?? []].flat();
  const sizes = await getObjectSizes(repository, files.flatMap(getIds));
  const isReadable = ({ id }: TreeEntry) => (sizes.get(id) ?? 0) <= MAX_DIFF_FILE_BYTES;
  const changesByFile = new Map(files.map((change) => [change.file, change]));
  const treeEntries = files.length > 0 ? await listTree(repository, base) : [];
  const baseEntries = new Map(
    treeEntries.filter(({ type }) => type === 'blob').map(({ file, mode, id }) => [file, { mode, id }]),
  );
  const readText = async (entry?: TreeEntry) =>
    entry && (isReadable(entry) ? await runGit(repository, ['cat-file', 'blob', entry.id]) : '').replace(/^\uFEFF/, '');

  async function getHunks({ before, after }: FileChange): Promise<Hunk[]> {
    const readLines = async (entry?: TreeEntry) => (await readText(entry))?.split(/\r?\n/) ?? [];
    if (!before || !after || !isReadable(before) || !isReadable(after))
      return [{ from: 1, to: 1, removed: await readLines(before), added: await readLines(after) }];
    const options = ['--unified=0', '--inter-hunk-context=0', '--no-color', '--no-ext-diff', '--ignore-space-at-eol'];
    const patch = await runGit(repository, ['diff', ...options, before.id, after.id]);
    return patch
      .split(/^(?=@@ )/m)
      .slice(1)
      .map((text) => {
        const [header = '', ...bodyLines] = text.split(/\r?\n/);
        const [, oldStart, newStart] = /-(\d+).* \+(\d+)/.exec(header.split('@@')[1] ?? '') ?? [];
        const getLines = (prefix: string) =>
          bodyLines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(1));
        return { from: Number(oldStart), to: Number(newStart), removed: getLines('-'), added: getLines('+') };
      });
  }

  return {
    tree,
    files,
    /** The project directory relative to the repository root, or `.` for the root. */
    projectDirectory: posix.normalize(toGitPath(root, workdir)),
    /** The entry of every file in `base`, by path. */
    baseEntries,
    getFileChange: (file: string) => changesByFile.get(file),
    readBaseText: (file: string) => readText(baseEntries.get(file)),
    readFinalText: (file: string) =>
      readText(changesByFile.has(file) ? changesByFile.get(file)?.after : baseEntries.get(file)),
    getHunks,
    /** Formats `hunks` for display in a flag. */
    formatExcerpt: (hunks: FileHunk[]) => formatExcerpt(hunks, log.mask),
    /** Creates a tree that is the final tree with `entries` applied. */
    createTreeWith: (entries: FileChange[]) => applyTreeChanges(repository, tree, entries),
    writeBlob: (text: string) => runGit(repository, ['hash-object', '-w', '--stdin'], { input: `${text}\n` }),
  };
}

export type RunDiff = Awaited<ReturnType<typeof readRunDiff>>;

const MAX_EXCERPT_LINES = 40;

function formatExcerpt(hunks: FileHunk[], mask: Mask): string {
  const lines = hunks.flatMap(({ file, from, removed, added }) => [
    `@@ ${file}:${from}`,
    ...removed.map((line) => `-${line}`),
    ...added.map((line) => `+${line}`),
  ]);
  const truncationNotice =
    lines.length > MAX_EXCERPT_LINES ? [`@@ and ${lines.length - MAX_EXCERPT_LINES} more lines`] : [];
  return [...lines.slice(0, MAX_EXCERPT_LINES).map((line) => mask(line).slice(0, 200)), ...truncationNotice].join('\n');
}
