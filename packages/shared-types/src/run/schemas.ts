import { z } from 'zod';
import { RUN_STATUSES } from './status.ts';

/** Schemas of the value types used in events and run state. */

export const runStatusSchema = z.enum(RUN_STATUSES);
export const phaseStatusSchema = z.enum([...RUN_STATUSES, 'pending', 'skipped']);

export const usageSchema = z.object({
  costUsd: z.number(),
  inputTokens: z.number().describe('Cache reads and writes included'),
  outputTokens: z.number(),
  estimatedUsd: z.number().optional().describe('The part of `costUsd` that is estimated at the default price'),
  unpriced: z.int().optional().describe('How many model replies have a cost that is unknown, and not in `costUsd`'),
});
export type Usage = z.infer<typeof usageSchema>;
export const ZERO_USAGE: Usage = { costUsd: 0, inputTokens: 0, outputTokens: 0 };

export function addUsage(base: Usage, delta: Usage, sign = 1): Usage {
  const unpriced = (base.unpriced ?? 0) + sign * (delta.unpriced ?? 0);
  const estimatedUsd = Math.round(((base.estimatedUsd ?? 0) + sign * (delta.estimatedUsd ?? 0)) * 1e9) / 1e9;
  return {
    // Rounded to a billionth of a dollar, so that ten replies at $0.10 reach a $1 budget.
    costUsd: Math.round((base.costUsd + sign * delta.costUsd) * 1e9) / 1e9,
    inputTokens: base.inputTokens + sign * delta.inputTokens,
    outputTokens: base.outputTokens + sign * delta.outputTokens,
    ...(estimatedUsd !== 0 && { estimatedUsd }),
    ...(unpriced !== 0 && { unpriced }),
  };
}
export const sumUsage = (usages: Usage[]) => usages.reduce((sum, usage) => addUsage(sum, usage), ZERO_USAGE);
export const hasCost = ({ costUsd, unpriced }: Pick<Usage, 'costUsd' | 'unpriced'>) => costUsd > 0 || Boolean(unpriced);

/**
 * The position of a row in the run's transcript. State references large texts only by position. A complete result is
 * stored separately, keyed by the position of its row.
 */
export const entryRefSchema = z.int();

export const blockSchema = z.object({
  reason: z.enum([
    'attempts',
    'budget',
    'phase-budget',
    'daily-budget',
    'batch-budget',
    'agent-budget',
    'timeout',
    'setup',
    'command',
    'unchanged',
    'secret',
    'approval',
    'check-changed',
    'choice',
    'conflict',
    'stuck',
    'iterations',
    'asked',
    'tasks',
    'credentials',
    'credit',
    'billing-changed',
    'model',
    'outage',
    'storage',
    'error',
  ]),
  path: z.string().describe('The phase that is blocked; empty for the run as a whole'),
  message: z.string().describe('The cause and the remedy, in plain words'),
  evidence: entryRefSchema.optional(),
  credential: z.string().optional().describe('The credential that resuming would bill'),
  secrets: z.array(z.string()).optional().describe('The ids of the secret findings that the user may accept'),
  rejectable: z.boolean().optional().describe('Whether there is a session to send a rejection to'),
  editable: z.boolean().optional().describe('Whether the evidence is a plan that the user may edit'),
});
export type Block = z.infer<typeof blockSchema>;

export const waitSchema = z.object({
  reason: z.enum(['slot', 'scheduled', 'predecessor', 'credentials', 'rate-limit', 'usage-limit', 'outage', 'breaker']),
  message: z.string(),
  until: z.number().optional(),
});
export type Wait = z.infer<typeof waitSchema>;

/** The origin of an API call. */
export const callerSchema = z.object({
  kind: z.enum(['person', 'agent', 'trigger']),
  name: z.string().optional().describe("The user's paired device, the agent's run, or the trigger's name"),
  client: z.string().optional().describe('The client name of an agent connected through `reins mcp`'),
});
export type Caller = z.infer<typeof callerSchema>;

