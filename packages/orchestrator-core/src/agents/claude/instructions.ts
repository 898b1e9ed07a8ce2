import { existsSync, globSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { joinParagraphs } from '@reins/shared-types';
import { isPathInside } from '../../common/paths.ts';

/** The files that Claude Code would read in the user's checkout, but wouldn't find from a worktree. */

const MEMORY_FILE_PATTERNS = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', '.claude/rules/**/*.md'];
const SETTINGS_NAMES = ['settings.json', 'settings.local.json', 'skills', 'agents', 'commands', 'rules', 'hooks'];
const SETTINGS_PATHS = ['.mcp.json', ...SETTINGS_NAMES.map((name) => `.claude/${name}`)];
const MAX_FILE_BYTES = 1_000_000;
const MAX_IMPORT_DEPTH = 5;

const listAncestorDirectories = (directory: string): string[] =>
  dirname(directory) === directory ? [directory] : [...listAncestorDirectories(dirname(directory)), directory];

function isReadable(file: string): boolean {
  const stats = existsSync(file) ? statSync(file) : undefined;
  return stats?.isFile() === true && stats.size <= MAX_FILE_BYTES;
}

/** Returns the instruction files in `directories`, including those that they import through `@path`. */
function findMemoryFiles(directories: string[]): string[] {
  const files = new Set<string>();
  function addFile(file: string, depth: number) {
    if (depth > MAX_IMPORT_DEPTH || files.has(file) || !isReadable(file)) return;
    files.add(file);
    addFile(realpathSync(file), depth);
    const textWithoutCode = readFileSync(file, 'utf8').replace(/^ *```.*?^ *```|`[^`\n]*`/gms, '');
    for (const [, path = ''] of textWithoutCode.matchAll(/(?<!\S)@((?:\\ |[^\s#\0]){1,250})/g))
      if (!/^[~/]/.test(path)) addFile(resolve(dirname(file), path.replaceAll('\\ ', ' ')), depth + 1);
  }
  for (const cwd of directories)
    for (const name of globSync(MEMORY_FILE_PATTERNS, { cwd }).sort()) addFile(join(cwd, name), 0);
  return [...files];
}

/** The files and directories of the repository at `root` that Claude Code reads when it works in `project`. */
export function listClaudeProjectFiles(root: string, project: string): string[] {
  const directories = listAncestorDirectories(project).filter((directory) => isPathInside(directory, root));
  return [
    ...directories.flatMap((directory) => SETTINGS_PATHS.map((name) => join(directory, name))),
    ...findMemoryFiles(directories),
  ];
}

/** Reads the instruction files outside the repository, which can't be copied into the worktree at `cwd`. */
export function readExternalInstructions({ root, project }: { root: string; project: string }, cwd: string): string {
  const externalDirectories = listAncestorDirectories(project).filter((directory) => !isPathInside(cwd, directory));
  const files = new Set(
    findMemoryFiles(externalDirectories)
      .filter((file) => !isPathInside(file, root))
      .map((file) => realpathSync(file)),
  );
  return joinParagraphs(
    ...[...files].map((file) => `Instructions for this project, from ${file}:\n\n${readFileSync(file, 'utf8')}`),
  );
}
