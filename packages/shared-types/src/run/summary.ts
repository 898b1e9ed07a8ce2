import { z } from 'zod';
import { DEFAULT_AGENT } from '../agents.ts';
import { commandChangeSchema } from '../workflow/commands.ts';
import { isUncheckedPlan } from '../workflow/plan.ts';
import { getOutcome } from './delivery.ts';
import { assessmentSchema, flagSchema } from './evidence.ts';
import { findPromptPlan, hasNoFileChanges, isReopened, listFollowUps, listUnmergedPhases } from './follow-ups.ts';
import { getGuidanceStatus } from './guidance.ts';
import type { PhaseState } from './phase.ts';
import {
  agentRequestSchema,
  agentStepSchema,
  blockSchema,
  callerSchema,
  changeSizeSchema,
  failureSchema,
  followModeSchema,
  iterationResultSchema,
  phaseStatusSchema,
  preservedWorkSchema,
  pullRequestStatusSchema,
  rankingSchema,
  retainedFilesSchema,
  runStatusSchema,
  taskSchema,
  usageSchema,
  userMessageSchema,
  waitSchema,
  ZERO_USAGE,
} from './schemas.ts';
import type { RunState } from './state.ts';
import { isFinalStatus } from './status.ts';
import { findPhase, getUndoneUsage, listUnfinishedChildren } from './tree.ts';
import { shouldAutoResume } from './unattended.ts';
import { getRunFlags, getUncheckedReason } from './verification.ts';

const phaseSummarySchema = z.object({
  id: z.string(),
  status: phaseStatusSchema,
  attempts: z.int(),
  ...usageSchema.shape,
  skippedBy: z.enum(['condition', 'person']).nullable(),
  commit: z.string().nullable(),
});

/** The schema of each run in the output of `list --json`. */
export const runSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  workflow: z.string(),
  project: z.string().describe("The project's path"),
  status: runStatusSchema,
  reason: z
    .union([blockSchema.shape.reason, waitSchema.shape.reason])
    .nullable()
    .describe('Why the run is blocked or waiting'),
  message: z.string().nullable().describe('The reason as text'),
  until: z.number().nullable().describe('When a wait ends'),
  agent: z.string().describe('The current agent, or the one that wrote `report`'),
  origin: callerSchema.describe('The caller that started the run'),
  asking: z.boolean().describe('Whether an agent waits for an answer'),
  blockedItems: z.int().describe('The number of parallel items that require user action'),
  unchecked: z.boolean().describe('Whether no phase has a check'),
  checked: z.boolean().describe('Whether it has ended, and its checks passed on its final files'),
  failing: z.boolean().describe('Whether a check is known to fail on its final files'),
  report: z.string().nullable().describe("The agent's final reply"),
  size: changeSizeSchema.nullable().describe('The size of all its changes, once it has ended'),
  tip: z.string().optional().describe('The git tree with its files, once it has ended. A merge can require it'),
  ...usageSchema.shape,
  budgetUsd: z.number(),
  drawnUsd: z.number().optional().describe('The part of the budget that child runs have spent'),
  workedMs: z.number().describe('Working time, without waits and pauses'),
  branch: z.string().nullable(),
  target: z.string().nullable().describe('The target branch'),
  flags: z.array(flagSchema).describe('Warnings to review before trusting the result'),
  workdir: z.string().describe('The worktree, or the checkout of an in-place run'),
  outcome: z.enum(['merged', 'discarded']).nullable(),
  demo: z.boolean().describe('Whether a scripted model ran it'),
  quiet: z.boolean().optional().describe('Whether it last ended with a follow-up that changed no file, or an undo'),
  unattended: z.enum(['batch', 'pull request']).optional().describe('What started the work, if no user has intervened'),
  goesOn: z.boolean().optional().describe('Whether the app or `reins serve` resumes it automatically'),
  stackedOn: z.string().optional().describe('The run whose work it starts from'),
  following: z
    .object({
      url: z.string().optional(),
      mode: followModeSchema.optional().describe('Absent while it is not followed'),
      status: pullRequestStatusSchema.optional(),
      needs: z.string().optional().describe('Why user action is required'),
      delay: z.string().optional().describe('Why GitHub is temporarily unavailable'),
      rounds: z.int(),
    })
    .optional()
    .describe('Its pull request, as it was last seen'),
  createdAt: z.number(),
  updatedAt: z.number(),
  endedAt: z.number().nullable(),
  phases: z.array(phaseSummarySchema),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

const undoneUsageSchema = usageSchema.describe(
  'The part of the cost that no listed attempt or phase has, since it was undone',
);

