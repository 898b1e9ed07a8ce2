import { type ChangeSize, formatBytes } from '@reins/shared-types';
import { type Checkout, type GitEnv, readGitFields, readGitLines, runGit } from './git.ts';
import type { Repository } from './repository.ts';
import { findSubmoduleWithCommits, GITLINK_MODE } from './submodules.ts';

export const RAW_DIFF_OPTIONS = ['-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];

export interface TreeEntry {
  mode: string;
  id: string;
}

export interface FileChange {
  file: string;
  /** Undefined for an added file. */
  before?: TreeEntry;
  /** Undefined for a deleted file. */
  after?: TreeEntry;
}

const toTreeEntry = (mode = '', id = '') => (/^0+$/.test(mode) ? undefined : { mode, id });

/** Runs a diff `command`, such as `diff-index`, and parses its raw output. */
export async function readRawDiff(checkout: Checkout, [command = '', ...args]: string[], env?: GitEnv) {
  const fields = await readGitFields(checkout, [command, ...RAW_DIFF_OPTIONS, ...args, '--'], { env });
  return fields.flatMap((file, index): FileChange[] => {
    if (index % 2 === 0) return [];
    const [oldMode, mode, oldId, id] = fields[index - 1]?.trim().slice(1).split(' ') ?? [];
    return [{ file, before: toTreeEntry(oldMode, oldId), after: toTreeEntry(mode, id) }];
  });
}

/** Lists the entries that differ between the trees `from` and `to`. A changed submodule is a single entry. */
export const listChangedEntries = async (checkout: Checkout, from: string, to: string) =>
  from === to ? [] : readRawDiff(checkout, ['diff-tree', from, to]);

export const isSubmoduleChange = ({ before, after }: FileChange) =>
  before?.mode === GITLINK_MODE || after?.mode === GITLINK_MODE;

/** For a submodule whose commit changed, returns both commits and a repository that contains them. */
export async function resolveSubmoduleChange(repository: Repository, { file, before, after }: FileChange) {
  if (before?.mode !== GITLINK_MODE || after?.mode !== GITLINK_MODE) return undefined;
  const submodule = await findSubmoduleWithCommits(repository, file, before.id, after.id);
  return submodule && { submodule, from: before.id, to: after.id };
}

/** Lists the files that differ between the trees `from` and `to`, recursing into submodules. */
export async function listChangedFiles(repository: Repository, from: string, to: string): Promise<FileChange[]> {
  const changes: FileChange[][] = [];
  for (const change of await listChangedEntries(repository, from, to)) {
    const update = await resolveSubmoduleChange(repository, change);
    const nestedChanges = update && (await listChangedFiles(update.submodule, update.from, update.to));
    changes.push(nestedChanges?.map((nested) => ({ ...nested, file: `${change.file}/${nested.file}` })) ?? [change]);
  }
  return changes.flat();
}

export const listChangedPaths = async (repository: Repository, from: string, to: string) =>
  (await listChangedFiles(repository, from, to)).map(({ file }) => file);

/** Lists every file and submodule of `tree`, with paths relative to the repository root. */
export async function listTree(checkout: Checkout, tree: string) {
  const lines = await readGitFields(checkout, ['ls-tree', '-r', '-z', '--full-tree', tree]);
  return lines.map((line) => {
    const [mode = '', type = '', id = ''] = line.split(/\s/, 3);
    return { file: line.slice(line.indexOf('\t') + 1), mode, type, id };
  });
}

export async function listTreeFiles(repository: Repository, tree: string): Promise<string[]> {
  const files: string[][] = [];
  for (const { file, mode, id } of await listTree(repository, tree)) {
    const submodule = mode === GITLINK_MODE && (await findSubmoduleWithCommits(repository, file, id));
    const nestedFiles = submodule ? await listTreeFiles(submodule, id) : [];
    files.push([file, ...nestedFiles.map((nestedFile) => `${file}/${nestedFile}`)]);
  }
  return files.flat();
}

/** Larger files are listed in a diff without their lines, and are not audited. */
export const MAX_DIFF_FILE_BYTES = 20_000_000;
/** Replaces `MAX_DIFF_FILE_BYTES` when the whole diff exceeds the output limit of a git command. */
const FALLBACK_DIFF_FILE_BYTES = 200_000;

/** Git treats a file above `maxBytes` as binary, and so doesn't compare its lines. */
const buildDiffTreeArgs = (maxBytes: number) => ['-c', `core.bigFileThreshold=${maxBytes}`, 'diff-tree', '-r'];

/** The size of each object in `ids`, which is 0 for a missing one. */
export async function getObjectSizes(checkout: Checkout, ids: string[]): Promise<Map<string, number>> {
  const input = ids.map((id) => `${id}\n`).join('');
  const sizes = input ? await readGitLines(checkout, ['cat-file', '--batch-check=%(objectsize)'], { input }) : [];
  return new Map(ids.map((id, index) => [id, Number(sizes[index]) || 0]));
}

/** Runs `diff-tree -p`, and adds a "Too large to show" line for each file above `maxBytes`. */
async function readPatch(checkout: Checkout, args: string[], maxBytes: number): Promise<string> {
  const text = await runGit(checkout, [...buildDiffTreeArgs(maxBytes), '-p', '--ignore-submodules=none', ...args]);
  const binaryEntryPattern = /(?<=\nindex (\w+)\.\.(\w+)(?: \d+)?\n)Binary files (.*) differ/g;
  const matches = text.includes('\nBinary files ') ? [...text.matchAll(binaryEntryPattern)] : [];
  if (matches.length === 0) return text;
  const objectIds = matches.flatMap((match) => match.slice(1, 3));
  const sizes = await getObjectSizes(checkout, objectIds);
  return text.replace(binaryEntryPattern, (line, oldId, newId, fileNames) => {
    const bytes = Math.max(sizes.get(oldId) ?? 0, sizes.get(newId) ?? 0);
    return bytes > maxBytes ? `Binary files ${fileNames} differ\nToo large to show (${formatBytes(bytes)})` : line;
  });
}

/**
 * Returns the unified diff between the trees `from` and `to`, with submodule changes last. It uses plumbing commands,
 * so the user's diff settings cannot change the format.
 */
export async function getPatch(repository: Repository, from: string, to: string, pathPrefix = ''): Promise<string> {
  // Rename detection is off inside submodules, because the rename headers would omit `pathPrefix`.
  const pathOptions = pathPrefix ? [`--src-prefix=a/${pathPrefix}`, `--dst-prefix=b/${pathPrefix}`] : ['-M'];
  const args = [...pathOptions, from, to];
  const topLevelPatch = await readPatch(repository, args, MAX_DIFF_FILE_BYTES).catch(() =>
    readPatch(repository, args, FALLBACK_DIFF_FILE_BYTES),
  );
  let text = topLevelPatch && `${topLevelPatch}\n`;
  if (!topLevelPatch.includes('Subproject commit')) return text;
  for (const change of await listChangedEntries(repository, from, to)) {
    const update = await resolveSubmoduleChange(repository, change);
    if (update) text += await getPatch(update.submodule, update.from, update.to, `${pathPrefix}${change.file}/`);
  }
  return text;
}

export async function getChangeSize(checkout: Checkout, from: string, to: string): Promise<ChangeSize> {
  const args = [...buildDiffTreeArgs(MAX_DIFF_FILE_BYTES), '-M', '--numstat', from, to];
  const lines = from === to ? [] : await readGitLines(checkout, args);
  const sumColumn = (column: number) =>
    lines.reduce((total, line) => total + (Number(line.split('\t')[column]) || 0), 0);
  return { files: lines.length, added: sumColumn(0), removed: sumColumn(1) };
}
