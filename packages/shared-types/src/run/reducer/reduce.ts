import { getFirstAgentName, type PhasePlan } from '../../workflow/plan.ts';
import { getLimitToReset } from '../blocks.ts';
import { EMPTY_CHANGE, reduceChange } from '../change.ts';
import { reduceDelegation } from '../delegation.ts';
import type { RunEvent } from '../events.ts';
import { reduceGuidance } from '../guidance.ts';
import type { RunState } from '../state.ts';
import { isFinalStatus } from '../status.ts';
import { createPhaseState, findPhase, isAccruingWorkTime, isWithinPhase } from '../tree.ts';
import { reduceUnattended } from '../unattended.ts';
import { applyRunCorrection } from './correction.ts';
import { setPhaseActive } from './lifecycle.ts';
import { reduceDelivery } from './reduce-delivery.ts';
import { reduceFollowUps } from './reduce-follow-ups.ts';
import { reduceTree } from './reduce-tree.ts';
import { relocateSpec } from './relocate.ts';
import { reduceReopening } from './reopen.ts';

const MAX_LIST_LENGTH = 100;

/** The reducer that derives a run's state from its events. Recovery, the CLI and the app all use it. */
export function reduceRunState(run: RunState | undefined, event: RunEvent): RunState {
  if (!run) return createInitialState(event);
  const root = reduceTree(run.root, event);
  return {
    ...run,
    ...reduceRunFields(run, event),
    change: reduceChange(run.change, event),
    delivery: reduceDelivery(run, event),
    ...reduceReopening(run, event),
    ...reduceUnattended(run, event),
    ...reduceDelegation(run, event),
    ...reduceFollowUps(run, event),
    root,
    status: root.status === 'pending' || root.status === 'skipped' ? run.status : root.status,
    guidance: reduceGuidance(run.guidance, event),
    workingSince: isAccruingWorkTime(run) && event.type !== 'run.worked' ? run.workingSince : event.at,
    seq: event.seq,
    updatedAt: event.at,
  };
}

function createInitialState(event: RunEvent): RunState {
  if (event.type !== 'run.created') throw new Error(`Run ${event.runId} begins with ${event.type}`);
  const { spec, runId, seq, at } = event;
  const children = spec.plan.phases.map((phase) => createPhaseState('', phase));
  return {
    id: runId,
    seq,
    spec,
    createdAt: at,
    updatedAt: at,
    root: { ...setPhaseActive(createPhaseState('', { id: '', kind: 'root' })), startedAt: at, children },
    status: 'running',
    budget: spec.plan.budget,
    timeoutMs: spec.plan.timeoutMs,
    workedMs: 0,
    workingSince: at,
    credential: spec.credential,
    agent: getFirstAgentName(spec.plan),
    isDelegated: spec.origin.kind === 'agent' || undefined,
    unattended: spec.queued ? { for: 'batch', crashCount: 0 } : undefined,
    deferral: spec.isDeferred ? 'queued' : undefined,
    guidance: [],
    agentRequests: [],
    allowedGrants: [],
    denials: [],
    appendedPhaseIds: [],
    rewinds: [],
    preservedWork: [],
    change: EMPTY_CHANGE,
    delivery: { status: 'unmerged' },
    previousMerges: [],
  };
}

