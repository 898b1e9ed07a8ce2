import { resolve } from 'node:path';
import type { EnqueueInput, QueuedRunOptions } from '@reins/shared-types';
import { formatCount, formatTruncatedList, joinParagraphs } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import { ReinsError } from '../common/errors.ts';
import { readTextFile } from '../common/text-file.ts';
import type { Services } from '../runs/services.ts';
import { hasCheckboxes, parsePlainList } from '../tasks/plain-list.ts';
import type { TaskFile } from '../tasks/task.ts';
import { parseTasks, requireTasks } from '../tasks/task-file.ts';
import { toTaskItems } from '../workflow/items.ts';

const MAX_WAITING_ENTRIES = 5000;

export function requireQueueCapacity({ length }: unknown[], waitingCount = 0) {
  if (length + waitingCount > MAX_WAITING_ENTRIES)
    throw new ReinsError(
      `That would make more than ${formatCount(MAX_WAITING_ENTRIES)} waiting tasks, which is the limit.`,
    );
}

/** A task to be enqueued. `parentIndex` is the index, in the same list, of the task that it is stacked on. */
export interface NewTask extends Partial<Pick<QueuedRunOptions, 'goal' | 'issue' | 'typed'>> {
  key?: string;
  parentIndex?: number;
}

interface TaskList {
  tasks: NewTask[];
  warnings: string[];
}

/** Returns the tasks that `input` specifies. With a list or issues, `goal` is appended to each task. */
export async function resolveInputTasks(
  services: Pick<Services, 'getGitHubClient' | 'idempotencyKeys' | 'queueEntries'>,
  project: string,
  input: EnqueueInput,
): Promise<TaskList> {
  const { list, from, issues, label, key, goal = '' } = input;
  const sources = [list, from, issues?.length, label, input.issue].filter(Boolean);
  if (sources.length > 1) throw new ReinsError('Give only one of a list, a task file, issues and a label.');
  if (label) return fetchLabelledTasks(services, project, label);

  if (issues?.length) {
    const tasks = [];
    for (const issueNumber of new Set(issues))
      tasks.push({ issue: (await services.getGitHubClient(project).listIssues(issueNumber))[0] });
    return { tasks: withTaskKeys(tasks, key), warnings: [] };
  }
  const taskList = from ? readTaskList(resolve(project, from)) : list && parseTaskList(list);
  if (!taskList) return { tasks: [{ key }], warnings: [] };
  if (taskList.tasks.length === 0)
    throw new ReinsError([`${from ?? 'The list'} has no open task.`, ...taskList.warnings].join('\n'));
  return {
    ...taskList,
    tasks: withTaskKeys(taskList.tasks, key).map((task) => ({
      ...task,
      goal: joinParagraphs(task.goal, goal),
      typed: false,
    })),
  };
}

/** Derives each task's key from its text, so that the key is stable when other tasks are added, completed or moved. */
function withTaskKeys(tasks: NewTask[], key?: string): NewTask[] {
  if (key === undefined) return tasks;
  const occurrenceCounts = new Map<string, number>();
  return tasks.map((task) => {
    const text = task.issue?.url ?? task.goal ?? '';
    occurrenceCounts.set(text, (occurrenceCounts.get(text) ?? 0) + 1);
    return { ...task, key: `${key}/${computeJsonDigest([text, occurrenceCounts.get(text)]).slice(0, 12)}` };
  });
}

function readTaskList(file: string): TaskList {
  const text = /\.jsonl?$/i.test(file) ? undefined : readTextFile(file);
  const isPlainList = text !== undefined && !/\.(md|markdown)$/i.test(file) && !hasCheckboxes(text);
  return isPlainList ? parseTaskList(text) : stackOpenTasks(requireTasks(file));
}

const parseTaskList = (text: string): TaskList =>
  hasCheckboxes(text)
    ? stackOpenTasks(parseTasks(text, 'the list'))
    : { tasks: parsePlainList(text).map((goal) => ({ goal })), warnings: [] };

/**
 * Returns a file's open tasks, stacked by their dependencies. A branch has one parent, so a task with several
 * dependencies is stacked on a chain that contains them all.
 */
function stackOpenTasks({ tasks, warnings }: TaskFile): TaskList {
  const items = toTaskItems(tasks, requireQueueCapacity);
  const indexById = new Map(items.map(({ id }, taskIndex) => [id, taskIndex]));
  const parentIndexes: (number | undefined)[] = [];
  const getAncestorChain = (taskIndex?: number) => {
    const chain = [];
    for (let ancestorIndex = taskIndex; ancestorIndex !== undefined; ancestorIndex = parentIndexes[ancestorIndex])
      chain.push(ancestorIndex);
    return chain;
  };
  for (const [taskIndex, { title, dependsOn }] of items.entries()) {
    const dependencyIndexes = dependsOn.map((id) => {
      const dependencyIndex = indexById.get(id) ?? taskIndex;
      if (dependencyIndex < taskIndex) return dependencyIndex;
      throw new ReinsError(`"${title}" depends on ${id}, which is not a task above it. Move that one up.`);
    });
    const chain = [
      ...new Set(dependencyIndexes.length > 1 ? dependencyIndexes.flatMap(getAncestorChain) : dependencyIndexes),
    ].sort((left, right) => left - right);
    for (const [index, chainedIndex] of chain.entries())
      if (index > 0) parentIndexes[chainedIndex] = Math.max(parentIndexes[chainedIndex] ?? 0, chain[index - 1] ?? 0);
    parentIndexes[taskIndex] = chain.at(-1);
  }
  return {
    tasks: items.map(({ title, description }, taskIndex) => ({
      goal: joinParagraphs(title, description),
      parentIndex: parentIndexes[taskIndex],
    })),
    warnings,
  };
}

/** Returns a task for each issue with `label`. An issue is enqueued only once, whether by a user or a schedule. */
export async function fetchLabelledTasks(
  services: Pick<Services, 'getGitHubClient' | 'idempotencyKeys' | 'queueEntries'>,
  project: string,
  label: string,
): Promise<TaskList> {
  const getIssueKey = (url: string) => `issue ${url}`;
  const issues = await services
    .getGitHubClient(project)
    .listLabelledIssues(
      label,
      (url) => !services.idempotencyKeys.find('queue', getIssueKey(url)) && !services.queueEntries.hasIssue(url),
    );
  const untrustedIssues = issues.flatMap(({ isTrusted, number, author }) =>
    isTrusted ? [] : `#${number} by ${author}`,
  );
  return {
    tasks: issues.flatMap(({ isTrusted, author: _, ...issue }) =>
      isTrusted ? { issue, key: getIssueKey(issue.url) } : [],
    ),
    warnings:
      untrustedIssues.length > 0
        ? [`Left out, because the author has no write access: ${formatTruncatedList(untrustedIssues)}.`]
        : [],
  };
}