const phaseReportSchema = phaseSummarySchema.extend({
  path: z.string(),
  title: z.string().nullable(),
  history: z.array(
    z.object({
      agent: z.string().optional().describe('Absent for Claude'),
      model: z.string().nullable(),
      turns: z.int(),
      ...usageSchema.shape,
      failure: failureSchema.nullable(),
    }),
  ),
  checks: z.array(z.object({ label: z.string(), attempt: z.int(), passed: z.boolean().nullable() })),
  tasks: z.array(taskSchema).optional(),
  steps: z.array(agentStepSchema).optional().describe("The agent's own task list"),
  review: iterationResultSchema.omit({ states: true, failureKey: true }).optional(),
  size: changeSizeSchema.optional(),
  ranking: rankingSchema.optional(),
  winner: z.string().optional(),
  worker: z.string().optional().describe('The worker that has this item, or that last had it'),
  block: blockSchema.optional(),
  undone: undoneUsageSchema,
  get phases() {
    return z.array(phaseReportSchema);
  },
});
export type PhaseReport = z.infer<typeof phaseReportSchema>;

/** The schema of the output of `show --json`. */
export const runReportSchema = runSummarySchema.extend({
  goal: z.string(),
  exchanges: z
    .array(z.object({ phase: z.string(), ...userMessageSchema.omit({ typed: true }).shape }))
    .describe('The follow-ups, with the phase of each'),
  takenOver: usageSchema.describe('The cost of a session that the user opened outside any phase'),
  uncheckedBecause: z.string().nullable(),
  checks: assessmentSchema.shape.checks.describe(
    'Each check, in the baseline (`before`) and on the final files (`after`)',
  ),
  findings: assessmentSchema.shape.findings.describe("A review's findings"),
  auditNotes: assessmentSchema.shape.notes.describe('What the audit could not determine'),
  credential: z.string().nullable().describe('The credential that is billed'),
  pullRequest: z.string().nullable().describe("The pull request's URL"),
  block: blockSchema.nullable(),
  undone: undoneUsageSchema,
  phases: z.array(phaseReportSchema),
  guidance: z.array(
    z.object({ id: z.string(), text: z.string(), status: z.enum(['queued', 'delivered', 'undelivered']) }),
  ),
  asks: z.array(agentRequestSchema).describe('Open permission requests and questions'),
  kept: z.array(preservedWorkSchema).describe('Preserved work that is not on the branch'),
  retained: z.array(retainedFilesSchema).describe('Ignored files that were copied out of removed worktrees'),
  corrections: z.array(commandChangeSchema).describe("The user's changes to the checks and the setup during the run"),
  denials: z
    .array(z.object({ path: z.string(), tool: z.string(), subject: z.string(), reason: z.string() }))
    .describe('Denied tool calls'),
  rewound: z.array(z.object({ ref: z.string(), path: z.string(), at: z.number() })),
});
export type RunReport = z.infer<typeof runReportSchema>;

/** Returns the agent that last ran in the phase at `path`, or else in the run. */
export function getLatestAgent(run: RunState, path?: string): string {
  const attempt = path === undefined ? undefined : findPhase(run.root, path)?.attempts.at(-1);
  return attempt?.model ? (attempt.agent ?? DEFAULT_AGENT) : run.agent;
}

export const listOpenAgentRequests = (run: RunState) => run.agentRequests.filter(({ reply }) => !reply);

/** Lists the blocked items of `each` phases. A blocked candidate only loses, and requires no user action yet. */
export const listBlockedItems = (phase: PhaseState): PhaseState[] =>
  listUnfinishedChildren(phase).flatMap((child) =>
    phase.kind === 'each' && child.status === 'blocked' ? [child] : listBlockedItems(child),
  );

const summarizePhase = ({ id, status, attempts, usage, skippedBy, commit }: PhaseState) => ({
  id,
  status,
  attempts: attempts.length,
  ...usage,
  skippedBy: skippedBy ?? null,
  commit: commit ?? null,
});