function reduceRunFields(run: RunState, event: RunEvent): Partial<RunState> {
  const withPhases = (phases: PhasePlan[]) => ({ ...run.spec, plan: { ...run.spec.plan, phases } });
  switch (event.type) {
    case 'stop.requested':
      return isFinalStatus(run.status) ? {} : { endRequest: run.status === 'blocked' ? 'failed' : 'stopped' };
    case 'rewind.requested': {
      const { path, attempt, overwrite, undo } = event;
      return { rewindRequest: { path, attempt, overwrite, undo } };
    }
    case 'run.rewound': {
      const { ref, path, attempt, dropped, at } = event;
      const { phases } = run.spec.plan;
      const revertedPhases = phases.slice(phases.findIndex(({ id }) => isWithinPhase(path, id)));
      const base = revertedPhases.find((phase) => phase.kind === 'merge')?.from ?? run.spec.base;
      return {
        rewindRequest: undefined,
        isRechecking: undefined,
        rewinds: [...run.rewinds, { ref, path, attempt, dropped, at }],
        spec: { ...withPhases(phases.filter(({ id }) => !dropped?.includes(id))), base },
      };
    }
    case 'run.resumed': {
      const block = findPhase(run.root, event.path)?.block;
      return {
        budget: event.budget ?? run.budget,
        model: event.model ?? run.model,
        modelAgent: event.model
          ? (findPhase(run.root, block?.path ?? '')?.session?.agent ?? run.agent)
          : run.modelAgent,
        credential: getLimitToReset(block) === 'account' ? block?.credential : run.credential,
        timeoutMs: getLimitToReset(block) === 'time' ? run.workedMs + run.spec.plan.timeoutMs : run.timeoutMs,
      };
    }
    case 'session.started':
      return { agent: event.session.agent };
    case 'credentials.found':
      return { credential: event.credential };
    case 'phase.appended':
      return {
        spec: withPhases([...run.spec.plan.phases, event.plan]),
        appendedPhaseIds: [...run.appendedPhaseIds, event.plan.id],
        isRechecking: undefined,
      };
    case 'recheck.requested':
      return { isRechecking: true };
    case 'pull-request.followed':
      return { budget: event.budget ?? run.budget };
    case 'plan.corrected':
      return applyRunCorrection(run, event);
    case 'plan.renewed': {
      const { plan, inputs, config } = event;
      // Preserves a budget that the user set when resuming.
      const budget = run.budget === run.spec.plan.budget ? plan.budget : run.budget;
      const spec = { ...run.spec, plan, inputs, config };
      return { spec, budget, timeoutMs: plan.timeoutMs, agent: getFirstAgentName(plan) };
    }
    case 'base.moved': {
      const { base, isAhead, parentRun, includesChanges = run.spec.includesChanges } = event;
      const buildsOn = isAhead || parentRun ? { run: parentRun } : undefined;
      return { spec: { ...run.spec, base, includesChanges, buildsOn } };
    }
    case 'run.dequeued':
      return { deferral: 'dequeued' };
    case 'worktree.prepared':
      return { deferral: undefined };
    case 'run.worked':
      return { workedMs: run.workedMs + event.ms };
    case 'run.blocked':
      // Drop a rewind request that failed, or every resume would try it again.
      return event.path === '' ? { agentRequests: [], rewindRequest: undefined } : {};
    case 'run.interrupted':
      return { agentRequests: [], endRequest: undefined };
    case 'run.ended':
      return {
        agentRequests: [],
        endRequest: undefined,
        rewindRequest: undefined,
        isRechecking: undefined,
        deferral: undefined,
      };
    case 'secrets.scanned':
      return { secretFindings: event.findings };
    case 'secrets.accepted':
      return { acceptedSecrets: [...(run.acceptedSecrets ?? []), ...event.ids] };
    case 'work.kept': {
      const { path, ref } = event;
      return { preservedWork: [...run.preservedWork.filter((work) => work.ref !== ref), { path, ref }] };
    }
    case 'files.retained': {
      const otherEntries = run.retained?.filter(({ directory }) => directory !== event.retained.directory) ?? [];
      return { retained: [...otherEntries, event.retained].slice(-MAX_LIST_LENGTH) };
    }
    case 'run.settled':
      return event.outcome === 'discarded' ? { preservedWork: [] } : {};
    case 'run.relocated':
      return { spec: relocateSpec(run.spec, event) };
    case 'session.taken':
      return { attachedSession: { path: event.path, host: event.host } };
    case 'session.returned':
      return { attachedSession: undefined };
    case 'ask.opened':
      return { agentRequests: [...run.agentRequests, event.ask] };
    case 'ask.answered': {
      const grant = run.agentRequests.find(({ id }) => id === event.id)?.grant;
      return {
        agentRequests: run.agentRequests.map((request) =>
          request.id === event.id ? { ...request, reply: event.reply } : request,
        ),
        allowedGrants: grant && event.reply.decision === 'run' ? [...run.allowedGrants, grant] : run.allowedGrants,
      };
    }
    case 'job.placed':
      return { agentRequests: run.agentRequests.filter(({ path }) => !isWithinPhase(path, event.path)) };
    case 'ask.closed':
      return { agentRequests: run.agentRequests.filter(({ id }) => id !== event.id) };
    case 'tool.denied': {
      const { path, tool, subject, reason } = event;
      return { denials: [...run.denials, { path, tool, subject, reason }].slice(-MAX_LIST_LENGTH) };
    }
    default:
      return {};
  }
}
