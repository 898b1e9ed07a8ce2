import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { getErrorMessage, type LoopPlan, type Task, taskSchema } from '@reins/shared-types';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import type { Context } from '../../context/context.ts';
import { REDACTION_PLACEHOLDER } from '../../secrets/redactor.ts';
import { matchTasks } from '../../tasks/matching.ts';
import { isOpenRequiredTask } from '../../tasks/task.ts';
import { readTasks } from '../../tasks/task-file.ts';

export const REMOVAL_ADVICE =
  'If your prompt has Claude remove finished tasks, start a new loop with --remove-done (in the app, set "Finished tasks"; in a workflow, `removeDone: true`).';

const TASK_FIELDS = taskSchema.keyof().options;
/** Compares field by field, because a stored task omits undefined fields. */
const isSameTask = (task: Task, otherTask?: Task) =>
  TASK_FIELDS.every(
    (field) => task[field] === otherTask?.[field] || isDeepStrictEqual(task[field], otherTask?.[field]),
  );

/** Whether no required task is open. An empty list, or only skipped required tasks, doesn't count as complete. */
export function isChecklistComplete(tasks: Task[]): boolean {
  const requiredTasks = tasks.filter(({ optional }) => !optional);
  const hasCompletionEvidence =
    requiredTasks.length === 0 ? tasks.length > 0 : requiredTasks.some(({ status }) => status === 'done');
  return hasCompletionEvidence && requiredTasks.every(({ status }) => status !== 'open');
}

/** The loop's checklist for an agent. The journal has the titles redacted, so those are taken from the task file. */
export function getUnredactedTasks({ phase, workspace, log }: Context, { tasks: file, optionalSections }: LoopPlan) {
  const { tasks = [] } = phase;
  if (!file || !tasks.some(({ title }) => title.includes(REDACTION_PLACEHOLDER))) return tasks;
  const fileTasks = tryOrUndefined(() => readTasks(resolve(workspace.workdir, file), optionalSections))?.tasks ?? [];
  const tasksByMaskedTitle = Map.groupBy(fileTasks, ({ title }) => log.mask(title));
  return tasks.map((task) => ({ ...task, title: tasksByMaskedTitle.get(task.title)?.shift()?.title ?? task.title }));
}

/**
 * Synchronizes the loop's checklist with its task file, and returns the file's error, if any. A task removed during an
 * iteration stays on the list as `vanished`. One removed between iterations is attributed to the user. With
 * `removeDone`, a task that the agent removes counts as done.
 */
export function refreshChecklist(loop: Context, plan: LoopPlan, editor: 'agent' | 'person'): string | undefined {
  if (!plan.tasks) return undefined;
  const previousTasks = loop.phase.tasks ?? [];
  let file: ReturnType<typeof readTasks>;
  try {
    file = readTasks(resolve(loop.workspace.workdir, plan.tasks), plan.optionalSections);
  } catch (error) {
    if (previousTasks.length === 0) throw loop.createBlockError('tasks', getErrorMessage(error));
    return getErrorMessage(error);
  }
  if (!file && editor === 'agent') return `${plan.tasks} is gone.`;
  if (!file) {
    const lastIterationPath = loop.phase.children.findLast(({ review }) => review)?.path;
    const restoreAdvice = lastIterationPath
      ? ` It was there before iteration ${lastIterationPath}: rewind to that, or put the file back and resume.`
      : '';
    throw loop.createBlockError('tasks', `The task file ${plan.tasks} is missing.${restoreAdvice}`);
  }
  if ((loop.phase.completedTasks ?? previousTasks).length + file.tasks.length === 0) {
    const advice = loop.phase.children.length > 0 && !plan.removeDone ? ` ${REMOVAL_ADVICE}` : '';
    throw loop.createBlockError('tasks', `No tasks found in ${plan.tasks}. Add some, then resume.${advice}`);
  }
  if (previousTasks.length === 0 || (editor === 'agent' && file.hidesTasks))
    for (const warning of file.warnings) loop.writeNote(warning, 'warning');

  const openIds = new Set(file.tasks.filter(isOpenRequiredTask).map(({ id }) => id));
  const currentTasks = file.tasks
    .toSorted((a, b) => (a.priority ?? Number.MAX_VALUE) - (b.priority ?? Number.MAX_VALUE))
    .map(({ title, status, optional, id, depth, dependsOn }): Task => {
      const dependencies = dependsOn.filter((dependencyId) => dependencyId !== id && openIds.has(dependencyId));
      return {
        title: loop.log.mask(title),
        status,
        optional,
        id,
        depth,
        after: dependencies.length > 0 ? dependencies : undefined,
      };
    });
  const iteration = editor === 'agent' ? loop.phase.children.length : undefined;
  const removedTasks: Task[] = [];
  const { completedTasks } = loop.phase;
  const doneTasks = currentTasks.filter(({ status }) => status === 'done');
  const pairs = completedTasks ? matchTasks(completedTasks, doneTasks) : matchTasks(previousTasks, currentTasks);
  for (const [previousTask, currentTask] of pairs) {
    const doneIn = previousTask.status === 'done' ? previousTask.doneIn : iteration;
    if (currentTask?.status === 'done') currentTask.doneIn = doneIn;
    if (currentTask) continue;
    const isFinished = editor === 'agent' && previousTask.status === 'open' && !file.hidesTasks;
    if (plan.removeDone && (previousTask.status === 'done' || isFinished))
      removedTasks.push({ ...previousTask, status: 'done', after: undefined, doneIn });
    else if (isOpenRequiredTask(previousTask) && (editor === 'agent' || previousTask.vanished || file.hidesTasks))
      removedTasks.push({ ...previousTask, vanished: true });
  }
  const tasks = [...currentTasks, ...removedTasks];
  const changedEntries = [...tasks.entries()].filter(([index, task]) => !isSameTask(task, previousTasks[index]));
  if (changedEntries.length > 0 || tasks.length !== previousTasks.length)
    loop.record({ type: 'tasks.changed', count: tasks.length, changed: changedEntries });
  return undefined;
}
