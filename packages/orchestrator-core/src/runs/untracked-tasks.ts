import { join, resolve } from 'node:path';
import {
  findPhasePlan,
  flattenPhasePlans,
  flattenPhases,
  formatTruncatedList,
  getErrorMessage,
  getPhaseLineage,
  isWithinPhase,
  type PhasePlan,
  type PhaseState,
  type Plan,
  pluralize,
  type RunState,
  type StartInput,
  type Task,
} from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { isPathInside, toGitPath } from '../common/paths.ts';
import { readGitFields } from '../git/git.ts';
import { createItemTaskSelector, markTasks, type TaskSelector, taskItemSchema } from '../tasks/mark-tasks.ts';
import { matchTasksStrictly } from '../tasks/matching.ts';
import type { ParsedTask } from '../tasks/task.ts';
import { readTasks } from '../tasks/task-file.ts';
import type { Workspace } from '../workspace/workspace.ts';

/**
 * An untracked task file is in no commit or checkpoint. It is copied into the worktree, a rewind reopens its completed
 * tasks, and a merge syncs their status to the checkout.
 */

export function getPhaseTaskFile(phase?: PhasePlan): string | undefined {
  if (phase?.kind === 'loop') return phase.tasks;
  return phase?.kind === 'each' && 'file' in phase.items ? phase.items.file : undefined;
}

/**
 * Returns the untracked task and prompt files of a plan, as copy patterns. A file that git doesn't ignore is included
 * only for the first phase, because the run may create those of later phases.
 */
export async function listUntrackedTaskFiles(
  project: string,
  root: string,
  { phases }: Plan,
  { includeChanges }: StartInput,
) {
  async function listUntrackedFiles(selectedPhases: PhasePlan[], ...gitOptions: string[]) {
    const files = selectedPhases
      .flatMap((phase) => [getPhaseTaskFile(phase), phase.kind === 'loop' ? phase.work?.promptFile : undefined])
      .flatMap((file) =>
        file && isPathInside(resolve(project, file), root)
          ? `:(literal)${toGitPath(project, resolve(project, file))}`
          : [],
      );
    return files.length > 0
      ? readGitFields({ from: project }, ['ls-files', '-z', '--others', ...gitOptions, '--', ...files])
      : [];
  }
  const ignoredFiles = await listUntrackedFiles(flattenPhasePlans(phases), '--ignored', '--exclude-standard');
  return [...new Set([...ignoredFiles, ...(includeChanges ? [] : await listUntrackedFiles(phases.slice(0, 1)))])];
}

/** Returns the run's `loop` and `each` phases whose task file is excluded from the commits of `workspace`. */
export function listExcludedTaskFiles({ root, spec }: RunState, workspace: Workspace) {
  return flattenPhases(root).flatMap((phase) => {
    const name =
      phase.kind === 'loop' || phase.kind === 'each'
        ? getPhaseTaskFile(findPhasePlan(spec.plan.phases, phase.path))
        : undefined;
    const file = name && toGitPath(workspace.root, resolve(workspace.workdir, name));
    return file && workspace.exclusions.has(file) ? { phase, file } : [];
  });
}

const matchTasks = (recordedTasks: Task[], tasks: ParsedTask[], predicate: (task: Task) => boolean) =>
  [...matchTasksStrictly(recordedTasks, tasks)].filter(([task]) => predicate(task));

const createItemSelector =
  (items: PhaseState[]): TaskSelector =>
  (tasks) =>
    items.flatMap(({ item }) => createItemTaskSelector(taskItemSchema.parse(item))(tasks));

/**
 * Returns the task files affected by a rewind to before `path`, each with a function that matches the loop tasks that
 * it undoes.
 */
