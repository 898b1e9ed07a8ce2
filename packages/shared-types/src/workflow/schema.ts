import { z } from 'zod';
import { agentNameSchema } from '../agents.ts';
import { createIntegerSchema, dollarsSchema, durationSchema } from '../units.ts';

/** A string that also accepts a boolean or a number, because YAML reads an unquoted `true` or `404` as one. */
const createScalarSchema = (message: string) =>
  z.preprocess(
    (value) => (typeof value === 'boolean' || typeof value === 'number' ? String(value) : value),
    z.string(message),
  );
const textSchema = createScalarSchema('needs text (put it in quotes if it starts with {{ or holds ": ")');
const nonEmptyTextSchema = textSchema.refine((value) => value.trim() !== '', 'is empty');
const createListSchema = <Item extends z.ZodType>(itemSchema: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(itemSchema));

const INVALID_NAME_MESSAGE = 'needs a name of letters, digits, - and _ that starts with a letter';
const nameSchema = z.string(INVALID_NAME_MESSAGE).regex(/^\p{L}[\p{L}\p{N}_-]{0,63}$/u, INVALID_NAME_MESSAGE);
const envSchema = z.record(z.string().regex(/^[A-Za-z_]\w*$/, 'is not a valid variable name'), textSchema);

const MAX_SCREENSHOT_PAGES = 20;

const checkSchema = z.preprocess(
  (value) => (typeof value === 'object' ? value : { run: value }),
  z
    .strictObject({
      run: nonEmptyTextSchema.optional().describe('The command that must exit with code 0'),
      serve: nonEmptyTextSchema.optional().describe('A command that starts a server'),
      url: nonEmptyTextSchema.optional().describe('The URL that answers when the server is ready'),
      screenshots: createListSchema(nonEmptyTextSchema)
        .refine(
          (pages) => pages.length <= MAX_SCREENSHOT_PAGES,
          `names more than the limit of ${MAX_SCREENSHOT_PAGES} pages`,
        )
        .refine(
          (pages) => pages.every((page) => !/^(\w[\w+.-]*:|[/\\]{2})/.test(page.trim())),
          'needs paths on the server, such as / or /cart',
        )
        .optional()
        .describe('Pages to open in a browser, such as /cart'),
      once: z.boolean().optional().describe('Run it only at the end of its own phase, not on the final files'),
      timeout: durationSchema.optional().describe('Default: the `checkTimeout` setting'),
    })
    .refine(({ run, serve }) => run ?? serve, 'needs a command, or serve and url')
    .refine(({ serve, url }) => !serve === !url, 'needs serve and url together')
    .refine(({ serve, screenshots }) => serve || !screenshots, 'needs serve and url for its screenshots')
    .refine(({ url }) => !url || /^https?:\/\//.test(url), 'needs a url that starts with http:// or https://'),
);

const mcpServerSchema = z.union(
  [
    z.strictObject({
      type: z.literal('stdio').optional(),
      command: nonEmptyTextSchema,
      args: z.array(textSchema).optional(),
      env: envSchema.optional(),
    }),
    z.strictObject({
      type: z.enum(['http', 'sse']).default('http'),
      url: z.url(),
      headers: z.record(z.string(), textSchema).optional(),
    }),
  ],
  'needs either command (with args and env) or url (with type and headers)',
);

/** The agent options that a phase can set, and that `defaults` can set for all phases. */
export const agentOptionsSchema = z
  .strictObject({
    agent: agentNameSchema.describe('`claude`, `codex`, `gemini`, `opencode`, or a custom agent'),
    fallback: agentNameSchema.describe('The agent to switch to at a usage limit'),
    model: nonEmptyTextSchema.describe("A tier (`strong`, `standard` or `fast`), or the agent's own model name"),
    escalate: nonEmptyTextSchema.describe('The model for the last attempt, or for a stuck loop'),
    effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).describe('The reasoning effort'),
    attempts: createIntegerSchema(1, 100).describe(
      'The number of attempts; resuming a blocked phase grants as many again',
    ),
    maxTurns: createIntegerSchema(1, 10_000).describe("Model replies per attempt, including subagents'"),
    timeout: durationSchema.describe('Working time per attempt; default: the `attemptTimeout` setting'),
    check: createListSchema(checkSchema).describe("The checks that must pass; default: the project's"),
    tools: createListSchema(nonEmptyTextSchema).describe(
      'The only tools that Claude Code may use, such as `Read`, `Bash(npm test *)` or `mcp__db`',
    ),
    mcpServers: z
      .record(z.string(), mcpServerSchema)
      .describe('MCP servers by name, each with `command`, `args` and `env`, or `url`, `type` and `headers`'),
    protect: createListSchema(nonEmptyTextSchema).describe('Patterns of existing files that must not change'),
    rules: createListSchema(z.enum(['no-tests', 'no-mocks'])).describe('Kinds of file that must not be created'),
    sandbox: z.boolean().describe("Confine commands with Claude Code's sandbox"),
  })
  .partial();