export const attachmentSchema = z.object({
  id: z.string(),
  name: z.string(),
  bytes: z.int(),
  image: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']).optional(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/** The original input of a goal, guidance or follow-up. */
export const userMessageSchema = z.object({
  text: z.string(),
  typed: z.boolean().optional().describe('Whether the user typed it. Only then are @ mentions and / commands expanded'),
  attachments: z.array(attachmentSchema).optional(),
});
export type UserMessage = z.infer<typeof userMessageSchema>;

export const checkpointSchema = z.object({
  commit: z.string().describe('A snapshot of the files, including uncommitted changes'),
  tree: z.string(),
  head: z.string().optional(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

/** A checkpoint of an item on a worker. `finished` is the last commit of its completed work. */
export const workerSnapshotSchema = checkpointSchema.extend({ finished: z.string() });
export type WorkerSnapshot = z.infer<typeof workerSnapshotSchema>;

export const failureSchema = z.object({
  reason: z.enum([
    'check',
    'turns',
    'timeout',
    'output',
    'empty',
    'guard',
    'history',
    'unchanged',
    'conflict',
    'rejected',
    'secret',
    'error',
  ]),
  message: z.string(),
  secrets: blockSchema.shape.secrets,
  evidence: entryRefSchema.optional(),
});
export type Failure = z.infer<typeof failureSchema>;

export const sessionSchema = z.object({
  id: z.string(),
  agent: z.string().describe("The name of the session's agent"),
  startedAt: z.number(),
  total: usageSchema.describe('The latest cumulative usage that the agent reported'),
  deadEnd: z.string().optional().describe("Why the session can't be resumed"),
});
export type Session = z.infer<typeof sessionSchema>;

export const fileGuardsSchema = z.object({
  readOnly: z.boolean(),
  protect: z.array(z.string()),
  rules: z.array(z.enum(['no-tests', 'no-mocks'])),
});
export type FileGuards = z.infer<typeof fileGuardsSchema>;

/** Changes that a stop or skip excluded from the run's branch, preserved in `ref`. */
export const preservedWorkSchema = z.object({ path: z.string(), ref: z.string().describe('A branch, or a commit') });
export type PreservedWork = z.infer<typeof preservedWorkSchema>;

/** Ignored files that were copied out of a worktree before it was removed. */
export const retainedFilesSchema = z.object({
  directory: z.string(),
  files: z.array(z.string()).describe('The first few file names'),
  fileCount: z.int(),
  expiresAt: z.number(),
});
export type RetainedFiles = z.infer<typeof retainedFilesSchema>;

export const denialSchema = z
  .enum(['denied', 'timeout', 'unattended', 'left to the agent', 'forbidden'])
  .describe('Why a tool call was not made');
export type Denial = z.infer<typeof denialSchema>;

export const checkPurposeSchema = z.enum(['setup', 'baseline', 'command', 'check', 'audit', 'teardown']);
export type CheckPurpose = z.infer<typeof checkPurposeSchema>;

const questionSchema = z.object({
  question: z.string(),
  options: z.array(z.string()),
  descriptions: z.array(z.string()).optional().describe('One for each option'),
  multiple: z.boolean().optional().describe('Whether the answer may name several options, with commas between'),
});

export const agentRequestSchema = z.object({
  id: z.string(),
  path: z.string(),
  tool: z.string(),
  subject: z.string().describe('The command, file or URL that the agent requests to use'),
  warning: z.string().optional().describe('Why the agent requires a decision from the user'),
  edit: z
    .object({ diff: z.string(), place: z.enum(['run', 'checkout', 'elsewhere']) })
    .optional()
    .describe("The edit's diff, and the location of its file"),
  grant: z
    .string()
    .nullish()
    .describe('The permission that allowing it for the run grants; null if that is not offered'),
  questions: z.array(questionSchema).optional(),
  expiresAt: z.number(),
});
export type AgentRequest = z.infer<typeof agentRequestSchema>;

export const agentRequestReplySchema = z.object({
  decision: z.enum(['once', 'run', 'deny']),
  answers: z.array(z.string().max(10_000)).optional().describe('One for each question'),
});
export type AgentRequestReply = z.infer<typeof agentRequestReplySchema>;

export const taskSchema = z.object({
  title: z.string(),
  status: z.enum(['open', 'done', 'skipped']),
  optional: z.boolean(),
  id: z.string().optional(),
  depth: z.int(),
  vanished: z.boolean().optional().describe('Whether the task was removed from the file without being completed'),
  after: z.array(z.string()).optional().describe('The ids of the open tasks that it depends on'),
  doneIn: z.int().optional().describe('The iteration that finished it'),
});
export type Task = z.infer<typeof taskSchema>;

/** An entry in the agent's own task list. */
export const agentStepSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(['pending', 'in_progress', 'completed']),
});
export type AgentStep = z.infer<typeof agentStepSchema>;

/** The result of an iteration. `complete`, `signal` and `checked` are the loop's exit conditions. */
export const iterationResultSchema = z.object({
  complete: z.boolean(),
  signal: z.boolean(),
  checked: z.boolean(),
  progress: z.boolean(),
  states: z.array(z.string()).describe('Fingerprints of the work before and after it'),
  finished: z.int().describe('Tasks that it finished'),
  blocked: z.boolean().optional(),
  denied: z.boolean().optional(),
  rescue: z.boolean().optional(),
  cut: z.string().optional().describe('Why the session was aborted before the agent finished'),
  failure: failureSchema.optional(),
  failureKey: z.string().optional(),
});
export type IterationResult = z.infer<typeof iterationResultSchema>;

export const changeSizeSchema = z.object({ files: z.int(), added: z.int(), removed: z.int() });
export type ChangeSize = z.infer<typeof changeSizeSchema>;

export const worktreeSchema = z.object({ path: z.string(), branch: z.string() });
export type Worktree = z.infer<typeof worktreeSchema>;

export const phaseOutlineSchema = z.object({
  id: z.string(),
  kind: z.enum(['prompt', 'run', 'approve', 'loop', 'each', 'compete', 'merge', 'root', 'iteration', 'branch']),
  title: z.string().optional(),
  item: z.unknown().optional(),
  dependsOn: z.array(z.string()).optional(),
  worktree: worktreeSchema.optional(),
});
export type PhaseOutline = z.infer<typeof phaseOutlineSchema>;

export const mergeSchema = z.object({
  ours: z.string(),
  theirs: z.string(),
  tree: z.string(),
  conflicts: z.array(z.string()),
  replay: z
    .object({ base: z.string(), onto: z.string() })
    .optional()
    .describe(
      'Set if `base` is not in the history of `onto`. `theirs` then has the files of `onto` and the parent `base`',
    ),
});
export type Merge = z.infer<typeof mergeSchema>;

/** A merge of a run into one of the user's branches. */
export const mergeTargetSchema = z.object({
  into: z.string(),
  from: z.string().optional().describe('The previous tip of the branch. Absent before its first commit'),
  tip: z.string().describe("The commit with the run's work"),
  tree: z.string().describe('The resulting tree of the merge'),
});
export type MergeTarget = z.infer<typeof mergeTargetSchema>;

export const followModeSchema = z.enum(['open', 'once', 'follow']);
export type FollowMode = z.infer<typeof followModeSchema>;

export const pullRequestHeadSchema = z.object({
  remote: z.string().describe('A remote name or URL'),
  branch: z.string(),
});
export type PullRequestHead = z.infer<typeof pullRequestHeadSchema>;

export const pullRequestStatusSchema = z.object({
  state: z.enum(['open', 'merged', 'closed']),
  draft: z.boolean(),
  checks: z.enum(['none', 'pending', 'passing', 'failing']),
  failing: z.array(z.string()),
  conflicts: z.boolean(),
  comments: z.int().describe('The number of unhandled comments by users with write access'),
  review: z.enum(['approved', 'changes requested']).optional(),
});
export type PullRequestStatus = z.infer<typeof pullRequestStatusSchema>;

/** One response cycle for a pull request's conflicts, failing checks or comments. */
export const pullRequestRoundSchema = z.object({
  phase: z.string(),
  failures: z.array(z.string()).describe('A fingerprint of each failure'),
  comments: z.array(z.object({ id: z.string(), thread: z.string().optional() })),
});
export type PullRequestRound = z.infer<typeof pullRequestRoundSchema>;

export const rankingSchema = z.array(z.object({ id: z.string(), reason: z.string() })).describe('Best first');
export type Ranking = z.infer<typeof rankingSchema>;

export const secretFindingSchema = z.object({
  id: z.string().describe('A digest of the value and the file'),
  label: z.string().describe("The secret's variable and source, or the rule that matched it"),
  file: z.string().optional().describe("Absent if the secret is in the commit's message"),
  commit: z.string().optional().describe('The commit that added it. Absent if it is not committed'),
});

export type SecretFinding = z.infer<typeof secretFindingSchema>;
