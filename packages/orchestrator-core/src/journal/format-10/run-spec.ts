import {
  flattenPhasePlans,
  type Guards,
  getPhaseAgent,
  type PhasePlan,
  type Plan,
  type RunEvent,
  type RunSpec,
  type StartInput,
} from '@reins/shared-types';

/** Formats 1 and 2 lack `request`, `origin` and `plan.teardown`. Later ones repeat parts of `request` beside it. */
interface StoredSpec
  extends Omit<RunSpec, 'request' | 'origin' | 'plan'>,
    Partial<Pick<RunSpec, 'request' | 'origin'>> {
  plan: Omit<Plan, 'teardown'> & Partial<Pick<Plan, 'teardown'>>;
  flags?: Pick<StartInput, 'model' | 'base'>;
  autoApprove?: boolean;
}

export const upgradeRunSpec = (events: RunEvent[]): RunEvent[] =>
  events.map((event) => (event.type === 'run.created' ? { ...event, spec: toCurrentSpec(event.spec) } : event));

function toCurrentSpec(storedSpec: StoredSpec): RunSpec {
  const { flags, autoApprove, request = inferRequest(storedSpec), origin = { kind: 'person' }, ...spec } = storedSpec;
  const { teardown = [], phases, resolver } = spec.plan;
  // These guards restrict nothing. An MCP server is available only if all guards list it, so they list every server.
  const agents = [resolver.agent, ...flattenPhasePlans(phases).map(getPhaseAgent)];
  const mcpServers = Object.fromEntries(agents.flatMap((agent) => Object.entries(agent?.mcpServers ?? {})));
  const guards = { protect: [], rules: [], sandbox: false, mcpServers };
  return { ...spec, request, origin, plan: { ...spec.plan, teardown, phases: withDefaultGuards(phases, guards) } };
}

/** Formats 1 and 2 have no `guards` on `each` and `compete` phases. */
const withDefaultGuards = (phases: PhasePlan[], guards: Guards): PhasePlan[] =>
  phases.map((phase) => {
    if (!('phases' in phase)) return phase;
    const nestedPhases = withDefaultGuards(phase.phases, guards);
    if (phase.kind === 'loop') return { ...phase, phases: nestedPhases };
    return { ...phase, phases: nestedPhases, guards: phase.guards ?? guards };
  });

/** Reconstructs the start input from the plan. `check` is set only if all phases with checks have the same ones. */
function inferRequest({
  project,
  inputs,
  plan,
  worktree,
  includesChanges,
  flags,
  autoApprove,
}: StoredSpec): StartInput {
  const [check, ...otherChecks] = flattenPhasePlans(plan.phases)
    .map(({ checks }) => checks.flatMap(({ run, serve }) => (run && !serve ? run : [])))
    .filter((commands) => commands.length > 0);
  return {
    project,
    workflow: plan.name,
    inputs,
    ...flags,
    check: otherChecks.every((commands) => commands.join() === check?.join()) ? check : undefined,
    setup: plan.setup.flatMap(({ run }) => run ?? []),
    copy: plan.copy,
    budget: plan.budget,
    inPlace: !worktree,
    includeChanges: worktree && includesChanges,
    autoApprove,
  };
}