const outputSchema = z.looseObject(
  { type: z.literal('object', 'needs to be object') },
  'needs a JSON Schema of type object',
);

const basePhaseSchema = z.strictObject({
  id: nameSchema.describe('The name of the phase'),
  when: nonEmptyTextSchema.optional().describe('A Liquid condition; the phase is skipped when it is false'),
  env: envSchema.optional().describe('Environment variables, as templates'),
  budget: dollarsSchema.optional().describe('Dollars for this phase; resuming grants as much again'),
  allowPush: z.boolean().optional().describe("Let the phase's agent and commands run git push"),
  ...agentOptionsSchema.shape,
  hat: nameSchema.optional().describe("The agent's role"),
  output: outputSchema.optional().describe('A JSON Schema of type `object` that the result must match'),
  readOnly: z.boolean().optional().describe('Forbid all file changes'),
  smoke: z.boolean().optional().describe("Run the project's smoke check after the others"),
  checkFirst: z.boolean().optional().describe('Call the agent only if the checks fail'),
  prompt: nonEmptyTextSchema.optional().describe('The prompt, as a template'),
  run: nonEmptyTextSchema.optional().describe("A shell command, whose output becomes the phase's text"),
  use: nonEmptyTextSchema.optional().describe('The name of another workflow, whose phases run here'),
  inputs: z.record(nameSchema, textSchema).optional().describe('The inputs for `use`, as templates'),
});

const approveOptionsSchema = z
  .strictObject({
    message: nonEmptyTextSchema.describe('The question for the user; `approve: <text>` is short for this'),
    file: nonEmptyTextSchema.describe("A file to show and edit, instead of the previous phase's reply"),
    rework: nameSchema.describe('The prompt phase that a rejection reruns from; default: the previous one'),
    auto: z.boolean().describe('If `false`, the gate waits even with `--auto-approve`'),
  })
  .partial();

const loopOptionsSchema = z
  .strictObject({
    promptFile: nonEmptyTextSchema.describe('A file whose text starts each prompt; not a template'),
    tasks: nonEmptyTextSchema.describe('A Markdown checklist, or a task list in JSON'),
    removeDone: z.boolean().describe('Count a task that the agent removes as done'),
    maxIterations: createIntegerSchema(1, 100_000).describe('The iteration limit; resuming grants as many again'),
    session: z
      .enum(['fresh', 'continue'])
      .describe('A new session per iteration, given the last three replies (default), or one session'),
    sessionExpiry: durationSchema.describe('How long one session is continued; default: `24h`'),
    stuckAfter: z
      .strictObject({
        noProgress: createIntegerSchema(1, 1000),
        sameFailure: createIntegerSchema(1, 1000),
        denials: createIntegerSchema(1, 1000),
      })
      .partial()
      .describe('The thresholds `noProgress`, `sameFailure` and `denials`'),
    notes: createListSchema(nonEmptyTextSchema).describe("More files whose changes don't count as progress"),
    optionalSections: createListSchema(nonEmptyTextSchema).describe('Headings whose tasks are optional'),
  })
  .partial();