function listRewoundTaskFiles(run: RunState, workspace: Workspace, path: string) {
  const orderedPaths = flattenPhases(run.root).map((phase) => phase.path);
  return listExcludedTaskFiles(run, workspace)
    .filter(
      ({ phase }) => isWithinPhase(path, phase.path) || orderedPaths.indexOf(phase.path) > orderedPaths.indexOf(path),
    )
    .map(({ phase, file }) => {
      const firstIteration = Number(
        getPhaseLineage(run.root, path).find((node) => phase.children.includes(node))?.id ?? 1,
      );
      const isUndone = ({ status, doneIn = 0 }: Task) => status === 'open' || doneIn >= firstIteration;
      const matchUndoneTasks = (tasks: ParsedTask[]) =>
        matchTasks(phase.tasks ?? phase.completedTasks ?? [], tasks, isUndone);
      return { phase, file: join(workspace.root, file), matchUndoneTasks };
    });
}

/**
 * Throws if a task that the rewind undoes can't be found and reopened. The loop would otherwise succeed without that
 * work.
 */
export function requireReopenableTasks(run: RunState, workspace: Workspace, path: string) {
  for (const { file, matchUndoneTasks } of workspace.exists ? listRewoundTaskFiles(run, workspace, path) : []) {
    const taskFile = readTasks(file);
    const missingTasks = taskFile
      ? matchUndoneTasks(taskFile.tasks).filter(([task, matchedTask]) => task.status === 'done' && !matchedTask)
      : [];
    if (missingTasks.length === 0) continue;
    const titles = formatTruncatedList(
      missingTasks.map(([{ title }]) => `"${title}"`),
      20,
    );
    throw new ReinsError(
      `Nothing was rewound. It would undo ${titles}, which Reins can't find in ${file}, and git doesn't track that file. Put that back there, then rewind.`,
      'conflict',
    );
  }
}

/** Reopens the tasks whose work is undone by a rewind to before `path`. */
export function reopenTasks(run: RunState, workspace: Workspace, path: string) {
  for (const { phase, file, matchUndoneTasks } of listRewoundTaskFiles(run, workspace, path)) {
    const selectLoopTasks: TaskSelector = (tasks) =>
      matchUndoneTasks(tasks).flatMap(([, matchedTask]) => matchedTask ?? []);
    setTaskStatus(workspace, file, false, phase.kind === 'loop' ? selectLoopTasks : createItemSelector(phase.children));
  }
}

/**
 * After a merge, marks the run's completed tasks as done in the user's task file. The user's other edits to it are
 * preserved.
 */
export function syncTaskStatus(run: RunState, workspace: Workspace) {
  for (const { phase, file } of listExcludedTaskFiles(run, workspace)) {
    const selectLoopTasks: TaskSelector = (tasks) => {
      const recordedTasks = phase.tasks ?? [];
      // A follow-up may have finished more than the loop did.
      const worktreeMatches = matchTasksStrictly(recordedTasks, readTasks(join(workspace.root, file))?.tasks ?? []);
      const isFinished = (task: Task) =>
        task.doneIn !== undefined || (task.status === 'open' && worktreeMatches.get(task)?.status === 'done');
      const pairs = matchTasks(recordedTasks, tasks, isFinished);
      const ambiguousTitles = pairs.flatMap(([{ title }, matchedTask]) => (matchedTask ? [] : `"${title}"`));
      if (ambiguousTitles.length > 0)
        workspace.paths.warn(
          `The run finished ${formatTruncatedList(ambiguousTitles)}, which Reins can't tell apart in your ${file}. Tick that yourself.`,
        );
      return pairs.flatMap(([, matchedTask]) => matchedTask ?? []);
    };
    const mergedItems = phase.children.filter(({ status, size }) => status === 'succeeded' && size?.files !== 0);
    setTaskStatus(
      workspace,
      join(run.spec.repository, file),
      true,
      phase.kind === 'loop' ? selectLoopTasks : createItemSelector(mergedItems),
    );
  }
}

function setTaskStatus({ paths }: Workspace, file: string, isDone: boolean, selectTasks: TaskSelector) {
  try {
    const updatedCount = markTasks(file, isDone, selectTasks);
    if (updatedCount > 0)
      paths.warn(
        `${pluralize(updatedCount, 'task')} ${isDone ? 'ticked' : 'opened again'} in ${file}, which git doesn't track.`,
      );
  } catch (error) {
    paths.warn(`The tasks in ${file} were not ${isDone ? 'ticked' : 'opened again'}: ${getErrorMessage(error)}`);
  }
}
