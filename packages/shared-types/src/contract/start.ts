import { z } from 'zod';
import { agentNameSchema } from '../agents.ts';
import type { Task } from '../run/schemas.ts';
import { createIntegerSchema, dollarsSchema } from '../units.ts';
import type { Plan } from '../workflow/plan.ts';
import { messageOptionsSchema, nonEmptyTextSchema, textSchema } from './fields.ts';

/** The input that starts a run, and the plan summary shown beforehand. */

export const issueSchema = z.object({ number: z.int(), title: textSchema, body: textSchema, url: z.string() });
export type Issue = z.infer<typeof issueSchema>;

/**
 * The options of the built-in loop. Each overrides the same setting in the project's .ralphrc, and is parsed the same
 * way.
 */
const loopOptionsSchema = z
  .object({
    tasks: nonEmptyTextSchema,
    promptFile: nonEmptyTextSchema,
    removeDone: z.boolean(),
    maxIterations: createIntegerSchema(1, 100_000),
    continueSession: z.boolean(),
    sessionExpiry: nonEmptyTextSchema,
    timeout: nonEmptyTextSchema,
    callsPerHour: nonEmptyTextSchema,
    tools: nonEmptyTextSchema,
  })
  .partial();
export type LoopOptionsInput = z.output<typeof loopOptionsSchema>;

export const startInputSchema = z.object({
  project: z.string(),
  workflow: z.string().describe('A name, or the path of a file'),
  inputs: z.record(z.string(), textSchema).default({}),
  goal: textSchema.optional().describe('The input named goal, or else the first one'),
  issue: issueSchema.optional().describe('Prepended to the goal as literal text'),
  ...messageOptionsSchema.shape,
  check: z.array(nonEmptyTextSchema).optional(),
  setup: z.array(nonEmptyTextSchema).optional(),
  copy: z.array(nonEmptyTextSchema).optional(),
  proposed: z
    .object({
      check: z.array(nonEmptyTextSchema),
      setup: z.array(nonEmptyTextSchema),
      copy: z.array(nonEmptyTextSchema),
    })
    .partial()
    .optional()
    .describe(
      "Each list is used only if neither the request, the workflow nor the project's config has one at the start",
    ),
  protect: z.array(nonEmptyTextSchema).optional().describe('Existing files that must not change'),
  branch: nonEmptyTextSchema.optional().describe("The name of the run's branch, which must be new"),
  budget: dollarsSchema.optional(),
  agent: agentNameSchema.optional().describe('For every phase'),
  model: nonEmptyTextSchema.optional(),
  base: nonEmptyTextSchema.optional(),
  includeChanges: z.boolean().optional(),
  inPlace: z.boolean().optional(),
  autoApprove: z.boolean().optional(),
  requireChecks: z.boolean().optional().describe('Refuse a run that no command would check'),
  loop: loopOptionsSchema.optional(),
  key: z.string().max(100).optional().describe('Sent again with the same key, it starts one run'),
  startAt: z.number().optional().describe('It waits in the queue until this time, in milliseconds since the epoch'),
  after: z.string().optional().describe('It waits in the queue until this run or queue entry has ended'),
  credential: nonEmptyTextSchema
    .optional()
    .describe('The credential shown to the user. The run asks for confirmation before billing a different one'),
});
export type StartInput = z.output<typeof startInputSchema>;

export interface PlanSummary {
  plan: Plan;
  /** Descriptions of every condition that can block the run until the user acts. */
  stops: string[];
  warnings: string[];
  /** The agents that it will or may call. `weaker` lists the guarantees that are weaker than with Claude Code. */
  agents: { name: string; isCertain: boolean; weaker: string[] }[];
  uncommitted: string[];
  /** Whether the plan has no checks, and supplying some would only add to it. */
  takesChecks: boolean;
  loop?: LoopSetup;
}

/** The tasks and settings that the built-in loop reads from a project. */
export interface LoopSetup {
  taskFile?: string;
  tasks: Task[];
  /** Whether `taskFile` is still the template that Ralph's setup generated. */
  isPlaceholder: boolean;
  settings: { name: string; value: string; origin: string }[];
  /** The `.ralphrc` keys that Reins does not support. */
  ignored: string[];
}