const INVALID_LABEL_MESSAGE = 'needs a label such as gpu or os=macos';
export const workerLabelSchema = z
  .string(INVALID_LABEL_MESSAGE)
  .regex(/^[\w.-]{1,30}(=[\w.-]{1,30})?$/, INVALID_LABEL_MESSAGE);
/**
 * The maximum number of labels per worker. It is small, because a worker polls a Temporal queue for every combination
 * of its labels.
 */
export const MAX_WORKER_LABELS = 5;

const workersSchema = z
  .preprocess(
    (value) => {
      if (typeof value === 'boolean') return value ? {} : undefined;
      return typeof value === 'string' || Array.isArray(value) ? { labels: value } : value;
    },
    z
      .strictObject(
        {
          labels: createListSchema(workerLabelSchema)
            .refine(
              (labels) => labels.length <= MAX_WORKER_LABELS,
              `has more than the limit of ${MAX_WORKER_LABELS} labels`,
            )
            .optional()
            .describe('The labels that a worker must have'),
          copy: z.boolean().optional().describe('Send the files of `copy` to the workers too'),
        },
        'needs true, labels, or labels and copy',
      )
      .optional(),
  )
  .optional()
  .describe('Run on other machines: `true`, the required labels, or `{ labels, copy }`');

const eachOptionsSchema = z.strictObject({
  workers: workersSchema,
  items: z
    .union([z.array(z.unknown()), z.string()], "needs a list, an earlier phase's output, or a task file")
    .describe("A list, a task file, or an earlier phase's output such as `phases.plan.output.tasks`"),
  parallel: createIntegerSchema(1, 256)
    .optional()
    .describe('Concurrent items, up to 256; default: 4, or 32 with `workers`'),
  check: createListSchema(checkSchema)
    .optional()
    .describe("The checks for each item; default: the phase's, which always run on the merged files"),
});

const candidateSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { brief: value } : value),
  z
    .strictObject({ id: nameSchema, brief: nonEmptyTextSchema, agent: agentNameSchema, model: nonEmptyTextSchema })
    .partial(),
);

const competeOptionsSchema = z.strictObject({
  workers: workersSchema,
  candidates: z
    .array(candidateSchema, 'needs a list of briefs')
    .min(2, 'needs at least two')
    .max(26, 'needs at most 26')
    .describe('Briefs, or objects with `id`, `brief`, `agent` and `model`; ids default to `a`, `b` and so on'),
  criteria: createListSchema(nonEmptyTextSchema).optional().describe("The judge's criteria"),
  pick: z.enum(['judge', 'person']).optional().describe('Who picks the winner; default: `judge`'),
  parallel: createIntegerSchema(1, 26).optional().describe('Concurrent candidates; default: all'),
});

/** The body of a loop, item or candidate: either `prompt` or nested `phases`. */
export interface PhaseBody {
  prompt?: string;
  phases?: PhaseDefinition[];
}

export interface PhaseDefinition extends z.output<typeof basePhaseSchema> {
  approve?: z.output<typeof approveOptionsSchema>;
  loop?: z.output<typeof loopOptionsSchema> & PhaseBody;
  each?: z.output<typeof eachOptionsSchema> & PhaseBody;
  compete?: z.output<typeof competeOptionsSchema> & PhaseBody;
}

const phaseListSchema: z.ZodType<PhaseDefinition[]> = z.lazy(() =>
  z
    .array(phaseSchema, 'needs a list of phases')
    .min(1, 'needs at least one phase')
    .max(200, 'has more than 200 phases, which is the limit'),
);
const bodyFields = {
  prompt: nonEmptyTextSchema.optional().describe('The prompt, which can use `iteration`, `item` or `candidate`'),
  phases: phaseListSchema.optional().describe('Nested phases, instead of `prompt`'),
};

