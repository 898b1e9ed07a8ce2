import { getAgentLabel, type Settings, type Wait } from '@reins/shared-types';
import type { Clock } from '../common/clock.ts';
import type { Journal } from '../journal/journal.ts';
import type { Ledger } from '../journal/tables/ledger.ts';
import { isSelfOrAlive } from '../processes/host.ts';
import { type BudgetConsumer, calculateAllowance } from './budget.ts';
import { BudgetShares } from './budget-shares.ts';
import { openOverageLimits } from './overage.ts';
import { getNextStartTime } from './rate-limit.ts';

const SLOT_CONFIG = {
  session: { setting: 'maxSessions', label: 'sessions' },
  check: { setting: 'maxChecks', label: 'checks' },
} as const;

export type SlotKind = keyof typeof SLOT_CONFIG;

interface LimitsDependencies {
  ledger: Ledger;
  journal: Journal;
  clock: Clock;
  dataDirectory: string;
  hostId: string;
}

/** Creates the accessors for one run's own budgets and for the limits shared by all runs. */
export function createRunLimits(
  runId: string,
  getSettings: () => Settings,
  { ledger, journal, clock, dataDirectory, hostId }: LimitsDependencies,
) {
  function getAllowance(consumer: BudgetConsumer) {
    const { dailyBudget, queueBudget, agentBudget } = getSettings();
    const { run } = consumer;
    const today = dailyBudget > 0 ? { budget: dailyBudget, spentUsd: ledger.getTodayCostUsd() } : undefined;
    const batchSpentUsd = queueBudget > 0 ? ledger.getBatchCostUsd(run) : undefined;
    const batch = batchSpentUsd === undefined ? undefined : { budget: queueBudget, spentUsd: batchSpentUsd };
    if (!run.isDelegated) return calculateAllowance(consumer, { today, batch });
    const agents = { budget: agentBudget, spentUsd: ledger.getTodayCostUsd({ byAgents: true }) };
    const ancestors = run.spec.ancestors?.flatMap((id) => (journal.has(id) ? journal.getState(id) : []));
    return calculateAllowance(consumer, { today, batch, agents, ancestors });
  }

  /** Joins the FIFO queue for a slot of `kind`. The tickets with the lowest numbers hold the slots. */
  function acquireTicket(kind: SlotKind) {
    const { setting, label } = SLOT_CONFIG[kind];
    const ticket = ledger.acquireTicket(kind, hostId);
    return {
      getWait(): Wait | undefined {
        const earlierTickets = ledger
          .countTicketsBefore(kind, ticket)
          .filter(({ host }) => isSelfOrAlive({ dataDirectory, hostId }, host));
        const slotCount = getSettings()[setting];
        if (earlierTickets.reduce((sum, { count }) => sum + count, 0) < slotCount) return undefined;
        return { reason: 'slot', message: `Queued behind other ${label} (${setting} is ${slotCount}).` };
      },
      release: () => ledger.releaseTicket(ticket),
    };
  }

  /** Returns why a session must still wait although it has a slot and budget, or undefined if it may start. */
  function getSessionWait(agent: string, queuedAt: number, isCounted: boolean): Wait | undefined {
    // Credentials that were rejected for one run would also be rejected for every run queued behind it.
    const refusedRunId = ledger.findCredentialBlockedRun(agent, queuedAt, runId);
    if (refusedRunId)
      return {
        reason: 'credentials',
        message: `Waiting, because run ${refusedRunId} was refused by ${getAgentLabel(agent)}.`,
      };
    const [{ callsPerHour }, now] = [getSettings(), clock.now()];
    const nextStartTime = isCounted ? getNextStartTime(ledger.listRecentSessionStarts(agent), callsPerHour, now) : now;
    if (nextStartTime <= now) return undefined;
    return {
      reason: 'rate-limit',
      message: `${callsPerHour} sessions have started in the last hour (callsPerHour).`,
      until: nextStartTime,
    };
  }

  const shares: Pick<BudgetShares, 'getRemainingUsd' | 'release'> = new BudgetShares(
    (consumer) => getAllowance(consumer).usd,
  );
  return { getAllowance, shares, acquireTicket, getSessionWait, overage: openOverageLimits(dataDirectory, clock) };
}

export type Limits = ReturnType<typeof createRunLimits>;
