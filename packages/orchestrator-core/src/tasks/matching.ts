import type { Task } from '@reins/shared-types';
import { distance } from 'fastest-levenshtein';

/** Matches tasks between two versions of a task list. */

const normalizeTitle = ({ title }: Task) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Above this many pairs, the list is treated as rewritten, and tasks match only by identical title or id. */
const MAX_COMPARISONS = 250_000;

/** Agents often extend or slightly reword a title when they mark its task done. */
const isReworded = (previousTitle: string, currentTitle: string) =>
  ` ${currentTitle} `.includes(` ${previousTitle} `) ||
  distance(previousTitle, currentTitle) <= previousTitle.length / 4;

/** Maps each task of `previousTasks` to its counterpart in `currentTasks`. */
export function matchTasks<CurrentTask extends Task>(
  previousTasks: Task[],
  currentTasks: CurrentTask[],
  isSimilar = isReworded,
): Map<Task, CurrentTask | undefined> {
  const unmatchedByTitle = Map.groupBy(currentTasks, normalizeTitle);
  const pairs = new Map(previousTasks.map((task) => [task, unmatchedByTitle.get(normalizeTitle(task))?.shift()]));
  const missingTasks = previousTasks.filter((task) => !pairs.get(task));
  const addedTitles = new Map(
    [...unmatchedByTitle].flatMap(([text, tasks]) => tasks.map((task) => [task, text.slice(0, 300)])),
  );
  const addedById = new Map([...addedTitles.keys()].map((task) => [task.id, task]));
  const shouldCompareTitles = missingTasks.length * addedTitles.size <= MAX_COMPARISONS;
  for (const task of missingTasks) {
    const text = normalizeTitle(task).slice(0, 300);
    const similarTask =
      shouldCompareTitles &&
      [...addedTitles].find(([{ id }, candidateTitle]) => !(id && task.id) && isSimilar(text, candidateTitle))?.[0];
    const match = (task.id && addedById.get(task.id)) || similarTask;
    if (match && addedTitles.delete(match)) pairs.set(task, match);
  }
  return pairs;
}

/** Like `matchTasks`, but safe for editing a file: a task with an ambiguous match maps to undefined. */
export function matchTasksStrictly<CurrentTask extends Task>(
  previousTasks: Task[],
  currentTasks: CurrentTask[],
): Map<Task, CurrentTask | undefined> {
  const previousByTitle = Map.groupBy(previousTasks, normalizeTitle);
  const currentByTitle = Map.groupBy(currentTasks, normalizeTitle);
  const isAmbiguous = (task: Task) => {
    const previousCount = previousByTitle.get(normalizeTitle(task))?.length ?? 0;
    const currentCount = currentByTitle.get(normalizeTitle(task))?.length ?? 0;
    return previousCount > 0 && currentCount > 0 && previousCount !== currentCount;
  };
  const differsBySuffix = (previousTitle: string, currentTitle: string) =>
    `${previousTitle} `.startsWith(`${currentTitle} `) || `${currentTitle} `.startsWith(`${previousTitle} `);
  const unambiguousTasks = currentTasks.filter((task) => !isAmbiguous(task));
  const pairs = matchTasks(previousTasks, unambiguousTasks, differsBySuffix);
  return new Map([...pairs].map(([task, match]) => [task, isAmbiguous(task) ? undefined : match]));
}
