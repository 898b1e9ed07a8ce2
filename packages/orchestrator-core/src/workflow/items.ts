import { resolve } from 'node:path';
import type { EachPlan, PhaseOutline } from '@reins/shared-types';
import { z } from 'zod';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { stringOrNumberSchema } from '../tasks/story.ts';
import { groupTasksByRoot, isOpenRequiredTask, type ParsedTask } from '../tasks/task.ts';
import { requireTasks } from '../tasks/task-file.ts';
import { evaluateExpression, type TemplateVariables } from './template.ts';

const MAX_ITEMS = 1000;

const idListSchema = z.union([stringOrNumberSchema.transform((id) => [id]), z.array(stringOrNumberSchema)]).nullish();
const itemSchema = z
  .object({
    id: stringOrNumberSchema.nullish(),
    title: stringOrNumberSchema.nullish(),
    name: stringOrNumberSchema.nullish(),
    dependsOn: idListSchema,
    dependencies: idListSchema,
  })
  .catch({});

const slugify = (text: string) => (text.match(/[\p{L}\p{N}_]+/gu) ?? []).join('-');

function getItemText(item: unknown): string {
  const { title, name, id } = itemSchema.parse(item);
  return typeof item === 'object' ? title || name || id || '' : String(item);
}

export const getItemTitle = (item: unknown) => getItemText(item).split('\n', 1)[0]?.slice(0, 120);

function requireItemCountWithinLimit({ length }: unknown[]) {
  if (length > MAX_ITEMS) throw new ReinsError(`There are ${length} items, and the limit is ${MAX_ITEMS}.`);
}

/** Gives each item a path-safe id, and throws on unknown or cyclic dependencies. */
export function outlineItems(items: unknown[]): PhaseOutline[] {
  requireItemCountWithinLimit(items);
  const parsedItems = items.map((item) => ({ item, ...itemSchema.parse(item) }));
  const usedIds = new Set<string>();
  const outlines = parsedItems.map(({ item, id: explicitId, dependsOn, dependencies }, index) => {
    const preferredId = slugify(explicitId ?? getItemText(item));
    if (explicitId && usedIds.has(preferredId.toLowerCase()))
      throw new ReinsError(`Two items have the id "${explicitId}". Rename one.`);
    let id = preferredId && preferredId.length <= 32 ? preferredId : String(index + 1);
    while (usedIds.has(id.toLowerCase())) id += `-${index + 1}`;
    usedIds.add(id.toLowerCase());
    const dependencyIds = (dependsOn ?? dependencies ?? []).map(slugify);
    return { id, kind: 'branch' as const, title: getItemTitle(item) || id, item, dependsOn: dependencyIds };
  });

  const outlinesById = new Map(outlines.map((outline) => [outline.id, outline]));
  const visitedIds = new Set<string>();
  const visitDependencies = (id: string, ancestorIds: string[]) => {
    const outline = outlinesById.get(id);
    if (!outline)
      throw new ReinsError(
        `Item ${ancestorIds.at(-1)} depends on "${id}", which is no item. ${formatSuggestion(id, [...outlinesById.keys()])}`,
      );
    if (ancestorIds.includes(id))
      throw new ReinsError(
        `The items depend on one another in a cycle: ${[...ancestorIds.slice(ancestorIds.indexOf(id)), id].join(' → ')}.`,
      );
    if (!visitedIds.has(id))
      for (const dependencyId of outline.dependsOn) visitDependencies(dependencyId, [...ancestorIds, id]);
    visitedIds.add(id);
  };
  for (const { id } of outlines) visitDependencies(id, []);
  return outlines;
}

/** Converts a file's open, required tasks to items. A task with sub-tasks becomes a single item. */
export function toTaskItems(tasks: ParsedTask[], requireLimit = requireItemCountWithinLimit) {
  const groups = groupTasksByRoot(tasks);
  const openGroups = groups.filter(
    ({ rootTask, subtasks }) => !rootTask.optional && [rootTask, ...subtasks].some(isOpenRequiredTask),
  );
  const isSpecKit = tasks.some(({ parallel }) => parallel) || tasks.every(({ id }) => /^T\d/.test(id ?? ''));
  // A dependency on a sub-task becomes a dependency on its item.
  const itemIdByTaskId = new Map(
    groups.flatMap(({ id, rootTask, subtasks }) => [rootTask, ...subtasks].map((task) => [task.id, id])),
  );
  const openGroupIds = new Set(openGroups.map(({ id }) => id));
  requireLimit(openGroups);
  let [previousStage, stage]: [typeof openGroups, typeof openGroups] = [[], []];

  return openGroups.map((group) => {
    const { id, rootTask } = group;
    const openSubtasks = group.subtasks.filter(isOpenRequiredTask);
    // In spec-kit, adjacent tasks marked [P] form one stage, and stages run sequentially.
    const joinsCurrentStage =
      stage[0]?.rootTask.parallel && rootTask.parallel && stage[0].rootTask.section === rootTask.section;
    if (joinsCurrentStage) stage.push(group);
    else if (isSpecKit) [previousStage, stage] = [stage, [group]];
    const explicitDependencies = [rootTask, ...openSubtasks]
      .flatMap(({ dependsOn }) => dependsOn)
      .flatMap((dependencyId) => {
        const item = itemIdByTaskId.get(dependencyId);
        if (item === undefined) return dependencyId;
        return openGroupIds.has(item) && item !== id ? item : [];
      });
    return {
      id,
      title: rootTask.title,
      open: [rootTask, ...openSubtasks].filter(isOpenRequiredTask).map(({ title }) => title),
      description: [rootTask.details, ...openSubtasks.map(({ title, details }) => `- ${title}\n${details}`)]
        .join('\n')
        .trim(),
      dependsOn: [...new Set([...explicitDependencies, ...previousStage.map((previousGroup) => previousGroup.id)])],
    };
  });
}

export function findItems({ items }: EachPlan, variables: TemplateVariables, workdir: string): unknown[] {
  if ('list' in items) return items.list;
  if ('file' in items) return toTaskItems(requireTasks(resolve(workdir, items.file)).tasks);
  const value = evaluateExpression(items.expression, variables);
  if (Array.isArray(value)) return value;
  if (typeof value === 'string') return value.split('\n').flatMap((line) => line.trim() || []);
  throw new ReinsError(`${items.expression} is not a list, so there are no items.`);
}
