import {
  formatCostLabel,
  formatStartedBy,
  formatStatusWithWarnings,
  type RunReport,
  type RunSummary,
  requiresUserAction,
} from '@reins/shared-types';

/** Compact views of a run for MCP clients, with all warnings next to the result. */

export const toMcpRunSummary = (run: RunSummary) => ({
  id: run.id,
  title: run.title,
  project: run.project,
  status: formatStatusWithWarnings(run),
  why: run.message ?? undefined,
  needsPerson: requiresUserAction(run) || undefined,
  checked: run.checked,
  flags: run.flags.length > 0 ? run.flags.map(({ message }) => message) : undefined,
  outcome: run.outcome ?? undefined,
  cost: formatCostLabel(run, run.budgetUsd),
  origin: formatStartedBy(run.origin).replace('by you', 'by the person'),
});

export const toMcpRunDetails = (run: RunReport) => ({
  ...toMcpRunSummary(run),
  branch: run.branch,
  size: run.size ?? undefined,
  uncheckedBecause: run.uncheckedBecause ?? undefined,
  checks: run.checks.map(({ label, after }) => ({ label, passed: after?.passed ?? null })),
  findings: run.findings.length > 0 ? run.findings : undefined,
  phases: run.phases.map(({ id, status }) => `${id}: ${status}`),
  guidance: run.guidance.length > 0 ? run.guidance.map(({ text, status }) => ({ text, status })) : undefined,
  builderSays: run.report ?? undefined,
});
