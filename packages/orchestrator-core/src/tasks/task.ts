import { formatCount, type Task } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';

const MAX_TASKS = 5000;

export interface ParsedTask extends Task {
  line?: number;
  section?: string;
  /** spec-kit's markers: whether the task can run in parallel with adjacent tasks, and its user story. */
  parallel?: boolean;
  story?: string;
  /** Lower values run first. */
  priority?: number;
  details: string;
  dependsOn: string[];
}

export interface TextEdit {
  offset: number;
  length: number;
  content: string;
}

export interface TaskFile {
  tasks: ParsedTask[];
  /** Ambiguities in the file, and how each was interpreted. */
  warnings: string[];
  /** Whether the file may contain unparsed tasks: after an unclosed code fence, or under an unknown key. */
  hidesTasks?: boolean;
  /** Returns the edits that mark `task` as done or open. Absent if another tool owns the file. */
  getMarkEdits?(task: ParsedTask, isDone: boolean): TextEdit[];
}

export function requireTaskCountWithinLimit(file: string, taskCount: number) {
  if (taskCount > MAX_TASKS)
    throw new ReinsError(`${file} holds more than ${formatCount(MAX_TASKS)} tasks, which is the limit. Split it.`);
}

export const isOpenRequiredTask = ({ status, optional }: Task) => status === 'open' && !optional;

/** Groups each top-level task with its sub-tasks, under a unique `id`. */
export function groupTasksByRoot(tasks: ParsedTask[]) {
  const tasksById = Map.groupBy(tasks, ({ id }) => id);
  const groups: { id: string; rootTask: ParsedTask; subtasks: ParsedTask[] }[] = [];
  for (const [index, task] of tasks.entries()) {
    const id = task.id && tasksById.get(task.id)?.length === 1 ? task.id : `task-${index + 1}`;
    if (task.depth === 0) groups.push({ id, rootTask: task, subtasks: [] });
    else groups.at(-1)?.subtasks.push(task);
  }
  return groups;
}