const phaseSchema = basePhaseSchema.extend({
  approve: z
    .preprocess((value) => {
      if (value === true || value === null) return {};
      return typeof value === 'string' ? { message: value } : value;
    }, approveOptionsSchema)
    .optional()
    .describe("Wait for the user's approval"),
  loop: loopOptionsSchema.extend(bodyFields).optional().describe('Repeat until the work is done'),
  each: eachOptionsSchema.extend(bodyFields).optional().describe('Run once per item, in parallel'),
  compete: competeOptionsSchema.extend(bodyFields).optional().describe('Try several candidates, and keep the best'),
});

const setupCommandSchema = z.union(
  [
    nonEmptyTextSchema,
    z.strictObject({
      run: nonEmptyTextSchema,
      inputs: createListSchema(nonEmptyTextSchema)
        .optional()
        .describe("The command's result is cached while these files are unchanged"),
      timeout: durationSchema.optional(),
    }),
  ],
  'needs a command, or run with inputs and timeout',
);

const projectFields = {
  limits: z
    .strictObject({ budget: dollarsSchema, timeout: durationSchema })
    .partial()
    .optional()
    .describe("The run's `budget` in dollars, and its `timeout`, which excludes waits and pauses"),
  defaults: agentOptionsSchema.optional().describe('Agent options for every phase'),
  branch: nonEmptyTextSchema.optional().describe("A template for the name of a run's branch"),
  setup: createListSchema(setupCommandSchema)
    .optional()
    .describe('Commands that prepare each new worktree, as text or `{ run, inputs, timeout }`'),
  teardown: createListSchema(nonEmptyTextSchema).optional().describe('Commands that run before a worktree is removed'),
  copy: createListSchema(nonEmptyTextSchema)
    .optional()
    .describe('Patterns of untracked files to copy into each worktree'),
};

export const workflowSchema = z.strictObject({
  name: nonEmptyTextSchema.optional().describe('The display name'),
  description: textSchema.optional().describe('The text in workflow lists'),
  inputs: z
    .record(
      nameSchema,
      z.preprocess((value) => value ?? {}, z.strictObject({ description: textSchema, default: textSchema }).partial()),
    )
    .default({})
    .describe('Inputs by name, each with an optional `description` and `default`; required without a default'),
  ...projectFields,
  baseline: z.boolean().optional().describe('Run the checks once at the start, and tell the agent which already fail'),
  phases: phaseListSchema.describe('The phases, in order'),
});

export const projectConfigSchema = z.strictObject({
  check: createListSchema(checkSchema).optional().describe('The default checks'),
  smoke: createListSchema(checkSchema).optional().describe('Further checks, for phases with `smoke: true`'),
  preview: nonEmptyTextSchema.optional().describe('A command that serves the project on `$PORT`'),
  ...projectFields,
});

export const roleSchema = z.strictObject({
  description: textSchema.optional().describe('A summary of the role'),
  ...agentOptionsSchema.pick({ agent: true, fallback: true, model: true, effort: true, tools: true }).shape,
  output: outputSchema.optional().describe('A JSON Schema of type `object` that the result must match'),
  readOnly: z.boolean().optional().describe('Forbid all file changes'),
  mustChange: z.boolean().optional().describe('Block if the agent changes nothing'),
  reviews: z
    .boolean()
    .optional()
    .describe("Give the agent the run's diff, and count the blocking findings in its output"),
  fixes: z.boolean().optional().describe('After a review, run only if it has blocking findings'),
});

export type Workflow = z.output<typeof workflowSchema>;
export type AgentOptions = z.output<typeof agentOptionsSchema>;
export type ProjectConfig = z.output<typeof projectConfigSchema>;
export type Role = z.output<typeof roleSchema> & { name: string; prompt: string };
