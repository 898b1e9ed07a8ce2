import type { Task } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { readTextFile } from '../common/text-file.ts';
import { parseIssueLines, parseJsonTasks } from './json.ts';
import { parseMarkdownTasks } from './markdown.ts';
import type { TaskFile } from './task.ts';

export const TASK_FORMAT_HINT = 'Write each as "- [ ] What to do", or as a story in a prd.json.';
const MAX_WARNINGS = 20;
/** beads keeps every closed issue in its file. */
const MAX_ISSUES_BYTES = 8 * 1024 * 1024;

/** The first open tasks of the two placeholder plans that Ralph's setup writes. */
const PLACEHOLDER_TITLES = [
  ['Set up basic project structure and build system', 'Define core data structures and types'],
  ['Review codebase and understand architecture', 'Identify and document key components'],
];

export const isPlaceholderPlan = (tasks: Task[]) =>
  PLACEHOLDER_TITLES.some((titles) =>
    titles.every((title) => tasks.some((task) => task.title === title && task.status === 'open')),
  );

export const isOwnedByBeads = (file: string) => /\.jsonl$/i.test(file);

export function parseTasks(source: string, file: string, optionalSections?: string[]): TaskFile {
  if (isOwnedByBeads(file)) return parseIssueLines(source, file);
  return /\.json$/i.test(file) ? parseJsonTasks(source, file) : parseMarkdownTasks(source, file, optionalSections);
}

/** Returns undefined if `file` doesn't exist. */
export function readTasks(file: string, optionalSections?: string[]): TaskFile | undefined {
  const source = readTextFile(file, isOwnedByBeads(file) ? MAX_ISSUES_BYTES : undefined);
  if (source === undefined) return undefined;
  const taskFile = parseTasks(source, file, optionalSections);
  const warnings = taskFile.warnings.slice(0, MAX_WARNINGS);
  if (taskFile.warnings.length > MAX_WARNINGS)
    warnings.push(`${taskFile.warnings.length - MAX_WARNINGS} more are not shown.`);
  if (isPlaceholderPlan(taskFile.tasks))
    warnings.push("this is still Ralph's placeholder plan. Write your own tasks into it before you spend money on it.");
  return { ...taskFile, warnings: warnings.map((warning) => `${file}: ${warning}`) };
}

/** Reads a task file, and throws if it is missing or has no task. An empty list must never count as complete. */
export function requireTasks(file: string, optionalSections?: string[]): TaskFile {
  const taskFile = readTasks(file, optionalSections);
  if (!taskFile) throw new ReinsError(`There is no task file ${file}. Check the path.`);
  if (taskFile.tasks.length > 0) return taskFile;

  throw new ReinsError([`No tasks found in ${file}. ${TASK_FORMAT_HINT}`, ...taskFile.warnings].join('\n'));
}