export function summarizeRun(run: RunState): RunSummary {
  const { spec, root } = run;
  const { assessment, edited } = run.change;
  const cause = root.block ?? root.wait;
  const willAutoResume = shouldAutoResume(run) || undefined;
  const message = willAutoResume ? 'It resumes when the app or `reins serve` is running.' : (cause?.message ?? null);
  return {
    id: run.id,
    title: spec.title,
    workflow: spec.plan.name,
    project: spec.project,
    status: run.status,
    reason: cause?.reason ?? null,
    message: run.attachedSession ? 'Taken over by a user. The budget does not limit that session.' : message,
    until: root.wait?.until ?? null,
    agent: assessment?.report
      ? (assessment.reporter ?? DEFAULT_AGENT)
      : getLatestAgent(run, listOpenAgentRequests(run)[0]?.path),
    origin: spec.origin,
    asking: listOpenAgentRequests(run).length > 0,
    blockedItems: listBlockedItems(root).length,
    unchecked: isUncheckedPlan(spec.plan),
    checked: isFinalStatus(run.status) && getUncheckedReason(run) === undefined,
    failing: !edited && (assessment?.checks.some(({ after }) => after?.passed === false) ?? false),
    report: assessment?.report ?? null,
    size: (edited ?? assessment)?.size ?? null,
    tip: (edited ?? assessment)?.tree,
    ...root.usage,
    budgetUsd: run.budget,
    drawnUsd: run.drawnUsd,
    workedMs: run.workedMs,
    branch: spec.worktree?.branch ?? null,
    target: spec.target ?? null,
    flags: getRunFlags(run),
    workdir: spec.workdir,
    outcome: getOutcome(run) ?? null,
    demo: spec.demo ?? false,
    quiet: run.isQuiet,
    unattended: run.unattended?.for,
    goesOn: willAutoResume,
    stackedOn: spec.buildsOn?.run,
    following: summarizePullRequest(run),
    createdAt: run.createdAt,
    updatedAt: run.updatedAt,
    endedAt: isFinalStatus(run.status) ? (root.endedAt ?? run.updatedAt) : null,
    phases: root.children.map(summarizePhase),
  };
}

const buildPhaseReport = (phase: PhaseState): PhaseReport => ({
  ...summarizePhase(phase),
  path: phase.path,
  title: phase.title ?? null,
  history: phase.attempts.map(({ agent, model, turns, usage, failure }) => ({
    agent,
    model: model ?? null,
    turns,
    ...usage,
    failure: failure ?? null,
  })),
  checks: phase.checks.map(({ label, attempt, passed }) => ({ label, attempt, passed: passed ?? null })),
  tasks: phase.tasks,
  steps: phase.steps,
  review: phase.review,
  size: phase.size,
  ranking: phase.ranking,
  winner: phase.winner,
  worker: phase.remote?.worker,
  block: phase.block,
  undone: getUndoneUsage(phase),
  phases: phase.children.map(buildPhaseReport),
});

/** Returns the run's goal. For a run reopened after a merge, it is the first follow-up that changed files. */
export function getRunGoal(run: RunState): string {
  const getMessage = ({ id }: PhaseState) => findPromptPlan(run, id)?.exchange;
  const firstChangingPhase =
    isReopened(run) &&
    listUnmergedPhases(run).find((phase) => !hasNoFileChanges(phase) && !getMessage(phase)?.inTerminal);
  return (firstChangingPhase && getMessage(firstChangingPhase)?.text) || run.spec.inputs.goal || run.spec.title;
}

export const buildRunReport = (run: RunState): RunReport => ({
  ...summarizeRun(run),
  goal: getRunGoal(run),
  exchanges: listFollowUps(run).map(({ id }) => {
    const { text = '', attachments } = findPromptPlan(run, id)?.exchange ?? {};
    return { phase: id, text, attachments };
  }),
  takenOver: run.root.attempts[0]?.usage ?? ZERO_USAGE,
  uncheckedBecause: getUncheckedReason(run) ?? null,
  checks:
    run.change.assessment?.checks.map((check) => (run.change.edited ? { ...check, after: undefined } : check)) ?? [],
  findings: run.change.assessment?.findings ?? [],
  auditNotes: run.change.assessment?.notes ?? [],
  credential: run.credential ?? null,
  pullRequest: run.delivery.pullRequest?.url ?? null,
  block: run.root.block ?? null,
  undone: getUndoneUsage(run.root),
  phases: run.root.children.map(buildPhaseReport),
  guidance: run.guidance.map((message) => ({
    id: message.id,
    text: message.text,
    status: getGuidanceStatus(run, message),
  })),
  asks: listOpenAgentRequests(run),
  kept: run.preservedWork,
  retained: run.retained ?? [],
  corrections: run.corrections ?? [],
  denials: run.denials,
  rewound: run.rewinds,
});

function summarizePullRequest({ delivery: { pullRequest } }: RunState): RunSummary['following'] {
  if (!pullRequest) return undefined;
  const { url, mode, status, needs, delay, rounds } = pullRequest;
  return { url, mode, status, needs, delay, rounds: rounds.length };
}
