import type { Delivery, PullRequestState } from '../delivery.ts';
import type { RunEvent } from '../events.ts';
import type { RunState } from '../state.ts';
import { getRunFlags } from '../verification.ts';

export function reduceDelivery(run: RunState, event: RunEvent): Delivery {
  const { delivery } = run;
  const pullRequest = reducePullRequest(run, event);
  switch (event.type) {
    case 'run.merging': {
      const { landing } = event;
      if (delivery.status === 'merged') return { ...delivery, landing };
      if (delivery.status === 'discarded') return delivery;
      if (landing) return { status: 'merging', landing, pullRequest };
      return pullRequest ? { status: 'pull-request', pullRequest } : { status: 'unmerged' };
    }
    case 'run.settled': {
      const { outcome, commit, into, from } = event;
      if (outcome === 'discarded') return { status: outcome, pullRequest };
      return { status: outcome, commit, into, from, landing: delivery.landing, pullRequest };
    }
    case 'checkpoints.removed':
      return delivery.status === 'merged' ? { ...delivery, checkpointsRemoved: true } : delivery;
    default:
      if (!pullRequest || pullRequest === delivery.pullRequest) return delivery;
      return delivery.status === 'unmerged' ? { status: 'pull-request', pullRequest } : { ...delivery, pullRequest };
  }
}

const EMPTY_PULL_REQUEST = { rounds: [], handled: [], unmet: [], pushedFlags: [], takenIn: [] };

function reducePullRequest(run: RunState, event: RunEvent): PullRequestState | undefined {
  const { pullRequest } = run.delivery;
  const previous: PullRequestState = pullRequest ?? { changedAt: event.at, ...EMPTY_PULL_REQUEST };
  const { rounds, handled, unmet, takenIn } = previous;
  const withUpdates = (updates: Partial<PullRequestState>) => ({ ...previous, changedAt: event.at, ...updates });
  switch (event.type) {
    case 'pull-request.opened':
      return withUpdates({ url: event.url, head: event.head, handled: event.handled ?? [] });
    case 'pull-request.followed': {
      const { mode } = event;
      if (event.by?.kind === 'trigger') return withUpdates({ mode, delay: undefined });
      const resetFields = mode && { rounds: [], handled: handled.filter((id) => !unmet.includes(id)), unmet: [] };
      return withUpdates({ mode, delay: undefined, needs: undefined, ...resetFields });
    }
    case 'pull-request.seen':
      return withUpdates({ status: event.status, needs: event.needs, delay: event.delay });
    case 'pull-request.taken-up': {
      const { round } = event;
      const handledIds = [...handled, ...round.comments.map(({ id }) => id)];
      return withUpdates({ rounds: [...rounds, round], open: round, handled: handledIds, needs: undefined });
    }
    case 'phase.appended': {
      const { plan } = event;
      if (plan.kind !== 'merge' || plan.fetched?.side !== 'head') return pullRequest;
      return withUpdates({ takenIn: [...takenIn, { phase: plan.id, commit: plan.theirs }] });
    }
    case 'session.started': {
      // Merging remote commits counts as a round only if it starts an agent session.
      const isEventPhase = ({ phase }: { phase: string }) => phase === event.path;
      if (!takenIn.some(isEventPhase) || rounds.some(isEventPhase)) return pullRequest;
      return withUpdates({ rounds: [...rounds, { phase: event.path, failures: [], comments: [] }] });
    }
    case 'pull-request.pushed':
      return withUpdates({ pushedFlags: getRunFlags(run).map(({ message }) => message), needs: undefined });
    case 'pull-request.answered': {
      const unmetIds = event.isMet ? [] : (previous.open?.comments.map(({ id }) => id) ?? []);
      return withUpdates({ open: undefined, unmet: [...unmet, ...unmetIds] });
    }
    default:
      return pullRequest;
  }
}
