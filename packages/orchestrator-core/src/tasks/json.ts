import { basename, dirname, join } from 'node:path';
import { formatTruncatedList } from '@reins/shared-types';
import { findNodeAtLocation, type JSONPath, type Node, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { ReinsError } from '../common/errors.ts';
import { parseJson, readTextFile } from '../common/text-file.ts';
import { DONE_FIELDS, parseStory, stringOrNumberSchema } from './story.ts';
import { type ParsedTask, requireTaskCountWithinLimit, type TaskFile, type TextEdit } from './task.ts';

const STORY_LIST_KEYS = ['userStories', 'stories', 'tasks', 'features'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const getField = (value: unknown, key: string) => (isObject(value) ? value[key] : undefined);

function getArrayField(value: unknown, key: string): unknown[] {
  const list = getField(value, key);
  return Array.isArray(list) ? list : [];
}

/** Returns the Task Master tag to read. Task Master stores a list per tag, and the current tag in a separate file. */
function getCurrentTag(data: unknown, file: string, warnings: string[]): string | undefined {
  const tags = Object.keys(isObject(data) ? data : {}).filter((key) =>
    Array.isArray(getField(getField(data, key), 'tasks')),
  );
  if (tags.length <= 1) return tags[0];
  const stateFile = join(dirname(file), '..', 'state.json');
  const stateText = basename(dirname(stateFile)) === '.taskmaster' ? readTextFile(stateFile) : undefined;
  const tag = String(getField(stateText && parseJson(stateText, stateFile), 'currentTag') ?? 'master');
  if (!tags.includes(tag))
    throw new ReinsError(
      `${file} has the tags ${formatTruncatedList(tags)}, but not "${tag}". Choose one with: task-master use-tag`,
    );
  warnings.push(`it has the tags ${formatTruncatedList(tags)}, and only the current one, ${tag}, is read.`);
  return tag;
}

/** Parses the tasks of a JSON file: a list of stories, Task Master's tags, or Auto-Claude's phases. */
export function parseJsonTasks(source: string, file: string): TaskFile {
  const data = parseJson(source, file);
  const paths = new Map<ParsedTask, JSONPath>();
  const warnings: string[] = [];

  function readStories(list: unknown[], jsonPath: JSONPath, parent?: ParsedTask): ParsedTask[] {
    requireTaskCountWithinLimit(file, paths.size + list.length);
    return list.map((value, index) => {
      const label = parent ? `sub-task ${index + 1} of "${parent.title}"` : `story ${index + 1}`;
      const task = parseStory(value, { file, label, parent, warnings });
      requireTaskCountWithinLimit(file, paths.set(task, [...jsonPath, index]).size);
      const subtasks = getArrayField(value, 'subtasks');
      if (!parent && subtasks.every(isObject)) readStories(subtasks, [...jsonPath, index, 'subtasks'], task);
      return task;
    });
  }

  const key = STORY_LIST_KEYS.find((name) => Array.isArray(getField(data, name)));
  const phases = key ? [] : getArrayField(data, 'phases');
  let isList = true;
  if (Array.isArray(data)) readStories(data, []);
  else if (key) readStories(getArrayField(data, key), [key]);
  else if (phases.length > 0)
    addPhaseDependencies(
      phases.map((phase, index) => [
        phase,
        readStories(getArrayField(phase, 'subtasks'), ['phases', index, 'subtasks']),
      ]),
    );
  else {
    const tag = getCurrentTag(data, file, warnings);
    isList = tag !== undefined;
    if (tag !== undefined) readStories(getArrayField(getField(data, tag), 'tasks'), [tag, 'tasks']);
  }

  let root: Node | undefined;
  return {
    tasks: [...paths.keys()],
    warnings,
    hidesTasks: !isList,
    getMarkEdits(task, isDone) {
      root ??= parseTree(source);
      const story = root && findNodeAtLocation(root, paths.get(task) ?? []);
      return story ? createStatusEdits(story, isDone, phases.length > 0 ? 'completed' : 'done') : [];
    },
  };
}

const phaseSchema = z
  .object({
    id: stringOrNumberSchema.optional(),
    phase: stringOrNumberSchema.optional(),
    depends_on: z.array(stringOrNumberSchema).default([]),
  })
  .catch({ depends_on: [] });

/** In Auto-Claude, a phase's sub-tasks run sequentially, after the phases that it depends on. */
function addPhaseDependencies(phases: [unknown, ParsedTask[]][]) {
  const nonEmptyPhases = phases.flatMap(([phase, tasks]) =>
    tasks.length > 0 ? { ...phaseSchema.parse(phase), tasks } : [],
  );
  const lastTaskByPhase = new Map(
    nonEmptyPhases.flatMap(({ id, phase, tasks }) => [id, phase].map((name) => [name, tasks.at(-1)])),
  );
  for (const { depends_on: phaseDependencies, tasks } of nonEmptyPhases) {
    for (const [index, task] of tasks.entries()) {
      const dependencies = index > 0 ? [tasks[index - 1]] : phaseDependencies.map((name) => lastTaskByPhase.get(name));
      task.dependsOn = [...new Set([...task.dependsOn, ...dependencies.flatMap((dependency) => dependency?.id ?? [])])];
    }
  }
}

/** Returns the edits that update the status fields of `story`, or add `passes` if it has none. */
function createStatusEdits(story: Node, isDone: boolean, doneStatus: string): TextEdit[] {
  const values = [
    ...DONE_FIELDS.map((key) => [key, isDone] as const),
    ['status', isDone ? doneStatus : 'pending'] as const,
  ];
  const edits = values.flatMap(([key, value]) => {
    const node = findNodeAtLocation(story, [key]);
    return node ? { offset: node.offset, length: node.length, content: JSON.stringify(value) } : [];
  });
  const content = `"passes": ${isDone}${story.children?.length ? ', ' : ''}`;
  return edits.length > 0 ? edits : [{ offset: story.offset + 1, length: 0, content }];
}

/** Parses one issue per line, as beads exports them. beads owns the file, so the result has no `getMarkEdits`. */
export function parseIssueLines(source: string, file: string): TaskFile {
  const warnings: string[] = [];
  const tasks: ParsedTask[] = [];
  let lineNumber = 1;
  for (const [text] of source.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
    if (/^[\r\n]/.test(text)) lineNumber++;
    if (!text.trim()) continue;
    const label = `line ${lineNumber}`;
    const task = parseStory(parseJson(text, `${file}: ${label}`), { file, label, warnings });
    tasks.push({ ...task, line: lineNumber });
    requireTaskCountWithinLimit(file, tasks.length);
  }
  return { tasks, warnings };
}
