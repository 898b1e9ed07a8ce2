import { z } from 'zod';
import { changeSizeSchema, entryRefSchema } from './schemas.ts';

/** Schemas for the audit and assessment of a run's result. */

export const flagSchema = z.object({
  kind: z.enum([
    'check-changed',
    'tests-weakened',
    'tests-prove-nothing',
    'uncommitted-files',
    'unfinished',
    'unanswered',
    'findings-open',
    'checkout-changed',
    'secret-committed',
  ]),
  message: z.string(),
  lines: z.string().optional().describe('The relevant lines, as a diff excerpt'),
  evidence: entryRefSchema.optional(),
});
/** A warning that the user should review before trusting a run's result. */
export type RunFlag = z.infer<typeof flagSchema>;

export const artifactSchema = z.object({
  name: z.string(),
  bytes: z.int(),
  page: z.string().optional().describe('The page that it shows'),
});
/** A file that a check wrote to `$REINS_ARTIFACTS`, or a screenshot of a page. */
export type Artifact = z.infer<typeof artifactSchema>;

const checkRunSchema = z.object({
  entry: entryRefSchema,
  passed: z.boolean(),
  ms: z.number(),
  artifacts: z.array(artifactSchema).optional(),
});
export type CheckRun = z.infer<typeof checkRunSchema>;

const finalCheckSchema = z.object({
  label: z.string(),
  before: checkRunSchema.optional().describe('In the baseline'),
  after: checkRunSchema.optional().describe('On the final files'),
});
export type FinalCheck = z.infer<typeof finalCheckSchema>;

const findingSchema = z.object({
  severity: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  reason: z.string(),
  addressedBy: z.string().optional().describe('A phase that addressed the finding. It has not been reviewed since'),
});
export type ReviewFinding = z.infer<typeof findingSchema>;

export const auditSchema = z.object({
  key: z.string().describe('A digest of the audited files and checks'),
  flags: z.array(flagSchema),
  notes: z.array(z.string()).describe('What the audit could not verify'),
  invalidBecause: z.string().optional().describe('Why the check results are invalid, even if they pass'),
  dispute: z
    .object({ key: z.string(), now: entryRefSchema.optional() })
    .optional()
    .describe('Set if a check that the run changed has not passed as it was defined at the start'),
});
export type Audit = z.infer<typeof auditSchema>;

/** Computed each time that a run ends. */
export const assessmentSchema = z.object({
  tree: z.string(),
  bases: z.array(z.string()).optional().describe('The commits that the change and its size start from'),
  uncheckedBecause: z.string().optional(),
  invalidBecause: auditSchema.shape.invalidBecause,
  checks: z.array(finalCheckSchema),
  flags: z.array(flagSchema),
  notes: z.array(z.string()),
  findings: z.array(findingSchema),
  report: z.string().optional(),
  reporter: z.string().optional().describe('The agent that wrote `report`. Absent for Claude'),
  size: changeSizeSchema,
});
export type Assessment = z.infer<typeof assessmentSchema>;
