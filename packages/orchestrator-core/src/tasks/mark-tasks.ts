import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { groupTasksByRoot, type ParsedTask } from './task.ts';
import { readTasks } from './task-file.ts';

export type TaskSelector = (tasks: ParsedTask[]) => ParsedTask[];

/**
 * Marks the tasks that `selectTasks` returns as done or open, and preserves every other byte. Returns the number of
 * changed tasks, which is 0 if another tool owns `file`.
 */
export function markTasks(file: string, isDone: boolean, selectTasks: TaskSelector): number {
  const { tasks = [], getMarkEdits } = readTasks(file) ?? {};
  const tasksToChange = [...new Set(selectTasks(tasks))].filter(({ status }) => status === (isDone ? 'open' : 'done'));
  if (!getMarkEdits || tasksToChange.length === 0) return 0;
  const source = readFileSync(file, 'utf8');
  // Edit offsets exclude the byte order mark.
  const bomLength = source.startsWith('\uFEFF') ? 1 : 0;
  const parts: string[] = [];
  let cursor = 0;
  const edits = tasksToChange.flatMap((task) => getMarkEdits(task, isDone));
  for (const { offset, length, content } of edits.sort((left, right) => left.offset - right.offset)) {
    parts.push(source.slice(cursor, bomLength + offset), content);
    cursor = bomLength + offset + length;
  }
  writeFileAtomic(file, parts.join('') + source.slice(cursor));
  return tasksToChange.length;
}

export const taskItemSchema = z.object({ id: z.string(), title: z.string(), open: z.array(z.string()).optional() });

/**
 * Selects the task from which an `each` item was created, with the sub-tasks that were open at that time. Tasks may
 * have been inserted above it since.
 */
export const createItemTaskSelector =
  ({ id, title, open }: z.infer<typeof taskItemSchema>): TaskSelector =>
  (tasks) => {
    const sameTitleGroups = groupTasksByRoot(tasks).filter(({ rootTask }) => rootTask.title === title);
    const group =
      sameTitleGroups.find((candidate) => candidate.id === id) ??
      (sameTitleGroups.length === 1 ? sameTitleGroups[0] : undefined);
    return group
      ? [group.rootTask, ...group.subtasks].filter((task) => !task.optional && (open?.includes(task.title) ?? true))
      : [];
  };
