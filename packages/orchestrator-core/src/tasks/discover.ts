import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { findFiles } from '../common/paths.ts';
import { readTextFile } from '../common/text-file.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { readTasks } from './task-file.ts';

const PRIMARY_PATTERNS = [
  '.ralph/{,@}fix_plan.md',
  '{,@}fix_plan.md',
  '{,ralph/,scripts/ralph/}prd.json',
  'specs/*/tasks.md',
  '.kiro/specs/*/tasks.md',
];

/** These files are often finished or contain only prose, so they count only while they have an open task. */
const SECONDARY_PATTERNS = [
  '{.taskmaster/,}tasks/tasks.json',
  'tasks/prd*.json',
  '.beads/issues.jsonl',
  '{,.auto-claude/specs/*/}implementation_plan.json',
  '{,@}IMPLEMENTATION_PLAN.md',
  'feature_list.json',
  'openspec/changes/*/tasks.md',
  'docs/{,superpowers/}plans/*.md',
];

/** Matches every file that this module searches for, and the usual locations of a prompt that a .ralphrc names. */
export const DISCOVERY_PATTERNS = [...PRIMARY_PATTERNS, ...SECONDARY_PATTERNS, '{,*/,scripts/ralph/}*.md', '.ralph/*'];

function hasOpenTask(file: string): boolean {
  try {
    return readTasks(file)?.tasks.some(({ status }) => status === 'open') ?? false;
  } catch {
    // Keep the file, so that the next read reports the error.
    return true;
  }
}

/**
 * Narrows `files` to the current feature's task file, if exactly one matches `branch`. spec-kit gives a feature's
 * branch and directory the same name, or at least the same number.
 */
function filterByFeatureBranch(files: string[], branch = ''): string[] {
  const feature = posix.basename(branch);
  const getNumericPrefix = (name: string) => /^\d+(?=-)/.exec(name)?.[0] ?? name;
  const getParentDirectoryName = (file: string) => posix.basename(posix.dirname(file));
  const exactMatches = files.filter((file) => getParentDirectoryName(file) === feature);
  const matchingFiles =
    exactMatches.length > 0
      ? exactMatches
      : files.filter((file) => getNumericPrefix(getParentDirectoryName(file)) === getNumericPrefix(feature));
  return matchingFiles.length === 1 && matchingFiles[0]?.endsWith('/tasks.md') ? matchingFiles : files;
}

/**
 * Finds the task files of `project`, relative to it: the candidates (`files`) and the `ignoredFiles`. A `goal` or a
 * PROMPT.md defines its own job, so a `SECONDARY_PATTERNS` file then counts only if they mention it.
 */
export function findTaskFiles(project: string, branch?: string, goal = '') {
  const findMatches = (pattern: string) => findFiles(project, pattern);
  const isOpen = (file: string) => hasOpenTask(join(project, file));
  const [todoFiles, openFiles] = [findMatches('TODO.md'), SECONDARY_PATTERNS.flatMap(findMatches).filter(isOpen)];
  const promptFile = findPromptFile(project);
  const instructions =
    `${goal}\n${tryOrUndefined(() => promptFile && readTextFile(join(project, promptFile))) ?? ''}`.trim();
  const referencedFiles = openFiles.filter(
    (file) => !instructions || instructions.includes(file.startsWith('.beads') ? 'bd ' : posix.basename(file)),
  );
  const fileGroups = [PRIMARY_PATTERNS.flatMap(findMatches), todoFiles.filter(isOpen), referencedFiles];
  const preferredFiles = fileGroups.find((group) => group.length > 0) ?? todoFiles;
  return {
    files: filterByFeatureBranch(preferredFiles, branch),
    ignoredFiles: openFiles.filter((file) => !preferredFiles.includes(file)),
  };
}

/** Finds the prompt file for `taskFile`, by the conventions of the tool that produced it. */
export function findPromptFile(project: string, taskFile = ''): string | undefined {
  const findExisting = (files: string[]) => files.find((file) => existsSync(join(project, file)));
  if (taskFile.endsWith('tasks.md')) return undefined;
  if (taskFile.endsWith('.json')) {
    const directory = posix.dirname(taskFile);
    // At the root, CLAUDE.md is the project's memory, which Claude Code reads anyway.
    const names = ['prompt.md', 'PROMPT.md', ...(directory === '.' ? [] : ['CLAUDE.md'])];
    return findExisting(names.map((name) => posix.join(directory, name)));
  }
  const buildPromptFiles = taskFile.endsWith('IMPLEMENTATION_PLAN.md') ? ['PROMPT_build.md'] : [];
  return findExisting([...buildPromptFiles, '.ralph/PROMPT.md', 'PROMPT.md']);
}
