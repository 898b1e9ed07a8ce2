import {
  type Block,
  findPhase,
  formatBudget,
  formatCost,
  formatDollars,
  getBudgetSpentUsd,
  type RunState,
} from '@reins/shared-types';

/** A phase of a run that incurs cost. */
export interface BudgetConsumer {
  run: RunState;
  path: string;
  /** The budgets of this phase and of its ancestors. */
  budgets: { path: string; usd: number }[];
  /** The number of sessions that may incur cost concurrently. */
  concurrency: number;
}

/** The amount remaining under a budget, and the block to raise when it is exhausted. */
export interface Allowance extends Block {
  usd: number;
}

const getRemainingUsd = (limitUsd: number, spentUsd: number) => Math.round((limitUsd - spentUsd) * 1e9) / 1e9;

/** A budget that several runs share. */
interface BudgetPool {
  budget: number;
  spentUsd: number;
}

/** The budgets beyond a run's own. `ancestors` are the runs from inside which it was started. */
type BudgetPools = Partial<Record<'today' | 'batch' | 'agents', BudgetPool>> & { ancestors?: RunState[] };

const RESUME_ADVICE = 'Resume it to continue with its own budget.';

function getAncestorAllowance(ancestor: RunState, path: string): Allowance {
  const { id, budget, status, endRequest } = ancestor;
  const isStopped = endRequest !== undefined || status === 'stopped' || status === 'failed';
  const cause = isStopped ? 'has been stopped' : `has spent its ${formatBudget(budget)}`;
  return {
    usd: isStopped ? 0 : getRemainingUsd(budget, getBudgetSpentUsd(ancestor)),
    reason: 'agent-budget',
    path,
    message: `This run spends from run ${id}, which ${cause}. ${RESUME_ADVICE}`,
  };
}

/** Returns the allowance with the lowest remaining amount or, if several budgets are exhausted, the first of those. */
export function calculateAllowance(
  { run, path, budgets }: BudgetConsumer,
  { today, batch, agents, ancestors = [] }: BudgetPools = {},
): Allowance {
  const { root, budget, drawnUsd } = run;
  const subject = drawnUsd ? 'The run and those that it started have' : 'The run has';
  const allowances: Allowance[] = [
    {
      usd: getRemainingUsd(budget, getBudgetSpentUsd(run)),
      reason: 'budget',
      path,
      message: `${subject} spent ${formatCost({ costUsd: getBudgetSpentUsd(run), estimatedUsd: root.usage.estimatedUsd })} of its ${formatBudget(budget)}. Raise the budget to continue in the same session.`,
    },
  ];
  for (const phaseBudget of budgets) {
    const phase = findPhase(root, phaseBudget.path);
    const spentUsd = phase ? phase.usage.costUsd - phase.round.costUsd : 0;
    allowances.push({
      usd: getRemainingUsd(phaseBudget.usd, spentUsd),
      reason: 'phase-budget',
      path: phaseBudget.path,
      message: `Phase ${phaseBudget.path} has spent ${formatCost({ costUsd: spentUsd, estimatedUsd: phase?.usage.estimatedUsd })} of its ${formatBudget(phaseBudget.usd)}. Resuming grants it that much again.`,
    });
  }
  if (today) {
    allowances.push({
      usd: getRemainingUsd(today.budget, today.spentUsd),
      reason: 'daily-budget',
      path,
      message: `All runs together have spent ${formatDollars(today.spentUsd)} of today's ${formatBudget(today.budget)}. Resume tomorrow, or raise it first: reins config set dailyBudget <dollars>`,
    });
  }
  if (batch) {
    allowances.push({
      usd: getRemainingUsd(batch.budget, batch.spentUsd),
      reason: 'batch-budget',
      path,
      message: `The tasks of this batch have spent ${formatDollars(batch.spentUsd)} of their ${formatBudget(batch.budget)}. Raise that, and then resume: reins queue limit --budget <dollars>`,
    });
  }
  if (agents) {
    allowances.push({
      usd: getRemainingUsd(agents.budget, agents.spentUsd),
      reason: 'agent-budget',
      path,
      message: `The runs that agents started have spent ${formatDollars(agents.spentUsd)} of today's ${formatBudget(agents.budget)} (agentBudget). ${RESUME_ADVICE}`,
    });
  }
  allowances.push(...ancestors.map((ancestor) => getAncestorAllowance(ancestor, path)));
  return allowances.reduce((lowest, candidate) => (candidate.usd < lowest.usd && lowest.usd > 0 ? candidate : lowest));
}
