import { eventIterator, type } from '@orpc/contract';
import { z } from 'zod';
import type { RunSummary } from '../run/summary.ts';
import type { Plan } from '../workflow/plan.ts';
import { nonEmptyTextSchema, searchTextSchema, textSchema } from './fields.ts';
import { ALLOW_AGENTS, defineControlRoute, defineViewRoute, localProcedure } from './routes.ts';
import { issueSchema } from './start.ts';

/** Projects, their workflows and their setup. */

export interface WorkflowListing {
  name: string;
  origin: 'project' | 'user' | 'built-in';
  file: string;
  description?: string;
  inputs: { name: string; description?: string; default?: string }[];
  /** The workflow's resolved plan for this project. */
  plan?: Plan;
  /** The source text of the file. */
  text?: string;
  /** The origin of the workflow with the same name that this one shadows. */
  hides?: 'user' | 'built-in';
  /** The error that prevents the workflow from running. */
  error?: string;
}

export const projectSetupSchema = z.object({
  setup: z.array(nonEmptyTextSchema),
  check: z.array(nonEmptyTextSchema),
  copy: z.array(nonEmptyTextSchema),
  preview: textSchema.describe('Empty for none'),
});
export type ProjectSetup = z.infer<typeof projectSetupSchema>;

/** A project's config, with proposed values for the keys that it omits. */
export interface SetupDraft {
  setup: ProjectSetup;
  proposed: (keyof ProjectSetup)[];
  /** Relative to the project. */
  file: string;
  exists: boolean;
}

export type OriginalSetup = Pick<SetupDraft, 'setup' | 'proposed'>;

/** The progress of a trial run of a project's setup. */
export interface SetupTrial {
  copied: string[];
  steps: {
    kind: keyof Omit<ProjectSetup, 'copy'>;
    label: string;
    passed?: boolean;
    summary?: string;
    ms?: number;
    output: string;
  }[];
  warnings: string[];
  /** Set when the trial ends. */
  passed?: boolean;
}

export interface ProjectProposal extends ProjectSetup {
  taskFiles: string[];
  /** The latest loop in this project that has not ended. */
  unfinishedLoop?: RunSummary;
}

/** The commands and models available to the agent in a project. */
export const agentCatalogSchema = z.object({
  commands: z.array(z.object({ name: z.string(), description: z.string(), hint: z.string() })),
  models: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
});
export type AgentCatalog = z.infer<typeof agentCatalogSchema>;

const projectInputSchema = z.object({ project: z.string() });
const optionalProjectInputSchema = projectInputSchema.partial();

export const projectsContract = {
  list: defineViewRoute('/projects', 'The trusted projects whose directories exist').output(z.array(z.string())),
  inspect: localProcedure
    .meta(ALLOW_AGENTS)
    .input(projectInputSchema)
    .output(z.object({ project: z.string(), trusted: z.boolean(), isGit: z.boolean() })),
  trust: localProcedure
    .meta(ALLOW_AGENTS)
    .input(projectInputSchema.extend({ gitInit: z.boolean().optional() }))
    .output(z.string()),
  distrust: localProcedure.input(projectInputSchema),
  /** Updates a project whose directory has moved. Returns the ids of the relocated runs. */
  relocate: localProcedure
    .input(z.object({ from: nonEmptyTextSchema, to: nonEmptyTextSchema }))
    .output(z.array(z.string())),
  workflows: defineViewRoute('/workflows', 'The workflows that a project can use')
    .input(optionalProjectInputSchema)
    .output(type<WorkflowListing[]>()),
  /** Returns the path of the new file. */
  copyWorkflow: localProcedure
    .input(
      optionalProjectInputSchema.extend({
        name: z.string(),
        as: z.string().optional(),
        forUser: z.boolean().optional(),
      }),
    )
    .output(z.string()),
  propose: defineControlRoute('/projects/propose', "Checks and setup that a project's files suggest")
    .meta(ALLOW_AGENTS)
    .input(projectInputSchema)
    .output(type<ProjectProposal>()),
  draft: localProcedure.input(projectInputSchema).output(type<SetupDraft>()),
  /** Runs the commands in a fresh worktree, with no model call. */
  trial: localProcedure
    .input(projectInputSchema.extend({ setup: projectSetupSchema }))
    .output(eventIterator(type<SetupTrial>())),
  /** Returns the path of the written file. */
  save: localProcedure
    .input(
      projectInputSchema.extend({
        setup: projectSetupSchema,
        original: z
          .object({ setup: projectSetupSchema, proposed: z.array(projectSetupSchema.keyof()) })
          .describe('The draft that `setup` was edited from. Changes to the file since then are kept'),
      }),
    )
    .output(z.string()),
  /** Searches the files of `run` if it is set, and the project's files otherwise. */
  files: defineControlRoute('/projects/files', 'File completions for an @ mention')
    .input(projectInputSchema.extend({ run: z.string().optional(), text: searchTextSchema }))
    .output(z.array(z.string())),
  offer: defineControlRoute('/projects/offer', "The user's commands and skills, and the available models")
    .input(optionalProjectInputSchema)
    .output(agentCatalogSchema),
  credential: defineControlRoute('/projects/credential', 'The credential that a run would be billed to')
    .input(projectInputSchema)
    .output(z.string()),
  issues: defineControlRoute('/projects/issues', "A project's open issues, or one by its number, from gh")
    .meta(ALLOW_AGENTS)
    .input(projectInputSchema.extend({ number: z.int().min(1).optional() }))
    .output(z.array(issueSchema)),
};
