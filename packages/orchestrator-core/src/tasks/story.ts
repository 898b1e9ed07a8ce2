import { stripVTControlCharacters } from 'node:util';
import type { Task } from '@reins/shared-types';
import { z } from 'zod';
import { ReinsError } from '../common/errors.ts';
import type { ParsedTask } from './task.ts';

/** Parses a task from a JSON object, with the field names of Ralph's variants, Task Master, Auto-Claude and beads. */

const optionalBooleanSchema = z.union([z.boolean(), z.stringbool()], 'needs true or false').nullish();
export const stringOrNumberSchema = z.union([z.string(), z.number()]).transform(String);
const stringListSchema = z.array(stringOrNumberSchema).nullish().catch(undefined);
const optionalTextSchema = z.string().nullish().catch(undefined);
/** beads also has link types that are not dependencies, which are ignored. */
const dependencyLinkSchema = z
  .object({ depends_on_id: z.string(), type: z.string().default('blocks') })
  .transform(({ depends_on_id: id, type }) =>
    /relate|parent|discover|duplicate|supersede|repl|track|caused/i.test(type) ? [] : [id],
  );
const dependenciesSchema = z
  .union([
    stringOrNumberSchema.transform((id) => [id]),
    z.array(z.union([stringOrNumberSchema, dependencyLinkSchema]).catch([])).transform((ids) => ids.flat()),
  ])
  .nullish()
  .catch(undefined);

const storySchema = z.object(
  {
    id: stringOrNumberSchema.nullish(),
    title: z.string().nullish(),
    name: z.string().nullish(),
    description: z.string().nullish(),
    details: optionalTextSchema,
    testStrategy: optionalTextSchema,
    acceptance_criteria: optionalTextSchema,
    acceptanceCriteria: stringListSchema,
    acceptance: stringListSchema,
    steps: stringListSchema,
    priority: stringOrNumberSchema.nullish(),
    optional: optionalBooleanSchema,
    passes: optionalBooleanSchema,
    complete: optionalBooleanSchema,
    completed: optionalBooleanSchema,
    done: optionalBooleanSchema,
    status: z.string().nullish(),
    issue_type: optionalTextSchema,
    dependsOn: dependenciesSchema,
    depends_on: dependenciesSchema,
    dependencies: dependenciesSchema,
  },
  'needs to be an object',
);

export const DONE_FIELDS = ['passes', 'complete', 'completed', 'done'] as const;
const PRIORITY_NAMES = ['critical', 'high', 'medium', 'low'];
const STATUS_PATTERNS: [RegExp, Task['status']][] = [
  [/^(done|completed?|pass(ed|es|ing)?|finished|closed)$/, 'done'],
  [/^(skip(ped)?|cancell?ed|won'?t.?(do|fix)|tombstone)$/, 'skipped'],
  [
    /^(open|to.?do|pending|ready|backlog|blocked|fail(ed|ing)|started|not.?started|in.?progress|review|deferred|)$/,
    'open',
  ],
];

function getPriorityRank(priority: string): number {
  const nameIndex = PRIORITY_NAMES.indexOf(priority.toLowerCase());
  return nameIndex >= 0 ? nameIndex : Number(/\d+/.exec(priority)?.[0] ?? PRIORITY_NAMES.length);
}

const sanitizeTitle = (title: string) =>
  stripVTControlCharacters(title)
    .replace(/[\s\0]+/g, ' ')
    .trim();

interface StoryContext {
  file: string;
  /** Such as "story 3" or "line 7". */
  label: string;
  parent?: ParsedTask;
  warnings: string[];
}

export function parseStory(value: unknown, { file, label, parent, warnings }: StoryContext): ParsedTask {
  const { data: story, error } = storySchema.safeParse(value);
  if (!story) {
    const [{ path = [], message = '' } = {}] = error.issues;
    throw new ReinsError(`${file}: ${label} can't be read: ${path.join('.') || 'it'} ${message}.`);
  }
  const titleCandidates = [story.title, story.name, story.description?.trim().split(/\r?\n/, 1)[0], story.id];
  const title =
    titleCandidates.map((name) => sanitizeTitle(name ?? '')).find(Boolean) ??
    label.replace(/^./, (firstLetter) => firstLetter.toUpperCase());
  if (story.title?.trim() === '') warnings.push(`${label} has an empty title, so it is called "${title}".`);

  const doneFieldValue = DONE_FIELDS.map((key) => story[key]).find((fieldValue) => fieldValue != null);
  const statusText = story.status?.trim().toLowerCase() ?? '';
  const parsedStatus = STATUS_PATTERNS.find(([pattern]) => pattern.test(statusText))?.[1];
  if (!parsedStatus && doneFieldValue == null)
    warnings.push(`"${title}": the status "${story.status}" is not known, so the story counts as open.`);
  const isContradictory = parsedStatus === 'done' && doneFieldValue === false;
  if (isContradictory) warnings.push(`"${title}": its status says done but it doesn't pass, so it counts as open.`);
  const fallbackStatus = isContradictory ? 'open' : (parsedStatus ?? 'open');
  const ownStatus = doneFieldValue ? 'done' : fallbackStatus;
  const inheritsParentStatus =
    parent && ownStatus === 'open' && (parent.status === 'skipped' || (!statusText && doneFieldValue == null));

  // Task Master numbers the sub-tasks of each task from 1, and their dependencies use those numbers.
  const qualifyId = (id: string) => (parent?.id && /^\d+$/.test(id) ? `${parent.id}.${id}` : id);
  const criteria = (story.acceptanceCriteria ?? story.acceptance ?? story.steps ?? []).map((text) => `- ${text}`);
  const { description, details, testStrategy, acceptance_criteria: acceptance } = story;
  return {
    title,
    status: inheritsParentStatus ? parent.status : ownStatus,
    optional: story.optional ?? (statusText === 'deferred' || story.issue_type === 'epic' || parent?.optional === true),
    id: story.id ? qualifyId(story.id) : undefined,
    depth: parent ? 1 : 0,
    priority: parent || !story.priority ? parent?.priority : getPriorityRank(story.priority),
    details: [description, details, testStrategy, acceptance, ...criteria].filter(Boolean).join('\n'),
    dependsOn: (story.dependsOn ?? story.depends_on ?? story.dependencies ?? []).map(qualifyId),
  };
}
